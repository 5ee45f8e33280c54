//! Nothing is lost.

use std::{
    fs::{self, Permissions},
    os::unix::{fs::PermissionsExt, process::CommandExt},
    process::Command,
    thread,
    time::Duration,
};

use connections::Record;
use rustix::process::Signal;

use crate::{
    drawn_game,
    home::{Home, PROGRAM, run},
    pty::Terminal,
};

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
    let saved = "Club final\n[Format \"3\"]\n[First \"Red\"]\n[Event \"Noël\"]\n\n1. f6 {bold} e5 # hm\n2. d4\n";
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

#[test]
fn a_forgotten_window_in_plain_mode_says_that_the_match_has_gone_on() {
    let home = Home::new();
    home.write("game.cgn", "[Red 'Ana'] [White 'Bo'] [ClockMinutes '5'] f6");
    let mut forgotten = Terminal::shell(&home, &format!("{PROGRAM} resume game.cgn --plain"));
    forgotten.shows("to move");
    home.run("resume game.cgn --plain", "e5");
    forgotten
        .send("undo\r")
        .shows("That match has gone on in another window");
    assert!(home.read("game.cgn").contains("f6 e5"));
    assert!(!home.path("game-2.cgn").exists());
}

#[test]
fn a_second_file_is_as_private_as_the_first_and_counts_the_earlier_games_once() {
    let home = Home::new();
    home.write(
        "game.cgn",
        "[Red 'Ana'] [White 'Bo'] f6 resign [First 'Red'] f6",
    );
    fs::set_permissions(home.path("game.cgn"), Permissions::from_mode(0o600)).unwrap();
    let mut second = Terminal::start(&home, "resume game.cgn");
    home.run("resume game.cgn --plain", "e5");
    second.place("d4").shows("game-2.cgn");
    let permissions = fs::metadata(home.path("game-2.cgn")).unwrap().permissions();
    assert_eq!(permissions.mode() & 0o777, 0o600);
    let standings = home.run("standings game.cgn game-2.cgn", "").out;
    assert!(
        standings.starts_with("Ana: 1 won, 0 drawn, 0 lost"),
        "{standings}"
    );
}

#[test]
fn a_record_that_may_not_be_written_is_left_alone_and_its_spare_copies_count_once() {
    const NOBODY: u32 = 65534;
    const RECORD: &str = "[Red 'Ana'] [White 'Bo'] f6 resign [First 'Red'] f6";
    let home = Home::new();
    home.write("game.cgn", RECORD);
    fs::set_permissions(home.path(""), Permissions::from_mode(0o777)).unwrap();
    // Only root can play as another user. Anyone else gets a file that only its group may write.
    let is_root = rustix::process::geteuid().is_root();
    let mode = if is_root { 0o644 } else { 0o464 };
    fs::set_permissions(home.path("game.cgn"), Permissions::from_mode(mode)).unwrap();
    // That user may be unable to reach the folder of the build.
    let copied = Command::new("cp")
        .arg(PROGRAM)
        .arg(home.path("program"))
        .status();
    assert!(copied.unwrap().success());
    for slot in ["e5", "d4"] {
        let mut command = Command::new(home.path("program"));
        command.args(["resume", "game.cgn", "--plain", "--lang", "en"]);
        command
            .current_dir(home.path(""))
            .env("XDG_DATA_HOME", home.path(""));
        if is_root {
            command.uid(NOBODY);
        }
        let out = run(&mut command, slot).out;
        assert!(out.contains("A copy is in"), "{out}");
    }
    assert_eq!(home.read("game.cgn"), RECORD);
    assert_eq!(home.matches().len(), 2);
    let standings = home.run("standings", "").out;
    assert!(
        standings.starts_with("Ana: 1 won, 0 drawn, 0 lost"),
        "{standings}"
    );
}

#[test]
fn at_a_terminal_a_suggested_name_holds_the_first_move_once() {
    let home = Home::new();
    home.run("play --plain --names Lily,Dad --safety-net Lily", "f6\n");
    for (answer, player) in [("yes\r", "Lily"), ("no\r", "Lilu")] {
        Terminal::shell(&home, "exec $GAME play --plain --names Lilu,Dad")
            .shows("to move")
            .send("e5\r")
            .shows("e5 was not played")
            .send(&format!("{answer}e5\r"))
            .shows(&format!("{player} (Red) plays"));
    }
}
