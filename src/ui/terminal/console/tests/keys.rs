use super::super::keys::{ALT, ENTER, Keys, LEFT, Stroke, as_paste};
use crate::{
    board::Arrow,
    ui::input::{Event, Key},
};

const SHIFT: u16 = 0x10;
const SEVEN: u16 = b'7' as u16;
const E: u16 = b'E' as u16;
const KEYPAD_ONE: u16 = 0x61;
const DEAD_KEY: u16 = 0xdd;

fn down(key: u16, text: char) -> Stroke {
    Stroke {
        is_down: true,
        ..up(key, text)
    }
}

fn up(key: u16, text: char) -> Stroke {
    Stroke {
        key,
        text: text as u16,
        ..Stroke::default()
    }
}

fn read(strokes: &[Stroke]) -> Vec<Event> {
    let mut keys = Keys::default();
    strokes
        .iter()
        .filter_map(|&stroke| keys.read(stroke))
        .collect()
}

fn typed(text: &str) -> Vec<Event> {
    text.chars()
        .map(|character| Event::Key(Key::Char(character)))
        .collect()
}

/// Alt is held while a digit is pressed on this key.
fn alt_code(key: u16, character: char) -> [Stroke; 4] {
    [
        Stroke {
            alt: true,
            ..down(ALT, '\0')
        },
        Stroke {
            alt: true,
            ..down(key, '\0')
        },
        Stroke {
            alt: true,
            ..up(key, '\0')
        },
        up(ALT, character),
    ]
}

#[test]
fn an_azerty_digit_types_once_when_shift_comes_up_first() {
    let seven = Stroke {
        shift: true,
        ..down(SEVEN, '7')
    };
    assert_eq!(
        read(&[down(SHIFT, '\0'), seven, up(SHIFT, '\0'), up(SEVEN, 'è')]),
        typed("7")
    );
}

#[test]
fn a_dead_key_types_only_the_letter_that_it_accents() {
    let strokes = [
        down(DEAD_KEY, '\0'),
        up(DEAD_KEY, '¨'),
        down(E, 'ë'),
        up(E, 'e'),
    ];
    assert_eq!(read(&strokes), typed("ë"));
}

#[test]
fn no_release_counts_but_that_of_alt() {
    for key in (0..=255).filter(|&key| key != ALT) {
        for text in ['\0', '\x03', '\r', 'q', 'è', '¨'] {
            assert_eq!(read(&[up(key, text)]), []);
        }
    }
    assert_eq!(read(&[down(ALT, '\0'), up(ALT, '\0')]), []);
}

#[test]
fn an_alt_code_types_its_character_once() {
    // With Num Lock off, the keypad's 4 is reported as an arrow.
    for key in [KEYPAD_ONE, LEFT] {
        assert_eq!(read(&alt_code(key, 'é')), typed("é"));
        assert_eq!(read(&alt_code(key, '@')), typed("@"));
    }
}

#[test]
fn an_alt_code_counts_after_the_same_character_from_a_key() {
    let mut strokes = vec![down(E, 'ë'), up(E, 'e')];
    strokes.extend(alt_code(KEYPAD_ONE, 'ë'));
    assert_eq!(read(&strokes), typed("ëë"));
}

#[test]
fn an_emoji_is_put_together_from_its_halves() {
    let mut strokes = Vec::new();
    for text in "🎲".encode_utf16() {
        strokes.push(Stroke {
            is_down: true,
            text,
            ..Stroke::default()
        });
        strokes.push(Stroke {
            is_down: false,
            text,
            ..Stroke::default()
        });
    }
    assert_eq!(read(&strokes), typed("🎲"));
    assert_eq!(read(&[strokes[0], down(E, 'e'), strokes[2]]), typed("e"));
}

#[test]
fn alt_gr_types_and_alt_alone_does_not() {
    assert_eq!(
        read(&[Stroke {
            control: true,
            alt: true,
            ..down(E, '€')
        }]),
        typed("€")
    );
    assert_eq!(
        read(&[Stroke {
            alt: true,
            ..down(E, 'e')
        }]),
        []
    );
}

#[test]
fn keys_that_type_nothing_keep_their_meaning() {
    let strokes = [
        down(ENTER, '\r'),
        Stroke {
            shift: true,
            ..down(LEFT, '\0')
        },
        Stroke {
            control: true,
            ..down(b'C'.into(), '\x03')
        },
    ];
    let meanings = [
        Event::Key(Key::Enter),
        Event::Key(Key::Shifted(Arrow::Left)),
        Event::Quit,
    ];
    assert_eq!(read(&strokes), meanings);
}

#[test]
fn a_burst_of_characters_is_a_paste() {
    assert_eq!(as_paste(&typed(":e5q")), Some(":e5q".into()));
    assert_eq!(as_paste(&typed("llll")), None);
    assert_eq!(as_paste(&typed("u")), None);
}
