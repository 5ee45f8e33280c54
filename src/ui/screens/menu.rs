//! Lists of things to do.

use super::{RowInput, select};
use crate::{
    series::Series,
    store::Entry,
    text::Lesson,
    ui::{
        action::{Action, Drastic, Preference},
        event::{Arrow, Input, Key},
    },
};

pub(in crate::ui) struct Menu {
    pub topic: Topic,
    pub items: Vec<Action>,
    pub selected: usize,
}

pub(in crate::ui) enum Topic {
    /// The start screen, with the match that it offers to continue.
    Home(Option<Series>),
    Pause,
    Confirm(Drastic),
    Result,
    Settings,
    Lessons,
    Saved(Entry),
}

impl Menu {
    fn new(topic: Topic, items: impl IntoIterator<Item = Action>) -> Self {
        Self { topic, items: items.into_iter().collect(), selected: 0 }
    }

    pub fn home(unfinished: Option<Entry>) -> Self {
        let (resume, series) = unfinished
            .and_then(|it| Some((Action::Resume(it.path), it.record.ok()?.series)))
            .unzip();
        let rest = [
            Action::Singles,
            Action::Doubles,
            Action::SetUp,
            Action::Lessons,
            Action::Rules,
            Action::Archive,
            Action::Settings,
            Action::Quit,
        ];
        Self::new(Topic::Home(series), resume.into_iter().chain(rest))
    }

    pub fn pause(series: &Series) -> Self {
        let resign = series.game().ending().is_none().then_some(Action::Ask(Drastic::Resign));
        let rest = [
            Action::Ask(Drastic::Restart),
            Action::Ask(Drastic::NewMatch),
            Action::Settings,
            Action::StartScreen,
            Action::Quit,
        ];
        Self::new(Topic::Pause, [Action::Close].into_iter().chain(resign).chain(rest))
    }

    /// The harmless answer comes first.
    pub fn confirm(step: Drastic) -> Self {
        Self::new(Topic::Confirm(step.clone()), [Action::Close, Action::Do(step)])
    }

    pub fn result() -> Self {
        let new_match = Action::Ask(Drastic::NewMatch);
        Self::new(
            Topic::Result,
            [Action::Rematch, Action::ReplayGame, new_match, Action::StartScreen, Action::Quit],
        )
    }

    pub fn settings() -> Self {
        let all =
            [Preference::Lang, Preference::Theme, Preference::MarkThreats, Preference::TurnBoard];
        let rows = all.map(|preference| Action::Adjust(preference, Arrow::Right));
        Self::new(Topic::Settings, rows.into_iter().chain([Action::Close]))
    }

    pub fn lessons() -> Self {
        Self::new(
            Topic::Lessons,
            Lesson::ALL.map(Action::Lesson).into_iter().chain([Action::Close]),
        )
    }

    pub fn saved(entry: Entry) -> Self {
        let mut items = Vec::new();
        if let Ok(record) = &entry.record {
            items.extend([
                Action::Resume(entry.path.clone()),
                Action::Replay(record.series.clone()),
            ]);
        }
        items.extend([Action::Ask(Drastic::Delete(entry.path.clone())), Action::Close]);
        Self::new(Topic::Saved(entry), items)
    }

    pub fn update(&mut self, input: &Input) -> Option<Action> {
        match (input, &self.topic) {
            (Input::Key(Key::Escape), _) | (Input::Key(Key::Char('n')), Topic::Confirm(_)) => {
                return Some(Action::Close);
            }
            // Yes, or oui.
            (Input::Key(Key::Char('y' | 'o')), Topic::Confirm(step)) => {
                return Some(Action::Do(step.clone()));
            }
            _ => {}
        }
        match (select(&mut self.selected, self.items.len(), input)?, self.items.get(self.selected)?)
        {
            (RowInput::Activate, action) => Some(action.clone()),
            (RowInput::Adjust(arrow), &Action::Adjust(preference, _)) => {
                Some(Action::Adjust(preference, arrow))
            }
            (RowInput::Adjust(_), _) => None,
        }
    }
}
