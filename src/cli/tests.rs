use super::display;
use crate::board::Depth;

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
        let var = |name: &str| {
            let mut settings = variables
                .split(' ')
                .filter_map(|setting| setting.split_once('='));
            settings
                .find(|(key, _)| *key == name)
                .map(|(_, value)| value.to_owned())
        };
        assert_eq!(display::detect(var).depth, depth, "{variables}");
    }
}
