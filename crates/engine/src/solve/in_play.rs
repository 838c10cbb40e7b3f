//! What the solver adds to the strongest level's move.

use super::prover::{MAX_MOVES, Means, Prover};
use super::threats::Breadth;
use super::{Aim, Attack};
use crate::score::ending_in;
use crate::{Request, Thought, Watch};
use game::Point;

/// The search over fours gets this part of a move's time and nodes, and no more than `MAX_NODES`.
const SHARE: u64 = 8;
const MAX_NODES: u64 = 200_000;
/// The jumps that the opponent's series of fours may have.
const JUMPS: u8 = 4;

pub struct Advice {
    /// A win by fours.
    pub win: Option<Thought>,
    /// The moves that lose to the opponent's fours, unless all do.
    pub losing: Vec<Point>,
    pub nodes: u64,
}

pub fn advice(means: Means, request: &Request, watch: &mut dyn Watch) -> Advice {
    let aim = Aim { attack: Attack::Fours, shortest: false };
    let mut prover = Prover::new(means, aim, request, watch);
    let nodes = MAX_NODES.min(prover.max_nodes / SHARE);
    prover.millis = request.millis.map(|millis| millis / SHARE);
    prover.resume(nodes * 3 / 4);
    let win = prover.win_by_fours(MAX_MOVES).map(|(first, moves)| {
        let mut line = vec![first.point()];
        line.extend(prover.series.iter().rev().skip(1).map(|cell| cell.point()));
        let score = ending_in(2 * i32::from(moves) - 1, 0);
        Thought { best: first.point(), score, depth: 1, nodes: 0, line }
    });
    prover.resume(nodes);
    let losing = if win.is_none() { prover.losing_moves() } else { None };
    Advice { win, losing: losing.unwrap_or_default(), nodes: prover.nodes }
}

pub fn wins_by_threats(
    means: Means,
    request: &Request,
    nodes: &mut u64,
    watch: &mut dyn Watch,
) -> bool {
    let aim = Aim { attack: Attack::Threats, shortest: false };
    let mut prover = Prover::new(means, aim, request, watch);
    prover.poll();
    let win = prover.win_by_threats(MAX_MOVES, Breadth::Likely);
    *nodes += prover.nodes;
    win.is_some()
}

impl Prover<'_> {
    fn losing_moves(&mut self) -> Option<Vec<Point>> {
        let (mut losing, mut may_hold) = (*self.position.empty(), false);
        for reply in self.replies_to_threat(MAX_MOVES, JUMPS)?.0 {
            self.make(reply);
            let holds = self.find_series(MAX_MOVES, JUMPS).is_none();
            self.unmake();
            losing.toggle_if(reply, holds);
            may_hold |= holds;
        }
        may_hold.then(|| losing.into_iter().map(|cell| cell.point()).collect())
    }
}
