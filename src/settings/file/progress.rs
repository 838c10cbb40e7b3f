//! `puzzles.conf`: a line for each solved puzzle. Lines are only ever added.

use super::document::entry;
use super::{FORMAT, open};
use crate::settings::{Found, Unusable};

/// The identities of the solved puzzles.
pub fn read_progress(found: &Found) -> Result<Vec<u32>, Unusable> {
    let solved = |line: &Vec<u8>| {
        let (_, value) = entry(line).filter(|(key, _)| key == "solved")?;
        u32::from_str_radix(&value, 16).ok()
    };
    Ok(open(found)?.lines.iter().filter_map(solved).collect())
}

/// The whole file, with one more puzzle solved.
pub fn add_progress(found: &Found, identity: u32) -> Result<Vec<u8>, Unusable> {
    let mut document = open(found)?;
    if document.lines.is_empty() {
        document.lines.push(format!("format = {FORMAT}").into_bytes());
    }
    document.lines.push(format!("solved = {identity:08x}").into_bytes());
    Ok(document.encode())
}
