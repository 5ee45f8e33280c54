//! A position, a goal, and the engine replying: a lesson, a puzzle, or another try at a mistake.

use super::{
    Defence,
    defence::Lapse,
    finding::punishment,
    outlook::{HORIZON, Outlook, only_delays, outlasts},
};
use crate::{
    engine::{
        Budget,
        forced::{self, showing},
    },
    rules::{Position, Slot},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Any legal move will do.
    Place,
    /// Win with at most so many pieces.
    Win(usize),
    /// For so many turns, leave the opponent no win of so many pieces.
    Hold { pieces: usize, turns: usize },
    /// The same for one turn, in place of a mistake. It is told whether the move only buys time.
    /// `best` is the move that the review names.
    Better {
        lapse: Lapse,
        pieces: usize,
        best: Slot,
        outlook: Outlook,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    pub position: Position,
    pub goal: Goal,
    /// How far to look for a win by the opponent, to show against a failed attack.
    counter_pieces: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Judgement {
    Solved,
    /// The move is a right answer in place of a mistake, though it may only buy time.
    Defends {
        only_delays: bool,
        defence: Option<Defence>,
    },
    /// The move was right. This is the engine's answer, and what is left to do after it.
    GoesOn(Slot, Exercise),
    /// The move, and then the opponent's win.
    Loses(Vec<Slot>),
    /// The move, and any defence to it, after which the win is no longer there in time.
    TooSlow(Vec<Slot>),
}

impl Exercise {
    pub fn new(position: Position, goal: Goal) -> Self {
        let counter_pieces = match goal {
            Goal::Win(pieces) => pieces.max(HORIZON),
            _ => HORIZON,
        };
        Self {
            position,
            goal,
            counter_pieces,
        }
    }

    /// A lesson makes one point, from which a long counter-attack would only distract.
    pub fn for_a_lesson(position: Position, goal: Goal) -> Self {
        Self {
            position,
            goal,
            counter_pieces: 2,
        }
    }

    /// `None` for an illegal move.
    pub fn attempt(&self, slot: Slot) -> Option<Judgement> {
        let mut after = self.position;
        after.play(slot).ok()?;
        match self.goal {
            Goal::Place => Some(Judgement::Solved),
            Goal::Win(pieces) => self.judge_attack(slot, after, pieces),
            Goal::Hold { pieces, turns } => self.judge_defence(slot, after, pieces, turns),
            Goal::Better {
                lapse,
                pieces,
                best,
                outlook,
            } => {
                if let Some(pieces) = forced::allows(&self.position, slot, pieces) {
                    let line = punishment(self.position, slot, Some(lapse.attack), pieces)?;
                    return Some(Judgement::Loses(line));
                }
                let only_delays = if slot == best {
                    outlook == Outlook::Delays
                } else {
                    only_delays(&self.position, slot) && !outlasts(&self.position, slot)
                };
                Some(Judgement::Defends {
                    only_delays,
                    defence: Defence::of(&self.position, slot, lapse, Budget::default()),
                })
            }
        }
    }

    /// `after` is the position once `slot` is played.
    fn judge_attack(&self, slot: Slot, after: Position, pieces: usize) -> Option<Judgement> {
        if forced::wins_with(&self.position, slot, 1) {
            return Some(Judgement::Solved);
        }
        let pieces_left = pieces - 1;
        let mut line = vec![slot];
        if let Some((defence, loses_in)) = forced::best_defence(&after, pieces_left) {
            if loses_in.is_some() {
                return self.go_on(after, defence, Goal::Win(pieces_left));
            }
            // With no piece left, the attack has failed whatever the opponent does.
            if pieces_left > 0 {
                line.push(defence);
            }
        }
        match showing::refutation(&self.position, slot, self.counter_pieces) {
            Some(refutation) => Some(Judgement::Loses(refutation)),
            None => Some(Judgement::TooSlow(line)),
        }
    }

    /// `after` is the position once `slot` is played.
    fn judge_defence(
        &self,
        slot: Slot,
        after: Position,
        pieces: usize,
        turns: usize,
    ) -> Option<Judgement> {
        if let Some(refutation) = showing::refutation(&self.position, slot, pieces) {
            return Some(Judgement::Loses(refutation));
        }
        if turns <= 1 {
            return Some(Judgement::Solved);
        }
        let Some(attack) = most_testing(&after, pieces) else {
            return Some(Judgement::Solved);
        };
        let turns = turns - 1;
        self.go_on(after, attack, Goal::Hold { pieces, turns })
    }

    /// A right answer.
    pub fn solution(&self) -> Option<Slot> {
        let position = &self.position;
        match self.goal {
            Goal::Place => position.legal_slots().find(|slot| slot.edge_of().is_none()),
            Goal::Win(most) => {
                let fewest = forced::quickest_win(position, most)?;
                forced::winning_moves(position, fewest).next()
            }
            Goal::Better { best, .. } => Some(best),
            Goal::Hold { pieces, .. } => {
                let (defence, _) = forced::best_defence(position, pieces)?;
                Some(defence)
            }
        }
    }

    /// Plays the engine's move, and sets the learner this goal in the position that results.
    fn go_on(&self, mut position: Position, engines_move: Slot, goal: Goal) -> Option<Judgement> {
        position.play(engines_move).ok()?;
        let rest = Self {
            position,
            goal,
            ..*self
        };
        Some(Judgement::GoesOn(engines_move, rest))
    }
}

/// The fair attack that leaves the learner the fewest defences.
fn most_testing(position: &Position, pieces: usize) -> Option<Slot> {
    let (_, attack) = position
        .legal_slots()
        .filter(|slot| slot.edge_of().is_none())
        .filter_map(|slot| Some((count_defences(position, slot, pieces)?, slot)))
        .min()?;
    Some(attack)
}

/// How many replies to `attack` leave the attacker no win of so many pieces. `None` if the attack is
/// no fair test: it has no defence, or it threatens to win at once, which makes the defence obvious.
fn count_defences(position: &Position, attack: Slot, pieces: usize) -> Option<usize> {
    let after = position.after(attack)?;
    if after.threats(position.mover()).next().is_some() {
        return None;
    }
    let count = after
        .legal_slots()
        .filter(|&reply| forced::allows(&after, reply, pieces).is_none())
        .count();
    if count == 0 {
        return None;
    }
    Some(count)
}
