//! Writes records as FF[4] in UTF-8.

use std::fmt::{Display, Write};
use std::io;

use super::header::{parse_rule, stated};
use crate::game::{Colour, Rule};
use crate::record::{Move, NodeId, Record, Step};

/// Properties that describe the file that was read, not the one being written.
const REWRITTEN: [&str; 4] = ["FF", "GM", "CA", "SZ"];

/// Text is handed on in pieces of about this size.
const PIECE_BYTES: usize = 32 << 10;

pub fn write_sgf(records: &[Record]) -> String {
    let mut out = Vec::new();
    // Writing to memory cannot fail, and gives back the text that went in.
    let _ = write_sgf_to(records, &mut out);
    String::from_utf8(out).unwrap_or_default()
}

/// Needs little memory however large the records are, and no buffer around `file`.
pub fn write_sgf_to(records: &[Record], file: &mut dyn io::Write) -> io::Result<()> {
    let mut out = String::new();
    for record in records {
        write_game(&mut out, record, file)?;
    }
    file.write_all(out.as_bytes())
}

/// Adds `text` to what waits in `out`, or writes both if they are a piece.
fn pass_on(out: &mut String, text: &str, file: &mut dyn io::Write) -> io::Result<()> {
    if out.len() + text.len() < PIECE_BYTES {
        out.push_str(text);
        return Ok(());
    }
    file.write_all(out.as_bytes())?;
    out.clear();
    file.write_all(text.as_bytes())
}

/// Takes a property's name and value: a number or our own words, which need no escapes.
pub type Put<'a> = &'a mut dyn FnMut(&str, &dyn Display);

/// The properties that every game begins with.
pub fn describe_header(put: Put, size: u8, rule: Option<Rule>) {
    put("FF", &"4");
    put("GM", &"4");
    put("CA", &"UTF-8");
    put("SZ", &size);
    if let Some(rule) = rule {
        put("RU", &rule.name());
    }
}

pub fn write_property(out: &mut String, name: &str, value: &dyn Display) {
    out.push_str(name);
    let _ = write!(out, "[{value}]");
}

pub fn write_move(out: &mut String, played: Move) {
    out.push_str(if played.colour == Colour::Black { "B[" } else { "W[" });
    if let Some(point) = played.point {
        out.push(char::from(b'a' + point.x));
        out.push(char::from(b'a' + point.y));
    }
    out.push(']');
}

fn write_game(out: &mut String, record: &Record, file: &mut dyn io::Write) -> io::Result<()> {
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
                    out.push_str("(;");
                    let rule = Some(record.rule).filter(|_| !keeps_rule);
                    describe_header(
                        &mut |name, value| write_property(out, name, value),
                        record.size,
                        rule,
                    );
                } else {
                    out.push_str(if is_variation(node) { "\n(;" } else { ";" });
                }
                if let Some(played) = tree.played(node) {
                    write_move(out, played);
                }
                let mut previous = "";
                for (name, value) in tree.properties.escaped(node).filter(|pair| is_kept(pair.0)) {
                    out.extend([if name == previous { "" } else { name }, "["]);
                    pass_on(out, value, file)?;
                    out.push(']');
                    previous = name;
                }
            }
            Step::Leave(NodeId::ROOT) => out.push_str(")\n"),
            Step::Leave(node) if is_variation(node) => out.push(')'),
            Step::Leave(_) => {}
        }
        pass_on(out, "", file)?;
    }
    Ok(())
}
