//! The transposition table: what a search remembers, within a fixed amount of memory.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
};

use super::{effort::Effort, signature::Signature};

/// Just below the size at which the map would grow from 17 MB to 35.
pub(super) const MOST_ENTRIES: usize = 450_000;

#[derive(Clone, Copy)]
struct Remembered {
    effort: Effort,
    /// The nodes spent on the position so far, which is about what it would cost to forget it.
    work: u32,
}

pub(super) struct Transpositions {
    entries: HashMap<Signature, Remembered, BuildHasherDefault<Mixer>>,
    capacity: usize,
}

impl Transpositions {
    pub fn new(capacity: usize) -> Self {
        Self {
            entries: HashMap::default(),
            capacity,
        }
    }

    pub fn get(&self, signature: Signature) -> Option<Effort> {
        self.entries.get(&signature).map(|entry| entry.effort)
    }

    /// Records a result that took so many more nodes.
    pub fn insert(&mut self, signature: Signature, effort: Effort, nodes: u64) {
        let entry = self
            .entries
            .entry(signature)
            .or_insert(Remembered { effort, work: 0 });
        let work = u32::try_from(u64::from(entry.work) + nodes).unwrap_or(u32::MAX);
        *entry = Remembered { effort, work };
    }

    /// If the table is full, forgets the half of it that is cheapest to work out again.
    pub fn make_room(&mut self) {
        if self.entries.len() < self.capacity {
            return;
        }
        let mut works: Vec<u32> = self.entries.values().map(|entry| entry.work).collect();
        let (_, &mut median, _) = works.select_nth_unstable(self.entries.len() / 2);
        // Removing entries in place leaves markers behind, which would make the map grow.
        let kept: Vec<_> = self
            .entries
            .drain()
            .filter(|(_, entry)| entry.work > median)
            .collect();
        self.entries.extend(kept);
    }
}

/// A quick hash. The keys are positions, which no one can choose so as to collide.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn finish(&self) -> u64 {
        self.0 ^ (self.0 >> 32)
    }
}
