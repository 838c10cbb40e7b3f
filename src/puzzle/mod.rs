//! Puzzles: which one is open, how the attempt stands, and which come before and after it.

mod book;
mod motif;
mod skill;

pub use book::{HARDEST, Puzzle};
pub use motif::Motif;
pub use skill::{REST, Skill, Standing};

use crate::engine::Request;
use crate::game::{Colour, Forbidden, Point, Rule};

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
    /// It still wins, but five was there to be made.
    Slow,
    /// The win is gone or the defence fails, and with `lost` the opponent is proved to win.
    Wrong {
        lost: bool,
    },
    Solved,
    Shown,
}

/// The default has not looked at the book, which is unpacked only when it is first needed.
#[derive(Default)]
pub struct Puzzles {
    index: usize,
    /// Both sides' stones since the puzzle's position.
    pub played: Vec<Point>,
    pub status: Status,
    /// Why the last point was refused.
    pub refusal: Option<Forbidden>,
    pub skill: Skill,
    /// What Next keeps to.
    pub theme: Option<Motif>,
    /// The puzzles that were opened, up to this one, and those that Previous has gone back over.
    seen: Vec<usize>,
    ahead: Vec<usize>,
    /// The puzzle that was failed, for as long as no other has been tried.
    spoilt: Option<usize>,
}

impl Puzzles {
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn puzzle(&self) -> Puzzle {
        self.skill.standings[self.index].0
    }

    pub fn standing(&self) -> Standing {
        self.skill.standings[self.index].1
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
            || self.status == Status::Shown && self.puzzle().motif.is_defence()
    }

    /// Goes on with the open puzzle, or chooses the first.
    pub fn resume(&mut self, skill: Skill) {
        self.skill = skill;
        if self.seen.is_empty() {
            self.next();
        }
    }

    pub fn open(&mut self, index: usize) {
        self.ahead.clear();
        self.visit(index);
    }

    fn visit(&mut self, index: usize) {
        if self.seen.last() != Some(&index) {
            self.seen.push(index);
        }
        (self.index, self.status, self.refusal) = (index, Status::Fresh, None);
        self.played.clear();
    }

    pub fn next(&mut self) {
        let index = self.ahead.pop().unwrap_or_else(|| self.skill.choose(self.theme, &self.seen));
        self.visit(index);
    }

    pub fn has_previous(&self) -> bool {
        self.seen.len() > 1
    }

    pub fn previous(&mut self) {
        if let [.., before, _] = self.seen[..] {
            self.ahead.extend(self.seen.pop());
            self.visit(before);
        }
    }

    /// The open puzzle stays if it belongs to the theme.
    pub fn keep_to(&mut self, theme: Option<Motif>) {
        self.theme = theme;
        self.ahead.clear();
        if theme.is_some_and(|theme| theme != self.puzzle().motif) {
            self.next();
        }
    }

    /// Plays the player's stone, and tells whether it could be played.
    pub fn place(&mut self, point: Point) -> bool {
        let (Request { board, to_move, rule, .. }, puzzle) = (self.position(), self.puzzle());
        if !self.awaits_player() || board.at(point).is_some() {
            return false;
        }
        let is_restricted = rule == Rule::Renju && to_move == Colour::Black;
        self.refusal = board.forbidden(point).filter(|_| is_restricted);
        if self.refusal.is_some() {
            return false;
        }
        self.played.push(point);
        self.spoilt.take_if(|&mut index| index != self.index);
        let holds = puzzle.motif.is_defence() && puzzle.solution().contains(&point);
        let is_solved = holds || !self.winning_stones().is_empty();
        self.status = if is_solved { Status::Solved } else { Status::Judging };
        true
    }

    /// Takes note of a result, and tells whether it is worth storing. Once a puzzle is failed,
    /// solving it counts only after another has been tried.
    pub fn note(&mut self, is_solved: bool) -> bool {
        let is_spoilt = self.spoilt == Some(self.index);
        if !is_solved {
            self.spoilt = Some(self.index);
        }
        !is_spoilt && self.skill.note(self.index, is_solved)
    }

    /// Takes back a wrong move of an attack and its reply, or else starts again.
    pub fn retry(&mut self) {
        let goes_on =
            matches!(self.status, Status::Wrong { .. }) && !self.puzzle().motif.is_defence();
        self.played.truncate(if goes_on { (self.played.len() - 1) & !1 } else { 0 });
        (self.status, self.refusal) = (Status::Fresh, None);
    }

    /// A defence's answers are marked, not played.
    pub fn show_solution(&mut self) {
        let puzzle = self.puzzle();
        self.played = if puzzle.motif.is_defence() { Vec::new() } else { puzzle.solution() };
        (self.status, self.refusal) = (Status::Shown, None);
    }
}
