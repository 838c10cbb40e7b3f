//! The positions of RenLib and Yixin-Board: a byte with the number of moves, then a byte each.

use super::draft::Draft;
use super::{Context, ReadError};

const SIZE: u8 = 15;

/// With no magic number to go by, the length must be exact and no point may come twice.
pub fn fits(bytes: &[u8]) -> bool {
    let Some((&count, moves)) = bytes.split_first() else { return false };
    let is_new = |(index, place)| place >= &(SIZE * SIZE) || !moves[..index].contains(place);
    count > 0 && usize::from(count) == moves.len() && moves.iter().enumerate().all(is_new)
}

pub fn read(bytes: &[u8], context: &mut Context) -> Result<(), ReadError> {
    let mut draft = Draft::new(context);
    draft.game.size = Some(SIZE);
    for &place in &bytes[1..] {
        draft.play((place < SIZE * SIZE).then(|| (place % SIZE, SIZE - 1 - place / SIZE)));
    }
    draft.keep()
}
