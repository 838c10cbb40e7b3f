//! The file browser, and what there is to say about files and the clipboard.

mod alert;
mod browser;
pub(super) mod view;

pub use alert::{Alert, Trouble};
pub use browser::{Browse, Browser, Entry, EntryKind, Place};

use crate::gfx::TextStyle;

/// `text` on one line of at most `width`. If it is too long, its middle gives way.
fn shortened(text: &str, style: TextStyle, width: i32) -> String {
    let text: Vec<char> = text.chars().map(|c| if c.is_control() { '?' } else { c }).collect();
    let keeping = |count: usize| -> String {
        let (head, tail) = (&text[..count / 3], &text[text.len() - (count - count / 3)..]);
        head.iter().chain((count < text.len()).then_some(&'…')).chain(tail).collect()
    };
    let most = text.len().min(width as usize / 4);
    (0..=most).rev().map(keeping).find(|line| style.width(line) <= width).unwrap_or_default()
}
