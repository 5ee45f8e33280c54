//! Who plays an evening's games. That follows from the games so far, so nothing else is stored.

use super::{Evening, Game, Player, Rotation, Round, Seating, Series, Terms, round, stay};

/// The game of an evening that is being played, or is about to be.
pub(crate) struct LineUp {
    pub game: Game,
    /// The number of that game, from 1.
    pub number: usize,
    /// `None` when winners stay on.
    pub round: Option<Round>,
    /// Who comes on after it: in seat order, or in the order of the queue.
    pub up_next: Vec<Player>,
}

impl Series {
    /// `None` outside an evening.
    pub fn line_up(&self) -> Option<LineUp> {
        self.evening()?;
        let mut games: Vec<&Game> = self.games().collect();
        let following;
        if self.current.ending().is_some() {
            following = self.following();
            games.push(&following);
        }
        let game = *games.last()?;
        Some(LineUp {
            game: game.clone(),
            number: games.len(),
            round: round_of_last(&games),
            up_next: up_next(&games, game.terms().evening.as_deref()?, game.terms()),
        })
    }

    /// The round of the current game, in an evening that has rounds. It goes through every game.
    pub fn round(&self) -> Option<Round> {
        self.evening()?;
        round_of_last(&self.games().collect::<Vec<_>>())
    }

    /// The number of the game that was to end the match or the round, when the game with this index
    /// was played.
    pub fn last_game_as_of(&self, index: usize) -> Option<usize> {
        if self.evening().is_some() {
            let games: Vec<&Game> = self.games().take(index + 1).collect();
            if let Some(round) = round_of_last(&games) {
                return Some(round.last_game);
            }
        }
        self.nth(index)
            .terms()
            .best_of
            .map(|best_of| best_of.games())
    }

    /// The round that the current game has just completed, if it has.
    pub fn completed_round(&self) -> Option<Round> {
        self.current.ending()?;
        self.round()
            .filter(|round| round.last_game == self.number())
    }
}

fn round_of_last(games: &[&Game]) -> Option<Round> {
    let terms = games.last()?.terms();
    let evening = terms.evening.as_deref()?;
    match evening.rotation {
        Rotation::Round => Some(round::of_last(games, evening, terms.seating.mode)),
        Rotation::Stay => None,
    }
}

/// Chooses a game's players. `history` is every earlier game, `evening` says who is ready for this
/// one, and `terms` gives the mode and the clock.
pub(super) fn seat_game(history: &[&Game], evening: &Evening, terms: &Terms) -> Game {
    let mode = terms.seating.mode;
    let mut pool = evening.pool(mode);
    let (places, first) = match evening.rotation {
        Rotation::Round => round::next(history, &pool, mode),
        Rotation::Stay => stay::next(history, &mut pool, mode),
    };
    let mut seating = Seating::of(mode);
    for (&seat, place) in mode.seats().iter().zip(places) {
        seating[seat] = pool[place].player.clone();
    }
    // The queue may have a new order, and a stand-in is no part of it.
    pool.retain(|guest| evening.place_of(&guest.player).is_some());
    let evening = Evening {
        guests: pool,
        ..evening.clone()
    };
    let terms = Terms {
        seating,
        best_of: None,
        clock: terms.clock,
        evening: Some(evening.into()),
    };
    Game::new(terms.into(), first)
}

/// Who comes on after the last of these games, whose evening and terms these are.
fn up_next(history: &[&Game], evening: &Evening, terms: &Terms) -> Vec<Player> {
    let evening = evening.for_next_game();
    if evening.rotation == Rotation::Stay {
        let ready = evening.guests.into_iter().filter(|guest| !guest.rests_now);
        let players = ready.map(|guest| guest.player);
        return players
            .filter(|player| terms.seating.seat_of(player).is_none())
            .collect();
    }
    let next = seat_game(history, &evening, terms);
    let seating = &next.terms().seating;
    seating.seats().map(|seat| seating[seat].clone()).collect()
}
