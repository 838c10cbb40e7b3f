//! What the solver is asked about the shown position, and what it has found.

use crate::engine::Attack;
use crate::game::{Colour, Point};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    #[default]
    Win,
    ShortestWin,
    Defences,
}

/// For defences, `attack` is the kind of win that the opponent may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Quest {
    pub goal: Goal,
    pub attack: Attack,
}

/// The search for a forced result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    Sought,
    /// `moves` counts the winner's, the five included.
    Won {
        winner: Colour,
        moves: usize,
        is_shortest: bool,
    },
    /// Which does not show that there is none.
    NotFound,
    /// Every series of fours was tried.
    NoWinByFours,
    /// The moves after which no win was found for the opponent, who threatens one.
    Defences(Vec<Point>),
    NoThreat,
}

impl Proof {
    pub fn winner(&self) -> Option<Colour> {
        if let Proof::Won { winner, .. } = *self { Some(winner) } else { None }
    }
}
