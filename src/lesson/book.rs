//! Reads `assets/lessons.txt`, whose format `docs/lessons.md` describes. A `language` is the index
//! of its line there.

use crate::collect::CollectVec;
use crate::engine::Request;
use crate::game::{Board, Colour, Point, Rule};

const SIZE: u8 = 9;
const LANGUAGES: usize = 3;

/// A heading of three words, a line for each language, and then any tasks.
#[derive(Clone, Copy)]
struct Paragraph(&'static str);

impl Paragraph {
    fn all(kind: &str) -> impl Iterator<Item = Paragraph> {
        assets::LESSONS.split("\n\n").map(Paragraph).filter(move |it| it.heading(0) == kind)
    }

    fn line(self, index: usize) -> &'static str {
        self.0.lines().nth(index).unwrap_or_default()
    }

    fn heading(self, index: usize) -> &'static str {
        self.line(0).split(' ').nth(index).unwrap_or_default()
    }

    fn words(self, language: usize, index: usize) -> &'static str {
        field(self.line(1 + language), index)
    }
}

fn field(line: &'static str, index: usize) -> &'static str {
    line.split('|').nth(index).unwrap_or_default().trim_ascii()
}

fn points(names: &str) -> Vec<Point> {
    names.split(' ').filter_map(|name| Point::from_name(name, SIZE)).collect_vec()
}

#[derive(Clone, Copy)]
pub struct Lesson(Paragraph);

impl Lesson {
    pub fn all() -> impl Iterator<Item = Lesson> {
        Paragraph::all("lesson").map(Lesson)
    }

    pub fn name(self) -> &'static str {
        self.0.heading(1)
    }

    /// Depends on the name alone. It is saved, and must never be worked out differently.
    pub fn identity(self) -> u32 {
        let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        self.name().bytes().fold(0x811c_9dc5, mix)
    }

    pub fn title(self, language: usize) -> &'static str {
        self.0.words(language, 0)
    }

    pub fn text(self, language: usize) -> &'static str {
        self.0.words(language, 1)
    }

    pub fn exercises(self) -> impl Iterator<Item = Exercise> {
        let rule = Rule::from_name(self.0.heading(2)).unwrap_or_default();
        self.0.0.lines().skip(1 + LANGUAGES).map(move |line| Exercise { rule, line })
    }
}

/// One of a lesson's tasks.
#[derive(Clone, Copy)]
pub struct Exercise {
    rule: Rule,
    line: &'static str,
}

impl Exercise {
    pub fn goal(self) -> Goal {
        let goal = Paragraph::all("goal").find(|goal| goal.heading(1) == field(self.line, 0));
        Goal(goal.expect("a goal that the file defines"))
    }

    pub fn start(self) -> Request {
        let mut board = Board::new(SIZE);
        for (index, colour) in (1..).zip(Colour::BOTH) {
            points(field(self.line, index)).into_iter().for_each(|at| board.set(at, Some(colour)));
        }
        let to_move = Colour::of_move(board.stones().count());
        Request::new(board, to_move, self.rule)
    }

    /// Every way to do it: the player's moves, with the opponent's replies between them.
    pub fn answers(self) -> impl Iterator<Item = Vec<Point>> {
        field(self.line, 3).split(',').map(points)
    }
}

/// What a task asks.
#[derive(Clone, Copy)]
pub struct Goal(Paragraph);

impl Goal {
    /// Names what the tests prove of the answers.
    pub fn check(self) -> &'static str {
        self.0.heading(2)
    }

    pub fn demand(self, language: usize) -> &'static str {
        self.0.words(language, 0)
    }

    /// What to look for, after a wrong move.
    pub fn tip(self, language: usize) -> &'static str {
        self.0.words(language, 1)
    }

    pub fn praise(self, language: usize) -> &'static str {
        self.0.words(language, 2)
    }
}
