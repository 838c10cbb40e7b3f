//! Everything about a shape, worked out once for a rule so that the search only looks it up.

use super::line::LineTable;
use super::shape::{Shape, Threat};
use super::weights::{self, Head, SCORE_PER_LOGIT, WEIGHT_PER_LOGIT};
use crate::game::{Colour, Rule};

const SHAPES: usize = 1 << 16;
/// A tally's values are in half points of score.
const WEIGHT_PER_VALUE: i32 = WEIGHT_PER_LOGIT / SCORE_PER_LOGIT / 2;
pub const WEIGHT_PER_PROMISE: i32 = WEIGHT_PER_LOGIT / PROMISE_PER_LOGIT;
pub const PROMISE_PER_LOGIT: i32 = 100;

/// One colour's sums over empty points, packed so that one addition updates them all: a byte each
/// for the four winning threats, and then two 16-bit values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally(u64);

impl Tally {
    const COUNTED: [Threat; 4] =
        [Threat::DoubleThree, Threat::FourThree, Threat::OpenFour, Threat::Five];

    fn of(threat: Threat, mover: i32, waiter: i32) -> Tally {
        let count = Tally::COUNTED.iter().position(|&t| t == threat).map_or(0, |n| 1 << (8 * n));
        Tally((count + (i64::from(mover) << 32) + (i64::from(waiter) << 48)) as u64)
    }

    #[inline(always)]
    pub fn replace(&mut self, old: Tally, new: Tally) {
        self.0 = self.0.wrapping_sub(old.0).wrapping_add(new.0);
    }

    pub fn double_threes(self) -> u8 {
        self.0 as u8
    }

    pub fn four_threes(self) -> u8 {
        (self.0 >> 8) as u8
    }

    pub fn open_fours(self) -> u8 {
        (self.0 >> 16) as u8
    }

    pub fn fives(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// A bit each for having a double three, a four-three and an open four ready.
    pub fn situation(self) -> usize {
        let ready = |count: u8| usize::from(count > 0);
        ready(self.double_threes()) | ready(self.four_threes()) << 1 | ready(self.open_fours()) << 2
    }

    pub fn mover_value(self) -> i32 {
        ((self.0 >> 32) as i16).into()
    }

    /// The added half undoes the borrow of a negative value below.
    pub fn waiter_value(self) -> i32 {
        ((self.0.wrapping_add(1 << 47) >> 48) as i16).into()
    }
}

#[derive(Clone, Copy, Default)]
pub struct Traits {
    pub threat: Threat,
    pub attack: i16,
    pub defence: i16,
}

pub struct Tables {
    pub rule: Rule,
    pub lines: LineTable,
    pub weights: Vec<i16>,
    /// Where each colour's entries begin. Only renju needs two sets.
    starts: [usize; 2],
    tallies: Vec<Tally>,
    traits: Vec<Traits>,
}

impl Tables {
    pub fn new(rule: Rule, weights: Vec<i16>) -> Tables {
        let sets = if rule == Rule::Renju { 2 } else { 1 };
        let mut tallies = vec![Tally::default(); sets * SHAPES];
        let mut traits = vec![Traits::default(); sets * SHAPES];
        for index in 0..sets * SHAPES {
            let (colour, shape) = (Colour::BOTH[index / SHAPES], Shape(index as u16));
            // The order of the lines does not matter, so most shapes copy one that came before.
            let [a, b, c, d] = [0, 4, 8, 12].map(|shift| index >> shift & 15);
            if let Some((shift, low, high)) =
                [(0, a, b), (4, b, c), (8, c, d)].into_iter().find(|pair| pair.1 < pair.2)
            {
                let twin = index - (((high - low) * 15) << shift);
                (tallies[index], traits[index]) = (tallies[twin], traits[twin]);
                continue;
            }
            let threat = shape.threat(rule == Rule::Renju && colour == Colour::Black);
            let sum = |head, unit: i32| {
                let mut total = unit / 2;
                weights::shape_features(
                    weights::kind(rule, colour),
                    head,
                    shape,
                    threat,
                    |feature| total += i32::from(weights[feature]),
                );
                total.div_euclid(unit)
            };
            tallies[index] = Tally::of(
                threat,
                sum(Head::Mover, WEIGHT_PER_VALUE),
                sum(Head::Waiter, WEIGHT_PER_VALUE),
            );
            let [attack, defence] =
                [Head::Attack, Head::Defence].map(|head| sum(head, WEIGHT_PER_PROMISE) as i16);
            traits[index] = Traits { threat, attack, defence };
        }
        Tables {
            rule,
            lines: LineTable::new(rule),
            weights,
            starts: [0, (sets - 1) * SHAPES],
            tallies,
            traits,
        }
    }

    #[inline(always)]
    pub fn tallies(&self, colour: Colour) -> &[Tally; SHAPES] {
        self.tallies[self.starts[colour as usize]..].first_chunk().expect("a whole set")
    }

    #[inline(always)]
    pub fn traits(&self, colour: Colour) -> &[Traits; SHAPES] {
        self.traits[self.starts[colour as usize]..].first_chunk().expect("a whole set")
    }
}
