//! Quick measures of how well one colour stands, from which the search guesses its effort.

use crate::{
    engine::board::Board,
    rules::{Colour, Slots},
};

pub(super) const MEASURES: usize = 12;
/// The squares on neither side, each of which starts as a group.
const FREE_SQUARES: usize = 20;
/// Longer ways between the sides are all alike.
const FARTHEST: usize = 7;
/// So are greater shortages of pieces.
const GREATEST_SHORTAGE: usize = 3;

/// The measures, in the order of the rows in `weights.rs`. A link is an empty inner slot.
pub(super) fn measure(board: &Board, colour: Colour) -> [f32; MEASURES] {
    let network = &board.networks[colour];
    let links = (board.empty & network.geometry.playable) - network.geometry.edge;
    let sides = network.reach().map(|slots| slots & links);
    let (mut groups, mut count) = ([Slots::NONE; FREE_SQUARES], 0);
    let mut with_links = [0; 6];
    let (mut useful, mut weak, mut doubly_weak) = (Slots::NONE, Slots::NONE, Slots::NONE);
    for group in network.free_groups() {
        let beside = network.beside(group) & links;
        let exits = beside.len();
        with_links[exits.min(5)] += 1;
        let exposed = if exits <= 3 { beside } else { Slots::NONE };
        doubly_weak |= weak & exposed;
        weak |= exposed;
        useful |= beside;
        groups[count] = beside;
        count += 1;
    }
    let (distance, ways) = shortest_ways(&groups[..count], sides);
    let (tree, turns) = (count + 1, board.turns(colour));
    let lacks_links = useful.len() + usize::from(colour == board.mover) < 2 * tree;
    [
        tree.min(turns) as f32,
        tree.saturating_sub(turns).min(GREATEST_SHORTAGE) as f32,
        f32::from(lacks_links),
        distance as f32,
        (distance as f32).ln(),
        (ways.len() + 1) as f32 / distance as f32,
        with_links[2] as f32,
        with_links[3] as f32,
        with_links[5] as f32,
        doubly_weak.len() as f32,
        (links - useful).len() as f32,
        sides[0].len().min(sides[1].len()) as f32,
    ]
}

/// The pieces that the shortest line still needs, and the links of all such lines.
fn shortest_ways(groups: &[Slots], [near, far]: [Slots; 2]) -> (usize, Slots) {
    let spread = |from: Slots| {
        groups.iter().fold(from, |all, &beside| {
            if beside.meets(from) {
                all | beside
            } else {
                all
            }
        })
    };
    let (mut from_near, mut steps) = ([near; FARTHEST + 1], 0);
    while steps < FARTHEST && !from_near[steps].meets(far) {
        from_near[steps + 1] = spread(from_near[steps]);
        steps += 1;
    }
    let (mut from_far, mut ways) = (far, from_near[steps] & far);
    for &reached in from_near[..steps].iter().rev() {
        from_far = spread(from_far);
        ways |= reached & from_far;
    }
    (steps + 1, ways)
}
