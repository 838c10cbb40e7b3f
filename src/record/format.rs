//! The formats that are written, and what each cannot hold.

use std::fmt;

use super::{NodeId, Record, Tree, Warnings, WriteError, list, psq, write_sgf};
use crate::game::{Colour, Rule};

/// Properties that describe a file, or that every format holds in its own way.
const IMPLIED: [&str; 10] = ["FF", "GM", "CA", "AP", "ST", "SZ", "RU", "AB", "AW", "AE"];

/// A diagram shows so many of a label's characters.
pub const DIAGRAM_LABEL_CHARACTERS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sgf,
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
    pub const ALL: [Format; 5] = [Format::Sgf, Format::Psq, Format::Text, Format::Png, Format::Svg];
    /// Those of an executable that has no study.
    pub const BASIC: [Format; 4] = [Format::Sgf, Format::Psq, Format::Text, Format::Png];

    pub fn is_picture(self) -> bool {
        matches!(self, Format::Png | Format::Svg)
    }

    pub fn extension(self) -> &'static str {
        ["sgf", "psq", "txt", "png", "svg", "html"][self as usize]
    }

    /// Without the dot, in any letter case.
    pub fn from_extension(extension: &str) -> Option<Format> {
        Format::ALL.into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }
}

/// What a format leaves out, though the game's main line is whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    OtherGames,
    Variations,
    Comments,
    Details,
    Size,
    Rule,
}

impl fmt::Display for Loss {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Loss::OtherGames => "every game but the first",
            Loss::Variations => "variations",
            Loss::Comments => "comments and labels",
            Loss::Details => "details such as names and times",
            Loss::Size => "the board's size",
            Loss::Rule => "the rule",
        })
    }
}

/// Only SGF holds more than the first game's main line: tell the player of the [`losses`].
pub fn write(records: &[Record], format: Format) -> Result<Vec<u8>, WriteError> {
    let first = records.first().ok_or(WriteError::NoMoves)?;
    let text = match format {
        Format::Sgf => write_sgf(records),
        Format::Psq => check_plain(first).and_then(|()| psq::write(first))?,
        Format::Text => check_plain(first).and_then(|()| list::write(first))?,
        Format::Png | Format::Svg | Format::Html => return Err(WriteError::NotText),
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

/// A diagram has the markup of its own position alone.
fn is_in_diagram(record: &Record, node: NodeId, name: &str, value: &str) -> bool {
    record.tree.first_child(node).is_none()
        && match name {
            "LB" => value.chars().count() <= "aa:".len() + DIAGRAM_LABEL_CHARACTERS,
            _ => ["TR", "SQ", "CR", "MA", "TE", "BM", "IT", "DO"].contains(&name),
        }
}

pub fn losses(records: &[Record], format: Format) -> Vec<Loss> {
    let Some(first) = records.first().filter(|_| format != Format::Sgf) else { return Vec::new() };
    let tree = &first.tree;
    let (mut comments, mut details) = (false, false);
    for node in tree.main_line() {
        for (name, value) in tree.properties.escaped(node) {
            let is_kept = value.trim().is_empty()
                || IMPLIED.contains(&name)
                || format == Format::Psq && name == psq::MILLIS
                || format.is_picture() && is_in_diagram(first, node, name, value);
            *(if matches!(name, "C" | "LB") { &mut comments } else { &mut details }) |= !is_kept;
        }
    }
    let branches = |node: NodeId| tree.next_sibling(node).is_some();
    let keeps_rule = match format {
        Format::Psq => psq::league(first).is_some(),
        _ => first.rule == Rule::Freestyle && first.foreign_rule().is_none(),
    };
    let found = [
        (Loss::OtherGames, records.len() > 1),
        (Loss::Variations, tree.main_line().any(branches)),
        (Loss::Comments, comments),
        (Loss::Details, details),
        (Loss::Size, format == Format::Text && !list::keeps_size(first)),
        (Loss::Rule, !keeps_rule),
    ];
    found.into_iter().filter_map(|(loss, is_lost)| is_lost.then_some(loss)).collect()
}
