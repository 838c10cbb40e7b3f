//! Games under a rule that we lack, such as Caro. Its name stays in `RU`, and so survives saving.

use std::borrow::Cow;

use super::sgf::{is_foreign_rule, parse_rule, stated};
use super::{NodeId, Record};
use crate::game::Rule;

impl Record {
    /// The name of the game's rule, if we lack it. The game is then shown as freestyle, but nothing
    /// on its board tells who won.
    pub fn foreign_rule(&self) -> Option<Cow<'_, str>> {
        stated(&self.tree, "RU")
            .filter(|name| self.rule == Rule::Freestyle && is_foreign_rule(name))
    }

    /// The rule that the game's own `RU` stands for, whichever it is judged by.
    pub fn named_rule(&self) -> Rule {
        stated(&self.tree, "RU")
            .map_or(self.rule, |name| parse_rule(&name).unwrap_or(Rule::Freestyle))
    }

    /// Judges the game by `rule` from now on, even if its own was a foreign one.
    pub fn set_rule(&mut self, rule: Rule) {
        self.rule = rule;
        if self.foreign_rule().is_some() {
            let mut next = Some(NodeId::ROOT);
            while let Some(node) = next {
                if self.tree.properties.get(node, "RU").is_some() {
                    self.tree.properties.remove(node, "RU");
                }
                next = self.tree.first_child(node);
            }
        }
    }
}
