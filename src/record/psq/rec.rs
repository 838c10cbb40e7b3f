//! Early Gomocup's `.rec`, which has two names in place of the header, and counts from 0.

use super::read::{parse_move, read_moves};
use crate::record::text::{lines, plain};
use crate::record::{Context, ReadError};

const SIZE: u8 = 20;

/// The names, and the number of the first move's line.
fn names(text: &str) -> Option<(Vec<&str>, usize)> {
    let mut names = Vec::new();
    for (number, line) in lines(text).skip_while(|(_, line)| line.starts_with('#')).take(3) {
        if parse_move(&plain(&line[..line.floor_char_boundary(100)])).is_some() {
            // A name may be blank.
            return (number > 2).then_some((names, number));
        }
        names.push(line);
    }
    None
}

/// With no header to go by, most lines after the names must be moves, and the first on the board.
pub fn is_rec(text: &str) -> bool {
    let Some((_, first)) = names(text) else { return false };
    let on_board = |[x, y, _]: [i64; 3]| x.min(y) >= 0 && x.max(y) < SIZE.into();
    let mut lead = 0;
    lines(text).filter(|&(number, _)| number >= first).all(|(_, line)| {
        let numbers = parse_move(&plain(&line[..line.floor_char_boundary(100)]));
        lead += if numbers.is_some_and(on_board) { 1 } else { -1 };
        lead >= 0
    })
}

pub fn read_rec(text: &str, context: &mut Context) -> Result<(), ReadError> {
    let (names, first) = self::names(text).unwrap_or_default();
    let size = context.overrides.size.unwrap_or(SIZE);
    read_moves(&mut lines(text).filter(|&(number, _)| number >= first), size, 0, names, context)
}
