//! Runs a study's review, and moves among its turning points.

use super::{Mode, Retry, Review, Study};
use crate::coach::{self, Finding, Mistake};
use crate::game::Point;
use crate::record::NodeId;

impl Study {
    pub fn start_review(&mut self) {
        self.review = Some(Review::new(self.record(), &self.line, self.node()));
    }

    /// The review, or that of a second try, if it waits for the engine.
    pub fn unfinished_review(&self) -> Option<&coach::Review> {
        let found = match &self.retry {
            Some(Retry::Judged(found)) => found,
            _ => &self.review.as_ref()?.found,
        };
        found.asking.is_some().then_some(found)
    }

    /// Takes the answer to what it asked.
    pub fn continue_review(&mut self, finding: Finding) {
        if let Some(Retry::Judged(found)) = &mut self.retry {
            return found.hear(finding);
        }
        let node = self.node();
        let Some(review) = &mut self.review else { return };
        review.found.hear(finding);
        // Someone who has moved on meanwhile is not pulled away.
        if let Some(first) = review.turning_points().first().filter(|_| review.begun_at == node) {
            let node = review.nodes[review.found.plainest_cause().unwrap_or(first).index];
            self.go_to(node);
        }
    }

    /// The last node of the path that the review knows, since play may have left its line.
    fn reviewed_node(&self, review: &Review) -> NodeId {
        let known = self.path().iter().zip(&review.nodes).take_while(|(own, its)| own == its);
        known.last().map_or(NodeId::ROOT, |(&node, _)| node)
    }

    pub fn go_to_next_mistake(&mut self) {
        let Some(review) = &self.review else { return };
        let tried = self.retriable().filter(|_| self.retry.is_some());
        let from = tried.map_or(self.reviewed_node(review), |tried| review.nodes[tried.index]);
        if let Some(next) = review.turning_point_after(from) {
            self.go_to(review.nodes[next.index]);
            self.mode = Mode::Explore;
        }
    }

    /// The turning point that is shown, or that play has gone on from.
    pub fn retriable(&self) -> Option<&Mistake> {
        let review = self.review.as_ref()?;
        let (node, mut points) = (self.reviewed_node(review), review.turning_points().into_iter());
        match node == self.node() && self.retry.is_none() {
            true => Some(review.turning_point_at(node)?.0),
            false => points.find(|point| review.nodes[point.index - 1] == node),
        }
    }

    /// Goes to just before it, to play on from there against the computer.
    pub fn try_again(&mut self) {
        let (Some(review), Some(mistake)) = (&self.review, self.retriable()) else { return };
        let (awaited, opponent) = (Retry::Awaited(mistake.clone().into()), mistake.colour.other());
        self.go_to(review.nodes[mistake.index - 1]);
        (self.mode, self.retry) = (Mode::Against(opponent), Some(awaited));
    }

    /// Plays the player's move in a second try, and tells whether it is a possible one.
    pub fn play_retry(&mut self, point: Point) -> bool {
        let before = self.position().request();
        if !self.try_move(point) {
            return false;
        }
        self.proof = None;
        self.retry = Some(match &self.retry {
            Some(Retry::Awaited(mistake)) if mistake.better.contains(&point) => {
                Retry::Found { was_lost: mistake.was_lost }
            }
            Some(Retry::Awaited(_)) => {
                Retry::Judged(coach::Review::of_suspect_move(before, point).into())
            }
            _ => Retry::Judged(coach::Review::of_move(before, point).into()),
        });
        true
    }
}
