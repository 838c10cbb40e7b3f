//! GBK, Big5 and Latin-1. Almost any bytes are valid in each, so a reading also tells how unlikely
//! its characters are.

use std::sync::LazyLock;

static GBK: LazyLock<Vec<u16>> = LazyLock::new(|| unpack(include_bytes!("../../assets/gbk.bin")));
static BIG5: LazyLock<Vec<u16>> = LazyLock::new(|| unpack(include_bytes!("../../assets/big5.bin")));

/// The oddness of a character that could not be read. An everyday one has none.
pub const LOST: usize = 8;
const UNCOMMON: usize = 3;
const RARE: usize = 5;
/// These settle a text too short for anything else to.
const GOMOKU_WORDS: &str = "黑白胜勝负負和棋手局先必禁连連珠五四三活月星的是不";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Gbk,
    Big5,
    Latin1,
}

#[derive(Default)]
pub struct Reading {
    pub text: String,
    pub oddness: usize,
    pub is_lossy: bool,
}

/// Undoes the packing that tools/src/charsets.rs describes.
fn unpack(packed: &[u8]) -> Vec<u16> {
    let mut table: Vec<u16> = Vec::new();
    let mut bytes = packed.iter().map(|&byte| u16::from(byte));
    while let Some(byte) = bytes.next() {
        let last = table.last().copied().unwrap_or(0);
        let mut next = || bytes.next().unwrap_or(0);
        match byte {
            0..0x80 => table.push(last + byte),
            0x80..0xE0 => table.push(0x4E00 + ((byte - 0x80) << 8) + next()),
            0xE0..0xFF => table.extend(last + 1..=last + (byte - 0xDF)),
            _ => table.push((next() << 8) + next()),
        }
    }
    table
}

/// A pair's place in its encoding's table, and its oddness.
fn locate(encoding: Encoding, lead: u8, trail: u8) -> Option<(usize, usize)> {
    let (row, column) = (usize::from(lead), usize::from(trail));
    if encoding == Encoding::Gbk {
        let column = match trail {
            0x40..=0x7E => column - 0x40,
            0x80..=0xFE => column - 0x41,
            _ => return None,
        };
        let oddness = match (lead, trail) {
            (0xA1..=0xA3 | 0xB0..=0xD7, 0xA1..) => 0,
            (0xD8..=0xF7, 0xA1..) => UNCOMMON,
            _ => RARE,
        };
        return Some((row.checked_sub(0x81)? * 190 + column, oddness));
    }
    let column = match trail {
        0x40..=0x7E => column - 0x40,
        0xA1..=0xFE => column - 0x62,
        _ => return None,
    };
    let oddness = match (lead, trail) {
        (0xA1..=0xA2 | 0xA4..=0xC5, _) | (0xC6, ..0xA1) => 0,
        (0xC9.., _) => UNCOMMON,
        _ => RARE,
    };
    Some((row.checked_sub(0xA1)? * 157 + column, oddness))
}

/// The character that `bytes` start with, its length and its oddness.
fn double_byte(encoding: Encoding, bytes: &[u8]) -> Option<(char, usize, usize)> {
    let &[lead, trail, ref after @ ..] = bytes else { return None };
    let (index, mut oddness) = locate(encoding, lead, trail)?;
    let table = if encoding == Encoding::Gbk { &GBK } else { &BIG5 };
    let character = char::from_u32((*table.get(index)?).into()).filter(|&found| found != '\0')?;
    // More likely a stray byte at the end of an SGF value.
    if oddness > 0 && trail == b']' && matches!(after, [b';' | b'(' | b')' | b'\r' | b'\n', ..]) {
        oddness += LOST;
    }
    Some((character, 2, oddness + usize::from(!GOMOKU_WORDS.contains(character))))
}

/// In Latin-1 text, accented letters stand among plain ones.
fn latin(bytes: &[u8], at: usize) -> Option<(char, usize, usize)> {
    let beside = [bytes.get(at.wrapping_sub(1)), bytes.get(at + 1)];
    let in_word = bytes[at] >= 0xC0
        && beside.iter().flatten().any(|byte| byte.is_ascii_alphabetic())
        && beside.iter().flatten().all(|byte| byte.is_ascii());
    (bytes[at] >= 0xA0).then_some((char::from(bytes[at]), 1, if in_word { 2 } else { LOST + 1 }))
}

pub fn read(bytes: &[u8], encoding: Encoding) -> Reading {
    let mut reading = Reading::default();
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let found = match encoding {
            _ if byte.is_ascii() => Some((char::from(byte), 1, 0)),
            Encoding::Latin1 => latin(bytes, at),
            _ => double_byte(encoding, &bytes[at..]),
        };
        let (character, length, oddness) = found.unwrap_or_else(|| {
            reading.is_lossy = true;
            // Losing only half of a character would garble all that follow it.
            let length = match bytes[at + 1..] {
                [b'0'..=b'9', 0x81..=0xFE, b'0'..=b'9', ..] if encoding == Encoding::Gbk => 4,
                [0x80..=0xFF, ..] if encoding != Encoding::Latin1 => 2,
                _ => 1,
            };
            (char::REPLACEMENT_CHARACTER, length, LOST + 1)
        });
        reading.text.push(character);
        reading.oddness += oddness;
        at += length;
    }
    reading
}
