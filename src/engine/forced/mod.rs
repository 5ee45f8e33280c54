//! Questions about short forced wins. The answers are exact.

mod horizon;
pub(crate) mod showing;

use horizon::Horizon;

use super::board::Board;
use crate::rules::{Outcome, Position, Slot};

/// The fewest pieces with which the mover can force a win, if that is at most `most`.
pub(crate) fn quickest_win(position: &Position, most: usize) -> Option<usize> {
    let board = position.outcome().is_none().then(|| Board::new(position))?;
    (1..=most).find(|&pieces| Horizon::default().wins(&board, pieces))
}

/// Whether the mover wins with at most so many pieces, if this is the first of them.
pub(crate) fn wins_with(position: &Position, slot: Slot, pieces: usize) -> bool {
    wins_by(&mut Horizon::default(), position, slot, pieces)
}

/// Every first move of a win in at most so many pieces.
pub(crate) fn winning_moves(position: &Position, pieces: usize) -> impl Iterator<Item = Slot> {
    let mut horizon = Horizon::default();
    position
        .legal_slots()
        .filter(move |&slot| wins_by(&mut horizon, position, slot, pieces))
}

fn wins_by(horizon: &mut Horizon, position: &Position, slot: Slot, pieces: usize) -> bool {
    let mut after = *position;
    match after.play(slot).map(|()| after.outcome()) {
        Ok(None) => pieces > 1 && horizon.loses(&Board::new(&after), pieces - 1),
        Ok(Some(outcome)) => outcome != Outcome::Draw,
        Err(_) => false,
    }
}

/// The pieces in which the opponent can force a win after this move, if at most `most`.
pub(crate) fn allows(position: &Position, slot: Slot, most: usize) -> Option<usize> {
    let mut after = *position;
    after.play(slot).ok()?;
    quickest_win(&after, most)
}

/// The mover's quickest win against the defence that lasts longest, move by move, if it takes at
/// most so many pieces.
pub(crate) fn winning_line(position: &Position, most: usize) -> Option<Vec<Slot>> {
    let (mut position, mut line) = (*position, Vec::new());
    let mut pieces = quickest_win(&position, most)?;
    loop {
        let attack = winning_moves(&position, pieces).next()?;
        position.play(attack).ok()?;
        line.push(attack);
        let Some((defence, left)) = best_defence(&position, pieces - 1) else {
            return Some(line);
        };
        position.play(defence).ok()?;
        line.push(defence);
        pieces = left?;
    }
}

/// The move that puts off a loss longest, with the pieces that the loss then takes, if at most `most`.
/// Among equals it gets in the attacker's way, as a person would.
pub(crate) fn best_defence(position: &Position, most: usize) -> Option<(Slot, Option<usize>)> {
    let mut best: Option<(Slot, Option<usize>)> = None;
    for slot in defences(position, most) {
        match (allows(position, slot, most), best) {
            (None, _) => return Some((slot, None)),
            (left, Some((_, longest))) if left <= longest => {}
            (left, _) => best = Some((slot, left)),
        }
    }
    best
}

/// The legal moves, beginning with the slots where the opponent would like to play, then those beside
/// its pieces, and ending with the edge.
fn defences(position: &Position, most: usize) -> Vec<Slot> {
    const PLAIN_TO_SEE: usize = 3;
    let (mut moves, attacker): (Vec<_>, _) = (position.legal_slots().collect(), !position.mover());
    let Some(idle) = moves.first().map(|_| Board::new(position).after_pass()) else {
        return moves;
    };
    let (threats, near) = (
        idle.threats(attacker),
        position.pieces(attacker).spread().spread(),
    );
    moves.sort_by_cached_key(|&slot| {
        let wins_in = |pieces: &usize| {
            threats.is_empty()
                && idle.legal().meets(slot)
                && Horizon::default().loses(&idle.after(slot), pieces - 1)
        };
        let soonest = (2..=most.min(PLAIN_TO_SEE))
            .find(wins_in)
            .unwrap_or(usize::MAX);
        (
            !threats.meets(slot),
            soonest,
            slot.edge_of().is_some(),
            !near.contains(slot),
        )
    });
    moves
}

/// The safety net: whether the move lets the opponent force a win with one or two pieces, when
/// another move would not.
pub(crate) fn is_needless_danger(position: &Position, slot: Slot) -> bool {
    let is_dangerous = |slot| allows(position, slot, NET_PIECES).is_some();
    is_dangerous(slot) && !position.legal_slots().all(is_dangerous)
}

/// The moves after which the opponent cannot force a win with one or two pieces.
pub(crate) fn safe_slots(position: &Position) -> impl Iterator<Item = Slot> {
    position
        .legal_slots()
        .filter(|&slot| allows(position, slot, NET_PIECES).is_none())
}

pub(crate) const NET_PIECES: usize = 2;

#[cfg(test)]
mod tests;
