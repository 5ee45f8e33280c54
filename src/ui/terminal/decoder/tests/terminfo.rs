//! Every key of many terminals, as `tests/data/terminfo-keys.sh` lists them.

use super::*;

const KEYS: &str = include_str!("../../../../../tests/data/terminfo-keys.tsv");

/// Undoes terminfo's escapes.
fn bytes(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut rest = text.bytes();
    while let Some(byte) = rest.next() {
        bytes.push(match byte {
            b'^' => rest.next().unwrap() ^ 0x40,
            b'\\' => match rest.next().unwrap() {
                b'E' => ESC,
                escaped @ (b'^' | b'\\' | b',') => escaped,
                _ => panic!("an unknown escape in {text}"),
            },
            _ => byte,
        });
    }
    bytes
}

/// The keys that must work on every terminal.
fn needed(capability: &str) -> Option<Key> {
    Some(match capability {
        "kcuu1" => Key::Arrow(Arrow::Up),
        "kcud1" => Key::Arrow(Arrow::Down),
        "kcub1" => Key::Arrow(Arrow::Left),
        "kcuf1" => Key::Arrow(Arrow::Right),
        "khome" => Key::Home,
        "kend" => Key::End,
        "kpp" => Key::PageUp,
        "knp" => Key::PageDown,
        "kdch1" => Key::Delete,
        "kbs" => Key::Backspace,
        "kent" => Key::Enter,
        _ => return None,
    })
}

/// Whether another key may give this event, in place of nothing.
fn may_give(capability: &str, sent: &[u8], event: &Event) -> bool {
    let key = match event {
        Event::Key(key) => *key,
        Event::Suspend => return capability == "kspd",
        Event::Focus(true) => return capability == "kxIN",
        Event::Focus(false) => return capability == "kxOUT",
        _ => return false,
    };
    // The suffixes 5 and 6 stand for Ctrl. Those for Alt are left on, so that they match nothing.
    let name = capability.trim_end_matches(['5', '6']);
    match key {
        Key::Arrow(arrow) | Key::Shifted(arrow) => match arrow {
            Arrow::Up => matches!(name, "kUP" | "kri" | "kind"),
            Arrow::Down => matches!(name, "kDN" | "kri" | "kind"),
            Arrow::Left => name == "kLFT",
            Arrow::Right => name == "kRIT",
        },
        Key::Home => matches!(name, "kHOM" | "ka1" | "kfnd"),
        Key::End => matches!(name, "kEND" | "kc1" | "kslt" | "kel" | "ked"),
        Key::PageUp => matches!(name, "kPRV" | "ka3"),
        Key::PageDown => matches!(name, "kNXT" | "kc3"),
        Key::Delete => matches!(name, "kDC" | "kdl1" | "kclr"),
        Key::BackTab => matches!(name, "kcbt" | "kcbt2"),
        // The keypad's digits go by many names. A VT100's entry even calls them function keys.
        Key::Char(c) => c.is_ascii_digit() && sent == [ESC, b'O', c as u8 - b'0' + b'p'],
        _ => false,
    }
}

#[test]
fn every_key_gives_its_own_event_or_nothing() {
    let rows: Vec<&str> = KEYS.lines().skip(1).collect();
    assert!(rows.len() > 300);
    for row in rows {
        let fields: Vec<&str> = row.split('\t').collect();
        let capability = fields[0];
        let sent = bytes(fields[1]);
        let mut given = events([&sent]);
        if let Some(key) = needed(capability) {
            assert_eq!(given, [Event::Key(key)], "{row}");
        } else {
            assert!(given.len() <= 1, "{row}: {given:?}");
            assert!(
                given.iter().all(|event| may_give(capability, &sent, event)),
                "{row}: {given:?}"
            );
        }

        // The next key is not swallowed, even if it comes in the same read.
        given.push(Q);
        let with_next = [&sent[..], b"q"].concat();
        for reads in splits(&with_next) {
            assert_eq!(events(&reads), given, "{row} as {reads:?}");
        }
    }
}
