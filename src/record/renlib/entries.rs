//! The nodes of a RenLib file, as they are stored.

use crate::game::Point;
use crate::record::{Fault, ReadError};

pub const SIZE: u8 = 15;

pub const MAGIC: &[u8] = b"\xFFRenLib\xFF";
pub const HEADER_BYTES: usize = 20;
const NEWEST_VERSION: u8 = 3;
pub const CENTRE: u8 = 0x78;
/// What transfers and editors leave at the end of a file.
const PADDING: &[u8] = b"\0\r\n\x1a ";

pub const HAS_SIBLING: u8 = 0x80;
pub const LEAF: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
pub const MARK: u8 = 0x10;
pub const COMMENT: u8 = 0x08;
pub const NO_MOVE: u8 = 0x02;
pub const EXTENDED: u8 = 0x01;
/// In the second byte of the extension.
pub const LABEL: u8 = 0x01;

/// Parts a comment's title from its body.
pub const TITLE_END: char = '\x08';

pub struct Entry<'a> {
    place: u8,
    flags: u8,
    pub comment: Option<&'a [u8]>,
    pub label: Option<&'a [u8]>,
}

impl Entry<'_> {
    pub fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    /// `None` is a pass, or an empty root. Column 0 wraps off the board.
    pub fn point(&self) -> Option<Point> {
        (self.place != 0).then(|| Point::new((self.place & 15).wrapping_sub(1), self.place >> 4))
    }
}

/// Ends with the tree, or before a node that the file ends in.
#[derive(Clone)]
pub struct Entries<'a> {
    pub rest: &'a [u8],
    /// The lines that have yet to reach their leaf.
    open_lines: usize,
}

impl<'a> Entries<'a> {
    pub fn of(bytes: &'a [u8]) -> Result<Entries<'a>, ReadError> {
        let mut rest = bytes;
        if has_header(bytes) {
            let header = rest.split_off(..HEADER_BYTES);
            let header = header.ok_or_else(|| ReadError::new(Fault::UnfinishedHeader, &[]))?;
            let version = header[MAGIC.len()];
            if version > NEWEST_VERSION {
                return Err(ReadError::new(Fault::UnknownVersion, &[&version]));
            }
        }
        Ok(Entries { rest, open_lines: usize::from(!rest.is_empty()) })
    }

    /// What is wrong with how the file ends, once all entries are taken.
    pub fn fault(&self) -> Option<Fault> {
        if self.open_lines > 0 {
            return Some(Fault::UnfinishedTree);
        }
        self.rest.iter().any(|byte| !PADDING.contains(byte)).then_some(Fault::AfterTree)
    }
}

impl<'a> Iterator for Entries<'a> {
    type Item = Entry<'a>;

    #[inline]
    fn next(&mut self) -> Option<Entry<'a>> {
        let (&[place, flags], mut rest) =
            self.rest.split_first_chunk().filter(|_| self.open_lines > 0)?;
        let extension = if flags & EXTENDED != 0 { rest.split_off(..2)?[1] } else { 0 };
        let mut text = || {
            let length = rest.iter().position(|&byte| byte == 0)?;
            let padded = (length + 1).next_multiple_of(2).min(rest.len());
            Some(&rest.split_off(..padded)?[..length])
        };
        let comment = if flags & (COMMENT | OLD_COMMENT) != 0 { Some(text()?) } else { None };
        let label = if extension & LABEL != 0 { Some(text()?) } else { None };
        self.rest = rest;
        self.open_lines += usize::from(flags & HAS_SIBLING != 0);
        self.open_lines -= usize::from(flags & LEAF != 0);
        Some(Entry { place, flags, comment, label })
    }
}

pub fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// The oldest files start with their first move, in the centre. With no other sign to go by, all
/// of the file must be one tree, of two moves at least and all on the board. RenLib does not always
/// flag its last leaf, so an open tree will do if a NUL tells that the file is not text.
pub fn is_headerless(bytes: &[u8]) -> bool {
    let mut entries = Entries { rest: bytes, open_lines: 1 };
    let is_on_board = |entry: Entry| entry.point().is_none_or(|at| at.x.max(at.y) < SIZE);
    matches!(bytes, [CENTRE, flags, ..] if flags & LEAF == 0)
        && entries.all(is_on_board)
        && entries
            .fault()
            .is_none_or(|_| entries.rest.is_empty() && bytes.len() > 2 && bytes.contains(&0))
}
