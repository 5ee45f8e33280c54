//! One colour's groups, with their threats kept up to date as pieces are added.

use super::geometry::{Geometry, Square};
use crate::rules::{Colour, Slot, Slots};

/// A group is named by one of its squares. The sets here may hold slots that have since been
/// filled, so each question takes the slots that are still `empty`.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Network {
    pub geometry: &'static Geometry,
    group_of: [Square; Square::SPACE],
    /// A bit for each group.
    names: u32,
    /// For each group, the slots beside it.
    beside: [Slots; Square::SPACE],
    /// For each side, a bit for each group that holds one of its squares.
    anchored: [u32; 2],
    /// For each side, the slots beside those groups.
    reach: [Slots; 2],
    /// Slots with both ends in one group.
    closers: Slots,
    /// At least one slot of every pair, and perhaps slots whose pair has been broken.
    paired: Slots,
}

/// Two or more empty slots between the same two groups: a piece in one threatens a ring in another.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Pair {
    pub slot: Slot,
    pub others: Slots,
}

impl Network {
    pub fn new(colour: Colour) -> Self {
        let geometry = Geometry::of(colour);
        let mut network = Self {
            geometry,
            group_of: [Square::default(); Square::SPACE],
            beside: [Slots::NONE; Square::SPACE],
            names: Square::all().fold(0, |set, square| set | 1 << square.index()),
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
                    network.anchored[side] |= 1 << square.index();
                    network.reach[side] |= slot;
                }
            }
        }
        network
    }

    /// Adds a piece that does not win. `empty` no longer holds its slot.
    pub fn join(&mut self, slot: Slot, empty: Slots) {
        let [kept, merged] = self.groups(slot);
        let (a, b) = (self.beside(kept), self.beside(merged));
        for link in ((b - a) & empty).iter() {
            if self.beyond(link, merged).meets((a - b) & empty) {
                self.paired |= link;
            }
        }
        self.merge(slot);
    }

    /// Adds a piece without looking for the pairs that it makes.
    #[inline]
    pub fn merge(&mut self, slot: Slot) {
        let [kept, merged] = self.groups(slot);
        let (a, b) = (self.beside(kept), self.beside(merged));
        self.names &= !(1 << merged.index());
        self.closers |= a & b;
        self.beside[kept.index()] = a | b;
        for side in 0..2 {
            if self.anchored[side] & (1 << kept.index() | 1 << merged.index()) != 0 {
                self.anchored[side] |= 1 << kept.index();
                self.reach[side] |= a | b;
            }
        }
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
        Square::each(self.names & !(self.anchored[0] | self.anchored[1]))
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
        let [a, b] = self.groups(link);
        self.beside(if a == from { b } else { a })
    }

    /// The side, if any, of which the group holds a square.
    pub fn anchor(&self, group: Square) -> Option<usize> {
        (0..2).find(|&side| self.anchored[side] >> group.index() & 1 != 0)
    }

    /// Where a piece wins at once.
    pub fn threats(&self, empty: Slots) -> Slots {
        (self.closers | (self.reach[0] & self.reach[1])) & empty
    }

    /// Whether one piece cannot stop these threats.
    pub fn unstoppable(&self, threats: Slots) -> bool {
        threats.several() || threats.meets(self.geometry.edge)
    }

    /// Some pair, if there is one. Forgets broken pairs as it meets them.
    pub fn pair(&mut self, empty: Slots) -> Option<Pair> {
        while let Some(link) = self.paired.first() {
            let links = self.parallel(link, empty);
            if links.several() {
                // An edge slot is best left for last, where it cannot be blocked.
                let slot = (links - self.geometry.edge).first().or(links.first())?;
                return Some(Pair {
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
        let pairs = self.paired.iter().map(|link| self.parallel(link, empty));
        pairs
            .filter(|links| links.several())
            .fold(Slots::NONE, |all, links| all | links)
    }

    /// The empty slots between the same two groups as this one.
    fn parallel(&self, link: Slot, empty: Slots) -> Slots {
        let [a, b] = self.groups(link);
        if a == b {
            Slots::NONE
        } else {
            self.beside(a) & self.beside(b) & empty
        }
    }

    /// For each free group one piece from both sides, the slots that lead to each side.
    pub fn crossings(&self, empty: Slots) -> impl Iterator<Item = [Slots; 2]> {
        let [near, far] = self.reach.map(|slots| slots & empty);
        (near - self.geometry.edge).iter().filter_map(move |link| {
            let [a, b] = self.groups(link);
            let beside = self.beside(if self.anchored[0] >> a.index() & 1 != 0 {
                b
            } else {
                a
            });
            beside.meets(far).then(|| [beside & near, beside & far])
        })
    }
}
