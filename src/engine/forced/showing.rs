//! Forced wins as they are shown to a person: as short as the attacker can make them, as long as
//! the defender can, and among equals with the moves that are easiest to follow.

use crate::{
    engine::{board::Board, forced},
    rules::{Position, Slot},
};

/// This move, and then the opponent's win, if it takes at most so many pieces.
pub(crate) fn refutation(position: &Position, slot: Slot, most: usize) -> Option<Vec<Slot>> {
    let mut line = quickest_win(&position.after(slot)?, most)?;
    line.insert(0, slot);
    Some(line)
}

/// The mover's quickest win, move by move, if it takes at most so many pieces.
pub(crate) fn quickest_win(position: &Position, most: usize) -> Option<Vec<Slot>> {
    let pieces = forced::quickest_win(position, most)?;
    win_from(position, attack(position, pieces)?, pieces)
}

/// The win that begins with this move. It must take exactly so many pieces.
pub(crate) fn win_from(position: &Position, first: Slot, pieces: usize) -> Option<Vec<Slot>> {
    let mut position = *position;
    let mut line = vec![first];
    let mut latest = first;
    for left in (1..pieces).rev() {
        position.play(latest).ok()?;
        let defence = defence(&position, latest, left)?;
        position.play(defence).ok()?;
        latest = attack(&position, left)?;
        line.extend([defence, latest]);
    }
    Some(line)
}

/// A move that wins with so many pieces and no fewer. A threat is plainer than a quiet move.
fn attack(position: &Position, pieces: usize) -> Option<Slot> {
    if pieces == 1 {
        return position.threats(position.mover()).next();
    }
    let board = Board::new(position);
    for slot in position.legal_slots() {
        if makes_a_threat(&board, slot) && forced::wins_with(position, slot, pieces) {
            return Some(slot);
        }
    }
    forced::winning_moves(position, pieces).next()
}

/// A reply to `attack` that leaves the attacker needing all its pieces: a block if there is one,
/// else a slot that the attacker wants, else the nearest.
fn defence(position: &Position, attack: Slot, pieces: usize) -> Option<Slot> {
    let after_pass = Board::new(position).after_pass();
    let mut replies: Vec<Slot> = position.legal_slots().collect();
    // `false` sorts before `true`.
    replies.sort_by_cached_key(|&slot| {
        (
            !is_wanted(&after_pass, slot),
            slot.edge_of().is_some(),
            distance(slot, attack),
        )
    });
    replies
        .into_iter()
        .find(|&slot| forced::allows(position, slot, pieces - 1).is_none())
}

/// Whether the mover would win in this slot or, if it has no win at once, would make a threat there.
fn is_wanted(board: &Board, slot: Slot) -> bool {
    let threats = board.threats(board.mover);
    if threats.is_empty() {
        board.legal().meets(slot) && makes_a_threat(board, slot)
    } else {
        threats.meets(slot)
    }
}

/// The move must not win at once.
fn makes_a_threat(board: &Board, slot: Slot) -> bool {
    !board.after(slot).threats(board.mover).is_empty()
}

/// The square of the distance, in cells.
pub(crate) fn distance(from: Slot, to: Slot) -> u8 {
    let across = from.cell().column().abs_diff(to.cell().column());
    let down = from.cell().row().abs_diff(to.cell().row());
    across * across + down * down
}
