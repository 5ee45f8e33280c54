use std::ffi::OsString;

use super::{display, double_click};
use crate::{
    board::Depth,
    settings::Lang,
    system::{
        System,
        console::{Console, Unfit},
    },
    typeset::Charset,
};

/// A variable's value in a list such as `TERM=screen TMUX=1`.
fn look_up(name: &str, variables: &str) -> Option<String> {
    for variable in variables.split(' ') {
        let (key, value) = variable.split_once('=').unwrap();
        if key == name {
            return Some(value.to_owned());
        }
    }
    None
}

#[test]
fn a_terminal_gets_no_more_colours_than_it_has() {
    for (variables, depth) in [
        ("TERM=xterm", Depth::Indexed),
        ("TERM=xterm-256color COLORTERM=truecolor", Depth::TrueColour),
        ("TERM=screen", Depth::Sixteen),
        ("TERM=screen.xterm-new COLORTERM=truecolor", Depth::Sixteen),
        (
            "TERM=screen.xterm-256color COLORTERM=truecolor",
            Depth::Indexed,
        ),
        ("TERM=screen TMUX=1", Depth::Indexed),
        ("TERM=screen TMUX=1 COLORTERM=truecolor", Depth::TrueColour),
        ("TERM=rxvt-unicode", Depth::Sixteen),
        ("TERM=rxvt-unicode-256color", Depth::Indexed),
        ("TERM=linux", Depth::Sixteen),
        ("TERM=vt100", Depth::None),
    ] {
        let var = |name: &str| look_up(name, variables);
        assert_eq!(
            display::detect(var, System::Unix).depth,
            depth,
            "{variables}"
        );
    }
}

#[test]
fn on_windows_every_console_gets_every_colour_and_windows_terminal_every_glyph() {
    for (variables, charset, depth) in [
        ("OS=windows_nt", Charset::Cp437, Depth::TrueColour),
        ("WT_SESSION=1", Charset::Unicode, Depth::TrueColour),
        ("LANG=fr_fr.cp1252", Charset::Ascii, Depth::TrueColour),
    ] {
        let display = display::detect(|name| look_up(name, variables), System::Windows);
        assert_eq!(
            (display.charset, display.depth),
            (charset, depth),
            "{variables}"
        );
    }
}

#[test]
fn a_window_with_no_keys_or_no_escape_sequences_is_refused() {
    for (is_the_input, obeys_escape_sequences, unfit) in [
        (true, true, None),
        (false, true, Some(Unfit::NoKeys)),
        (false, false, Some(Unfit::NoKeys)),
        (true, false, Some(Unfit::Legacy)),
    ] {
        let console = Console {
            is_the_input,
            obeys_escape_sequences,
        };
        assert_eq!(console.unfit(), unfit);
    }
}

#[test]
fn a_line_that_names_a_command_is_never_taken_for_a_double_click() {
    let may_be_one = |line: &str| {
        let words: Vec<OsString> = line.split(' ').map(OsString::from).collect();
        double_click::may_be_one(&words, Lang::English)
    };
    for line in ["connections", "connections --plain", "connections game.cgn"] {
        assert!(may_be_one(line), "{line}");
    }
    for line in ["connections check game.cgn", "connections --lang fr play"] {
        assert!(!may_be_one(line), "{line}");
    }
}

#[test]
fn only_words_that_are_all_files_were_dropped_on_the_program() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    let are_all_files = |words: [&str; 3]| double_click::are_all_files(&words.map(OsString::from));
    assert!(are_all_files(["connections", file, file]));
    assert!(!are_all_files(["connections", file, "--bogus"]));
}
