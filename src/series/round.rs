//! Rounds, in which every pair of people comes up once: as opponents in singles, and as partners in
//! doubles, where a game takes two pairs.

use std::cmp::Reverse;

use super::{Game, Guest, Mode, Player, Seat, fairness};
use crate::rules::Colour;

/// Two places in the list of guests, the lower first.
type Pair = [usize; 2];

/// The place among the guests of each seat's player, and who starts.
pub(super) fn next(history: &[&Game], guests: &[Guest], mode: Mode) -> (Vec<usize>, Seat) {
    let place = |player: &Player| guests.iter().position(|guest| guest.player.is(player));
    let (mut waits, mut reds, mut starts) =
        (vec![history.len(); guests.len()], vec![0; guests.len()], vec![0; guests.len()]);
    for (index, game) in history.iter().enumerate() {
        let seating = &game.terms().seating;
        for (seat, at) in seating.seats().filter_map(|seat| Some((seat, place(&seating[seat])?))) {
            waits[at] = history.len() - 1 - index;
            reds[at] += if seat.colour() == Colour::Red { 1 } else { -1 };
            starts[at] += i32::from(seat == game.first()) * mode.seats().len() as i32 - 1;
        }
    }
    let (round, met) = progress(history, guests, mode);
    let games = rest_of_round(round, &met, guests, waits, mode);
    let mut places = games[0].clone();
    if history.is_empty() {
        return (places, Seat::Red);
    }
    let starter = places[fairness::starter(&games, starts)];
    if fairness::swaps_colours(&games, reds) {
        places.chunks_mut(2).for_each(<[usize]>::reverse);
    }
    let first = mode.seats().iter().zip(&places).find(|&(_, &place)| place == starter);
    let first = first.map_or(Seat::Red, |(&seat, _)| seat);
    (places, first)
}

/// The number of rounds complete, and the pairs of these guests that have come up since.
fn progress(history: &[&Game], guests: &[Guest], mode: Mode) -> (usize, Vec<Pair>) {
    let mut everyone: Vec<Player> = guests.iter().map(|guest| guest.player.clone()).collect();
    let mut place = |player: &Player| {
        everyone.iter().position(|it| it.is(player)).unwrap_or_else(|| {
            everyone.push(player.clone());
            everyone.len() - 1
        })
    };
    let (mut round, mut met) = (0, Vec::new());
    for (game, evening) in
        history.iter().filter_map(|game| Some((game, game.terms().evening.as_ref()?)))
    {
        let present: Vec<_> =
            evening.resumed().pool(mode).iter().map(|guest| place(&guest.player)).collect();
        let seated: Vec<_> =
            game.terms().seating.seats().map(|seat| place(&game.terms().seating[seat])).collect();
        let half = seated.len() / 2;
        let mut pairs: Vec<_> = (0..half).map(|at| pair(seated[at], seated[at + half])).collect();
        // A game's second pair may be the first of the next round.
        pairs.sort_by_key(|it| met.contains(it));
        for new in pairs {
            met.push(new);
            if present.iter().all(|&a| present.iter().all(|&b| a == b || met.contains(&pair(a, b))))
            {
                (round, met) = (round + 1, Vec::new());
            }
        }
    }
    (round, met)
}

/// The games that will complete the round, as places in seat order. There is at least one.
fn rest_of_round(
    round: usize,
    met: &[Pair],
    guests: &[Guest],
    mut waits: Vec<usize>,
    mode: Mode,
) -> Vec<Vec<usize>> {
    let [all, later] = [round, round + 1].map(|round| order(guests.len(), round, mode));
    let mut left: Vec<_> = all.iter().copied().filter(|it| !met.contains(it)).collect();
    // Once people have come, gone or rested, the set order is of no use, and the longest waits go first.
    let is_regular = all.ends_with(&left) && guests.iter().all(|guest| !guest.sits_out);
    let mut games = Vec::new();
    while games.is_empty() || !left.is_empty() {
        let mut pairs: Vec<Pair> = Vec::new();
        for _ in 0..mode.seats().len() / 2 {
            let is_free = |at: &usize| {
                !(pairs.as_flattened().contains(at) || (games.is_empty() && guests[*at].sits_out))
            };
            let urgency = |&[a, b]: &Pair| {
                (!is_regular).then(|| Reverse((waits[a].min(waits[b]), waits[a] + waits[b])))
            };
            let best = |list: &[Pair]| {
                list.iter().copied().filter(|it| it.iter().all(is_free)).min_by_key(urgency)
            };
            let chosen = best(&left).or_else(|| best(&later));
            left.retain(|&it| Some(it) != chosen);
            pairs.extend(chosen);
        }
        let places: Vec<_> = (0..2).flat_map(|side| pairs.iter().map(move |it| it[side])).collect();
        waits
            .iter_mut()
            .enumerate()
            .for_each(|(at, wait)| *wait = if places.contains(&at) { 0 } else { *wait + 1 });
        games.push(places);
    }
    games
}

fn pair(a: usize, b: usize) -> Pair {
    [a.min(b), a.max(b)]
}

/// Every pair once, in an order that spaces each person's turns as evenly as can be, also from one
/// round into the next. The first game seats the first people in the list.
fn order(people: usize, round: usize, mode: Mode) -> Vec<Pair> {
    let mut appearance = Vec::new();
    for at in on_a_circle(people, 0).into_iter().flatten() {
        appearance.extend((!appearance.contains(&at)).then_some(at));
    }
    if mode == Mode::Doubles {
        appearance.swap(1, 2);
    }
    let place = |at| appearance.iter().position(|&it| it == at).unwrap_or(at);
    on_a_circle(people, round).into_iter().map(|[a, b]| pair(place(a), place(b))).collect()
}

/// One person stands at the centre of a circle of the rest, and a pattern of pairs turns round it.
fn on_a_circle(people: usize, round: usize) -> Vec<Pair> {
    let (centre, half) = (people - 1, people / 2);
    let at = |turn: usize, step: isize| (turn as isize + step).rem_euclid(centre as isize) as usize;
    if people.is_multiple_of(2) {
        let pairs = |turn| {
            (0..half as isize)
                .map(move |step| [at(turn, step), if step == 0 { centre } else { at(turn, -step) }])
        };
        return (0..centre).flat_map(pairs).collect();
    }
    // With an odd number, the pattern is a zigzag through everyone, taken by every second link.
    let pairs = |turn| {
        let zigzag = (0..centre as isize)
            .map(|step| at(turn, if step % 2 == 1 { (step + 1) / 2 } else { -step / 2 }));
        let tour: Vec<_> = [centre].into_iter().chain(zigzag).collect();
        (0..people).map(move |link| [tour[2 * link % people], tour[(2 * link + 1) % people]])
    };
    (round * half..(round + 1) * half).flat_map(pairs).collect()
}
