//! Sharing out the starts and the colours over the rest of a round.
//!
//! Each person has a balance, which is zero when they have had their share. Games are lists of
//! people in seat order, and each function decides for the first of them.

use fastrand::Rng;

/// What one way of arranging a game adds to each of its players' balances.
type Choice = Vec<(usize, i32)>;

const STEPS_PER_GAME: usize = 300;

/// The index of the player who starts.
pub(super) fn starter(games: &[Vec<usize>], balances: Vec<i32>) -> usize {
    let choices = |game: &Vec<usize>| {
        let choice = |starter| {
            game.iter().map(|&at| (at, i32::from(at == starter) * game.len() as i32 - 1)).collect()
        };
        game.iter().copied().map(choice).collect()
    };
    first_choice(&games.iter().map(choices).collect::<Vec<_>>(), &balances)
}

pub(super) fn swaps_colours(games: &[Vec<usize>], balances: Vec<i32>) -> bool {
    let choices = |game: &Vec<usize>| {
        [[1, -1], [-1, 1]]
            .map(|signs| game.iter().copied().zip(signs.into_iter().cycle()).collect())
            .into()
    };
    first_choice(&games.iter().map(choices).collect::<Vec<_>>(), &balances) == 1
}

/// The choice that lets the round end most evenly, and among those, is the most even now.
fn first_choice(games: &[Vec<Choice>], balances: &[i32]) -> usize {
    let unevenness_after = |index: &usize| {
        let mut balances = balances.to_vec();
        add(&mut balances, &games[0][*index], 1);
        let now = unevenness(&balances);
        (best_ending(&games[1..], balances), now)
    };
    (0..games[0].len()).min_by_key(unevenness_after).unwrap_or(0)
}

/// Changes one game's choice at random, again and again. Changes that cost nothing are kept too,
/// and now and then a worse one, since a better ending is often several changes away.
fn best_ending(games: &[Vec<Choice>], mut balances: Vec<i32>) -> i64 {
    let (mut rng, mut chosen) = (Rng::with_seed(0), vec![0; games.len()]);
    games.iter().for_each(|choices| add(&mut balances, &choices[0], 1));
    let (mut current, mut best) = (unevenness(&balances), unevenness(&balances));
    for _ in 0..STEPS_PER_GAME * games.len() {
        let game = rng.usize(..games.len());
        let (choices, new) = (&games[game], rng.usize(..games[game].len()));
        let swap = |balances: &mut [i32], from: usize, to: usize| {
            add(balances, &choices[from], -1);
            add(balances, &choices[to], 1);
        };
        swap(&mut balances, chosen[game], new);
        let tried = unevenness(&balances);
        if tried <= current || rng.u8(..64) == 0 {
            (chosen[game], current, best) = (new, tried, best.min(tried));
        } else {
            swap(&mut balances, new, chosen[game]);
        }
    }
    best
}

fn add(balances: &mut [i32], choice: &Choice, times: i32) {
    choice.iter().for_each(|&(at, change)| balances[at] += times * change);
}

fn unevenness(balances: &[i32]) -> i64 {
    balances.iter().map(|&it| i64::from(it).pow(2)).sum()
}
