//! The pairs that a round still owes, found by going through the games so far.
//!
//! A round begins by owing every pair, in the order of the circle. Once someone comes, goes or
//! rests, that order is of no use, and the longest waits go first.

mod choosing;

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
    owed: Vec<Pair>,
    met: HashSet<Pair>,
    /// The second pair of a round's last game of doubles, which counts in the next round.
    carried: Option<Pair>,
}

/// One person's recent games, each by its index in the evening.
#[derive(Clone, Copy, Default)]
struct Turns {
    last_game: Option<usize>,
    /// How many games running ended with that one.
    games_running: usize,
    last_rest: Option<usize>,
    rests_running: usize,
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
        self.note_game(&seated);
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
        self.is_in_order = false;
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
            self.is_in_order = false;
        }
    }

    fn note_rest(&mut self, player: &Player) {
        let person = self.ticket(player);
        self.turns[person.0].rests_running = self.rests_running(person) + 1;
        self.turns[person.0].last_rest = Some(self.games_played);
        self.is_in_order = false;
    }

    /// `seated` is in seat order, in which partners are two apart.
    fn note_game(&mut self, seated: &[Ticket]) {
        let (firsts, seconds) = seated.split_at(seated.len() / 2);
        let mut pairs: Vec<Pair> = firsts
            .iter()
            .zip(seconds)
            .map(|(&a, &b)| Pair::new(a, b))
            .collect();
        pairs.sort_by_key(|pair| !self.owed.contains(pair));
        if !self.owed.first().is_some_and(|due| pairs.contains(due)) {
            self.is_in_order = false;
        }
        for pair in pairs {
            if self.owed.is_empty() {
                self.carried = Some(pair);
            } else {
                self.settle(pair);
            }
        }
        for &person in seated {
            self.turns[person.0].games_running = self.games_running(person) + 1;
            self.turns[person.0].last_game = Some(self.games_played);
        }
        self.games_played += 1;
    }

    fn settle(&mut self, pair: Pair) {
        self.owed.retain(|&owed| owed != pair);
        self.met.insert(pair);
    }

    fn owed_to(&self, person: Ticket) -> usize {
        self.owed.iter().filter(|pair| pair.has(person)).count()
    }

    /// The games since this person last played, or since the evening began.
    fn wait(&self, person: Ticket) -> usize {
        match self.turns[person.0].last_game {
            Some(game) => self.games_played - 1 - game,
            None => self.games_played,
        }
    }

    /// The games that this person has played running, up to the last.
    fn games_running(&self, person: Ticket) -> usize {
        let turns = self.turns[person.0];
        if self.is_last(turns.last_game) {
            turns.games_running
        } else {
            0
        }
    }

    fn rests_running(&self, person: Ticket) -> usize {
        let turns = self.turns[person.0];
        if self.is_last(turns.last_rest) {
            turns.rests_running
        } else {
            0
        }
    }

    fn is_last(&self, game: Option<usize>) -> bool {
        game.is_some_and(|game| game + 1 == self.games_played)
    }
}
