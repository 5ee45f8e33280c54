//! Where a screen can send the player.

use std::{path::PathBuf, sync::Arc};

use crate::{
    board::Facing,
    learning::Subject,
    people::{Correction, KnownPeople, Nets, ProfileChange},
    series::{Attendance, Identity, Name, Player, Series},
    session::{AllTimeStandings, Command, Span},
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

    /// These two store what has been decided on a person's page. The screen stays open.
    Decide(ProfileChange),
    Correct(Correction),

    /// The form for a new match, filled in with the one in play or else the latest.
    SetUp,
    /// Begins a new match.
    Play(Series),
    /// The same from a form, whose terms are saved at once.
    PlayAsSetUp(Series, Nets),
    /// Plays on from a review or a replay, which stays open beneath.
    WhatIf(Series),
    Resume(PathBuf),
    /// Back to the match in play, with a command for it.
    Command(Command),
    Pause,
    MatchResult,
    /// Replays the current game of the match in play.
    LookBack,
    /// Reviews the last game that ended at the table.
    Review,
    ReviewGame {
        series: Series,
        index: usize,
        facing: Facing,
    },
    CopyRecord,
    /// The form for the names and the nets of the match in play.
    People(Errand),
    /// With no span, that is asked for if it matters.
    ChangePeople(PeopleChange, Option<Span>),

    /// Asks who is at a new evening, or at the one in play.
    Guests,
    /// The screen between an evening's games, or the one that ends a round.
    Lobby,
    /// The lobby, from the screen that ends a round.
    AnotherRound,
    Attend(Attendance),
    /// From the form for who is here.
    ChangeGuests(Vec<Player>, Nets),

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

/// What the form for a match's people changes.
#[derive(Clone, Debug)]
pub(super) struct PeopleChange {
    /// Who takes each of these people's places.
    pub others: Vec<(Identity, Player)>,
    pub guests_nets: Vec<(Identity, bool)>,
    pub nets: Nets,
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
    /// Has this saved name no longer stand for someone else.
    Separate(Name, Box<KnownPeople>),
}
