//! Reads a whole file, within the limits.

use super::context::{Context, Progress};
use super::read::read_any;
use super::{Decoding, Fault, MAX_BYTES, Overrides, ReadError, Record};

#[derive(Clone, Debug)]
pub struct Reading {
    /// There is at least one.
    pub records: Vec<Record>,
    /// `None` if all text was ASCII, so that another encoding would change nothing.
    pub decoding: Option<Decoding>,
}

/// Reads the games of a file, of which there is at least one. Its content tells its format.
pub fn read(bytes: &[u8], overrides: Overrides) -> Result<Vec<Record>, ReadError> {
    Ok(read_watched(bytes, overrides, &|_| true)?.records)
}

/// Like [`read`]. If `progress` answers no, the error's fault is [`Fault::Cancelled`].
pub fn read_watched(
    bytes: &[u8],
    overrides: Overrides,
    progress: Progress,
) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::new(Fault::TooManyBytes, &[&(MAX_BYTES >> 20)]));
    }
    let mut context = Context::new(overrides, progress);
    context.advance(0, 1)?;
    read_any(bytes, &mut context)?;
    context.advance(1, 1)?;
    let Context { mut records, decoding, .. } = context;
    if records.is_empty() {
        return Err(ReadError::new(Fault::UnknownFormat, &[]));
    }
    records.shrink_to_fit();
    for record in &mut records {
        record.warnings.of_file = decoding.and_then(|decoding| decoding.fault);
    }
    Ok(Reading { records, decoding })
}
