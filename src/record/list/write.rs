//! Writes a main line as a list.

use super::letters::{Letters, letters};
use crate::game::Rule;
use crate::record::draft::{Turn, furthest};
use crate::record::{Move, Record, WriteError, check};

/// The bare moves, and the size only if they would be misread without it.
pub fn write(record: &Record) -> Result<String, WriteError> {
    let (moves, turns) = main_line(record)?;
    Ok(match letters(&turns, None) {
        Letters::Ours => moves + "\n",
        _ => format!("Size {}\n{moves}\n", record.size),
    })
}

/// Whether what [`write`] gives is read on a board of the same size.
pub fn keeps_size(record: &Record) -> bool {
    let turns = main_line(record).map(|line| line.1).unwrap_or_default();
    letters(&turns, None) != Letters::Ours || check::smallest_size(furthest(&turns)) == record.size
}

/// One line that is read back with the same size and rule. Other programs pick out whatever looks
/// like a point, so the size is never written as `19x19`.
pub fn write_stated(record: &Record) -> Result<String, WriteError> {
    let (moves, turns) = main_line(record)?;
    let rule = record.rule.name();
    Ok(if record.size != 15 || letters(&turns, None) != Letters::Ours {
        format!("{rule}, size {}: {moves}", record.size)
    } else if record.rule != Rule::Freestyle {
        format!("{rule}: {moves}")
    } else {
        moves
    })
}

fn main_line(record: &Record) -> Result<(String, Vec<Turn>), WriteError> {
    let (mut names, mut turns) = (String::new(), Vec::new());
    for played in record.main_line().moves {
        let Move { colour, point } = played;
        names.extend([&played.name(record.size), " "]);
        turns.push((colour, point.map(|point| (point.x, record.size - 1 - point.y))));
    }
    names.pop().ok_or(WriteError::NoMoves)?;
    Ok((names, turns))
}
