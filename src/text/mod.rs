//! Every word that a player reads, as methods of [`Lang`](crate::settings::Lang).

/// Defines phrases in English, then French, so that a missing translation does not compile.
/// A phrase with arguments is a format string that names them.
macro_rules! phrases {
    ($($name:ident $(($($arg:ident: $kind:ty),+))? => $en:literal, $fr:literal;)*) => {
        impl crate::settings::Lang {
            $(phrases!(@one $name $(($($arg: $kind),+))? => $en, $fr);)*
        }
    };
    (@one $name:ident => $en:literal, $fr:literal) => {
        pub fn $name(self) -> &'static str {
            self.pick($en, $fr)
        }
    };
    (@one $name:ident($($arg:ident: $kind:ty),+) => $en:literal, $fr:literal) => {
        pub fn $name(self, $($arg: $kind),+) -> String {
            match self {
                Self::English => format!($en),
                Self::French => format!($fr),
            }
        }
    };
}

/// Defines a phrase for each value of a type, in the same way.
macro_rules! words_for {
    ($($name:ident($kind:ty) { $($value:pat => $en:literal, $fr:literal;)+ })+) => {
        impl crate::settings::Lang {
            $(pub fn $name(self, value: $kind) -> &'static str {
                match value {
                    $($value => self.pick($en, $fr),)+
                }
            })+
        }
    };
}

mod advice;
mod command_line;
mod defence;
mod errors;
mod evening;
mod forms;
mod game;
mod keys;
mod lessons;
mod looking;
mod manual;
mod menus;
mod net;
mod people;
mod plain;
mod plain_help;
mod practice;
mod record_errors;
mod results;
mod review;
mod rules;
pub(crate) mod spelling;
mod standings;

use std::fmt::Display;

pub(crate) use errors::Paths;

use crate::settings::Lang;

impl Lang {
    fn pick<T>(self, english: T, french: T) -> T {
        match self {
            Self::English => english,
            Self::French => french,
        }
    }

    /// Such as `1 move` and `0 moves`. French counts zero as singular.
    fn count(self, number: usize, english: &str, french: &str) -> String {
        let plural = if self.pick(number != 1, number > 1) {
            "s"
        } else {
            ""
        };
        format!("{number} {}{plural}", self.pick(english, french))
    }

    /// Such as `Red: f6`. French has a space before the colon.
    pub fn labelled(self, label: impl Display, value: impl Display) -> String {
        format!("{label}{} {value}", self.colon())
    }

    /// The words with a full stop, unless they end in a mark of their own.
    pub fn sentence(self, words: &str) -> String {
        if words.ends_with(['.', '!', '?']) {
            return words.into();
        }
        format!("{words}.")
    }

    /// Such as `a, b and c`.
    pub fn list(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match items.pop() {
            Some(last) if items.is_empty() => last,
            Some(last) => format!("{} {} {last}", items.join(", "), self.pick("and", "et")),
            None => self.pick("none", "aucune").into(),
        }
    }
}
