//! Who has done how well. Standings are added up from games, and never stored.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use super::{Game, Identity, Player};
use crate::rules::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

/// Adds up games, from one match or from many.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scoresheet {
    /// In the order first seen.
    entrants: Vec<Entrant>,
    indexes: HashMap<Identity, usize>,
}

#[derive(Clone, Debug)]
struct Entrant {
    identity: Identity,
    player: Player,
    total: Tally,
    /// By the index of each opponent.
    against: HashMap<usize, Tally>,
    /// The games won, by the indexes of the team that lost them.
    wins: HashMap<Vec<usize>, usize>,
}

/// Everyone, by most wins, then fewest losses, then most wins among those who are still level.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Standings {
    pub rows: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standing {
    pub identity: Identity,
    /// As first seen.
    pub player: Player,
    /// From 1. Those who are level in everything share it.
    pub place: usize,
    pub total: Tally,
    /// The games won against those with the same wins and losses.
    pub wins_among_equals: usize,
    /// The results against each opponent, by that opponent's row.
    pub against: BTreeMap<usize, Tally>,
}

impl Tally {
    fn add(&mut self, winner: Option<Colour>, own: Colour) {
        match winner {
            None => self.drawn += 1,
            Some(winner) if winner == own => self.won += 1,
            Some(_) => self.lost += 1,
        }
    }

    pub fn games(self) -> usize {
        self.won + self.drawn + self.lost
    }

    /// A key to sort by, of which the least is the best. Draws do not count.
    fn wins_then_losses(self) -> (Reverse<usize>, usize) {
        (Reverse(self.won), self.lost)
    }
}

impl<'a> Extend<&'a Game> for Scoresheet {
    fn extend<Games: IntoIterator<Item = &'a Game>>(&mut self, games: Games) {
        for game in games {
            self.add(game);
        }
    }
}

impl Scoresheet {
    pub fn add(&mut self, game: &Game) {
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

    /// One person's results against another.
    pub fn between(&self, person: Identity, opponent: Identity) -> Option<Tally> {
        let entrant = &self.entrants[*self.indexes.get(&person)?];
        entrant.against.get(self.indexes.get(&opponent)?).copied()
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
            team.push(self.index_of(player, player.identity_in(colour.into())));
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
                entrant
                    .against
                    .entry(opponent)
                    .or_default()
                    .add(winner, colour);
            }
            if winner == Some(colour) {
                *entrant.wins.entry(opponents.to_vec()).or_default() += 1;
            }
        }
    }

    pub fn standings(&self) -> Standings {
        let tie_breaking_wins: Vec<usize> = (0..self.entrants.len())
            .map(|index| self.wins_among_equals(index))
            .collect();
        // `Standings::deciding_rule` explains this order to players, and must change with it.
        let rank_key = |index: usize| {
            (
                self.entrants[index].total.wins_then_losses(),
                Reverse(tie_breaking_wins[index]),
            )
        };
        let mut order: Vec<usize> = (0..self.entrants.len()).collect();
        order.sort_by_key(|&index| rank_key(index));
        let mut row_of = vec![0; order.len()];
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
                    row + 1
                },
                total: entrant.total,
                wins_among_equals: tie_breaking_wins[index],
                against: entrant
                    .against
                    .iter()
                    .map(|(&opponent, &tally)| (row_of[opponent], tally))
                    .collect(),
            });
        }
        Standings { rows }
    }

    /// The games that an entrant won against anyone with the same wins and losses.
    fn wins_among_equals(&self, index: usize) -> usize {
        let entrant = &self.entrants[index];
        let is_level = |&other: &usize| {
            other != index
                && self.entrants[other].total.wins_then_losses() == entrant.total.wins_then_losses()
        };
        let among_equals = entrant
            .wins
            .iter()
            .filter(|(losers, _)| losers.iter().any(is_level));
        among_equals.map(|(_, games)| games).sum()
    }
}

impl Standings {
    /// Those whom someone has faced, with the results against each. The most often faced come first.
    pub fn opponents_of(&self, person: &Standing) -> Vec<(&Standing, Tally)> {
        let mut opponents: Vec<_> = person
            .against
            .iter()
            .map(|(&row, &tally)| (&self.rows[row], tally))
            .collect();
        opponents.sort_by_key(|(_, tally)| Reverse(tally.games()));
        opponents
    }

    /// Those whom someone has beaten, from the top of the standings, and how many times.
    pub fn beaten_by(&self, person: &Standing) -> Vec<(&Standing, usize)> {
        let wins = person
            .against
            .iter()
            .map(|(&row, tally)| (&self.rows[row], tally.won));
        wins.filter(|&(_, wins)| wins > 0).collect()
    }

    /// Those who share first place, once anyone has won.
    pub fn leaders(&self) -> &[Standing] {
        self.top(|row| row.place == 1 && row.total.won > 0)
    }

    /// `None` if one person has more wins than anyone else, or no one has any.
    pub fn deciding_rule(&self) -> Option<DecidingRule<'_>> {
        let leaders = self.leaders();
        let best = leaders.first()?.total;
        let level_on_wins = self.top(|row| row.total.won == best.won);
        let level_on_losses_too =
            self.top(|row| row.total.wins_then_losses() == best.wins_then_losses());
        if level_on_losses_too.len() > leaders.len() {
            Some(DecidingRule::GamesBetween(level_on_losses_too))
        } else if level_on_wins.len() > leaders.len() {
            Some(DecidingRule::FewestLosses(level_on_wins))
        } else if leaders.len() > 1 {
            Some(DecidingRule::Shared(leaders))
        } else {
            None
        }
    }

    /// The first rows, for as long as they belong.
    fn top(&self, belongs: impl Fn(&Standing) -> bool) -> &[Standing] {
        &self.rows[..self.rows.partition_point(belongs)]
    }
}

/// How a tie for the most wins comes out, with those who were level until then.
pub(crate) enum DecidingRule<'a> {
    FewestLosses(&'a [Standing]),
    GamesBetween(&'a [Standing]),
    Shared(&'a [Standing]),
}
