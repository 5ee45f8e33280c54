//! The winners stay on, and the losers join the back of the queue.

use super::{Ending, Game, Guest, Mode, Player, Seat};
use crate::rules::Colour;

/// Where someone goes in the queue after a game, from the front to the back.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Queueing {
    StaysOn,
    WasWaiting,
    /// Of two losers, the one who has played more games running waits longer.
    Lost {
        games_running: usize,
    },
    WonButRests,
}

/// Puts the queue in its new order, and returns the place in it of each seat's player, and who starts.
pub(super) fn next(history: &[&Game], queue: &mut [Guest], mode: Mode) -> (Vec<usize>, Seat) {
    let Some(last) = history.last() else {
        return (fill(queue, vec![None; mode.seats().len()]), Seat::Red);
    };
    let seating = &last.terms().seating;
    let leaving = side_that_leaves(history, last);
    queue.sort_by_cached_key(|guest| match seating.seat_of(&guest.player) {
        None => Queueing::WasWaiting,
        Some(seat) if seat.colour() == leaving => Queueing::Lost {
            games_running: games_running(history, &guest.player),
        },
        Some(_) if guest.rests_now => Queueing::WonButRests,
        Some(_) => Queueing::StaysOn,
    });
    let mut kept = Vec::new();
    for &seat in mode.seats() {
        let stays = seat.colour() != leaving && seating.mode == mode;
        let is_ready = |guest: &Guest| guest.player.is(&seating[seat]) && !guest.rests_now;
        kept.push(if stays {
            queue.iter().position(is_ready)
        } else {
            None
        });
    }
    let challenger = Seat::from(leaving);
    (fill(queue, kept), challenger)
}

/// The losers. After a draw it is the side that has been on longer, or else the one that started.
fn side_that_leaves(history: &[&Game], last: &Game) -> Colour {
    if let Some(winner) = last.ending().and_then(Ending::winner) {
        return !winner;
    }
    let seating = &last.terms().seating;
    let time_on = |colour| {
        seating
            .team(colour)
            .map(|seat| games_running(history, &seating[seat]))
            .min()
    };
    let starter = last.first().colour();
    if time_on(!starter) > time_on(starter) {
        !starter
    } else {
        starter
    }
}

fn games_running(history: &[&Game], player: &Player) -> usize {
    history
        .iter()
        .rev()
        .take_while(|game| game.terms().seating.seat_of(player).is_some())
        .count()
}

/// Gives each empty seat to the first in the queue who is ready.
fn fill(queue: &[Guest], seats: Vec<Option<usize>>) -> Vec<usize> {
    let is_waiting = |&place: &usize| !queue[place].rests_now && !seats.contains(&Some(place));
    let mut waiting = (0..queue.len()).filter(is_waiting);
    seats
        .iter()
        .filter_map(|seat| seat.or_else(|| waiting.next()))
        .collect()
}
