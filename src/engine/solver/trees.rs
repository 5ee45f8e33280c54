//! The two-tree test, by the (2,2) pebble game. `docs/engine.md` gives the argument.

use crate::{
    engine::board::{Board, geometry::Square},
    rules::Colour,
};

/// A colour's groups, with each side merged into one, and the empty inner slots between them.
///
/// Every vertex starts with two pebbles and spends one on each link that it points along. A link
/// fits into one of two forests exactly when three pebbles can be brought to its ends.
#[derive(Default)]
struct Pebbles {
    arrows: [[u8; 2]; Square::SPACE],
    spent: [u8; Square::SPACE],
}

/// Whether the colour's empty slots hold two disjoint trees, each of at most so many pieces, that
/// span all its squares. The mover may lack one link, which its move mends.
pub(super) fn has_two_trees(board: &Board, colour: Colour, most_pieces: usize) -> bool {
    let network = &board.networks[colour];
    let vertex = |group: Square| match network.anchor(group) {
        Some(side) => Square::SPACE - 1 - side,
        None => group.index(),
    };
    let vertices = network
        .all_groups()
        .fold(0_u32, |set, group| set | 1 << vertex(group));
    let pieces = vertices.count_ones() as usize - 1;
    let needed = 2 * pieces - usize::from(colour == board.mover);
    let links = (network.geometry.playable - network.geometry.edge) & board.empty;
    let Some(spare) = links
        .len()
        .checked_sub(needed)
        .filter(|_| pieces <= most_pieces)
    else {
        return false;
    };
    let mut pebbles = Pebbles::default();
    let links = links.iter().map(|slot| network.groups(slot).map(vertex));
    links
        .filter(|&[a, b]| a == b || !pebbles.fit(a, b))
        .nth(spare)
        .is_none()
}

impl Pebbles {
    fn fit(&mut self, a: usize, b: usize) -> bool {
        while self.spent[a] + self.spent[b] > 1 {
            let mut seen = 1 << a | 1 << b;
            if !self.fetch(a, &mut seen) && !self.fetch(b, &mut seen) {
                return false;
            }
        }
        self.point(b, a);
        true
    }

    /// Brings a pebble to `at` by turning round a path of arrows.
    fn fetch(&mut self, at: usize, seen: &mut u32) -> bool {
        for arrow in 0..usize::from(self.spent[at]) {
            let next = usize::from(self.arrows[at][arrow]);
            if *seen >> next & 1 != 0 {
                continue;
            }
            *seen |= 1 << next;
            if self.spent[next] < 2 || self.fetch(next, seen) {
                self.spent[at] -= 1;
                self.arrows[at][arrow] = self.arrows[at][usize::from(self.spent[at])];
                self.point(next, at);
                return true;
            }
        }
        false
    }

    fn point(&mut self, from: usize, to: usize) {
        self.arrows[from][usize::from(self.spent[from])] = to as u8;
        self.spent[from] += 1;
    }
}
