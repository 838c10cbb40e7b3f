//! Follows a round's acts through its opening's steps.

use super::steps::Step;
use super::{Act, Choice, MOST_FIFTHS, Objection, Opening, Stage};
use crate::{Board, Colour, Point};

/// How far an opening has come. Only [`Progress::advance`] should change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub opening: Opening,
    pub is_extended: bool,
    /// Counted anew in an extension.
    pub steps_done: u8,
    /// Not counted beyond the opening.
    pub stones: u8,
    /// Whether the first player now holds White.
    pub is_swapped: bool,
    /// How many fifth moves are to be offered.
    pub fifths: u8,
    pub offered: [Option<Point>; MOST_FIFTHS as usize],
}

impl Progress {
    pub fn new(opening: Opening) -> Progress {
        Progress {
            opening,
            is_extended: false,
            steps_done: 0,
            stones: 0,
            is_swapped: false,
            fifths: opening.fifths(),
            offered: [None; MOST_FIFTHS as usize],
        }
    }

    fn step(&self) -> Option<Step> {
        let steps = if self.is_extended { self.opening.extension() } else { self.opening.steps() };
        steps.get(usize::from(self.steps_done)).copied()
    }

    pub fn stage(&self) -> Stage {
        match self.step() {
            Some(Step::Lay(_, until)) => Stage::Laying(until.into()),
            Some(Step::Choose(_, may_extend)) => Stage::Choosing { may_extend },
            Some(Step::Declare(_, most)) => Stage::Declaring(most),
            Some(Step::Offer) => Stage::Offering(self.fifths),
            Some(Step::Pick) => Stage::Picking,
            None => Stage::Playing,
        }
    }

    /// The colour now held by the player who takes the next step, if there is one.
    pub fn actor(&self) -> Option<Colour> {
        Some(match self.step()? {
            Step::Lay(by, _) | Step::Choose(by, _) | Step::Declare(by, _) => by,
            Step::Offer => Colour::Black,
            Step::Pick => Colour::White,
        })
    }

    /// The fifth moves offered so far, in order.
    pub fn offers(&self) -> impl Iterator<Item = Point> {
        self.offered.iter().flatten().copied()
    }

    /// How many lines from the centre the next stone may be, if that is limited.
    pub fn reach(&self) -> Option<u8> {
        let is_laying = matches!(self.step(), Some(Step::Lay(..)));
        (is_laying && self.stones < self.opening.central_stones()).then_some(self.stones)
    }

    /// What the opening has against `act`. Whether a point is free is for the board to say.
    pub fn objection(&self, act: Act, board: &Board) -> Option<Objection> {
        match (self.stage(), act) {
            (Stage::Laying(_), Act::Place(point)) => {
                let centre = board.size() / 2;
                let distance = point.lines_from(Point::new(centre, centre));
                self.reach().filter(|&reach| distance > reach).map(Objection::TooFar)
            }
            (Stage::Offering(_), Act::Offer(point)) => {
                let same = self.offers().find(|&offer| board.are_alike(offer, point))?;
                Some(if same == point {
                    Objection::AlreadyOffered
                } else {
                    Objection::Mirrors(same)
                })
            }
            (Stage::Picking, Act::Place(point)) => {
                (!self.offered.contains(&Some(point))).then_some(Objection::NotOffered)
            }
            (Stage::Declaring(most), Act::Declare(count)) if (1..=most).contains(&count) => None,
            (Stage::Choosing { .. }, Act::Choose(Choice::Take(_)))
            | (Stage::Choosing { may_extend: true }, Act::Choose(Choice::Extend))
            | (Stage::Playing, Act::Place(_) | Act::Pass) => None,
            _ => Some(Objection::OutOfStep),
        }
    }

    /// Moves on by `act`. One that the step is not waiting for changes nothing.
    pub fn advance(&mut self, act: Act) {
        let is_done = match (self.step(), act) {
            (Some(Step::Lay(_, until)), Act::Place(_)) => {
                self.stones += 1;
                self.stones == until
            }
            (Some(Step::Choose(by, _)), Act::Choose(Choice::Take(colour))) => {
                self.is_swapped ^= colour != by;
                true
            }
            (Some(Step::Choose(_, true)), Act::Choose(Choice::Extend)) => {
                (self.is_extended, self.steps_done) = (true, 0);
                false
            }
            (Some(Step::Declare(..)), Act::Declare(count)) => {
                self.fifths = count;
                true
            }
            (Some(Step::Offer), Act::Offer(point)) => {
                if let Some(free) = self.offered.iter_mut().find(|offer| offer.is_none()) {
                    *free = Some(point);
                }
                self.offers().count() >= self.fifths.into()
            }
            (Some(Step::Pick), Act::Place(_)) => {
                self.stones += 1;
                true
            }
            _ => false,
        };
        self.steps_done += u8::from(is_done);
    }
}
