use super::{Clocks, Limits, Outcome, Round, Seat, Timeout};
use crate::game::{Board, Point};

const LINES: u8 = 19;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placed {
    PlaysOn,
    Won,
    Drawn,
}

/// Why a stone was not placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotAFreePoint,
    RoundOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoRefusal {
    NoStone,
    UsedUp(Seat),
    RoundOver,
}

/// A match in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    limits: Limits,
    past: Vec<Round>,
    round: Round,
    board: Board,
    clocks: Clocks,
}

impl Contest {
    pub fn new(limits: Limits) -> Contest {
        Contest {
            limits,
            past: Vec::new(),
            round: Round::default(),
            board: Board::new(LINES),
            clocks: Clocks::new(limits, [0; 2]),
        }
    }

    /// The limits agreed on. Those in force, which may be looser for now, are in the clocks.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Counted from 1.
    pub fn round_number(&self) -> usize {
        self.past.len() + 1
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.past.iter().chain([&self.round])
    }

    pub fn clocks(&self) -> &Clocks {
        &self.clocks
    }

    pub fn points(&self, seat: Seat) -> i32 {
        self.rounds().map(|round| round.points(seat)).sum()
    }

    /// Who has more points.
    pub fn leader(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.points(seat) > self.points(seat.other()))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.round.outcome, Some(Outcome::Time(_)))
    }

    /// Whether the round has its first stone and no result yet.
    pub fn is_under_way(&self) -> bool {
        !self.round.moves.is_empty() && self.round.outcome.is_none()
    }

    /// The stones that won the round.
    pub fn winning_stones(&self) -> Vec<Point> {
        match (self.round.outcome, self.round.moves.last()) {
            (Some(Outcome::Five(_)), Some(&last)) => self.board.winning_stones(last),
            _ => Vec::new(),
        }
    }

    pub fn place(&mut self, point: Point) -> Result<Placed, Refusal> {
        if self.round.outcome.is_some() {
            return Err(Refusal::RoundOver);
        }
        if !self.board.contains(point) || self.board.at(point).is_some() {
            return Err(Refusal::NotAFreePoint);
        }
        let seat = self.round.turn();
        self.board.set(point, Some(self.round.next_colour()));
        self.round.moves.push(point);
        self.clocks.restart_move();
        Ok(if !self.board.winning_stones(point).is_empty() {
            self.round.outcome = Some(Outcome::Five(seat));
            Placed::Won
        } else if self.board.is_full() {
            self.round.outcome = Some(Outcome::Draw);
            Placed::Drawn
        } else {
            Placed::PlaysOn
        })
    }

    /// Takes the last stone back, and tells who was charged for it.
    pub fn undo(&mut self) -> Result<Seat, UndoRefusal> {
        if self.round.outcome.is_some() {
            return Err(UndoRefusal::RoundOver);
        }
        let &last = self.round.moves.last().ok_or(UndoRefusal::NoStone)?;
        let seat = self.round.turn().other();
        if self.round.undos[seat as usize] > 0 {
            return Err(UndoRefusal::UsedUp(seat));
        }
        self.round.undos[seat as usize] += 1;
        self.round.moves.pop();
        self.board.set(last, None);
        self.clocks.restart_move();
        Ok(seat)
    }

    pub fn resign(&mut self, loser: Seat) {
        if self.is_under_way() {
            self.round.outcome = Some(Outcome::Resignation(loser.other()));
        }
    }

    /// Runs the clocks for `millis`, or until a limit is reached, and applies its penalty.
    pub fn spend(&mut self, millis: u64) -> Option<Timeout> {
        if !self.is_under_way() {
            return None;
        }
        let seat = self.round.turn();
        let timeout = self.clocks.spend(seat, millis)?;
        match timeout {
            Timeout::Move => self.round.penalties[seat as usize] += 1,
            Timeout::Total => self.round.outcome = Some(Outcome::Time(seat.other())),
        }
        Some(timeout)
    }

    /// Goes on from a finished round, unless it ended the match.
    pub fn next_round(&mut self) {
        if self.round.outcome.is_some() && !self.is_over() {
            self.past.push(std::mem::take(&mut self.round));
            self.board = Board::new(self.board.size());
            self.clocks.start_round(self.limits);
        }
    }

    /// A looser limit applies at once, and a tighter one from the next empty board.
    pub fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
        if self.round.moves.is_empty() {
            self.clocks.start_round(limits);
        } else if !self.is_over() {
            self.clocks.loosen(limits);
        }
    }
}
