//! A longer look at the move that a review would call better. If it loses too, others are tried.

use super::judgement::{HOPELESS, Mistake, win_chance};
use crate::engine::{Request, Thought};
use crate::game::Point;

/// For each search. With these, a loss that Analyse can prove seldom looks better than hopeless.
const NODES: u64 = 1_500_000;

pub struct Check {
    pub mistake: Mistake,
    /// The position before it, without the move that was played and those that have failed.
    before: Request,
    /// The move to look at. With none, one is looked for.
    candidate: Option<Point>,
}

impl Check {
    pub fn new(mistake: Mistake, before: Request) -> Check {
        let before = Request { max_nodes: Some(NODES), excluded: vec![mistake.played], ..before };
        Check { mistake, before, candidate: Some(mistake.better) }
    }

    pub fn request(&self) -> Request {
        let mut request = self.before.clone();
        if let Some(candidate) = self.candidate {
            request.excluded.clear();
            request.advance(candidate);
        }
        request
    }

    /// Takes the answer to the request. In the end it gives a move that does not lose
    /// and its chance, or else the move that was played and no chance.
    pub fn hear(&mut self, thought: Option<&Thought>) -> Option<(Point, i32)> {
        let judged = thought.map(|thought| (thought.best, win_chance(thought.score)));
        match (self.candidate.take(), judged) {
            (Some(candidate), Some((_, theirs))) if 100 - theirs <= HOPELESS => {
                self.before.excluded.push(candidate);
            }
            (Some(candidate), Some((_, theirs))) => return Some((candidate, 100 - theirs)),
            (Some(candidate), None) => return Some((candidate, 50)),
            (None, None | Some((_, ..=HOPELESS))) => return Some((self.mistake.played, 0)),
            (None, Some((_, 100))) => return judged,
            (None, Some((best, _))) => self.candidate = Some(best),
        }
        None
    }
}
