use super::progress::Progress;
use super::{Act, Opening, Seat, Stage};
use crate::game::{Colour, Point};

const POINTS_FOR_A_WIN: i32 = 2;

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

/// What happened in one round. The stage, the colours and the turn all follow from its acts. The
/// arrays are by seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub opening: Opening,
    acts: Vec<Act>,
    /// The stones among the acts, kept apart because every frame reads them.
    moves: Vec<Point>,
    pub penalties: [u32; 2],
    pub undos: [u32; 2],
    pub outcome: Option<Outcome>,
    /// The lowest level that the person has faced, if that is not the present one.
    pub least_level: Option<u8>,
}

impl Round {
    pub fn new(opening: Opening) -> Round {
        Round {
            opening,
            acts: Vec::new(),
            moves: Vec::new(),
            penalties: [0; 2],
            undos: [0; 2],
            outcome: None,
            least_level: None,
        }
    }

    pub fn acts(&self) -> &[Act] {
        &self.acts
    }

    /// The stones in order, Black first.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    pub(super) fn is_blank(&self) -> bool {
        self.moves.is_empty() && self.penalties == [0; 2]
    }

    /// Notes an act. Whether it is allowed is for a `Contest` to judge.
    pub fn push(&mut self, act: Act) {
        self.acts.push(act);
        if let Act::Place(point) = act {
            self.moves.push(point);
        }
    }

    fn progress(&self) -> Progress {
        Progress::after(self.opening.steps(), &self.acts)
    }

    /// Who holds Black, once a swap opening has settled it.
    pub fn black(&self) -> Option<Seat> {
        let is_settled = self.opening != Opening::None && self.stage() == Stage::Playing;
        is_settled.then(|| self.seat_of(Colour::Black))
    }

    /// Until colours are chosen, the first player counts as Black.
    pub fn seat_of(&self, colour: Colour) -> Seat {
        self.progress().seat_of(colour)
    }

    pub fn colour_of(&self, seat: Seat) -> Colour {
        if self.seat_of(Colour::Black) == seat { Colour::Black } else { Colour::White }
    }

    /// The colour of the next stone.
    pub fn next_colour(&self) -> Colour {
        Colour::of_move(self.moves.len())
    }

    /// How many stones are laid out before ordinary play.
    pub fn opening_length(&self) -> usize {
        self.progress().length()
    }

    pub fn stage(&self) -> Stage {
        self.progress().stage()
    }

    /// Who places, or placed, the stone `index`, counted from 0.
    pub fn placer(&self, index: usize) -> Seat {
        Progress::placer(self.opening.steps(), &self.acts, index)
    }

    /// Who acts next.
    pub fn turn(&self) -> Seat {
        let progress = self.progress();
        progress.actor().unwrap_or(progress.seat_of(self.next_colour()))
    }

    pub fn points(&self, seat: Seat) -> i32 {
        let won = self.outcome.and_then(Outcome::winner) == Some(seat);
        i32::from(won) * POINTS_FOR_A_WIN - self.penalties[seat as usize] as i32
    }

    /// Removes the last stone, and any choice that was made after it.
    pub(super) fn take_back(&mut self) -> Option<Point> {
        let last = self.moves.pop()?;
        while self.acts.pop().is_some_and(|act| act != Act::Place(last)) {}
        self.outcome = None;
        Some(last)
    }
}
