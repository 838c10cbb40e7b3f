//! Game records: trees of moves, the files that hold them, and the saved match.

mod check;
mod decode;
mod line;
mod markup;
mod properties;
mod report;
mod saved;
mod sgf;
mod tree;

use crate::game::Rule;

pub use line::{MainLine, Verdict};
pub use properties::Properties;
pub use report::{ReadError, Warnings};
pub use saved::{MatchFileError, is_saved_match, read_match, write_match};
pub use sgf::write_sgf;
pub use tree::{Move, NodeId, Step, Tree};

/// The largest file that is read.
pub const MAX_BYTES: usize = 64 << 20;
/// The most nodes that one file may hold, in all its games together.
pub const MAX_NODES: usize = 5_000_000;

/// One game with its variations. Every move that was read is on a free point of the board.
#[derive(Clone, Debug)]
pub struct Record {
    pub size: u8,
    pub rule: Rule,
    pub tree: Tree,
    pub warnings: Warnings,
}

/// What to assume, whatever a file states.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub size: Option<u8>,
    pub rule: Option<Rule>,
}

/// Reads the games of a file, of which there is at least one.
pub fn read(bytes: &[u8], overrides: Overrides) -> Result<Vec<Record>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::new(format!("it is larger than {} MiB", MAX_BYTES >> 20)));
    }
    let decoded = decode::decode(bytes);
    let mut records = sgf::read_sgf(&decoded.text, overrides)?;
    if let Some(warning) = decoded.warning {
        for record in &mut records {
            record.warnings.add(format_args!("{warning}"));
        }
    }
    Ok(records)
}
