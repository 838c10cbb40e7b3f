//! Plays a proof out to the five. The first proof of a position is seldom the shortest, so a little
//! more search goes into better ones, without which an idle move could pass for the best defence.

use super::prover::{MAX_MOVES, Prover, Way};
use crate::cell::Cell;
use game::Point;

/// The nodes that go into shortening one win, and all the wins of a line. A small limit on nodes
/// leaves less.
const POLISH_EACH: u64 = 10_000;
const POLISH_ALL: u64 = 150_000;

impl Prover<'_> {
    pub fn play_out(&mut self, mut attacking: bool) -> Option<Vec<Point>> {
        let polish_until = self.nodes + POLISH_ALL.min(self.max_nodes / 4);
        // The proof is done, and a limit that falls now must not lose it.
        (self.millis, self.max_nodes, self.stopped) = (None, u64::MAX, false);
        let (mut line, mut left) = (Vec::new(), MAX_MOVES);
        while left > 0 {
            let cell = if attacking {
                let (cell, moves) = self.polished_win(left, 0, polish_until)?;
                left = moves - 1;
                cell
            } else {
                self.longest_defence(left, polish_until)?
            };
            line.push(cell.point());
            self.make(cell);
            attacking = !attacking;
        }
        Some(line)
    }

    /// A win within `left` moves, shortened towards `enough`.
    fn polished_win(&mut self, left: u8, enough: u8, until: u64) -> Option<(Cell, u8)> {
        let moves = self.attack(left, Way::Guided, 0).or_else(|| self.win_within(left))?;
        let mut win = (self.best, moves);
        self.max_nodes = until.min(self.nodes + POLISH_EACH);
        if self.nodes < until
            && moves > enough
            && let Some(moves) = (1..moves).find_map(|n| self.attack(n, Way::Threats, 0))
        {
            win = (self.best, moves);
        }
        while self.nodes < until
            && win.1 > enough
            && let Some(moves) = self.attack(win.1 - 1, Way::Everything, 0)
        {
            win = (self.best, moves);
        }
        (self.max_nodes, self.stopped) = (u64::MAX, self.watch.should_stop());
        Some(win)
    }

    fn longest_defence(&mut self, left: u8, until: u64) -> Option<Cell> {
        let (replies, mut longest) = (self.replies(), (Cell::NONE, 0));
        for reply in self.ranked(replies) {
            self.make(reply);
            let win = self.polished_win(left, longest.1, until);
            self.unmake();
            if win?.1 > longest.1 {
                longest = (reply, win?.1);
            }
            if longest.1 == left {
                break;
            }
        }
        (longest.1 > 0).then_some(longest.0)
    }
}
