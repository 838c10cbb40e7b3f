//! Game records: trees of moves, the files that hold them, and the saved match.

mod check;
mod decode;
mod format;
mod legacy;
mod line;
mod markup;
mod moves;
mod properties;
mod psq;
mod renlib;
mod report;
mod saved;
mod sgf;
mod tree;

use crate::game::Rule;

pub use format::{Format, Loss, WriteError, losses, write};
pub use line::{MainLine, Verdict};
pub use properties::Properties;
pub use report::{ReadError, Warnings};
pub use saved::{MatchFileError, is_saved_match, read_match, records_of_match, write_match};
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

/// Reads the games of a file, of which there is at least one. Its content tells its format.
pub fn read(bytes: &[u8], overrides: Overrides) -> Result<Vec<Record>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::new(format!("it is larger than {} MiB", MAX_BYTES >> 20)));
    }
    if bytes.starts_with(renlib::MAGIC) {
        return Ok(vec![renlib::read(bytes, overrides)?]);
    }
    let decoded = decode::decode(bytes);
    let text = &*decoded.text;
    let before_sgf = sgf::Lexer::new(text).skip_to_game();
    let mut records = if psq::has_header(before_sgf) {
        vec![psq::read(text, overrides)?]
    } else if before_sgf.len() < text.len() {
        sgf::read_sgf(text, overrides)?
    } else if text.trim().is_empty() {
        return Err(ReadError::new("it is empty"));
    } else if text.trim_end_matches('\0').contains('\0') {
        return Err(ReadError::unknown_format());
    } else {
        vec![moves::read(text, overrides)?]
    };
    if let Some(warning) = decoded.warning {
        for record in &mut records {
            record.warnings.add(format_args!("{warning}"));
        }
    }
    Ok(records)
}
