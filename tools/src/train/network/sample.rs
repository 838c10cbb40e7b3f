//! An example as the network reads it.

use happy_gomoku::unstable::engine::network::layout::{hidden_biases, nearness};
use happy_gomoku::unstable::engine::network::{LINES, Lines};
use happy_gomoku::unstable::engine::{Cell, CellSet};
use happy_gomoku::unstable::game::{Colour, Rule};

use crate::train::examples::Example;

/// The rules whose lines have features of their own. Standard shares freestyle's.
pub const RULES: [Rule; 2] = [Rule::Freestyle, Rule::Renju];

pub struct Sample {
    pub side: Colour,
    pub hidden_biases: [usize; 3],
    pub win_chance: Option<f32>,
    /// Each point's lines, counted through all of [`RULES`]. The moves come first.
    pub points: Box<[[u16; 4]]>,
    /// The weights for each move's place beside the last two stones.
    pub nearness: Box<[[u16; 2]]>,
}

impl Sample {
    pub fn new(example: &Example, lines: &Lines) -> Sample {
        let &Example { position, recent, win_chance, .. } = example;
        let rule = position.tables.rule;
        let (side, first) = (position.side(), usize::from(rule == Rule::Renju) * LINES);
        let numbers = |cell: Cell| [0, 1, 2, 3].map(|d| lines.number(position.window(cell, d)));
        let moves: CellSet = example.moves.iter().copied().collect();
        let others = position.empty().into_iter().filter(|&cell| !moves.contains(cell));
        let others = others.map(numbers).filter(|all| all.iter().any(|&n| lines.has_stones(n)));
        let points = example.moves.iter().copied().map(numbers).chain(others);
        let [own, other] = [side, side.other()].map(|colour| position.tally(colour).situation());
        let near = |cell: Cell| [0, 1].map(|age| nearness(age, cell.distances(recent[age])) as u16);
        Sample {
            side,
            hidden_biases: hidden_biases(rule, side, own, other),
            win_chance,
            points: points.map(|all| all.map(|number| (first + number) as u16)).collect(),
            nearness: example.moves.iter().copied().map(near).collect(),
        }
    }
}
