//! Tells a file's format, and hands it to that reader.

use super::{Context, Fault, ReadError, moves, psq, renlib, sgf};

/// A reader gives its games to the context.
pub fn read_any(bytes: &[u8], context: &mut Context) -> Result<(), ReadError> {
    if renlib::has_header(bytes) || renlib::is_headerless(bytes) {
        return renlib::read(bytes, context);
    }
    let text = &*context.decode(bytes)?;
    let before_sgf = sgf::Lexer::new(text).skip_to_game();
    if psq::has_header(before_sgf) {
        psq::read(text, context)
    } else if before_sgf.len() < text.len() {
        sgf::read_sgf(text, context)
    } else if text.trim().is_empty() {
        Err(ReadError::new(Fault::Empty, &[]))
    } else if text.trim_end_matches('\0').contains('\0') {
        Err(ReadError::new(Fault::NotText, &[]))
    } else {
        moves::read(text, context)
    }
}
