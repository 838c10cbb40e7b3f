//! Checks a forced win on the plain rules alone. Only the attacker's moves come from outside.
//!
//! The defender tries every legal point, and under renju a pass. Against a four only the block is
//! tried, since a five depends on no stone of the defender's elsewhere.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use happy_gomoku::unstable::game::{Board, Colour, DIRECTIONS, Point, Rule};

/// A point, or a pass.
pub type Reply = Option<Point>;

/// Names the attacker's move on a board, if it knows a win.
pub type Adviser<'a> = &'a mut dyn FnMut(&Board) -> Option<Point>;

#[derive(Debug, PartialEq, Eq)]
pub enum Doubt {
    /// After these moves the attacker has no win, or the adviser knows none.
    Escape(Vec<Reply>),
    TooLarge,
}

#[derive(Clone, Copy)]
pub struct Terms {
    pub rule: Rule,
    pub attacker: Colour,
    /// Whether each move of the attacker must make a four.
    pub by_fours: bool,
    /// The check is given up after trying this many.
    pub most_stones: u64,
}

/// What a check met on its way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub stones: u64,
    pub counter_fours: u64,
    pub forbidden_blocks: u64,
}

/// The attacker's move, and what has beaten the pass and each reply that did more.
#[derive(Clone)]
struct Plan {
    point: Point,
    answers: Answers,
}

type Answers = Rc<[(Reply, Plan)]>;

fn answer_to(answers: &[(Reply, Plan)], reply: Reply) -> Option<&Plan> {
    answers.iter().find(|answer| answer.0 == reply).map(|answer| &answer.1)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    /// Takes the attacker's moves from the adviser.
    Ask,
    /// Takes them from an earlier plan, which beats most replies as it beat the pass.
    Repeat,
}

struct Checker<'a> {
    terms: Terms,
    adviser: Adviser<'a>,
    board: Board,
    line: Vec<Reply>,
    /// For each colour, every point that has been one stone from a five along this line.
    near_fives: [Vec<Point>; 2],
    key: u64,
    /// The attacker's won positions.
    won: HashMap<u64, Plan>,
    escape: Vec<Reply>,
    tally: Tally,
}

pub fn check(
    board: &Board,
    to_move: Colour,
    terms: Terms,
    adviser: Adviser,
) -> Result<Tally, Doubt> {
    let (line, key, won, escape, tally) = Default::default();
    let near_fives = Colour::BOTH.map(|colour| {
        board.points().filter(|&point| makes_five(board, point, colour, terms.rule)).collect()
    });
    let board = board.clone();
    let mut checker = Checker { terms, adviser, board, line, near_fives, key, won, escape, tally };
    let holds = match to_move == terms.attacker {
        true => checker.attack(None, &Answers::default(), Way::Ask).is_some(),
        false => checker.defend(&Answers::default(), Way::Ask).is_some(),
    };
    match holds {
        true => Ok(checker.tally),
        false if checker.is_spent() => Err(Doubt::TooLarge),
        false => Err(Doubt::Escape(checker.escape)),
    }
}

pub fn makes_five(board: &Board, point: Point, side: Colour, rule: Rule) -> bool {
    board.at(point).is_none()
        && DIRECTIONS.iter().any(|&line| rule.wins(side, board.row_length(point, line, side)))
}

impl Checker<'_> {
    /// `model` is the plan to try, and `before` what held before the defender's last stone.
    fn attack(&mut self, model: Option<&Plan>, before: &Answers, way: Way) -> Option<Plan> {
        let Terms { attacker, rule, .. } = self.terms;
        if let Some(point) = self.five_point(attacker) {
            assert!(self.board.allows(point, attacker, rule));
            self.board.set(point, Some(attacker));
            assert!(self.board.winning_stones(point, rule).len() >= 5);
            self.board.set(point, None);
            return Some(Plan { point, answers: before.clone() });
        } else if let Some(plan) = self.won.get(&self.key) {
            return Some(plan.clone());
        } else if self.is_spent() {
            return None;
        }
        let block = self.five_point(attacker.other());
        self.tally.counter_fours += u64::from(block.is_some());
        let point = block.or_else(|| match way {
            Way::Ask => (self.adviser)(&self.board),
            Way::Repeat => model.map(|model| model.point),
        });
        let Some(point) = point.filter(|&point| self.board.allows(point, attacker, rule)) else {
            return self.give_up(way);
        };
        let model = model.filter(|model| model.point == point).map_or(before, |it| &it.answers);
        let (answers, is_four) = self.after(Some(point), attacker, |checker| {
            let is_four = checker.five_point(attacker).is_some();
            let is_allowed = is_four || !checker.terms.by_fours;
            (if is_allowed { checker.defend(model, way) } else { checker.give_up(way) }, is_four)
        });
        let plan = Plan { point, answers: answers? };
        // Rows of fours are too many to keep, and quick to play again.
        if !is_four || way == Way::Ask {
            self.won.insert(self.key, plan.clone());
        }
        Some(plan)
    }

    fn defend(&mut self, model: &Answers, way: Way) -> Option<Answers> {
        let Terms { attacker, rule, .. } = self.terms;
        let (defender, mut found) = (attacker.other(), Vec::<(Reply, Plan)>::new());
        if self.five_point(defender).is_some() {
            return self.give_up(way);
        }
        let replies = match self.five_point(attacker) {
            Some(block) if self.board.allows(block, defender, rule) => vec![Some(block)],
            Some(block) => {
                assert!(self.board.forbidden(block).is_some());
                self.tally.forbidden_blocks += 1;
                vec![None]
            }
            None => self.replies(model),
        };
        // Outside renju a pass is no move, and is tried only for the plan that beats it.
        let may_pass = rule == Rule::Renju || replies.len() == 1 || way != Way::Ask;
        let mut plans = model.clone();
        for reply in replies {
            let (known, as_pass) = (answer_to(&plans, reply), answer_to(&plans, None));
            let last = found.last().filter(|last| last.0.is_some()).map(|last| &last.1);
            // A reply that loses as the pass does needs no plan of its own.
            let outcome = self.after(reply, defender, |checker| {
                let mut repeat =
                    |plan: Option<&Plan>| checker.attack(Some(plan?), &plans, Way::Repeat);
                if let Some(plan) = repeat(known) {
                    return Some(Some(plan));
                } else if reply.is_some() && repeat(as_pass).is_some() {
                    return Some(None);
                }
                let model = known.or(as_pass);
                let is_untried = way == Way::Ask || model.is_none();
                repeat(last)
                    .or_else(|| is_untried.then(|| checker.attack(model, &plans, way))?)
                    .map(Some)
            });
            match outcome {
                Some(Some(plan)) if way == Way::Ask => {
                    found.push((reply, plan));
                    plans = found.iter().chain(model.iter()).cloned().collect();
                }
                None if reply.is_some() || may_pass => return None,
                _ => {}
            }
        }
        Some(if way == Way::Ask { found.into() } else { plans })
    }

    /// The pass, then those that have mattered, as they are the likeliest to escape, then the rest.
    fn replies(&self, model: &Answers) -> Vec<Reply> {
        let (defender, rule) = (self.terms.attacker.other(), self.terms.rule);
        let mut replies = vec![None];
        replies.extend(model.iter().filter_map(|answer| answer.0).map(Some));
        replies.extend(self.board.points().map(Some).filter(|&it| answer_to(model, it).is_none()));
        replies.retain(|reply| reply.is_none_or(|point| self.board.allows(point, defender, rule)));
        replies
    }

    fn after<T>(&mut self, reply: Reply, colour: Colour, look: impl FnOnce(&mut Self) -> T) -> T {
        let (key, near) = (self.key, self.near_fives[colour as usize].len());
        if let Some(point) = reply {
            self.board.set(point, Some(colour));
            // A five point that is new ends a row through the new stone.
            for line in DIRECTIONS {
                let (board, rule) = (&self.board, self.terms.rule);
                let (behind, ahead) = board.run(point, line, colour);
                let ends =
                    [-behind - 1, ahead + 1].map(|steps| point.step(line, steps, board.size()));
                let is_five = |&end: &Point| rule.wins(colour, board.row_length(end, line, colour));
                self.near_fives[colour as usize].extend(ends.into_iter().flatten().filter(is_five));
            }
            let mut hasher = DefaultHasher::new();
            (point, colour as u8).hash(&mut hasher);
            self.key ^= hasher.finish();
        }
        self.line.push(reply);
        self.tally.stones += 1;
        let seen = look(self);
        self.line.pop();
        reply.into_iter().for_each(|point| self.board.set(point, None));
        self.near_fives[colour as usize].truncate(near);
        self.key = key;
        seen
    }

    fn five_point(&self, colour: Colour) -> Option<Point> {
        let mut points = self.near_fives[colour as usize].iter().copied();
        points.find(|&point| makes_five(&self.board, point, colour, self.terms.rule))
    }

    fn give_up<T>(&mut self, way: Way) -> Option<T> {
        if way == Way::Ask {
            self.escape.clone_from(&self.line);
        }
        None
    }

    fn is_spent(&self) -> bool {
        self.tally.stones > self.terms.most_stones
    }
}
