//! Different ways to write the same record.

use super::{CLEAN, read};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_encoding_reads_the_same() {
    let marked = format!("\u{feff}{CLEAN}");
    let windows: Vec<u8> = CLEAN.chars().map(|c| c as u8).collect();
    let curly = windows
        .iter()
        .map(|&byte| if byte == b'"' { 0x94 } else { byte })
        .collect();
    for bytes in [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        marked.into(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('\n', "\n\n \n").into(),
        CLEAN.replace(' ', "\u{a0}").into(),
        CLEAN.trim().into(),
        windows,
        curly,
    ] {
        assert_eq!(read(bytes), read(CLEAN));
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
