//! The values of options: how each is parsed, and how it is fetched afterwards.

use std::ffi::OsStr;

use clap::{
    Arg, ArgMatches, Command,
    builder::{PossibleValue, TypedValueParser},
};

use super::ids::ArgId;

/// An option's value, if it was given. The command must have that option.
pub(super) fn value<T: Clone + Send + Sync + 'static>(args: &ArgMatches, id: ArgId) -> Option<T> {
    args.get_one::<T>(id.name()).cloned()
}

pub(super) fn is_set(args: &ArgMatches, flag: ArgId) -> bool {
    args.get_flag(flag.name())
}

/// Whether an option was given, which the command may not have.
pub(super) fn is_given(args: &ArgMatches, id: ArgId) -> bool {
    args.ids().any(|given| given == id.name())
}

/// The values of an option that can be repeated.
pub(super) fn values<T: Clone + Send + Sync + 'static>(args: &ArgMatches, id: ArgId) -> Vec<T> {
    match args.get_many::<T>(id.name()) {
        Some(values) => values.cloned().collect(),
        None => Vec::new(),
    }
}

/// Reads a value with the game's own parser, says what was expected, and offers completions.
#[derive(Clone)]
pub(super) struct ValueReader<T> {
    expected: &'static str,
    parse: fn(&str) -> Option<T>,
    completions: Vec<&'static str>,
}

impl<T> ValueReader<T> {
    pub fn new(expected: &'static str, parse: fn(&str) -> Option<T>) -> Self {
        Self {
            expected,
            parse,
            completions: Vec::new(),
        }
    }

    pub fn offering(self, completions: impl Into<Vec<&'static str>>) -> Self {
        Self {
            completions: completions.into(),
            ..self
        }
    }
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for ValueReader<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let parse = self.parse;
        let expected = self.expected;
        // clap takes such a closure as a parser, and builds the error that names the option.
        let parser = move |text: &str| parse(text.trim()).ok_or(expected);
        let text = value.to_string_lossy();
        parser.parse_ref(command, arg, OsStr::new(&*text))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        if self.completions.is_empty() {
            return None;
        }
        let words = self.completions.iter().map(|word| word.to_lowercase());
        Some(Box::new(words.map(PossibleValue::new)))
    }
}
