//! Requests from lists of moves.

use happy_gomoku::unstable::engine::Request;
use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};

pub fn after(size: u8, rule: Rule, moves: &str) -> Request {
    let mut request = Request::new(Board::new(size), Colour::Black, rule);
    for name in moves.split_whitespace() {
        request.advance(Point::from_name(name, size).unwrap());
    }
    request
}
