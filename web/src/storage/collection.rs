//! What **My games** shows.

use std::collections::BTreeSet;
use std::slice;

use happy_gomoku::unstable::record::{Overrides, Record, read, read_match, write_sgf};

/// The games in `texts`. Version 0.1.0 filed studies beside the matches, often with copies of all
/// that was there, so of what is not a match only the games that are new are given.
pub fn collect(texts: &[String]) -> Vec<Record> {
    let key = |record: &Record| write_sgf(slice::from_ref(record));
    let entry = |text: &String| {
        let records = read(text.as_bytes(), Overrides::default()).ok()?;
        Some((read_match(text.as_bytes()).is_ok(), records))
    };
    let mut entries: Vec<_> = texts.iter().filter_map(entry).collect();
    let matches = entries.iter().filter(|(is_match, _)| *is_match);
    let mut known: BTreeSet<_> = matches.flat_map(|(_, rounds)| rounds).map(key).collect();
    for (_, records) in entries.iter_mut().filter(|(is_match, _)| !is_match) {
        records.retain(|record| known.insert(key(record)));
    }
    entries.into_iter().flat_map(|(_, records)| records).collect()
}
