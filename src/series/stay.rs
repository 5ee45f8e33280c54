//! The winners stay on, and the losers join the back of the queue.

use super::{Ending, Game, Guest, Mode, Player, Seat};
use crate::rules::Colour;

/// Puts the queue in its new order, and returns the place in it of each seat's player, and who starts.
pub(super) fn next(history: &[&Game], queue: &mut [Guest], mode: Mode) -> (Vec<usize>, Seat) {
    let Some(last) = history.last() else {
        return (fill(queue, vec![None; mode.seats().len()]), Seat::Red);
    };
    let seating = &last.terms().seating;
    let games_on = |player: &Player| {
        history.iter().rev().take_while(|it| it.terms().seating.seat_of(player).is_some()).count()
    };
    let side_on = |colour| seating.team(colour).map(|seat| games_on(&seating[seat])).min();
    // After a draw the side that has been on longer leaves, or if neither has, the one that started.
    let loser = last.ending().and_then(Ending::winner).map_or_else(
        || {
            Colour::ALL
                .into_iter()
                .max_by_key(|&it| (side_on(it), it == last.first().colour()))
                .unwrap_or(Colour::Red)
        },
        |winner| !winner,
    );
    // Of two losers, the one who has played longer waits longer.
    queue.sort_by_key(|guest| match seating.seat_of(&guest.player).map(Seat::colour) {
        Some(colour) if colour == loser => (2, games_on(&guest.player)),
        Some(_) => (usize::from(guest.sits_out) * 2, usize::MAX),
        None => (1, 0),
    });
    let stays = |&seat: &Seat| {
        let is_back = |guest: &Guest| guest.player.is(&seating[seat]) && !guest.sits_out;
        queue.iter().position(is_back).filter(|_| seat.colour() != loser && seating.mode == mode)
    };
    let challenger =
        mode.seats().iter().copied().find(|seat| seat.colour() == loser).unwrap_or_default();
    (fill(queue, mode.seats().iter().map(stays).collect()), challenger)
}

/// Gives each empty seat to the first in the queue who is ready.
fn fill(queue: &[Guest], seats: Vec<Option<usize>>) -> Vec<usize> {
    let mut waiting =
        (0..queue.len()).filter(|&at| !queue[at].sits_out && !seats.contains(&Some(at)));
    seats.iter().filter_map(|seat| seat.or_else(|| waiting.next())).collect()
}
