//! The match in play.

mod commands;
mod overall;
mod people;

use std::{path::Path, time::Duration};

pub(crate) use overall::Overall;
pub(crate) use people::{GamesToMove, Span};

use super::{
    Change, Job, JobResult, Refusal, SaveNotice, Saves, Warning,
    autosave::{Autosave, Pending},
    net::Net,
    scorebook::History,
    sitting::Sitting,
    streak,
};
use crate::{
    engine::Level,
    people::KnownPeople,
    record::{Record, number_namesakes},
    rules::{Cell, Position, Slot},
    series::{BestOf, Game, Round, Series},
    store::{LoadError, MatchId, SaveFile, Stamp},
};

/// A record with its save file. Nothing else can write to that file, and however the match is left,
/// dropping it saves it there.
pub(crate) struct Match {
    record: Record,
    /// `None` for a what-if, which is never saved, and so never counted.
    autosave: Option<Autosave>,
    seed: u64,
    wants_hint: bool,
    /// The positions of this game in which a hint was given.
    hinted: Vec<Position>,
    net: Net,
    /// Cached, since finding it goes through every game.
    round: Option<Round>,
    /// Whether the game's result is still to be counted with those of other saves.
    wants_streak: bool,
    /// The stronger level on offer.
    offer: Option<Level>,
    /// `None` until the rivals' other matches have been read.
    history: Option<History>,
    sitting: Sitting,
    /// The one that this follows, in the same sitting. Its last game can still be reviewed.
    match_before: Option<Series>,
}

impl Match {
    pub fn begin(series: Series, file: SaveFile, saves: &Saves, seed: u64) -> Self {
        let mut record = Record::new(series);
        let stamp = Stamp::begin(&mut record);
        let mut autosave = Autosave::new(saves.clone(), stamp, file);
        if record.series.is_worth_saving() {
            autosave.note(Pending::Play);
        }
        let mut begun = Self::new(record, Some(autosave), seed);
        begun.welcome(begun.series().terms().names().cloned().collect());
        begun
    }

    /// Has the match saved before its first move, because people have filled in a form for it.
    pub fn keep_terms(&mut self) {
        self.note(Pending::Play);
    }

    /// A game to try moves in, made by [`Series::branch`].
    pub fn what_if(series: Series, seed: u64) -> Self {
        Self::new(Record::new(series), None, seed)
    }

    /// A what-if from a game's first moves, unless they end it.
    pub fn branch(&self, game: &Game, moves: usize) -> Option<Self> {
        Some(Self::what_if(Series::branch(game, moves)?, self.seed))
    }

    /// The last game that ended, as its match and its index there.
    pub fn to_review(&self) -> Result<(&Series, usize), Refusal> {
        let mut both = [self.series()].into_iter().chain(&self.match_before);
        let last = both.find_map(|series| Some((series, series.last_finished()?)));
        let last = last.ok_or(Refusal::GameNotOver)?;
        if self.game().running_clock().is_some() {
            return Err(Refusal::ReviewOnTheClock);
        }
        Ok(last)
    }

    pub fn is_what_if(&self) -> bool {
        self.autosave.is_none()
    }

    fn new(record: Record, autosave: Option<Autosave>, seed: u64) -> Self {
        let round = record.series.round();
        Self {
            record,
            autosave,
            seed,
            round,
            wants_hint: false,
            hinted: Vec::new(),
            net: Net::default(),
            wants_streak: false,
            offer: None,
            history: None,
            sitting: Sitting::default(),
            match_before: None,
        }
    }

    /// `people` are those of all the saves.
    pub fn resume(
        path: &Path,
        mut people: KnownPeople,
        saves: &Saves,
        seed: u64,
    ) -> Result<Self, LoadError> {
        let (mut record, stamp, file) = SaveFile::open(path)?;
        number_namesakes(&mut record.series);
        let autosave = Autosave::new(saves.clone(), stamp, file);
        let mut resumed = Self::new(record, Some(autosave), seed);
        // Those may have been read some time ago.
        people.profiles = saves.store.profiles();
        resumed.catch_up(people);
        resumed.wants_streak = resumed.may_earn_a_level();
        let is_under_way = resumed.game().ending().is_none();
        resumed.sitting.earlier_games = resumed.series().number() - usize::from(is_under_way);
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
        self.autosave.as_ref()?.path()
    }

    fn id(&self) -> Option<&MatchId> {
        Some(&self.autosave.as_ref()?.stamp.id)
    }

    pub fn game(&self) -> &Game {
        self.series().game()
    }

    /// Whether undo would take back a result from an earlier sitting.
    pub fn would_undo_history(&self) -> bool {
        self.is_after_an_earlier_game() && !self.game().is_lost_on_time()
    }

    /// Whether the game on the board had ended when the match was opened.
    fn is_after_an_earlier_game(&self) -> bool {
        self.sitting.earlier_games == self.series().number()
    }

    /// How many hints the winner of this game took, if they took any.
    pub fn winners_hints(&self) -> Option<usize> {
        let winner = self.game().ending()?.winner()?;
        let hints = self
            .hinted
            .iter()
            .filter(|position| position.mover() == winner)
            .count();
        if hints == 0 {
            return None;
        }
        Some(hints)
    }

    /// The computer's next level, after wins in a row of which the last was unaided.
    pub fn level_on_offer(&self) -> Option<Level> {
        self.offer
    }

    fn may_earn_a_level(&self) -> bool {
        if self.is_what_if() {
            return false;
        }
        self.winners_hints().is_none() && streak::level_above_the_beaten(self.series()).is_some()
    }

    /// The round of the current game, in an evening that has rounds.
    pub fn round(&self) -> Option<Round> {
        self.round
    }

    /// The number of the game that will end the match, or the evening's round.
    pub fn last_game(&self) -> Option<usize> {
        if let Some(round) = self.round {
            return Some(round.last_game);
        }
        self.series().terms().best_of.map(BestOf::games)
    }

    /// The warning about the move that the safety net last held back, while the turn lasts.
    pub fn warning(&self) -> Option<&Warning> {
        self.net.warning()
    }

    /// Whether the player may insist on this move.
    pub fn is_held(&self, slot: Slot) -> bool {
        self.net.holds(slot)
    }

    /// Plays a move, without asking the safety net or whose turn it is.
    fn play(&mut self, cell: Cell) -> Result<Change, Refusal> {
        let position = *self.game().position();
        let illegal = |why| Refusal::illegal(&position, cell, why);
        let from = self.game().moves().len();
        let slot = Slot::try_from(cell).map_err(illegal)?;
        self.record.series.play(slot).map_err(illegal)?;
        self.sitting.has_a_move = true;
        self.settle_nets();
        self.after_change(Pending::Play);
        Ok(Change::WentOn { from })
    }

    /// Drops what belonged to the turn before, and notes that there is something to save.
    fn after_change(&mut self, pending: Pending) {
        self.wants_hint = false;
        self.net = Net::default();
        self.wants_streak = self.may_earn_a_level();
        self.offer = None;
        self.note(pending);
    }

    fn note(&mut self, pending: Pending) {
        if let Some(autosave) = &mut self.autosave {
            autosave.note(pending);
        }
    }

    /// Charges time to the mover. There is a change if it runs out.
    pub fn spend(&mut self, time: Duration) -> Option<Change> {
        let is_clock_running = self.game().running_clock().is_some();
        if !is_clock_running {
            return None;
        }
        self.record.series.spend(time);
        if let Some(autosave) = &mut self.autosave {
            autosave.note_time(time);
        }
        let has_run_out = self.game().ending().is_some();
        if !has_run_out {
            return None;
        }
        self.after_change(Pending::Edit);
        let from = self.game().moves().len();
        Some(Change::WentOn { from })
    }

    /// The time until the mover's clock shows another second, if it is running.
    pub fn next_tick(&self) -> Option<Duration> {
        let left = self.game().running_clock()?;
        let part_of_a_second = Duration::from_nanos(left.subsec_nanos().into());
        if part_of_a_second.is_zero() {
            return Some(left.min(Duration::from_secs(1)));
        }
        Some(part_of_a_second)
    }

    /// The slow work that is wanted: the computer's move, a hint, or the results of other saves.
    pub fn job(&self) -> Option<Job> {
        let position = *self.game().position();
        if let Some(level) = self.series().computer_to_move() {
            let seed = self.game_seed();
            return Some(Job::Move {
                position,
                level,
                seed,
            });
        }
        if self.wants_hint {
            return Some(Job::Hint(position));
        }
        if self.wants_streak {
            return Some(Job::RecentDuels);
        }
        None
    }

    /// The seed for a match that takes this one's place.
    pub fn next_seed(&self) -> u64 {
        self.seed.wrapping_add(1)
    }

    /// Each game has a seed of its own, so that the computer does not repeat itself. The game's
    /// number goes in the high half, because the next match's seed is this one's plus 1.
    fn game_seed(&self) -> u64 {
        let game_number = self.series().number() as u64;
        self.seed.wrapping_add(game_number << 32)
    }

    /// The time for a job under a clock: half of an even share of what is left.
    pub fn allowance(&self) -> Option<Duration> {
        let time_left = self.game().running_clock()?;
        let position = self.game().position();
        let moves_left = position.pieces_left(position.mover()).max(1) as u32;
        Some(time_left / (2 * moves_left))
    }

    /// Takes a job's answer, unless the game has moved on since the job was set.
    pub fn take_result(&mut self, job: Job, result: JobResult) -> Option<Change> {
        let wanted = [self.job(), self.background_job()];
        if !wanted.iter().flatten().any(|wanted| *wanted == job) {
            return None;
        }
        match (job, result) {
            (Job::Hint(position), JobResult::Hint(hint)) => {
                self.wants_hint = false;
                if !self.hinted.contains(&position) {
                    self.hinted.push(position);
                }
                Some(Change::Hint(hint))
            }
            (Job::Move { .. }, JobResult::Advice(advice)) => self.play(advice.slot.cell()).ok(),
            (Job::RecentDuels, JobResult::RecentDuels(duels)) => {
                self.wants_streak = false;
                self.offer = duels.level_earned(self.series(), self.id()?);
                self.offer.map(Change::Offer)
            }
            (Job::History { .. }, JobResult::History(history)) => {
                self.history = Some(history);
                None
            }
            _ => None,
        }
    }

    /// Puts any change on disk, and returns what is new to tell about that. A front end calls this
    /// before it shows a change, so a burst of keys is one write.
    pub fn save(&mut self) -> Option<SaveNotice> {
        self.autosave
            .as_mut()?
            .save(&mut self.record, &self.sitting)
    }

    /// Saves the clocks too, for when play stops.
    pub fn save_all(&mut self) {
        if let Some(autosave) = &mut self.autosave {
            autosave.save_all(&mut self.record, &self.sitting);
        }
    }

    /// Set for as long as the match's own file is out of date.
    pub fn save_trouble(&self) -> Option<&SaveNotice> {
        self.autosave.as_ref()?.trouble.as_ref()
    }
}

impl Drop for Match {
    fn drop(&mut self) {
        self.save_all();
    }
}
