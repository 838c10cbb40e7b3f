//! The Smart Game Format, read as real files have it and written as FF[4] defines it.

mod header;
mod lexer;
mod reader;
mod value;
mod writer;

pub use header::{parse_result, parse_rule, parse_size, stated};
pub use lexer::{Lexer, Token};
pub use reader::read_sgf;
pub use writer::{Put, describe_header, write_move, write_property, write_sgf, write_sgf_to};
