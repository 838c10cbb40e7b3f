//! What each format that is written cannot hold.

use std::fmt;

use super::steps::{DECLARED, FIFTHS, SWAPS};
use super::{DIAGRAM_LABEL_CHARACTERS, Format, NodeId, Record, list, psq};
use crate::collect::CollectVec;
use crate::game::Rule;

/// Properties that describe a file, or that every format holds in its own way.
const IMPLIED: [&str; 10] = ["FF", "GM", "CA", "AP", "ST", "SZ", "RU", "AB", "AW", "AE"];

/// What a format leaves out, though the game's main line is whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    OtherGames,
    /// The games are merged.
    Division,
    Variations,
    Comments,
    Labels,
    Marks,
    /// RenLib has one kind of mark, which belongs to a move.
    Shapes,
    Judgements,
    OpeningSteps,
    Details,
    Size,
    Rule,
}

impl Loss {
    pub const ALL: [Loss; 12] = {
        use Loss::*;
        [
            OtherGames,
            Division,
            Variations,
            Comments,
            Labels,
            Marks,
            Shapes,
            Judgements,
            OpeningSteps,
            Details,
            Size,
            Rule,
        ]
    };
}

impl fmt::Display for Loss {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Loss::OtherGames => "every game but the first",
            Loss::Division => "the division into games, which are merged into one tree",
            Loss::Variations => "variations",
            Loss::Comments => "comments",
            Loss::Labels => "labels",
            Loss::Marks => "marks",
            Loss::Shapes => "the shapes of marks, and marks that are on no move",
            Loss::Judgements => "judgements of moves",
            Loss::OpeningSteps => "swaps and offered fifth moves",
            Loss::Details => "details such as names and times",
            Loss::Size => "the board's size",
            Loss::Rule => "the rule",
        })
    }
}

pub fn losses(records: &[Record], format: Format) -> Vec<Loss> {
    let Some(first) = records.first().filter(|_| format != Format::Sgf) else { return Vec::new() };
    let (is_library, mut found) = (format == Format::Lib, [false; Loss::ALL.len()]);
    let mut note = |loss: Loss, is_lost: bool| found[loss as usize] |= is_lost;
    note(if is_library { Loss::Division } else { Loss::OtherGames }, records.len() > 1);
    note(Loss::Size, format == Format::Text && !list::keeps_size(first));
    for record in if is_library { records } else { &records[..1] } {
        let tree = &record.tree;
        let keeps_rule = match format {
            Format::Psq => psq::league(record).is_some(),
            _ => record.rule == Rule::Freestyle && record.foreign_rule().is_none(),
        };
        note(Loss::Rule, !keeps_rule);
        // Visiting each node is slow, but the table also has values of nodes that were deleted.
        let mut suspects = tree.properties.all().filter(|it| of(it.1, it.2, format).is_some());
        let last = suspects.next().map(|first| suspects.last().unwrap_or(first).0);
        let mut visit = |node: NodeId| {
            note(Loss::Variations, !is_library && tree.next_sibling(node).is_some());
            if Some(node) <= last {
                // A diagram has the markup of its own position alone.
                let is_drawn = format.is_picture() && tree.first_child(node).is_none();
                let lost = |(name, value): (&str, &str)| {
                    let is_short =
                        || value.chars().count() <= "aa:".len() + DIAGRAM_LABEL_CHARACTERS;
                    of(name, value, format).filter(|&loss| {
                        let is_markup =
                            matches!(loss, Loss::Marks | Loss::Judgements) && name != "HO";
                        !(is_drawn && (is_markup || name == "LB" && is_short()))
                    })
                };
                tree.properties.escaped(node).filter_map(lost).for_each(|loss| note(loss, true));
            }
        };
        match (is_library, last) {
            (false, _) => tree.main_line().for_each(visit),
            (true, None | Some(NodeId::ROOT)) => visit(NodeId::ROOT),
            (true, _) => tree.nodes().for_each(visit),
        }
    }
    Loss::ALL.into_iter().filter(|&loss| found[loss as usize]).collect_vec()
}

/// What is lost with one property.
fn of(name: &str, value: &str, format: Format) -> Option<Loss> {
    Some(match (name, format) {
        ("TE" | "BM" | "IT" | "DO", _) => Loss::Judgements,
        ("C" | "LB" | "HO" | "PL", Format::Lib) | (psq::MILLIS, Format::Psq) => return None,
        ("HO", _) => Loss::Marks,
        _ if value.trim().is_empty() || IMPLIED.contains(&name) => return None,
        ("C", _) => Loss::Comments,
        (SWAPS | DECLARED | FIFTHS, _) => Loss::OpeningSteps,
        ("LB", _) => Loss::Labels,
        ("TR" | "SQ" | "CR" | "MA", Format::Lib) => Loss::Shapes,
        ("TR" | "SQ" | "CR" | "MA", _) => Loss::Marks,
        _ => Loss::Details,
    })
}
