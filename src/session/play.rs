//! The match in play.

use std::{path::Path, time::Duration};

use super::{
    Change, Command, Job, Refusal, SaveNotice, Saves,
    autosave::{Autosave, Pending},
};
use crate::{
    engine::{Advice, Reason, forced},
    record::Record,
    rules::{Cell, Slot},
    series::{Attendance, Ending, Forfeit, Game, GuestError, Mode, Series},
    store::{LoadError, SaveFile},
};

/// A record with its save file. Nothing else can write to that file, and however the match is left,
/// dropping it saves it there.
pub(crate) struct Match {
    record: Record,
    autosave: Autosave,
    seed: u64,
    wants_hint: bool,
    /// The moves that the safety net has held back in this turn.
    held: Vec<Slot>,
}

impl Match {
    pub fn begin(series: Series, file: SaveFile, saves: &Saves, seed: u64) -> Self {
        let (mut record, mut autosave) = (Record::new(series), Autosave::new(saves.clone(), file));
        record.set_date(&chrono::Local::now().format("%Y-%m-%d").to_string());
        if record.series.has_moves() {
            autosave.note(Pending::Play);
        }
        Self { record, autosave, seed, wants_hint: false, held: Vec::new() }
    }

    pub fn resume(path: &Path, saves: &Saves, seed: u64) -> Result<Self, LoadError> {
        let (record, file) = SaveFile::open(path)?;
        Ok(Self {
            record,
            autosave: Autosave::new(saves.clone(), file),
            seed,
            wants_hint: false,
            held: Vec::new(),
        })
    }

    pub fn series(&self) -> &Series {
        &self.record.series
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Where the match is on disk, if it is.
    pub fn path(&self) -> Option<&Path> {
        self.autosave.path()
    }

    pub fn game(&self) -> &Game {
        self.series().game()
    }

    /// Carries out a player's command. A refusal changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Change, Refusal> {
        let before = self.game().clone();
        let went_on = Change::WentOn { from: before.moves().len() };
        let series = &mut self.record.series;
        let change = match (command, before.ending()) {
            // A record can only say that the side to move resigned, so that too must wait.
            (Command::Place(_) | Command::Resign | Command::Hint, _)
                if series.computer_to_move().is_some() =>
            {
                return Err(Refusal::ComputersTurn);
            }
            (Command::Place(cell), _) => {
                return self.hold_back(cell).map_or_else(|| self.place(cell), Ok);
            }
            (Command::ShowDanger, _) => return self.danger().ok_or(Refusal::NothingHeldBack),
            (Command::Undo, Some(Ending::Forfeit(_, Forfeit::Time))) => {
                return Err(Refusal::LostOnTime);
            }
            (Command::Undo, _) => {
                series.undo().then_some(()).ok_or(Refusal::NothingToUndo)?;
                Change::TookBack(before.moves()[series.game().moves().len()..].into())
            }
            (Command::Redo, _) => series.redo().then_some(went_on).ok_or(Refusal::NothingToRedo)?,
            (Command::Resign, _) => series.resign().map(|()| went_on).or(Err(Refusal::GameOver))?,
            (Command::Restart, _) => {
                series.restart();
                Change::Began
            }
            (Command::NextGame | Command::Rematch | Command::ChangePartners, None) => {
                return Err(Refusal::GameNotOver);
            }
            (Command::NextGame, _) => {
                series.next_game().then_some(Change::Began).ok_or(Refusal::MatchOver)?
            }
            (Command::ChangePartners, _) if !series.can_change_partners() => {
                return Err(Refusal::NotDoubles);
            }
            (Command::Rematch | Command::ChangePartners, _) => {
                let mut terms = series.terms().clone();
                if command == Command::ChangePartners {
                    terms.seating.change_partners();
                }
                let (file, seed) = (SaveFile::default(), self.seed.wrapping_add(1));
                *self = Self::begin(
                    Series::new(terms, before.next_starter()),
                    file,
                    &self.autosave.saves,
                    seed,
                );
                return Ok(Change::Began);
            }
            (Command::Hint, Some(_)) => return Err(Refusal::GameOver),
            (Command::Hint, None) if series.terms().seating.mode == Mode::Doubles => {
                return Err(Refusal::HintInDoubles);
            }
            (Command::Hint, None) => {
                self.wants_hint = true;
                return Ok(Change::SeekingHint);
            }
        };
        self.changed(Pending::Play);
        Ok(change)
    }

    /// Changes who is at the evening, or ends it.
    pub fn attend(&mut self, change: Attendance) -> Result<(), GuestError> {
        self.record.series.attend(change)?;
        self.changed(Pending::Play);
        Ok(())
    }

    fn hold_back(&mut self, cell: Cell) -> Option<Change> {
        let (game, slot) = (self.record.series.game(), Slot::try_from(cell).ok()?);
        let has_net = game.terms().seating[game.seat_to_move()].has_net && game.ending().is_none();
        let holds = has_net
            && !self.held.contains(&slot)
            && forced::is_needless_danger(game.position(), slot);
        holds.then(|| {
            self.held.push(slot);
            Change::HeldBack(slot)
        })
    }

    /// The move that the safety net last held back, while the turn lasts.
    pub fn held_back(&self) -> Option<Slot> {
        self.held.last().copied()
    }

    fn danger(&self) -> Option<Change> {
        let (slot, mut after) = (self.held_back()?, *self.game().position());
        after.play(slot).ok()?;
        Some(Change::Danger(
            [vec![slot], forced::winning_line(&after, forced::NET_PIECES)?].concat(),
        ))
    }

    fn place(&mut self, cell: Cell) -> Result<Change, Refusal> {
        let from = self.game().moves().len();
        let played = Slot::try_from(cell).and_then(|slot| self.record.series.play(slot));
        played.map_err(|why| Refusal::Illegal(cell, why))?;
        self.changed(Pending::Play);
        Ok(Change::WentOn { from })
    }

    fn changed(&mut self, pending: Pending) {
        self.wants_hint = false;
        self.held.clear();
        self.autosave.note(pending);
    }

    /// Charges time to the mover. There is a change if it runs out.
    pub fn spend(&mut self, time: Duration) -> Option<Change> {
        self.game().running_clock()?;
        self.record.series.spend(time);
        self.autosave.note(Pending::Clocks);
        self.game().ending()?;
        self.changed(Pending::Timeout);
        Some(Change::WentOn { from: self.game().moves().len() })
    }

    /// The time until the mover's clock shows another second, if it is running.
    pub fn next_tick(&self) -> Option<Duration> {
        let left = self.game().running_clock()?;
        Some(match left.subsec_nanos() {
            0 => left.min(Duration::from_secs(1)),
            nanos => Duration::from_nanos(nanos.into()),
        })
    }

    /// What the engine should be working on: the computer's move, or a hint.
    pub fn job(&self) -> Option<Job> {
        let position = *self.game().position();
        let seed = self.seed.wrapping_add((self.series().number() as u64) << 32);
        let owed =
            self.series().computer_to_move().map(|level| Job::Move { position, level, seed });
        owed.or(self.wants_hint.then_some(Job::Hint(position)))
    }

    /// The time for a job under a clock: half of an even share of what is left.
    pub fn allowance(&self) -> Option<Duration> {
        let position = self.game().position();
        Some(
            self.game().running_clock()?
                / (2 * position.pieces_left(position.mover()).max(1) as u32),
        )
    }

    /// Takes the engine's answer, unless the game has moved on since the job was set.
    pub fn answer(&mut self, job: Job, advice: Advice) -> Option<Change> {
        match self.job().filter(|&wanted| wanted == job)? {
            Job::Hint(position) => {
                self.wants_hint = false;
                Some(Change::Hint(advice.slot, Reason::of(&position, advice)))
            }
            _ => self.place(advice.slot.cell()).ok(),
        }
    }

    /// Puts any change on disk, and returns what is new to tell about that. A front end calls this
    /// before it shows a change, so a burst of keys is one write.
    pub fn save(&mut self) -> Option<SaveNotice> {
        self.autosave.save(&self.record)
    }

    /// Saves the clocks too, for when play stops.
    pub fn save_all(&mut self) {
        self.autosave.save_all(&self.record);
    }

    /// Set for as long as the match's own file is out of date.
    pub fn save_trouble(&self) -> Option<&SaveNotice> {
        self.autosave.trouble.as_ref()
    }
}

impl Drop for Match {
    fn drop(&mut self) {
        self.save_all();
    }
}
