//! What nodes hold besides their moves, under SGF's names, whether we understand it or not.

use std::borrow::Cow;
use std::ops::Range;

use super::{NodeId, ReadError, memory};

/// One value of one property, as places in the shared text.
#[derive(Clone, Debug)]
struct Entry {
    node: NodeId,
    name: Range<u32>,
    value: Range<u32>,
}

/// The properties of a whole tree. A node that has none costs nothing here.
///
/// Values are stored with SGF's escapes, because only a property's meaning tells whether `\:` and
/// `:` differ, and unknown properties have to be written back unchanged.
#[derive(Clone, Debug, Default)]
pub struct Properties {
    /// Sorted by node.
    entries: Vec<Entry>,
    text: String,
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
        self.add_escaped(node, name, &value.replace('\\', r"\\").replace(']', r"\]"));
    }

    pub fn remove(&mut self, node: NodeId, name: &str) {
        let text = &self.text;
        self.entries.retain(|entry| entry.node != node || slice(text, &entry.name) != name);
    }

    /// A node's names and values in order, with a pair for each value.
    pub(super) fn escaped(&self, node: NodeId) -> impl Iterator<Item = (&str, &str)> {
        let first = self.entries.partition_point(|entry| entry.node < node);
        self.entries[first..]
            .iter()
            .take_while(move |entry| entry.node == node)
            .map(|entry| (slice(&self.text, &entry.name), slice(&self.text, &entry.value)))
    }

    pub(super) fn add_escaped(&mut self, node: NodeId, name: &str, value: &str) {
        let name = match self.entries.last() {
            Some(last) if slice(&self.text, &last.name) == name => last.name.clone(),
            _ => self.store(name),
        };
        let value = self.store(value);
        let place = self.entries.partition_point(|entry| entry.node <= node);
        self.entries.insert(place, Entry { node, name, value });
    }

    /// Makes room for a value, and for its escapes.
    pub(super) fn reserve(&mut self, name: &str, value: &str) -> Result<(), ReadError> {
        let escapes = value.bytes().filter(|byte| b"\\]".contains(byte)).count();
        memory::reserve(&mut self.entries, 1)?;
        memory::reserve_text(&mut self.text, name.len() + value.len() + escapes)
    }

    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(&self.entries[..]) + self.text.len()
    }

    pub(super) fn shrink_to_fit(&mut self) {
        self.entries.shrink_to_fit();
        self.text.shrink_to_fit();
    }

    fn store(&mut self, text: &str) -> Range<u32> {
        let start = self.text.len() as u32;
        self.text.push_str(text);
        start..self.text.len() as u32
    }
}

fn slice<'a>(text: &'a str, range: &Range<u32>) -> &'a str {
    &text[range.start as usize..range.end as usize]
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
