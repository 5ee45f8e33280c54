//! Sharing out the starts and the colours over the rest of a round.
//!
//! Each person has a balance, which is zero when they have had their share. Games are lists of
//! people in seat order, and each function decides for the first of them.

use crate::dice::Dice;

const STEPS_PER_GAME: usize = 300;
/// One in so many changes for the worse is kept.
const ODDS_OF_KEEPING_WORSE: u32 = 64;

/// One way to arrange a game: what it adds to the balance of each of its players, in seat order.
type Arrangement = [i32; 4];

/// The index of the player who starts.
pub(super) fn starter(games: &[Vec<usize>], balances: Vec<i32>) -> usize {
    let seats = games[0].len();
    let mut arrangements = vec![[-1; 4]; seats];
    for (starter, arrangement) in arrangements.iter_mut().enumerate() {
        arrangement[starter] += seats as i32;
    }
    best_for_first_game(games, &arrangements, balances)
}

pub(super) fn swaps_colours(games: &[Vec<usize>], balances: Vec<i32>) -> bool {
    let as_listed = [1, -1, 1, -1];
    let swapped = [-1, 1, -1, 1];
    best_for_first_game(games, &[as_listed, swapped], balances) == 1
}

/// The index of the arrangement that lets the round end most evenly, and among those, is the most
/// even now.
fn best_for_first_game(
    games: &[Vec<usize>],
    arrangements: &[Arrangement],
    balances: Vec<i32>,
) -> usize {
    let before = Ledger::new(balances);
    let unevenness_with = |&index: &usize| {
        let mut ledger = before.clone();
        ledger.change(&games[0], [0; 4], arrangements[index]);
        let now = ledger.unevenness;
        (best_ending(&games[1..], arrangements, ledger), now)
    };
    (0..arrangements.len())
        .min_by_key(unevenness_with)
        .unwrap_or(0)
}

/// Changes one game's arrangement at random, again and again. Changes that cost nothing are kept
/// too, and now and then a worse one, since a better ending is often several changes away.
fn best_ending(games: &[Vec<usize>], arrangements: &[Arrangement], mut ledger: Ledger) -> i64 {
    let mut dice = Dice::new(0);
    let mut chosen = vec![arrangements[0]; games.len()];
    for game in games {
        ledger.change(game, [0; 4], arrangements[0]);
    }
    let mut best = ledger.unevenness;
    for _ in 0..STEPS_PER_GAME * games.len() {
        let index = dice.index(games.len());
        let new = arrangements[dice.index(arrangements.len())];
        let before = ledger.unevenness;
        ledger.change(&games[index], chosen[index], new);
        if ledger.unevenness <= before || dice.roll(ODDS_OF_KEEPING_WORSE) == 0 {
            chosen[index] = new;
            best = best.min(ledger.unevenness);
        } else {
            ledger.change(&games[index], new, chosen[index]);
        }
    }
    best
}

#[derive(Clone)]
struct Ledger {
    balances: Vec<i32>,
    /// The sum of the balances' squares.
    unevenness: i64,
}

impl Ledger {
    fn new(balances: Vec<i32>) -> Self {
        let unevenness = balances
            .iter()
            .map(|&balance| i64::from(balance).pow(2))
            .sum();
        Self {
            balances,
            unevenness,
        }
    }

    fn change(&mut self, players: &[usize], old: Arrangement, new: Arrangement) {
        for (seat, &player) in players.iter().enumerate() {
            let balance = &mut self.balances[player];
            self.unevenness -= i64::from(*balance).pow(2);
            *balance += new[seat] - old[seat];
            self.unevenness += i64::from(*balance).pow(2);
        }
    }
}
