//! Reads a whole file, within the limits.

use super::context::{Context, Progress};
use super::read::read_any;
use super::sgf::read_sgf;
use super::steps::share_opening;
use super::text::unicode;
use super::{Decoding, Fault, MAX_BYTES, Overrides, ReadError, Record, memory};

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

/// Like [`read`], with [`Reader::read`]'s progress.
pub fn read_watched(
    bytes: &[u8],
    overrides: Overrides,
    progress: Progress,
) -> Result<Reading, ReadError> {
    Reader::EVERY_FORMAT.read(bytes, overrides, progress)
}

/// The formats that can be read. An executable carries the code of those readers that it names.
#[derive(Clone, Copy)]
pub struct Reader(fn(&[u8], &mut Context) -> Result<(), ReadError>);

impl Reader {
    pub const EVERY_FORMAT: Reader = Reader(read_any);
    /// SGF in UTF-8 or UTF-16, which is enough for the game's own files.
    pub const OWN_FILES: Reader = Reader(|bytes, context| read_sgf(&unicode(bytes), context));

    /// If `progress` answers no, the error's fault is [`Fault::Cancelled`].
    pub fn read(
        self,
        bytes: &[u8],
        overrides: Overrides,
        progress: Progress,
    ) -> Result<Reading, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::new(Fault::TooManyBytes, &[&(MAX_BYTES >> 20)]));
        }
        memory::after_taking(bytes.len())?;
        let mut context = Context::new(overrides, progress);
        context.advance(0, 1)?;
        self.0(bytes, &mut context)?;
        context.advance(1, 1)?;
        let Context { mut records, decoding, .. } = context;
        if records.is_empty() {
            return Err(ReadError::new(Fault::UnknownFormat, &[]));
        }
        records.shrink_to(memory::with_slack(records.len()));
        for record in &mut records {
            record.warnings.of_file = decoding.and_then(|decoding| decoding.fault);
            record.judge_ending();
        }
        share_opening(&mut records);
        Ok(Reading { records, decoding })
    }
}
