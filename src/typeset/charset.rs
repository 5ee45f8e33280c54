//! Making text safe for a terminal.

use std::{borrow::Cow, iter, ops::RangeInclusive, path::Path};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::printable::printable;

/// The characters that a terminal can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Charset {
    #[default]
    Unicode,
    /// Windows' own console, whose fonts have letters, but only the symbols of code page 437.
    Cp437,
    /// The Linux console's font: Latin-1, lines and a few blocks.
    Console,
    Ascii,
}

/// The letters and signs that Latin-1 adds to ASCII.
const LATIN_1: RangeInclusive<char> = '¡'..='ÿ';
/// The arrows, lines, blocks and shapes of Unicode.
const SYMBOLS: RangeInclusive<char> = '\u{2190}'..='\u{2bff}';
const CP437_SYMBOLS: &str = "←↑→↓↔↕─│┌┐└┘═║╔╗╚╝▀▄█░▒";
/// Those that every one of the Linux console's fonts has.
const CONSOLE_SYMBOLS: &str = "←↑→↓─│┌┐└┘█░▒";

impl Charset {
    /// The text as this terminal can show it. No control character survives but the line end.
    pub fn show(self, text: &str) -> Cow<'_, str> {
        let shows_as_it_is =
            |c| matches!(c, ' '..='~' | '\n') || (printable(c) == Some(c) && self.can_draw(c));
        if text.chars().all(shows_as_it_is) {
            return text.into();
        }
        let mut shown = String::with_capacity(text.len());
        for c in text.chars() {
            let c = if c == '\n' {
                c
            } else {
                printable(c).unwrap_or('?')
            };
            if self.can_draw(c) {
                shown.push(c);
            } else if let Some(letter) = without_accents(c) {
                shown.push(letter);
            } else {
                shown.push_str(in_ascii(c));
            }
        }
        shown.into()
    }

    /// The same for text that names a file. The path keeps its letters, or it would name no file.
    pub fn show_with_path(self, text: &str, path: &Path) -> String {
        let path = path.to_string_lossy();
        let around: Vec<_> = text.split(&*path).map(|part| self.show(part)).collect();
        around.join(&Self::Unicode.show(&path))
    }

    pub fn has_half_blocks(self) -> bool {
        matches!(self, Self::Unicode | Self::Cp437)
    }

    fn can_draw(self, c: char) -> bool {
        match self {
            Self::Unicode => true,
            Self::Cp437 if SYMBOLS.contains(&c) => CP437_SYMBOLS.contains(c),
            Self::Cp437 => true,
            Self::Console => c.is_ascii() || LATIN_1.contains(&c) || CONSOLE_SYMBOLS.contains(c),
            Self::Ascii => c.is_ascii(),
        }
    }
}

fn without_accents(c: char) -> Option<char> {
    iter::once(c).nfd().next().filter(char::is_ascii_alphabetic)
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
        // Unicode takes these for letters of their own, not for letters with accents.
        'œ' => "oe",
        'Œ' => "Oe",
        'æ' => "ae",
        'Æ' => "Ae",
        'ø' => "o",
        'Ø' => "O",
        'ł' => "l",
        'Ł' => "L",
        'đ' | 'ð' => "d",
        'Đ' | 'Ð' => "D",
        'ħ' => "h",
        'Ħ' => "H",
        'ı' => "i",
        'ß' => "ss",
        '\u{200d}' => "",
        _ if is_combining_mark(c) => "",
        _ => "?",
    }
}
