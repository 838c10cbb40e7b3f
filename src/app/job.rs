//! The part of the seam that concerns thinking. A job holds the whole position, so it can be done
//! anywhere.

use crate::contest::Choice;
use crate::engine::{Engine, Request, Watch};
use crate::game::Point;

/// Names one job. Tickets count up from 1.
pub type Ticket = u64;

#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub ticket: Ticket,
    pub task: Task,
    pub request: Request,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Move as the request's level does.
    Move,
    /// Lay this many stones of a swap opening.
    Lay(usize),
    Choose {
        may_extend: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub ticket: Ticket,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// In the order to place them.
    Stones(Vec<Point>),
    Choice(Choice),
}

impl Job {
    pub fn run(&self, engine: &mut Engine, watch: &mut dyn Watch) -> Reply {
        // What earlier jobs left, cancelled ones too, would keep a seed from repeating its game.
        engine.clear();
        let request = &self.request;
        let answer = match self.task {
            Task::Move => {
                Answer::Stones(engine.play(request, watch).iter().map(|found| found.best).collect())
            }
            Task::Lay(count) => Answer::Stones(engine.lay_opening(request, count, watch)),
            Task::Choose { may_extend } => {
                Answer::Choice(engine.choose_colour(request, may_extend, watch))
            }
        };
        Reply { ticket: self.ticket, answer }
    }
}
