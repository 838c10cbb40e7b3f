//! The line that answers a problem, and that line in words.

use std::fmt::Write;

use crate::game::Colour;
use crate::record::{NodeId, Record};
use crate::settings::Language;
use crate::study::is_right;
use crate::widgets::{Text, as_xml_text};

/// Of each variation, and of those that branch at one move. A library has far too many to print.
const MOVES_OF_VARIATION: usize = 9;
const MOST_VARIATIONS: usize = 6;
const MOST_LABELS: usize = 26;
/// In bytes, of a comment and of all the words of one answer.
const LONGEST_TEXT: usize = 30_000;

/// The nodes up to `last` but for the first `depth`, and any after it that only comment.
pub fn line_to(record: &Record, depth: usize, mut last: NodeId) -> Vec<NodeId> {
    while let Some(next) = ways_on(record, last).next()
        && record.tree.played(next).is_none()
    {
        last = next;
    }
    record.tree.path_to(last).split_off(depth)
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
    pub player: Colour,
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
            self.variations(before, Some(node), number);
            (before, number) = (node, next_number);
        }
        // Where each recorded move is bad, they are told as such.
        if number == 1 && !self.variations(before, None, number) {
            self.html += Text::NoAnswer.get(self.language);
        }
    }

    /// Tells whether there were any beside the `main` way.
    fn variations(&mut self, before: NodeId, main: Option<NodeId>, number: usize) -> bool {
        let (record, length) = (self.record, self.html.len());
        for (index, other) in ways_on(record, before).filter(|&it| Some(it) != main).enumerate() {
            self.html += "<aside>";
            if index == MOST_VARIATIONS {
                self.html.extend([Text::MoreVariations.get(self.language), "</aside>"]);
                break;
            }
            let is_answer = number % 2 == 1 && is_right(record, before, other, self.player);
            let words = if is_answer { Text::OtherAnswer } else { Text::OtherVariation };
            self.html += words.get(self.language);
            self.variation(other, number);
        }
        self.html.len() > length
    }

    fn variation(&mut self, first: NodeId, mut number: usize) {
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
