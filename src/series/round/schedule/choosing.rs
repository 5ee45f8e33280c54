//! Which of a round's pairs plays next.

use std::cmp::Reverse;

use super::Schedule;
use crate::series::{
    Guest, Mode,
    round::{
        circle,
        pair::{Pair, Ticket},
    },
};

/// How good a pair is to come next. The least is the best, and earlier fields count first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PairPriority {
    strain: Strain,
    has_met: bool,
    shorter_wait: Reverse<usize>,
    longer_wait: Reverse<usize>,
}

/// How unfair a game of singles would be, straight after the last ones.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Strain {
    /// Its people who would play a third game running.
    tired: usize,
    /// Whether the same two played the game before.
    repeats: bool,
}

impl Schedule {
    /// The games that will complete the round, each as places in the pool, in seat order.
    pub fn rest_of_round(mut self, pool: &[Guest]) -> Vec<Vec<usize>> {
        let everyone: Vec<Ticket> = pool
            .iter()
            .map(|guest| self.ticket(&guest.player))
            .collect();
        let ready = everyone
            .iter()
            .zip(pool)
            .filter(|(_, guest)| !guest.rests_now);
        let mut ready: Vec<Ticket> = ready.map(|(&person, _)| person).collect();
        if ready.len() < everyone.len() {
            self.leave_the_order();
        }
        let mut games = Vec::new();
        // An extra game rests whoever was in the way, so an owed pair soon follows it.
        while !self.owed.is_empty() {
            let Some(places) = self.choose_game(&everyone, &ready) else {
                break;
            };
            let seated: Vec<Ticket> = places.iter().map(|&place| everyone[place]).collect();
            self.note_game(&seated, &ready);
            games.push(places);
            ready.clone_from(&everyone);
        }
        games
    }

    /// The places in `everyone` of the next game's players, in seat order.
    fn choose_game(&self, everyone: &[Ticket], ready: &[Ticket]) -> Option<Vec<usize>> {
        let place_of = |person| everyone.iter().position(|&other| other == person);
        let mut firsts = Vec::new();
        let mut seconds = Vec::new();
        for pair in self.choose_pairs(ready)? {
            let [one, other] = pair.people().map(place_of);
            firsts.push(one?.min(other?));
            seconds.push(one?.max(other?));
        }
        Some([firsts, seconds].concat())
    }

    /// One pair in singles, and two in doubles.
    fn choose_pairs(&self, ready: &[Ticket]) -> Option<Vec<Pair>> {
        if self.mode == Mode::Doubles && self.has_left_the_order {
            return self.choose_teams(ready).map(Vec::from);
        }
        let mut free = ready.to_vec();
        let mut pairs = Vec::new();
        for _ in 0..self.mode.seats().len() / 2 {
            let pair = self.choose_pair(&free)?;
            free.retain(|&person| !pair.has(person));
            pairs.push(pair);
        }
        Some(pairs)
    }

    fn choose_pair(&self, free: &[Ticket]) -> Option<Pair> {
        let owed = self.best_of(&self.owed, free);
        if owed.is_some_and(|pair| self.strain(pair) == Strain::default()) {
            return owed;
        }
        let extra = if self.is_in_order && free.iter().all(|person| self.members.contains(person)) {
            circle::order(&self.members, self.lap + 1, self.mode)
        } else {
            circle::order(free, 0, self.mode)
        };
        let extra = self.best_of(&extra, free);
        // Of two that are equally fair, the owed one comes first, and is taken.
        [owed, extra]
            .into_iter()
            .flatten()
            .min_by_key(|&pair| self.strain(pair))
    }

    fn best_of(&self, pairs: &[Pair], free: &[Ticket]) -> Option<Pair> {
        let possible = pairs.iter().copied().filter(|pair| pair.is_among(free));
        possible.min_by_key(|&pair| self.priority(pair))
    }

    fn priority(&self, pair: Pair) -> PairPriority {
        // While the circle's order holds, no one's wait counts.
        let wait = |person| {
            if self.is_in_order {
                0
            } else {
                self.wait(person)
            }
        };
        let [one, other] = pair.people().map(wait);
        PairPriority {
            strain: self.strain(pair),
            has_met: !self.is_in_order && self.met.contains(&pair),
            shorter_wait: Reverse(one.min(other)),
            longer_wait: Reverse(one.max(other)),
        }
    }

    fn strain(&self, pair: Pair) -> Strain {
        if self.mode == Mode::Doubles {
            return Strain::default();
        }
        let runs = pair.people().map(|person| self.games_running(person));
        Strain {
            tired: runs.iter().filter(|&&games| games >= 2).count(),
            repeats: runs.iter().all(|&games| games >= 1),
        }
    }
}
