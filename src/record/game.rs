//! What every format is read into.

use super::{Encoding, Tree, Verdict, Warnings};
use crate::game::Rule;

/// One game with its variations. Every move that was read is on a free point of the board.
#[derive(Clone, Debug)]
pub struct Record {
    pub size: u8,
    pub rule: Rule,
    pub tree: Tree,
    pub warnings: Warnings,
    /// What [`Record::judge_ending`] last found.
    pub ending: Option<Verdict>,
}

/// What to assume, whatever a file states.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub size: Option<u8>,
    pub rule: Option<Rule>,
    pub encoding: Option<Encoding>,
    /// For a game that states no rule, in place of freestyle. If it is set, RenLib takes renju.
    pub unstated_rule: Option<Rule>,
}
