//! What a front end opens with.

use super::Match;
use crate::{learning::Subject, series::Series};

pub(crate) enum Opening {
    Play(Box<Match>),
    Replay(Box<Series>),
    Practice(Subject),
}
