//! What the shell remembers while it saves a document or asks about one.

use crate::screens::Handover;
use crate::seam::{Target, Ticket};

/// What waits until the unsaved changes are saved or given up.
pub enum Next {
    Receive(Handover),
    Close,
    Quit,
    /// Was asked for while an earlier save was under way.
    Save,
}

/// A file that the host is writing, or has asked about.
pub struct Saving {
    pub ticket: Ticket,
    pub target: Target,
    pub screen: usize,
    /// The document's edition that goes into it.
    pub edition: u32,
    pub is_under_way: bool,
}

#[derive(Default)]
pub struct Documents {
    pub next: Option<Next>,
    pub saving: Option<Saving>,
    /// The home screen's moves when a document was last shown.
    pub home_seen: String,
}
