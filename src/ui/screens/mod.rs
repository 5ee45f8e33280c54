//! The state of each screen, and what input does to it.

mod archive;
mod help;
mod menu;
mod practice;
mod replay;
mod setup;
mod table;

pub(super) use archive::Archive;
pub(super) use help::Help;
pub(super) use menu::{Menu, Topic};
pub(super) use practice::Practice;
pub(super) use replay::Replay;
pub(super) use setup::{Field, Setup};
pub(super) use table::Table;

use super::{
    action::Action,
    event::{Arrow, Input, Key, Target},
};
use crate::{
    engine::Advice,
    rules::Slot,
    session::Job,
    settings::{Lang, Settings},
};

pub(super) enum Screen {
    Table(Table),
    Menu(Menu),
    Setup(Setup),
    Help(Help),
    Archive(Archive),
    Replay(Replay),
    Practice(Practice),
}

impl Screen {
    pub fn update(&mut self, input: &Input, settings: &Settings, stacked: bool) -> Option<Action> {
        match self {
            Self::Table(table) => table.update(input, settings),
            Self::Menu(menu) => menu.update(input),
            Self::Setup(setup) => setup.update(input, settings.lang),
            Self::Help(help) => help.update(input, stacked),
            Self::Archive(archive) => archive.update(input),
            Self::Replay(replay) => replay.update(input, settings.lang),
            Self::Practice(practice) => practice.update(input, settings.lang),
        }
    }

    /// Takes the engine's answer, and returns anything to say about it.
    pub fn answer(&mut self, job: Job, advice: Advice, lang: Lang) -> Option<String> {
        match (self, job) {
            (Self::Table(table), _) => return table.answer(job, advice, lang),
            (Self::Replay(replay), Job::Judge(position)) => replay.answer(position, advice),
            _ => {}
        }
        None
    }

    /// Whether this key would go into a text field, and so is no command.
    pub fn takes_text(&self, key: Key) -> bool {
        match self {
            Self::Table(Table { cursor, .. }) | Self::Practice(Practice { cursor, .. }) => {
                cursor.typed.is_some()
            }
            Self::Setup(setup) => matches!(key, Key::Char(c) if setup.field().accepts(c)),
            _ => false,
        }
    }

    pub fn table(&self) -> Option<&Table> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    pub fn cursor_slot(&self) -> Option<Slot> {
        match self {
            Self::Table(Table { cursor, .. }) | Self::Practice(Practice { cursor, .. }) => {
                Some(cursor.slot)
            }
            _ => None,
        }
    }
}

/// What an input asks of the selected row of a list.
#[derive(Clone, Copy, PartialEq)]
enum RowInput {
    Activate,
    Adjust(Arrow),
}

/// Moves the selection in a list of `count` rows.
fn select(selected: &mut usize, count: usize, input: &Input) -> Option<RowInput> {
    let (row, request) = match *input {
        Input::Key(Key::Enter) => (*selected, Some(RowInput::Activate)),
        Input::Key(Key::Arrow(arrow @ (Arrow::Left | Arrow::Right))) => {
            (*selected, Some(RowInput::Adjust(arrow)))
        }
        Input::Key(Key::Arrow(arrow)) => (arrow.cycle(*selected, count), None),
        Input::Key(Key::Tab) => (Arrow::Down.cycle(*selected, count), None),
        Input::Key(Key::BackTab) => (Arrow::Up.cycle(*selected, count), None),
        Input::Key(Key::Home) => (0, None),
        Input::Key(Key::End) => (count.saturating_sub(1), None),
        Input::Hover(Target::Row(row) | Target::Adjust(row, _)) => (row, None),
        Input::Click(Target::Row(row)) => (row, Some(RowInput::Activate)),
        Input::Click(Target::Adjust(row, arrow)) => (row, Some(RowInput::Adjust(arrow))),
        _ => return None,
    };
    *selected = row;
    request
}
