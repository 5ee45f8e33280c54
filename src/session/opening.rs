//! What a front end opens with.

use super::Match;
use crate::{learning::Subject, series::Series, store::Memory};

pub(crate) enum Opening {
    Play(Box<Match>),
    /// A match whose names were typed on the command line, and what was known before it.
    New(Box<Match>, Box<Memory>),
    Replay(Box<Series>),
    Practice(Subject),
}
