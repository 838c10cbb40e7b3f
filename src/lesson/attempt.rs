//! An attempt at one task. The book says which moves are right, and the rules or the solver why
//! another is not.

use super::{Exercise, Lesson, Shape, five_points, shapes_through};
use crate::engine::Request;
use crate::game::{Colour, Forbidden, Point};

/// A longer way to lose teaches nothing about a task of attack.
const LONGEST_PUNISHMENT: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Fresh,
    /// The last move was right, and more are needed.
    Going,
    /// The last move was wrong, and the solver is to say why.
    Doubted,
    Wrong(Mistake),
    /// The point to play is shown.
    Helped,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// It does not do what was asked.
    Astray,
    /// It makes a four that one stone stops.
    Blocked,
    Loses,
    /// It wins, in more moves than were asked for.
    Slow,
    Forbidden(Forbidden),
}

pub struct Attempt {
    pub lesson: Lesson,
    /// The lesson's place in the book, and the task's in the lesson.
    pub index: usize,
    pub task: usize,
    pub exercise: Exercise,
    pub status: Status,
    /// Both sides' stones since the task's position.
    pub played: Vec<Point>,
    /// How many of them will stay. The rest are a wrong move and what follows from it.
    kept: usize,
    /// The stones still to be shown, in order.
    coming: Vec<Point>,
}

impl Attempt {
    pub fn new(index: usize, task: usize) -> Option<Attempt> {
        let lesson = Lesson::all().nth(index)?;
        let (exercise, status) = (lesson.exercises().nth(task)?, Status::Fresh);
        let (played, kept, coming) = Default::default();
        Some(Attempt { lesson, index, task, exercise, status, played, kept, coming })
    }

    /// At the task after this, which may begin another lesson.
    pub fn next(&self) -> Option<Attempt> {
        Attempt::new(self.index, self.task + 1).or_else(|| Attempt::new(self.index + 1, 0))
    }

    pub fn ends_lesson(&self) -> bool {
        self.status == Status::Done && self.lesson.exercises().count() == self.task + 1
    }

    /// Whether the task is to point at a forbidden point, where no stone then lands.
    pub fn is_search(&self) -> bool {
        self.exercise.goal().check() == "forbidden"
    }

    pub fn position(&self) -> Request {
        let mut position = self.exercise.start();
        self.played.iter().for_each(|&point| position.advance(point));
        position
    }

    pub fn player(&self) -> Colour {
        self.exercise.start().to_move
    }

    pub fn awaits_player(&self) -> bool {
        self.status != Status::Done && self.played.len() >= self.kept
    }

    /// The wrong move, while it is on the board.
    pub fn wrong_move(&self) -> Option<Point> {
        self.played.get(self.kept).copied()
    }

    pub fn has_stones_coming(&self) -> bool {
        !self.coming.is_empty()
    }

    /// The answers that go on from the right moves so far.
    fn sequels(&self) -> impl Iterator<Item = Vec<Point>> {
        let so_far = &self.played[..self.kept.min(self.played.len())];
        self.exercise.answers().filter_map(move |line| Some(line.strip_prefix(so_far)?.to_vec()))
    }

    pub fn right_move(&self) -> Option<Point> {
        self.sequels().next()?.first().copied()
    }

    /// Plays in place of any wrong move, and tells whether the point was free.
    pub fn place(&mut self, point: Point) -> bool {
        self.take_back();
        let Request { board, to_move, rule, .. } = self.position();
        if board.at(point).is_some() {
            return false;
        }
        let sequel = self.sequels().find(|line| line.first() == Some(&point));
        let forbidden = board.forbidden(point).filter(|_| !board.allows(point, to_move, rule));
        if sequel.is_none() || !self.is_search() {
            self.played.push(point);
        }
        self.status = match (sequel, forbidden) {
            (Some(line), _) => {
                self.coming.extend(line.get(1));
                self.kept = self.played.len() + self.coming.len();
                if self.coming.is_empty() { Status::Done } else { Status::Going }
            }
            (None, Some(why)) => Status::Wrong(Mistake::Forbidden(why)),
            (None, None) => self.fault(),
        };
        true
    }

    fn fault(&mut self) -> Status {
        let position = self.position();
        if let Some(&five) = five_points(&position, position.to_move).first() {
            self.coming.push(five);
            Status::Wrong(Mistake::Loses)
        } else if matches!(self.exercise.goal().check(), "win" | "hold") {
            Status::Doubted
        } else {
            Status::Wrong(self.harmless_mistake())
        }
    }

    fn harmless_mistake(&mut self) -> Mistake {
        let position @ Request { to_move, rule, .. } = self.position();
        match five_points(&position, self.player())[..] {
            [block] if !self.is_search() && position.board.allows(block, to_move, rule) => {
                self.coming.push(block);
                Mistake::Blocked
            }
            _ => Mistake::Astray,
        }
    }

    /// Takes the solver's word on a doubted move.
    pub fn explain(&mut self, winner: Option<Colour>, line: Vec<Point>) {
        let is_telling = line.len() <= LONGEST_PUNISHMENT || self.exercise.goal().check() == "hold";
        self.status = Status::Wrong(match winner {
            Some(winner) if winner == self.player() => Mistake::Slow,
            Some(_) if is_telling => {
                self.coming = line;
                Mistake::Loses
            }
            _ => self.harmless_mistake(),
        });
    }

    /// Shows the next stone that is to come.
    pub fn go_on(&mut self) {
        self.played.push(self.coming.remove(0));
    }

    /// Takes back a wrong move, with all that followed it.
    pub fn take_back(&mut self) {
        self.played.truncate(self.kept);
        self.coming.clear();
        if self.status == Status::Doubted {
            self.status = Status::Wrong(Mistake::Astray);
        }
    }

    pub fn help(&mut self) {
        if self.awaits_player() {
            self.take_back();
            self.status = Status::Helped;
        }
    }

    /// Those of a five, or of the shapes that a task was to make.
    pub fn telling_stones(&self) -> Vec<Point> {
        let (position, check) = (self.position(), self.exercise.goal().check());
        let Some(&last) = self.played.last() else { return Vec::new() };
        let mut stones = position.board.winning_stones(last, position.rule);
        if stones.is_empty() && self.status == Status::Done && check != "hold" {
            let least = if check.ends_with("two") { Shape::Two } else { Shape::Three };
            for (shape, line) in shapes_through(&position, last) {
                stones.extend(line.iter().filter(|_| shape >= least));
            }
        }
        stones
    }
}
