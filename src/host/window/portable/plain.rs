//! A desktop of which nothing is known but what minifb tells.

use std::cell::RefCell;

use crate::seam::Trouble;

// minifb has no clipboard, so text is only copied within the game.
thread_local!(static COPIED: RefCell<String> = RefCell::default());

pub fn density(_: Option<&minifb::Window>) -> usize {
    1
}

/// minifb closes the window without asking, so there is never a request to take.
pub fn adopt(_: &minifb::Window) {}

pub fn take_request_to_close() -> bool {
    false
}

pub fn copy(text: String) {
    COPIED.set(text);
}

pub fn paste() -> Result<String, Trouble> {
    Ok(COPIED.with_borrow(String::clone))
}
