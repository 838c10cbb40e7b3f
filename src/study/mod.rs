//! Studying records: a place in a game tree, the edits made there, and what the engine says of it.

mod branch;
mod change;
mod document;
mod draft;
mod edit;
mod entry;
mod exercise;
mod findings;
mod history;
mod journal;
mod listing;
mod marking;
mod numbering;
mod pen;
mod proof;
mod replay;
mod review;
mod reviewing;
mod search;
mod snapshot;
mod state;
mod undo;
mod variations;

pub use branch::Misfit;
pub use document::{Document, FileVersion, Games};
pub use draft::{Base, DraftError};
pub use exercise::{Added, Attempt, MOST_PROBLEMS, Problem, Stage, WORKSHEET, is_right};
pub use listing::{Column, Listed, Listing, Query, Sort, Tags, length_of, natural_key, sorted};
pub use marking::Marking;
pub use pen::Pen;
pub use proof::{Goal, Proof, Quest};
pub use review::{Retry, Review};
pub use search::{Hit, NextMove, NextMoves, STEPS_A_SLICE, Search, Transpositions};
pub use snapshot::Snapshot;
pub use state::{Analysis, Mode, Study};
