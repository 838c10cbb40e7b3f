//! The bytes that a script has just handed over, as an argument or as a result.

use std::cell::RefCell;

thread_local! {
    static PARCEL: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Where the script is to write them.
pub fn reserve(length: usize) -> *mut u8 {
    PARCEL.set(vec![0; length]);
    PARCEL.with_borrow_mut(Vec::as_mut_ptr)
}

pub fn bytes() -> Vec<u8> {
    PARCEL.take()
}

pub fn text() -> String {
    String::from_utf8_lossy(&bytes()).into_owned()
}
