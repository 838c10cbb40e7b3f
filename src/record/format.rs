//! The formats that are written.

use super::{NodeId, Record, Tree, Warnings, WriteError, list, psq, write_sgf};
use crate::game::Colour;

/// A diagram shows so many of a label's characters.
pub const DIAGRAM_LABEL_CHARACTERS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sgf,
    /// A RenLib library, which `write_library` writes.
    Lib,
    Psq,
    /// A move list.
    Text,
    /// Numbered diagrams, which `widgets::export` draws.
    Png,
    Svg,
    /// A worksheet. No record is written as one, so it is not among [`Format::ALL`].
    Html,
}

impl Format {
    pub const ALL: [Format; 6] =
        [Format::Sgf, Format::Lib, Format::Psq, Format::Text, Format::Png, Format::Svg];
    /// Those of an executable that has no study.
    pub const BASIC: [Format; 4] = [Format::Sgf, Format::Psq, Format::Text, Format::Png];

    /// Whether it takes all games with their variations, and not just one line.
    pub fn holds_trees(self) -> bool {
        matches!(self, Format::Sgf | Format::Lib)
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Format::Png | Format::Svg)
    }

    pub fn extension(self) -> &'static str {
        ["sgf", "lib", "psq", "txt", "png", "svg", "html"][self as usize]
    }

    /// Without the dot, in any letter case.
    pub fn from_extension(extension: &str) -> Option<Format> {
        Format::ALL.into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }
}

/// A format that is text. Tell the player of its `losses`.
pub fn write(records: &[Record], format: Format) -> Result<Vec<u8>, WriteError> {
    let first = records.first().ok_or(WriteError::NoMoves)?;
    let text = match format {
        Format::Sgf => write_sgf(records),
        Format::Psq => check_plain(first).and_then(|()| psq::write(first))?,
        Format::Text => check_plain(first).and_then(|()| list::write(first))?,
        Format::Lib | Format::Png | Format::Svg | Format::Html => return Err(WriteError::NotText),
    };
    Ok(text.into_bytes())
}

/// The main line as text that is read back on the same board: a list where one can hold it, and
/// else SGF.
pub fn copied_moves(record: &Record) -> String {
    if record.foreign_rule().is_none()
        && let Ok(list) = check_plain(record).and_then(|()| list::write_stated(record))
    {
        return list;
    }
    let (mut tree, mut last) = (Tree::default(), NodeId::ROOT);
    for node in record.tree.main_line() {
        if node != NodeId::ROOT {
            last = tree.add(last, record.tree.played(node));
        }
        for (name, value) in record.tree.properties.escaped(node) {
            tree.properties.add_escaped(last, name, value);
        }
    }
    write_sgf(&[Record { tree, warnings: Warnings::default(), ..*record }])
}

/// Whether the main line is only moves in turn, from Black's on an empty board.
fn check_plain(record: &Record) -> Result<(), WriteError> {
    if record.tree.main_line().any(|node| record.setup(node).next().is_some()) {
        return Err(WriteError::SetupStones);
    }
    let line = record.main_line();
    let colours = line.moves.iter().map(|played| played.colour).chain([line.to_move]);
    let in_turn = colours.enumerate().all(|(index, colour)| colour == Colour::of_move(index));
    if in_turn { Ok(()) } else { Err(WriteError::OutOfTurn) }
}
