//! The coach's review of one line of a game tree.

use super::Snapshot;
use crate::coach::{self, Mistake};
use crate::record::{BEFORE_OFFERS, NodeId, Record, Verdict};

/// More than the largest board has points.
const MOST_POSITIONS: usize = 700;

/// A second try at a turning point of the review. Its moves stay out of the record, so that there
/// is nothing to save.
pub enum Retry {
    /// In the place of this move.
    Awaited(Box<Mistake>),
    /// One of its better moves was played.
    Found { was_lost: bool },
    /// Any other move of the player's.
    Judged(Box<coach::Review>),
    /// The player has stepped among its moves.
    Browsed,
}

pub struct Review {
    /// Those of the positions that `found` counts.
    pub nodes: Vec<NodeId>,
    /// How many moves led to each.
    pub numbers: Vec<usize>,
    pub found: coach::Review,
    pub(super) begun_at: NodeId,
}

impl Review {
    /// `line` leads from the root.
    pub fn new(record: &Record, line: &[NodeId], begun_at: NodeId) -> Review {
        let nodes = line[..line.len().min(MOST_POSITIONS)].to_vec();
        let (mut positions, mut numbers) = (Vec::new(), Vec::new());
        for length in 1..=nodes.len() {
            let position = Snapshot::after(record, &nodes[..length]);
            positions.push(position.request());
            numbers.push(position.number);
        }
        let loser = match record.stated_verdict() {
            Some(Verdict::Won(winner)) => Some(winner.other()),
            _ => None,
        };
        let mut found = coach::Review::new(positions, loser);
        found.unjudged =
            if record.opening_steps().offers.is_empty() { 0 } else { BEFORE_OFFERS + 1 };
        Review { nodes, numbers, found, begun_at }
    }

    /// Nothing until the review is finished.
    pub fn turning_points(&self) -> Vec<&Mistake> {
        if self.found.asking.is_some() { Vec::new() } else { self.found.turning_points() }
    }

    /// The turning point whose move leads to `node`, or else is the next from it, and which.
    pub fn turning_point_at(&self, node: NodeId) -> Option<(&Mistake, bool)> {
        let at = |back: usize| {
            self.turning_points().into_iter().find(|it| self.nodes[it.index - back] == node)
        };
        at(0).map(|found| (found, true)).or_else(|| Some((at(1)?, false)))
    }

    /// The first turning point after `node`, going round.
    pub fn turning_point_after(&self, node: NodeId) -> Option<&Mistake> {
        let (points, shown) = (self.turning_points(), self.nodes.iter().position(|&it| it == node));
        let later = points.iter().find(|point| Some(point.index) > shown);
        later.or(points.first()).copied()
    }
}
