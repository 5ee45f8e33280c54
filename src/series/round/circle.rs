//! The order of a round that no one disturbs.

use super::pair::{Pair, Ticket};
use crate::series::Mode;

/// Two places on the circle, where the last place is its centre.
type Link = [usize; 2];

/// Every pair once, in an order that spaces each person's turns as evenly as can be, also from one
/// lap into the next. The first game of lap 0 seats the first people in the list.
pub(super) fn order(people: &[Ticket], lap: usize, mode: Mode) -> Vec<Pair> {
    if people.len() < 2 {
        return Vec::new();
    }
    let mut appearance = Vec::new();
    for place in links(people.len(), 0).into_iter().flatten() {
        if !appearance.contains(&place) {
            appearance.push(place);
        }
    }
    // The first two in the list are opponents, so in doubles they belong to different pairs.
    if mode == Mode::Doubles && people.len() > 2 {
        appearance.swap(1, 2);
    }
    let mut standing_at = people.to_vec();
    for (&place, &person) in appearance.iter().zip(people) {
        standing_at[place] = person;
    }
    let pair = |[one, other]: Link| Pair::new(standing_at[one], standing_at[other]);
    links(people.len(), lap).into_iter().map(pair).collect()
}

/// One person stands at the centre of a circle of the rest, and a pattern of links turns round it.
fn links(people: usize, lap: usize) -> Vec<Link> {
    if people.is_multiple_of(2) {
        return (0..people - 1)
            .flat_map(|turn| even_pattern(people, turn))
            .collect();
    }
    let turns = people / 2;
    (lap * turns..(lap + 1) * turns)
        .flat_map(|turn| odd_pattern(people, turn))
        .collect()
}

/// The centre is linked to one place, and the others to their mirror images about that place.
fn even_pattern(people: usize, turn: usize) -> Vec<Link> {
    let centre = people - 1;
    let mut links = vec![[round_from(turn, 0, centre), centre]];
    for step in 1..people as isize / 2 {
        links.push([
            round_from(turn, step, centre),
            round_from(turn, -step, centre),
        ]);
    }
    links
}

/// A zigzag from the centre through everyone, taken by every second link.
fn odd_pattern(people: usize, turn: usize) -> Vec<Link> {
    let centre = people - 1;
    let mut zigzag = vec![centre];
    for index in 0..centre as isize {
        let step = if index % 2 == 1 {
            (index + 1) / 2
        } else {
            -index / 2
        };
        zigzag.push(round_from(turn, step, centre));
    }
    (0..people)
        .map(|link| [zigzag[2 * link % people], zigzag[(2 * link + 1) % people]])
        .collect()
}

/// The place so many steps on from `start`, on a circle with so many places.
fn round_from(start: usize, steps: isize, places: usize) -> usize {
    (start as isize + steps).rem_euclid(places as isize) as usize
}
