//! The match in play.

use std::{path::Path, time::Duration};

use super::{
    Answer, Change, Command, Job, Refusal, SaveNotice, Saves, Warning,
    autosave::{Autosave, Pending},
    net::Net,
    streak,
};
use crate::{
    engine::Level,
    record::Record,
    rules::{Cell, Position, Slot},
    series::{
        Attendance, BestOf, Ending, Forfeit, Game, GuestError, Identity, Mode, Name, Round, Series,
        Terms,
    },
    settings::Setting,
    store::{LoadError, SaveFile},
};

/// A record with its save file. Nothing else can write to that file, and however the match is left,
/// dropping it saves it there.
pub(crate) struct Match {
    record: Record,
    autosave: Autosave,
    seed: u64,
    wants_hint: bool,
    /// The positions of this game in which a hint was given.
    hinted: Vec<Position>,
    net: Net,
    /// Kept between changes, since finding it goes through every game.
    round: Option<Round>,
    /// Kept too, since finding it reads other saves.
    offer: Option<Level>,
    unsaved_settings: Vec<Setting>,
}

impl Match {
    pub fn begin(series: Series, file: SaveFile, saves: &Saves, seed: u64) -> Self {
        let (mut record, mut autosave) = (Record::new(series), Autosave::new(saves.clone(), file));
        record.set_date(&chrono::Local::now().format("%Y-%m-%d").to_string());
        if record.series.is_worth_saving() {
            autosave.note(Pending::Play);
        }
        Self::new(record, autosave, seed)
    }

    fn new(record: Record, autosave: Autosave, seed: u64) -> Self {
        let round = record.series.round();
        Self {
            record,
            autosave,
            seed,
            round,
            wants_hint: false,
            hinted: Vec::new(),
            net: Net::default(),
            offer: None,
            unsaved_settings: Vec::new(),
        }
    }

    pub fn resume(path: &Path, saves: &Saves, seed: u64) -> Result<Self, LoadError> {
        let (mut record, file) = SaveFile::open(path)?;
        record.series.number_namesakes();
        let mut resumed = Self::new(record, Autosave::new(saves.clone(), file), seed);
        resumed.offer = resumed.level_earned();
        Ok(resumed)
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
        let went_on = Change::WentOn {
            from: before.moves().len(),
        };
        let series = &mut self.record.series;
        let change = match (command, before.ending()) {
            // A record can only say that the side to move resigned, so that too must wait.
            (Command::Place(_) | Command::Resign | Command::Hint, _)
                if series.computer_to_move().is_some() =>
            {
                return Err(Refusal::ComputersTurn);
            }
            (Command::Place(cell), _) => {
                if let Some(warning) = self.hold_back(cell) {
                    return Ok(Change::HeldBack(warning));
                }
                return self.place(cell);
            }
            (Command::Insist(slot), _) => {
                if !self.is_held(slot) {
                    return Err(Refusal::NothingHeldBack);
                }
                return self.place(slot.cell());
            }
            (Command::ShowDanger, _) => {
                let warning = self.warning().ok_or(Refusal::NothingHeldBack)?;
                return Ok(Change::Danger(warning.line.clone()));
            }
            (Command::Undo, Some(Ending::Forfeit(_, Forfeit::Time))) => {
                return Err(Refusal::LostOnTime);
            }
            (Command::Undo, _) => {
                // Undo at the warning means the move that was held, not the opponent's before it.
                if let Some(slot) = self.net.withdraw() {
                    return Ok(Change::Withdrawn(slot));
                }
                series.undo().then_some(()).ok_or(Refusal::NothingToUndo)?;
                Change::TookBack(before.moves()[series.game().moves().len()..].into())
            }
            (Command::Redo, _) => series
                .redo()
                .then_some(went_on)
                .ok_or(Refusal::NothingToRedo)?,
            (Command::Resign, _) => series
                .resign()
                .map(|()| went_on)
                .or(Err(Refusal::GameOver))?,
            (Command::Restart, _) => {
                series.restart();
                Change::Began
            }
            (Command::NextGame | Command::Rematch | Command::ChangePartners, None) => {
                return Err(Refusal::GameNotOver);
            }
            (Command::NextGame, _) => series
                .next_game()
                .then_some(Change::Began)
                .ok_or(Refusal::MatchOver)?,
            (Command::ChangePartners, _) if !series.can_change_partners() => {
                return Err(Refusal::NotDoubles);
            }
            (Command::Rematch | Command::ChangePartners, _) => {
                let mut terms = series.terms().clone();
                if command == Command::ChangePartners {
                    terms.seating.change_partners();
                }
                return Ok(self.begin_again(terms));
            }
            (Command::Promote, _) => return self.promote(),
            (Command::Hint, Some(_)) => return Err(Refusal::GameOver),
            (Command::Hint, None) if series.terms().seating.mode == Mode::Doubles => {
                return Err(Refusal::HintInDoubles);
            }
            (Command::Hint, None) => {
                self.wants_hint = true;
                return Ok(Change::SeekingHint);
            }
        };
        if change == Change::Began {
            self.hinted.clear();
            self.round = self.series().round();
        }
        self.changed(Pending::Play);
        Ok(change)
    }

    fn begin_again(&mut self, terms: Terms) -> Change {
        let (series, seed) = (
            Series::new(terms, self.game().next_starter()),
            self.seed.wrapping_add(1),
        );
        *self = Self::begin(series, SaveFile::default(), &self.autosave.saves, seed);
        Change::Began
    }

    /// The hints that the winner of this game took, if any.
    pub fn winners_hints(&self) -> Option<usize> {
        let winner = self.game().ending()?.winner()?;
        Some(self.hinted.iter().filter(|it| it.mover() == winner).count()).filter(|&it| it > 0)
    }

    /// The computer's next level, after wins in a row of which the last was unaided.
    pub fn offer(&self) -> Option<Level> {
        self.offer
    }

    fn level_earned(&self) -> Option<Level> {
        if self.winners_hints().is_some() {
            return None;
        }
        streak::next_level(self.series(), self.path(), &self.autosave.saves.store)
    }

    /// Begins a match against the level on offer, which becomes the usual one.
    fn promote(&mut self) -> Result<Change, Refusal> {
        let level = self.offer.ok_or(Refusal::NoLevelOnOffer)?;
        let mut terms = self.game().terms().clone();
        for seat in self.game().terms().seating.seats() {
            if let Some(computer) = &mut terms.seating[seat].computer {
                *computer = level;
            }
        }
        let change = self.begin_again(terms);
        self.unsaved_settings.push(Setting::Level(level));
        Ok(change)
    }

    /// The settings that commands have changed since this was last asked, for the caller to store.
    pub fn take_settings(&mut self) -> Vec<Setting> {
        std::mem::take(&mut self.unsaved_settings)
    }

    /// Changes who is at the evening, or ends it.
    pub fn attend(&mut self, change: Attendance) -> Result<(), GuestError> {
        self.record.series.attend(change)?;
        self.round = self.series().round();
        self.changed(Pending::Play);
        Ok(())
    }

    /// Corrects names in every game. If one of them is refused, nothing changes.
    pub fn rename(&mut self, renames: &[(Identity, Name)]) -> Result<(), GuestError> {
        self.record.series.rename(renames)?;
        self.autosave.note(Pending::Play);
        Ok(())
    }

    /// The round of the current game, in an evening that has rounds.
    pub fn round(&self) -> Option<Round> {
        self.round
    }

    /// The number of the game that will end the match, or the evening's round.
    pub fn last_game(&self) -> Option<usize> {
        let best_of = self.series().terms().best_of.map(BestOf::games);
        self.round.map(|round| round.last_game).or(best_of)
    }

    fn hold_back(&mut self, cell: Cell) -> Option<Warning> {
        let game = self.record.series.game();
        let has_net = game.terms().seating[game.seat_to_move()].has_net;
        if !has_net || game.ending().is_some() {
            return None;
        }
        let slot = Slot::try_from(cell).ok()?;
        self.net.hold(game.position(), slot).cloned()
    }

    /// The warning about the move that the safety net last held back, while the turn lasts.
    pub fn warning(&self) -> Option<&Warning> {
        self.net.warning()
    }

    /// Whether the player may insist on this move.
    pub fn is_held(&self, slot: Slot) -> bool {
        self.net.holds(slot)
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
        self.net = Net::default();
        self.offer = self.level_earned();
        self.autosave.note(pending);
    }

    /// Charges time to the mover. There is a change if it runs out.
    pub fn spend(&mut self, time: Duration) -> Option<Change> {
        self.game().running_clock()?;
        self.record.series.spend(time);
        self.autosave.note(Pending::Clocks);
        self.game().ending()?;
        self.changed(Pending::Timeout);
        Some(Change::WentOn {
            from: self.game().moves().len(),
        })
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
        let seed = self
            .seed
            .wrapping_add((self.series().number() as u64) << 32);
        let owed = self.series().computer_to_move().map(|level| Job::Move {
            position,
            level,
            seed,
        });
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
    pub fn answer(&mut self, job: Job, answer: Answer) -> Option<Change> {
        if self.job() != Some(job) {
            return None;
        }
        match (job, answer) {
            (Job::Hint(position), Answer::Hint(hint)) => {
                self.wants_hint = false;
                if !self.hinted.contains(&position) {
                    self.hinted.push(position);
                }
                Some(Change::Hint(hint))
            }
            (Job::Move { .. }, Answer::Advice(advice)) => self.place(advice.slot.cell()).ok(),
            _ => None,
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
