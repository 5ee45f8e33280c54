//! Reading back the words that the screens use, in either language, as well as the keywords of records.

use crate::{
    engine::Level,
    series::{Mode, Rotation, Seat},
    settings::{Lang, ThemeName},
    typeset::Charset,
};

/// The words in lower case, without accents or spaces.
pub(crate) fn fold(words: &str) -> String {
    Charset::Ascii
        .show(words)
        .to_ascii_lowercase()
        .replace(' ', "")
}

/// The choice that either language calls so.
fn called<T: Copy, Name: AsRef<str>>(
    words: &str,
    choices: &[T],
    name: impl Fn(Lang, T) -> Name,
) -> Option<T> {
    let words = fold(words);
    let is_meant = |&choice: &T| {
        Lang::ALL
            .iter()
            .any(|&lang| fold(name(lang, choice).as_ref()) == words)
    };
    choices.iter().copied().find(is_meant)
}

pub(crate) fn level(words: &str) -> Option<Level> {
    called(words, &Level::ALL, Lang::level)
}

/// Such as `rouge`, `Blanc 1` or `white2`.
pub(crate) fn seat(words: &str) -> Option<Seat> {
    let named_in = |mode: Mode| called(words, mode.seats(), |lang, seat| lang.seat(seat, mode));
    named_in(Mode::Singles).or(named_in(Mode::Doubles))
}

pub(crate) fn mode(words: &str) -> Option<Mode> {
    match words.parse::<usize>() {
        Ok(2) => Some(Mode::Singles),
        Ok(4) => Some(Mode::Doubles),
        _ => called(words, &[Mode::Singles, Mode::Doubles], Lang::mode_heading),
    }
}

pub(crate) fn rotation(words: &str) -> Option<Rotation> {
    let named_in = |mode| {
        called(words, &Rotation::ALL, |lang, rotation| {
            lang.rotation(rotation, mode)
        })
    };
    words
        .parse()
        .ok()
        .or(named_in(Mode::Singles))
        .or(named_in(Mode::Doubles))
}

pub(crate) fn theme(words: &str) -> Option<ThemeName> {
    words
        .parse()
        .ok()
        .or(called(words, &ThemeName::ALL, Lang::theme_name))
}

pub(crate) fn lang(words: &str) -> Option<Lang> {
    words
        .parse()
        .ok()
        .or(called(words, &Lang::ALL, |_, lang| lang.own_name()))
}
