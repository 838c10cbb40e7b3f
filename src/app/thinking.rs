//! The one job that the engine is running.

use crate::screens::Question;
use crate::seam::{Answer, Effect, Job, Reply, Ticket};

#[derive(Default)]
pub struct Thinking {
    ticket: Ticket,
    running: Option<Question>,
}

impl Thinking {
    /// Starts, replaces or stops the job, unless it is the one that is `wanted`.
    pub fn follow(&mut self, wanted: Option<Question>) -> Option<Effect> {
        if wanted == self.running {
            return None;
        }
        self.running.clone_from(&wanted);
        let Some(Question { task, request }) = wanted else { return Some(Effect::StopThinking) };
        self.ticket += 1;
        Some(Effect::Think(Job { ticket: self.ticket, task, request }))
    }

    /// What `reply` says, if it answers the question that is `wanted` now.
    pub fn answer_to(&mut self, wanted: Option<Question>, reply: Reply) -> Option<Answer> {
        if reply.ticket != self.ticket || wanted.is_none() || wanted != self.running {
            return None;
        }
        if !matches!(reply.answer, Answer::Moves { finished: false, .. }) {
            self.running = None;
        }
        Some(reply.answer)
    }
}
