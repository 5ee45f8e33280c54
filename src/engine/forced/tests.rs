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
        .map(|slot| after(position, slot))
        .any(|next| match next.outcome() {
            Some(outcome) => outcome != Outcome::Draw,
            None => {
                pieces > 1
                    && next
                        .legal_slots()
                        .all(|reply| can_force(after(next, reply), pieces - 1))
            }
        })
}

/// The positions of games whose players never take a win.
fn positions(games: usize) -> Vec<Position> {
    let mut rng = Rng::with_seed(1);
    let mut next = |it: &Position| {
        let mut choices: Vec<_> = it
            .legal_slots()
            .map(|slot| after(*it, slot))
            .filter(|it| it.outcome().is_none())
            .collect();
        rng.shuffle(&mut choices);
        let calm = choices
            .iter()
            .find(|next| next.threats(next.mover()).next().is_none());
        calm.filter(|_| rng.u8(..8) > 0)
            .or(choices.first())
            .copied()
    };
    (0..games)
        .flat_map(|_| {
            std::iter::successors(Some(Position::new(Colour::Red)), &mut next).collect::<Vec<_>>()
        })
        .collect()
}

#[test]
fn the_safety_net_agrees_with_exhaustive_search() {
    let mut held = 0;
    for position in positions(12) {
        let dangers: Vec<_> = position
            .legal_slots()
            .map(|it| (it, can_force(after(position, it), 2)))
            .collect();
        let safe = dangers.iter().filter(|it| !it.1).map(|it| it.0);
        assert!(safe_slots(&position).eq(safe), "{position:?}");
        let has_a_way_out = dangers.iter().any(|it| !it.1);
        for (slot, is_dangerous) in dangers {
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
        if let Some((pieces, line)) = quickest_win(&position, 4).zip(winning_line(&position, 4)) {
            assert_eq!(line.len(), 2 * pieces - 1, "{position:?}");
            assert!(
                matches!(line.into_iter().fold(position, after).outcome(), Some(Outcome::Won(it, _)) if it == position.mover())
            );
            lines += 1;
        }
    }
    assert!(lines > 100, "{lines}");
}
