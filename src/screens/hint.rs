//! A suggested move, which lasts as long as its position is shown.

use super::{Question, Situation};
use crate::engine::Request;
use crate::game::Point;
use crate::seam::{Answer, Task};
use crate::widgets::{Mark, Text};

const MILLIS: u64 = 800;

pub struct Hint {
    position: Request,
    /// `None` while it is sought.
    pub point: Option<Point>,
}

impl Hint {
    pub(super) fn new(position: Request) -> Hint {
        Hint { position, point: None }
    }

    pub(super) fn is_for(&self, position: &Request) -> bool {
        self.position == *position
    }

    pub(super) fn question(&self, situation: &Situation) -> Option<Question> {
        let (millis, threads) = (Some(MILLIS), situation.preferences.threads);
        let request = Request { millis, threads, ..self.position.clone() };
        self.point.is_none().then_some(Question { task: Task::Move, request })
    }

    /// Gives nothing if the engine found no move.
    pub(super) fn answered(self, answer: &Answer) -> Option<Hint> {
        let Answer::Stones(stones) = answer else { return None };
        Some(Hint { point: Some(*stones.first()?), ..self })
    }

    pub(super) fn text(&self) -> Text {
        if self.point.is_some() { Text::HintFound } else { Text::HintSought }
    }

    pub(super) fn mark(&self) -> Option<Mark> {
        self.point.map(Mark::suggestion)
    }
}
