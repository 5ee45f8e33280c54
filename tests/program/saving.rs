//! Nothing is lost.

use std::{fs, thread, time::Duration};

use connections::Record;
use rustix::process::Signal;

use crate::{drawn_game, home::Home, pty::Terminal};

#[test]
fn after_a_kill_at_any_instant_the_save_holds_every_move_shown() {
    let game = drawn_game();
    let mut rng = fastrand::Rng::with_seed(1);
    let moves: Vec<&str> = game.split(' ').collect();
    let mut most_shown = 0;
    for _ in 0..100 {
        let home = Home::new();
        let mut terminal = Terminal::start(&home, "play --save game.cgn");
        terminal.place(moves[0]).shows("played");
        for slot in &moves[1..rng.usize(2..20)] {
            terminal.place(slot);
            // This only varies the instant of the kill. The test holds for any.
            thread::sleep(Duration::from_micros(rng.u64(..2000)));
        }
        terminal.signal(Signal::KILL).finish();
        let screen = terminal.screen().contents();
        let is_last_shown = |slot: &&str| {
            screen.contains(&format!("played {slot} "))
                || screen.contains(&format!("played {slot}\n"))
        };
        // The kill may cut a frame short. The first move was on show before it came.
        let shown = moves
            .iter()
            .rposition(is_last_shown)
            .map_or(1, |turn| turn + 1);
        most_shown = most_shown.max(shown);
        let record = Record::parse(home.read("game.cgn").as_bytes()).unwrap();
        let saved: Vec<String> = record
            .games()
            .flat_map(|game| game.moves())
            .map(ToString::to_string)
            .collect();
        assert!(saved.len() >= shown, "{saved:?}\n{screen}");
        assert_eq!(saved, moves[..saved.len()], "{screen}");
    }
    assert!(most_shown > 1, "no later move was ever read off the screen");
}

#[test]
fn two_copies_that_resume_one_match_both_keep_their_moves() {
    let home = Home::new();
    home.write("game.cgn", "f6");
    let mut first = Terminal::start(&home, "resume game.cgn");
    let mut second = Terminal::start(&home, "resume game.cgn");
    first.place("e5").shows("played e5");
    second.place("g7").shows("game-2.cgn");
    first.place("d4").shows("played d4");
    assert!(home.read("game.cgn").contains("1. f6 e5 2. d4"));
    assert!(home.read("game-2.cgn").contains("1. f6 g7"));
}

#[test]
fn when_the_disk_takes_no_more_play_goes_on_and_the_record_is_printed() {
    let home = Home::new();
    home.write("game.cgn", "f6");
    let mut terminal = Terminal::shell(&home, "ulimit -f 0; exec $GAME resume game.cgn").started();
    terminal
        .place("e5")
        .shows("Not saved")
        .place("d4")
        .shows("played d4")
        .shows("NOT SAVED");
    assert_eq!(terminal.send("q").finish(), 1);
    assert!(home.matches().is_empty());
    terminal.is_given_back().shows("1. f6 e5 2. d4");
    assert_eq!(
        (
            home.read("game.cgn").as_str(),
            fs::read_dir(home.path("")).unwrap().count()
        ),
        ("f6", 2)
    );
}

#[test]
fn with_no_home_or_no_usable_folder_play_goes_on() {
    let home = Home::new();
    home.write("connections", "a file in the folder's place");
    for (line, status) in [
        ("unset XDG_DATA_HOME HOME; exec $GAME", 0),
        ("exec $GAME", 1),
    ] {
        let mut terminal = Terminal::shell(&home, line).started();
        assert_eq!(
            terminal
                .send("\rx\r")
                .shows("Not saved")
                .send("\x03")
                .finish(),
            status
        );
        terminal.shows("1. f6");
    }
}

#[test]
fn a_damaged_save_is_reported_and_left_alone() {
    let home = Home::new();
    home.run("play --plain", "f6\n");
    let damaged = &home.matches()[0];
    fs::write(damaged, "f6 f6").unwrap();
    assert!(home.run("resume --plain", "").err.contains("taken"));
    Terminal::start(&home, "")
        .shows("taken")
        .send("\rx\r")
        .shows("Red played f6");
    assert_eq!(
        (
            fs::read_to_string(damaged).unwrap().as_str(),
            home.matches().len()
        ),
        ("f6 f6", 2)
    );
}

#[test]
fn resuming_keeps_what_the_author_wrote() {
    let home = Home::new();
    let written = "Club final\r\n[Event \"Noël\"]\r\nF6 {bold}, e5 # hm";
    home.write("game.cgn", written);
    assert_eq!(
        Terminal::start(&home, "resume game.cgn").send("q").finish(),
        0
    );
    assert_eq!(home.read("game.cgn"), written);
    Terminal::start(&home, "resume game.cgn")
        .place("d4")
        .shows("played d4");
    let saved = "Club final\n[Format \"1\"]\n[First \"Red\"]\n[Event \"Noël\"]\n\n1. f6 {bold} e5 # hm\n2. d4\n";
    let mut lines: Vec<_> = home.read("game.cgn").lines().map(String::from).collect();
    assert!(lines.remove(4).starts_with("[MatchId "));
    assert!(lines.remove(4).starts_with("[LastPlayed "));
    assert_eq!(lines.join("\n") + "\n", saved);
}

#[test]
fn save_refuses_to_overwrite() {
    let home = Home::new();
    home.write("game.cgn", "f6");
    let ran = home.run("play --plain --save game.cgn", "e5\n");
    assert!(ran.status == 1);
    assert!(ran.err.contains("already exists"));
    assert!(home.read("game.cgn") == "f6");
}

#[test]
fn save_refuses_a_folder_that_is_not_there() {
    let ran = Home::new().run("play --plain --save absent/x.cgn", "f6\n");
    assert_eq!(
        (ran.status, &*ran.out, &*ran.err),
        (1, "", "absent/x.cgn: no such file or folder\n")
    );
}

#[test]
fn settings_are_remembered_and_flags_are_not() {
    let home = Home::new();
    Terminal::start(&home, "--theme light")
        .send("k\rl")
        .shows("Réglages");
    Terminal::start(&home, "").shows("Jouer en simple");
    assert_eq!(home.read("connections/settings.txt"), "language = fr\n");
}

#[test]
fn past_matches_are_listed_and_deleted() {
    let home = Home::new();
    home.run("play --plain --names Ana,Bo", "f6\nresign\n");
    let mut terminal = Terminal::start(&home, "");
    terminal
        .send("kk\r")
        .shows("Ana 1–0 Bo")
        .send("\rjj\ry")
        .shows("No matches yet");
    assert!(home.matches().is_empty());
}
