//! Who has done how well. A `Scoresheet` adds this up from games, and it is never stored.

use std::{cmp::Reverse, collections::BTreeMap, iter::Sum};

use super::{Identity, Name, Player};
use crate::rules::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

/// One person's results against another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HeadToHead {
    pub games: Tally,
    /// The decided matches that were set to last several games.
    pub matches: Tally,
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
    /// From 1. Those who are level in everything share it. `None` for someone who is only listed.
    pub place: Option<usize>,
    pub total: Tally,
    /// The games won against those with the same wins and losses, and then again and again against those who
    /// are still level.
    pub wins_among_equals: Vec<usize>,
    /// The results against each opponent, by that opponent's row.
    pub against: BTreeMap<usize, HeadToHead>,
}

impl Tally {
    pub(super) fn add(&mut self, winner: Option<Colour>, own: Colour) {
        match winner {
            None => self.drawn += 1,
            Some(winner) if winner == own => self.won += 1,
            Some(_) => self.lost += 1,
        }
    }

    pub fn played(self) -> usize {
        self.won + self.drawn + self.lost
    }

    pub(super) fn wins_less_losses(self) -> isize {
        self.won as isize - self.lost as isize
    }

    /// A key to sort by, of which the least is the best. Draws do not count.
    pub(super) fn wins_then_losses(self) -> (Reverse<usize>, usize) {
        (Reverse(self.won), self.lost)
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, tally| Self {
            won: sum.won + tally.won,
            drawn: sum.drawn + tally.drawn,
            lost: sum.lost + tally.lost,
        })
    }
}

impl Standings {
    pub fn add_unranked(&mut self, name: &Name) {
        self.rows.push(Standing {
            identity: Identity::Named(name.key()),
            player: Player::person(Some(name.clone())),
            place: None,
            total: Tally::default(),
            wins_among_equals: Vec::new(),
            against: BTreeMap::new(),
        });
    }

    pub fn row_of(&self, name: &Name) -> Option<&Standing> {
        self.rows
            .iter()
            .find(|row| row.identity == Identity::Named(name.key()))
    }

    /// Those whom someone has faced, with the results against each. The most often faced come first.
    pub fn opponents_of(&self, person: &Standing) -> Vec<(&Standing, HeadToHead)> {
        let mut opponents: Vec<_> = person
            .against
            .iter()
            .map(|(&row, &results)| (&self.rows[row], results))
            .collect();
        opponents.sort_by_key(|(_, results)| Reverse(results.games.played()));
        opponents
    }

    /// Those whom someone has beaten, from the top of the standings, and how many times.
    pub fn beaten_by(&self, person: &Standing) -> Vec<(&Standing, usize)> {
        let wins = person
            .against
            .iter()
            .map(|(&row, results)| (&self.rows[row], results.games.won));
        wins.filter(|&(_, wins)| wins > 0).collect()
    }

    /// Those who share first place, once anyone has won.
    pub fn leaders(&self) -> &[Standing] {
        self.top(|row| row.place == Some(1) && row.total.won > 0)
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

    /// Each time that the games between them narrowed these leaders down: who was level, and their wins.
    pub fn tie_breaks(mut level: &[Standing]) -> Vec<Vec<(&Standing, usize)>> {
        let mut tie_breaks = Vec::new();
        let Some(best) = level.first() else {
            return tie_breaks;
        };
        for (pass, &most) in best.wins_among_equals.iter().enumerate() {
            let wins = |row: &Standing| row.wins_among_equals[pass];
            let still_level = level.partition_point(|row| wins(row) == most);
            if still_level < level.len() {
                tie_breaks.push(level.iter().map(|row| (row, wins(row))).collect());
            }
            level = &level[..still_level];
        }
        tie_breaks
    }

    /// Whether two people with the same wins and losses have different places.
    pub fn ranks_equals_apart(&self) -> bool {
        self.rows.windows(2).any(|pair| {
            let are_level = pair[0].total.wins_then_losses() == pair[1].total.wins_then_losses();
            are_level && pair[1].place.is_some() && pair[0].place != pair[1].place
        })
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
