//! What is known of the attacker's positions. Unlike the search's table it keeps whole keys, since
//! a proof rests on them.

use crate::cell::Cell;
use crate::memory;

const BUCKET: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct ProofEntry {
    /// The position is won in this many moves, or 0.
    pub won_in: u8,
    best: u16,
    /// The most moves in which threats alone, and any moves at all, are known not to win.
    pub failed_in: [u8; 2],
}

impl ProofEntry {
    pub fn win(self) -> Option<(Cell, u8)> {
        (self.won_in > 0).then_some((Cell(self.best), self.won_in))
    }

    pub fn set_win(&mut self, best: Cell, moves: u8) {
        (self.best, self.won_in) = (best.0, moves);
    }

    fn unpack(bits: u64) -> ProofEntry {
        let [won_in, threats, any, ..] = bits.to_le_bytes();
        ProofEntry { won_in, best: (bits >> 32) as u16, failed_in: [threats, any] }
    }

    fn pack(self) -> u64 {
        let [threats, any] = self.failed_in;
        u64::from(u32::from_le_bytes([self.won_in, threats, any, 0])) | u64::from(self.best) << 32
    }
}

/// Keys beside packed entries. They are plain numbers, so that pages are supplied only when written.
pub struct ProofTable(Vec<[u64; 2]>);

impl ProofTable {
    pub fn new(bytes: usize) -> ProofTable {
        let slot_bytes = size_of::<[u64; 2]>();
        let slots = memory::affordable(bytes / slot_bytes, slot_bytes);
        ProofTable(vec![[0; 2]; slots.clamp(BUCKET, u32::MAX as usize)])
    }

    fn bucket(&self, key: u64) -> std::ops::Range<usize> {
        let start = (((key >> 32) * (self.0.len() / BUCKET) as u64) >> 32) as usize * BUCKET;
        start..start + BUCKET
    }

    pub fn get(&self, key: u64) -> ProofEntry {
        let slot = self.0[self.bucket(key)].iter().find(|slot| slot[0] == key);
        ProofEntry::unpack(slot.map_or(0, |slot| slot[1]))
    }

    /// In a full bucket, what is quickest to work out again gives way.
    pub fn set(&mut self, key: u64, entry: ProofEntry) {
        let worth = |slot: &&mut [u64; 2]| {
            let old = ProofEntry::unpack(slot[1]);
            (slot[0] != key, old.won_in, old.failed_in[1], old.failed_in[0])
        };
        let bucket = self.bucket(key);
        if let Some(slot) = self.0[bucket].iter_mut().min_by_key(worth) {
            *slot = [key, entry.pack()];
        }
    }
}
