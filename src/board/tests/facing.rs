use crate::{
    board::{Arrow, Facing, Stride},
    rules::Cell,
    series::Seat,
};

#[test]
fn every_stride_goes_exactly_where_it_points_or_stops_at_the_rim() {
    for seat in Seat::ALL {
        for from in Cell::all() {
            check_strides(Facing(seat), from);
        }
    }
}

fn check_strides(facing: Facing, from: Cell) {
    let [x, y] = coordinates(facing, from);
    let after = |stride| coordinates(facing, facing.step(from, stride));
    let arrows = [
        (Arrow::Left, -1, 0),
        (Arrow::Up, 0, -1),
        (Arrow::Down, 0, 1),
        (Arrow::Right, 1, 0),
    ];
    for (arrow, dx, dy) in arrows {
        assert_eq!(after(Stride::One(arrow)), on_board(x + dx, y + dy));
        assert_eq!(after(Stride::Two(arrow)), on_board(x + 2 * dx, y + 2 * dy));
    }
    let expected = if x < 10 && y > 0 {
        [x + 1, y - 1]
    } else {
        [x, y]
    };
    assert_eq!(after(Stride::Diagonal(Arrow::Up, Arrow::Right)), expected);
}

fn coordinates(facing: Facing, cell: Cell) -> [i32; 2] {
    let offset = facing.offset(cell);
    [offset.across.into(), offset.down.into()]
}

fn on_board(x: i32, y: i32) -> [i32; 2] {
    [x.clamp(0, 10), y.clamp(0, 10)]
}
