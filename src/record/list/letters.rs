//! Go boards have no column I, and lists copied from them look much like ours.

use crate::record::draft::Turn;

const I: u8 = b'i' - b'a';
/// With so many stones in both H and J, a game hardly leaves I empty.
const TELLING_STONES: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Letters {
    Ours,
    /// Only without I do the moves fit the board.
    Go,
    Doubtful,
}

/// A list that states no `size` is most likely for 15 lines.
pub fn letters(turns: &[Turn], size: Option<u8>) -> Letters {
    let lines = size.unwrap_or(15);
    let (mut stones, mut fits) = ([0_usize; 27], true);
    for (column, row) in turns.iter().filter_map(|turn| turn.1) {
        stones[usize::from(column)] += 1;
        fits &= column <= lines && row < lines;
    }
    let stones = |column: u8| stones[usize::from(column)];
    if stones(I) > 0 {
        Letters::Ours
    } else if fits && lines > I && stones(lines) > 0 {
        Letters::Go
    } else if size.is_none() && stones(I - 1).min(stones(I + 1)) >= TELLING_STONES {
        Letters::Doubtful
    } else {
        Letters::Ours
    }
}

pub fn close_gap(turns: &mut [Turn]) {
    for (column, _) in turns.iter_mut().filter_map(|turn| turn.1.as_mut()) {
        *column -= u8::from(*column > I);
    }
}
