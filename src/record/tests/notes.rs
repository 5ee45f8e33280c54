//! Comments, marks and unknown tags are kept.

use super::read;
use crate::record::Record;

#[test]
fn notes_stay_in_place_and_outlive_their_moves() {
    let text = "Club final\n[Format \"3\"]\n[First \"Red\"]\n[Event “Noël”]\n# cold\n\n1. f6 {bold} e5 # hm\n2. d4\n";
    let mut record = Record::parse(text.as_bytes()).unwrap();
    assert_eq!(record.to_string(), text);
    record.series.restart();
    let kept = "# cold\n# Taken back, move 1: f6 {bold}\n# Taken back, move 2: e5 # hm\n";
    assert!(record.to_string().ends_with(kept), "{record}");
}

#[test]
fn comments_and_marks_belong_to_their_own_move() {
    let mut record = Record::parse(b"d4!? e5. f6! {brilliant\r\nb4}").unwrap();
    record.series.undo();
    record.series.redo();
    assert!(
        record
            .to_string()
            .ends_with("1. d4!? e5 2. f6! {brilliant\r\nb4}\n")
    );
    record.series.undo();
    record.series.play("b2".parse().unwrap()).unwrap();
    let end = "# Taken back, move 3: f6! {brilliant  b4}\n\n1. d4!? e5 2. b2\n";
    assert!(record.to_string().ends_with(end), "{record}");
    assert_eq!(read(record.to_string()), read("d4 e5 b2"));
}

#[test]
fn every_title_is_kept_as_it_was_written() {
    let text = "Club night\nWhite, Red\n[First \"Red\"]\nf6 resign\nGame 2\nRed starts\nd4 e3\n";
    let mut record = Record::parse(text.as_bytes()).unwrap();
    let saved = record.to_string();
    assert!(
        saved.starts_with("Club night\nWhite, Red\n[Format"),
        "{saved}"
    );
    assert!(
        saved.contains("\nGame 2\nRed starts\n[First \"Red\"]"),
        "{saved}"
    );
    assert_eq!(Record::parse(saved.as_bytes()).unwrap(), record);
    record.series.restart();
    let passed = record
        .to_string()
        .replace("starts\n[First \"Red", "starts\n[First \"White");
    assert_eq!(read(passed).game().first(), crate::series::Seat::White);
}
