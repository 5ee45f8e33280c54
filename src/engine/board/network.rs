//! One colour's groups, with their threats kept up to date as pieces are added.

use super::geometry::{FAR, Geometry, NEAR, Square};
use crate::rules::{Colour, Slot, Slots};

/// A group is a set of squares joined by pieces, and is named by one of them. The sets here may hold
/// slots that have since been filled, so each question takes the slots that are still `empty`.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Network {
    pub geometry: &'static Geometry,
    group_of: [Square; Square::SPACE],
    /// A bit for each square that names a group.
    names: u32,
    /// For each group, the slots beside it.
    beside: [Slots; Square::SPACE],
    /// For each side, a bit for each group that holds one of its squares.
    anchored: [u32; 2],
    /// For each side, the slots beside those groups.
    reach: [Slots; 2],
    /// Slots with both ends in one group, where a piece closes a ring.
    closers: Slots,
    /// At least one slot of every pair, and perhaps slots whose pair has been broken.
    paired: Slots,
}

/// Two or more empty slots between the same two groups: a piece in one threatens a ring in another.
#[derive(Clone, Copy)]
pub(in crate::engine) struct SlotPair {
    /// The one to play.
    pub slot: Slot,
    pub others: Slots,
}

/// A way to connect with two pieces, through a group that lies one piece from each side.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Crossing {
    /// The empty slots that join the group to the near side.
    near: Slots,
    /// Those that join it to the far side.
    far: Slots,
}

impl Crossing {
    pub fn slots(self) -> Slots {
        self.near | self.far
    }

    /// Whether a piece towards one side leaves two ways to reach the other.
    pub fn is_fork(self) -> bool {
        self.near.several() || self.far.several()
    }
}

impl Network {
    pub fn new(colour: Colour) -> Self {
        let geometry = Geometry::of(colour);
        let mut network = Self {
            geometry,
            group_of: [Square::default(); Square::SPACE],
            beside: [Slots::NONE; Square::SPACE],
            names: Square::all().fold(0, |set, square| set | square.bit()),
            anchored: [0; 2],
            reach: [Slots::NONE; 2],
            closers: Slots::NONE,
            paired: Slots::NONE,
        };
        for slot in geometry.playable.iter() {
            for square in geometry.ends(slot) {
                network.group_of[square.index()] = square;
                network.beside[square.index()] |= slot;
                if let Some(side) = square.side() {
                    network.anchored[side] |= square.bit();
                    network.reach[side] |= slot;
                }
            }
        }
        network
    }

    /// Adds a piece that does not win. `empty` no longer holds its slot.
    pub fn join(&mut self, slot: Slot, empty: Slots) {
        let [kept, merged] = self.groups(slot);
        let only_beside_kept = (self.beside(kept) - self.beside(merged)) & empty;
        let only_beside_merged = (self.beside(merged) - self.beside(kept)) & empty;
        // A third group with a link to each of the two will have a pair with the joined group.
        for link in only_beside_merged.iter() {
            if self.beyond(link, merged).meets(only_beside_kept) {
                self.paired |= link;
            }
        }
        self.merge(slot);
    }

    /// Adds a piece without looking for the pairs that it makes.
    #[inline]
    pub fn merge(&mut self, slot: Slot) {
        let [kept, merged] = self.groups(slot);
        let beside_both = self.beside(kept) & self.beside(merged);
        let beside_either = self.beside(kept) | self.beside(merged);
        self.names &= !merged.bit();
        self.closers |= beside_both;
        self.beside[kept.index()] = beside_either;
        for side in [NEAR, FAR] {
            if self.anchored[side] & (kept.bit() | merged.bit()) != 0 {
                self.anchored[side] |= kept.bit();
                self.reach[side] |= beside_either;
            }
        }
        // Writing every element, changed or not, lets the compiler do them all at once.
        for group in &mut self.group_of {
            *group = if *group == merged { kept } else { *group };
        }
    }

    /// The groups at the two ends of a slot.
    pub fn groups(&self, slot: Slot) -> [Square; 2] {
        self.geometry
            .ends(slot)
            .map(|square| self.group_of[square.index()])
    }

    pub fn all_groups(&self) -> impl Iterator<Item = Square> {
        Square::each(self.names)
    }

    /// The groups that hold no square of a side.
    pub fn free_groups(&self) -> impl Iterator<Item = Square> {
        Square::each(self.names & !(self.anchored[NEAR] | self.anchored[FAR]))
    }

    /// For each side, the slots beside the groups that hold one of its squares.
    pub fn reach(&self) -> [Slots; 2] {
        self.reach
    }

    pub fn beside(&self, group: Square) -> Slots {
        self.beside[group.index()]
    }

    /// The slots beside the group at the other end of a link.
    fn beyond(&self, link: Slot, from: Square) -> Slots {
        let [first, second] = self.groups(link);
        let other = if first == from { second } else { first };
        self.beside(other)
    }

    /// The side, if any, of which the group holds a square.
    pub fn anchor(&self, group: Square) -> Option<usize> {
        [NEAR, FAR]
            .into_iter()
            .find(|&side| self.touches(group, side))
    }

    fn touches(&self, group: Square, side: usize) -> bool {
        self.anchored[side] & group.bit() != 0
    }

    /// Where a piece wins at once.
    pub fn threats(&self, empty: Slots) -> Slots {
        let connecting = self.reach[NEAR] & self.reach[FAR];
        (self.closers | connecting) & empty
    }

    /// Whether one piece cannot stop these threats. The opponent may not play on this colour's edge.
    pub fn unstoppable(&self, threats: Slots) -> bool {
        threats.several() || threats.meets(self.geometry.edge)
    }

    /// Some pair, if there is one. Forgets broken pairs as it meets them.
    pub fn find_pair(&mut self, empty: Slots) -> Option<SlotPair> {
        while let Some(link) = self.paired.first() {
            let links = self.parallel(link, empty);
            if links.several() {
                // An edge slot is best left for last, where it cannot be blocked.
                let inner = links - self.geometry.edge;
                let slot = inner.first().or(links.first())?;
                return Some(SlotPair {
                    slot,
                    others: links - slot,
                });
            }
            self.paired -= link;
        }
        None
    }

    /// The slots of every pair.
    pub fn all_pairs(&self, empty: Slots) -> Slots {
        self.paired
            .iter()
            .map(|link| self.parallel(link, empty))
            .filter(|links| links.several())
            .fold(Slots::NONE, |all, links| all | links)
    }

    /// The empty slots between the same two groups as this one.
    fn parallel(&self, link: Slot, empty: Slots) -> Slots {
        let [first, second] = self.groups(link);
        if first == second {
            Slots::NONE
        } else {
            self.beside(first) & self.beside(second) & empty
        }
    }

    /// Every crossing, once for each of its links to the near side.
    pub fn crossings(&self, empty: Slots) -> impl Iterator<Item = Crossing> {
        let near = self.reach[NEAR] & empty;
        let far = self.reach[FAR] & empty;
        (near - self.geometry.edge)
            .iter()
            .map(|link| self.beyond_near_side(link))
            .filter(move |beside| beside.meets(far))
            .map(move |beside| Crossing {
                near: beside & near,
                far: beside & far,
            })
    }

    /// The slots of every crossing. A piece in any of them threatens to connect.
    pub fn all_crossings(&self, empty: Slots) -> Slots {
        self.crossings(empty)
            .fold(Slots::NONE, |all, crossing| all | crossing.slots())
    }

    /// The slots beside the group that a link leads to from the near side.
    fn beyond_near_side(&self, link: Slot) -> Slots {
        let [first, second] = self.groups(link);
        let other = if self.touches(first, NEAR) {
            second
        } else {
            first
        };
        self.beside(other)
    }
}
