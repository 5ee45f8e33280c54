//! Quick measures of how well one colour stands, from which the search guesses its effort.

use crate::{
    engine::board::{Board, network::Network},
    rules::{Colour, Slots},
};

pub(super) const MEASURES: usize = 12;
/// The squares on neither side, each of which starts as a group.
const FREE_SQUARES: usize = 20;
/// Lines that need more steps than this all count as this long.
const FARTHEST: usize = 7;
/// Greater shortages of pieces all count as this one.
const GREATEST_SHORTAGE: usize = 3;
/// Groups with more links than this all count as having this many.
const MANY_LINKS: usize = 5;
/// A group with at most so many links is weak: it is easily cut off.
const FEW_LINKS: usize = 3;

/// The measures, in the order of the rows in `weights.rs`. A link is an empty inner slot.
pub(super) fn measure(board: &Board, colour: Colour) -> [f32; MEASURES] {
    let network = &board.networks[colour];
    let links = (board.empty & network.geometry.playable) - network.geometry.edge;
    let [near, far] = network.reach().map(|slots| slots & links);
    let groups = FreeGroups::of(network, links);
    let shortest = ShortestLines::between(near, far, groups.links());

    // A tree spans the free groups and the two sides, so it has one piece fewer than those.
    let tree_pieces = groups.count + 1;
    let turns = board.turns(colour);
    let shortage = tree_pieces.saturating_sub(turns);
    // The mover may lack one link, which its move mends.
    let links_for_trees = groups.all_links.len() + usize::from(colour == board.mover);
    let lacks_links = links_for_trees < 2 * tree_pieces;
    [
        tree_pieces.min(turns) as f32,
        shortage.min(GREATEST_SHORTAGE) as f32,
        f32::from(lacks_links),
        shortest.pieces as f32,
        (shortest.pieces as f32).ln(),
        (shortest.links.len() + 1) as f32 / shortest.pieces as f32,
        groups.with_links[2] as f32,
        groups.with_links[3] as f32,
        groups.with_links[MANY_LINKS] as f32,
        groups.between_weak.len() as f32,
        (links - groups.all_links).len() as f32,
        near.len().min(far.len()) as f32,
    ]
}

/// The groups that touch neither side, and their links.
#[derive(Default)]
struct FreeGroups {
    count: usize,
    /// The links of each group, in the first `count` places. A `Vec` would allocate at every node.
    beside: [Slots; FREE_SQUARES],
    all_links: Slots,
    /// For each number of links, how many groups have it.
    with_links: [i32; MANY_LINKS + 1],
    /// The links with a weak group at both ends.
    between_weak: Slots,
}

impl FreeGroups {
    #[inline]
    fn of(network: &Network, links: Slots) -> Self {
        let mut groups = Self::default();
        let mut beside_weak = Slots::NONE;
        for group in network.free_groups() {
            let beside = network.beside(group) & links;
            let link_count = beside.len();
            groups.with_links[link_count.min(MANY_LINKS)] += 1;
            let weak_links = if link_count <= FEW_LINKS {
                beside
            } else {
                Slots::NONE
            };
            groups.between_weak |= beside_weak & weak_links;
            beside_weak |= weak_links;
            groups.all_links |= beside;
            groups.beside[groups.count] = beside;
            groups.count += 1;
        }
        groups
    }

    /// The links of each group.
    fn links(&self) -> &[Slots] {
        &self.beside[..self.count]
    }
}

/// The shortest ways to connect the two sides.
struct ShortestLines {
    /// The pieces that such a line still needs.
    pieces: usize,
    /// The links of all such lines.
    links: Slots,
}

impl ShortestLines {
    /// Spreads out from the near side until it meets the far side, and then spreads back. A link is
    /// on a shortest line if its steps from the two sides add up to the whole way.
    fn between(near: Slots, far: Slots, groups: &[Slots]) -> Self {
        // For each number of steps, the links within so many of the near side.
        let mut from_near = [near; FARTHEST + 1];
        let mut steps = 0;
        while steps < FARTHEST && !from_near[steps].meets(far) {
            from_near[steps + 1] = spread(from_near[steps], groups);
            steps += 1;
        }
        let mut from_far = far;
        let mut links = from_near[steps] & far;
        for &reached in from_near[..steps].iter().rev() {
            from_far = spread(from_far, groups);
            links |= reached & from_far;
        }
        Self {
            pieces: steps + 1,
            links,
        }
    }
}

/// These links, and those that share a group with one of them.
fn spread(from: Slots, groups: &[Slots]) -> Slots {
    let mut reached = from;
    for &beside in groups {
        if beside.meets(from) {
            reached |= beside;
        }
    }
    reached
}
