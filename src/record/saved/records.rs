//! A match as game trees, for the study.

use std::fmt::Display;

use super::describe::{describe_game, moves};
use super::names;
use crate::collect::CollectVec;
use crate::contest::{Contest, Outcome};
use crate::record::steps::share_opening;
use crate::record::{NodeId, Record, Tree, Verdict, Warnings};

/// Makes a round a game like any other, so that no file that begins with it claims to be a match.
pub fn detach_round(round: &mut Record) {
    round.tree.properties.remove(NodeId::ROOT, names::FORMAT);
}

pub fn is_agreed_draw(round: &Record) -> bool {
    let outcome = round.tree.properties.get(NodeId::ROOT, names::OUTCOME);
    outcome.is_some_and(|it| names::OUTCOMES.contains(&(Outcome::AgreedDraw, &it)))
        && round.stated_verdict() == Some(Verdict::Draw)
}

/// One record a round, just as reading the saved match would give.
pub fn records_of_match(contest: &Contest) -> Vec<Record> {
    let terms = contest.terms();
    let record = |(index, round)| {
        let mut tree = Tree::default();
        let mut put = |name: &str, value: &dyn Display| {
            tree.properties.add_escaped(NodeId::ROOT, name, &value.to_string());
        };
        describe_game(&mut put, contest, index, round);
        moves(round).fold(NodeId::ROOT, |parent, played| tree.add(parent, Some(played)));
        tree.shrink_to_fit();
        Record {
            size: terms.size,
            rule: terms.rule,
            tree,
            warnings: Warnings::default(),
            ending: None,
        }
    };
    let mut rounds = contest.rounds().enumerate().map(record).collect_vec();
    share_opening(&mut rounds);
    rounds
}
