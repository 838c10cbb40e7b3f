//! Wins with quiet moves, depth first: along the main search's suggestions, or by trying everything.
//!
//! Most defences change nothing, so the attacker first repeats the proof of a twin: the same
//! position without the idle stones. A `twin` argument is the difference between the two keys.

use super::fours::ONE_JUMP;
use super::prover::{Prover, Win};
use super::table::WORTH_SHIFT;
use super::threats::Breadth;
use crate::Threat;
use crate::cell::{Cell, CellSet};
use crate::rng::scramble;
use game::Rule;

/// Wins this short are looked for without the main search.
const SHORT: u8 = 3;

/// Which moves the attacker tries. The defender always tries all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    /// Fours and open threes.
    Threes,
    Everything,
    /// The twin's move, or a short win.
    Repeat,
    /// Those, then threats, and then the main search's suggestion.
    Guided,
}

impl Prover<'_> {
    pub fn win_within(&mut self, moves: u8) -> Option<Win> {
        self.attack(moves, Way::Threes, 0).or_else(|| self.attack(moves, Way::Everything, 0))
    }

    /// A win for the side to move, if one of at most `left` moves is found.
    pub fn attack(&mut self, left: u8, way: Way, twin: u64) -> Option<Win> {
        if let Some(win) = self.won_within(left) {
            return Some(win);
        } else if left < 2 || self.stopped {
            return None;
        } else if left == 2 {
            return self.win_by_fours_with(left, ONE_JUMP);
        }
        let key = self.position.key();
        // Its entry is the most moves in which this way is known not to win.
        let (failure, failed) =
            (key ^ scramble(1 << 40 | way as u64), u64::from(left) << WORTH_SHIFT);
        let is_bounded = matches!(way, Way::Threes | Way::Everything);
        if is_bounded && self.table.get(failure) >= failed {
            return None;
        }
        let model = self.known_win(key ^ twin).filter(|_| twin != 0).map(|win| win.0);
        let win = if let Some(block) = self.position.five_of(self.position.side().other()) {
            // Where the twin had no four to block, the block is one more idle stone.
            let idle = if model == Some(block) { 0 } else { !self.position.key_after(block) ^ key };
            self.try_move(block, left, way, twin ^ idle)
        } else {
            self.choose(left, way, model, twin)
        };
        match win {
            Some(win) => self.remember(key, win),
            None if is_bounded && !self.stopped => self.table.set(failure, failed),
            None => {}
        }
        win
    }

    fn choose(&mut self, left: u8, way: Way, model: Option<Cell>, twin: u64) -> Option<Win> {
        let repeated = model.and_then(|cell| self.try_move(cell, left, Way::Repeat, twin));
        if let Some(win) = repeated.or_else(|| self.win_by_fours_with(left, ONE_JUMP)) {
            return Some(win);
        } else if matches!(way, Way::Threes | Way::Everything) {
            let moves = self.attacks(left, way);
            return moves.into_iter().find_map(|cell| self.try_move(cell, left, way, 0));
        }
        let short = self.attack(SHORT.min(left), Way::Threes, 0);
        if short.is_some() || way == Way::Repeat {
            return short;
        }
        // At the root, threats have had a share of their own.
        let limit = self.ration(if self.path.is_empty() { 0 } else { self.effort / 4 });
        let by_threats = self.win_by_threats(left, Breadth::Likely);
        self.resume(limit);
        by_threats.or_else(|| {
            let cell = self.suggestion()?;
            self.try_move(cell, left, way, 0)
        })
    }

    fn attacks(&self, left: u8, way: Way) -> Vec<Cell> {
        let (position, side) = (&self.position, self.position.side());
        // A win in three must threaten a win in two, which takes at least a closed three, unless
        // the stone changes what is forbidden.
        let least = match (left, way) {
            (_, Way::Threes) => Threat::Three,
            _ if self.aim.shortest && self.request.rule == Rule::Renju => {
                return self.ranked(*position.empty());
            }
            (3, _) => Threat::ClosedThree,
            _ => Threat::None,
        };
        let cells = position.defences().unwrap_or(*position.empty());
        self.ranked(
            cells.into_iter().filter(|&cell| position.threat(cell, side) >= least).collect(),
        )
    }

    fn try_move(&mut self, cell: Cell, left: u8, way: Way, twin: u64) -> Option<Win> {
        if !self.position.empty().contains(cell) || !self.position.allows(cell) {
            return None;
        }
        self.make(cell);
        let rest = self.defend(left - 1, way, twin);
        self.unmake();
        Some((cell, rest? + 1))
    }

    /// The most moves that the opponent needs, if at most `left` beat every move of this side.
    pub fn defend(&mut self, left: u8, way: Way, twin: u64) -> Option<u8> {
        let (side, passed) = (self.position.side(), !self.position.key());
        let (replies, mut longest) = match self.replies_to_threat(left, ONE_JUMP) {
            None if way != Way::Threes => self.replies_to_quiet_move(left, way, twin),
            replies => replies,
        }?;
        let replies = self.ranked(replies);
        // Fours come last, when the twins that they need have been proved.
        for fours in [false, true] {
            for &cell in &replies {
                if self.position.shape(cell, side).has_four() == fours {
                    let key = self.position.key_after(cell);
                    let has_twin = twin != 0 && self.known_win(key ^ twin).is_some();
                    let twin = if has_twin { twin } else { key ^ passed };
                    longest = longest.max(self.answer(cell, left, way, twin)?);
                }
            }
        }
        Some(longest)
    }

    /// The replies, and the length of the win after a pass. Those not listed do no more than that.
    fn replies_to_quiet_move(&mut self, left: u8, way: Way, twin: u64) -> Option<(CellSet, u8)> {
        let own = self.position.tally(self.position.side());
        if self.stopped || left < 3 || own.fives() > 0 || own.open_fours() > 0 {
            return None;
        }
        // With no legal move the game is drawn.
        let replies = self.replies();
        let likeliest = replies.into_iter().max_by_key(|&cell| self.position.policy(cell))?;
        // A reply that fights back leaves the attacker far fewer tries than a pass does.
        if way == Way::Everything {
            self.answer(likeliest, left, way, 0)?;
        }
        self.pass();
        let after_pass = self.attack(left, way, twin);
        self.pass();
        Some((replies, after_pass?.1))
    }

    fn answer(&mut self, reply: Cell, left: u8, way: Way, twin: u64) -> Option<u8> {
        self.make(reply);
        let win = self.attack(left, way, twin);
        self.unmake();
        Some(win?.1)
    }

    /// The legal moves that may do more than a pass; empty only if there is no legal move.
    pub fn replies(&mut self) -> CellSet {
        let cells = match self.position.five_of(self.position.side().other()) {
            Some(block) if self.position.allows(block) => Some([block].into_iter().collect()),
            // Under renju a stone anywhere can change what is forbidden.
            _ if self.request.rule == Rule::Renju => None,
            _ => self.position.defences(),
        };
        self.legal(cells.unwrap_or(*self.position.empty()))
    }
}
