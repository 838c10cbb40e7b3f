//! Victory by continuous threats (VCT), by depth-first proof-number search (df-pn). A threat is a
//! four, or a move after which a pass loses to fours.

use super::fours::{ONE_JUMP, UNLIMITED};
use super::numbers::{Branch, INFINITE, Numbers};
use super::prover::{Prover, Win};
use super::table::WORTH_SHIFT;
use crate::Threat;
use crate::cell::{Cell, CellSet};
use crate::rng::scramble;

/// Which threats are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    /// Moves that build a line, and series of fours that build on each other.
    Likely,
    All,
}

#[derive(Clone, Copy)]
struct Node {
    attacking: bool,
    left: u8,
    breadth: Breadth,
}

impl Node {
    fn next(self) -> Node {
        Node { attacking: !self.attacking, left: self.left - u8::from(self.attacking), ..self }
    }

    fn salt(self) -> u64 {
        let kind = 2 * self.breadth as u64 + u64::from(self.attacking);
        scramble(1 << 48 | kind << 8 | u64::from(self.left))
    }
}

impl Prover<'_> {
    /// With [`Breadth::All`] it misses no win by threats of at most `left` moves, unless stopped.
    pub fn win_by_threats(&mut self, left: u8, breadth: Breadth) -> Option<Win> {
        self.explore(Node { attacking: true, left, breadth }, [INFINITE; 2]);
        self.won_within(left)
    }

    /// Works on a position until one of its numbers reaches its limit.
    fn explore(&mut self, node: Node, [to_succeed, to_fail]: [u32; 2]) -> Numbers {
        let (key, start, nodes) = (self.position.key(), self.branches.len(), self.nodes);
        let numbers = match self.expand(node) {
            Err(numbers) => numbers,
            Ok(moves) => loop {
                let (numbers, best, second) = self.add_up(node, start, moves);
                let Branch(cell, child) = self.branches[best];
                if node.attacking && numbers.succeed == 0 {
                    self.remember(key, (cell, numbers.moves));
                }
                if numbers.succeed >= to_succeed || numbers.fail >= to_fail || self.stopped {
                    break numbers;
                }
                // Staying a while after another move looks better saves most of the changes.
                let stay = second + second * 3 / 4 + 1;
                let limits = [to_fail - numbers.fail + child.succeed, to_succeed.min(stay)];
                self.make(cell);
                self.branches[best].1 = self.explore(node.next(), limits.map(|n| n.min(INFINITE)));
                self.unmake();
            },
        };
        self.branches.truncate(start);
        // A search over fours that was stopped has not failed.
        if self.stopped && numbers.succeed.min(numbers.fail) == 0 {
            return Numbers::LEAST;
        }
        let worth = u64::from((self.nodes - nodes + 1).ilog2() / 2) << WORTH_SHIFT;
        self.table.set(key ^ node.salt(), worth | numbers.pack());
        numbers
    }

    /// A node's numbers, its most promising branch, and the work that the next best would take.
    fn add_up(&self, node: Node, start: usize, mut moves: u8) -> (Numbers, usize, u32) {
        let (mut best, mut least, mut second, mut fail) = (start, INFINITE, INFINITE, 0);
        for (index, Branch(_, child)) in self.branches.iter().enumerate().skip(start) {
            if child.fail < least {
                (best, second, least) = (index, least, child.fail);
            } else {
                second = second.min(child.fail);
            }
            fail = (fail + child.succeed).min(INFINITE - 1);
            moves = moves.max(child.moves);
        }
        if node.attacking {
            moves = self.branches[best].1.moves + 1;
        }
        let fail = if least == 0 { INFINITE } else { fail };
        (Numbers { succeed: least, fail, moves }, best, second)
    }

    /// Lists the moves, and gives the length of the win against those left out. Fails with the
    /// numbers of a position that needs no search.
    fn expand(&mut self, node: Node) -> Result<u8, Numbers> {
        let Node { attacking, left, breadth } = node;
        let jumps = if breadth == Breadth::All { UNLIMITED } else { ONE_JUMP };
        let (cells, moves) = if !attacking {
            self.replies_to_threat(left, jumps).ok_or(Numbers::settled(true, 0))?
        } else if let Some(win) =
            self.won_within(left).or_else(|| self.win_by_fours_with(left, jumps))
        {
            return Err(Numbers::settled(true, win.1));
        } else if left < 3 {
            return Err(Numbers::settled(false, 0));
        } else {
            (self.possible_threats(breadth), 0)
        };
        let start = self.branches.len();
        let unexplored = |cell| Branch(cell, Numbers::LEAST);
        match cells.count() {
            0 => return Err(Numbers::settled(false, moves)),
            1 => self.branches.extend(cells.into_iter().map(unexplored)),
            count => {
                self.nodes += count as u64 / 4 + 2;
                self.estimate(&cells, attacking)
            }
        }
        let salt = node.next().salt();
        for Branch(cell, numbers) in &mut self.branches[start..] {
            let entry = self.table.get(self.position.key_after(*cell) ^ salt);
            *numbers = Numbers::unpack(entry).unwrap_or(*numbers);
        }
        Ok(moves)
    }

    fn possible_threats(&mut self, breadth: Breadth) -> CellSet {
        let (position, side) = (&self.position, self.position.side());
        let cells = match self.position.five_of(side.other()) {
            Some(block) => [block].into_iter().collect(),
            None if breadth == Breadth::All => *position.empty(),
            None => position.defences().unwrap_or_else(|| {
                let builds = |&cell: &Cell| {
                    position.threat(cell, side) >= Threat::Two
                        || position.shape(cell, side).open_threes() > 1
                };
                position.empty().into_iter().filter(builds).collect()
            }),
        };
        self.legal(cells)
    }
}
