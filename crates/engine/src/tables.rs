//! Everything about a shape, worked out once for a rule so that the search only looks it up.

use super::kind::kind_of;
use super::line::LineTable;
use super::network::Network;
use super::shape::{Shape, Threat};
use super::vector::Unit;
use super::weights::{self, Aim, POLICY_PER_LOGIT, TABLE_WEIGHTS, WEIGHT_PER_LOGIT};
use game::{Colour, Rule};

const SHAPES: usize = 1 << 16;
const WEIGHT_PER_POLICY: i32 = WEIGHT_PER_LOGIT / POLICY_PER_LOGIT;

/// How many empty points give one colour each of the four winning threats, in a byte each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally(u32);

impl Tally {
    #[inline(always)]
    pub fn replace(&mut self, old: Threat, new: Threat) {
        const COUNTS: [u32; 16] = {
            let mut counts = [0; 16];
            counts[Threat::DoubleThree as usize] = 1;
            counts[Threat::FourThree as usize] = 1 << 8;
            counts[Threat::OpenFour as usize] = 1 << 16;
            counts[Threat::Five as usize] = 1 << 24;
            counts
        };
        self.0 = self.0.wrapping_sub(COUNTS[old as usize]).wrapping_add(COUNTS[new as usize]);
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
}

pub struct Tables {
    pub rule: Rule,
    pub unit: Unit,
    pub lines: LineTable,
    pub network: Network,
    /// Where each colour's entries begin. Only renju needs two sets.
    starts: [usize; 2],
    threats: Vec<Threat>,
    /// By [`Aim`].
    policies: Vec<[i16; 2]>,
}

impl Tables {
    pub fn new(rule: Rule, weights: &[i16], unit: Unit) -> Tables {
        let sets = if rule == Rule::Renju { 2 } else { 1 };
        let mut threats = vec![Threat::None; sets * SHAPES];
        let mut policies = vec![[0; 2]; sets * SHAPES];
        for index in 0..sets * SHAPES {
            let (colour, shape) = (Colour::BOTH[index / SHAPES], Shape(index as u16));
            // The order of the lines does not matter, so most shapes copy one that came before.
            let [a, b, c, d] = [0, 4, 8, 12].map(|shift| index >> shift & 15);
            if let Some((shift, low, high)) =
                [(0, a, b), (4, b, c), (8, c, d)].into_iter().find(|pair| pair.1 < pair.2)
            {
                let twin = index - (((high - low) * 15) << shift);
                (threats[index], policies[index]) = (threats[twin], policies[twin]);
                continue;
            }
            threats[index] = shape.threat(rule == Rule::Renju && colour == Colour::Black);
            policies[index] = [Aim::Attack, Aim::Defence].map(|aim| {
                let (kind, mut total) = (kind_of(rule, colour), WEIGHT_PER_POLICY / 2);
                weights::shape_features(kind, aim, shape, threats[index], |feature| {
                    total += i32::from(weights[feature]);
                });
                total.div_euclid(WEIGHT_PER_POLICY) as i16
            });
        }
        Tables {
            rule,
            unit,
            lines: LineTable::new(rule),
            network: Network::new(rule, &weights[TABLE_WEIGHTS..]),
            starts: [0, (sets - 1) * SHAPES],
            threats,
            policies,
        }
    }

    #[inline(always)]
    pub fn threat(&self, shape: Shape, colour: Colour) -> Threat {
        self.threats[self.starts[colour as usize] + usize::from(shape.0)]
    }

    /// At a glance, how likely a point is to be the best move for `side`, as a logarithm.
    pub fn policy(&self, side: Colour, own: Shape, other: Shape) -> i32 {
        let of = |colour: Colour, shape: Shape, aim: Aim| {
            self.policies[self.starts[colour as usize] + usize::from(shape.0)][aim as usize]
        };
        i32::from(of(side, own, Aim::Attack)) + i32::from(of(side.other(), other, Aim::Defence))
    }
}
