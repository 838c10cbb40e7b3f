//! The order in which fours are tried. A long win is a maze, so the exact search learns as it goes:
//! it prefers fours that have been part of long series, and those that it has seldom tried.

use crate::Threat;
use crate::cell::Cell;
use crate::rng::scramble;

const RECORDS: usize = 4096;
/// The nodes before the first restart. Later ones wait longer, so that a search can finish.
const FIRST_RUN: u64 = 300;
/// What counts towards a four's rank: chance, each stone of its longest series, and each doubling
/// of its tries.
const CHANCE: u64 = 64;
const PER_STONE: i32 = 8;
const PER_DOUBLING: i32 = -12;

#[derive(Clone, Copy)]
pub struct Four {
    pub cell: Cell,
    pub block: Cell,
    pub is_jump: bool,
    /// Whether the block could be of no use, or forbidden.
    pub may_end: bool,
}

impl Four {
    fn index(self) -> usize {
        (31 * self.cell.index() + 7 * self.block.index()) % RECORDS
    }
}

#[derive(Default)]
pub struct FourOrder {
    /// The ranks and untried fours of all the nodes on the path.
    untried: Vec<(i32, Four)>,
    /// For each four, its tries and the stones of its longest series.
    records: Vec<[u16; 2]>,
    /// The most stones since the present four was entered.
    deepest: u16,
    restarts: u64,
}

impl FourOrder {
    pub fn new() -> FourOrder {
        FourOrder { records: vec![[0; 2]; RECORDS], ..FourOrder::default() }
    }

    /// Draws a new order, and returns the nodes to spend on it.
    pub fn restart(&mut self) -> u64 {
        self.restarts += 1;
        FIRST_RUN + self.restarts.pow(2) / 256
    }

    /// Where a new node's fours begin.
    pub fn begin(&self) -> usize {
        self.untried.len()
    }

    pub fn end(&mut self, first: usize) {
        self.untried.truncate(first);
    }

    pub fn add(&mut self, four: Four, threat: Threat, learns: bool) {
        let mut rank = 16 * (threat as i32 - i32::from(four.is_jump));
        if threat == Threat::OpenFour {
            rank = i32::MAX;
        } else if learns {
            let [tries, longest] = self.records[four.index()];
            rank += (scramble(self.restarts << 16 | four.index() as u64) % CHANCE) as i32
                + PER_STONE * i32::from(longest)
                + PER_DOUBLING * (tries | 1).ilog2() as i32;
        }
        self.untried.push((rank, four));
    }

    /// The best untried four from `first` on.
    pub fn take(&mut self, first: usize) -> Option<Four> {
        let best = (first..self.untried.len()).max_by_key(|&index| self.untried[index].0)?;
        Some(self.untried.swap_remove(best).1)
    }

    /// Before a four is tried. What it returns is for [`FourOrder::leave`].
    pub fn enter(&mut self, stones: usize) -> u16 {
        std::mem::replace(&mut self.deepest, stones as u16)
    }

    pub fn leave(&mut self, four: Four, entered: u16) {
        let [tries, longest] = &mut self.records[four.index()];
        (*tries, *longest) = (tries.saturating_add(1), self.deepest.max(*longest));
        self.deepest = self.deepest.max(entered);
    }
}
