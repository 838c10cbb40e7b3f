//! What was odd about a game that could still be read.

use std::fmt::Display;

use super::{At, Fault, Remark};
use crate::collect::CollectVec;

const MOST_IN_A_GAME: usize = 20;

/// Only the first few are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Warnings {
    listed: Vec<Remark>,
    has_more: bool,
    /// Every game of the file has the same.
    pub(super) of_file: Option<Fault>,
}

impl Warnings {
    /// Those about this game alone.
    pub fn of_game(&self) -> impl Iterator<Item = Remark> {
        let more = if self.listed.is_empty() { Fault::UnlistedFaults } else { Fault::MoreFaults };
        let more = self.has_more.then(|| Remark::new(At::Nowhere, more, &[]));
        self.listed.iter().cloned().chain(more)
    }

    /// The one about the whole file that the game came from, such as its encoding.
    pub fn of_file(&self) -> Option<Remark> {
        self.of_file.map(|fault| Remark::new(At::Nowhere, fault, &[]))
    }

    pub fn is_empty(&self) -> bool {
        self.listed.is_empty() && !self.has_more && self.of_file.is_none()
    }

    /// Both kinds, in English.
    pub fn sentences(&self) -> Vec<String> {
        self.of_game().chain(self.of_file()).map(|remark| remark.to_string()).collect_vec()
    }

    pub(super) fn add(&mut self, at: At, fault: Fault, values: &[&dyn Display]) {
        if self.has_more || self.listed.len() == MOST_IN_A_GAME {
            self.has_more = true;
        } else {
            self.listed.push(Remark::new(at, fault, values));
        }
    }

    /// Keeps no more than `most`, and returns how many that is.
    pub(super) fn cap(&mut self, most: usize) -> usize {
        self.has_more |= self.listed.len() > most;
        self.listed.truncate(most);
        self.listed.shrink_to_fit();
        self.listed.len()
    }
}
