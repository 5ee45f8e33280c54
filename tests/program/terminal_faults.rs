//! The faults that terminal programs are known for, as far as they need a real terminal to show.

use portable_pty::{PtySize, native_pty_system};

use crate::{
    home::Home,
    pty::{Terminal, command, wait_for_exit},
    waiting::{PATIENCE, read_until},
};

#[test]
fn every_way_out_gives_the_terminal_back() {
    let home = Home::new();
    for keys in ["q", "Q", "\x03", ":f\x03", "?q"] {
        let mut terminal = Terminal::start(&home, "play");
        assert!(terminal.screen().alternate_screen());
        assert!(terminal.screen().bracketed_paste());
        assert_eq!(terminal.send(keys).is_given_back().finish(), 0);
    }
}

#[test]
fn the_game_ends_when_its_terminal_closes() {
    for sends_sighup in [true, false] {
        let home = Home::new();
        home.write("game.cgn", "[RedComputer \"easy\"]");
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = command(&home, "/bin/sh");
        command.args(["-c", "exec $GAME resume game.cgn"]);
        command.set_controlling_tty(sends_sighup);
        let mut child = pty.slave.spawn_command(command).unwrap();
        // With this end closed, reading stops if the program dies.
        drop(pty.slave);
        let reader = read_until(pty.master.try_clone_reader().unwrap(), "move", |bytes| {
            let mut parser = vt100::Parser::new(24, 80, 0);
            parser.process(bytes);
            parser.screen().contents().contains("played")
        });
        drop(reader);
        drop(pty.master);
        wait_for_exit(&mut *child);
        assert_eq!(
            home.run("check game.cgn", "").out,
            "Game 1: White to move after 1 move\n"
        );
    }
}

#[test]
fn ctrl_z_stops_the_game_until_fg() {
    let home = Home::new();
    let mut terminal =
        Terminal::shell(&home, "set -m; $GAME play; echo stopped; read line; fg").started();
    terminal.send("\x1a").is_given_back().shows("stopped");
    terminal
        .send("\n")
        .shows("Red to move")
        .shows("k")
        .send("\r")
        .shows("Red played f6");
    assert!(terminal.screen().alternate_screen());
}

#[test]
fn a_job_in_the_background_obeys_kill_and_fg() {
    for args in ["play", "play --plain"] {
        let home = Home::new();
        let mut terminal = Terminal::shell(&home, "exec bash --norc -i");
        let shell = terminal.shows("shell>").foreground_job();
        terminal
            .send(&format!("$GAME {args}\n"))
            .shows("Red to move");
        let game = terminal.foreground_job();
        // The shell's sleeps give a faulty game time to touch the terminal, and be stopped for it.
        terminal
            .send("\x1a")
            .shows("Stopped")
            .send("bg; sleep 0.3; fg\n");
        terminal.poll("the game to have the terminal", |terminal| {
            terminal.foreground_job() == game
        });
        if args == "play" {
            terminal.until("the board", |screen| {
                screen.alternate_screen() && screen.contents().contains("Red to move")
            });
        }
        terminal.send(":f6\r").shows("White to move").send("\x1a");
        terminal.poll("the shell to have the terminal", |terminal| {
            terminal.foreground_job() == shell
        });
        terminal
            .send("bg; sleep 0.3; kill %1; wait %1; echo status $?\n")
            .shows("status 143");
    }
}

#[test]
fn double_width_glyphs_are_noticed_and_avoided() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "play");
    assert!(terminal.bytes.windows(4).any(|bytes| bytes == b"\x1b[6n"));
    terminal
        .send("\x1b[2;3R")
        .until("ASCII", |screen| screen.contents().is_ascii())
        .shows("Red to move");
}

#[test]
fn ctrl_z_with_no_shell_waits_for_enter() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "play");
    terminal
        .send("\x1a")
        .is_given_back()
        .shows("paused")
        .send("\n")
        .shows("Red to move");
}

#[test]
fn resizing_redraws_and_loses_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "play");
    terminal
        .send("\r")
        .shows("played f6")
        .resize(30, 10)
        .shows("40×15");
    for (width, height) in [(1, 1), (500, 200), (2, 90), (40, 15)] {
        let is_redrawn = terminal.resize(width, height).listen(PATIENCE);
        assert!(is_redrawn, "no output at {width}×{height}");
    }
    terminal
        .resize(100, 36)
        .shows("Red played f6")
        .shows("White to move");
}

#[test]
fn with_no_second_screen_no_old_text_shows_through() {
    let home = Home::new();
    let terminal =
        Terminal::shell(&home, "yes OLD OLD OLD | head -30; exec $GAME --theme mono").started();
    let mut console = vt100::Parser::new(24, 80, 0);
    console.process(
        String::from_utf8_lossy(&terminal.bytes)
            .replace("\x1b[?1049h", "")
            .as_bytes(),
    );
    assert!(console.screen().contents().contains("Connections"));
    assert!(!console.screen().contents().contains("OLD"));
}

#[test]
fn the_environment_limits_colours_and_glyphs() {
    let output = |variables: &str| {
        let home = Home::new();
        let mut terminal =
            Terminal::shell(&home, &format!("{variables} exec $GAME play")).started();
        terminal.send("\r").shows("played").send("q").finish();
        String::from_utf8(terminal.bytes.clone()).unwrap()
    };
    let colours = |output: &str| {
        let number = |code: &str| {
            code.split(['m', ';'])
                .next()
                .unwrap()
                .parse::<u8>()
                .unwrap()
        };
        assert!(!output.contains("8;2;"));
        output.split("8;5;").skip(1).map(number).max()
    };
    assert!(colours(&output("")) > Some(15));
    assert!(output("COLORTERM=truecolor").contains("48;2;"));
    let console = output("TERM=linux COLORTERM=truecolor");
    let vt100 = output("TERM=vt100");
    assert!(colours(&console).is_none());
    assert!(console.contains("[91;"));
    assert!(!console.contains(['►', '◄', '═', '║']));
    assert!(colours(&vt100).is_none());
    assert!(!vt100.contains("[39"));
    assert!(vt100.contains("\x1b[7m"));
    let saved = "mkdir connections; echo theme=light > connections/settings.txt; NO_COLOR=1";
    assert!(colours(&output(saved)).is_some());
    let mono = output("NO_COLOR=1");
    assert!(colours(&mono).is_none());
    assert!(mono.contains("\x1b[7m"));
    assert!(output("LANG=en_GB.ISO-8859-1").is_ascii());
}

#[test]
fn an_unknown_key_stops_nothing() {
    for key in ["\x1b[E", "\x1b[", "\x1bO", "\x1b[1;"] {
        let home = Home::new();
        let mut terminal = Terminal::start(&home, "play --computer white=easy");
        // On a busy machine the two frames may be read as one.
        terminal
            .send("\r")
            .until("the computer's turn", |screen| {
                let text = screen.contents();
                text.contains("thinking") || text.contains("Computer played")
            })
            .send(key)
            .shows("Computer played")
            .resize(30, 10)
            .shows("40×15");
    }
}

#[test]
fn a_paste_never_runs_as_keys() {
    let home = Home::new();
    Terminal::start(&home, "play")
        .send("\x1b[200~:e5\rq\x1b[201~\r")
        .shows("Red played f6");
}

#[test]
fn thousands_of_keys_at_once_are_all_handled() {
    let home = Home::new();
    Terminal::start(&home, "play")
        .send(&format!("\r{}lk\r", "ur\x1b[A\x1b[B".repeat(3000)))
        .shows("White played g7");
}

#[test]
fn escape_codes_in_a_name_never_reach_the_terminal() {
    let home = Home::new();
    home.write("game.cgn", "[Red \"A\x1b]0;x\x07\u{9b}2Jna\"]");
    let mut terminal = Terminal::start(&home, "resume game.cgn");
    let output = String::from_utf8_lossy(&terminal.shows("na to move").bytes).into_owned();
    assert!(!output.contains("\x1b]"));
    assert!(!output.contains(['\x07', '\u{9b}']));
}

/// The lines that hold this field, from the status of each of the program's threads.
#[cfg(target_os = "linux")]
fn thread_statuses(terminal: &Terminal, field: &str) -> Vec<String> {
    let threads = format!("/proc/{}/task", terminal.child.process_id().unwrap());
    let mut lines = Vec::new();
    for thread in std::fs::read_dir(threads).unwrap() {
        // A thread may have ended since it was listed.
        let status =
            std::fs::read_to_string(thread.unwrap().path().join("status")).unwrap_or_default();
        lines.extend(
            status
                .lines()
                .filter(|line| line.contains(field))
                .map(String::from),
        );
    }
    lines
}

#[cfg(target_os = "linux")]
#[test]
fn left_alone_the_game_neither_writes_nor_wakes() {
    use std::time::Duration;

    let home = Home::new();
    let mut terminal = Terminal::start(&home, "play --computer white=easy");
    terminal.send("\r").shows("Computer played");
    terminal.poll("the game to settle", |terminal| {
        let states = thread_statuses(terminal, "State:");
        let is_asleep = states.iter().all(|state| state.contains("sleeping"));
        is_asleep && !terminal.listen(Duration::from_millis(500))
    });
    let before = thread_statuses(&terminal, "ctxt_switches");
    // Long enough to catch a tick that comes once a second.
    assert!(!terminal.listen(Duration::from_millis(1100)));
    assert_eq!(thread_statuses(&terminal, "ctxt_switches"), before);
}

#[test]
fn the_text_cursor_moves_though_no_cell_changes() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "play --names Anna,Bo");
    terminal.send("\x1b").shows("Correct a name");
    terminal
        .send("\x1b[B\x1b[B\x1b[B\x1b[B\r")
        .shows("Save the changes");
    terminal.send("Anne").shows("Anne (new)");
    terminal.until("the cursor", |screen| !screen.hide_cursor());
    let (row, end) = terminal.screen().cursor_position();
    for (key, column) in [("\x1b[D", end - 1), ("\x1b[H", end - 4), ("\x1b[F", end)] {
        terminal
            .send(key)
            .until(key, |screen| screen.cursor_position() == (row, column));
    }
}
