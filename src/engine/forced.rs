//! Short forced wins, exactly: a search of every move to a fixed number of pieces, with no budget.

use super::board::Board;
use crate::rules::{Outcome, Position, Slot, Slots};

/// The fewest pieces with which the mover can force a win, if that is at most `most`.
pub(crate) fn quickest_win(position: &Position, most: usize) -> Option<usize> {
    let board = position.outcome().is_none().then(|| Board::new(position))?;
    (1..=most).find(|&pieces| wins(&board, pieces))
}

/// Whether the mover wins with at most so many pieces, if this is the first of them.
pub(crate) fn wins_with(position: &Position, slot: Slot, pieces: usize) -> bool {
    let mut after = *position;
    match after.play(slot).map(|()| after.outcome()) {
        Ok(None) => pieces > 1 && loses(&Board::new(&after), pieces - 1),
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
        let attack = position.legal_slots().find(|&slot| wins_with(&position, slot, pieces))?;
        position.play(attack).ok()?;
        line.push(attack);
        let Some((defence, left)) = best_defence(&position, pieces - 1) else { return Some(line) };
        position.play(defence).ok()?;
        line.push(defence);
        pieces = left?;
    }
}

/// The move that puts off a loss longest, with the pieces that the loss then takes, if at most `most`.
/// Among equals it blocks a threat, as a person would, and shuns the edge.
pub(crate) fn best_defence(position: &Position, most: usize) -> Option<(Slot, Option<usize>)> {
    let threats: Slots = position.threats(!position.mover()).collect();
    let moves = position.legal_slots().map(|slot| (slot, allows(position, slot, most)));
    moves.max_by_key(|&(slot, left)| {
        (left.unwrap_or(usize::MAX), threats.meets(slot), slot.edge_of().is_none())
    })
}

/// The safety net: whether the move lets the opponent force a win with one or two pieces, when
/// another move would not.
pub(crate) fn is_needless_danger(position: &Position, slot: Slot) -> bool {
    let is_dangerous = |slot| allows(position, slot, NET_PIECES).is_some();
    is_dangerous(slot) && !position.legal_slots().all(is_dangerous)
}

pub(crate) const NET_PIECES: usize = 2;

fn wins(board: &Board, pieces: usize) -> bool {
    if !board.threats(board.mover).is_empty() {
        return true;
    }
    let threats = board.threats(!board.mover);
    let moves = if threats.is_empty() { board.legal() } else { threats & board.legal() };
    pieces > 1
        && board.turns(board.mover) > 1
        && moves.iter().any(|slot| loses(&board.roughly_after(slot), pieces - 1))
}

/// Whether the opponent wins with at most so many pieces, whatever the mover plays.
fn loses(board: &Board, pieces: usize) -> bool {
    let threats = board.threats(!board.mover);
    match threats.first() {
        _ if !board.threats(board.mover).is_empty() => false,
        Some(_) if board.networks[!board.mover].unstoppable(threats) => true,
        Some(block) => wins(&board.roughly_after(block), pieces),
        // A piece never harms its owner, so whoever is safe after a pass is safe after any move.
        None => {
            pieces > 1
                && board.turns(!board.mover) > 1
                && wins(&board.after_pass(), pieces)
                && board.legal().iter().all(|slot| wins(&board.roughly_after(slot), pieces))
        }
    }
}

#[cfg(test)]
mod tests;
