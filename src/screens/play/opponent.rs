//! Plays the computer's seat.
//!
//! After every event the position is compared with the one being thought about, so no command can
//! forget to call a thought off.

use super::draws;
use crate::contest::{Act, Contest, Moment, Opening, Stage};
use crate::engine::{Request, Rng, STRONGEST, move_budget_with_increment};
use crate::game::Rule;
use crate::screens::{Question, Situation};
use crate::seam::{Answer, Task};

/// Leaves the move room to be on the board within 3 s.
const LONGEST_THOUGHT_MILLIS: u64 = 2900;
/// A thought cut short does not repeat, so a seeded one ends by its nodes, also on a slow machine.
const LONGEST_REPEATABLE_MILLIS: u64 = 60_000;
/// Few enough for most machines to finish within 3 s.
const REPEATABLE_NODES: u64 = 2_000_000;
/// The least time between two stones, so that each is seen and heard by itself.
const PAUSE_MILLIS: u64 = 450;
/// Shorter, so that a dozen offers and the thought before them take less than 5 s.
const OFFER_PAUSE_MILLIS: u64 = 150;

#[derive(Default)]
pub struct Opponent {
    /// Counts the boards that were cleared, so that every game has a seed of its own.
    games: u64,
    saw_stones: bool,
    turn: Option<Turn>,
}

/// The computer's turn, from the question to its last stone.
struct Turn {
    facing: Facing,
    question: Question,
    /// Comes first after a pass, which the computer could answer with its own.
    about_draw: Option<Question>,
    not_before: Moment,
    answer: Option<Answer>,
}

/// All that an answer depends on, but for time and chance.
#[derive(PartialEq)]
struct Facing {
    acts: Vec<Act>,
    opening: Opening,
    size: u8,
    rule: Rule,
    level: u8,
}

impl Facing {
    fn of(contest: &Contest) -> Option<Facing> {
        let (round, terms) = (contest.round(), contest.terms());
        contest.is_computers_turn().then(|| Facing {
            acts: round.acts().to_vec(),
            opening: terms.opening,
            size: terms.size,
            rule: terms.rule,
            level: terms.level,
        })
    }
}

impl Opponent {
    pub fn question(&self) -> Option<Question> {
        let turn = self.turn.as_ref().filter(|turn| turn.answer.is_none())?;
        Some(turn.about_draw.as_ref().unwrap_or(&turn.question).clone())
    }

    pub fn hear(&mut self, answer: Answer) {
        if let Some(turn) = &mut self.turn {
            turn.answer = match turn.about_draw.take() {
                Some(asked) => draws::is_wanted(&asked.request, &answer, true)
                    .then(|| Answer::Acts(vec![Act::Pass])),
                None => Some(answer),
            };
        }
    }

    /// Goes on with the rest of a step, which needs no more thought.
    pub fn go_on(&mut self, rest: Vec<Act>, now: Moment) {
        if let Some(turn) = &mut self.turn {
            if let Some(Act::Offer(_)) = rest.first() {
                turn.not_before = turn.not_before.min(now.plus_millis(OFFER_PAUSE_MILLIS));
            }
            turn.answer = Some(Answer::Acts(rest));
        }
    }

    /// When an answer that has arrived is to be played.
    pub fn acts_at(&self) -> Option<Moment> {
        self.turn.as_ref().filter(|turn| turn.answer.is_some()).map(|turn| turn.not_before)
    }

    /// Begins or drops a turn as the match now calls for, and gives an answer that is due.
    pub fn follow(&mut self, contest: &Contest, situation: &Situation) -> Option<Answer> {
        let has_stones = !contest.moves().is_empty();
        self.games += u64::from(self.saw_stones && !has_stones);
        self.saw_stones = has_stones;

        let facing = Facing::of(contest).filter(|_| situation.is_shown);
        if facing.as_ref() != self.turn.as_ref().map(|turn| &turn.facing) {
            let time = time_to_think(contest, situation);
            let not_before = situation.now.plus_millis(PAUSE_MILLIS.min(time));
            self.turn = facing.map(|facing| {
                let mut question = self.ask(contest, situation, time);
                let about_draw = (facing.acts.last() == Some(&Act::Pass)).then(|| {
                    let (millis, Request { board, to_move, rule, .. }) =
                        (time / 2, question.request.clone());
                    question.request.millis = Some(millis);
                    draws::question(Request::new(board, to_move, rule), millis)
                });
                Turn { facing, question, about_draw, not_before, answer: None }
            });
        }
        let is_due = situation.is_in_view() && self.acts_at()? <= situation.now;
        self.turn.take_if(|_| is_due)?.answer
    }

    fn ask(&self, contest: &Contest, situation: &Situation, millis: u64) -> Question {
        let (round, terms) = (contest.round(), contest.terms());
        let moves = contest.moves();
        let task = if round.stage() == Stage::Playing {
            Task::Move
        } else {
            Task::Open(*round.progress())
        };
        let must_repeat = situation.leeway.must_repeat;
        let parts = [self.games, round.acts().len() as u64].into_iter();
        let request = Request {
            recent: [0, 1].map(|back| moves.iter().rev().nth(back).copied()),
            level: terms.level,
            seed: Some(parts.fold(situation.seed, |seed, part| Rng::new(seed).bits() ^ part)),
            millis: Some(millis),
            max_nodes: must_repeat.then_some(REPEATABLE_NODES),
            threads: situation.preferences.threads,
            remembers: !must_repeat && terms.level == STRONGEST,
            ..Request::new(contest.board().clone(), round.next_colour(), terms.rule)
        };
        Question { task, request }
    }
}

fn time_to_think(contest: &Contest, situation: &Situation) -> u64 {
    let (clocks, seat) = (contest.clocks(), contest.round().turn());
    let increment = u64::from(clocks.limits().increment) * 1000;
    let budget = move_budget_with_increment(clocks.move_left(), clocks.total_left(seat), increment);
    let must_repeat = situation.leeway.must_repeat;
    let longest = if must_repeat { LONGEST_REPEATABLE_MILLIS } else { LONGEST_THOUGHT_MILLIS };
    budget.unwrap_or(longest).min(longest)
}
