use super::{
    charset::{ACCENTED, UNACCENTED},
    *,
};

#[test]
fn cuts_fall_between_characters() {
    assert_eq!(clip("Zoe\u{301}", 3), "Zoe\u{301}");
    assert_eq!(clip("e\u{301}e\u{301}e\u{301}", 2), "e\u{301}…");
    assert_eq!(clip("山田太郎", 6), "山田…");
    assert_eq!(clip("👨‍👩‍👧👨‍👩‍👧", 3), "👨‍👩‍👧…");
    assert_eq!(clip("Ana", 0), "");
}

#[test]
fn lines_break_at_spaces_when_they_can() {
    assert_eq!(
        wrap("un deux : trois\n\nabcdefghij", 7),
        ["un", "deux :", "trois", "", "abcdefg", "hij"]
    );
}

#[test]
fn controls_never_pass_and_ascii_is_ascii() {
    assert_eq!(Charset::Unicode.show("a\x1b[2J\u{9b}\ré"), "a?[2J? é");
    assert_eq!(Charset::Ascii.show("À «Zoé» ↕ 山"), "A \"Zoe\" | ?");
    assert_eq!(ACCENTED.chars().count(), UNACCENTED.len());
}
