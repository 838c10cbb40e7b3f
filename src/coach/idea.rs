//! What a good move is for.

use super::rows::{keys, rows, rows_made, rows_of_kind};
use crate::engine::Request;
use crate::game::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    MakeFive,
    BlockFour,
    /// The opponent has two ways to make five.
    TooLate,
    MakeOpenFour,
    MakeDoubleThreat,
    MakeFour,
    BlockThree,
    MakeThree,
    /// Takes the point where the opponent would make two threats at once.
    PreventDoubleThreat,
    Build,
}

impl Idea {
    pub fn of(Request { board, to_move, rule, .. }: &Request, point: Point) -> Idea {
        let (own, other) = (*to_move, to_move.other());
        let (made, theirs) = (rows_made(board, point, own, *rule), rows(board, other, *rule));
        let fours = made.iter().filter(|row| row.is_four);
        let completes = |colour| {
            rows(board, colour, *rule).iter().any(|row| row.is_four && row.keys.contains(&point))
        };
        match fours.map(|four| four.keys.len()).max() {
            _ if completes(own) => Idea::MakeFive,
            _ if keys(&rows_of_kind(board, other, *rule, true)).len() > 1 => Idea::TooLate,
            _ if completes(other) => Idea::BlockFour,
            Some(2..) => Idea::MakeOpenFour,
            Some(_) if made.len() > 1 => Idea::MakeDoubleThreat,
            Some(_) => Idea::MakeFour,
            None if !theirs.is_empty() => Idea::BlockThree,
            None if made.len() > 1 => Idea::MakeDoubleThreat,
            None if !made.is_empty() => Idea::MakeThree,
            None if board.allows(point, other, *rule)
                && rows_made(board, point, other, *rule).len() > 1 =>
            {
                Idea::PreventDoubleThreat
            }
            None => Idea::Build,
        }
    }
}
