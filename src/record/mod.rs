//! Game records: trees of moves, the files that hold them, and the saved match.

mod branch;
mod check;
mod decode;
mod format;
mod game;
mod legacy;
mod limits;
mod line;
mod markup;
mod moves;
mod node_id;
mod properties;
mod psq;
mod read;
mod renlib;
mod report;
mod saved;
mod sgf;
mod tree;
mod verdict;

pub use format::{Format, Loss, losses, write};
pub use game::{Overrides, Record};
pub use limits::{MAX_BYTES, MAX_NODES};
pub use line::MainLine;
pub use node_id::NodeId;
pub use properties::Properties;
pub use read::read;
pub use report::{ReadError, Warnings, WriteError};
pub use saved::{MatchFileError, is_saved_match, read_match, records_of_match, write_match};
pub use sgf::write_sgf;
pub use tree::{Move, Step, Tree};
pub use verdict::Verdict;
