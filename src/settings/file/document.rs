//! A text file of `key = value` lines, in whatever form an editor saved it.

use crate::collect::CollectVec;
use crate::record::utf16_units;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Lines stay bytes, so that comments in a legacy encoding survive a rewrite.
pub struct Document {
    pub lines: Vec<Vec<u8>>,
    marked: bool,
    line_end: &'static [u8],
}

impl Document {
    /// `None` if the bytes are not text.
    pub fn decode(bytes: &[u8]) -> Option<Document> {
        let bytes = match bytes {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => from_utf16(bytes, false)?,
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => from_utf16(bytes, true)?,
            _ => bytes.to_vec(),
        };
        if bytes.iter().any(|&byte| byte < b'\t') {
            return None;
        }
        let text = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes);
        let mut lines: Vec<_> = text
            .split(|&byte| byte == b'\n')
            .flat_map(|line| line.strip_suffix(b"\r").unwrap_or(line).split(|&byte| byte == b'\r'))
            .map(<[u8]>::to_vec)
            .collect_vec();
        lines.pop_if(|last| last.is_empty());
        let line_end: &[u8] = if text.contains(&b'\r') { b"\r\n" } else { b"\n" };
        Some(Document { lines, marked: text.len() < bytes.len(), line_end })
    }

    /// As it was saved, except that UTF-16 has become UTF-8.
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = if self.marked { BYTE_ORDER_MARK.to_vec() } else { Vec::new() };
        for line in &self.lines {
            bytes.extend([line, self.line_end].concat());
        }
        bytes
    }
}

fn from_utf16(bytes: &[u8], is_big_endian: bool) -> Option<Vec<u8>> {
    let text = String::from_utf16(&utf16_units(bytes, is_big_endian)).ok()?;
    bytes.len().is_multiple_of(2).then_some(text.into_bytes())
}

/// What the line says, and its comment with the space before it.
pub fn split_comment(line: &[u8]) -> (&[u8], &[u8]) {
    let marks = ["#", ";", "＃", "；"].map(str::as_bytes);
    let mark = (0..line.len()).find(|&at| marks.iter().any(|mark| line[at..].starts_with(mark)));
    line.split_at(line[..mark.unwrap_or(line.len())].trim_ascii_end().len())
}

/// The line's key and value, in lower-case ASCII as far as possible. A line without `=` has no
/// key, and one that says nothing is `None`.
pub fn entry(line: &[u8]) -> Option<(String, String)> {
    let text: String =
        String::from_utf8_lossy(split_comment(line).0).chars().filter_map(plain).collect();
    if text.trim().is_empty() {
        return None;
    }
    let (key, value) = text.split_once('=').unwrap_or(("", &text));
    let words = key.split([' ', '-']).filter(|word| !word.is_empty()).collect_vec();
    Some((words.join("-"), value.trim().trim_matches(['"', '\'', '“', '”']).trim().to_owned()))
}

fn plain(character: char) -> Option<char> {
    match character {
        '\u{feff}' | '\u{200b}' | '\u{1a}' => None,
        '！'..='～' => {
            char::from_u32(character as u32 - '！' as u32 + '!' as u32).and_then(plain)
        }
        '_' => Some('-'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character.to_ascii_lowercase()),
    }
}
