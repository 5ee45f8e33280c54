//! Mistakes on the command line, in one line of the player's language.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};

use crate::settings::Lang;

#[derive(Debug, thiserror::Error)]
#[error("{}", .0.replace('\n', " "))]
pub(super) struct UsageError(pub String);

impl UsageError {
    pub fn from_clap(error: &clap::Error, lang: Lang) -> Self {
        let arg = context(error, ContextKind::InvalidArg).unwrap_or_default();
        let value = context(error, ContextKind::InvalidValue).unwrap_or_default();
        let message = match error.kind() {
            ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => {
                let word = context(error, ContextKind::InvalidSubcommand).unwrap_or(arg);
                let mut message = lang.cli_unknown(&word);
                if let Some(similar) = best_suggestion(error) {
                    message += &lang.cli_perhaps(&similar);
                }
                message
            }
            ErrorKind::ValueValidation => {
                let bad_value = lang.cli_bad_value(&value, &arg);
                // `ValueReader` gives what it expected as the error's source.
                let expected = error.source().map(ToString::to_string).unwrap_or_default();
                lang.labelled(bad_value, lang.expected(&expected))
            }
            ErrorKind::TooManyValues => lang.cli_bad_value(&value, &arg),
            ErrorKind::InvalidValue | ErrorKind::MissingRequiredArgument => lang.cli_missing(&arg),
            ErrorKind::ArgumentConflict => lang.cli_repeated(&arg),
            _ => lang.cli_bad_line().into(),
        };
        Self(message)
    }
}

fn context(error: &clap::Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ToString::to_string)
}

/// The option or command that is most like the unknown word.
fn best_suggestion(error: &clap::Error) -> Option<String> {
    let suggestions = context(error, ContextKind::SuggestedArg)
        .or_else(|| context(error, ContextKind::SuggestedSubcommand))?;
    // clap lists the closest last.
    suggestions.rsplit(", ").next().map(String::from)
}
