//! Where a screen can send the player.

use std::{path::PathBuf, rc::Rc};

use crate::{
    board::Facing,
    learning::Subject,
    series::{Attendance, Identity, Name, Series, Terms},
    session::Command,
    settings::Setting,
    store::Entry,
};

#[derive(Clone, Debug)]
pub(super) enum Route {
    Back,
    Quit,
    Home,
    /// Closes this screen on the way to another.
    Instead(Box<Route>),
    Ask(Question),

    SetUp(Terms),
    /// A new match, whose names are remembered for the next.
    Start(Series),
    Begin(Series),
    Resume(PathBuf),
    /// Back to the match in play, with a command for it.
    Command(Command),
    Pause,
    MatchResult,
    /// Replays the current game of the match in play.
    LookBack,
    /// Reviews the current game of the match in play.
    Review,
    ReviewGame {
        series: Series,
        index: usize,
        facing: Facing,
    },
    CopyRecord,
    /// The form for the names of the match in play, with the focus on this person.
    CorrectNames(Option<Identity>),
    Rename(Vec<(Identity, Name)>),

    /// Asks who is at a new evening, or at the one in play.
    Guests,
    /// The screen between an evening's games, or the one that ends a round.
    Lobby,
    AnotherRound,
    Attend(Attendance),
    /// Does both, or neither.
    RenameAndAttend(Vec<(Identity, Name)>, Attendance),

    Archive,
    AllTime,
    Saved(Rc<Entry>),
    Replay(Rc<Entry>),
    Delete(Rc<Entry>),

    Rules,
    Learn,
    Practise(Subject),
    /// A puzzle at the learner's level.
    Puzzles,
    /// From the last lesson to a puzzle.
    Graduate,
    Settings,
    Set(Setting),
    SetAll(Vec<Setting>),
}

/// Steps that need a confirmation.
#[derive(Clone, Debug)]
pub(super) enum Question {
    /// For the team with this name.
    Resign(String),
    Restart,
    EndEvening,
    NewMatch(Terms),
    Delete(Rc<Entry>),
}
