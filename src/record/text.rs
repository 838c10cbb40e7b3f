//! Text as people and programs type it.

use std::borrow::Cow;

/// UTF-16 if its mark says so, and else UTF-8. What is neither is replaced.
pub fn unicode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xff, 0xfe, rest @ ..] => String::from_utf16_lossy(&utf16_units(rest, false)).into(),
        [0xfe, 0xff, rest @ ..] => String::from_utf16_lossy(&utf16_units(rest, true)).into(),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest),
    }
}

pub fn utf16_units(bytes: &[u8], is_big_endian: bool) -> Vec<u16> {
    let unit = if is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect()
}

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
