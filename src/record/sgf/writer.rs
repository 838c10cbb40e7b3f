//! Writes records as FF[4] in UTF-8.

use std::fmt::Write;

use super::header::{parse_rule, stated};
use crate::game::{Colour, Rule};
use crate::record::{Move, NodeId, Record, Step};

/// Properties that describe the file that was read, not the one being written.
const REWRITTEN: [&str; 4] = ["FF", "GM", "CA", "SZ"];

pub fn write_sgf(records: &[Record]) -> String {
    let mut out = String::new();
    for record in records {
        write_game(&mut out, record);
    }
    out
}

/// Opens a game and its root node.
pub fn write_header(out: &mut String, size: u8, rule: Option<Rule>) {
    let _ = write!(out, "(;FF[4]GM[4]CA[UTF-8]SZ[{size}]");
    if let Some(rule) = rule {
        out.extend(["RU[", rule.name(), "]"]);
    }
}

pub fn write_move(out: &mut String, played: Move) {
    out.push_str(if played.colour == Colour::Black { "B[" } else { "W[" });
    if let Some(point) = played.point {
        out.push(char::from(b'a' + point.x));
        out.push(char::from(b'a' + point.y));
    }
    out.push(']');
}

fn write_game(out: &mut String, record: &Record) {
    let tree = &record.tree;
    // The file's own name for its rule may say more than ours, such as the opening.
    let keeps_rule = stated(tree, "RU")
        .is_some_and(|name| parse_rule(&name).unwrap_or(Rule::Freestyle) == record.rule);
    let is_kept = |name: &str| !REWRITTEN.contains(&name) && (keeps_rule || name != "RU");
    let is_variation =
        |node| tree.parent(node).is_some_and(|up| tree.children(up).nth(1).is_some());
    for step in tree.walk() {
        match step {
            Step::Enter(node) => {
                if node == NodeId::ROOT {
                    write_header(out, record.size, Some(record.rule).filter(|_| !keeps_rule));
                } else {
                    out.push_str(if is_variation(node) { "\n(;" } else { ";" });
                }
                if let Some(played) = tree.played(node) {
                    write_move(out, played);
                }
                let mut previous = "";
                for (name, value) in tree.properties.escaped(node).filter(|pair| is_kept(pair.0)) {
                    out.extend([if name == previous { "" } else { name }, "[", value, "]"]);
                    previous = name;
                }
            }
            Step::Leave(NodeId::ROOT) => out.push_str(")\n"),
            Step::Leave(node) if is_variation(node) => out.push(')'),
            Step::Leave(_) => {}
        }
    }
}
