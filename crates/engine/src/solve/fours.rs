//! Victory by continuous fours (VCF), depth first. Every stone is played and judged where it falls,
//! so forbidden points appear and vanish as they would in a game.
//!
//! Fours that have nothing to do with each other can be played in very many combinations. So the
//! first tries allow few jumps, which are fours that do not build on the one before. The exact
//! search then starts again and again in a new order, and keeps the dead ends that it has found.

use super::four_order::Four;
use super::prover::{Prover, Win};
use crate::Threat;
use crate::cell::Cell;
use crate::line::Pattern;
use crate::position::key_change;

/// The first four is a jump, so no series has fewer.
pub const ONE_JUMP: u8 = 1;
/// As a number of jumps, it makes the search exact.
pub const UNLIMITED: u8 = u8::MAX;
const CUT_BY_LENGTH: u8 = 1;
const CUT_BY_JUMPS: u8 = 2;

impl Prover<'_> {
    /// Misses no win by fours of at most `left` moves, unless it is stopped.
    pub fn win_by_fours(&mut self, left: u8) -> Option<Win> {
        for jumps in ONE_JUMP..=3 {
            let win = self.win_by_fours_with(left, jumps);
            if win.is_some() || self.cuts & CUT_BY_JUMPS == 0 {
                return win;
            }
        }
        while !self.stopped {
            let nodes = self.four_order.restart();
            let limit = self.ration(nodes);
            let (win, is_finished) = (self.win_by_fours_with(left, UNLIMITED), !self.stopped);
            self.resume(limit);
            if win.is_some() || is_finished {
                return win;
            }
        }
        None
    }

    pub fn win_by_fours_with(&mut self, left: u8, jumps: u8) -> Option<Win> {
        let win = self.find_series(left, jumps)?;
        let (mut key, mut side) = (self.position.key(), self.position.side());
        for index in (0..self.series.len()).rev() {
            let cell = self.series[index];
            if index % 2 == 0 {
                self.remember(key, (cell, (index / 2 + 2) as u8));
            }
            (key, side) = (key ^ key_change(cell, side), side.other());
        }
        Some(win)
    }

    /// Leaves the win's moves in `series`, as far as the last four.
    pub fn find_series(&mut self, left: u8, jumps: u8) -> Option<Win> {
        self.series.clear();
        self.cuts = 0;
        if let Some(five) = self.position.five_of(self.position.side()) {
            return (left > 0).then_some((five, 1));
        } else if left < 2 {
            self.cuts = CUT_BY_LENGTH;
        } else if !self.is_dead_end(self.position.key(), left, jumps) {
            self.continue_series(left, jumps, Cell::NONE);
        }
        Some((*self.series.last()?, (self.series.len() / 2 + 2) as u8))
    }

    fn is_dead_end(&mut self, key: u64, left: u8, jumps: u8) -> bool {
        let [most_left, most_jumps, ..] = self.dead_ends.get(key).to_le_bytes();
        let is_known = most_left >= left && most_jumps >= jumps;
        if is_known {
            self.cuts |= (u8::from(most_left < UNLIMITED) * CUT_BY_LENGTH)
                | (u8::from(most_jumps < UNLIMITED) * CUT_BY_JUMPS);
        }
        is_known
    }

    /// `last` is the four before.
    fn continue_series(&mut self, left: u8, jumps: u8, last: Cell) -> bool {
        let (earlier_cuts, start) = (std::mem::take(&mut self.cuts), self.nodes);
        let first = self.four_order.begin();
        self.list_fours(left, jumps, last);
        while let Some(four) = self.four_order.take(first) {
            let jumps = jumps - u8::from(four.is_jump && jumps != UNLIMITED);
            let deepest = self.four_order.enter(self.path.len());
            let wins = self.four_wins(four, left, jumps);
            self.four_order.leave(four, deepest);
            if wins || self.stopped {
                self.four_order.end(first);
                self.series.extend(wins.then_some(four.cell));
                return wins;
            }
        }
        let bound = |cut, limit| u64::from(if self.cuts & cut == 0 { UNLIMITED } else { limit });
        let bounds = bound(CUT_BY_LENGTH, left) | bound(CUT_BY_JUMPS, jumps) << 8;
        self.dead_ends.set(self.position.key(), (self.nodes - start) << 16 | bounds);
        self.cuts |= earlier_cuts;
        false
    }

    fn list_fours(&mut self, left: u8, jumps: u8, last: Cell) {
        let (position, side) = (&self.position, self.position.side());
        let forced = position.five_of(side.other());
        for cell in *position.fours(side) {
            if forced.is_some_and(|block| block != cell) {
                continue;
            }
            let Some(block) = position.block_for(cell) else { continue };
            let (shape, threat) = (position.shape(cell, side), position.threat(cell, side));
            let may_trap = position.is_restricted(side.other()) && position.may_be_forbidden(block);
            // Two threes, even if one is false, hide an open four from the table of threats.
            let may_end = threat == Threat::OpenFour || may_trap || shape.open_threes() > 1;
            let shares_line = |direction| {
                shape.pattern(direction) >= Pattern::OpenTwo
                    && cell.on_line(direction).0 == last.on_line(direction).0
            };
            let follows = may_end
                || forced.is_some()
                || threat == Threat::FourThree
                || (cell.lines_up_with(last) && (0..4).any(shares_line));
            if left == 2 && !may_end {
                self.cuts |= CUT_BY_LENGTH;
            } else if jumps == 0 && !follows {
                self.cuts |= CUT_BY_JUMPS;
            } else {
                let four = Four { cell, block, is_jump: !follows, may_end };
                self.four_order.add(four, threat, jumps == UNLIMITED);
            }
        }
    }

    fn four_wins(&mut self, four: Four, left: u8, jumps: u8) -> bool {
        let (Four { cell, block, .. }, side) = (four, self.position.side());
        let key = self.position.key_after(cell) ^ key_change(block, side.other());
        self.cuts |= u8::from(left == 2) * CUT_BY_LENGTH;
        let goes_on = left > 2 && !self.is_dead_end(key, left - 1, jumps);
        if !(goes_on || four.may_end) || !self.position.allows(cell) {
            return false;
        }
        self.make(cell);
        let wins = if self.position.tally(side.other()).fives() > 0 {
            false
        } else if self.position.tally(side).fives() > 1 || !self.position.allows(block) {
            self.has_move()
        } else if goes_on {
            self.make(block);
            let wins = self.continue_series(left - 1, jumps, cell);
            self.unmake();
            self.series.extend(wins.then_some(block));
            wins
        } else {
            false
        };
        self.unmake();
        wins
    }
}
