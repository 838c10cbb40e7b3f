//! Packs the two-byte characters of GBK and Big5, in the order of their codes, for the game.
//!
//! | Byte | Meaning |
//! |---|---|
//! | `00`–`7F` | The last character plus this |
//! | `80`–`DF` | With the next byte, a distance from U+4E00 |
//! | `E0`–`FE` | The 1 to 31 characters that follow the last |
//! | `FF` | The next two bytes are the character, or 0 for none |

use std::ops::RangeInclusive;

use encoding_rs::{BIG5, Encoding, GBK};

use crate::{Outcome, asset_path, expect_no_arguments};

fn table(encoding: &'static Encoding, leads: RangeInclusive<u8>, first_high_trail: u8) -> Vec<u16> {
    let mut table = Vec::new();
    for lead in leads {
        for trail in (0x40..=0x7E).chain(first_high_trail..=0xFE) {
            let pair = [lead, trail];
            let text = encoding.decode_without_bom_handling_and_without_replacement(&pair);
            let units: Vec<_> = text.unwrap_or_default().encode_utf16().collect();
            table.push(if let [unit] = units[..] { unit } else { 0 });
        }
    }
    table
}

fn pack(mut table: &[u16]) -> Vec<u8> {
    let (mut packed, mut last) = (Vec::new(), 0_u16);
    while let Some(&unit) = table.first() {
        let follows = |&(step, unit): &(u16, &u16)| last.checked_add(step) == Some(*unit);
        let run = (1..=31).zip(table).take_while(follows).count();
        match (unit.checked_sub(last), unit) {
            _ if run > 0 => packed.push(0xDF + run as u8),
            (Some(step @ ..0x80), _) => packed.push(step as u8),
            (_, 0x4E00..0xAE00) => packed.extend((unit - 0x4E00 + 0x8000).to_be_bytes()),
            _ => packed.extend([0xFF, (unit >> 8) as u8, unit as u8]),
        }
        last = table[run.max(1) - 1];
        table = &table[run.max(1)..];
    }
    packed
}

pub fn run(args: &[String]) -> Outcome {
    expect_no_arguments(args)?;
    std::fs::write(asset_path("gbk.bin"), pack(&table(GBK, 0x81..=0xFE, 0x80)))?;
    std::fs::write(asset_path("big5.bin"), pack(&table(BIG5, 0xA1..=0xF9, 0xA1)))?;
    Ok(())
}
