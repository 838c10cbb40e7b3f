//! The shapes that the lessons name, worked out from the rule of five alone.

use crate::collect::CollectVec;
use crate::engine::Request;
use crate::game::{Board, Colour, DIRECTIONS, Point, Rule};

/// What a stone is part of along one line. Twos and threes count only if they are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    None,
    Two,
    Three,
    Four,
    OpenFour,
    Five,
}

/// Where `colour` would make five.
pub fn five_points(Request { board, rule, .. }: &Request, colour: Colour) -> Vec<Point> {
    let wins =
        |at| DIRECTIONS.iter().any(|&way| rule.wins(colour, board.row_length(at, way, colour)));
    board.points().filter(|&at| board.at(at).is_none() && wins(at)).collect_vec()
}

/// For each line through the stone on `point`: its shape, and the stones that make it.
pub fn shapes_through(position: &Request, point: Point) -> [(Shape, Vec<Point>); 4] {
    let mut board = position.board.clone();
    let colour = board.at(point).unwrap_or(position.to_move);
    DIRECTIONS.map(|direction| {
        let mut line = Line { board: &mut board, rule: position.rule, point, direction, colour };
        let (shape, mut stones) = (line.shape(3), line.reach());
        stones.retain(|&at| board.at(at).is_some());
        (shape, stones)
    })
}

struct Line<'a> {
    board: &'a mut Board,
    rule: Rule,
    point: Point,
    direction: (i32, i32),
    colour: Colour,
}

impl Line<'_> {
    /// The points that could share a five with the stone.
    fn reach(&self) -> Vec<Point> {
        let mut points = vec![self.point];
        for sign in [-1, 1] {
            let step = |steps| self.point.step(self.direction, sign * steps, self.board.size());
            let is_free = |&at: &Point| self.board.at(at) != Some(self.colour.other());
            points.extend((1..5).map_while(|steps| step(steps).filter(is_free)));
        }
        points
    }

    /// A shape is known by what so many more `stones` can make of it.
    fn shape(&mut self, stones: u8) -> Shape {
        let length = self.board.row_length(self.point, self.direction, self.colour);
        if self.rule.wins(self.colour, length) {
            return Shape::Five;
        }
        let mut shape = Shape::None;
        for at in self.reach() {
            if stones > 0 && self.board.at(at).is_none() {
                self.board.set(at, Some(self.colour));
                shape = shape.max(match self.shape(stones - 1) {
                    Shape::Five if shape >= Shape::Four => Shape::OpenFour,
                    Shape::Five => Shape::Four,
                    Shape::OpenFour => Shape::Three,
                    Shape::Three => Shape::Two,
                    _ => Shape::None,
                });
                self.board.set(at, None);
            }
        }
        shape
    }
}
