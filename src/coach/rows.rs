//! Fours and open threes, found by the rules alone.

use crate::collect::CollectVec;
use crate::game::{Board, Colour, DIRECTIONS, Point, Rule};

/// A four or an open three, which may have a gap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub is_four: bool,
    /// In their order along the line.
    pub stones: Vec<Point>,
    /// Where one more stone makes a five of a four, or a straight four of a three.
    pub keys: Vec<Point>,
}

pub fn rows(board: &Board, colour: Colour, rule: Rule) -> Vec<Row> {
    let mut rows = Vec::<Row>::new();
    let free = |point: &Point| board.at(*point).is_none();
    for key in board.points().filter(free) {
        for direction in DIRECTIONS {
            let (behind, ahead) = board.run(key, direction, colour);
            let (length, along) = (behind + 1 + ahead, |n| key.step(direction, n, board.size()));
            let makes_five = |end| {
                along(end).filter(free).is_some_and(|point| {
                    let (back, on) = board.run(point, direction, colour);
                    rule.wins(colour, 5 + if end < 0 { back } else { on })
                })
            };
            let is_four = rule.wins(colour, length);
            let is_three = length == 4
                && makes_five(-behind - 1)
                && makes_five(ahead + 1)
                && board.allows(key, colour, rule);
            if is_four || is_three {
                let stones = (-behind..=ahead).filter(|&n| n != 0).filter_map(along).collect_vec();
                match rows.iter_mut().find(|row| row.stones == stones) {
                    Some(row) => row.keys.push(key),
                    None => rows.push(Row { is_four, stones, keys: vec![key] }),
                }
            }
        }
    }
    rows
}

/// The fours alone, or the threes alone.
pub fn rows_of_kind(board: &Board, colour: Colour, rule: Rule, is_four: bool) -> Vec<Row> {
    let mut rows = rows(board, colour, rule);
    rows.retain(|row| row.is_four == is_four);
    rows
}

/// Each point that completes one of the rows, once.
pub fn keys(rows: &[Row]) -> Vec<Point> {
    let mut keys = Vec::new();
    for key in rows.iter().flat_map(|row| &row.keys) {
        if !keys.contains(key) {
            keys.push(*key);
        }
    }
    keys
}

/// The rows that a stone of `colour` on the free `point` would be part of.
pub fn rows_made(board: &Board, point: Point, colour: Colour, rule: Rule) -> Vec<Row> {
    let mut rows = rows(&with_stone(board, point, colour), colour, rule);
    rows.retain(|row| row.stones.contains(&point));
    rows
}

/// The points where the other side leaves none of `attacker`'s open `threes`.
pub fn blocks(board: &Board, threes: &[Row], attacker: Colour, rule: Rule) -> Vec<Point> {
    let Some(middle) = threes.first().map(|three| three.stones[1]) else { return Vec::new() };
    let stops_all = |&point: &Point| {
        let (across, down) = (point.x.abs_diff(middle.x), point.y.abs_diff(middle.y));
        across.max(down) <= 4
            && (across == down || across.min(down) == 0)
            && board.allows(point, attacker.other(), rule)
            && rows(&with_stone(board, point, attacker.other()), attacker, rule).is_empty()
    };
    board.points().filter(stops_all).collect_vec()
}

fn with_stone(board: &Board, point: Point, colour: Colour) -> Board {
    let mut board = board.clone();
    board.set(point, Some(colour));
    board
}
