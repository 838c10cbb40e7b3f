//! Writes a game that Piskvork opens as one between two people.

use std::fmt::Write;

use super::read::{MILLIS, PEOPLE};
use crate::record::sgf::names_other_game;
use crate::record::text::narrow;
use crate::record::{Record, Verdict, WriteError};

/// The league that tells the record's rule, if there is one.
pub fn league(record: &Record) -> Option<String> {
    let Some(foreign) = record.foreign_rule() else {
        return Some(["Freestyle", "Standard", "Renju"][record.rule as usize].into());
    };
    let name =
        foreign.trim().replace(|c: char| matches!(narrow(c), ',' | ';') || c.is_control(), " ");
    (name.starts_with(char::is_alphabetic) && names_other_game(&name)).then_some(name)
}

pub fn write(record: &Record) -> Result<String, WriteError> {
    // Piskvork takes any other pair than `0:0` for the levels of two engines.
    let mut out = format!("Piskvorky {0}x{0}, 0:0, 0\r\n", record.size);
    for node in record.tree.main_line() {
        let Some(played) = record.tree.played(node) else { continue };
        let point = played.point.ok_or(WriteError::Passes)?;
        let millis = record.tree.properties.get(node, MILLIS).and_then(|text| text.parse().ok());
        let _ = write!(out, "{},{},{}\r\n", point.x + 1, point.y + 1, millis.unwrap_or(0_i64));
    }
    let result = match record.main_line().verdict.or_else(|| record.stated_verdict()) {
        Some(Verdict::Won(colour)) => colour as u8 + 1,
        _ => 0,
    };
    let (league, [first, second]) = (league(record).unwrap_or("Freestyle".into()), PEOPLE);
    let _ = write!(out, "{first}\r\n{second}\r\n-1\r\n{result},{league}\r\n");
    Ok(out)
}
