//! Proof and disproof numbers. Those of a move that has not been tried come from the network. They
//! decide only the order of the work, never what is proved.

use super::prover::Prover;
use crate::cell::{Cell, CellSet};
use crate::search::Ranked;

pub const INFINITE: u32 = (1 << 24) - 1;
/// Beyond this the network's value says little more about the work that is left.
const MAX_VALUE: i32 = 1500;
/// What each stone of a line takes from the attacker's value, so that short wins come first.
const PER_STONE: i32 = 12;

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

impl Prover<'_> {
    /// Adds a branch for each of `cells`.
    pub fn estimate(&mut self, cells: &CellSet, attacking: bool) {
        let mut recent = [Cell::NONE; 2];
        recent.iter_mut().zip(self.path.iter().rev()).for_each(|(cell, stone)| *cell = stone.0);
        self.policies.clear();
        self.accumulator.rank(&self.position, cells, recent, &mut self.policies, Ranked::new);
        let top = self.policies.iter().max().map_or(0, |ranked| ranked.policy());
        // In sixteenths: how much a move's shortfall in policy counts towards each number.
        let (sign, harder, easier) = if attacking { (1, 10, 16) } else { (-1, 16, 24) };
        let value = self.accumulator.value(&self.position).clamp(-MAX_VALUE, MAX_VALUE)
            - sign * PER_STONE * self.path.len() as i32;
        for ranked in &self.policies {
            let shortfall = top - ranked.policy();
            let fail = work(shortfall * harder / 16 - value / 2);
            let succeed = work(value / 2 - shortfall * easier / 16);
            self.branches.push(Branch(ranked.cell(), Numbers { succeed, fail, moves: 0 }));
        }
    }
}

/// Doubles with every 128 of `difficulty`.
fn work(difficulty: i32) -> u32 {
    let exponent = (difficulty + 8 * 128).clamp(0, 18 * 128) as u32;
    (128 + exponent % 128) << (exponent / 128) >> 7
}
