//! What nodes hold besides their moves, under SGF's names, whether we understand it or not.

use std::borrow::Cow;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::{NodeId, ReadError, memory};

/// One value of one property. Its part of the shared text holds the name, `[` and the value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    node: NodeId,
    start: u32,
    end: u32,
}

/// The properties of a whole tree. A node that has none costs nothing here.
///
/// Values are stored with SGF's escapes, because only a property's meaning tells whether `\:` and
/// `:` differ, and unknown properties have to be written back unchanged.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties {
    /// Sorted by node.
    entries: Vec<Entry>,
    text: String,
    may_set_up: bool,
}

impl Properties {
    pub fn values(&self, node: NodeId, name: &str) -> impl Iterator<Item = Cow<'_, str>> {
        self.escaped(node).filter(move |entry| entry.0 == name).map(|entry| unescape(entry.1))
    }

    pub fn get(&self, node: NodeId, name: &str) -> Option<Cow<'_, str>> {
        self.values(node, name).next()
    }

    /// Adds a value to any that the property has. Names are ASCII letters and digits.
    pub fn add(&mut self, node: NodeId, name: &str, value: &str) {
        self.add_escaped(node, name, &escape(value));
    }

    pub fn remove(&mut self, node: NodeId, name: &str) {
        let text = &self.text;
        let places = self.places(node);
        self.entries.extract_if(places, |entry| entry.pair(text).0 == name).for_each(drop);
    }

    pub fn remove_everywhere(&mut self, name: &str) {
        self.entries.retain(|entry| entry.pair(&self.text).0 != name);
    }

    /// Those of one node, as the root's.
    pub fn of(&self, node: NodeId) -> Properties {
        self.with(node, "", &[])
    }

    /// Likewise, but with these values for `name`, which keeps its place among the others.
    pub fn with(&self, node: NodeId, name: &str, mut values: &[String]) -> Properties {
        let mut copy = Properties::default();
        for (other, value) in self.escaped(node).chain([(name, "")]) {
            if other == name {
                std::mem::take(&mut values).iter().for_each(|it| copy.add(NodeId::ROOT, name, it));
            } else {
                copy.append(NodeId::ROOT, other, value);
            }
        }
        copy
    }

    /// Those of `node`, as the root's, with what `source` has besides for the node `from`. Two
    /// comments become one, and of other properties the node's own stay.
    pub fn joined(&self, node: NodeId, source: &Properties, from: NodeId) -> Properties {
        let mut joined = match (self.get(node, "C"), source.get(from, "C")) {
            (Some(own), Some(other)) if !own.contains(&*other) => {
                self.with(node, "C", &[format!("{own}\n{other}")])
            }
            _ => self.of(node),
        };
        for (name, value) in source.escaped(from).filter(|pair| self.get(node, pair.0).is_none()) {
            joined.append(NodeId::ROOT, name, value);
        }
        joined
    }

    /// Gives `node`, in place of its own, those that `source` has for the node `from`.
    pub fn replace(&mut self, node: NodeId, source: &Properties, from: NodeId) {
        let old = self.places(node);
        // So a comment that is being typed leaves no copy behind for each letter.
        for entry in self.entries[old.clone()].iter().rev() {
            if entry.end as usize == self.text.len() {
                self.text.truncate(entry.start as usize);
            }
        }
        let count = self.entries.len();
        source.escaped(from).for_each(|(name, value)| self.append(node, name, value));
        let new = self.entries.split_off(count);
        self.entries.splice(old, new);
    }

    /// Replaces each escaped value for which `new`, told its name too, gives another.
    pub(super) fn rewrite(&mut self, new: &dyn Fn(&str, &str) -> Option<String>) {
        let room = String::with_capacity(memory::with_slack(self.text.len()));
        let old = std::mem::replace(&mut self.text, room);
        for entry in &mut self.entries {
            let (name, value) = entry.pair(&old);
            entry.start = self.text.len() as u32;
            self.text.extend([name, "[", new(name, value).as_deref().unwrap_or(value)]);
            entry.end = self.text.len() as u32;
        }
    }

    /// A node's names and values in order, with a pair for each value.
    pub(super) fn escaped(&self, node: NodeId) -> impl Iterator<Item = (&str, &str)> {
        self.entries[self.places(node)].iter().map(|entry| entry.pair(&self.text))
    }

    /// Every value in the tree, with its node and name, in the order of the nodes.
    pub fn all(&self) -> impl Iterator<Item = (NodeId, &str, &str)> {
        self.entries.iter().map(|entry| {
            let (name, value) = entry.pair(&self.text);
            (entry.node, name, value)
        })
    }

    /// The name of every value in the tree.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.pair(&self.text).0)
    }

    /// Whether any node has ever set up stones or the side to move. In most games none has, and a
    /// search then needs to look at no property.
    pub fn may_set_up(&self) -> bool {
        self.may_set_up
    }

    /// As in most games of a database.
    pub(super) fn are_all_the_roots(&self) -> bool {
        self.entries.last().is_none_or(|entry| entry.node == NodeId::ROOT)
    }

    pub(super) fn add_escaped(&mut self, node: NodeId, name: &str, value: &str) {
        self.append(node, name, value);
        self.settle_last();
    }

    /// Adds an escaped value out of order, which is quick. Call [`Properties::sort`] after the last.
    pub(super) fn append(&mut self, node: NodeId, name: &str, value: &str) {
        self.may_set_up |= sets_up(name);
        let start = self.text.len() as u32;
        memory::grow_text(&mut self.text, name.len() + 1 + value.len());
        self.text.extend([name, "[", value]);
        memory::grow(&mut self.entries);
        self.entries.push(Entry { node, start, end: self.text.len() as u32 });
    }

    pub(super) fn sort(&mut self) {
        self.entries = BinaryHeap::from(std::mem::take(&mut self.entries)).into_sorted_vec();
    }

    /// Moves the newest entry back to its node's others.
    fn settle_last(&mut self) {
        if let [.., before, last] = &self.entries[..]
            && before.node > last.node
            && let Some(last) = self.entries.pop()
        {
            self.entries.insert(self.places(last.node).end, last);
        }
    }

    fn places(&self, node: NodeId) -> Range<usize> {
        let first = self.entries.partition_point(|entry| entry.node < node);
        first..first + self.entries[first..].iter().take_while(|entry| entry.node == node).count()
    }

    /// Makes room for an escaped value.
    pub(super) fn reserve(&mut self, name: &str, value: &str) -> Result<(), ReadError> {
        memory::reserve(&mut self.entries, 1)?;
        memory::reserve_text(&mut self.text, name.len() + 1 + value.len())
    }

    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(&self.entries[..]) + self.text.len()
    }

    pub(super) fn shrink_to_fit(&mut self) {
        self.entries.shrink_to(memory::with_slack(self.entries.len()));
        self.text.shrink_to(memory::with_slack(self.text.len()));
    }
}

impl Entry {
    fn pair<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        let text = &text[self.start as usize..self.end as usize];
        let name = text.bytes().take_while(|&byte| byte != b'[').count();
        (&text[..name], &text[name + 1..])
    }
}

/// Whether a property sets up stones, or the side to move.
pub fn sets_up(name: &str) -> bool {
    matches!(name, "AB" | "AW" | "AE" | "PL")
}

pub fn escape(value: &str) -> Cow<'_, str> {
    if value.bytes().any(|byte| matches!(byte, b'\\' | b']')) {
        value.replace('\\', r"\\").replace(']', r"\]").into()
    } else {
        value.into()
    }
}

fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let mut characters = value.chars();
    std::iter::from_fn(|| match characters.next()? {
        '\\' => characters.next(),
        character => Some(character),
    })
    .collect()
}
