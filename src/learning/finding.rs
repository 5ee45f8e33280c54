//! A move that allowed or missed a short win.

use super::{Defence, Exercise, Goal, defence::Lapse};
use crate::{
    engine::{
        self, Budget, Verdict,
        forced::{self, showing},
    },
    rules::{Position, Slot},
};

/// Wins of more pieces than this are too long to learn from.
pub(super) const HORIZON: usize = 4;
/// How far to look when the horizon is not enough: to explain a loss, or to tell whether a defence
/// only puts one off.
pub(crate) const DEEP_HORIZON: usize = HORIZON + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The mover had no win. Now the opponent has one, and after the better move would have none.
    Allows,
    /// The mover had a win, and now cannot force one within the horizon. The opponent may have one too.
    Misses,
}

/// What a defence is worth. The first two are proofs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    Wins,
    Draws,
    /// It ends this attack, though the game may be lost in the long run.
    Stops,
    /// It only buys time.
    Delays,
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
            Fault::Allows => defence(&before, horizon, budget)?,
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
        (self.fault == Fault::Allows).then_some(Lapse { played, attack })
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

/// The best of the moves after which the opponent has no win of so many pieces. One that is proven
/// to win or draw comes before any other.
fn defence(position: &Position, pieces: usize, budget: Budget) -> Option<(Slot, Outlook)> {
    let natural = forced::safe_defence(position, pieces)?;
    proven_defence(position, natural, budget)
        .or_else(|| Some(firmest_defence(position, natural, pieces)))
}

/// A move that is proven to win or draw, if one is.
pub(super) fn proven_defence(
    position: &Position,
    natural: Slot,
    budget: Budget,
) -> Option<(Slot, Outlook)> {
    let proof = engine::judge(position, budget)?;
    let (outlook, opponents_lot) = match proof.verdict {
        Verdict::Win => (Outlook::Wins, Verdict::Loss),
        Verdict::Draw => (Outlook::Draws, Verdict::Draw),
        Verdict::Loss | Verdict::Unclear => return None,
    };
    // The natural defence is easier to follow, if it is as good.
    let after = position.after(natural)?;
    let is_as_good = natural == proof.slot
        || engine::judge(&after, budget).is_some_and(|reply| reply.verdict == opponents_lot);
    Some((if is_as_good { natural } else { proof.slot }, outlook))
}

/// Looks one piece further, for a defence that does more than buy time.
fn firmest_defence(position: &Position, natural: Slot, pieces: usize) -> (Slot, Outlook) {
    // On an open board each can take a few tenths of a second.
    const MOST_DEEP_SEARCHES: usize = 3;
    let defends = |&slot: &Slot| {
        !makes_a_threat(*position, slot) && forced::allows(position, slot, pieces).is_none()
    };
    let others = position.legal_slots().filter(|&slot| slot != natural);
    let candidates = [natural].into_iter().chain(others).filter(defends);
    let firm = candidates
        .take(MOST_DEEP_SEARCHES)
        .find(|&slot| !only_delays(position, slot));
    match firm {
        Some(firm) => (firm, Outlook::Stops),
        None => (natural, Outlook::Delays),
    }
}

/// This move, and the win of so many pieces that it allows. That begins with the reply which was
/// really played, if it is as quick as any.
fn punishment(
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

/// Whether a defence may only put the attack off. The attacker can answer a threat and then carry on,
/// or may have a win just beyond the horizon.
pub(super) fn only_delays(position: &Position, defence: Slot) -> bool {
    makes_a_threat(*position, defence) || forced::allows(position, defence, DEEP_HORIZON).is_some()
}

/// Whether the mover would then threaten to win at once.
pub(super) fn makes_a_threat(mut position: Position, slot: Slot) -> bool {
    let mover = position.mover();
    position.play(slot).is_ok() && position.threats(mover).next().is_some()
}
