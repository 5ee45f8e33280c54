//! A move that allowed or missed a short win.

use super::{
    Defence, Exercise, Goal,
    defence::Lapse,
    outlook::{DEEP_HORIZON, HORIZON, Outlook, defence_to_advise},
};
use crate::{
    engine::{
        Budget,
        forced::{self, showing},
    },
    rules::{Position, Slot},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The mover had no win. Now the opponent has one, and after the better move would have none.
    Allows,
    /// The mover had a win, and now cannot force one within the horizon. The opponent may have one too.
    Misses,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    /// The index of the move, and the position before it.
    pub turn: usize,
    pub before: Position,
    pub played: Slot,
    pub fault: Fault,
    /// The fewest pieces that the win of that fault takes.
    pub pieces: usize,
    pub better: Slot,
    /// What the better move leads to, if it is a defence.
    pub outlook: Outlook,
    /// Whether a move that missed a win still forces one, just beyond the horizon.
    pub still_wins: bool,
    /// The move that was played, and then the opponent's win.
    pub allowed: Option<Vec<Slot>>,
    /// The mover's own win, from the better move on.
    pub missed: Option<Vec<Slot>>,
    /// Why the better move works, if it is more than a block. Only a review looks for that.
    pub defence: Option<Defence>,
}

impl Finding {
    /// `positions` has the one before each move.
    pub fn all(positions: &[Position], moves: &[Slot], budget: Budget) -> Vec<Self> {
        (0..moves.len())
            .filter_map(|turn| Self::of(turn, positions[turn], moves, HORIZON, budget))
            .collect()
    }

    /// The fault of the move with this index, if it has one within a win of `horizon` pieces.
    pub(super) fn of(
        turn: usize,
        before: Position,
        moves: &[Slot],
        horizon: usize,
        budget: Budget,
    ) -> Option<Self> {
        let played = moves[turn];
        let own_win = forced::quickest_win(&before, horizon);
        if own_win.is_some() && forced::wins_with(&before, played, horizon) {
            return None;
        }
        let opponents_win = forced::allows(&before, played, horizon);
        let (fault, pieces) = match own_win {
            Some(pieces) => (Fault::Misses, pieces),
            None => (Fault::Allows, opponents_win?),
        };
        let (better, outlook) = match fault {
            Fault::Misses => (
                forced::winning_moves(&before, pieces).next()?,
                Outlook::Wins,
            ),
            Fault::Allows => defence_to_advise(&before, horizon, budget)?,
        };
        let may_still_win = fault == Fault::Misses && opponents_win.is_none();
        let reply = moves.get(turn + 1).copied();
        Some(Self {
            turn,
            before,
            played,
            fault,
            pieces,
            better,
            outlook,
            still_wins: may_still_win && forced::wins_with(&before, played, DEEP_HORIZON),
            allowed: opponents_win.and_then(|pieces| punishment(before, played, reply, pieces)),
            missed: own_win.and_then(|pieces| showing::win_from(&before, better, pieces)),
            defence: None,
        })
    }

    pub(super) fn explain_the_defence(&mut self, budget: Budget) {
        if let Some(lapse) = self.lapse().filter(|_| self.pieces > 1) {
            self.defence = Defence::of(&self.before, self.better, lapse, budget);
        }
    }

    /// `None` if the better move is an attack.
    fn lapse(&self) -> Option<Lapse> {
        let &[played, attack, ..] = self.allowed.as_deref()? else {
            return None;
        };
        let pieces = self.pieces;
        (self.fault == Fault::Allows).then_some(Lapse {
            played,
            attack,
            pieces,
        })
    }

    /// The same position, where any move that would not be a finding is right.
    pub fn exercise(&self) -> Exercise {
        let pieces = HORIZON.max(self.pieces);
        let goal = match self.lapse() {
            Some(lapse) => Goal::Better {
                lapse,
                pieces,
                best: self.better,
                outlook: self.outlook,
            },
            None => Goal::Win(pieces),
        };
        Exercise::new(self.before, goal)
    }
}

/// This move, and the win of so many pieces that it allows. That begins with the reply which was
/// really played, if it is as quick as any.
pub(super) fn punishment(
    before: Position,
    played: Slot,
    reply: Option<Slot>,
    pieces: usize,
) -> Option<Vec<Slot>> {
    let after = before.after(played)?;
    let Some(reply) = reply.filter(|&reply| forced::wins_with(&after, reply, pieces)) else {
        return showing::refutation(&before, played, pieces);
    };
    let mut line = showing::win_from(&after, reply, pieces)?;
    line.insert(0, played);
    Some(line)
}
