//! Yixin-Board's positions: height, width and the number of moves, then each one's row and column.

use super::draft::Draft;
use super::text::{lines, narrow};
use super::{At, Context, Fault, ReadError};
use crate::game::SIZES;

/// Each word with its line, and its value if it is a number.
fn numbers(text: &str) -> Box<dyn Iterator<Item = (usize, &str, Option<usize>)> + '_> {
    let value = |word: &str| {
        let digit =
            |total: usize, c| total.checked_mul(10)?.checked_add(narrow(c).to_digit(10)? as usize);
        word.chars().try_fold(0, digit)
    };
    let lines = lines(text).filter(|(_, line)| !line.starts_with('#'));
    Box::new(lines.flat_map(move |(number, line)| {
        line.split_whitespace().map(move |word| (number, line, value(word)))
    }))
}

/// The three numbers must account for all the others, or else stand on a line each.
pub fn is_sav(text: &str) -> bool {
    let mut numbers = numbers(text);
    let mut next = || numbers.next().and_then(|(line, _, value)| Some((line, value?)));
    let (Some(height), Some(width), Some(count)) = (next(), next(), next()) else { return false };
    let is_size = |lines| (usize::from(*SIZES.start())..100).contains(&lines);
    let (mut others, mut words) = (0, 0);
    for (_, _, value) in numbers {
        *(if value.is_some() { &mut others } else { &mut words }) += 1;
    }
    is_size(height.1)
        && is_size(width.1)
        && count.1 <= height.1 * width.1
        && (others == 2 * count.1 && words == 0
            || height.0 < width.0 && width.0 < count.0 && height.1 == width.1 && others > words)
}

pub fn read(text: &str, context: &mut Context) -> Result<(), ReadError> {
    let mut numbers = numbers(text);
    let [(line, height), (_, width), (_, count)] =
        [(); 3].map(|()| numbers.next().map_or((0, 0), |(line, _, n)| (line, n.unwrap_or(0))));
    let size = Some(height as u8).filter(|size| SIZES.contains(size) && height == width);
    let size = size.or(context.overrides.size);
    let size = size.ok_or_else(|| ReadError::bad_size(line, &format!("{width}x{height}")))?;
    let mut draft = Draft::new(context);
    draft.game.size = Some(size);
    let on_board = |n: Option<usize>| n.filter(|&n| n < size.into()).map(|n| n as u8);
    while let Some((number, line, row)) = numbers.next() {
        match (on_board(row), on_board(numbers.next().and_then(|next| next.2))) {
            (Some(row), Some(column)) => draft.play(Some((column, size - 1 - row))),
            _ => {
                draft.warn(At::Line(number), Fault::NotMoveOnBoard, line);
                return draft.keep();
            }
        }
    }
    if draft.count() != count {
        draft.game.warnings.add(At::Nowhere, Fault::WrongCount, &[&count, &draft.count()]);
    }
    draft.keep()
}
