//! Making text safe for a terminal.

use std::borrow::Cow;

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
/// Each of these letters is shown in ASCII as the one at its place in `UNACCENTED`.
pub(super) const ACCENTED: &str = "àáâãäåçèéêëìíîïñòóôõöøùúûüýÿÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝ";
pub(super) const UNACCENTED: &str = "aaaaaaceeeeiiiinoooooouuuuyyAAAAAACEEEEIIIINOOOOOOUUUUY";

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
        if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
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
            } else {
                shown.push_str(in_ascii(c));
            }
        }
        shown.into()
    }

    fn has(self, c: char) -> bool {
        match self {
            Self::Unicode => true,
            Self::Console => c.is_ascii() || matches!(c, '\u{a1}'..='ÿ') || CONSOLE.contains(c),
            Self::Ascii => c.is_ascii(),
        }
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
        _ => match ACCENTED.chars().position(|accented| accented == c) {
            Some(place) => &UNACCENTED[place..=place],
            None => "?",
        },
    }
}
