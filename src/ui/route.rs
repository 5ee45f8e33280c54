//! Where a screen can send the player.

use std::{path::PathBuf, sync::Arc};

use crate::{
    board::Facing,
    learning::Subject,
    people::{Correction, KnownPeople, ProfileChange},
    series::{Attendance, Identity, Name, Series},
    session::{AllTimeStandings, Command},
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
    Confirm(Confirmation),

    /// Stores what has been decided about people, on the way to another route.
    Decide(Vec<ProfileChange>, Box<Route>),
    /// To the screen that is open.
    Stay,

    /// The form for a new match, filled in with the one in play or else the latest.
    SetUp,
    /// Begins a new match.
    Play(Series),
    /// The same from a form, whose terms are saved at once.
    PlayAsSetUp(Series),
    /// Plays on from a review or a replay, which stays open beneath.
    WhatIf(Series),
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
    /// The form for the names and the nets of the match in play.
    People(Errand),
    /// The nets are by who people are once they have been renamed.
    ChangePeople {
        renames: Vec<(Identity, Name)>,
        nets: Vec<(Identity, bool)>,
    },

    /// Asks who is at a new evening, or at the one in play.
    Guests,
    /// The screen between an evening's games, or the one that ends a round.
    Lobby,
    /// The lobby, from the screen that ends a round.
    AnotherRound,
    Attend(Attendance),
    RenameAndAttend(Vec<(Identity, Name)>, Attendance),

    Archive,
    AllTime,
    Person(Name, Box<AllTimeStandings>),
    CorrectEverywhere(Name, Box<KnownPeople>),
    /// The menu of one past match.
    SavedMatch(Arc<Entry>),
    Replay(Arc<Entry>),
    Delete(Arc<Entry>),

    Rules,
    Learn,
    /// Opens a lesson or a puzzle.
    Practise(Subject),
    /// A puzzle at the learner's level.
    Puzzles,
    /// From the last lesson to a puzzle.
    Graduate,
    Settings,
    /// Applies these settings and saves them. The screen stays open.
    ChangeSettings(Vec<Setting>),
}

impl Route {
    pub fn decide(changes: Vec<ProfileChange>) -> Self {
        Self::Decide(changes, Self::Stay.into())
    }
}

/// What the form for a match's people is opened for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Errand {
    Names,
    NameOf(Identity),
    Nets,
}

/// A step that the player is asked to confirm before it is taken.
#[derive(Clone, Debug)]
pub(super) enum Confirmation {
    /// For the team with this name.
    Resign(String),
    Restart,
    /// Takes back the result of this match's last game, which is from an earlier sitting.
    Undo(Series),
    EndEvening,
    NewMatch,
    /// Leaves a match that is not decided, for one with new partners.
    ChangePartners,
    /// The same, for one against the computer's next level.
    Promote,
    Delete(Arc<Entry>),
    Merge(Correction),
    /// Has the first name no longer stand for the second.
    Separate(Name, Name),
}
