use super::Limits;
use crate::game::{Rule, named};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    None,
    Swap,
    Swap2,
}

named!(Opening { None: "none", Swap: "swap", Swap2: "swap2" });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoRule {
    /// For each player, in each round.
    Once,
    Unlimited,
}

named!(UndoRule { Once: "once", Unlimited: "unlimited" });

/// What the players agree on for a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub size: u8,
    pub rule: Rule,
    pub opening: Opening,
    pub undo: UndoRule,
    pub limits: Limits,
}

impl Default for Terms {
    fn default() -> Terms {
        Terms {
            size: 19,
            rule: Rule::Freestyle,
            opening: Opening::None,
            undo: UndoRule::Once,
            limits: Limits::default(),
        }
    }
}
