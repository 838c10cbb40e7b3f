//! Which moves stop the opponent's threat. A move is struck out only by a proof, so those that are
//! left are the ones after which no win was found.

use super::guided::Way;
use super::prover::{MAX_MOVES, Means, Prover};
use super::{Aim, Attack};
use crate::cell::{Cell, CellSet};
use crate::{Request, Threat, Watch};
use game::Point;

/// For each move in the first round, which no limit cuts short: an idle move must not pass for a
/// defence to a plain threat.
const FIRST_NODES: u64 = 2000;

/// `None` if no win of this kind is found for the opponent after a pass.
pub fn defences(
    means: Means,
    attack: Attack,
    request: &Request,
    watch: &mut dyn Watch,
) -> Option<Vec<Point>> {
    let mut prover = Prover::new(means, Aim { attack, shortest: false }, request, watch);
    let (max_nodes, passed) = (prover.max_nodes, !prover.position.key());
    prover.millis = request.millis.map(|millis| millis.div_ceil(2));
    prover.resume(max_nodes / 2);
    let mut standing = prover.candidates(passed)?;
    let (mut unsettled, mut nodes, mut limit) = (standing, FIRST_NODES, u64::MAX);
    prover.millis = None;
    prover.resume(limit);
    // Every move gets as much as any other, so a hard one cannot starve the rest.
    while !prover.stopped && !unsettled.is_empty() {
        for cell in unsettled {
            prover.ration(nodes);
            let loses = prover.loses(cell, passed);
            standing.toggle_if(cell, loses);
            unsettled.toggle_if(cell, loses || !prover.stopped);
            prover.resume(limit);
        }
        (prover.millis, limit, nodes) = (request.millis, max_nodes, nodes.saturating_mul(3));
        prover.resume(limit);
    }
    Some(standing.into_iter().map(Cell::point).collect())
}

impl Prover<'_> {
    /// If a pass loses, the legal moves that may not.
    fn candidates(&mut self, model: u64) -> Option<CellSet> {
        let (mut cells, start) = (*self.position.fours(self.position.side()), self.nodes);
        self.pass();
        let is_threat = self.wins_as(model);
        // A threat by fours survives every stone outside its zone.
        let limit = self.ration(self.nodes - start + FIRST_NODES);
        let by_fours = is_threat && self.win_by_fours(MAX_MOVES).is_some();
        self.resume(limit);
        cells.unite(&if by_fours { self.zone() } else { *self.position.empty() });
        self.pass();
        (is_threat && self.has_move()).then(|| self.legal(cells))
    }

    /// `passed` is the key of the position after a pass.
    fn loses(&mut self, cell: Cell, passed: u64) -> bool {
        let side = self.position.side();
        if self.position.threat(cell, side) == Threat::Five {
            return false;
        }
        self.make(cell);
        let loses = self.won_within(MAX_MOVES).is_some()
            || match self.position.five_of(side) {
                Some(block) => self.position.allows(block) && self.wins_after_block(block, passed),
                None => self.wins_as(passed),
            };
        self.unmake();
        loses
    }

    /// A four only puts the question off, although its block may be no threat in itself.
    fn wins_after_block(&mut self, block: Cell, model: u64) -> bool {
        let key = self.position.key();
        self.make(block);
        let passed = !self.position.key();
        let wins = self.candidates(model).is_some_and(|cells| {
            self.ranked(cells).into_iter().all(|cell| self.loses(cell, passed))
        });
        self.unmake();
        if wins {
            self.remember(key, (block, MAX_MOVES));
        }
        wins
    }

    /// Whether the side to move wins, as in the position with the key `model` or otherwise.
    fn wins_as(&mut self, model: u64) -> bool {
        let twin = self.position.key() ^ model;
        let limit = self.ration(self.max_nodes.saturating_sub(self.nodes) / 2);
        let repeats = self.aim.attack > Attack::Fours
            && twin != 0
            && self.attack(MAX_MOVES, Way::Repeat, twin).is_some();
        self.resume(limit);
        repeats || self.prove(MAX_MOVES, false).is_some()
    }
}
