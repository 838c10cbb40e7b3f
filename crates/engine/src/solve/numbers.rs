//! Proof and disproof numbers. They decide only the order of the work, never what is proved.

use crate::cell::Cell;

pub const INFINITE: u32 = (1 << 24) - 1;

/// The estimated work for the side to move to get its way, and for the other side to.
#[derive(Clone, Copy)]
pub struct Numbers {
    pub succeed: u32,
    pub fail: u32,
    /// Once the attacker has won, in how many moves.
    pub moves: u8,
}

impl Numbers {
    pub const LEAST: Numbers = Numbers { succeed: 1, fail: 1, moves: 0 };

    pub fn settled(succeeds: bool, moves: u8) -> Numbers {
        let succeed = if succeeds { 0 } else { INFINITE };
        Numbers { succeed, fail: INFINITE - succeed, moves }
    }

    pub fn unpack(entry: u64) -> Option<Numbers> {
        let [fail, succeed] = [8, 32].map(|shift| (entry >> shift) as u32 & INFINITE);
        (entry != 0).then_some(Numbers { succeed, fail, moves: entry as u8 })
    }

    pub fn pack(self) -> u64 {
        u64::from(self.succeed) << 32 | u64::from(self.fail) << 8 | u64::from(self.moves)
    }
}

/// A move, and the numbers of the position after it.
#[derive(Clone, Copy)]
pub struct Branch(pub Cell, pub Numbers);
