//! Each step runs this test program again: first to get a console of its own, then to be the game.

use std::{env, os::windows::process::CommandExt, process::Command};

use super::super::modes::Modes;
use crate::{board::Display, ui::terminal::Terminal};

const ROLE: &str = "ROLE_IN_THE_CONSOLE";
/// Gives a process a new console, which is not shown.
const CREATE_NO_WINDOW: u32 = 0x0800_0000;
const ECHO: u32 = 0x04;

#[test]
fn every_way_out_leaves_the_modes_as_they_were() {
    match env::var(ROLE).as_deref() {
        Ok("shell") => be_the_shell(),
        Ok(way_out) => be_the_game(way_out),
        Err(_) => {
            let shell = again("shell")
                .creation_flags(CREATE_NO_WINDOW)
                .output()
                .unwrap();
            assert!(
                shell.status.success(),
                "{}",
                String::from_utf8_lossy(&shell.stderr)
            );
        }
    }
}

fn again(role: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["every_way_out_leaves_the_modes_as_they_were", "--nocapture"]);
    command.env(ROLE, role);
    command
}

fn be_the_shell() {
    let usual = Modes::current().unwrap();
    let without_echo = Modes {
        input: usual.input & !ECHO,
        ..usual
    };
    for before in [usual, without_echo] {
        before.set().unwrap();
        for (way_out, status) in [("quit", 0), ("no mouse", 0), ("suspend", 0), ("panic", 101)] {
            let game = again(way_out).output().unwrap();
            assert_eq!(game.status.code(), Some(status), "{way_out}");
            assert_eq!(Modes::current().unwrap(), before, "{way_out}");
        }
    }
}

fn be_the_game(way_out: &str) {
    let before = Modes::current().unwrap();
    let display = Display {
        mouse: way_out != "no mouse",
        ..Display::default()
    };
    let mut terminal = Terminal::open(display).unwrap();
    let in_play = Modes::current().unwrap();
    assert_ne!(in_play, before);
    match way_out {
        "panic" => panic!("on purpose"),
        "suspend" => {
            terminal.give_back();
            assert_eq!(Modes::current().unwrap(), before);
            terminal.take_over().unwrap();
            assert_eq!(Modes::current().unwrap(), in_play);
        }
        _ => {}
    }
}
