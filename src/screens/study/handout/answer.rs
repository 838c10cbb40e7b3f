//! The line that answers a problem, and that line in words.

use std::fmt::Write;

use crate::record::{NodeId, Record};
use crate::settings::Language;
use crate::widgets::{Text, as_xml_text};

/// As many as the largest board has points.
const LONGEST_ANSWER: usize = 676;
/// Of each variation, and of those that branch at one move. A library has far too many to print.
const MOVES_OF_VARIATION: usize = 9;
const MOST_VARIATIONS: usize = 6;
const MOST_LABELS: usize = 26;
/// In bytes, of a comment and of all the words of one answer.
const LONGEST_TEXT: usize = 30_000;

/// The nodes that follow `start`, up to any that sets up another position.
pub fn line_after(record: &Record, start: NodeId) -> Vec<NodeId> {
    let (mut line, mut last) = (Vec::new(), start);
    while line.len() < LONGEST_ANSWER
        && let Some(next) = ways_on(record, last).next()
    {
        line.push(next);
        last = next;
    }
    line
}

/// A game that ends where a variation begins has an empty node there, which is no way on.
fn ways_on(record: &Record, node: NodeId) -> impl Iterator<Item = NodeId> {
    let tree = &record.tree;
    tree.children(node).filter(move |&child| {
        let is_empty = tree.played(child).is_none() && tree.first_child(child).is_none();
        record.setup(child).next().is_none() && !(is_empty && tree.next_sibling(child).is_some())
    })
}

/// As HTML.
pub fn comment(record: &Record, node: NodeId) -> String {
    let whole = record.comment(node);
    let whole = whole.trim();
    let part = &whole[..whole.floor_char_boundary(LONGEST_TEXT)];
    as_xml_text(part) + if part.len() < whole.len() { "…" } else { "" }
}

/// Writes an answer as HTML.
pub struct Answer<'a> {
    pub html: String,
    pub record: &'a Record,
    pub language: Language,
}

impl Answer<'_> {
    /// A comment, with the points of the labels that it may speak of.
    pub fn remark(&mut self, node: NodeId) {
        let comment = comment(self.record, node);
        if comment.is_empty() {
            return;
        }
        self.html.extend(["<span>", &comment]);
        for (point, label) in self.record.labels(node).take(MOST_LABELS) {
            let label = as_xml_text(&label[..label.floor_char_boundary(MOST_LABELS)]);
            self.html.extend([" [", &label, " = ", &point.name(self.record.size), "]"]);
        }
        self.html += "</span> ";
    }

    pub fn line(&mut self, start: NodeId, line: &[NodeId]) {
        let (mut before, mut number) = (start, 1);
        for &node in line {
            if self.is_full() {
                return;
            }
            let next_number = self.play(node, number);
            for (index, other) in ways_on(self.record, before).skip(1).enumerate() {
                if index == MOST_VARIATIONS {
                    self.html.extend([
                        "<aside>",
                        Text::MoreVariations.get(self.language),
                        "</aside>",
                    ]);
                    break;
                }
                self.variation(other, number);
            }
            (before, number) = (node, next_number);
        }
        if number == 1 {
            self.html += Text::NoAnswer.get(self.language);
        }
    }

    fn variation(&mut self, first: NodeId, mut number: usize) {
        self.html.extend(["<aside>", Text::OtherVariation.get(self.language)]);
        let mut next = Some(first);
        for _ in 0..MOVES_OF_VARIATION {
            let Some(node) = next.filter(|_| self.html.len() < LONGEST_TEXT) else { break };
            number = self.play(node, number);
            next = ways_on(self.record, node).next();
        }
        self.html += if next.is_some() { "…</aside>" } else { "</aside>" };
    }

    /// Gives the number of the move after it.
    fn play(&mut self, node: NodeId, number: usize) -> usize {
        let (record, played) = (self.record, self.record.tree.played(node));
        if let Some(played) = played {
            let pass = || Text::PassedMove.say(self.language);
            let name = played.point.map_or_else(pass, |point| point.name(record.size));
            let sign = record.judgement(node).map_or("", |judgement| judgement.sign());
            _ = write!(self.html, "<b>{number}. {name}{sign}</b> ");
        }
        self.remark(node);
        number + usize::from(played.is_some())
    }

    fn is_full(&mut self) -> bool {
        let is_full = self.html.len() >= LONGEST_TEXT;
        self.html.extend(is_full.then_some("…"));
        is_full
    }
}
