//! A position, a goal, and the engine replying: a lesson, a puzzle, or another try at a mistake.

use crate::{
    engine::forced::{self, showing},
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    pub position: Position,
    pub goal: Goal,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    Solved,
    /// The move was right. This is the engine's answer, and what is left to do after it.
    GoesOn(Slot, Exercise),
    /// The move, and then the opponent's win.
    Loses(Vec<Slot>),
    /// The move, and any defence to it, after which the win is no longer there in time.
    TooSlow(Vec<Slot>),
}

impl Exercise {
    /// How far to look for a win by the opponent, to show against a failed attack.
    const COUNTER_PIECES: usize = 2;

    /// `None` for an illegal move.
    pub fn attempt(&self, slot: Slot) -> Option<Reply> {
        let mut after = self.position;
        after.play(slot).ok()?;
        let goes_on = |reply: Slot, goal| {
            let mut position = after;
            position
                .play(reply)
                .ok()
                .map(|()| Reply::GoesOn(reply, Self { position, goal }))
        };
        let loses = |pieces| showing::refutation(&self.position, slot, pieces).map(Reply::Loses);
        Some(match self.goal {
            Goal::Place => Reply::Solved,
            Goal::Win(_) if forced::wins_with(&self.position, slot, 1) => Reply::Solved,
            Goal::Win(pieces) => match forced::best_defence(&after, pieces - 1) {
                Some((defence, Some(_))) => goes_on(defence, Goal::Win(pieces - 1))?,
                defence => loses(Self::COUNTER_PIECES).unwrap_or(Reply::TooSlow(
                    [slot]
                        .into_iter()
                        .chain(defence.filter(|_| pieces > 1).map(|it| it.0))
                        .collect(),
                )),
            },
            Goal::Hold { pieces, turns } => loses(pieces).unwrap_or_else(|| {
                let attack = (turns > 1).then(|| most_testing(&after, pieces)).flatten();
                attack
                    .and_then(|it| {
                        goes_on(
                            it,
                            Goal::Hold {
                                pieces,
                                turns: turns - 1,
                            },
                        )
                    })
                    .unwrap_or(Reply::Solved)
            }),
        })
    }

    /// A right answer.
    pub fn solution(&self) -> Option<Slot> {
        match self.goal {
            Goal::Place => self
                .position
                .legal_slots()
                .find(|it| it.edge_of().is_none()),
            Goal::Win(most) => {
                forced::winning_moves(&self.position, forced::quickest_win(&self.position, most)?)
                    .next()
            }
            Goal::Hold { pieces, .. } => Some(forced::best_defence(&self.position, pieces)?.0),
        }
    }
}

/// The attack that leaves the fewest defences, but leaves one, and is not a threat to win at once.
fn most_testing(position: &Position, pieces: usize) -> Option<Slot> {
    let defences = |slot: Slot| {
        let mut after = *position;
        after
            .play(slot)
            .ok()
            .filter(|()| after.threats(position.mover()).next().is_none())?;
        let count = after
            .legal_slots()
            .filter(|&it| forced::allows(&after, it, pieces).is_none())
            .count();
        (count > 0).then_some((count, slot))
    };
    position
        .legal_slots()
        .filter(|it| it.edge_of().is_none())
        .filter_map(defences)
        .min()
        .map(|(_, slot)| slot)
}
