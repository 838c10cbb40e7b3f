use std::ops::RangeInclusive;

use super::{Colour, Point, Rule};

/// How many lines a board may have. Columns are named by single letters.
pub const SIZES: RangeInclusive<u8> = 5..=26;

/// The four lines through a point, each as one step along it.
pub const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The stones on a square board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: u8,
    cells: Vec<Option<Colour>>,
}

impl Board {
    pub fn new(size: u8) -> Board {
        Board { size, cells: vec![None; usize::from(size).pow(2)] }
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn contains(&self, point: Point) -> bool {
        point.x < self.size && point.y < self.size
    }

    pub fn at(&self, point: Point) -> Option<Colour> {
        self.cells[self.index(point)]
    }

    pub fn set(&mut self, point: Point, stone: Option<Colour>) {
        let index = self.index(point);
        self.cells[index] = stone;
    }

    /// Every point, row by row from the top.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |y| (0..size).map(move |x| Point::new(x, y)))
    }

    pub fn stones(&self) -> impl Iterator<Item = (Point, Colour)> {
        self.points().zip(&self.cells).filter_map(|(point, cell)| Some((point, (*cell)?)))
    }

    /// Whose move it is, going only by how many stones each side has.
    pub fn to_move_by_count(&self) -> Colour {
        let count = |colour| self.stones().filter(|stone| stone.1 == colour).count();
        if count(Colour::Black) > count(Colour::White) { Colour::White } else { Colour::Black }
    }

    /// How many stones of `colour` adjoin `point` without a gap, behind it and ahead of it.
    pub fn run(&self, point: Point, direction: (i32, i32), colour: Colour) -> (i32, i32) {
        let count = |sign: i32| {
            let holds = |steps: &i32| {
                point.step(direction, sign * steps, self.size).and_then(|p| self.at(p))
                    == Some(colour)
            };
            (1..).take_while(holds).count() as i32
        };
        (count(-1), count(1))
    }

    /// The length of the row along `direction` that a stone of `colour` on `point` is part of.
    pub fn row_length(&self, point: Point, direction: (i32, i32), colour: Colour) -> i32 {
        let (behind, ahead) = self.run(point, direction, colour);
        behind + 1 + ahead
    }

    /// Whether the stone on `point` is part of six or more in a row.
    pub fn is_in_overline(&self, point: Point) -> bool {
        let is_long = |colour| DIRECTIONS.iter().any(|&d| self.row_length(point, d, colour) > 5);
        self.at(point).is_some_and(is_long)
    }

    /// Whether `rule` lets `colour` put a stone on `point`.
    pub fn allows(&self, point: Point, colour: Colour, rule: Rule) -> bool {
        let restricted = rule == Rule::Renju && colour == Colour::Black;
        self.contains(point)
            && self.at(point).is_none()
            && !(restricted && self.forbidden(point).is_some())
    }

    /// The stones of every winning row through the stone on `point`.
    pub fn winning_stones(&self, point: Point, rule: Rule) -> Vec<Point> {
        let mut stones = Vec::new();
        let Some(colour) = self.at(point) else { return stones };
        for direction in DIRECTIONS {
            let (behind, ahead) = self.run(point, direction, colour);
            if rule.wins(colour, behind + 1 + ahead) {
                let row = (-behind..=ahead).filter_map(|n| point.step(direction, n, self.size));
                stones.extend(row.filter(|&stone| stone != point));
            }
        }
        if !stones.is_empty() {
            stones.push(point);
        }
        stones
    }

    fn index(&self, point: Point) -> usize {
        debug_assert!(self.contains(point));
        usize::from(point.y) * usize::from(self.size) + usize::from(point.x)
    }
}
