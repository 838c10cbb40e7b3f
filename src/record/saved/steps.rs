//! What a round's opening adds to its stones: swaps, a declaration and offers.

use super::names;
use crate::collect::CollectVec;
use crate::contest::{Act, Choice, Opening, Round, Seat, Stage};
use crate::game::Point;
use crate::record::sgf::Put;

const SWAPPED: char = 'R';
const STAYED: char = '-';

/// The steps as a file holds them.
pub struct Steps {
    pub is_extended: bool,
    /// Format 1 has only this, because its openings have one swap.
    pub black: Option<Seat>,
    /// For each time that a colour was taken, whether that was a swap.
    pub swaps: Vec<bool>,
    pub declared: Option<u8>,
    pub offers: Vec<Point>,
}

/// Whether format 1 has the opening.
pub fn is_of_format_1(opening: Opening) -> bool {
    matches!(opening, Opening::None | Opening::Swap | Opening::Swap2)
}

pub fn describe(put: Put, round: &Round, size: u8) {
    if is_of_format_1(round.progress().opening) {
        return;
    }
    for act in round.acts() {
        if let Act::Declare(count) = act {
            put(names::DECLARED, count);
        }
    }
    let swaps: String =
        round.swaps().map(|swapped| if swapped { SWAPPED } else { STAYED }).collect();
    let offers = round.progress().offers().map(|offer| offer.name(size)).collect_vec().join(",");
    for (name, value) in [(names::SWAPS, swaps), (names::FIFTHS, offers)] {
        if !value.is_empty() {
            put(name, &value);
        }
    }
}

pub fn parse_swaps(text: &str) -> Option<Vec<bool>> {
    let is_valid = text.chars().all(|sign| sign == SWAPPED || sign == STAYED);
    is_valid.then(|| text.chars().map(|sign| sign == SWAPPED).collect_vec())
}

pub fn parse_offers(text: &str, size: u8) -> Option<Vec<Point>> {
    text.split(',').map(|name| Point::from_name(name, size)).collect()
}

impl Steps {
    /// Puts the steps back among the stones and passes. Every one of them must find its place.
    pub fn weave(mut self, opening: Opening, moves: &[Option<Point>]) -> Option<Round> {
        let mut round = Round::new(opening);
        let (mut moves, mut swaps, mut offers) =
            (moves.iter(), self.swaps.iter(), self.offers.iter());
        loop {
            let act = match round.stage() {
                Stage::Choosing { may_extend: true } if self.is_extended => {
                    Some(Act::Choose(Choice::Extend))
                }
                Stage::Choosing { .. } => {
                    let (seat, take) = (round.turn(), |colour| Act::Choose(Choice::Take(colour)));
                    let (held, other) = (round.colour_of(seat), round.colour_of(seat.other()));
                    let swapped = match self.black.filter(|_| is_of_format_1(opening)) {
                        Some(black) => Some(black == Seat::Second),
                        None => swaps.next().copied(),
                    };
                    swapped.map(|swapped| take(if swapped { other } else { held }))
                }
                Stage::Declaring(_) => self.declared.take().map(Act::Declare),
                Stage::Offering(_) => offers.next().copied().map(Act::Offer),
                _ => moves.next().map(|point| point.map_or(Act::Pass, Act::Place)),
            };
            let Some(act) = act else { break };
            round.push(act);
        }
        let left_over = moves.len() + swaps.len() + offers.len() + self.declared.iter().len();
        let agrees =
            round.progress().is_extended == self.is_extended && round.black() == self.black;
        (left_over == 0 && agrees).then_some(round)
    }
}
