//! Puts the engine to work for the player: hints, and all that a study asks of it.
//!
//! After every event the question that the screen now poses is compared with the one that is out,
//! so no answer can land on another position.

use super::{Answer, App, Effect, Job, Reply, Sound, Task, Ticket};
use crate::contest::Moment;
use crate::engine::Request;
use crate::game::Point;
use crate::puzzle::Status;
use crate::study::{Analysis, Proof};
use crate::ui::{Hint, Screen};

const HINT_MILLIS: u64 = 800;
const REPLY_MILLIS: u64 = 2000;
const SOLVE_MILLIS: u64 = 10_000;
const ANALYSIS_MILLIS: u64 = 15_000;
/// Between the stones that the computer plays in a study.
const PAUSE_MILLIS: u64 = 550;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Reply,
    Hint,
    Solve,
    Review,
    Analyse,
    Puzzle(Task),
}

#[derive(Default)]
pub(super) struct Adviser {
    out: Option<(Ticket, (Purpose, Request))>,
    /// With the position that it is for.
    hint: Option<(Request, Hint)>,
    /// Stones still to be played in the study, the next one last.
    stones: Vec<Point>,
    /// The reply to a move in a puzzle, and how the attempt stands after it.
    defence: Option<(Point, Status)>,
    next_stone_at: Moment,
}

impl Adviser {
    pub(super) fn stop_playing(&mut self) {
        self.stones.clear();
        self.defence = None;
    }

    fn has_stones(&self) -> bool {
        !self.stones.is_empty() || self.defence.is_some()
    }
}

impl App {
    pub fn hint(&self) -> Option<Hint> {
        self.adviser.hint.as_ref().map(|&(_, hint)| hint)
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.adviser.hint.is_none() {
            self.adviser.hint = Some((self.shown_position(), Hint::Sought));
        }
    }

    /// Plays a stone that is due, and starts or stops thinking as the screen now calls for.
    pub(super) fn advise(&mut self) {
        if self.adviser_acts_at().is_some_and(|due| due <= self.now) {
            self.play_next_stone();
        }
        if self.adviser.hint.as_ref().is_some_and(|(position, _)| {
            *position != self.shown_position() || !self.situation().can_hint()
        }) {
            self.adviser.hint = None;
        }
        let wanted = self.question();
        if wanted.as_ref() == self.adviser.out.as_ref().map(|(_, question)| question) {
            return;
        }
        // A later job has already taken the place of ours.
        if self.adviser.out.take().is_some_and(|(ticket, _)| ticket == self.last_ticket) {
            self.effects.push(Effect::StopThinking);
        }
        let Some((purpose, request)) = wanted else { return };
        let task = match purpose {
            Purpose::Reply | Purpose::Hint => Task::Move,
            Purpose::Solve => Task::Solve,
            Purpose::Review => Task::Judge,
            Purpose::Analyse => Task::Analyse,
            Purpose::Puzzle(task) => task,
        };
        self.last_ticket += 1;
        let ticket = self.last_ticket;
        self.effects.push(Effect::Think(Job { ticket, task, request: request.clone() }));
        self.adviser.out = Some((ticket, (purpose, request)));
        self.adviser.next_stone_at = self.now.plus_millis(PAUSE_MILLIS);
    }

    pub(super) fn adviser_acts_at(&self) -> Option<Moment> {
        (self.adviser.has_stones() && self.overlay.is_none()).then_some(self.adviser.next_stone_at)
    }

    pub(super) fn hear_advice(&mut self, reply: &Reply) {
        let Some((_, (purpose, request))) = self.adviser.out.take_if(|out| out.0 == reply.ticket)
        else {
            return;
        };
        match (purpose, &reply.answer) {
            (Purpose::Hint, Answer::Stones(stones)) => {
                let found = self.adviser.hint.take().zip(stones.first());
                self.adviser.hint = found.map(|((position, _), &at)| (position, Hint::At(at)));
            }
            (Purpose::Reply, Answer::Stones(stones)) => {
                self.study.awaits_reply = !stones.is_empty();
                self.adviser.stones.clone_from(stones);
            }
            (Purpose::Solve, Answer::Solved { winner, line }) => {
                self.study.proof = Some(winner.map_or(Proof::NotFound, Proof::WinFor));
                if winner.is_some() {
                    self.adviser.stones = line.iter().rev().copied().collect();
                    self.adviser.next_stone_at = self.now.plus_millis(PAUSE_MILLIS);
                }
            }
            (Purpose::Puzzle(_), answer) => self.adviser.defence = self.hear_judgement(answer),
            (Purpose::Review, Answer::Moves { best, .. }) => {
                self.study.continue_review(best.first());
            }
            (Purpose::Analyse, &Answer::Moves { ref best, finished }) => {
                self.study.analysis = Some(Analysis { moves: best.clone(), finished });
                self.adviser.out = (!finished).then_some((reply.ticket, (purpose, request)));
            }
            _ => {}
        }
    }

    fn play_next_stone(&mut self) {
        if let Some(defence) = self.adviser.defence.take() {
            return self.reply_in_puzzle(defence);
        }
        let (proof, edited) = (self.study.proof, self.study.edited);
        if !self.adviser.stones.pop().is_some_and(|point| self.study.play(point)) {
            self.study.awaits_reply = false;
            return self.adviser.stop_playing();
        }
        if let Some(Proof::WinFor(_)) = proof {
            // The verdict holds all along its line, which is no work of the player's to lose.
            (self.study.proof, self.study.edited) = (proof, edited);
        }
        self.play(Sound::Stone);
        self.adviser.next_stone_at = self.now.plus_millis(PAUSE_MILLIS);
    }

    fn shown_position(&self) -> Request {
        if self.screen == Screen::Study {
            return self.study.position().request();
        }
        let (board, colour) = (self.contest.board().clone(), self.contest.round().next_colour());
        Request::new(board, colour, self.contest.terms().rule)
    }

    /// The most pressing thing that waits for the engine.
    fn question(&self) -> Option<(Purpose, Request)> {
        let threads = self.preferences.threads;
        let within = |millis| Request { millis: Some(millis), threads, ..self.shown_position() };
        let study = &self.study;
        if self.adviser.has_stones() || self.effects.contains(&Effect::Quit) {
            None
        } else if self.hint() == Some(Hint::Sought) {
            Some((Purpose::Hint, within(HINT_MILLIS)))
        } else if self.screen == Screen::Puzzles {
            self.puzzle_question().map(|(task, request)| (Purpose::Puzzle(task), request))
        } else if self.screen != Screen::Study {
            None
        } else if study.awaits_reply {
            let (level, seed) = (self.contest.terms().level, Some(self.opponent.seed));
            Some((Purpose::Reply, Request { level, seed, ..within(REPLY_MILLIS) }))
        } else if study.proof == Some(Proof::Sought) {
            Some((Purpose::Solve, within(SOLVE_MILLIS)))
        } else if let Some(request) = study.review.as_ref().and_then(|found| found.asking.as_ref())
        {
            Some((Purpose::Review, request.clone()))
        } else {
            let unfinished = study.analysis.as_ref().is_some_and(|analysis| !analysis.finished);
            (unfinished && !study.position().is_over())
                .then(|| (Purpose::Analyse, within(ANALYSIS_MILLIS)))
        }
    }
}
