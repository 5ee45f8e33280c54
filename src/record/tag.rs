//! The tags that the program knows, and the syntax of any tag.

use std::borrow::Cow;

use super::{
    Format,
    chars::{fold, is_blank},
    options,
};
use crate::{
    rules::Colour,
    series::{OptionKind, Seat},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tag {
    Format,
    First,
    /// Means what `First` does. Only people write it.
    Starter,
    Name(Seat),
    Option(Seat, OptionKind),
    BestOf,
    Clock,
    TimeLeft(Colour),
    TimeOwed(Colour),
    Evening,
    Guests,
}

/// Every tag but those of a seat, whose names begin with the seat's.
const NAMES: [(Tag, &str); 10] = [
    (Tag::Format, "Format"),
    (Tag::First, "First"),
    (Tag::Evening, "EveningRotation"),
    (Tag::Guests, "EveningPlayers"),
    (Tag::BestOf, "BestOf"),
    (Tag::Clock, "ClockMinutes"),
    (Tag::TimeLeft(Colour::Red), "RedSecondsLeft"),
    (Tag::TimeLeft(Colour::White), "WhiteSecondsLeft"),
    (Tag::TimeOwed(Colour::Red), "RedSecondsOwed"),
    (Tag::TimeOwed(Colour::White), "WhiteSecondsOwed"),
];

impl Tag {
    pub(super) fn named(name: &str) -> Option<Self> {
        let fixed = NAMES
            .iter()
            .find(|(_, known)| known.eq_ignore_ascii_case(name));
        match fixed {
            Some(&(tag, _)) => Some(tag),
            None => Seat::ALL
                .into_iter()
                .find_map(|seat| Self::of_seat(seat, name)),
        }
    }

    fn of_seat(seat: Seat, name: &str) -> Option<Self> {
        let (start, suffix) = name.split_at_checked(seat.keyword().len())?;
        if !start.eq_ignore_ascii_case(seat.keyword()) {
            return None;
        }
        if suffix.is_empty() {
            return Some(Self::Name(seat));
        }
        let has_suffix = |&kind: &OptionKind| options::suffix(kind).eq_ignore_ascii_case(suffix);
        let kind = OptionKind::all().into_iter().find(has_suffix)?;
        Some(Self::Option(seat, kind))
    }

    /// The first format to have the tag.
    pub(super) fn format(self) -> Format {
        match self {
            Self::Option(_, OptionKind::Net | OptionKind::Clock) => Format::Two,
            Self::Evening | Self::Guests | Self::TimeOwed(_) => Format::Two,
            _ => Format::One,
        }
    }

    /// The tag that a person may mean by this name, in English or French.
    pub(super) fn typed(name: &str) -> Option<Self> {
        let english = fold(name)
            .replace("rouge", "red")
            .replace("blanc", "white")
            .replace("ordinateur", "computer");
        match english.as_str() {
            "premier" => Some(Self::First),
            "starter" => Some(Self::Starter),
            other => Self::named(other),
        }
    }

    /// The values that the tag takes, in English.
    pub(crate) fn expects(self) -> &'static str {
        match self {
            Self::Format => "a whole number",
            Self::First | Self::Starter | Self::Name(_) => "red, white, red2 or white2",
            Self::Option(_, OptionKind::Computer) => "easy, medium, hard or master",
            Self::BestOf => "a number of games, from 1 to 65535",
            Self::Clock | Self::Option(_, OptionKind::Clock) => {
                "minutes, such as 2 or 0.5, up to 1440"
            }
            Self::Option(_, OptionKind::Net) => "on or off",
            Self::Evening => "round or stay, with the players in an EveningPlayers tag",
            Self::Guests => "up to 12 different names, and enough for a game",
            Self::TimeLeft(_) | Self::TimeOwed(_) => "a number of seconds",
        }
    }

    pub(super) fn name(self) -> String {
        match self {
            Self::Name(seat) => seat.keyword().into(),
            Self::Option(seat, kind) => format!("{}{}", seat.keyword(), options::suffix(kind)),
            _ => {
                let fixed = NAMES.iter().find(|(tag, _)| *tag == self);
                fixed.map_or("", |(_, name)| name).into()
            }
        }
    }
}

pub(super) fn is_double_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '«' | '»')
}

fn is_single_quote(c: char) -> bool {
    matches!(c, '\'' | '‘' | '’')
}

pub(super) fn write(name: &str, value: &str) -> String {
    let mut text = format!("[{name} \"");
    for (at, c) in value.char_indices() {
        // A curly quote needs a backslash only where it would look like the end of the tag.
        let could_close =
            is_double_quote(c) && after_closing_bracket(&value[at + c.len_utf8()..]).is_some();
        if could_close || matches!(c, '"' | '\\') {
            text.push('\\');
        }
        text.push(c);
    }
    text + "\"]"
}

/// Anything with the form of a tag, whether or not the program knows its name.
pub(super) struct RawTag<'a> {
    pub name: &'a str,
    pub value: Cow<'a, str>,
    pub is_quoted: bool,
}

/// The tag that begins `text`, and the text after it.
pub(super) fn parse(text: &str) -> Option<(RawTag<'_>, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches(is_blank);
    let name_end = text.find(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '-'))?;
    let (name, rest) = text.split_at(name_end);
    if !name.starts_with(char::is_alphabetic) {
        return None;
    }
    let rest = rest.trim_start_matches(|c| is_blank(c) || c == ':' || c == '=');
    let mut inside = rest.chars();
    let is_quoted = rest.starts_with(|c| is_double_quote(c) || is_single_quote(c));
    let (value, rest) = match inside.next()? {
        c if is_double_quote(c) => quoted(inside.as_str(), is_double_quote)?,
        c if is_single_quote(c) => quoted(inside.as_str(), is_single_quote)?,
        _ => bare(rest)?,
    };
    let tag = RawTag {
        name,
        value,
        is_quoted,
    };
    Some((tag, rest))
}

/// The text after the bracket, if a bracket comes next.
fn after_closing_bracket(text: &str) -> Option<&str> {
    text.trim_start_matches(is_blank).strip_prefix(']')
}

/// The value that follows an opening quote, and the text after the tag.
fn quoted(text: &str, is_quote: fn(char) -> bool) -> Option<(Cow<'_, str>, &str)> {
    let mut value = String::new();
    // Quotes round a nickname come in twos. An odd one means that the tag lost its end.
    let mut balanced = true;
    let mut chars = text.chars();
    loop {
        match chars.next()? {
            '\n' | '\r' => return None,
            '\\' if chars.as_str().starts_with(|c| c == '\\' || is_quote(c)) => {
                value.push(chars.next()?);
            }
            c => {
                if is_quote(c)
                    && let Some(rest) = after_closing_bracket(chars.as_str())
                {
                    if !balanced {
                        return None;
                    }
                    return Some((value.into(), rest));
                }
                if c == '"' {
                    balanced = !balanced;
                }
                value.push(c);
            }
        }
    }
}

/// A value with no quotes, and the text after the tag.
fn bare(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let end = text.find(|c| is_double_quote(c) || matches!(c, '[' | ']' | '\n' | '\r'))?;
    let value = text[..end].trim();
    if value.is_empty() {
        return None;
    }
    let rest = after_closing_bracket(&text[end..])?;
    Some((value.into(), rest))
}
