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

/// Makes sure that a long text can be worked on, which takes a few copies of it.
pub fn ensure_copies(text: &str) -> Result<(), ReadError> {
    if text.len() < STRIDE / 8 { Ok(()) } else { ensure(text.len().saturating_mul(8)) }
}

/// How many more items a full list asks for. A small one doubles, and a large one grows by a part.
fn growth(length: usize, item_bytes: usize) -> usize {
    length.min(STRIDE / item_bytes + length / 16).max(16)
}

/// The capacity to leave a finished list, so that edits seldom move a large one.
pub fn with_slack(length: usize) -> usize {
    length + length / 256
}

/// Makes room for an edit's one more item, without doubling a large list.
#[inline]
pub fn grow<T>(list: &mut Vec<T>) {
    if list.len() == list.capacity() {
        list.reserve_exact(growth(list.len(), size_of::<T>()));
    }
}

/// The same for `more` bytes.
pub fn grow_text(text: &mut String, more: usize) {
    if text.capacity() - text.len() < more {
        text.reserve_exact(more + growth(text.len(), 1));
    }
}

/// Makes room for `more` items.
#[inline]
pub fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<(), ReadError> {
    if list.capacity() - list.len() >= more {
        return Ok(());
    }
    let more = more + growth(list.len(), size_of::<T>());
    list.try_reserve_exact(more).map_err(|_| refusal())?;
    after_taking(list.capacity() * size_of::<T>())
}

/// Makes room for `more` bytes.
pub fn reserve_text(text: &mut String, more: usize) -> Result<(), ReadError> {
    if text.capacity() - text.len() >= more {
        return Ok(());
    }
    text.try_reserve_exact(more + growth(text.len(), 1)).map_err(|_| refusal())?;
    after_taking(text.capacity())
}

pub fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), ReadError> {
    reserve(list, 1).map(|()| list.push(item))
}

pub fn string(capacity: usize) -> Result<String, ReadError> {
    let mut text = String::new();
    reserve_text(&mut text, capacity).map(|()| text)
}

/// Looks at the headroom, if a block of this size has just been taken and is large.
pub fn after_taking(bytes: usize) -> Result<(), ReadError> {
    if bytes < STRIDE { Ok(()) } else { ensure(0) }
}
