mod properties;
mod terminfo;

use ratatui::layout::Position;

use super::*;
use crate::board::Arrow;

const UP: Event = Event::Key(Key::Arrow(Arrow::Up));
const ENTER: Event = Event::Key(Key::Enter);
const Q: Event = typed('q');
const SILENCE: &str = "";

const fn typed(c: char) -> Event {
    Event::Key(Key::Char(c))
}

/// The events of some reads and then a silence. An empty read stands for a silence too.
fn events(reads: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Vec<Event> {
    let mut decoder = Decoder::default();
    let mut events = Vec::new();
    for read in reads {
        match read.as_ref() {
            [] => events.extend(decoder.give_up()),
            bytes => events.extend(decoder.feed(bytes)),
        }
    }
    events.extend(decoder.give_up());
    events
}

/// The bytes whole, cut in two at each place, and in reads of each size. An Esc that stands for Alt
/// is kept with the next byte, since in a read of its own it is the Esc key.
fn splits(bytes: &[u8]) -> Vec<Vec<&[u8]>> {
    let starts_with_alt = matches!(*bytes, [ESC, next, ..] if !grammar::opens_a_sequence(next));
    let shortest = if starts_with_alt { 2 } else { 1 };
    let mut splits = Vec::new();
    for size in shortest..=bytes.len() {
        splits.push(bytes.chunks(size).collect());
        splits.push(vec![&bytes[..size], &bytes[size..]]);
    }
    splits
}

#[track_caller]
fn means(text: &str, expected: &[Event]) {
    for reads in splits(text.as_bytes()) {
        assert_eq!(events(&reads), expected, "{text:?} as {reads:?}");
    }
}

/// It does nothing, and the key straight after it counts.
#[track_caller]
fn is_dropped(text: &str) {
    means(text, &[]);
    means(&format!("{text}q"), &[Q]);
}

#[test]
fn keys_mean_the_same_wherever_they_are_split() {
    means("\x1b[A\x1bOA\x1b[1;5A\x1bO5A\x1b[1;129A", &vec![UP; 5]);
    means(
        "\x1b[1;2A\x1b[a\x1bO2A\x1bO1;2A",
        &vec![Event::Key(Key::Shifted(Arrow::Up)); 4],
    );
    means("\x1bOM\x1bOp\x1bOy", &[ENTER, typed('0'), typed('9')]);
    means("é山🙂", &[typed('é'), typed('山'), typed('🙂')]);
    means("\r\n\n\x03", &[ENTER, ENTER, Event::Quit]);
    means(
        "\x1b[200~:e5\r\x1b[Aq\x1b[201~q",
        &[Event::Paste(":e5\r\x1b[Aq".into()), Q],
    );
}

#[test]
fn the_mouse_is_understood_in_every_form() {
    let at = Position::new(8, 3);
    for click in [
        "\x1b[<0;9;4M\x1b[<0;9;4m",
        "\x1b[M )$\x1b[M#)$",
        "\x1b[32;9;4M\x1b[35;9;4M",
    ] {
        means(click, &[Event::Click(at)]);
    }
    // After xterm's 35 come urxvt's: at first, and after a click, a right click and the wheel.
    for button in [35, 31, 32, 34, 96] {
        means(&format!("\x1b[<{button};9;4M"), &[Event::Hover(at)]);
    }
    means("\x1b[MC)$", &[Event::Hover(at)]);
    means(
        "\x1b[I\x1b[<65;9;4M",
        &[Event::Focus(true), Event::Scroll(Arrow::Down)],
    );
    is_dropped("\x1b[M \0q");
}

#[test]
fn function_keys_do_nothing() {
    for key in [
        "OP", "O2Q", "O1;2Q", "[1;2Q", "[15;5~", "[[A", "[23$", "[3$", "[11^", "[23@",
    ] {
        is_dropped(&format!("\x1b{key}"));
    }
    for unknown in [
        "\x1b[E",
        "\x1b[99;1u",
        "\x1bNq",
        "\x1bO ",
        "\x1b(B",
        "\u{9b}",
    ] {
        is_dropped(unknown);
    }
}

#[test]
fn alt_with_a_key_does_nothing() {
    for key in [
        "b", "q", "\t", "\r", "\r\n", "\x7f", "\x08", "é", "山", "\\",
    ] {
        is_dropped(&format!("\x1b{key}"));
    }
    for key in [
        "\x1b[D", "\x1bOD", "\x1bOM", "\x1b[3~", "\x1b[3$", "[1;3D", "[1;9D", "[3;3~",
    ] {
        is_dropped(&format!("\x1b{key}"));
    }
    assert_eq!(events(["\x1b", "\x1b", "[", "D"]), []);
}

#[test]
fn alt_with_any_character_swallows_nothing_typed_later() {
    for c in ' '..='~' {
        assert_eq!(events([&format!("\x1b{c}"), SILENCE, "q"]), [Q], "{c}");
    }
}

#[test]
fn late_replies_are_dropped_whole() {
    is_dropped("\x1bP>|WezTerm 20240203\x1b\\");
    is_dropped("\x1b]11;rgb:0000/0000/0000\x07");
    is_dropped("\x1b]lZoë\r\n\x1b\\");
    is_dropped("\x1b_Gi=1;OK\x1b\\");
    is_dropped("\x1b[?62;22c");
    is_dropped("\x1b[?2026;2$y");
    is_dropped("\x1b[4;2$y");
    is_dropped("\x1b[8;24;80t");
}

#[test]
fn what_never_ends_swallows_no_later_key() {
    for start in [
        "P>|Wez", "]11;rgb", "_G", "^", "X", "[", "[1;", "[M", "[M ", "[[", "O", "O2", "(",
    ] {
        let start = format!("\x1b{start}");
        assert_eq!(events([&start, SILENCE, "q"]), [Q], "{start:?}");
        means(&format!("{start}\x03"), &[Event::Quit]);
        means(&format!("{start}\x1b[Aq"), &[UP, Q]);
    }
    means("\x1b\x03", &[Event::Quit]);
}

#[test]
fn esc_is_still_esc() {
    assert_eq!(events(["\x1b"]), [ESCAPE]);
    for count in 2..6 {
        assert_eq!(events(["\x1b".repeat(count)]), vec![ESCAPE; count]);
        assert_eq!(events(vec!["\x1b"; count]), vec![ESCAPE; count]);
    }
    for c in ['q', ' ', 'é', 'P', 'N', ']'] {
        assert_eq!(events(["\x1b", &c.to_string()]), [ESCAPE, typed(c)]);
    }
    assert_eq!(events(["\x1b", "\r"]), [ESCAPE, ENTER]);
    assert_eq!(events(["\x1b", "\x1b[A"]), [ESCAPE, UP]);
    assert_eq!(events(["\x1b", "\x1b", "q"]), [ESCAPE, ESCAPE, Q]);
}

#[test]
fn esc_before_a_report_is_esc() {
    let at = Position::new(8, 3);
    means("\x1b\x1b[<35;9;4M", &[ESCAPE, Event::Hover(at)]);
    means("\x1b\x1b[M )$", &[ESCAPE, Event::Click(at)]);
    means("\x1b\x1b[O", &[ESCAPE, Event::Focus(false)]);
    means(
        "\x1b\x1b[200~a\x1b[201~",
        &[ESCAPE, Event::Paste("a".into())],
    );
    for ignored in ["\x1b[<0;9;4m", "\x1b[?62;22c", "\x1b]11;rgb\x07"] {
        means(&format!("\x1b{ignored}"), &[ESCAPE]);
    }
}

#[test]
fn only_a_paste_is_waited_for_long() {
    for (text, patience) in [
        ("q", None),
        ("\x1b", Some(SEQUENCE_PATIENCE)),
        ("\x1bP>|Wez", Some(SEQUENCE_PATIENCE)),
        ("\x1b[200~a", Some(PASTE_PATIENCE)),
        ("\x1b\x1b[200~a", Some(PASTE_PATIENCE)),
    ] {
        let mut decoder = Decoder::default();
        decoder.feed(text.as_bytes());
        assert_eq!(decoder.patience(), patience, "{text:?}");
    }
}

#[test]
fn nothing_long_piles_up_or_spills() {
    for (start, end, count) in [
        ("\x1b[200~", "\x1b[201~", 1),
        ("\x1b]52;", "\x1b\\", 0),
        ("\x1b[", "A", 0),
        ("\x1bO", "A", 0),
    ] {
        let mut decoder = Decoder::default();
        decoder.feed(start.as_bytes());
        for _ in 0..100 {
            assert_eq!(decoder.feed(&[b'5'; 4000]), []);
            assert!(decoder.pending.len() <= 2 * LONGEST_KEPT);
        }
        assert_eq!(decoder.feed(end.as_bytes()).len(), count);
        assert_eq!(decoder.feed(b"q"), [Q]);
    }
}

#[test]
fn keys_work_when_an_earlier_program_left_modify_other_keys_on() {
    for (bytes, expected) in [
        ("\x1b[27;5;99~", Some(Event::Quit)),
        ("\x1b[27;6;67~", Some(Event::Quit)),
        ("\x1b[27;5;122~", Some(Event::Suspend)),
        ("\x1b[27;2;65~", Some(Event::Key(Key::Char('A')))),
        ("\x1b[27;2;201~", Some(Event::Key(Key::Char('É')))),
        ("\x1b[27;2;63~", Some(Event::Key(Key::Char('?')))),
        ("\x1b[27;2;9~", Some(Event::Key(Key::BackTab))),
        ("\x1b[27;2;13~", Some(Event::Key(Key::Enter))),
        ("\x1b[27;3;113~", None),
        ("\x1b[27;5;113~", None),
        ("\x1b[27;0;65~", None),
    ] {
        assert_eq!(
            Decoder::default().feed(bytes.as_bytes()),
            Vec::from_iter(expected),
            "{bytes:?}"
        );
    }
}

#[test]
fn ctrl_c_gets_out_of_a_paste_that_never_ends() {
    for key in CTRL_C {
        let mut decoder = Decoder::default();
        assert_eq!(decoder.feed(b"\x1b[200~quit"), []);
        assert_eq!(decoder.feed(key), [Event::Quit]);

        assert_eq!(decoder.feed(&[b"\x1b[200~quit", key].concat()), []);
        assert_eq!(decoder.give_up(), [Event::Quit]);
    }
}
