//! What a tree says of a position where it reaches it another way.

use std::iter::successors;

use super::{Hit, Search};
use crate::game::{Board, Colour, Point, Symmetry};
use crate::record::{NodeId, Record};

const MOST_COMMENTS: usize = 8;
/// How many nodes that only comment are taken to belong to the move before them.
const MOST_IDLE_NODES: usize = 16;

pub struct Transpositions {
    /// Turned as the position is. The first to be found has the point.
    pub labels: Vec<(Point, String)>,
    /// Each once, and whether it was written for a turned or mirrored board.
    pub comments: Vec<(String, bool)>,
    /// Taken out once it has finished.
    search: Option<Search>,
    own: Option<NodeId>,
}

impl Transpositions {
    /// Leaves out what is said at the position's `own` node, if it has one.
    pub fn new(board: &Board, to_move: Colour, own: Option<NodeId>) -> Transpositions {
        let search = Some(Search::new(board, to_move));
        Transpositions { labels: Vec::new(), comments: Vec::new(), search, own }
    }

    /// Goes on as [`Search::advance`] does.
    pub fn advance(&mut self, record: &Record, steps: usize) {
        if let Some(mut search) = self.search.take() {
            let games = std::slice::from_ref(record);
            let is_finished = search.advance(games, steps, &mut |hit| self.note(record, hit));
            self.search = (!is_finished).then_some(search);
        }
    }

    pub fn is_finished(&self) -> bool {
        self.search.is_none()
    }

    fn note(&mut self, record: &Record, Hit { node, symmetry, .. }: Hit) {
        if self.own.is_some_and(|own| origin(record, own) == origin(record, node)) {
            return;
        }
        for (point, text) in record.labels(node) {
            let point = symmetry.apply(point, record.size);
            if self.labels.iter().all(|label| label.0 != point) {
                self.labels.push((point, text));
            }
        }
        let comment = record.comment(node);
        let is_own = |own| record.comment(own) == comment;
        if !comment.trim().is_empty()
            && self.comments.len() < MOST_COMMENTS
            && self.comments.iter().all(|known| known.0 != comment)
            && !self.own.is_some_and(is_own)
        {
            self.comments.push((comment, symmetry != Symmetry::IDENTITY));
        }
    }
}

/// The node at which the stones came to be as they are at `node`.
fn origin(record: &Record, node: NodeId) -> NodeId {
    let is_idle = |node| record.tree.played(node).is_none() && record.setup(node).count() == 0;
    let before = |&node: &NodeId| record.tree.parent(node).filter(|_| is_idle(node));
    successors(Some(node), before).take(MOST_IDLE_NODES).last().unwrap_or(node)
}
