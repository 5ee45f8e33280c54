//! Making text safe for a terminal, and making it fit.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::series::Name;

/// The characters that a terminal can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Charset {
    #[default]
    Unicode,
    /// The Linux console's font: Latin-1, lines and a few blocks.
    Console,
    Ascii,
}

/// What every one of the Linux console's fonts has, besides Latin-1.
const CONSOLE: &str = "←↑→↓─│┌┐└┘█░▒";
const ACCENTED: &str = "àáâãäåçèéêëìíîïñòóôõöøùúûüýÿÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝ";
const UNACCENTED: &str = "aaaaaaceeeeiiiinoooooouuuuyyAAAAAACEEEEIIIINOOOOOOUUUUY";

impl Charset {
    /// The text as this terminal can show it. No control character survives but the line end.
    pub fn show(self, text: &str) -> Cow<'_, str> {
        if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
            return text.into();
        }
        let mut shown = String::with_capacity(text.len());
        for c in text.chars() {
            match if c == '\n' {
                c
            } else {
                Name::keep(c).unwrap_or('?')
            } {
                c if c.is_ascii() || self == Self::Unicode => shown.push(c),
                c if self == Self::Console
                    && (matches!(c, '\u{a1}'..='ÿ') || CONSOLE.contains(c)) =>
                {
                    shown.push(c)
                }
                c => shown.push_str(in_ascii(c)),
            }
        }
        shown.into()
    }
}

fn in_ascii(c: char) -> &'static str {
    match c {
        '«' | '»' | '“' | '”' => "\"",
        '‘' | '’' => "'",
        '–' | '—' | '↔' => "-",
        '↕' => "|",
        '←' | '◄' | '‹' => "<",
        '→' | '›' => ">",
        '↑' => "^",
        '↓' => "v",
        '×' => "x",
        '●' => "#",
        '○' => "-",
        '✓' => "*",
        '·' => "-",
        '…' => "~",
        'œ' => "oe",
        '\u{300}'..='\u{36f}' | '\u{200d}' | '\u{fe0f}' => "",
        _ => ACCENTED
            .chars()
            .position(|it| it == c)
            .map_or("?", |at| &UNACCENTED[at..=at]),
    }
}

/// The text cut between characters to at most `width` columns, with `…` if any was lost.
pub(crate) fn clip(text: &str, width: usize) -> Cow<'_, str> {
    // No character is wider than its bytes.
    if text.len() <= width {
        return text.into();
    }
    let (mut used, mut kept) = (0, 0);
    for (at, character) in text.grapheme_indices(true) {
        used += character.width();
        if used > width {
            return format!("{}{}", &text[..kept], if width > 0 { "…" } else { "" }).into();
        } else if used < width {
            kept = at + character.len();
        }
    }
    text.into()
}

/// The lines of a text, none wider than `width`. French punctuation stays with its word.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.split('\n') {
        loop {
            let (mut used, mut cut, mut space) = (0, rest.len(), None);
            for (at, character) in rest
                .grapheme_indices(true)
                .take_while(|_| rest.len() > width)
            {
                if character == " " && !rest[at + 1..].starts_with([':', ';', '!', '?']) {
                    space = Some(at);
                }
                used += character.width();
                if used > width && at > 0 {
                    cut = space.filter(|&at| at > 0).unwrap_or(at);
                    break;
                }
            }
            lines.push(&rest[..cut]);
            rest = rest[cut..].trim_start_matches(' ');
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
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
}
