//! The rules against known answers, a second algorithm, and the board's symmetries.

mod common;

use common::{after, played, random_slot, rows, slots};
use connections::rules::{Cell, Cells, Colour, IllegalMove, Outcome, Position, Slot, Win};

fn assert_game(first: &str, result: &str, enclosed: &str, moves: &str) {
    let position = played(
        if first == "red" {
            Colour::Red
        } else {
            Colour::White
        },
        moves,
    );
    let found = match position.outcome() {
        None => "open".into(),
        Some(Outcome::Draw) => "draw".into(),
        Some(Outcome::Won(colour, win)) => format!("{colour:?}-{win:?}").to_lowercase(),
    };
    assert_eq!(found, result, "{moves}");
    let inside = position
        .evidence()
        .map(|evidence| evidence.inside)
        .unwrap_or_default();
    let expected: Cells = enclosed
        .split(' ')
        .filter_map(|name| name.parse::<Cell>().ok())
        .collect();
    assert_eq!(
        inside & Cells::squares(position.mover()),
        expected,
        "{moves}"
    );
}

#[test]
fn each_point_of_the_rules() {
    for [_, first, result, enclosed, moves] in rows("named.tsv") {
        assert_game(&first, &result, &enclosed, &moves);
    }
}

#[test]
fn finished_games() {
    for [first, result, enclosed, moves] in rows("games.tsv") {
        assert_game(&first, &result, &enclosed, &moves);
    }
}

#[test]
fn counts_of_legal_sequences() {
    fn perft(position: Position, depth: u8) -> usize {
        match depth {
            1 => position.legal_slots().count(),
            _ => position
                .legal_slots()
                .map(|slot| perft(after(position, slot), depth - 1))
                .sum(),
        }
    }
    for [depth, count, moves] in rows("perft.tsv") {
        let found = perft(played(Colour::Red, &moves), depth.parse().unwrap());
        assert_eq!(found.to_string(), count, "{moves}");
    }
}

#[test]
fn every_cell_is_accepted_or_refused_with_its_reason() {
    for colour in Colour::ALL {
        let start = Position::new(colour);
        let attempt = |cell: Cell| {
            let mut position = start;
            let result = cell.try_into().and_then(|slot| position.play(slot));
            assert_eq!(position == start, result.is_err());
            result
        };
        let count = |result| Cell::all().filter(|&cell| attempt(cell) == result).count();
        assert_eq!(count(Ok(())), 49);
        assert_eq!(count(Err(IllegalMove::EdgeOf(!colour))), 8);
        assert_eq!(count(Err(IllegalMove::Corner)), 4);
        assert_eq!(count(Err(IllegalMove::Square(Colour::Red))), 30);
        assert_eq!(count(Err(IllegalMove::Square(Colour::White))), 30);
    }
    assert_eq!(
        played(Colour::Red, "f6").play(Slot::CENTRE),
        Err(IllegalMove::Taken)
    );
    let mut over = played(Colour::Red, "d6 b2 f6 j2 e5 b10 e7");
    assert_eq!(over.play(slots("h8")[0]), Err(IllegalMove::GameOver));
}

#[test]
fn evidence_leaves_out_branches_and_detours() {
    let shape = |moves| {
        let position = played(Colour::Red, moves);
        position.evidence().unwrap().shape & position.pieces(Colour::Red)
    };
    let line = shape("f2 b2 d2 j2 e3 j4 f4 b4 f6 b8 g7 j8 f8 b10 f10");
    assert_eq!(line, slots("f2 f4 f6 f8 f10").into_iter().collect());
    let ring = shape("d6 b2 f6 j2 f8 j4 d4 j8 e5 b10 e7");
    assert_eq!(ring, slots("d6 f6 e5 e7").into_iter().collect());
}

fn random_games(seed: u64) -> impl Iterator<Item = (Vec<Slot>, Position)> {
    let mut rng = fastrand::Rng::with_seed(seed);
    (0..3000).map(move |_| {
        let mut moves = Vec::new();
        let mut position = Position::new(Colour::Red);
        while position.outcome().is_none() {
            let slot = random_slot(&position, &mut rng);
            moves.push(slot);
            position = after(position, slot);
        }
        (moves, position)
    })
}

/// Judges by labelling groups, with its own geometry: no bitboard and no flood.
fn judge_by_labels(moves: &[Slot]) -> Option<(usize, Outcome)> {
    let mut labels: Vec<usize> = (0..121).collect();
    for (index, slot) in moves.iter().enumerate() {
        let colour = Colour::ALL[index % 2];
        let x = usize::from(slot.cell().column());
        let y = usize::from(slot.cell().row());
        let step = if x % 2 == index % 2 { 1 } else { 11 };
        let kept = labels[y * 11 + x - step];
        let merged = labels[y * 11 + x + step];
        if kept == merged {
            return Some((index + 1, Outcome::Won(colour, Win::Enclosure)));
        }
        for label in &mut labels {
            if *label == merged {
                *label = kept;
            }
        }
        let depth = |at: usize| {
            if colour == Colour::Red {
                at / 11
            } else {
                at % 11
            }
        };
        let reaches = |side| (0..121).any(|at| labels[at] == kept && depth(at) == side);
        if reaches(0) && reaches(10) {
            return Some((index + 1, Outcome::Won(colour, Win::Connection)));
        }
    }
    if moves.len() == 42 {
        return Some((42, Outcome::Draw));
    }
    None
}

#[test]
fn flood_fill_agrees_with_labelled_groups() {
    for (moves, position) in random_games(1) {
        let found = position.outcome().map(|outcome| (moves.len(), outcome));
        assert_eq!(found, judge_by_labels(&moves), "{moves:?}");
    }
}

#[test]
fn symmetries_keep_the_result() {
    for (moves, original) in random_games(2) {
        for symmetry in 1..8 {
            let swaps_colours = symmetry & 4 != 0;
            let map = |cell: Cell| {
                let x = if symmetry & 1 != 0 {
                    10 - cell.column()
                } else {
                    cell.column()
                };
                let y = if symmetry & 2 != 0 {
                    10 - cell.row()
                } else {
                    cell.row()
                };
                if swaps_colours {
                    Cell::new(y, x)
                } else {
                    Cell::new(x, y)
                }
                .unwrap()
            };
            let paint = |colour: Colour| if swaps_colours { !colour } else { colour };
            let mapped = moves
                .iter()
                .map(|slot| map(slot.cell()).try_into().unwrap());
            let image = mapped.fold(Position::new(paint(Colour::Red)), after);
            let expected = original.outcome().map(|outcome| match outcome {
                Outcome::Won(colour, win) => Outcome::Won(paint(colour), win),
                Outcome::Draw => Outcome::Draw,
            });
            assert_eq!(image.outcome(), expected);
            assert_eq!(
                image
                    .evidence()
                    .map(|evidence| (evidence.shape.len(), evidence.inside)),
                original.evidence().map(|evidence| (
                    evidence.shape.len(),
                    evidence.inside.iter().map(map).collect()
                ))
            );
        }
    }
}
