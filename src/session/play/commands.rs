//! What each of a player's commands does to the match.

use super::Match;
use crate::{
    rules::{Cell, Slot},
    series::{Mode, Seating, Series},
    session::{Change, Command, Refusal, Warning, autosave::Pending},
    store::SaveFile,
};

impl Match {
    /// Carries out a player's command. A refusal changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Change, Refusal> {
        match command {
            Command::Place(cell) => self.place(cell),
            Command::Insist(slot) => self.insist(slot),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Resign => self.resign(),
            Command::Restart => self.restart(),
            Command::NextGame => self.next_game(),
            Command::Rematch => self.rematch(),
            Command::NewMatch => Ok(self.begin_another_match(|_| ())),
            Command::ChangePartners => self.change_partners(),
            Command::Promote => self.promote(),
            Command::Hint => self.ask_for_hint(),
            Command::ShowDanger => self.show_danger(),
        }
    }

    fn place(&mut self, cell: Cell) -> Result<Change, Refusal> {
        self.refuse_on_computers_turn()?;
        if let Some(warning) = self.hold_back(cell) {
            return Ok(Change::HeldBack(warning));
        }
        self.play(cell)
    }

    fn insist(&mut self, slot: Slot) -> Result<Change, Refusal> {
        if !self.is_held(slot) {
            return Err(Refusal::NothingHeldBack);
        }
        self.play(slot.cell())
    }

    fn undo(&mut self) -> Result<Change, Refusal> {
        if self.game().is_lost_on_time() {
            return Err(Refusal::LostOnTime);
        }
        // Undo at the warning means the move that was held, not the opponent's before it.
        if let Some(slot) = self.net.withdraw() {
            return Ok(Change::Withdrawn(slot));
        }
        let moves_before = self.game().moves().to_vec();
        if !self.record.series.undo() {
            return Err(Refusal::NothingToUndo);
        }
        let games_before = self.series().number() - 1;
        self.sitting.earlier_games = self.sitting.earlier_games.min(games_before);
        self.after_change(Pending::Edit);
        let moves_left = self.game().moves().len();
        Ok(Change::TookBack(moves_before[moves_left..].to_vec()))
    }

    fn redo(&mut self) -> Result<Change, Refusal> {
        let from = self.game().moves().len();
        if !self.record.series.redo() {
            return Err(Refusal::NothingToRedo);
        }
        self.after_change(Pending::Play);
        Ok(Change::WentOn { from })
    }

    fn resign(&mut self) -> Result<Change, Refusal> {
        // A record can only say that the side to move resigned, so a person must wait for their turn.
        self.refuse_on_computers_turn()?;
        let from = self.game().moves().len();
        if self.record.series.resign().is_err() {
            return Err(Refusal::GameOver);
        }
        self.after_change(Pending::Play);
        Ok(Change::WentOn { from })
    }

    fn restart(&mut self) -> Result<Change, Refusal> {
        if self.game().ending().is_some() {
            return Err(Refusal::GameOver);
        }
        self.record.series.restart();
        self.after_new_game();
        Ok(Change::Began)
    }

    fn next_game(&mut self) -> Result<Change, Refusal> {
        self.refuse_until_game_over()?;
        if !self.record.series.next_game() {
            return Err(Refusal::MatchOver);
        }
        self.after_new_game();
        Ok(Change::Began)
    }

    fn rematch(&mut self) -> Result<Change, Refusal> {
        self.refuse_until_game_over()?;
        Ok(self.begin_another_match(|_| ()))
    }

    fn change_partners(&mut self) -> Result<Change, Refusal> {
        self.refuse_until_game_over()?;
        if !self.series().can_change_partners() {
            return Err(Refusal::NotDoubles);
        }
        Ok(self.begin_another_match(Seating::change_partners))
    }

    /// Begins a match against the level on offer.
    fn promote(&mut self) -> Result<Change, Refusal> {
        let level = self.offer.ok_or(Refusal::NoLevelOnOffer)?;
        Ok(self.begin_another_match(|seating| {
            for seat in seating.seats() {
                if let Some(computer) = &mut seating[seat].computer {
                    *computer = level;
                }
            }
        }))
    }

    fn ask_for_hint(&mut self) -> Result<Change, Refusal> {
        self.refuse_on_computers_turn()?;
        if self.game().ending().is_some() {
            return Err(Refusal::GameOver);
        }
        if self.series().terms().seating.mode == Mode::Doubles {
            return Err(Refusal::HintInDoubles);
        }
        self.wants_hint = true;
        Ok(Change::SeekingHint)
    }

    fn show_danger(&self) -> Result<Change, Refusal> {
        let warning = self.warning().ok_or(Refusal::NothingHeldBack)?;
        Ok(Change::Danger(warning.line.clone()))
    }

    fn refuse_on_computers_turn(&self) -> Result<(), Refusal> {
        if self.series().computer_to_move().is_some() {
            return Err(Refusal::ComputersTurn);
        }
        Ok(())
    }

    fn refuse_until_game_over(&self) -> Result<(), Refusal> {
        if self.game().ending().is_none() {
            return Err(Refusal::GameNotOver);
        }
        Ok(())
    }

    /// Replaces this match with a new one in a file of its own. The old one is saved as it drops.
    fn begin_another_match(&mut self, change: impl FnOnce(&mut Seating)) -> Change {
        self.catch_up_with_the_store();
        let mut terms = self.sitting.with_own_nets(self.series()).terms().clone();
        change(&mut terms.seating);
        let series = Series::new(terms, self.series().sequel().game().first());
        let seed = self.next_seed();
        let has_a_result = self.series().last_finished().is_some();
        let before = has_a_result
            .then(|| self.series().clone())
            .or(self.match_before.take());
        *self = match &self.autosave {
            Some(autosave) => Self::begin(series, SaveFile::default(), &autosave.saves, seed),
            None => Self::what_if(series, seed),
        };
        self.match_before = before;
        Change::Began
    }

    /// The safety net's warning, if the mover has a net and it stops this move.
    fn hold_back(&mut self, cell: Cell) -> Option<Warning> {
        let game = self.record.series.game();
        let has_net = game.terms().seating[game.seat_to_move()].has_net;
        if !has_net || game.ending().is_some() {
            return None;
        }
        let slot = Slot::try_from(cell).ok()?;
        self.net.hold(game.position(), slot).cloned()
    }

    /// Drops what belonged to the game before.
    fn after_new_game(&mut self) {
        self.hinted.clear();
        self.round = self.series().round();
        self.after_change(Pending::Edit);
    }
}
