//! Plays the computer's seat.
//!
//! After every event the position is compared with the one being thought about, so no action can
//! forget to call a thought off.

use super::{Answer, App, Effect, Job, Reply, Task, Ticket};
use crate::contest::{Contest, Moment, Stage};
use crate::engine::{Request, Rng, move_budget};
use crate::game::{Point, Rule};
use crate::ui::Screen;

/// Leaves the move room to be on the board within 3 s.
const LONGEST_THOUGHT_MILLIS: u64 = 2900;
/// The least time between two stones, so that each is seen and heard by itself.
const PAUSE_MILLIS: u64 = 450;

#[derive(Default)]
pub(super) struct Opponent {
    pub(super) seed: u64,
    /// Counts the boards that were cleared, so that every game has a seed of its own.
    games: u64,
    saw_stones: bool,
    ticket: Ticket,
    turn: Option<Turn>,
}

/// The computer's turn, from the question to its last stone.
struct Turn {
    position: Position,
    not_before: Moment,
    /// `None` while the last ticket is out.
    answer: Option<Answer>,
}

/// All that an answer depends on, but for time and chance.
#[derive(PartialEq)]
struct Position {
    moves: Vec<Point>,
    stage: Stage,
    size: u8,
    rule: Rule,
    level: u8,
}

impl Position {
    fn facing_the_computer(contest: &Contest) -> Option<Position> {
        let (round, terms) = (contest.round(), contest.terms());
        contest.is_computers_turn().then(|| Position {
            moves: round.moves().to_vec(),
            stage: round.stage(),
            size: terms.size,
            rule: terms.rule,
            level: terms.level,
        })
    }
}

impl Opponent {
    pub(super) fn new(seed: u64) -> Opponent {
        Opponent { seed, ..Opponent::default() }
    }

    pub(super) fn hear(&mut self, reply: Reply) {
        if let Some(turn) = &mut self.turn
            && reply.ticket == self.ticket
        {
            turn.answer.get_or_insert(reply.answer);
        }
    }

    fn seed_for_move(&self, number: usize) -> u64 {
        [self.games, number as u64]
            .into_iter()
            .fold(self.seed, |seed, part| Rng::new(seed).bits() ^ part)
    }
}

impl App {
    /// Starts, stops or carries out the computer's thinking, as the position now calls for.
    pub(super) fn play_for_computer(&mut self) {
        if self.effects.contains(&Effect::Quit) {
            self.opponent.turn = None;
            return;
        }
        self.follow_position();
        while self.computer_acts_at().is_some_and(|due| due <= self.now)
            && let Some(answer) = self.opponent.turn.take().and_then(|turn| turn.answer)
        {
            self.carry_out(answer);
            self.follow_position();
        }
    }

    /// When an answer that has arrived is to be played. It waits for any dialog or menu.
    pub(super) fn computer_acts_at(&self) -> Option<Moment> {
        let turn = self.opponent.turn.as_ref()?;
        (turn.answer.is_some() && self.overlay.is_none()).then_some(turn.not_before)
    }

    fn follow_position(&mut self) {
        let has_stones = !self.contest.round().moves().is_empty();
        self.opponent.games += u64::from(self.opponent.saw_stones && !has_stones);
        self.opponent.saw_stones = has_stones;

        let position =
            Position::facing_the_computer(&self.contest).filter(|_| self.screen == Screen::Match);
        if position.as_ref() == self.opponent.turn.as_ref().map(|turn| &turn.position) {
            return;
        }
        if self.opponent.turn.take().is_some_and(|turn| turn.answer.is_none()) {
            self.effects.push(Effect::StopThinking);
        }
        if position.is_some() {
            self.begin_turn(None);
            self.last_ticket += 1;
            self.opponent.ticket = self.last_ticket;
            self.effects.push(Effect::Think(self.job()));
        }
    }

    fn begin_turn(&mut self, answer: Option<Answer>) {
        let not_before = self.now.plus_millis(PAUSE_MILLIS.min(self.time_to_think()));
        let position = Position::facing_the_computer(&self.contest);
        self.opponent.turn = position.map(|position| Turn { position, not_before, answer });
    }

    fn time_to_think(&self) -> u64 {
        let (clocks, seat) = (self.contest.clocks(), self.contest.round().turn());
        let budget = move_budget(clocks.move_left(), clocks.total_left(seat));
        budget.unwrap_or(u64::MAX).min(LONGEST_THOUGHT_MILLIS)
    }

    fn job(&self) -> Job {
        let (round, terms) = (self.contest.round(), self.contest.terms());
        let task = match round.stage() {
            Stage::Laying(length) => Task::Lay(length - round.moves().len()),
            Stage::Choosing { may_extend } => Task::Choose { may_extend },
            Stage::Playing => Task::Move,
        };
        let request = Request {
            recent: [0, 1].map(|back| round.moves().iter().rev().nth(back).copied()),
            level: terms.level,
            seed: Some(self.opponent.seed_for_move(round.moves().len())),
            millis: Some(self.time_to_think()),
            threads: self.preferences.threads,
            ..Request::new(self.contest.board().clone(), round.next_colour(), terms.rule)
        };
        Job { ticket: self.opponent.ticket, task, request }
    }

    /// Does the first step of `answer`. Further stones follow one by one.
    fn carry_out(&mut self, answer: Answer) {
        match answer {
            Answer::Choice(choice) => self.contest.choose(choice),
            Answer::Moves { .. } | Answer::Solved { .. } => {}
            Answer::Stones(stones) => {
                let (board, colour) = (self.contest.board(), self.contest.round().next_colour());
                // Asking again would get the same answer, so a bad one gives way to any legal move.
                let mut points = stones.first().copied().into_iter().chain(board.points());
                let rule = self.contest.terms().rule;
                if let Some(point) = points.find(|&point| board.allows(point, colour, rule)) {
                    self.place(point);
                }
                if stones.len() > 1 {
                    self.begin_turn(Some(Answer::Stones(stones[1..].to_vec())));
                }
            }
        }
    }
}
