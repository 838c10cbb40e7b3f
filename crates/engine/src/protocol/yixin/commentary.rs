//! Thinking, as Yixin-Board logs and draws it.
//!
//! It translates the words DEPTH, VAL and NODE wherever they occur in its log.

use crate::protocol::game::name;
use crate::protocol::manager::Manager;
use crate::{Thought, Watch, plies_to_end};
use game::Point;

/// The log is narrow, and does not wrap.
const LOGGED_MOVES: usize = 10;

pub struct Commentary<'a> {
    pub manager: &'a mut dyn Manager,
    pub size: u8,
}

impl Commentary<'_> {
    /// Marks one of the board's points: `BEST`, `LOSE`, or `POS` for a candidate.
    pub fn mark(&mut self, mark: &str, point: Point) {
        self.manager.tell(&format!("MESSAGE REALTIME {mark} {}", name(point)));
    }

    /// Marks the best move, and gives what the board's `bestline` command prints.
    pub fn show_best(&mut self, thought: &Thought) {
        let (score, line) = (thought.score, self.labels(&thought.line));
        self.manager.tell(&format!("MESSAGE REALTIME VAL {score}\nMESSAGE REALTIME PV{line}"));
        self.mark("BEST", thought.best);
    }

    /// Marks the moves of a ranking, in place of the last one's.
    pub fn show_ranking(&mut self, ranking: &[Thought]) {
        self.manager.tell("MESSAGE REALTIME REFRESH");
        ranking.iter().skip(1).for_each(|thought| self.mark("POS", thought.best));
        ranking.iter().take(1).for_each(|best| self.show_best(best));
    }

    pub fn log_ranking(&mut self, ranking: &[Thought]) {
        for (thought, rank) in ranking.iter().zip(1..) {
            self.log(&format!("({rank}) "), thought);
        }
    }

    pub fn log(&mut self, rank: &str, thought: &Thought) {
        let value = match plies_to_end(thought.score) {
            Some(plies @ 0..) => format!("+M{plies}"),
            Some(plies) => format!("-M{}", -plies),
            None => thought.score.to_string(),
        };
        let line = self.labels(&thought.line[..thought.line.len().min(LOGGED_MOVES)]);
        self.manager.tell(&format!("MESSAGE {rank}depth {} val {value} |{line}", thought.depth));
    }

    /// The points as the board's edges name them, each after a space. It sends the row first.
    pub fn labels(&self, points: &[Point]) -> String {
        let label = |point: &Point| Point::new(point.y, point.x).name(self.size);
        points.iter().fold(String::new(), |labels, point| labels + " " + &label(point))
    }
}

impl Watch for Commentary<'_> {
    fn elapsed_millis(&mut self) -> u64 {
        self.manager.elapsed_millis()
    }

    fn should_stop(&mut self) -> bool {
        self.manager.should_stop()
    }

    fn progress(&mut self, thought: &Thought) {
        self.log("", thought);
        self.show_best(thought);
    }
}
