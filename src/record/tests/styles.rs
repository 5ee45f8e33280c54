//! Different ways to write the same record.

use super::{CLEAN, cause, read};
use crate::record::Cause;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_encoding_reads_the_same() {
    let marked = format!("\u{feff}{CLEAN}");
    for bytes in [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('\n', "\n\n \n").into(),
        CLEAN.replace(' ', "\u{a0}").into(),
        CLEAN.trim().into(),
    ] {
        assert_eq!(read(bytes), read(CLEAN));
    }
}

#[test]
fn bytes_whose_encoding_cannot_be_known_are_refused() {
    for bytes in [
        CLEAN.chars().map(|c| c as u8).collect(),
        b"[Red \"\xa3ukasz\"] f6".into(),
        b"f6 # caf\xe9".into(),
        utf16(CLEAN, u16::to_le_bytes),
        utf16("f6 e5", u16::to_le_bytes),
        utf16("Club night\nf6 e5", u16::to_be_bytes),
    ] {
        assert_eq!(cause(&bytes), Cause::NotUnicode, "{}", bytes.escape_ascii());
    }
}

#[test]
fn rich_text_is_refused_unless_a_save_has_kept_it() {
    let rich = "{\\rtf1\\ansi Club\\\n[Format \"3\"]\\\nf6 e5 d4}";
    assert_eq!(cause(rich), Cause::RichText);
    let saved = format!("{rich}\n[Format \"1\"]\n[First \"Red\"]\n\n1. b2\n");
    assert_eq!(read(saved), read("b2"));
}

#[test]
fn a_result_that_the_moves_do_not_give_is_a_warning() {
    const WON: &str = "d6 b2 f6 j2 e5 b10 e7";
    for (text, lines) in [
        ("[Result \"1-0\"]\nf6 e5".to_owned(), vec![1]),
        ("f6 e5\n[Résultat \"1-0\"]".into(), vec![2]),
        ("[Result \"*\"]\nf6 e5".into(), vec![]),
        (format!("{WON} 0-1"), vec![1]),
        (
            format!("[Result \"1-0\"]\n{WON}\n[Date \"x\"]\n[Result \"1-0\"]"),
            vec![],
        ),
        (
            format!("[Result \"0-1\"]\n{WON}\n[Event \"b\"]\n[Result \"1-0\"]\nf6"),
            vec![1, 4],
        ),
    ] {
        let warnings = crate::record::Record::scan(text.as_bytes(), drop).unwrap();
        let warned: Vec<_> = warnings
            .iter()
            .filter_map(|warning| warning.line())
            .collect();
        assert_eq!(warned, lines, "{text}");
    }
}

#[test]
fn every_style_of_moves_reads_the_same() {
    for moves in [
        "F6 E5 d4 H10",
        "f6,e5;d4\th10,",
        "f6\ne5\nd4\nh10",
        "1.f6 e5 2.d4 h10 3.",
        "1) f6 e5 2) d4 h10",
        "1 f6 e5 2 d4 h10",
        "1 f6\n2 e5\n3 d4\n4 h10",
        "1. f6 1... e5 2. d4 2... h10 *",
        "1: f6 - e5 | 2: d4! h10.",
        "f6v e5v d4V h10h",
        "f6# b2\ne5{b4\nb6 {nested}}d4 {#} h10 # [First \"White\"]",
    ] {
        assert_eq!(read(moves), read("f6 e5 d4 h10"), "{moves}");
    }
}

#[test]
fn every_style_of_tags_reads_the_same() {
    for tags in [
        "[red \"Zoé\"][WHITE \"Bo\"][first \"wHiTe\"]",
        "[ Red “Zoé” ] [White ‘Bo’] [First « Blanc »]",
        "[Red Zoé] [White: 'Bo'] [First=\"white\"]",
        "[First \"bo\"] [Format \"1\"] [Event \"f6\"] [Red \" Zoé \"] [White \"Bo\"]",
    ] {
        assert_eq!(read(format!("{tags} f6 e5 d4 h10")), read(CLEAN), "{tags}");
    }
}
