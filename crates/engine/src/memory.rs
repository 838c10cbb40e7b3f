//! Tables and threads only make the engine stronger, so it takes no more of them than there is
//! memory for.

use std::hint::black_box;

/// For the pattern tables, the first thread's search, and the program around the engine.
const SPARE_BYTES: usize = 8 << 20;

/// The `wanted` number of things of this size, halved until they fit.
pub fn affordable(wanted: usize, bytes_each: usize) -> usize {
    let mut count = wanted;
    while count > 0 && !is_free(with_margin(count.saturating_mul(bytes_each))) {
        count /= 2;
    }
    count
}

/// Only Unix lends a margin for nothing. Windows would count it into the peak that a tournament
/// limits, and a page would never get it back.
fn with_margin(bytes: usize) -> usize {
    bytes.saturating_add(if cfg!(unix) { bytes / 2 + SPARE_BYTES } else { 0 })
}

/// The block is never written, so asking costs no pages.
fn is_free(bytes: usize) -> bool {
    let mut block = Vec::<u8>::new();
    let is_granted = block.try_reserve_exact(bytes).is_ok();
    black_box(&mut block);
    is_granted
}
