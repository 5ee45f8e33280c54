//! However the program ends, the moves shown are on disk or printed, and its status is true.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read, Write},
    os::unix::process::ExitStatusExt,
    process::Child,
};

use portable_pty::{PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::{
    home::{Home, spawn_piped},
    pty::{Terminal, command, eventually},
};

#[test]
fn a_signal_is_raised_again_once_the_terminal_is_given_back() {
    let home = Home::new();
    for (signal, name) in [
        (Signal::TERM, "term"),
        (Signal::INT, "interrupt"),
        (Signal::HUP, "hangup"),
        (Signal::QUIT, "quit"),
    ] {
        let mut terminal = Terminal::shell(&home, "ulimit -c 0; exec $GAME play").started();
        assert!(
            terminal
                .signal(signal)
                .is_given_back()
                .killed_by()
                .contains(name),
            "{name}"
        );
    }
}

#[test]
fn a_signal_loses_no_move_while_the_folder_is_locked() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "play --clock 5");
    terminal.place("f6").shows("played f6");
    let lock = File::open(home.path("connections/matches")).unwrap();
    lock.lock().unwrap();
    assert!(
        terminal
            .place("e5 d4")
            .shows("d4")
            .signal(Signal::TERM)
            .killed_by()
            .contains("term")
    );
    assert!(
        home.run("resume --plain", "")
            .out
            .contains("Moves: f6, e5 and d4.")
    );
}

#[test]
fn a_signal_ends_a_game_whose_terminal_has_stopped_reading() {
    let (home, size) = (
        Home::new(),
        PtySize {
            rows: 200,
            cols: 500,
            ..PtySize::default()
        },
    );
    let pty = native_pty_system().openpty(size).unwrap();
    let (modes, mut command) = (pty.master.get_termios(), command(&home, "/bin/sh"));
    command.args(["-c", "exec $GAME play"]);
    let mut child = pty.slave.spawn_command(command).unwrap();
    // The first frame is far more than the terminal can hold.
    pty.master
        .try_clone_reader()
        .unwrap()
        .read_exact(&mut [0])
        .unwrap();
    kill_process(
        Pid::from_raw(child.process_id().unwrap() as i32).unwrap(),
        Signal::TERM,
    )
    .unwrap();
    eventually(|| child.try_wait().unwrap().is_some());
    assert!(child.wait().unwrap().signal().is_some());
    assert_eq!(pty.master.get_termios(), modes);
}

/// Plain mode with nowhere to save, once it has shown f6.
fn unsaved_in_plain_mode(home: &Home) -> Child {
    fs::write(home.path("connections"), "a file in the folder's place").unwrap();
    let mut child = spawn_piped(&mut home.command("play --plain"));
    writeln!(child.stdin.as_mut().unwrap(), "f6").unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("White to move")));
    child
}

#[test]
fn with_its_pipe_closed_plain_mode_prints_an_unsaved_record_as_an_error() {
    let home = Home::new();
    let mut child = unsaved_in_plain_mode(&home);
    drop(child.stdout.take());
    writeln!(child.stdin.as_mut().unwrap(), "score").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8_lossy(&output.stderr).contains("1. f6")
    );
}

#[test]
fn a_signal_has_plain_mode_print_an_unsaved_record_even_if_its_pipe_is_full() {
    for flood in [0, 200] {
        let home = Home::new();
        let mut child = unsaved_in_plain_mode(&home);
        let mut keyboard = child.stdin.take().unwrap();
        keyboard
            .write_all("rules\n".repeat(flood).as_bytes())
            .unwrap();
        std::thread::sleep(std::time::Duration::from_millis(100));
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
        let output = child.wait_with_output().unwrap();
        assert!(
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).contains("1. f6")
        );
    }
}

#[test]
fn a_hang_up_that_was_ignored_at_the_start_stays_ignored() {
    let home = Home::new();
    let mut terminal = Terminal::shell(&home, "trap '' HUP; exec $GAME play --plain");
    terminal
        .shows("Red to move")
        .signal(Signal::HUP)
        .send("f6\n")
        .shows("White to move");
    assert_eq!(terminal.send("quit\n").finish(), 0);
}
