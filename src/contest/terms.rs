use std::ops::RangeInclusive;

use super::{Limits, Opening, Seat};
use crate::game::{Rule, named};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoRule {
    /// For each player, in each round.
    Once,
    Unlimited,
}

named!(UndoRule { Once: "once", Unlimited: "unlimited" });

/// The computer's side. Under a swap opening, Black means that it lays the first stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Computer {
    None,
    Black,
    White,
}

named!(Computer { None: "none", Black: "black", White: "white" });

impl Computer {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Computer::None => None,
            Computer::Black => Some(Seat::First),
            Computer::White => Some(Seat::Second),
        }
    }
}

pub const LEVELS: RangeInclusive<u8> = 1..=8;

pub fn parse_level(text: &str) -> Option<u8> {
    text.parse().ok().filter(|level| LEVELS.contains(level))
}

/// What the players agree on for a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub size: u8,
    pub rule: Rule,
    pub opening: Opening,
    pub undo: UndoRule,
    pub limits: Limits,
    pub computer: Computer,
    /// How well the computer plays, if it does.
    pub level: u8,
}

impl Terms {
    /// Whether the opening can be played under the rule and on the board. A match needs that.
    pub fn opening_suits(self) -> bool {
        self.opening.suits_rule(self.rule) && self.opening.suits_size(self.size)
    }

    /// On the board and under the rule of renju tournaments, which suit every opening.
    pub fn for_tournament(self) -> Terms {
        Terms { size: 15, rule: Rule::Renju, ..self }
    }

    pub fn without_unsuited_opening(self) -> Terms {
        if self.opening_suits() { self } else { Terms { opening: Opening::None, ..self } }
    }
}

impl Default for Terms {
    fn default() -> Terms {
        Terms {
            size: 19,
            rule: Rule::Freestyle,
            opening: Opening::None,
            undo: UndoRule::Once,
            limits: Limits::default(),
            computer: Computer::None,
            level: 2,
        }
    }
}
