use super::*;

#[test]
fn cuts_fall_between_characters() {
    assert_eq!(clip("Zoe\u{301}", 3), "Zoe\u{301}");
    assert_eq!(clip("e\u{301}e\u{301}e\u{301}", 2), "e\u{301}…");
    assert_eq!(clip("山田太郎", 6), "山田…");
    assert_eq!(clip("👨‍👩‍👧👨‍👩‍👧", 3), "👨‍👩‍👧…");
    assert_eq!(clip("Ana", 0), "");
}

#[test]
fn names_that_begin_alike_are_still_told_apart_when_cut() {
    let lee_and_ray = ["Christopher Lee", "Christopher Ray"].map(String::from);
    assert_eq!(
        clip_apart(&lee_and_ray[0], 12, &lee_and_ray),
        "Christo… Lee"
    );
    assert_eq!(
        clip_apart("Bartholomew Ray", 12, &lee_and_ray),
        "Bartholomew…"
    );
    for names in [
        lee_and_ray,
        ["Alexandra Smith-Jones", "Alexandre Smith-Jones"].map(String::from),
        ["Christopher", "Christopher Junior"].map(String::from),
        ["山田太郎一号機", "山田太郎二号機"].map(String::from),
    ] {
        for width in 5..24 {
            let [one, other] = [0, 1].map(|index| clip_apart(&names[index], width, &names));
            assert_ne!(one, other, "in {width} columns");
            assert_eq!(clip(&one, width), one);
            assert_eq!(clip(&other, width), other);
        }
    }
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
    let names = "Šárka Nguyễn Zoe\u{301} Søren Łukasz 민 ❤\u{fe0f}";
    assert_eq!(
        Charset::Ascii.show(names),
        "Sarka Nguyen Zoe Soren Lukasz ? ?"
    );
    assert_eq!(Charset::Console.show("Šárka"), "Sárka");
    assert_eq!(Charset::Cp437.show("Šárka Юля ← ✓ ●○"), "Šárka Юля ← * #-");
}

#[test]
fn text_takes_the_columns_that_ratatui_gives_it() {
    use ratatui::{buffer::Buffer, layout::Rect, style::Style};

    for text in [
        "ｶﾞ",
        "ﾊﾟﾊﾟ",
        "Zoe\u{301}",
        "山田",
        "👨‍👩‍👧",
        "❤\u{fe0f}",
        "لا",
        "Ana",
    ] {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 20, 1));
        let (end, _) = buffer.set_stringn(0, 0, text, 20, Style::new());
        assert_eq!(columns(text), usize::from(end), "{text}");
    }
    assert_eq!(clip("ｶﾞｶﾞｶﾞｶﾞ", columns("ｶﾞｶﾞ") + 1), "ｶﾞｶﾞ…");
}
