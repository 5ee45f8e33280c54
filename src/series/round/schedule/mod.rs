//! The pairs that a round still owes, found by going through the games so far.
//!
//! A round begins by owing every pair, in the order of the circle. Once someone comes, goes or
//! rests, that order is of no use, and the longest waits go first.

mod choosing;
mod doubles;
mod turns;

use turns::Turns;

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::{
    circle,
    pair::{Pair, Ticket},
};
use crate::series::{Game, Guest, Identity, Mode, Player};

/// Someone who rests this many games running counts as away, or they would have to catch up.
const RESTS_TO_BE_AWAY: usize = 2;

pub(super) struct Schedule {
    mode: Mode,
    tickets: HashMap<Identity, Ticket>,
    /// By ticket.
    turns: Vec<Turns>,
    games_played: usize,
    rounds_begun: usize,
    /// The people of this round, in their order on the circle.
    members: Vec<Ticket>,
    /// The rounds that these members have completed in the circle's order.
    lap: usize,
    /// Whether this round has kept to that order.
    is_in_order: bool,
    /// Whether any round has not. In doubles, no later one goes back to it.
    has_left_the_order: bool,
    /// The games running, up to the last, that had no owed pair.
    stalls: usize,
    /// The fewest games counted for anyone who was ready for the last.
    fewest_games: usize,
    owed: Vec<Pair>,
    met: HashSet<Pair>,
    /// The second pair of a round's last game of doubles, which counts in the next round.
    carried: Option<Pair>,
}

impl Schedule {
    /// The state of the round after these games. The time taken grows only as their number does.
    pub fn after(history: &[&Game], mode: Mode) -> Self {
        let mut schedule = Self {
            mode,
            tickets: HashMap::new(),
            turns: Vec::new(),
            games_played: 0,
            rounds_begun: 0,
            members: Vec::new(),
            lap: 0,
            is_in_order: false,
            has_left_the_order: false,
            stalls: 0,
            fewest_games: 0,
            owed: Vec::new(),
            met: HashSet::new(),
            carried: None,
        };
        for game in history {
            schedule.replay(game);
        }
        schedule
    }

    /// The number of the round last begun, from 1.
    pub fn round(&self) -> usize {
        self.rounds_begun
    }

    /// Whether the round has two members who have not met, and whom it owes no game.
    pub fn leaves_a_pair_out(&self) -> bool {
        let mut pairs = circle::order(&self.members, 0, self.mode).into_iter();
        pairs.any(|pair| !self.met.contains(&pair) && !self.owed.contains(&pair))
    }

    fn replay(&mut self, game: &Game) {
        let Some(evening) = &game.terms().evening else {
            return;
        };
        let seating = &game.terms().seating;
        let seated: Vec<Ticket> = seating
            .seats()
            .map(|seat| self.ticket(&seating[seat]))
            .collect();
        let pool = evening.pool(self.mode);
        // The list may have changed before the game or after it. Only the seats are certain.
        let listed = self.present(&pool);
        self.keep_only(&[listed.as_slice(), &seated].concat());
        self.admit(&seated);
        self.begin_round_if_due(&pool);
        for guest in pool.iter().filter(|guest| guest.rests_now) {
            self.note_rest(&guest.player);
        }
        let ready = pool.iter().filter(|guest| !guest.rests_now);
        let ready: Vec<Ticket> = ready.map(|guest| self.ticket(&guest.player)).collect();
        self.note_game(&seated, &ready);
        self.keep_only(&listed);
        self.admit(&listed);
    }

    /// Takes in who has come and gone before the next game.
    pub fn update(&mut self, pool: &[Guest]) {
        let present = self.present(pool);
        self.keep_only(&present);
        self.admit(&present);
    }

    pub fn begin_round_if_due(&mut self, pool: &[Guest]) {
        if !self.owed.is_empty() {
            return;
        }
        let mut present = self.present(pool);
        let is_same_company = present.len() == self.members.len()
            && present.iter().all(|person| self.members.contains(person));
        if self.is_in_order && is_same_company {
            self.lap += 1;
        } else {
            self.has_left_the_order |= self.rounds_begun > 0;
            present.sort_by_key(|&person| Reverse(self.wait(person)));
            self.members = present;
            self.lap = 0;
        }
        self.rounds_begun += 1;
        self.is_in_order = true;
        self.owed = circle::order(&self.members, self.lap, self.mode);
        self.met = HashSet::new();
        if let Some(pair) = self.carried.take() {
            self.settle(pair);
        }
    }

    fn ticket(&mut self, player: &Player) -> Ticket {
        let unused = Ticket(self.turns.len());
        let ticket = *self.tickets.entry(player.identity()).or_insert(unused);
        if ticket == unused {
            self.turns.push(Turns::default());
        }
        ticket
    }

    /// Those in the pool for the coming game who do not count as away.
    fn present(&mut self, pool: &[Guest]) -> Vec<Ticket> {
        let mut present = Vec::new();
        for guest in pool {
            let person = self.ticket(&guest.player);
            let is_away = guest.rests_now && self.rests_running(person) + 1 >= RESTS_TO_BE_AWAY;
            if !is_away {
                present.push(person);
            }
        }
        present
    }

    /// The round owes nothing to those who have gone.
    fn keep_only(&mut self, present: &[Ticket]) {
        if self.members.iter().all(|member| present.contains(member)) {
            return;
        }
        self.members.retain(|member| present.contains(member));
        self.owed.retain(|pair| pair.is_among(present));
        self.leave_the_order();
    }

    /// Owes each newcomer about as many games as the others have left, so that no one catches up.
    /// Those games go to the members with the fewest left.
    fn admit(&mut self, present: &[Ticket]) {
        for &newcomer in present {
            if self.owed.is_empty() || self.members.contains(&newcomer) {
                continue;
            }
            let share = (2 * self.owed.len()).div_ceil(self.members.len() - 1);
            let mut others = self.members.clone();
            others.retain(|&member| !self.met.contains(&Pair::new(member, newcomer)));
            others.sort_by_key(|&member| (self.owed_to(member), Reverse(self.wait(member))));
            for &member in others.iter().take(share) {
                self.owed.push(Pair::new(member, newcomer));
            }
            self.members.push(newcomer);
            self.leave_the_order();
        }
    }

    fn leave_the_order(&mut self) {
        self.is_in_order = false;
        self.has_left_the_order = true;
    }

    /// `seated` is in seat order, in which partners are two apart.
    fn note_game(&mut self, seated: &[Ticket], ready: &[Ticket]) {
        let (firsts, seconds) = seated.split_at(seated.len() / 2);
        let mut pairs: Vec<Pair> = firsts
            .iter()
            .zip(seconds)
            .map(|(&a, &b)| Pair::new(a, b))
            .collect();
        pairs.sort_by_key(|pair| !self.owed.contains(pair));
        if !self.owed.first().is_some_and(|due| pairs.contains(due)) {
            self.leave_the_order();
        }
        let settles_a_pair = pairs.iter().any(|pair| self.owed.contains(pair));
        self.stalls = if settles_a_pair { 0 } else { self.stalls + 1 };
        for pair in pairs {
            if self.owed.is_empty() {
                self.carried = Some(pair);
            } else {
                self.settle(pair);
            }
        }
        self.note_turns(seated, ready);
        self.games_played += 1;
    }

    fn settle(&mut self, pair: Pair) {
        self.owed.retain(|&owed| owed != pair);
        self.met.insert(pair);
    }

    fn owed_to(&self, person: Ticket) -> usize {
        self.owed.iter().filter(|pair| pair.has(person)).count()
    }
}
