//! The classes of character that divide a record.

/// A space within a line, of any width or none.
pub(super) fn is_blank(c: char) -> bool {
    (c.is_whitespace() && !is_line_end(c)) || matches!(c, '\u{feff}' | '\u{200b}')
}

pub(super) fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// What may stand between two moves.
pub(super) fn is_separator(c: char) -> bool {
    match c {
        // 0x1a marks the end of a DOS file.
        ' ' | '\t'..='\r' | ',' | ';' | '|' | '`' | '\u{1a}' => true,
        _ => !c.is_ascii() && (is_blank(c) || c == '│'),
    }
}

/// Quotes and emphasis, which may stand round a word and mean nothing.
pub(super) fn is_wrapping(c: char) -> bool {
    matches!(
        c,
        '"' | '“' | '”' | '«' | '»' | '\'' | '‘' | '’' | '*' | '_'
    )
}

/// The runs of letters and digits, in lower case and without accents.
pub(super) fn words(text: &str) -> Vec<String> {
    // No line that means something has more, and a hostile one could have millions.
    const MOST: usize = 400;
    let runs = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|run| !run.is_empty());
    runs.take(MOST).map(fold).collect()
}

/// In lower case, and without the accents that the French keywords have.
pub(super) fn fold(word: &str) -> String {
    word.to_lowercase()
        .replace(['é', 'è'], "e")
        .replace('à', "a")
}

pub(super) fn ends_word(c: char) -> bool {
    // The first test is only for speed: it settles nearly every character.
    !c.is_ascii_alphanumeric() && (is_separator(c) || matches!(c, '"' | '#' | '{' | '['))
}
