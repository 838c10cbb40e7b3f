//! The solver's memory. Unlike the search's table it keeps whole keys, since a proof rests on them.

use crate::memory;

const BUCKET: usize = 4;
/// Wins and failures keep their length from here up, and proof numbers the logarithm of their work.
pub const WORTH_SHIFT: u32 = 56;

/// Keys beside packed entries. They are plain numbers, so that pages are supplied only when written.
pub struct Table(Vec<[u64; 2]>);

impl Table {
    pub fn new(bytes: usize) -> Table {
        let slot_bytes = size_of::<[u64; 2]>();
        let slots = memory::affordable(bytes / slot_bytes, slot_bytes);
        Table(vec![[0; 2]; slots.clamp(BUCKET, u32::MAX as usize)])
    }

    fn bucket(&self, key: u64) -> std::ops::Range<usize> {
        let start = (((key >> 32) * (self.0.len() / BUCKET) as u64) >> 32) as usize * BUCKET;
        start..start + BUCKET
    }

    /// Zero for a key that is not there.
    pub fn get(&self, key: u64) -> u64 {
        self.0[self.bucket(key)].iter().find(|slot| slot[0] == key).map_or(0, |slot| slot[1])
    }

    /// In a full bucket the least entry gives way, so an entry's top bits say what it is worth.
    pub fn set(&mut self, key: u64, entry: u64) {
        let bucket = self.bucket(key);
        let worth = |slot: &&mut [u64; 2]| if slot[0] == key { 0 } else { slot[1] + 1 };
        if let Some(slot) = self.0[bucket].iter_mut().min_by_key(worth) {
            *slot = [key, entry];
        }
    }
}
