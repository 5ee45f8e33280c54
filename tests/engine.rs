//! The engine's proofs against exhaustive search, and its players against opponents.

mod common;

use std::{cell::Cell, collections::HashMap};

use common::{
    after, played, random_slot,
    rivals::{Rival, duel, greedy, points, sensible, uct},
    rows, slots,
};
use connections::{
    engine::{Advice, Budget, Level, Verdict, advise},
    rules::{Colour, Outcome, Position, Slot},
};
use fastrand::Rng;

fn master(position: &Position) -> Advice {
    advise(position, Level::Master, 0, Budget::default()).unwrap()
}

/// A player on a small budget, to keep the tests quick.
fn player(level: Level, seed: u64) -> impl FnMut(&Position) -> Slot {
    let budget = Budget {
        nodes: 100_000,
        ..Budget::default()
    };
    move |position| advise(position, level, seed, budget).unwrap().slot
}

/// The value for the mover, from -1 to 1, by plain search on the rules alone. Gives up on a
/// position that would take long.
fn value(position: Position, known: &mut HashMap<Position, i8>) -> Option<i8> {
    match (position.outcome(), known.get(&position)) {
        (Some(outcome), _) => return Some(-i8::from(outcome != Outcome::Draw)),
        (None, Some(&value)) => return Some(value),
        (None, None) if known.len() > 3000 => return None,
        (None, None) => {}
    }
    let mut best = -1;
    let mut moves = sensible(&position);
    moves.sort_by_key(|slot| slot.edge_of().is_some());
    for slot in moves {
        best = best.max(-value(after(position, slot), known)?);
        if best == 1 {
            break;
        }
    }
    known.insert(position, best);
    Some(best)
}

/// A position after so many moves, none of which wins, and most of which make no threat.
fn late_position(moves: usize, rng: &mut Rng) -> Option<Position> {
    let edge_taste = rng.u8(..4);
    let mut position = Position::new(Colour::ALL[rng.usize(..2)]);
    for _ in 0..moves {
        let mut choices = sensible(&position);
        rng.shuffle(&mut choices);
        if rng.u8(..8) >= edge_taste {
            choices.sort_by_key(|slot| slot.edge_of().is_some());
        }
        let is_calm = |next: &Position| next.threats(position.mover()).next().is_none();
        let mut going_on = choices
            .iter()
            .map(|&slot| after(position, slot))
            .filter(|next| next.outcome().is_none());
        position = going_on.clone().take(3).find(is_calm).or(going_on.next())?;
    }
    if position.threats(position.mover()).next().is_some() {
        return None;
    }
    Some(position)
}

#[test]
fn verdicts_and_moves_agree_with_exhaustive_search() {
    let mut rng = Rng::with_seed(1);
    let mut tally = [0; 3];
    while tally.iter().sum::<usize>() < 3000 {
        let Some(position) = late_position(rng.usize(26..42), &mut rng) else {
            continue;
        };
        let known = &mut HashMap::new();
        let Some(truth) = value(position, known) else {
            continue;
        };
        let advice = master(&position);
        let index = (truth + 1) as usize;
        assert_eq!(
            advice.verdict,
            [Verdict::Loss, Verdict::Draw, Verdict::Win][index],
            "{position:?}"
        );
        let kept = value(after(position, advice.slot), known);
        assert!(kept.is_none_or(|value| value == -truth), "{position:?}");
        tally[index] += 1;
    }
    assert!(tally.iter().all(|&count| count > 100), "{tally:?}");
}

/// Early positions are beyond exhaustive search, but their verdicts must still fit together.
#[test]
fn no_verdict_contradicts_that_of_the_position_before() {
    let ask = |position: &Position| {
        let budget = Budget {
            nodes: 40_000,
            ..Budget::default()
        };
        let advice = advise(position, Level::Master, 0, budget).unwrap();
        let value: Option<i8> = match advice.verdict {
            Verdict::Loss => Some(-1),
            Verdict::Draw => Some(0),
            Verdict::Win => Some(1),
            Verdict::Unclear => None,
        };
        (value, advice.slot)
    };
    let mut rng = Rng::with_seed(1);
    let mut tally = [0; 3];
    for _ in 0..30 {
        let mut position = Position::new(Colour::Red);
        for _ in 0..rng.usize(4..=14) {
            let next = after(position, random_slot(&position, &mut rng));
            if next.threats(position.mover()).next().is_none() {
                position = next;
            }
        }
        let (Some(value), advised) = ask(&position) else {
            continue;
        };
        for slot in position.legal_slots() {
            let (Some(reply), _) = ask(&after(position, slot)) else {
                continue;
            };
            assert!(
                -reply <= value,
                "{slot} does better than {value} in {position:?}"
            );
            assert!(
                slot != advised || -reply == value,
                "{slot} does worse in {position:?}"
            );
            tally[(value + 1) as usize] += 1;
        }
    }
    assert!(tally[0] > 200, "{tally:?}");
    assert!(tally[2] > 200, "{tally:?}");
}

#[test]
fn a_larger_budget_proves_more() {
    let position = played(Colour::Red, "e1 a5 d8 h8 h2");
    let small = Budget {
        nodes: 50_000,
        ..Budget::default()
    };
    assert_eq!(
        advise(&position, Level::Master, 0, small).unwrap().verdict,
        Verdict::Unclear
    );
    assert_eq!(master(&position).verdict, Verdict::Loss);
}

#[test]
fn forced_wins_are_proven_and_short_ones_taken_by_the_fastest_way() {
    for [pieces, fastest, moves] in rows("forced-wins.tsv") {
        let advice = master(&played(Colour::Red, &moves));
        assert_eq!(advice.verdict, Verdict::Win, "{moves}");
        assert!(slots(&fastest).contains(&advice.slot), "{pieces}: {moves}");
    }
}

#[test]
fn every_sample_position_is_proven() {
    let budget = Budget {
        nodes: 200_000,
        ..Budget::default()
    };
    let verdict = |position| advise(&position, Level::Master, 0, budget).unwrap();
    for [moves] in rows("positions.tsv") {
        let position = played(Colour::Red, &moves);
        let advice = verdict(position);
        let next = after(position, advice.slot);
        let expected = match advice.verdict {
            Verdict::Win => Verdict::Loss,
            Verdict::Loss => Verdict::Win,
            other => panic!("{other:?} after {moves}"),
        };
        assert!(
            next.outcome().is_some() || verdict(next).verdict == expected,
            "{moves}"
        );
    }
}

/// How much a rival that hunts rings likes a slot: for its own pieces nearby, and more for threats.
fn ring_promise(position: &Position, slot: Slot) -> usize {
    let column = slot.cell().column();
    let row = slot.cell().row();
    let own = position.pieces(position.mover());
    let near = own
        .iter()
        .filter(|piece| piece.column().abs_diff(column) + piece.row().abs_diff(row) == 2);
    near.count() + 8 * after(*position, slot).threats(position.mover()).count()
}

#[test]
fn master_wins_every_game_that_it_starts() {
    for seed in 0..15 {
        let rng = |rival: u64| Rng::with_seed(seed * 4 + rival);
        let mut random_rng = rng(0);
        let mut ring_rng = rng(1);
        let mut edge_rng = rng(2);
        let mut uct_rng = rng(3);
        let rivals: [Rival; 5] = [
            &mut |position| greedy(position, &mut random_rng, |_| 0),
            &mut |position| greedy(position, &mut ring_rng, |slot| ring_promise(position, slot)),
            &mut |position| {
                greedy(position, &mut edge_rng, |slot| {
                    slot.edge_of().is_some().into()
                })
            },
            &mut |position| uct(position, 1000, &mut uct_rng),
            &mut player(Level::Master, seed + 100),
        ];
        for rival in rivals {
            let end = duel(&mut player(Level::Master, seed), rival);
            assert_eq!(points(&end, Colour::Red), 1.0, "seed {seed}: {end:?}");
        }
    }
}

#[test]
fn master_as_starter_beats_every_defence_from_late_positions() {
    /// Counts the games, all of which Red must win.
    fn every_defence(position: Position) -> usize {
        match position.outcome() {
            Some(_) => {
                assert_eq!(points(&position, Colour::Red), 1.0, "{position:?}");
                1
            }
            None if position.mover() == Colour::Red => {
                every_defence(after(position, player(Level::Master, 0)(&position)))
            }
            None => position
                .legal_slots()
                .map(|slot| every_defence(after(position, slot)))
                .sum(),
        }
    }
    let mut games = 0;
    for seed in 0..12 {
        let mut positions = Vec::new();
        let mut defender = player(Level::Hard, seed);
        duel(&mut player(Level::Master, seed), &mut |position| {
            positions.push(*position);
            defender(position)
        });
        games += every_defence(positions[positions.len().saturating_sub(4)]);
    }
    assert!(games > 5000, "{games}");
}

#[test]
fn master_as_starter_needs_no_search() {
    for seed in 0..200 {
        let budget = Budget {
            nodes: 0,
            stop: &|| true,
        };
        let mut rng = Rng::with_seed(seed);
        let starter =
            &mut |position: &Position| advise(position, Level::Master, seed, budget).unwrap().slot;
        let end = duel(starter, &mut |position| greedy(position, &mut rng, |_| 0));
        assert_eq!(points(&end, Colour::Red), 1.0, "seed {seed}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in Level::ALL.windows(2) {
        let round = |seed| {
            let mut weak = player(pair[0], seed);
            let mut strong = player(pair[1], seed);
            points(&duel(&mut strong, &mut weak), Colour::Red)
                + points(&duel(&mut weak, &mut strong), Colour::White)
        };
        let total: f64 = (0..25).map(round).sum();
        // On this small budget `master` is weaker than in the benchmark, which gives the true share.
        assert!(total >= 0.7 * 50.0, "{pair:?}: {total}");
    }
}

#[test]
fn every_level_takes_a_win_and_blocks_a_threat() {
    for level in Level::ALL {
        for seed in 0..10 {
            for moves in ["d6 b2 f6 j2 e5", "d6 b2 f6 j2 e5 b10"] {
                assert_eq!(
                    player(level, seed)(&played(Colour::Red, moves)),
                    slots("e7")[0]
                );
            }
        }
    }
}

#[test]
fn seeds_repeat_games_and_vary_them() {
    for level in Level::ALL {
        let game = |seed| duel(&mut player(level, seed), &mut player(level, seed));
        assert_eq!(game(1), game(1));
        assert_ne!(game(1), game(2));
    }
}

#[test]
fn the_search_keeps_to_its_budget_and_stops_when_told() {
    let hard = played(Colour::Red, "e11 k7");
    let nodes = |budget| advise(&hard, Level::Master, 0, budget).unwrap().nodes;
    let used = nodes(Budget {
        nodes: 200_000,
        ..Budget::default()
    });
    assert!((80_000..250_000).contains(&used), "{used}");
    let asked = Cell::new(0);
    assert!(
        nodes(Budget {
            nodes: u64::MAX / 2,
            stop: &|| asked.replace(asked.get() + 1) > 1
        }) < 30_000
    );
}

/// A change in this count is a change in the search: measure it before accepting it.
#[test]
fn the_node_count_is_steady() {
    let positions = rows("positions.tsv").into_iter().take(6);
    let nodes: u64 = positions
        .map(|[moves]| master(&played(Colour::Red, &moves)).nodes)
        .sum();
    assert_eq!(nodes, 1_673_815);
}
