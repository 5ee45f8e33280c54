//! Who has done how well. Standings are added up from games, and never stored.

use std::{cmp::Reverse, collections::HashMap};

use super::{Game, Player};
use crate::{engine::Level, rules::Colour};

/// What makes two results one person's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Entrant {
    /// In lower case.
    Named(String),
    Computer(Level),
    /// All that is known of someone with no name is their colour.
    Nameless(Colour),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Standing {
    pub who: Entrant,
    /// As first seen.
    pub player: Player,
    pub total: Tally,
    /// By the level of an opposing computer.
    pub against: [Tally; Level::ALL.len()],
    beaten: HashMap<Entrant, usize>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Standings {
    /// In the order first seen.
    all: Vec<Standing>,
    places: HashMap<Entrant, usize>,
}

impl Entrant {
    fn of(player: &Player, colour: Colour) -> Self {
        match (&player.name, player.computer) {
            (Some(name), _) => Self::Named(name.as_str().to_lowercase()),
            (None, Some(level)) => Self::Computer(level),
            (None, None) => Self::Nameless(colour),
        }
    }
}

impl Tally {
    fn add(&mut self, winner: Option<Colour>, own: Colour) {
        *match winner {
            None => &mut self.drawn,
            Some(winner) if winner == own => &mut self.won,
            Some(_) => &mut self.lost,
        } += 1;
    }
}

impl Standing {
    pub fn wins_over(&self, other: &Self) -> usize {
        self.beaten.get(&other.who).copied().unwrap_or(0)
    }

    fn rank(&self) -> (Reverse<usize>, usize) {
        (Reverse(self.total.won), self.total.lost)
    }
}

impl Standings {
    pub fn add(&mut self, game: &Game) {
        let (terms, seating) = (game.terms(), &game.terms().seating);
        for guest in terms.evening.iter().flat_map(|it| &it.guests) {
            self.enter(&guest.player, Colour::Red);
        }
        let [red, white] = Colour::ALL.map(|colour| {
            let mut team: Vec<_> =
                seating.team(colour).map(|seat| self.enter(&seating[seat], colour)).collect();
            team.dedup();
            team
        });
        let Some(winner) = game.ending().map(|it| it.winner()) else { return };
        for (colour, team, others) in [(Colour::Red, &red, &white), (Colour::White, &white, &red)] {
            let beaten: Vec<_> = others
                .iter()
                .filter(|_| winner == Some(colour))
                .map(|&at| self.all[at].who.clone())
                .collect();
            let faces = |level: &Level| {
                seating.team(!colour).any(|seat| seating[seat].computer == Some(*level))
            };
            for &at in team {
                let standing = &mut self.all[at];
                standing.total.add(winner, colour);
                Level::ALL
                    .iter()
                    .filter(|it| faces(it))
                    .for_each(|&it| standing.against[it as usize].add(winner, colour));
                beaten.iter().for_each(|who| *standing.beaten.entry(who.clone()).or_default() += 1);
            }
        }
    }

    fn enter(&mut self, player: &Player, colour: Colour) -> usize {
        *self.places.entry(Entrant::of(player, colour)).or_insert_with_key(|who| {
            let (total, against) = Default::default();
            self.all.push(Standing {
                who: who.clone(),
                player: player.clone(),
                total,
                against,
                beaten: HashMap::new(),
            });
            self.all.len() - 1
        })
    }

    /// In the order first seen.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.all.iter().map(|it| &it.player)
    }

    /// From the most wins down, then by the fewest losses.
    pub fn ranked(&self) -> Vec<&Standing> {
        let mut ranked: Vec<_> = self.all.iter().collect();
        ranked.sort_by_key(|it| it.rank());
        ranked
    }

    /// Those who share the top, once anyone has won.
    pub fn leaders(&self) -> Vec<&Standing> {
        let ranked = self.ranked();
        ranked
            .iter()
            .copied()
            .take_while(|it| it.total.won > 0 && it.rank() == ranked[0].rank())
            .collect()
    }
}
