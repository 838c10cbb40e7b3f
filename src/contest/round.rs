use super::Opening;
use crate::game::{Colour, Point};

const POINTS_FOR_A_WIN: i32 = 2;

/// One of the two players. Points and clocks belong to a seat, whichever colour it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// The player who places each round's first stone.
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    pub fn other(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::First,
        }
    }
}

/// How a round ended, and who won it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Five(Seat),
    Resignation(Seat),
    /// The loser's total time ran out, which also ends the match.
    Time(Seat),
    Draw,
}

impl Outcome {
    pub fn winner(self) -> Option<Seat> {
        match self {
            Outcome::Five(seat) | Outcome::Resignation(seat) | Outcome::Time(seat) => Some(seat),
            Outcome::Draw => None,
        }
    }
}

/// What a round is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// One player is laying out stones of both colours, up to this many.
    Laying(usize),
    /// A player must take a colour, or if allowed may lay two more stones instead.
    Choosing {
        may_extend: bool,
    },
    Playing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Take(Colour),
    /// Lay two more stones, and leave the choice to the first player.
    Extend,
}

/// What happened in one round. The arrays are by seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// The stones in order, Black first.
    pub moves: Vec<Point>,
    pub opening: Opening,
    /// Under Swap2, the second player chose to lay the fourth and fifth stones.
    pub extended: bool,
    /// Who holds Black, once a swap opening has settled it.
    pub black: Option<Seat>,
    pub penalties: [u32; 2],
    pub undos: [u32; 2],
    pub outcome: Option<Outcome>,
}

impl Round {
    pub fn new(opening: Opening) -> Round {
        Round {
            moves: Vec::new(),
            opening,
            extended: false,
            black: None,
            penalties: [0; 2],
            undos: [0; 2],
            outcome: None,
        }
    }

    /// Until colours are chosen, the first player counts as Black.
    pub fn seat_of(&self, colour: Colour) -> Seat {
        let black = self.black.unwrap_or(Seat::First);
        if colour == Colour::Black { black } else { black.other() }
    }

    pub fn colour_of(&self, seat: Seat) -> Colour {
        if self.seat_of(Colour::Black) == seat { Colour::Black } else { Colour::White }
    }

    /// The colour of the next stone.
    pub fn next_colour(&self) -> Colour {
        Colour::of_move(self.moves.len())
    }

    /// How many stones are laid out before a colour is chosen.
    pub fn opening_length(&self) -> usize {
        match self.opening {
            Opening::None => 0,
            _ if self.extended => 5,
            _ => 3,
        }
    }

    pub fn stage(&self) -> Stage {
        if self.opening == Opening::None || self.black.is_some() {
            Stage::Playing
        } else if self.moves.len() < self.opening_length() {
            Stage::Laying(self.opening_length())
        } else {
            Stage::Choosing { may_extend: self.opening == Opening::Swap2 && !self.extended }
        }
    }

    /// Who places, or placed, the stone `index`, counted from 0.
    pub fn placer(&self, index: usize) -> Seat {
        match index {
            _ if index >= self.opening_length() => self.seat_of(Colour::of_move(index)),
            0..3 => Seat::First,
            _ => Seat::Second,
        }
    }

    /// Who acts next.
    pub fn turn(&self) -> Seat {
        match self.stage() {
            Stage::Choosing { .. } => self.placer(self.moves.len() - 1).other(),
            _ => self.placer(self.moves.len()),
        }
    }

    pub fn points(&self, seat: Seat) -> i32 {
        let won = self.outcome.and_then(Outcome::winner) == Some(seat);
        i32::from(won) * POINTS_FOR_A_WIN - self.penalties[seat as usize] as i32
    }

    /// Removes the last stone, and any choice that was made after it.
    pub(super) fn take_back(&mut self) -> Option<Point> {
        let last = self.moves.pop()?;
        self.extended &= self.moves.len() >= 3;
        if self.moves.len() < self.opening_length() {
            self.black = None;
        }
        self.outcome = None;
        Some(last)
    }
}
