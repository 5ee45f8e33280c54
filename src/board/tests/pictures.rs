use std::collections::HashSet;

use ratatui::{
    buffer::{Buffer, Cell as Spot},
    style::Color,
};

use crate::{
    board::{Depth, Display, Grid, Scene, Theme, draw, lines},
    rules::{Cell, Colour, Position, Slot},
    settings::{Lang, ThemeName},
    typeset::Charset,
};

const GAME: &str = "d6 b2 d4 j2 f6 h8 e7 h10";
const RING: &str = "d6 b2 f6 j2 e5 b10 e7";

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn scene(moves: &str) -> Scene {
    let mut scene = Scene::new(Position::new(Colour::Red));
    for name in moves.split(' ') {
        let slot: Slot = name.parse().unwrap();
        scene.position.play(slot).unwrap();
        scene.last = Some(slot);
    }
    if scene.position.outcome().is_none() {
        scene.mover = Some(scene.position.mover());
    }
    scene
}

fn theme(name: ThemeName, charset: Charset) -> Theme {
    Theme::new(
        name,
        Display {
            charset,
            depth: Depth::TrueColour,
            mouse: false,
        },
        Lang::English,
    )
}

struct Picture {
    buffer: Buffer,
    grid: Grid,
}

impl Picture {
    fn new(pitch: u16, theme: &Theme, scene: &Scene) -> Self {
        let grid = Grid::new(pitch);
        let mut buffer = Buffer::empty(grid.area);
        draw(&mut buffer, &grid, theme, scene);
        Self { buffer, grid }
    }

    fn at(&self, name: &str) -> &Spot {
        &self.buffer[self.grid.centre(cell(name)).as_position()]
    }

    fn count(&self, ink: Color) -> usize {
        self.buffer
            .content
            .iter()
            .filter(|spot| spot.bg == ink || spot.fg == ink)
            .count()
    }
}

#[test]
fn without_colour_everything_differs_by_glyph() {
    for charset in [Charset::Unicode, Charset::Console, Charset::Ascii] {
        for pitch in 1..=Grid::LARGEST_PITCH {
            let theme = theme(ThemeName::Mono, charset);
            let cursor = Some(cell("h4"));
            let game = Picture::new(
                pitch,
                &theme,
                &Scene {
                    cursor,
                    mark_threats: true,
                    ..scene(GAME)
                },
            );
            let won = Picture::new(pitch, &theme, &scene(RING));
            // A free slot, the cursor, the last move, a threat, and the winning shape.
            let marks = [
                game.at("j6"),
                game.at("h4"),
                game.at("h10"),
                game.at("e5"),
                won.at("d6"),
            ];
            for [red, white] in [["j9", "a8"], ["d5", "a2"], ["d6", "b2"]] {
                let all: Vec<_> = marks
                    .iter()
                    .chain(&[game.at(red), game.at(white)])
                    .map(|spot| (spot.symbol(), spot.modifier))
                    .collect();
                assert_eq!(
                    all.iter().collect::<HashSet<_>>().len(),
                    all.len(),
                    "{all:?}"
                );
            }
        }
    }
}

#[test]
fn lines_are_unbroken_and_the_cursor_hides_none_of_them() {
    let theme = theme(ThemeName::Default, Charset::Unicode);
    let red = theme.palette.shades[Colour::Red].piece.face;
    for pitch in 1..=Grid::LARGEST_PITCH {
        for cursor in ["d6", "d5", "e6"] {
            let picture = Picture::new(
                pitch,
                &theme,
                &Scene {
                    cursor: Some(cell(cursor)),
                    ..scene(GAME)
                },
            );
            let top = picture.grid.centre(cell("d7"));
            let bottom = picture.grid.centre(cell("d3"));
            assert!(
                (top.y + 1..bottom.y).all(|y| picture.buffer[(top.x, y)].bg == red),
                "{pitch} {cursor}"
            );
            assert!(picture.count(theme.palette.cursor) > 2);
            assert!(picture.count(theme.palette.last) > 2);
        }
    }
}

#[test]
fn guides_reach_from_square_to_square_for_the_mover_alone() {
    let theme = theme(ThemeName::Default, Charset::Unicode);
    let picture = Picture::new(2, &theme, &scene(GAME));
    let shades = theme.palette.shades;
    let top = picture.grid.centre(cell("j7"));
    let bottom = picture.grid.centre(cell("j5"));
    assert!(
        (top.y + 1..bottom.y).all(|y| picture.buffer[(top.x, y)].fg == shades[Colour::Red].guide)
    );
    assert_eq!(picture.count(shades[Colour::White].guide), 0);
}

#[test]
fn labels_stand_at_the_middle_of_their_cells_on_large_boards() {
    for pitch in 3..=Grid::LARGEST_PITCH {
        let picture = Picture::new(
            pitch,
            &theme(ThemeName::Light, Charset::Unicode),
            &scene(GAME),
        );
        let square = picture.grid.rect(cell("f5"));
        assert_eq!(square.width % 2, 1);
        assert_eq!(
            picture.buffer[(square.x + square.width / 2, picture.grid.area.bottom() - 1)].symbol(),
            "f"
        );
    }
}

#[test]
fn a_win_is_traced_a_little_at_a_time() {
    let theme = theme(ThemeName::Default, Charset::Unicode);
    let red = theme.palette.shades[Colour::Red];
    for moves in [RING, "f2 b2 f4 d2 f6 b4 f8 h8 f10"] {
        let pictures = [0.0, 0.4, 0.8, 1.0].map(|traced| {
            Picture::new(
                2,
                &theme,
                &Scene {
                    traced,
                    ..scene(moves)
                },
            )
        });
        assert!(
            pictures
                .each_ref()
                .map(|picture| picture.count(red.piece.face))
                .is_sorted_by(|a, b| a < b)
        );
        assert_eq!(
            pictures.map(|picture| picture.count(red.inside) > 0),
            [false, false, false, moves == RING]
        );
    }
}

#[test]
fn the_cursor_on_the_last_move_makes_one_mark() {
    let resting = Scene {
        cursor: Some(cell("h10")),
        ..scene(GAME)
    };
    for pitch in 1..=Grid::LARGEST_PITCH {
        for name in [ThemeName::Default, ThemeName::Light] {
            let theme = theme(name, Charset::Unicode);
            let picture = Picture::new(pitch, &theme, &resting);
            assert!(picture.count(theme.palette.cursor) > 2);
            assert_eq!(picture.count(theme.palette.last), 0);
        }
    }
    for name in [ThemeName::Mono, ThemeName::Contrast] {
        let text = lines(&Picture::new(2, &theme(name, Charset::Unicode), &resting).buffer);
        assert_eq!(
            [text.matches('┏').count(), text.matches('╭').count()],
            [1, 0]
        );
    }
}
