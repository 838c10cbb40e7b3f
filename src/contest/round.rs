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

/// What happened in one round. The arrays are by seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// The stones in order, Black first.
    pub moves: Vec<Point>,
    pub penalties: [u32; 2],
    pub undos: [u32; 2],
    pub outcome: Option<Outcome>,
}

impl Round {
    pub fn colour_of(&self, seat: Seat) -> Colour {
        Colour::BOTH[seat as usize]
    }

    pub fn seat_of(&self, colour: Colour) -> Seat {
        Seat::BOTH[colour as usize]
    }

    /// The colour of the next stone.
    pub fn next_colour(&self) -> Colour {
        Colour::of_move(self.moves.len())
    }

    /// Who acts next.
    pub fn turn(&self) -> Seat {
        self.seat_of(self.next_colour())
    }

    pub fn points(&self, seat: Seat) -> i32 {
        let won = self.outcome.and_then(Outcome::winner) == Some(seat);
        i32::from(won) * POINTS_FOR_A_WIN - self.penalties[seat as usize] as i32
    }
}
