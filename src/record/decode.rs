//! From bytes to text. This comes before any parsing, because in some encodings part of a
//! character can look like a bracket.

use std::borrow::Cow;

/// How far into a file without a byte order mark to look for signs of UTF-16.
const SAMPLE_BYTES: usize = 512;

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// Set when characters were lost.
    pub warning: Option<&'static str>,
}

pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => utf8(rest),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if looks_like_utf16(bytes, u16::from_le_bytes) => utf16(bytes, u16::from_le_bytes),
        _ if looks_like_utf16(bytes, u16::from_be_bytes) => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }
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

/// Records are largely ASCII, which in UTF-16 has a zero in every other byte.
fn looks_like_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> bool {
    let (pairs, _) = bytes[..bytes.len().min(SAMPLE_BYTES)].as_chunks();
    pairs.iter().filter(|&&pair| (1..0x80).contains(&unit(pair))).count() * 8 > pairs.len()
}

fn utf8(bytes: &[u8]) -> Decoded<'_> {
    let text = String::from_utf8_lossy(bytes);
    let warning = matches!(text, Cow::Owned(_))
        .then_some("The file is neither UTF-8 nor UTF-16, so some characters are lost.");
    Decoded { text, warning }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Decoded<'static> {
    let (pairs, odd) = bytes.as_chunks();
    let mut broken = !odd.is_empty();
    let text = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)))
        .inspect(|character| broken |= character.is_err())
        .map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect();
    let warning = broken.then_some("The file's UTF-16 is damaged, so some characters are lost.");
    Decoded { text, warning }
}
