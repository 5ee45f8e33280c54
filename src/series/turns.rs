//! Who plays an evening's next game. That follows from the games so far, so nothing else is stored.

use super::{Evening, Game, Player, Rotation, Seating, Terms, round, stay};

/// `history` is every earlier game, and `terms` gives the mode and the clock.
pub(super) fn next_game(history: &[&Game], evening: &Evening, terms: &Terms) -> Game {
    let mode = terms.seating.mode;
    let mut pool = evening.pool(mode);
    let (places, first) = match evening.rotation {
        Rotation::Round => round::next(history, &pool, mode),
        Rotation::Stay => stay::next(history, &mut pool, mode),
    };
    let mut seating = Seating::default();
    seating.mode = mode;
    for (&seat, place) in mode.seats().iter().zip(places) {
        seating[seat] = pool[place].player.clone();
    }
    pool.retain(|guest| evening.place_of(&guest.player).is_some());
    let evening = Evening { guests: pool, ..*evening }.resumed();
    Game::new(
        Terms { seating, best_of: None, clock: terms.clock, evening: Some(evening.into()) }.into(),
        first,
    )
}

/// Who comes on after the last of these games: in seat order, or in the order of the queue.
pub(super) fn up_next(history: &[&Game], evening: &Evening, terms: &Terms) -> Vec<Player> {
    let evening = &evening.resumed();
    if evening.rotation == Rotation::Stay {
        let waiting =
            evening.guests.iter().filter(|guest| terms.seating.seat_of(&guest.player).is_none());
        return waiting.map(|guest| guest.player.clone()).collect();
    }
    let next = next_game(history, evening, terms);
    next.terms().seating.seats().map(|seat| next.terms().seating[seat].clone()).collect()
}
