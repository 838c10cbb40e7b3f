//! Tells a file's format, and hands it to that reader.

use super::{MAX_BYTES, Overrides, ReadError, Record, decode, moves, psq, renlib, sgf};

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
