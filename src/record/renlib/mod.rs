//! RenLib's opening libraries: a header, then a tree of two-byte nodes, depth first.

mod code_page;
mod entries;
mod reader;
mod writer;

pub use entries::{SIZE, has_header, is_headerless};
pub use reader::read;
pub use writer::write;
