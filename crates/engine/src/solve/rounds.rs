//! Shares the time among the searches. Each round gives them twice as much, and each finds in the
//! tables where it left off.

use super::guided::Way;
use super::prover::{Prover, Win};
use super::threats::Breadth;
use super::{Attack, Verdict};
use crate::cell::Cell;

/// The nodes for threats in the first round. Quiet moves get half as many.
const FIRST_SHARE: u64 = 4000;
/// Fours get at least this many in every round, unless the limit on nodes is small.
const FOURS_SHARE: u64 = 64_000;
/// The nodes that the main search gets for each suggestion, until a proof needs more.
const FIRST_EFFORT: u64 = 2000;

impl Prover<'_> {
    /// A win within `left` moves. At the root it may be the opponent's, and then has no first move.
    pub fn prove(&mut self, left: u8, is_root: bool) -> Option<(Verdict, Win)> {
        let (attack, limit) = (self.aim.attack, self.max_nodes);
        // Which searches still have something to try.
        let (mut fours, mut guided) = (true, attack == Attack::Any);
        let mut threats = (attack > Attack::Fours).then_some(Breadth::Likely);
        let (mut share, mut win) = (FIRST_SHARE, self.won_within(left));
        self.effort = FIRST_EFFORT;
        while win.is_none() && !self.stopped && (fours || threats.is_some() || guided) {
            if fours {
                self.ration(share.max(FOURS_SHARE.min(limit / 8)));
                win = self.win_by_fours(left);
                fours = self.stopped;
                self.no_win_by_fours |= is_root && !fours && win.is_none() && self.cuts == 0;
                self.resume(limit);
            }
            if let Some(breadth) = threats.filter(|_| win.is_none()) {
                self.ration(share);
                win = self.win_by_threats(left, breadth);
                if !self.stopped {
                    // The main search finds unlikely threats sooner, where it may help.
                    let widens = breadth == Breadth::Likely && attack == Attack::Threats;
                    threats = widens.then_some(Breadth::All);
                }
                self.resume(limit);
            }
            if guided && win.is_none() {
                self.ration(share / 2);
                self.wants_effort = false;
                win = self.attack(left, Way::Guided, 0);
                let may_lose = is_root && win.is_none();
                let loss = if may_lose { self.defend(left, Way::Guided, 0) } else { None };
                if !self.stopped {
                    guided = self.wants_effort;
                    self.effort = self.effort.saturating_mul(3);
                }
                self.resume(limit);
                if let Some(moves) = loss {
                    return Some((Verdict::Loss, (Cell::NONE, moves)));
                }
            }
            share = share.saturating_mul(2);
        }
        Some((Verdict::Win, win?))
    }
}
