//! Adding up games and matches, into standings.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::{
    Game, HeadToHead, Identity, Mode, Player, Seat, Seating, Series, Standing, Standings, Tally,
};
use crate::rules::Colour;

/// Adds up games, from one match or from many.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scoresheet {
    /// In the order first seen.
    entrants: Vec<Entrant>,
    indexes: HashMap<Identity, usize>,
    /// The only kind of game that counts. With `None`, both do.
    mode: Option<Mode>,
    is_for_the_screen: bool,
}

/// The screen keeps these kinds of game apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    People(Mode),
    /// A computer has a seat, in singles or in doubles.
    Computer,
}

impl Page {
    pub const ALL: [Self; 3] = [
        Self::People(Mode::Singles),
        Self::People(Mode::Doubles),
        Self::Computer,
    ];

    pub fn of(seating: &Seating) -> Self {
        if seating.computers() > 0 {
            return Self::Computer;
        }
        Self::People(seating.mode)
    }
}

#[derive(Clone, Debug)]
struct Entrant {
    identity: Identity,
    player: Player,
    total: Tally,
    /// By the index of each opponent.
    against: HashMap<usize, HeadToHead>,
    /// The games won, by the indexes of the team that lost them.
    wins: HashMap<Vec<usize>, usize>,
}

impl Scoresheet {
    pub fn new(mode: Option<Mode>) -> Self {
        Self {
            mode,
            ..Self::default()
        }
    }

    /// The standings of all time. They have no games with a computer, and no row for a guest or for
    /// someone who has finished no game. People play unequal numbers of games, so wins less losses
    /// come before the usual order.
    pub fn for_the_screen(mode: Mode) -> Self {
        Self {
            is_for_the_screen: true,
            ..Self::new(Some(mode))
        }
    }

    /// Adds a match, less its first games if those have been counted from another file.
    pub fn add(&mut self, series: &Series, games_counted: usize) {
        for game in series.games().skip(games_counted) {
            if self.counts(game) {
                self.add_game(game);
            }
        }
        if !series.game().is_doubles() && self.counts(series.game()) {
            self.add_decision(series);
        }
    }

    fn counts(&self, game: &Game) -> bool {
        let seating = &game.terms().seating;
        let has_no_place = self.is_for_the_screen && seating.computers() > 0;
        !has_no_place && self.mode.is_none_or(|mode| mode == seating.mode)
    }

    fn add_decision(&mut self, series: &Series) {
        let game = series.game();
        let Some(decision) = series.decision_of_several_games() else {
            return;
        };
        for colour in Colour::ALL {
            if let [own] = self.enter_team(game, colour)[..]
                && let [other] = self.enter_team(game, !colour)[..]
                && let Some(results) = self.entrants[own].against.get_mut(&other)
            {
                results.matches.add(decision.winner(), colour);
            }
        }
    }

    fn add_game(&mut self, game: &Game) {
        for guest in game
            .terms()
            .evening
            .iter()
            .flat_map(|evening| &evening.guests)
        {
            self.enter(&guest.player);
        }
        let red = self.enter_team(game, Colour::Red);
        let white = self.enter_team(game, Colour::White);
        self.score_team(game, Colour::Red, &red, &white);
        self.score_team(game, Colour::White, &white, &red);
    }

    /// Gives a row to someone who may not have played.
    pub fn enter(&mut self, player: &Player) {
        self.index_of(player, player.identity());
    }

    fn index_of(&mut self, player: &Player, identity: Identity) -> usize {
        let index = *self.indexes.entry(identity).or_insert(self.entrants.len());
        if index == self.entrants.len() {
            self.entrants.push(Entrant {
                identity,
                player: player.clone(),
                total: Tally::default(),
                against: HashMap::new(),
                wins: HashMap::new(),
            });
        }
        index
    }

    /// Partners with no names count once, as their colour.
    fn enter_team(&mut self, game: &Game, colour: Colour) -> Vec<usize> {
        let seating = &game.terms().seating;
        let mut team = Vec::new();
        for seat in seating.team(colour) {
            let player = &seating[seat];
            let identity = player.identity_in(Seat::from(colour));
            if self.is_for_the_screen && matches!(identity, Identity::Nameless(_)) {
                continue;
            }
            team.push(self.index_of(player, identity));
        }
        team.dedup();
        team
    }

    fn score_team(&mut self, game: &Game, colour: Colour, team: &[usize], opponents: &[usize]) {
        let Some(ending) = game.ending() else { return };
        let winner = ending.winner();
        for &index in team {
            let entrant = &mut self.entrants[index];
            entrant.total.add(winner, colour);
            // Namesakes at one table count as one person, who is no opponent of their own.
            for &opponent in opponents.iter().filter(|&&opponent| opponent != index) {
                let results = entrant.against.entry(opponent).or_default();
                results.games.add(winner, colour);
            }
            if winner == Some(colour) {
                *entrant.wins.entry(opponents.to_vec()).or_default() += 1;
            }
        }
    }

    pub fn standings(&self) -> Standings {
        let tie_breaking_wins = self.tie_breaking_wins();
        // `Standings::deciding_rule` explains this order to players, and must change with it.
        let rank_key = |index: usize| {
            let total = self.entrants[index].total;
            (
                self.is_for_the_screen
                    .then_some(Reverse(total.wins_less_losses())),
                total.wins_then_losses(),
                Reverse(&tie_breaking_wins[index]),
            )
        };
        let mut order: Vec<usize> = (0..self.entrants.len()).collect();
        order.retain(|&index| !self.is_for_the_screen || self.entrants[index].total.played() > 0);
        order.sort_by_key(|&index| rank_key(index));
        let mut row_of = vec![0; self.entrants.len()];
        for (row, &index) in order.iter().enumerate() {
            row_of[index] = row;
        }
        let mut rows: Vec<Standing> = Vec::new();
        for (row, &index) in order.iter().enumerate() {
            let entrant = &self.entrants[index];
            let shares_a_place = row > 0 && rank_key(order[row - 1]) == rank_key(index);
            rows.push(Standing {
                identity: entrant.identity,
                player: entrant.player.clone(),
                place: if shares_a_place {
                    rows[row - 1].place
                } else {
                    Some(row + 1)
                },
                total: entrant.total,
                wins_among_equals: tie_breaking_wins[index].clone(),
                against: entrant
                    .against
                    .iter()
                    .map(|(&opponent, &results)| (row_of[opponent], results))
                    .collect(),
            });
        }
        Standings { rows }
    }

    /// Each entrant's wins against those with the same wins and losses, then against those who are level
    /// in that too, and so on for as long as that tells anyone apart.
    fn tie_breaking_wins(&self) -> Vec<Vec<usize>> {
        // Enough for any evening. A long chain of equals would otherwise take a pass for each.
        const MOST_PASSES: usize = 32;
        let everyone = 0..self.entrants.len();
        let mut wins = vec![Vec::new(); everyone.len()];
        let mut groups_before = 0;
        for _ in 0..MOST_PASSES {
            let record =
                |index: usize| (self.entrants[index].total.wins_then_losses(), &wins[index]);
            let groups = everyone.clone().map(record).collect::<HashSet<_>>().len();
            if groups == groups_before {
                break;
            }
            groups_before = groups;
            let among_equals =
                |index| self.wins_against(index, |other| record(other) == record(index));
            let pass = Vec::from_iter(everyone.clone().map(among_equals));
            for (all, more) in wins.iter_mut().zip(pass) {
                all.push(more);
            }
        }
        wins
    }

    /// The games that an entrant won against a team with any of these others in it.
    fn wins_against(&self, index: usize, is_one: impl Fn(usize) -> bool) -> usize {
        let has_one =
            |losers: &[usize]| losers.iter().any(|&other| other != index && is_one(other));
        let wins = self.entrants[index].wins.iter();
        wins.filter(|(losers, _)| has_one(losers))
            .map(|(_, games)| games)
            .sum()
    }
}
