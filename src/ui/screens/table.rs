//! A match being played.

use std::{mem, ops::ControlFlow, time::Duration};

use crate::{
    engine::{Advice, Reason},
    record::Record,
    rules::{Position, Slot},
    series::{Ending, Mode, Series},
    session::Job,
    settings::{Lang, Settings},
    ui::{
        action::Action,
        cursor::Cursor,
        event::{Input, Key},
        facing::Facing,
    },
};

pub(in crate::ui) struct Table {
    pub record: Record,
    pub cursor: Cursor,
    /// The position for which a hint was asked. Any move makes the request lapse.
    hint_for: Option<Position>,
    saved_at: Stage,
}

/// The game's number, its moves and its ending: one of them differs after any change worth saving.
type Stage = (usize, usize, Option<Ending>);

fn stage(series: &Series) -> Stage {
    (series.number(), series.game().moves().len(), series.game().ending())
}

impl Table {
    pub fn new(record: Record) -> Self {
        Self { saved_at: stage(&record.series), record, cursor: Cursor::new(), hint_for: None }
    }

    pub fn series(&self) -> &Series {
        &self.record.series
    }

    /// The record, if it has changed since this was last asked.
    pub fn take_change(&mut self) -> Option<Record> {
        let now = stage(self.series());
        if mem::replace(&mut self.saved_at, now) == now {
            return None;
        }
        self.hint_for = None;
        if now.2.is_some() {
            self.cursor.typed = None;
        }
        Some(self.record.clone())
    }

    /// The board turns for people only, and stays put when a move ends the game.
    pub fn facing(&self, settings: &Settings) -> Facing {
        let game = self.series().game();
        let turn = game.moves().len() - usize::from(game.position().outcome().is_some());
        let mut seats = (turn + 1..=turn + 4).rev().map(|turn| game.seat_at(turn));
        let person = seats.find(|&seat| game.terms().seating[seat].computer.is_none());
        person.filter(|_| settings.turn_board).map(Facing).unwrap_or_default()
    }

    pub fn job(&self, seed: u64) -> Option<Job> {
        Job::for_computer(self.series(), seed).or(self.hint_for.map(Job::Hint))
    }

    pub fn answer(&mut self, job: Job, advice: Advice, lang: Lang) -> Option<String> {
        if let Job::Hint(position) = job {
            (self.cursor.slot, self.hint_for) = (advice.slot, None);
            return Some(lang.hint(advice.slot, Reason::of(&position, advice)));
        }
        self.record.series.play(advice.slot).err().map(|why| lang.refusal(advice.slot.cell(), why))
    }

    pub fn spend(&mut self, time: Duration) {
        self.record.series.spend(time);
    }

    /// Does nothing to a game that has ended.
    pub fn resign(&mut self) {
        _ = self.record.series.resign();
    }

    pub fn restart(&mut self) {
        self.record.series.restart();
        self.cursor = Cursor::new();
    }

    pub fn update(&mut self, input: &Input, settings: &Settings) -> Option<Action> {
        let lang = settings.lang;
        let ended = self.series().game().ending().is_some();
        if !ended
            && let ControlFlow::Break(choice) =
                self.cursor.update(input, self.facing(settings), lang)
        {
            return choice?.and_then(|slot| self.place(slot, lang)).err().map(Action::Say);
        }
        let Input::Key(key) = input else { return None };
        let series = &mut self.record.series;
        match key {
            Key::Escape => Some(Action::Pause),
            Key::Char('u') => {
                (!series.undo()).then(|| Action::Say(lang.cannot_undo(series.game()).into()))
            }
            Key::Char('r') => (!series.redo()).then(|| Action::Say(lang.nothing_to_redo().into())),
            Key::Char('i') if !ended => Some(Action::Say(self.ask_for_hint(lang).into())),
            Key::Char('v') if ended => Some(Action::ReplayGame),
            Key::Char('a') if ended => Some(Action::ReviewGame),
            Key::Char('0'..='9') if !ended => Some(Action::Warn(lang.colon_first().into())),
            Key::Enter if series.next_game() => {
                self.cursor = Cursor::new();
                None
            }
            Key::Enter => Some(Action::MatchResult),
            _ => None,
        }
    }

    fn place(&mut self, slot: Slot, lang: Lang) -> Result<(), String> {
        if self.series().computer_to_move().is_some() {
            return Err(lang.wait_for_computer().into());
        }
        self.record.series.play(slot).map_err(|why| lang.refusal(slot.cell(), why))
    }

    fn ask_for_hint(&mut self, lang: Lang) -> &'static str {
        if self.series().terms().seating.mode == Mode::Doubles {
            lang.no_hints_in_doubles()
        } else if self.series().computer_to_move().is_some() {
            lang.wait_for_computer()
        } else {
            self.hint_for = Some(*self.series().game().position());
            lang.looking()
        }
    }
}
