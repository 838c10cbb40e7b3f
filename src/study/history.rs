//! The edits that can be undone, and those that can be redone.

use std::sync::atomic::{AtomicU32, Ordering};

use super::change::Change;
use crate::record::NodeId;

/// A game's index, and a node of that game.
pub(super) type Place = (usize, NodeId);

/// What one Undo or Redo does.
pub(super) struct Edit {
    /// Each with its game's index. They are made from the last to the first.
    pub changes: Vec<(usize, Change)>,
    /// What is shown afterwards, and what is shown if it is then taken back.
    pub places: [Place; 2],
    /// The document's edition afterwards.
    pub edition: u32,
}

#[derive(Default)]
pub(super) struct History {
    pub done: Vec<Edit>,
    pub undone: Vec<Edit>,
    /// The inverses of the changes so far, while an edit is being made.
    pub open: Option<Vec<(usize, Change)>>,
    /// The property that the last edit wrote, while another write to it would belong to that edit.
    pub run: Option<(NodeId, String)>,
    pub revision: u32,
    pub moves_revision: u32,
}

impl History {
    pub fn new() -> History {
        let revision = new_revision();
        History { revision, moves_revision: revision, ..History::default() }
    }
}

/// A number that no study has had. 0 and 1 are left for the editions that documents start with.
pub(super) fn new_revision() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(2);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
