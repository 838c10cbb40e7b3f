//! RenLib's opening libraries: a header, then a tree of two-byte nodes, depth first.

mod entries;
mod reader;

pub use entries::{has_header, is_headerless};
pub use reader::read;
