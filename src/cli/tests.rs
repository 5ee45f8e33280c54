use super::display;
use crate::board::Depth;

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
        assert_eq!(display::detect(var).depth, depth, "{variables}");
    }
}
