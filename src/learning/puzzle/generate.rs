//! Finding a puzzle, by playing games between careless players.
//!
//! Friends pass seeds on, so a seed must always give the same puzzle. Any change to the number or
//! the order of the random draws would break that.

use std::ops::RangeInclusive;

use super::{Puzzle, PuzzleId, PuzzleSize, motif::Motif};
use crate::{
    dice::Dice,
    engine::forced,
    learning::{Exercise, Goal},
    rules::{Colour, Direction, Position, Slot},
};

/// An odd multiplier that sends neighbouring seeds far apart.
const SEED_SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;
/// How many moves are played before a puzzle may come, from the emptiest board to the fullest: an
/// opening, a middle game, or a crowded board.
const PHASES: [RangeInclusive<usize>; 3] = [6..=10, 11..=17, 18..=26];
/// A win of more pieces than this is slow to find on an open board.
const LONGEST_QUICK_WIN: usize = 4;
/// The games in which such a win is sought before the search moves on to a fuller board.
const GAMES_A_PHASE: usize = 2;
/// Until a puzzle may come, the players avoid any loss of up to this many pieces.
const CAREFUL_SIGHT: usize = 3;
/// The rows and columns that are away from the edges.
const CENTRAL: RangeInclusive<u8> = 2..=8;
/// Each slot draws a number below this, and the lowest is tried first.
const LOTS: u32 = 1 << 16;

pub(super) fn search(PuzzleId { size, seed }: PuzzleId, stop: &dyn Fn() -> bool) -> Option<Puzzle> {
    let dice = &mut Dice::new(seed.wrapping_mul(SEED_SCATTER) ^ u64::from(size.0));
    let wanted = Motif::draw(size, dice);
    let first_phase = dice.index(PHASES.len());
    let mut games_played = 0;
    let mut passed_over = 0;
    loop {
        let phase = phase(size, first_phase, games_played);
        let fewest_moves = phase.start() + dice.index(phase.end() - phase.start() + 1);
        let found = find_in_a_game(size.pieces(), fewest_moves, wanted, dice);
        games_played += 1;
        if stop() {
            return None;
        }
        let Some(puzzle) = found else {
            continue;
        };
        if passed_over >= patience(size) || Motif::of(&puzzle) == Some(wanted) {
            return Some(puzzle);
        }
        passed_over += 1;
    }
}

/// The one of [`PHASES`] in which the next game looks for a puzzle.
fn phase(size: PuzzleSize, first_phase: usize, games_played: usize) -> RangeInclusive<usize> {
    let mut index = first_phase;
    if size.pieces() > LONGEST_QUICK_WIN {
        index += games_played / GAMES_A_PHASE;
    }
    PHASES[index.min(PHASES.len() - 1)].clone()
}

/// How many puzzles to pass over in search of the wanted motif. Larger ones take longer to find.
fn patience(size: PuzzleSize) -> usize {
    match size.pieces() {
        2 => 60,
        3 => 50,
        4 => 10,
        _ => 0,
    }
}

/// Plays one game. After `fewest_moves`, the players no longer see a win of `pieces` coming, so one
/// of them may allow it.
fn find_in_a_game(
    pieces: usize,
    fewest_moves: usize,
    motif: Motif,
    dice: &mut Dice,
) -> Option<Puzzle> {
    let first = Colour::ALL[dice.index(Colour::ALL.len())];
    let mut position = Position::new(first);
    let mut moves = Vec::new();
    loop {
        let is_too_early = moves.len() + 1 < fewest_moves;
        let sight = if is_too_early {
            CAREFUL_SIGHT
        } else {
            pieces - 1
        };
        let slot = natural_moves(&position, motif, dice)
            .into_iter()
            .find(|&slot| keeps_game_going(&position, slot, sight))?;
        position.play(slot).ok()?;
        moves.push(slot);
        if is_too_early {
            continue;
        }
        // A move that is forced anyway would give the answer away.
        if position.threats(!position.mover()).next().is_some() {
            continue;
        }
        match forced::winning_moves(&position, pieces).take(2).count() {
            0 => {}
            1 => {
                let exercise = Exercise::new(position, Goal::Win(pieces));
                return Some(Puzzle {
                    first,
                    moves,
                    exercise,
                });
            }
            // The advantage will not go away, so the game has nothing more to offer.
            _ => return None,
        }
    }
}

/// Whether the move neither wins at once nor allows a win of up to `sight` pieces.
fn keeps_game_going(position: &Position, slot: Slot, sight: usize) -> bool {
    !forced::wins_with(position, slot, 1) && forced::allows(position, slot, sight).is_none()
}

/// The inner slots, shuffled so that those near earlier pieces tend to come first.
fn natural_moves(position: &Position, motif: Motif, dice: &mut Dice) -> Vec<Slot> {
    let mover = position.mover();
    let near_own = position.pieces(mover).spread().spread();
    let near_opponent = position.pieces(!mover).spread().spread();
    let mut moves: Vec<_> = position
        .legal_slots()
        .filter(|slot| slot.edge_of().is_none())
        .collect();
    moves.sort_by_cached_key(|&slot| {
        let mut appeal = appeal_for_motif(slot, mover, motif);
        if near_own.contains(slot) {
            appeal += 2;
        }
        if near_opponent.contains(slot) {
            appeal += 1;
        }
        // Each point of appeal halves the slot's lot.
        dice.roll(LOTS) >> appeal
    });
    moves
}

/// Games that are to end in a line favour pieces that lead across the board. All games favour the
/// centre, except those that are to end on the edge.
fn appeal_for_motif(slot: Slot, mover: Colour, motif: Motif) -> u32 {
    let across = match mover {
        Colour::Red => Direction::Vertical,
        Colour::White => Direction::Horizontal,
    };
    let wants_a_line = matches!(motif, Motif::Connection | Motif::DoubleThreat);
    let cell = slot.cell();
    let is_central = CENTRAL.contains(&cell.row()) && CENTRAL.contains(&cell.column());
    let mut appeal = 0;
    if wants_a_line && slot.direction(mover) == across {
        appeal += 2;
    }
    if is_central && motif != Motif::Edge {
        appeal += 2;
    }
    appeal
}
