//! A small integer network that gives a position's value and a policy over its moves.
//!
//! Each empty point adds up a row of numbers for each of its four lines, and raises the sums to a
//! floor. Their totals over the board feed one hidden layer, which gives the value, and also
//! says how much each of a point's numbers counts towards its policy.

mod accumulator;
pub mod layout;
mod lines;

use std::array::from_fn;

pub use accumulator::Accumulator;
use layout::*;
pub use lines::{LINES, Lines};

use super::cell::{CELLS, Cell};
use super::vector::Lanes;
use game::{Colour, Rule};

/// Black's channels, and then White's.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

impl Row {
    const ZERO: Row = Row([0; WIDTH]);
}

/// The weights, summed and ordered for one rule so that the search only has to load them.
pub struct Network {
    lines: Lines,
    rows: Vec<Row>,
    floors: Row,
    /// By the side to move.
    heads: Vec<Head>,
    /// By the age of a recent stone, and the difference between two cells.
    nearness: Vec<[i16; 2 * CELLS]>,
}

/// A row of multipliers takes two inputs to 32 outputs, as [`Lanes::dot`] wants.
struct Head {
    to_hidden: [Row; WIDTH / 2],
    /// By the situation of the side to move, and then of the other.
    hidden_biases: [[i32; HIDDEN]; 64],
    to_value: Row,
    to_policy: [[Row; 2]; HIDDEN / 2],
    policy_biases: Row,
}

impl Network {
    pub fn new(rule: Rule, weights: &[i16]) -> Network {
        let lines = Lines::default();
        let mut rows = vec![Row::ZERO; LINES];
        for (row, features) in rows.iter_mut().zip(lines.features(rule)) {
            for (sums, starts) in row.0.chunks_mut(CHANNELS).zip(features.into_iter().flatten()) {
                for start in starts {
                    let terms = sums.iter_mut().zip(&weights[start..]);
                    terms.for_each(|(sum, &weight)| *sum = sum.wrapping_add(weight));
                }
            }
        }
        let nearness = (0..2).map(|age| {
            from_fn(|difference| {
                // A difference that could be read in two ways is a far one in both.
                let (dx, dy) = ((difference + 16) % 32, (difference + 16) / 32);
                weights[nearness(age, (dx.abs_diff(16), dy.abs_diff(32)))]
            })
        });
        Network {
            nearness: nearness.collect(),
            lines,
            rows,
            floors: Row(from_fn(|lane| weights[FLOORS + lane % CHANNELS])),
            heads: Colour::BOTH.into_iter().map(|side| Head::new(rule, side, weights)).collect(),
        }
    }

    /// The row for the line through the middle of a window.
    #[inline(always)]
    fn line<V: Lanes>(&self, window: u64) -> V {
        V::load(&self.rows[self.lines.number(window)].0)
    }

    /// By cell, what its place beside the stone of that `age` adds to its policy.
    #[inline(always)]
    fn nearness(&self, age: usize, stone: Cell) -> &[i16; CELLS] {
        self.nearness[age][CELLS - stone.index()..].first_chunk().expect("a whole set")
    }
}

impl Head {
    fn new(rule: Rule, side: Colour, weights: &[i16]) -> Head {
        let own_first = |lane: usize| (lane + side as usize * CHANNELS) % WIDTH;
        let paired = |pair: usize, place: &dyn Fn(usize, usize) -> usize| {
            Row(from_fn(|lane| weights[place(2 * pair + lane % 2, lane / 2)]))
        };
        Head {
            to_hidden: from_fn(|pair| {
                paired(pair, &|input, output| TO_HIDDEN + own_first(input) * HIDDEN + output)
            }),
            hidden_biases: from_fn(|both| {
                let starts = hidden_biases(rule, side, both / 8, both % 8);
                from_fn(|unit| {
                    starts.iter().map(|start| i32::from(weights[start + unit]) << FACTOR_BITS).sum()
                })
            }),
            to_value: Row(from_fn(|lane| if lane < HIDDEN { weights[TO_VALUE + lane] } else { 0 })),
            to_policy: from_fn(|pair| {
                [0, CHANNELS].map(|half| {
                    paired(pair, &|input, output| {
                        TO_POLICY + input * WIDTH + own_first(half + output)
                    })
                })
            }),
            policy_biases: Row(from_fn(|lane| weights[POLICY_BIASES + own_first(lane)])),
        }
    }
}
