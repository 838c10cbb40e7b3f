//! Black's forbidden points, by the rules of the Renju International Federation.

use super::board::DIRECTIONS;
use super::{Board, Colour, Point};

type Direction = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forbidden {
    Overline,
    DoubleFour,
    DoubleThree,
}

impl Board {
    /// Why renju forbids a black stone on `point`, if it does.
    pub fn forbidden(&self, point: Point) -> Option<Forbidden> {
        self.clone().judge(point)
    }

    /// Every point that renju forbids to Black, row by row from the top.
    pub fn forbidden_points(&self) -> Vec<Point> {
        let mut scratch = self.clone();
        self.points().filter(|&point| scratch.judge(point).is_some()).collect()
    }

    fn judge(&mut self, point: Point) -> Option<Forbidden> {
        if self.at(point).is_some() || self.makes_five(point) {
            return None;
        }
        if DIRECTIONS.iter().any(|&direction| self.black_length(point, direction) > 5) {
            return Some(Forbidden::Overline);
        }
        self.with_black(point, |board| {
            let fours = DIRECTIONS.map(|direction| board.fours(point, direction));
            if fours.iter().sum::<usize>() >= 2 {
                return Some(Forbidden::DoubleFour);
            }
            let keys = DIRECTIONS.map(|direction| board.straight_four_points(point, direction));
            // The recursion is costly, and is needed only where two lines look like threes.
            if keys.iter().filter(|keys| keys.iter().any(Option::is_some)).count() < 2 {
                return None;
            }
            let mut is_playable = |key| !board.makes_five(key) && board.judge(key).is_none();
            let threes = keys.iter().filter(|keys| keys.iter().flatten().any(|&k| is_playable(k)));
            (threes.count() >= 2).then_some(Forbidden::DoubleThree)
        })
    }

    fn with_black<T>(&mut self, point: Point, look: impl FnOnce(&mut Board) -> T) -> T {
        self.set(point, Some(Colour::Black));
        let seen = look(self);
        self.set(point, None);
        seen
    }

    fn black_length(&self, point: Point, direction: Direction) -> i32 {
        self.row_length(point, direction, Colour::Black)
    }

    fn makes_five(&self, point: Point) -> bool {
        DIRECTIONS.iter().any(|&direction| self.black_length(point, direction) == 5)
    }

    /// The empty points, if any, just beyond each end of the black row through `point`.
    fn open_ends(&self, point: Point, direction: Direction) -> [Option<Point>; 2] {
        let (behind, ahead) = self.run(point, direction, Colour::Black);
        [-behind - 1, ahead + 1].map(|steps| {
            point.step(direction, steps, self.size()).filter(|&end| self.at(end).is_none())
        })
    }

    fn five_points(&self, point: Point, direction: Direction) -> usize {
        let ends = self.open_ends(point, direction).into_iter().flatten();
        ends.filter(|&end| self.black_length(end, direction) == 5).count()
    }

    /// A straight four has two ways to five but is one four. Any other line with two holds two.
    fn fours(&self, point: Point, direction: Direction) -> usize {
        let most = if self.black_length(point, direction) == 4 { 1 } else { 2 };
        self.five_points(point, direction).min(most)
    }

    /// Where one more stone would make a straight four that includes the stone on `point`.
    fn straight_four_points(&mut self, point: Point, direction: Direction) -> [Option<Point>; 2] {
        self.open_ends(point, direction).map(|end| {
            end.filter(|&end| {
                self.black_length(end, direction) == 4
                    && self.with_black(end, |board| board.five_points(end, direction) == 2)
            })
        })
    }
}
