//! Mistakes on the command line, in one line of the player's language.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};

use crate::settings::Lang;

#[derive(Debug, thiserror::Error)]
#[error("{}", .0.replace('\n', " "))]
pub(super) struct UsageError(pub String);

impl UsageError {
    pub fn from_clap(error: &clap::Error, lang: Lang) -> Self {
        let context = |kind| error.get(kind).map(ToString::to_string);
        let arg = context(ContextKind::InvalidArg).unwrap_or_default();
        let value = context(ContextKind::InvalidValue).unwrap_or_default();
        Self(match error.kind() {
            ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => {
                let similar = context(ContextKind::SuggestedArg)
                    .or(context(ContextKind::SuggestedSubcommand));
                lang.cli_unknown(&context(ContextKind::InvalidSubcommand).unwrap_or(arg))
                    + &similar
                        .map(|word| lang.cli_perhaps(word.rsplit(", ").next().unwrap_or(&word)))
                        .unwrap_or_default()
            }
            ErrorKind::ValueValidation => {
                let expected = error.source().map(ToString::to_string).unwrap_or_default();
                format!(
                    "{}{} {}",
                    lang.cli_bad_value(&value, &arg),
                    lang.colon(),
                    lang.expected(&expected)
                )
            }
            ErrorKind::TooManyValues => lang.cli_bad_value(&value, &arg),
            ErrorKind::InvalidValue | ErrorKind::MissingRequiredArgument => lang.cli_missing(&arg),
            ErrorKind::ArgumentConflict => lang.cli_repeated(&arg),
            _ => lang.cli_bad_line().into(),
        })
    }
}
