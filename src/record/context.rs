//! What every reader is given: the overrides, what the file may still take of the limits and of
//! memory, and someone to tell of its progress.

use std::borrow::Cow;

use super::limits::{MAX_GAMES, MAX_NODES, MAX_VALUES, MAX_WARNINGS};
use super::{Decoding, Fault, Move, NodeId, Overrides, ReadError, Record, Tree, decode, memory};
use crate::game::Rule;

/// Hears how many percent of a file are read, and answers whether to go on.
pub type Progress<'a> = &'a dyn Fn(u8) -> bool;

pub struct Context<'a> {
    pub overrides: Overrides,
    /// The games so far.
    pub records: Vec<Record>,
    pub decoding: Option<Decoding>,
    progress: Progress<'a>,
    percent: Option<u8>,
    nodes: usize,
    values: usize,
    warnings: usize,
    /// Bytes taken since memory was last looked at.
    unchecked: usize,
}

impl Context<'_> {
    pub fn new(overrides: Overrides, progress: Progress<'_>) -> Context<'_> {
        Context {
            overrides,
            records: Vec::new(),
            decoding: None,
            progress,
            percent: None,
            nodes: 0,
            values: 0,
            warnings: 0,
            unchecked: 0,
        }
    }

    /// Takes all of the file's text at once, since a part may be too short to tell its encoding by.
    pub fn decode<'b>(&mut self, bytes: &'b [u8]) -> Result<Cow<'b, str>, ReadError> {
        let text;
        (text, self.decoding) = decode::decode(bytes, self.overrides.encoding)?;
        Ok(text)
    }

    /// The rule of a game that states this one, or none.
    pub fn rule(&self, stated: Option<Rule>) -> Rule {
        self.overrides.rule.or(stated).or(self.overrides.unstated_rule).unwrap_or_default()
    }

    /// Tells how far reading has come, in any unit. Fails if it is cancelled.
    pub fn advance(&mut self, done: usize, total: usize) -> Result<(), ReadError> {
        let percent = (done.min(total) as u64 * 100 / total.max(1) as u64) as u8;
        if Some(percent) > self.percent {
            self.percent = Some(percent);
            if !(self.progress)(percent) {
                return Err(ReadError::new(Fault::Cancelled, &[]));
            }
        }
        Ok(())
    }

    /// [`Tree::insert`], within the limits.
    pub fn insert(
        &mut self,
        tree: &mut Tree,
        parent: NodeId,
        elder: Option<NodeId>,
        played: Option<Move>,
    ) -> Result<NodeId, ReadError> {
        count(&mut self.nodes, 1, MAX_NODES, Fault::TooManyNodes)?;
        tree.reserve(1)?;
        Ok(tree.insert(parent, elder, played))
    }

    /// Gives a node a property's value, within the limits. It is quick in the order of the nodes.
    pub fn add(
        &mut self,
        tree: &mut Tree,
        node: NodeId,
        name: &str,
        value: &str,
    ) -> Result<(), ReadError> {
        self.count_values(1)?;
        tree.properties.reserve(name, value)?;
        tree.properties.add(node, name, value);
        Ok(())
    }

    pub fn count_values(&mut self, more: usize) -> Result<(), ReadError> {
        count(&mut self.values, more, MAX_VALUES, Fault::TooManyValues)
    }

    /// Adds a finished game to the file's.
    pub fn keep(&mut self, mut record: Record) -> Result<(), ReadError> {
        count(&mut self.records.len(), 1, MAX_GAMES, Fault::TooManyGames)?;
        let warnings = record.warnings.cap(MAX_WARNINGS - self.warnings);
        self.warnings += warnings;
        record.tree.shrink_to_fit();
        self.took(record.tree.heap_bytes() + 256 * warnings)?;
        memory::reserve(&mut self.records, 1)?;
        self.records.push(record);
        Ok(())
    }

    /// Accounts for a small allocation that stays, since many of them also use memory up.
    pub fn took(&mut self, bytes: usize) -> Result<(), ReadError> {
        // The allocator adds some of its own.
        self.unchecked += bytes + 64;
        if self.unchecked >= memory::STRIDE {
            self.unchecked = 0;
            memory::ensure(0)?;
        }
        Ok(())
    }
}

#[inline]
fn count(total: &mut usize, more: usize, most: usize, fault: Fault) -> Result<(), ReadError> {
    *total += more;
    if *total > most { Err(ReadError::new(fault, &[&most])) } else { Ok(()) }
}
