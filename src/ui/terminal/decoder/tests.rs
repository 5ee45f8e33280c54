use super::*;

const UP: Event = Event::Key(Key::Arrow(Arrow::Up));
const ESCAPE: Event = Event::Key(Key::Escape);
const ENTER: Event = Event::Key(Key::Enter);
const Q: Event = Event::Key(Key::Char('q'));

/// The events of some reads, where an empty one stands for a silence.
fn events<'a>(reads: impl IntoIterator<Item = &'a [u8]>) -> Vec<Event> {
    let mut decoder = Decoder::default();
    let decode = |read: &[u8]| match read {
        [] => decoder.give_up().into_iter().collect(),
        _ => decoder.feed(read),
    };
    reads.into_iter().chain([&[][..]]).flat_map(decode).collect()
}

#[test]
fn sequences_mean_the_same_wherever_they_are_split() {
    let at = Position::new(8, 3);
    for (text, expected) in [
        ("\x1b[A\x1bOA\x1b[1;5A", vec![UP, UP, UP]),
        ("\x1b\x1b[<35;9;4M", vec![ESCAPE, Event::Hover(at)]),
        ("\x1b[<0;9;4M\x1b[<0;9;4m\x1b[M )$", vec![Event::Click(at), Event::Click(at)]),
        ("\x1b[200~:e5\r\x1b[Aq\x1b[201~q", vec![Event::Paste(":e5\r\x1b[Aq".into()), Q]),
        ("\x1bOM\x1b[I\x1b[<65;9;4M", vec![ENTER, Event::Focus(true), Event::Scroll(Arrow::Down)]),
        ("\x1b[1;2A\x1b[a", vec![Event::Key(Key::Shifted(Arrow::Up)); 2]),
        ("é山", vec![Event::Key(Key::Char('é')), Event::Key(Key::Char('山'))]),
        ("\r\n\n\x03", vec![ENTER, ENTER, Event::Quit]),
        ("\x1b[E\x1b[[A\x1b[99;1u\x1bOP\x1b[\x1b[Aq", vec![UP, Q]),
    ] {
        for size in 1..=text.len() {
            assert_eq!(events(text.as_bytes().chunks(size)), expected, "{text:?} in {size}s");
        }
    }
}

#[test]
fn a_silence_ends_a_sequence() {
    assert_eq!(events([&b"\x1b"[..], b"", b"\x1b[", b"", b"q"]), [ESCAPE, Q]);
    assert_eq!(events([&b"\x1b"[..], b"q", b"\x1bq"]), [ESCAPE, Q, Q]);
}

#[test]
fn no_bytes_cause_a_panic_or_pile_up() {
    const BYTES: &[u8] = b"\x1b\x1b[[O<M;0129~A\xe5\xb1\xff\r";
    let (mut rng, mut decoder) = (fastrand::Rng::with_seed(1), Decoder::default());
    for _ in 0..100_000 {
        decoder.feed(&[BYTES[rng.usize(..BYTES.len())]]);
    }
    decoder.feed(PASTE_START);
    (0..100).for_each(|_| assert_eq!(decoder.feed(&[b'q'; 4000]), []));
    assert!(decoder.pending.len() <= 2 * LONGEST_PASTE);
    assert!(matches!(decoder.feed(PASTE_END)[..], [Event::Paste(_)]));
}
