use fastrand::Rng;

use super::*;
use crate::rules::Colour;

fn after(mut position: Position, slot: Slot) -> Position {
    position.play(slot).unwrap();
    position
}

/// By the rules alone, with every move tried.
fn can_force(position: Position, pieces: usize) -> bool {
    position
        .legal_slots()
        .any(|slot| has_forced(after(position, slot), pieces - 1))
}

/// Whether the colour that has just moved has won, or wins against every reply with so many more pieces.
fn has_forced(position: Position, pieces: usize) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome != Outcome::Draw;
    }
    pieces > 0
        && position
            .legal_slots()
            .all(|reply| can_force(after(position, reply), pieces))
}

/// The positions of games whose players never take a win.
fn positions(games: usize) -> Vec<Position> {
    let mut rng = Rng::with_seed(1);
    let mut positions = Vec::new();
    for _ in 0..games {
        let mut next = Some(Position::new(Colour::Red));
        while let Some(position) = next {
            positions.push(position);
            next = after_random_move(position, &mut rng);
        }
    }
    positions
}

/// Plays a move that does not end the game. Seven times in eight, it leaves no win in one either.
fn after_random_move(position: Position, rng: &mut Rng) -> Option<Position> {
    let mut choices: Vec<Position> = position
        .legal_slots()
        .map(|slot| after(position, slot))
        .filter(|next| next.outcome().is_none())
        .collect();
    rng.shuffle(&mut choices);
    let calm = choices
        .iter()
        .find(|next| next.threats(next.mover()).next().is_none());
    if let Some(&calm) = calm
        && rng.u8(..8) > 0
    {
        return Some(calm);
    }
    choices.first().copied()
}

#[test]
fn the_safety_net_agrees_with_exhaustive_search() {
    let mut held = 0;
    for position in positions(12) {
        let safe: Vec<Slot> = position
            .legal_slots()
            .filter(|&slot| !can_force(after(position, slot), 2))
            .collect();
        assert!(
            safe_slots(&position).eq(safe.iter().copied()),
            "{position:?}"
        );
        let has_a_way_out = !safe.is_empty();
        for slot in position.legal_slots() {
            let is_dangerous = !safe.contains(&slot);
            assert_eq!(
                is_needless_danger(&position, slot),
                is_dangerous && has_a_way_out,
                "{slot} in {position:?}"
            );
            held += usize::from(is_dangerous && has_a_way_out);
        }
    }
    assert!(held > 500, "{held}");
}

#[test]
fn a_winning_line_takes_its_number_of_pieces_and_wins() {
    let mut lines = 0;
    for position in positions(20) {
        let Some(pieces) = quickest_win(&position, 4) else {
            continue;
        };
        let Some(line) = winning_line(&position, 4) else {
            continue;
        };
        assert_eq!(line.len(), 2 * pieces - 1, "{position:?}");
        let end = line.into_iter().fold(position, after);
        assert!(
            matches!(end.outcome(), Some(Outcome::Won(winner, _)) if winner == position.mover())
        );
        lines += 1;
    }
    assert!(lines > 100, "{lines}");
}
