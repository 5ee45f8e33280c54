//! Sequences made at random from the grammar.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::*;

fn some(rng: &mut Rng, range: RangeInclusive<char>, most: usize) -> String {
    (0..rng.usize(..=most))
        .map(|_| rng.char(range.clone()))
        .collect()
}

fn control_sequence(rng: &mut Rng) -> String {
    loop {
        let body = some(rng, '0'..='?', 8) + &some(rng, ' '..='/', 2);
        let last = rng.char('@'..='~');
        // Terminals use these against the standard: X10's mouse, Linux's F1, rxvt's shifted keys.
        let opens_more = body.is_empty() && matches!(last, 'M' | '[');
        let ends_early = body
            .split_once('$')
            .is_some_and(|(number, _)| number.parse::<u8>().is_ok_and(|number| number < 40));
        if !opens_more && !ends_early {
            return format!("\x1b[{body}{last}");
        }
    }
}

fn single_shift(rng: &mut Rng) -> String {
    loop {
        let opener = if rng.bool() { 'N' } else { 'O' };
        let modifier = rng.choice(["", "2", "5", "16", "1;2"]).unwrap();
        let last = rng.char('@'..='~');
        let is_keypad_digit = opener == 'O' && modifier.is_empty() && matches!(last, 'p'..='y');
        if !is_keypad_digit {
            return format!("\x1b{opener}{modifier}{last}");
        }
    }
}

fn string(rng: &mut Rng) -> String {
    let opener = rng.choice(['P', 'X', ']', '^', '_']).unwrap();
    let text = some(rng, ' '..='~', 12) + &some(rng, '\x08'..='\r', 1) + &some(rng, 'À'..='山', 2);
    let end = if rng.bool() { "\x1b\\" } else { "\x07" };
    format!("\x1b{opener}{text}{end}")
}

fn escape_sequence(rng: &mut Rng) -> String {
    loop {
        let intermediates = some(rng, ' '..='/', 2);
        let last = rng.u8(b'0'..=b'~');
        if !intermediates.is_empty() || !grammar::opens_a_sequence(last) {
            return format!("\x1b{intermediates}{}", char::from(last));
        }
    }
}

#[test]
fn no_well_formed_sequence_yields_a_character_or_swallows_one() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        for make in [control_sequence, single_shift, string, escape_sequence] {
            let text = make(&mut rng) + "q";
            let whole = events([&text]);
            let (last, before) = whole.split_last().unwrap();
            assert_eq!(*last, Q, "{text:?}");
            for event in before {
                assert!(
                    !matches!(event, Event::Key(Key::Char(_) | Key::Escape)),
                    "{text:?}"
                );
            }
            means(&text, &whole);
        }
    }
}

#[test]
fn after_any_bytes_and_a_silence_keys_work() {
    const BYTES: &[u8] = b"\x1b\x1b\x1b[[OP]\\<M;$0129~A\xe5\xb1\xff\r\x07\0";
    let mut rng = Rng::with_seed(1);
    let mut decoder = Decoder::default();
    for _ in 0..20_000 {
        for _ in 0..4 {
            let length = rng.usize(1..6);
            let read: Vec<u8> = (0..length)
                .map(|_| BYTES[rng.usize(..BYTES.len())])
                .collect();
            decoder.feed(&read);
        }
        decoder.give_up();
        assert_eq!(decoder.feed(b"q"), [Q]);
    }
}
