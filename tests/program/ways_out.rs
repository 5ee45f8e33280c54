//! However the program ends, the moves shown are on disk or printed, and its status is true.

use std::{
    fs::{self, File},
    io::Write,
    os::unix::process::ExitStatusExt,
    process::{Child, ChildStdout},
    thread,
    time::Duration,
};

use portable_pty::{PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::{
    home::{Home, PROGRAM, spawn_piped},
    pty::{Terminal, command, modes, wait_for_exit},
    waiting::{self, eventually, read_until},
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
    let home = Home::new();
    let size = PtySize {
        rows: 200,
        cols: 500,
        ..PtySize::default()
    };
    let pty = native_pty_system().openpty(size).unwrap();
    let modes_before = modes(&*pty.master);
    let mut command = command(&home, PROGRAM);
    command.arg("play");
    // On macOS, a program that controls a terminal cannot finish exiting while its output is unread.
    command.set_controlling_tty(false);
    let mut child = pty.slave.spawn_command(command).unwrap();
    // The first frame is far more than the terminal can hold.
    let reader = pty.master.try_clone_reader().unwrap();
    read_until(reader, "output", |bytes| !bytes.is_empty());
    kill_process(
        Pid::from_raw(child.process_id().unwrap() as i32).unwrap(),
        Signal::TERM,
    )
    .unwrap();
    assert!(wait_for_exit(&mut *child).signal().is_some());
    assert_eq!(modes(&*pty.master), modes_before);
}

/// Plain mode with nowhere to save, once it has shown f6.
fn unsaved_in_plain_mode(home: &Home) -> Child {
    fs::write(home.path("connections"), "a file in the folder's place").unwrap();
    let mut child = spawn_piped(&mut home.command("play --plain"));
    writeln!(child.stdin.as_mut().unwrap(), "f6").unwrap();
    let stdout = read_until(child.stdout.take().unwrap(), "turn for White", |bytes| {
        let text = String::from_utf8_lossy(bytes);
        text.contains("White to move") && text.ends_with('\n')
    });
    child.stdout = Some(stdout);
    child
}

/// Waits until a pipe that no one reads holds a lot, and takes no more.
fn wait_until_full(pipe: &ChildStdout) {
    const SMALLEST_PIPE: u64 = 4096;
    let unread = || rustix::io::ioctl_fionread(pipe).unwrap();
    let is_full = eventually(|| {
        let before = unread();
        thread::sleep(Duration::from_millis(20));
        before >= SMALLEST_PIPE && unread() == before
    });
    assert!(is_full, "the pipe holds {} bytes", unread());
}

#[test]
fn with_its_pipe_closed_plain_mode_prints_an_unsaved_record_as_an_error() {
    let home = Home::new();
    let mut child = unsaved_in_plain_mode(&home);
    drop(child.stdout.take());
    writeln!(child.stdin.as_mut().unwrap(), "score").unwrap();
    let output = waiting::output(child);
    assert!(output.status.code() == Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("1. f6"));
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
        if flood > 0 {
            wait_until_full(child.stdout.as_ref().unwrap());
        }
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        let status = waiting::exit_status(&mut child).expect("the signal ends the program");
        assert_eq!(status.signal(), Some(Signal::INT.as_raw()));
        let output = waiting::output(child);
        assert!(
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).contains("1. f6")
        );
    }
}

/// Only Linux tells the game which signals it was started with ignored.
#[cfg(target_os = "linux")]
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
