//! Shortens a proof and plays it out to the five. The first proof of a position is seldom the
//! shortest, and without a little more search an idle move could pass for the best defence.

use super::prover::{Prover, Win};
use super::threats::Breadth;
use super::{Aim, Attack};
use crate::cell::Cell;
use game::Point;

/// The nodes that go into shortening one win, and all the wins of a line. A small limit on nodes
/// leaves less.
const POLISH_EACH: u64 = 10_000;
const POLISH_ALL: u64 = 100_000;

/// What may be spent on shortening the wins along a line.
struct Polish {
    each: u64,
    until_nodes: u64,
    until_millis: Option<u64>,
    /// Whether every win that matters has been shortened as far as it goes.
    is_exact: bool,
}

impl Prover<'_> {
    /// The line of a proved win of `left` moves, and whether no win is shorter.
    pub fn play_out(&mut self, mut attacking: bool, mut left: u8) -> Option<(Vec<Point>, bool)> {
        let nodes_left = self.max_nodes.saturating_sub(self.nodes);
        let (each, all, eighths) = match self.aim.shortest {
            true => (u64::MAX, nodes_left, 7),
            false => (POLISH_EACH, POLISH_ALL.min(self.max_nodes / 4).min(nodes_left), 4),
        };
        let now = self.watch.elapsed_millis();
        let until_millis = self.millis.map(|end| now + end.saturating_sub(now) / 8 * eighths);
        let is_exact = self.aim.shortest;
        let mut polish = Polish { each, until_nodes: self.nodes + all, until_millis, is_exact };
        self.lift_limits();
        let mut line = Vec::new();
        while left > 0 {
            let cell = if attacking {
                let enough = if polish.is_exact && !line.is_empty() { left } else { 0 };
                let (cell, moves) = self.polished_win(left, enough, &mut polish)?;
                left = moves - 1;
                cell
            } else {
                self.longest_defence(left, &mut polish)?
            };
            line.push(cell.point());
            self.make(cell);
            attacking = !attacking;
        }
        Some((line, polish.is_exact))
    }

    /// The proof is done, and a limit that falls now must not lose it.
    fn lift_limits(&mut self) {
        self.millis = None;
        self.resume(u64::MAX);
    }

    /// A win within `left` moves, shortened towards `enough`.
    fn polished_win(&mut self, left: u8, enough: u8, polish: &mut Polish) -> Option<Win> {
        let found = self.prove(left, false).map(|found| found.1);
        let mut win = found.or_else(|| self.win_within(left))?;
        if win.1 > enough {
            (self.max_nodes, self.millis) = (polish.until_nodes, polish.until_millis);
            self.ration(polish.each);
            while win.1 > enough
                && !self.stopped
                && let Some(shorter) = self.shorter_win(win.1 - 1)
            {
                win = shorter;
            }
            polish.is_exact &= !self.stopped;
            self.lift_limits();
        }
        Some(win)
    }

    /// With the aim of the shortest, it misses none unless it is stopped.
    fn shorter_win(&mut self, left: u8) -> Option<Win> {
        let Aim { attack, shortest } = self.aim;
        if attack == Attack::Fours {
            return self.win_by_fours(left);
        }
        // A very short win is quickly found, and saves the steps down to it.
        let likely = [left.min(3), left];
        let win = likely.into_iter().find_map(|left| self.win_by_threats(left, Breadth::Likely));
        win.or_else(|| match attack {
            Attack::Any => self.win_within(left),
            _ if shortest => self.win_by_threats(left, Breadth::All),
            _ => None,
        })
    }

    fn longest_defence(&mut self, left: u8, polish: &mut Polish) -> Option<Cell> {
        let (replies, mut longest) = (self.replies(), (Cell::NONE, 0));
        for reply in self.ranked(replies) {
            self.make(reply);
            let win = self.polished_win(left, longest.1, polish);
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
