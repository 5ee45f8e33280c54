//! The two-tree test, by the (2,2) pebble game. `docs/engine.md` gives the argument.

use crate::{
    engine::board::{Board, geometry::Square, network::Network},
    rules::Colour,
};

/// One for each of the two trees.
const PEBBLES_PER_VERTEX: u8 = 2;

/// Whether the colour's empty slots hold two disjoint trees, each of at most so many pieces, that
/// span all its squares. The mover may lack one link, which its move mends.
pub(super) fn has_two_trees(board: &Board, colour: Colour, most_pieces: usize) -> bool {
    let network = &board.networks[colour];
    let pieces = count_vertices(network) - 1;
    if pieces > most_pieces {
        return false;
    }
    let needed = 2 * pieces - usize::from(colour == board.mover);
    let links = (network.geometry.playable - network.geometry.edge) & board.empty;
    let Some(mut spare) = links.len().checked_sub(needed) else {
        return false;
    };
    let mut pebbles = Pebbles::default();
    for link in links.iter() {
        let [from, to] = network.groups(link).map(|group| vertex(network, group));
        if from != to && pebbles.add_link(from, to) {
            continue;
        }
        // Neither tree can use this link.
        if spare == 0 {
            return false;
        }
        spare -= 1;
    }
    true
}

/// A group's vertex. All the groups on one side share a vertex, whose number no square has.
fn vertex(network: &Network, group: Square) -> usize {
    match network.anchor(group) {
        Some(side) => Square::SPACE - 1 - side,
        None => group.index(),
    }
}

fn count_vertices(network: &Network) -> usize {
    let mut vertices: u32 = 0;
    for group in network.all_groups() {
        vertices |= 1 << vertex(network, group);
    }
    vertices.count_ones() as usize
}

/// The links accepted so far, which can always be shared out between two forests.
///
/// Each link is an arrow. Every vertex starts with two pebbles and spends one on each arrow that
/// leaves it. A new link fits exactly when three pebbles can be brought to its ends.
#[derive(Default)]
struct Pebbles {
    /// For each vertex, where its arrows lead. Only the first `spent` are in use.
    arrows: [[u8; PEBBLES_PER_VERTEX as usize]; Square::SPACE],
    spent: [u8; Square::SPACE],
}

impl Pebbles {
    /// Adds a link if it fits, and says whether it did.
    fn add_link(&mut self, first: usize, second: usize) -> bool {
        // The two ends have four pebbles between them, so three are free when at most one is spent.
        while self.spent[first] + self.spent[second] > 1 {
            let mut seen = (1 << first) | (1 << second);
            if !self.fetch(first, &mut seen) && !self.fetch(second, &mut seen) {
                return false;
            }
        }
        self.add_arrow(second, first);
        true
    }

    /// Brings a pebble to `at` by turning round a path of arrows, and says whether it could. `seen`
    /// has a bit for each vertex that the path must avoid.
    fn fetch(&mut self, at: usize, seen: &mut u32) -> bool {
        for arrow in 0..usize::from(self.spent[at]) {
            let next = usize::from(self.arrows[at][arrow]);
            if *seen & (1 << next) != 0 {
                continue;
            }
            *seen |= 1 << next;
            if self.spent[next] < PEBBLES_PER_VERTEX || self.fetch(next, seen) {
                self.remove_arrow(at, arrow);
                self.add_arrow(next, at);
                return true;
            }
        }
        false
    }

    fn add_arrow(&mut self, from: usize, to: usize) {
        self.arrows[from][usize::from(self.spent[from])] = to as u8;
        self.spent[from] += 1;
    }

    /// The vertex's last arrow takes the place of the one removed.
    fn remove_arrow(&mut self, from: usize, arrow: usize) {
        self.spent[from] -= 1;
        self.arrows[from][arrow] = self.arrows[from][usize::from(self.spent[from])];
    }
}
