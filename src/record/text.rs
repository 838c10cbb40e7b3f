//! Text as people and programs type it.

use std::borrow::Cow;

/// The lines that are not blank, trimmed and with their numbers, whatever ends them.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\0' | '\x1a' | '\u{feff}');
    (1..).zip(lines.map(move |line| line.trim_matches(is_blank))).filter(|line| !line.1.is_empty())
}

/// The ASCII character for a full-width one, as a Chinese input method types it.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        _ => character,
    }
}

/// A short value in the form that it is compared in: trimmed, narrow and in lower case.
pub fn plain(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        return text.into();
    }
    text.chars().map(|character| narrow(character).to_ascii_lowercase()).collect()
}
