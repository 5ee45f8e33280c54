//! What a search remembers, within a fixed amount of memory.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
};

use super::{effort::Effort, key::Key};

/// Just below the size at which the map would grow from 17 MB to 35.
pub(super) const MOST_ENTRIES: usize = 450_000;

#[derive(Clone, Copy)]
struct Entry {
    effort: Effort,
    /// The nodes spent on the position so far, which is about what it would cost to forget it.
    work: u32,
}

pub(super) struct Table {
    entries: HashMap<Key, Entry, BuildHasherDefault<Mixer>>,
    capacity: usize,
}

impl Table {
    pub fn new(capacity: usize) -> Self {
        Self {
            entries: HashMap::default(),
            capacity,
        }
    }

    pub fn get(&self, key: Key) -> Option<Effort> {
        self.entries.get(&key).map(|entry| entry.effort)
    }

    /// Records a result that took so many more nodes.
    pub fn insert(&mut self, key: Key, effort: Effort, nodes: u64) {
        let entry = self.entries.entry(key).or_insert(Entry { effort, work: 0 });
        let work = u32::try_from(u64::from(entry.work) + nodes).unwrap_or(u32::MAX);
        *entry = Entry { effort, work };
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
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn finish(&self) -> u64 {
        self.0 ^ (self.0 >> 32)
    }
}
