//! Keys and replies that the game has no use for, in a real terminal.

use std::{thread, time::Duration};

use crate::{home::Home, pty::Terminal};

#[test]
fn shift_f2_in_konsole_does_not_quit() {
    let home = Home::new();
    Terminal::start(&home, "play")
        .send("\x1bO2Q\r")
        .shows("Red played f6");
}

#[test]
fn a_late_reply_places_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "play");
    terminal
        .send("\x1bP>|WezTerm 20240203\x1b\\")
        .place("e5")
        .shows("Red played e5");
}

#[test]
fn a_reply_that_never_ends_swallows_no_later_key() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "play");
    // The move shows that the game has read the bytes, so the silence is one that it sees.
    // Nothing shows when it gives up on the reply, so there is no condition to wait for.
    terminal.send(":e5\r\x1b]11;rgb:00").shows("Red played e5");
    thread::sleep(Duration::from_millis(500));
    terminal.place("b2").shows("White played b2");
    assert_eq!(terminal.send("\x1bP>|Wez\x03").finish(), 0);
}

#[test]
fn alt_left_keeps_the_names_of_an_evening_and_types_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "");
    terminal.send("jjj\r").shows("Who");
    terminal.send("Ana").shows("Ana");
    terminal
        .send("\x1b\x1b[D\x1bb\x1b\x7f\x1b\r\x1b\tlia")
        .shows("Analia");
}

#[test]
fn keys_are_read_from_dev_tty() {
    for args in ["play", "play --plain"] {
        let home = Home::new();
        let mut terminal = Terminal::shell(&home, &format!("exec $GAME {args} </dev/tty"));
        terminal
            .shows("Red to move")
            .place("f6")
            .shows("White to move");
    }
}
