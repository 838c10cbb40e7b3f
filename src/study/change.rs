//! The five changes that every edit is made of. Making one turns it into its own inverse.

use std::mem::{replace, take};

use crate::game::{Rule, Symmetry};
use crate::record::{NodeId, Properties, Record};

pub(super) enum Change {
    /// Gives a node a rank among its siblings, or with none takes its branch out of the tree. The
    /// branch stays in the tree's array, so nothing is copied.
    Rank(NodeId, Option<usize>),
    /// Gives a node, in place of all its properties, those that are held here for the root.
    Properties(NodeId, Properties),
    Rule(Rule),
    Turn(Symmetry),
    /// Puts these games in the place of so many.
    Games(Vec<Record>, usize),
}

/// What a change may have altered.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    /// Nothing that is played or set up.
    Notes,
    /// Which variations there are, or their order.
    Variations,
    /// The positions at nodes that were there before.
    Positions,
    Games,
}

/// The properties that have a part in a position.
const POSITIONAL: [&str; 5] = ["AB", "AW", "AE", "PL", "RU"];

impl Change {
    /// Changes the game with the index `game`.
    pub fn make(&mut self, records: &mut Vec<Record>, game: usize) -> Reach {
        match self {
            Change::Rank(node, rank) => {
                *rank = records[game].tree.set_rank(*node, *rank);
                Reach::Variations
            }
            Change::Properties(node, new) => {
                let properties = &mut records[game].tree.properties;
                let old = properties.of(*node);
                properties.replace(*node, new, NodeId::ROOT);
                let differs =
                    |name| !old.values(NodeId::ROOT, name).eq(properties.values(*node, name));
                let is_positional = POSITIONAL.into_iter().any(differs);
                *new = old;
                if is_positional { Reach::Positions } else { Reach::Notes }
            }
            Change::Rule(rule) => {
                *rule = replace(&mut records[game].rule, *rule);
                Reach::Positions
            }
            Change::Turn(symmetry) => {
                records[game].turn(*symmetry);
                *symmetry = symmetry.inverse();
                Reach::Positions
            }
            Change::Games(games, count) => {
                let replaced = game..game + replace(count, games.len());
                records.reserve_exact(games.len());
                *games = records.splice(replaced, take(games)).collect();
                Reach::Games
            }
        }
    }
}
