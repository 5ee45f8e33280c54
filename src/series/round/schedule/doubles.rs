//! Which four play next, once people have come, gone or rested in an evening of doubles.
//!
//! The two pairs are chosen together, since the best pair can leave no fair choice for the other.

use std::cmp::Reverse;

use super::Schedule;
use crate::series::round::pair::{Pair, Ticket};

const SEATS: usize = 4;
/// After so many games running with no owed pair, one must come up, even if games are then shared
/// less evenly.
const STALLS_BEFORE_SHARING_YIELDS: usize = 2;
/// After so many, it must come up whatever the cost. That makes every round end.
const MOST_STALLS: usize = 4;

/// How good a game is to come next. The least is the best, and earlier fields count first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct GamePriority {
    stalls_for_ever: bool,
    /// Of its players, those who have been passed over for as long as anyone should be.
    passed_over: Reverse<usize>,
    /// The same, but counting those who have come in or rested.
    overdue: Reverse<usize>,
    stalls_too_long: bool,
    /// How far apart the most games and the fewest would then be, beyond the one that cannot be helped.
    spread: usize,
    owed_pairs: Reverse<usize>,
    /// The sum of the squares of its players' waits, so that one long wait outweighs two short ones.
    waits: Reverse<usize>,
    games_so_far: usize,
    pairs_met: usize,
}

/// Someone who is ready, and what counts in giving them a seat.
struct Candidate {
    passed_over: usize,
    wait: usize,
    games: usize,
}

/// Those who are ready, and by their places, what the round knows of each two of them.
struct Bench {
    candidates: Vec<Candidate>,
    is_owed: Vec<Vec<bool>>,
    has_met: Vec<Vec<bool>>,
    stalls: usize,
    most_games: usize,
    fewest_games: usize,
    /// How many of them have played the fewest.
    behind: usize,
}

/// Two pairs of places on the bench.
type Teams = [[usize; 2]; 2];

impl Schedule {
    pub(super) fn choose_teams(&self, ready: &[Ticket]) -> Option<[Pair; 2]> {
        let bench = self.bench(ready);
        let fours = every_four(ready.len()).into_iter();
        let games = fours.filter_map(|four| bench.best_pairing(four));
        let best = games.min_by_key(|&teams| bench.priority(teams))?;
        Some(best.map(|[one, other]| Pair::new(ready[one], ready[other])))
    }

    fn bench(&self, ready: &[Ticket]) -> Bench {
        let candidate = |&person: &Ticket| Candidate {
            passed_over: self.passed_over(person),
            wait: self.wait(person),
            games: self.games_counted(person),
        };
        let candidates: Vec<Candidate> = ready.iter().map(candidate).collect();
        let games = || candidates.iter().map(|candidate| candidate.games);
        let fewest_games = games().min().unwrap_or(0);
        Bench {
            most_games: games().max().unwrap_or(0),
            fewest_games,
            behind: games().filter(|&games| games == fewest_games).count(),
            candidates,
            is_owed: table(ready, |pair| self.owed.contains(&pair)),
            has_met: table(ready, |pair| self.met.contains(&pair)),
            stalls: self.stalls,
        }
    }
}

impl Bench {
    /// A pairing changes only which pairs play, so each four is weighed once, in its best.
    /// Of equal pairings, that is the one that has them in seat order.
    fn best_pairing(&self, [first, second, third, fourth]: [usize; SEATS]) -> Option<Teams> {
        let pairings = [
            [[first, third], [second, fourth]],
            [[first, second], [third, fourth]],
            [[first, fourth], [second, third]],
        ];
        pairings.into_iter().min_by_key(|&teams| {
            let owed_pairs = pairs_in(&self.is_owed, teams);
            (Reverse(owed_pairs), pairs_in(&self.has_met, teams))
        })
    }

    fn priority(&self, teams: Teams) -> GamePriority {
        let places = teams.as_flattened();
        let players = || places.iter().map(|&place| &self.candidates[place]);
        // Eight people could take turns with no longer a wait than seven, but only as two fours that never mix.
        let longest_wait = self.candidates.len() / SEATS;
        let owed_pairs = pairs_in(&self.is_owed, teams);
        GamePriority {
            stalls_for_ever: owed_pairs == 0 && self.stalls >= MOST_STALLS,
            passed_over: Reverse(
                players()
                    .filter(|player| player.passed_over >= longest_wait)
                    .count(),
            ),
            overdue: Reverse(
                players()
                    .filter(|player| player.wait >= longest_wait)
                    .count(),
            ),
            stalls_too_long: owed_pairs == 0 && self.stalls >= STALLS_BEFORE_SHARING_YIELDS,
            spread: self.spread_after(places).saturating_sub(1),
            owed_pairs: Reverse(owed_pairs),
            waits: Reverse(players().map(|player| player.wait.saturating_pow(2)).sum()),
            games_so_far: players().map(|player| player.games).sum(),
            pairs_met: pairs_in(&self.has_met, teams),
        }
    }

    /// The gap between the most games and the fewest, once these four have played.
    /// It is asked of every four, so it looks at them alone and not at the whole bench.
    fn spread_after(&self, places: &[usize]) -> usize {
        let mut most = self.most_games;
        let mut still_behind = self.behind;
        for &place in places {
            let games = self.candidates[place].games;
            most = most.max(games + 1);
            if games == self.fewest_games {
                still_behind -= 1;
            }
        }
        let mut fewest = self.fewest_games;
        if still_behind == 0 {
            fewest += 1;
        }
        most - fewest
    }
}

fn pairs_in(table: &[Vec<bool>], teams: Teams) -> usize {
    teams
        .iter()
        .filter(|&&[one, other]| table[one][other])
        .count()
}

fn table(people: &[Ticket], holds: impl Fn(Pair) -> bool) -> Vec<Vec<bool>> {
    let row = |&one: &Ticket| {
        people
            .iter()
            .map(|&other| holds(Pair::new(one, other)))
            .collect()
    };
    people.iter().map(row).collect()
}

/// Each choice of four from so many places.
fn every_four(people: usize) -> Vec<[usize; SEATS]> {
    let mut fours = Vec::new();
    for fourth in 0..people {
        for third in 0..fourth {
            for second in 0..third {
                for first in 0..second {
                    fours.push([first, second, third, fourth]);
                }
            }
        }
    }
    fours
}
