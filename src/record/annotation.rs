//! Marks on points, and judgements of moves, as SGF keeps them.

use super::{NodeId, Record};
use crate::game::Point;

/// A mark on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Triangle,
    Square,
    Circle,
    Cross,
}

impl Symbol {
    pub const ALL: [Symbol; 4] = [Symbol::Triangle, Symbol::Square, Symbol::Circle, Symbol::Cross];

    pub fn of_property(name: &str) -> Option<Symbol> {
        Symbol::ALL.into_iter().find(|symbol| symbol.property() == name)
    }

    pub fn property(self) -> &'static str {
        ["TR", "SQ", "CR", "MA"][self as usize]
    }
}

/// What an annotator thinks of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Good,
    Brilliant,
    Interesting,
    Doubtful,
    Bad,
    Blunder,
}

impl Judgement {
    pub const ALL: [Judgement; 6] = {
        use Judgement::*;
        [Good, Brilliant, Interesting, Doubtful, Bad, Blunder]
    };

    /// As it is written after a move.
    pub fn sign(self) -> &'static str {
        ["!", "!!", "!?", "?!", "?", "??"][self as usize]
    }

    /// Its name and value.
    pub fn property(self) -> (&'static str, &'static str) {
        [("TE", "1"), ("TE", "2"), ("IT", ""), ("DO", ""), ("BM", "1"), ("BM", "2")][self as usize]
    }

    pub fn is_bad(self) -> bool {
        matches!(self, Judgement::Doubtful | Judgement::Bad | Judgement::Blunder)
    }
}

impl Record {
    pub fn marks(&self, node: NodeId) -> impl Iterator<Item = (Point, Symbol)> {
        self.points_of(node, Symbol::of_property)
    }

    pub fn judgement(&self, node: NodeId) -> Option<Judgement> {
        self.tree.properties.escaped(node).find_map(|(name, value)| {
            let is_double = value.trim() == "2";
            Some(match name {
                "TE" if is_double => Judgement::Brilliant,
                "TE" => Judgement::Good,
                "IT" => Judgement::Interesting,
                "DO" => Judgement::Doubtful,
                "BM" if is_double => Judgement::Blunder,
                "BM" => Judgement::Bad,
                _ => return None,
            })
        })
    }

    /// Whether a move has RenLib's mark, which shows on its point while it is still to be chosen.
    pub fn is_hotspot(&self, node: NodeId) -> bool {
        self.tree.properties.get(node, "HO").is_some()
    }
}
