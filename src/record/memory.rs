//! Memory whose amount depends on a file. Where it is short, the file is refused.

use std::hint::black_box;

use super::{Fault, ReadError};

/// What must stay free for the small allocations that cannot fail gracefully.
const HEADROOM: usize = 6 << 20;
/// The headroom is looked at again after this much is taken.
pub const STRIDE: usize = 1 << 20;

fn refusal() -> ReadError {
    ReadError::new(Fault::OutOfMemory, &[])
}

/// Makes sure that `bytes` can be allocated next, with headroom left.
pub fn ensure(bytes: usize) -> Result<(), ReadError> {
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(bytes.saturating_add(HEADROOM)).map_err(|_| refusal())?;
    // Else the compiler leaves the allocation out.
    black_box(&trial);
    Ok(())
}

/// How many more items a full list asks for. A small one doubles, and a large one grows by a part.
pub fn growth(length: usize, item_bytes: usize) -> usize {
    length.min(STRIDE / item_bytes + length / 32).max(16)
}

/// Makes room for `more` items.
#[inline]
pub fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<(), ReadError> {
    if list.capacity() - list.len() >= more {
        return Ok(());
    }
    let more = more.max(growth(list.len(), size_of::<T>()));
    list.try_reserve_exact(more).map_err(|_| refusal())?;
    after_growing(list.capacity() * size_of::<T>())
}

/// Makes room for `more` bytes.
pub fn reserve_text(text: &mut String, more: usize) -> Result<(), ReadError> {
    if text.capacity() - text.len() >= more {
        return Ok(());
    }
    text.try_reserve_exact(more + growth(text.len(), 1)).map_err(|_| refusal())?;
    after_growing(text.capacity())
}

pub fn string(capacity: usize) -> Result<String, ReadError> {
    let mut text = String::new();
    reserve_text(&mut text, capacity).map(|()| text)
}

fn after_growing(bytes: usize) -> Result<(), ReadError> {
    if bytes < STRIDE { Ok(()) } else { ensure(0) }
}
