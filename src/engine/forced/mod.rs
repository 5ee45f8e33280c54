//! Questions about short forced wins. The answers are exact.

mod horizon;
pub(crate) mod showing;

use horizon::Horizon;

use super::board::Board;
use crate::rules::{Outcome, Position, Slot};

/// The safety net warns of wins of at most so many pieces.
pub(crate) const NET_PIECES: usize = 2;
/// A person is taken to notice wins of at most so many pieces, and to get in their way.
const PLAIN_TO_SEE: usize = 3;

/// The fewest pieces with which the mover can force a win, if that is at most `most`.
pub(crate) fn quickest_win(position: &Position, most: usize) -> Option<usize> {
    if position.outcome().is_some() {
        return None;
    }
    fewest_pieces(&Board::new(position), most)
}

/// The same for the mover's opponent, if the mover were to pass.
pub(crate) fn threatened_win(position: &Position, most: usize) -> Option<usize> {
    if position.outcome().is_some() {
        return None;
    }
    fewest_pieces(&Board::new(position).after_pass(), most)
}

fn fewest_pieces(board: &Board, most: usize) -> Option<usize> {
    (1..=most).find(|&pieces| Horizon::default().wins(board, pieces))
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

/// `wins_with`, in a search that other moves can share.
fn wins_by(horizon: &mut Horizon, position: &Position, slot: Slot, pieces: usize) -> bool {
    let mut after = *position;
    if after.play(slot).is_err() {
        return false;
    }
    match after.outcome() {
        Some(outcome) => outcome != Outcome::Draw,
        None => pieces > 1 && horizon.loses(&Board::new(&after), pieces - 1),
    }
}

/// The pieces in which the opponent can force a win after this move, if at most `most`.
pub(crate) fn allows(position: &Position, slot: Slot, most: usize) -> Option<usize> {
    quickest_win(&position.after(slot)?, most)
}

/// The mover's quickest win against the defence that lasts longest, move by move, if it takes at
/// most so many pieces.
pub(crate) fn winning_line(position: &Position, most: usize) -> Option<Vec<Slot>> {
    let mut position = *position;
    let mut line = Vec::new();
    let mut pieces = quickest_win(&position, most)?;
    loop {
        let attack = winning_moves(&position, pieces).next()?;
        position.play(attack).ok()?;
        line.push(attack);
        let Some((defence, left)) = best_defence(&position, pieces - 1) else {
            // The defender has no move, so the attack has won.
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
    let mut best = None;
    let mut longest = 0;
    for slot in defences(position, most) {
        let Some(pieces) = allows(position, slot, most) else {
            return Some((slot, None));
        };
        if pieces > longest {
            best = Some(slot);
            longest = pieces;
        }
    }
    best.map(|slot| (slot, Some(longest)))
}

/// The best defence, if it leaves the opponent no win of so many pieces.
pub(crate) fn safe_defence(position: &Position, most: usize) -> Option<Slot> {
    let mut horizon = Horizon::default();
    let mut is_lost = |after: Position| {
        let board = Board::new(&after);
        after.outcome().is_none() && (1..=most).any(|pieces| horizon.wins(&board, pieces))
    };
    let mut defences = defences(position, most).into_iter();
    defences.find(|&slot| !position.after(slot).is_some_and(&mut is_lost))
}

/// The legal moves, beginning with the slots where the opponent would like to play, then those beside
/// its pieces, and ending with the edge.
fn defences(position: &Position, most: usize) -> Vec<Slot> {
    let mut moves: Vec<Slot> = position.legal_slots().collect();
    if moves.is_empty() {
        return moves;
    }
    let attacker = !position.mover();
    let after_pass = Board::new(position).after_pass();
    let threats = after_pass.threats(attacker);
    let near_attacker = position.pieces(attacker).spread().spread();
    // `false` sorts before `true`.
    moves.sort_by_cached_key(|&slot| {
        (
            !threats.meets(slot),
            plain_win_from(&after_pass, slot, most).unwrap_or(usize::MAX),
            slot.edge_of().is_some(),
            !near_attacker.contains(slot),
        )
    });
    moves
}

/// The fewest pieces in which the mover wins by starting in this slot, if that is plain to see.
/// A mover that can win at once has no use for a longer win, so it gets `None`.
fn plain_win_from(board: &Board, slot: Slot, most: usize) -> Option<usize> {
    if !board.threats(board.mover).is_empty() || !board.legal().meets(slot) {
        return None;
    }
    (2..=most.min(PLAIN_TO_SEE))
        .find(|&pieces| Horizon::default().loses(&board.after(slot), pieces - 1))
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

#[cfg(test)]
mod tests;
