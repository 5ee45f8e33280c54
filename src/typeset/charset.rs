//! Making text safe for a terminal.

use std::{borrow::Cow, iter, ops::RangeInclusive, path::Path};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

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

/// What every one of the Linux console's fonts has, besides Latin-1.
const CONSOLE: &str = "←↑→↓─│┌┐└┘█░▒";
/// The arrows, lines, blocks and shapes of Unicode, and those of them that code page 437 has.
const SYMBOLS: RangeInclusive<char> = '\u{2190}'..='\u{2bff}';
const CP437: &str = "←↑→↓↔↕─│┌┐└┘═║╔╗╚╝▀▄█░▒";

/// What a character becomes on a line of its own text: any space is a plain one, and a control
/// character is dropped. So is a direction override, which would reorder the rest of the line.
pub(crate) fn printable(c: char) -> Option<char> {
    let overrides_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if c.is_whitespace() {
        Some(' ')
    } else if c.is_control() || overrides_direction {
        None
    } else {
        Some(c)
    }
}

impl Charset {
    /// The text as this terminal can show it. No control character survives but the line end.
    pub fn show(self, text: &str) -> Cow<'_, str> {
        let shows_as_it_is =
            |c| matches!(c, ' '..='~' | '\n') || (printable(c) == Some(c) && self.has(c));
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
            if self.has(c) {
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

    fn has(self, c: char) -> bool {
        match self {
            Self::Cp437 => !SYMBOLS.contains(&c) || CP437.contains(c),
            Self::Unicode => true,
            Self::Console => c.is_ascii() || matches!(c, '\u{a1}'..='ÿ') || CONSOLE.contains(c),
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
        'ß' => "ss",
        '\u{200d}' => "",
        _ if is_combining_mark(c) => "",
        _ => "?",
    }
}
