//! Whole games at the board.

use std::{thread, time::Duration};

use crate::{LINE, RING, drawn_game, home::Home, pty::Terminal};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

/// Long enough that Enter is no longer the second half of a double press. Nothing on the screen
/// shows when that is, and a busy machine only makes the pause longer.
const PAUSE: Duration = Duration::from_millis(900);

#[test]
fn singles_and_doubles_reach_every_kind_of_ending() {
    for (names, red, white) in [
        ("Ana,Bo", "Ana wins", "Bo wins"),
        ("Ana,Bo,Cy,Di", "Ana & Cy win", "Bo & Di win"),
    ] {
        for (moves, result) in [
            (RING, format!("{red} by enclosure")),
            (LINE, "A line joins".into()),
            (&drawn_game(), "Both boxes are empty".into()),
        ] {
            let home = Home::new();
            Terminal::start(&home, &format!("play --names {names}"))
                .place(moves)
                .shows(&result);
        }
        let home = Home::new();
        let mut terminal = Terminal::start(&home, &format!("play --names {names}"));
        terminal
            .send("\x1b")
            .shows("Resign")
            .send("j\r")
            .shows("Yes")
            .send("j\r")
            .shows(&format!("{white} by"))
            .shows("Red resigned");
        Terminal::start(&home, &format!("play --names {names} --clock 0.005"))
            .place("f6")
            .shows(&format!("{red} on time"));
    }
}

#[test]
fn enter_and_the_arrows_are_all_that_two_people_need() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "");
    terminal.send("\r").shows("Red to move");
    thread::sleep(PAUSE);
    let walks: [&[&str]; 7] = [
        &[],
        &[UP, UP],
        &[DOWN, LEFT],
        &[UP, UP],
        &[DOWN, DOWN, DOWN, DOWN],
        &[RIGHT, RIGHT],
        &[LEFT, LEFT, LEFT, UP],
    ];
    let game = walks.map(|arrows| arrows.concat() + "\r").concat();
    // The last Enter is doubled, which must not skip the result. One write keeps the two together.
    terminal
        .send(&format!("{game}\r"))
        .shows("Red wins by enclosure");
    thread::sleep(PAUSE);
    terminal.send("\r").shows("Game 2").shows("White to move");
    assert_eq!(
        terminal
            .send("c")
            .shows("Asked the terminal")
            .send("q")
            .finish(),
        0
    );
    assert!(
        terminal
            .shows("Red 1–0 White. Saved in")
            .bytes
            .windows(5)
            .any(|bytes| bytes == b"\x1b]52;")
    );
    Terminal::start(&home, "")
        .shows("Continue")
        .send("\r")
        .shows("Game 2")
        .shows("White to move");
}

#[test]
fn the_mouse_hovers_and_clicks() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "play");
    terminal
        .send("\x1b[<35;11;4M")
        .shows("b10 joins")
        .send("\x1b[<0;11;4M\x1b[<0;11;4m")
        .shows("Red played b10");
    terminal.until("the cursor on b10", |screen| {
        screen.cursor_position() == (3, 10)
    });
    let terminal = Terminal::start(&home, "play --no-mouse");
    assert_eq!(
        terminal.screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::None
    );
}

#[test]
fn the_computer_answers_on_its_own() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "play --computer white=easy --clock 600");
    terminal
        .send("\r")
        .shows("Computer played")
        .send("u")
        .shows("A closed ring also wins");
    let args = "play --computer red=master --computer white=easy --seed 1";
    Terminal::start(&home, args).shows("Red wins by");
}

#[test]
fn a_replay_never_changes_its_file() {
    let home = Home::new();
    home.write("game.cgn", RING);
    let mut terminal = Terminal::start(&home, "replay game.cgn");
    terminal
        .send("\x1b[F")
        .shows("Red wins by enclosure")
        .send("hp")
        .place("h8")
        .shows("Red played h8");
    assert_eq!(
        (home.read("game.cgn").as_str(), home.matches().len()),
        (RING, 0)
    );
}
