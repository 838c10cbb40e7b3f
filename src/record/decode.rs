//! From bytes to text. This comes before any parsing, because in some encodings part of a
//! character can look like a bracket.

use std::borrow::Cow;

use super::legacy::{self, Encoding, LOST, Reading};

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
        // As our own files start, whose comments may hold zeros.
        [b'(', b';', ..] => decode_bytes(bytes),
        _ if looks_like_utf16(bytes, u16::from_le_bytes) => utf16(bytes, u16::from_le_bytes),
        _ if looks_like_utf16(bytes, u16::from_be_bytes) => utf16(bytes, u16::from_be_bytes),
        _ => decode_bytes(bytes),
    }
}

/// Decodes what is not UTF-16. Files lie about their encoding, so valid UTF-8 comes first, then a
/// declared Chinese encoding that fits, then whichever reading looks most like language.
pub fn decode_bytes(bytes: &[u8]) -> Decoded<'_> {
    if let Ok(text) = str::from_utf8(bytes)
        && !is_gbk_in_disguise(text)
    {
        return Decoded { text: text.into(), warning: None };
    }
    let name = declared_encoding(bytes);
    let names = |words: &[&str]| words.iter().any(|word| name.contains(word));
    let mut best = Reading::default();
    for chunk in bytes.utf8_chunks() {
        let short = chunk.valid().chars().filter(|character| character.len_utf8() == 2);
        best.is_lossy |= !chunk.invalid().is_empty();
        best.oddness += 2 * short.count() + if chunk.invalid().is_empty() { 0 } else { LOST };
    }
    best.text = String::from_utf8_lossy(bytes).into_owned();
    for (encoding, is_declared) in [
        (Encoding::Gbk, names(&["gb", "936"])),
        (Encoding::Big5, names(&["big", "950"])),
        (Encoding::Latin1, false),
    ] {
        let mut reading = legacy::read(bytes, encoding);
        if is_declared && !reading.is_lossy {
            reading.oddness = 0;
        }
        if reading.oddness < best.oddness {
            best = reading;
        }
    }
    let is_known = name.is_empty()
        || name.ends_with("8859-1")
        || names(&["utf", "gb", "936", "big", "950", "latin", "1252", "ascii"]);
    let warning = if best.is_lossy {
        Some("The file is not sound UTF-8, GBK or Big5, so some characters are lost.")
    } else {
        (!is_known).then_some("The file's encoding is unknown, so its text may be wrong.")
    };
    Decoded { text: best.text.into(), warning }
}

/// What SGF's `CA` says, in lower case.
fn declared_encoding(bytes: &[u8]) -> String {
    let start = bytes.windows(3).position(|name| name.eq_ignore_ascii_case(b"CA["));
    let value = bytes[start.map_or(bytes.len(), |start| start + 3)..].iter().take(20);
    value.take_while(|&&byte| byte != b']').map(|byte| byte.to_ascii_lowercase() as char).collect()
}

/// A few everyday GBK characters can pass for UTF-8, as phonetic signs or Hebrew accents.
fn is_gbk_in_disguise(text: &str) -> bool {
    let is_odd = |c| matches!(c, '\u{220}'..='\u{37F}' | '\u{4E0}'..='\u{5CF}');
    !text.is_ascii()
        && text.chars().all(|character| character.is_ascii() || is_odd(character))
        && text.bytes().all(|byte| !(0x80..=0xA0).contains(&byte))
        && !declared_encoding(text.as_bytes()).contains("utf")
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

/// Records are largely ASCII, which in UTF-16 has a zero in every other byte.
fn looks_like_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> bool {
    let (pairs, _) = bytes[..bytes.len().min(SAMPLE_BYTES)].as_chunks();
    pairs.iter().filter(|&&pair| (1..0x80).contains(&unit(pair))).count() * 8 > pairs.len()
}

fn utf8(bytes: &[u8]) -> Decoded<'_> {
    let text = String::from_utf8_lossy(bytes);
    let warning = matches!(text, Cow::Owned(_))
        .then_some("The file's UTF-8 is damaged, so some characters are lost.");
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
