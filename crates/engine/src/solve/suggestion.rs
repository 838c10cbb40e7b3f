//! Asks the main search for the attacker's move.

use super::prover::Prover;
use crate::cell::Cell;
use crate::score::plies_to_end;
use crate::search::{Search, Setup};
use crate::{Request, Thought, Watch};
use game::Point;

impl Prover<'_> {
    /// The move with which the main search believes that it wins.
    pub fn suggestion(&mut self) -> Option<Cell> {
        if self.stopped {
            return None;
        }
        let mut request = Request {
            to_move: self.position.side(),
            seed: None,
            millis: self.millis,
            max_nodes: Some(self.effort.min(self.max_nodes.saturating_sub(self.nodes))),
            max_depth: None,
            ..self.request.clone()
        };
        for &(cell, colour) in &self.path {
            request.board.set(cell.point(), Some(colour));
            request.recent = [Some(cell.point()), request.recent[0]];
        }
        let setup = Setup::new(self.position.tables, &mut self.tt, self.tuning);
        let mut watch = UntilDecided { outer: self.watch, decided: None };
        let thought = Search::new(setup, &request, &mut watch).run(0)?;
        // An iteration that was cut short may have lost sight of the result.
        let (best, score) = watch.decided.unwrap_or((thought.best, thought.score));
        self.nodes += thought.nodes;
        self.wants_effort |= thought.nodes >= self.effort;
        self.poll();
        (plies_to_end(score)? > 0).then_some(Cell::of(best))
    }
}

/// Stops the main search as soon as it sees a forced result.
struct UntilDecided<'a> {
    outer: &'a mut dyn Watch,
    decided: Option<(Point, i32)>,
}

impl Watch for UntilDecided<'_> {
    fn elapsed_millis(&mut self) -> u64 {
        self.outer.elapsed_millis()
    }

    fn should_stop(&mut self) -> bool {
        self.decided.is_some() || self.outer.should_stop()
    }

    fn progress(&mut self, thought: &Thought) {
        self.decided =
            self.decided.or(plies_to_end(thought.score).map(|_| (thought.best, thought.score)));
    }
}
