//! `puzzles.conf`: a line for each thing that the player has done. Lines are only ever added.

use super::document::entry;
use super::{FORMAT, open};
use crate::collect::CollectVec;
use crate::contest::parse_level;
use crate::settings::{Deed, Found, Progress, Unusable};

pub fn read_progress(found: &Found) -> Result<Progress, Unusable> {
    Ok(Progress { deeds: open(found)?.lines.iter().filter_map(|line| deed(line)).collect_vec() })
}

fn deed(line: &[u8]) -> Option<Deed> {
    let (key, value) = entry(line)?;
    let (identity, level) = (u32::from_str_radix(&value, 16).ok(), parse_level(&value));
    match key.as_str() {
        "solved" => identity.map(Deed::Solved),
        "failed" => identity.map(Deed::Failed),
        "learnt" => identity.map(Deed::Learnt),
        "won" => level.map(Deed::Won),
        "lost" => level.map(Deed::Lost),
        "drew" => level.map(Deed::Drew),
        _ => None,
    }
}

/// The whole file, with one more deed.
pub fn add_progress(found: &Found, deed: Deed) -> Result<Vec<u8>, Unusable> {
    let mut document = open(found)?;
    if document.lines.is_empty() {
        document.lines.push(format!("format = {FORMAT}").into_bytes());
    }
    let line = match deed {
        Deed::Solved(puzzle) => format!("solved = {puzzle:08x}"),
        Deed::Failed(puzzle) => format!("failed = {puzzle:08x}"),
        Deed::Learnt(lesson) => format!("learnt = {lesson:08x}"),
        Deed::Won(level) => format!("won = {level}"),
        Deed::Lost(level) => format!("lost = {level}"),
        Deed::Drew(level) => format!("drew = {level}"),
    };
    document.lines.push(line.into_bytes());
    Ok(document.encode())
}
