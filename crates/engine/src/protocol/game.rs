//! The game as the manager has described it.

use super::command::{Purpose, numbers, quoted};
use crate::Request;
use game::{Board, Colour, Point, Rule};

#[derive(Clone, Debug)]
pub struct Game {
    pub board: Board,
    to_move: Colour,
    order: Vec<Point>,
}

impl Game {
    pub fn new(size: u8) -> Game {
        Game { board: Board::new(size), to_move: Colour::Black, order: Vec::new() }
    }

    /// The stones in the order in which they came.
    pub fn moves(&self) -> &[Point] {
        &self.order
    }

    pub fn request(&self, rule: Rule) -> Request {
        let recent = [0, 1].map(|ago| self.order.iter().rev().nth(ago).copied());
        Request { recent, ..Request::new(self.board.clone(), self.to_move, rule) }
    }

    pub fn read_point(&self, text: &str) -> Result<Point, String> {
        let [x, y] = numbers(text).ok_or_else(|| format!("{} is not x,y", quoted(text)))?;
        self.point(x, y)
    }

    pub fn play(&mut self, point: Point) -> Result<(), String> {
        self.put(point, self.to_move)?;
        self.to_move = self.to_move.other();
        Ok(())
    }

    pub fn take_back(&mut self, point: Point) -> Result<(), String> {
        let colour = self.board.at(point).ok_or_else(|| format!("{} is empty", name(point)))?;
        self.board.set(point, None);
        self.order.retain(|&other| other != point);
        self.to_move = match self.count(Colour::Black) - self.count(Colour::White) {
            0 => Colour::Black,
            1 => Colour::White,
            _ => colour,
        };
        Ok(())
    }

    /// Adds one line of a list. Until [`Game::end_list`], the engine's stones are black.
    pub fn add_listed(&mut self, line: &str, purpose: Purpose) -> Result<(), String> {
        if !purpose.names_owners() {
            return self.play(self.read_point(line)?);
        }
        let Some([x, y, owner @ 1..=2]) = numbers(line) else {
            return Err(format!("{} is not x,y,1 or x,y,2", quoted(line)));
        };
        self.put(self.point(x, y)?, if owner == 1 { Colour::Black } else { Colour::White })
    }

    /// Works out the engine's colour: from the numbers of stones, since a list may be in any order,
    /// and after passes from who has the first stone.
    pub fn end_list(&mut self, purpose: Purpose) {
        let engine_is_white = match self.count(Colour::White) - self.count(Colour::Black) {
            _ if !purpose.names_owners() => false,
            0 => false,
            1 => true,
            _ => self.board.at(self.order[0]) == Some(Colour::White),
        };
        if engine_is_white {
            self.to_move = Colour::White;
            for &point in &self.order {
                self.board.set(point, self.board.at(point).map(Colour::other));
            }
        }
    }

    fn count(&self, colour: Colour) -> i32 {
        self.board.stones().filter(|&(_, stone)| stone == colour).count() as i32
    }

    pub fn point(&self, x: i32, y: i32) -> Result<Point, String> {
        Point::on_board(x, y, self.board.size()).ok_or_else(|| format!("{x},{y} is off the board"))
    }

    fn put(&mut self, point: Point, colour: Colour) -> Result<(), String> {
        if self.board.at(point).is_some() {
            return Err(format!("{} is taken", name(point)));
        }
        self.board.set(point, Some(colour));
        self.order.push(point);
        Ok(())
    }
}

pub fn name(point: Point) -> String {
    format!("{},{}", point.x, point.y)
}
