//! Rounds, in which every pair of people comes up once: as opponents in singles, and as partners in
//! doubles, where a game takes two pairs.

mod circle;
mod fairness;
mod pair;
mod schedule;

use schedule::Schedule;

use super::{Evening, Game, Guest, Identity, Mode, Seat};
use crate::rules::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    /// From 1.
    pub number: usize,
    /// The number, in the whole evening, of the game that will end it if no one comes or goes.
    pub last_game: usize,
    /// Whether some of its people will not have met by then, since one of them came late.
    pub is_partial: bool,
}

/// The round of the last of these games, whose evening this is.
pub(super) fn of_last(games: &[&Game], evening: &Evening, mode: Mode) -> Round {
    let mut schedule = Schedule::after(games, mode);
    let number = schedule.round();
    let pool = evening.for_next_game().pool(mode);
    schedule.update(&pool);
    let is_partial = schedule.leaves_a_pair_out();
    let games_left = schedule.rest_of_round(&pool).len();
    Round {
        number,
        last_game: games.len() + games_left,
        is_partial,
    }
}

/// The place in the pool of each seat's player in the next game, and who starts it.
pub(super) fn next(history: &[&Game], pool: &[Guest], mode: Mode) -> (Vec<usize>, Seat) {
    let mut schedule = Schedule::after(history, mode);
    schedule.update(pool);
    schedule.begin_round_if_due(pool);
    let games = schedule.rest_of_round(pool);
    let mut places = games.first().cloned().unwrap_or_default();
    if history.is_empty() || places.is_empty() {
        return (places, Seat::Red);
    }
    let balances = Balances::after(history, pool, mode);
    let starter = places[fairness::starter(&games, balances.starts)];
    if fairness::swaps_colours(&games, balances.reds) {
        for red_and_white in places.chunks_mut(2) {
            red_and_white.reverse();
        }
    }
    let first = places
        .iter()
        .position(|&place| place == starter)
        .unwrap_or(0);
    (places, mode.seats()[first])
}

/// By place in the pool: how far each player is above their share.
struct Balances {
    starts: Vec<i32>,
    reds: Vec<i32>,
}

impl Balances {
    fn after(history: &[&Game], pool: &[Guest], mode: Mode) -> Self {
        let people: Vec<Identity> = pool.iter().map(|guest| guest.player.identity()).collect();
        let others = mode.seats().len() as i32 - 1;
        let mut balances = Self {
            starts: vec![0; pool.len()],
            reds: vec![0; pool.len()],
        };
        for game in history {
            let seating = &game.terms().seating;
            for seat in seating.seats() {
                let player = seating[seat].identity();
                let Some(place) = people.iter().position(|&person| person == player) else {
                    continue;
                };
                balances.starts[place] += if seat == game.first() { others } else { -1 };
                balances.reds[place] += if seat.colour() == Colour::Red { 1 } else { -1 };
            }
        }
        balances
    }
}
