use ratatui::buffer::Buffer;

use super::{changes, colours::simplified};
use crate::board::Depth;

#[test]
fn an_emoji_leaves_nothing_stale_whatever_its_width() {
    let [old, new] = ["abcd", "\u{2764}\u{fe0f}ef"].map(|text| Buffer::with_lines([text]));
    let columns: Vec<_> = changes::between(&old, &new)
        .into_iter()
        .map(|(x, ..)| x)
        .collect();
    assert_eq!(columns, [1, 0, 2, 3]);
}

#[test]
fn codes_are_rewritten_and_text_is_not() {
    let frame = "\x1b[2;1H\x1b[38;5;9;48;5;4m38;5;1m\x1b[?25l\x1b[39m";
    assert_eq!(
        simplified(frame, Depth::Sixteen),
        "\x1b[2;1H\x1b[91;44m38;5;1m\x1b[?25l\x1b[39m"
    );
    assert_eq!(simplified("\x1b[39;49ma\x1b[7m", Depth::None), "a\x1b[7m");
}

/// Runs itself again in a pseudo-terminal, and panics there.
#[cfg(unix)]
#[test]
fn a_panic_restores_the_terminal() {
    use std::{env, io::Read};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::{Terminal, size};
    use crate::board::Display;

    if env::var_os("PANIC_IN_THE_TERMINAL").is_some() {
        let mut terminal = Terminal::open(Display {
            mouse: true,
            ..Display::default()
        })
        .unwrap();
        terminal.draw(size(), |_| None).unwrap();
        panic!("on purpose");
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    // On a return to line mode, macOS sets `PENDIN` by itself.
    let modes = || {
        let modes = pty.master.get_termios().unwrap();
        let local = modes.local_flags.bits() & !rustix::termios::LocalModes::PENDIN.bits();
        let others = (modes.input_flags, modes.output_flags, modes.control_flags);
        (local, others, modes.control_chars)
    };
    let modes_before = modes();
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["a_panic_restores_the_terminal", "--nocapture"]);
    command.env("PANIC_IN_THE_TERMINAL", "1");
    command.env("RUST_BACKTRACE", "0");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut output = Vec::new();
    let mut parser = vt100::Parser::new(24, 80, 0);
    _ = pty
        .master
        .try_clone_reader()
        .unwrap()
        .read_to_end(&mut output);
    parser.process(&output);
    let screen = parser.screen();
    assert_eq!(child.wait().unwrap().exit_code(), 101);
    assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
    assert!(screen.contents().contains("on purpose"));
    assert!(!screen.alternate_screen());
    assert!(!screen.bracketed_paste());
    assert!(!screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!(modes(), modes_before);
}

#[test]
fn every_column_that_ratatui_gives_to_a_glyph_is_written() {
    let shown = Buffer::with_lines(["abcdefgh"]);
    let mut next = Buffer::empty(shown.area);
    next.set_string(0, 0, "ｶﾞｶﾞ", ratatui::style::Style::new());
    let changes = changes::between(&shown, &next);
    let mut written: Vec<u16> = changes.iter().map(|&(x, ..)| x).collect();
    written.sort_unstable();
    written.dedup();
    assert_eq!(written, [0, 1, 2, 3, 4, 5, 6, 7]);
}

#[cfg(unix)]
#[test]
fn the_changes_turn_any_frame_into_any_other_on_a_terminal() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut terminal = vt100::Parser::new(2, 20, 0);
    let mut shown = Buffer::empty(ratatui::layout::Rect::new(0, 0, 12, 1));
    for _ in 0..2000 {
        let glyphs = std::iter::repeat_with(|| rng.choice(["a", "b", " ", "山", "田"]).unwrap());
        let mut next = Buffer::empty(shown.area);
        next.set_string(
            0,
            0,
            glyphs.take(9).collect::<String>(),
            ratatui::style::Style::new(),
        );
        for (x, _, cell) in changes::between(&shown, &next) {
            terminal.process(format!("\x1b[1;{}H{}", x + 1, cell.symbol()).as_bytes());
        }
        for (expected, x) in next.content.iter().zip(0..) {
            let seen = terminal.screen().cell(0, x).unwrap().contents();
            assert_eq!(
                seen.trim(),
                expected.symbol().trim(),
                "from {shown:?} to {next:?}"
            );
        }
        assert!(changes::between(&next, &next).is_empty());
        shown = next;
    }
}
