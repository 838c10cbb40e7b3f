//! Puzzles: which one is open, how the attempt stands, and which are solved.

mod book;

pub use book::Puzzle;

use crate::engine::Request;
use crate::game::{Colour, Point};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Fresh,
    /// The player's last move waits for the solver.
    Judging,
    /// No win was proved after it, and the computer looks for its best reply.
    Refuting,
    /// It was right and has been answered. The solver would need this many more.
    Winning(usize),
    /// The win is gone, and with `lost` the opponent is proved to have one.
    Wrong {
        lost: bool,
    },
    Solved,
    Shown,
}

#[derive(Default)]
pub struct Puzzles {
    index: usize,
    /// Both sides' stones since the puzzle's position.
    pub played: Vec<Point>,
    pub status: Status,
    /// Identities, perhaps also of puzzles that this version does not have.
    solved: Vec<u32>,
}

impl Puzzles {
    /// Opens the first puzzle that is not among the `solved`.
    pub fn new(solved: Vec<u32>) -> Puzzles {
        let index = Puzzle::all().position(|puzzle| !solved.contains(&puzzle.identity()));
        Puzzles { index: index.unwrap_or(0), solved, ..Puzzles::default() }
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::all().nth(self.index).expect("the index is kept within the book")
    }

    pub fn is_solved(&self, puzzle: Puzzle) -> bool {
        self.solved.contains(&puzzle.identity())
    }

    pub fn position(&self) -> Request {
        let mut request = self.puzzle().start();
        self.played.iter().for_each(|&point| request.advance(point));
        request
    }

    pub fn player(&self) -> Colour {
        self.puzzle().start().to_move
    }

    pub fn winning_stones(&self) -> Vec<Point> {
        let Request { board, rule, .. } = self.position();
        self.played.last().map_or(Vec::new(), |&last| board.winning_stones(last, rule))
    }

    pub fn awaits_player(&self) -> bool {
        matches!(self.status, Status::Fresh | Status::Winning(_))
    }

    /// Past the last puzzle comes the first.
    pub fn open(&mut self, index: usize) {
        (self.index, self.status) = (index % Puzzle::all().count(), Status::Fresh);
        self.played.clear();
    }

    /// Plays the player's stone, and tells whether it could be played.
    pub fn place(&mut self, point: Point) -> bool {
        if !self.awaits_player() || self.position().board.at(point).is_some() {
            return false;
        }
        self.played.push(point);
        self.status = Status::Judging;
        if !self.winning_stones().is_empty() {
            self.status = Status::Solved;
            self.solved.push(self.puzzle().identity());
        }
        true
    }

    /// Takes back a wrong move and its reply, or else starts again.
    pub fn retry(&mut self) {
        let was_wrong = matches!(self.status, Status::Wrong { .. });
        self.played.truncate(if was_wrong { (self.played.len() - 1) & !1 } else { 0 });
        self.status = Status::Fresh;
    }

    pub fn show_solution(&mut self) {
        (self.played, self.status) = (self.puzzle().solution(), Status::Shown);
    }
}
