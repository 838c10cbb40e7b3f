//! What games are filtered and sorted by, gathered once so that a keystroke reads no record.

use super::collation::{fold, natural_key};
use super::column::{Column, length_of};
use super::query::{Query, Tags};
use crate::record::Record;

const SEARCHED: [Column; 4] = [Column::Black, Column::White, Column::Event, Column::Date];

#[derive(Clone, Copy)]
struct Entry {
    /// Of its part of the text.
    start: u32,
    end: u32,
    tags: Tags,
    length: u32,
}

/// Holds the first games of a collection, and in the end all.
pub struct Index {
    /// Folded, with a space on either side of each name.
    text: String,
    entries: Vec<Entry>,
    /// Whether no game has anything in each column. Only the searched ones and the opening count.
    pub is_blank: [bool; Column::ALL.len()],
}

impl Default for Index {
    fn default() -> Index {
        let is_blank =
            Column::ALL.map(|it| !matches!(it, Column::Number | Column::Result | Column::Length));
        Index { text: String::new(), entries: Vec::new(), is_blank }
    }
}

impl Index {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Reads the next game, or one that it holds again.
    pub fn read(&mut self, game: usize, record: &Record) {
        let start = self.text.len() as u32;
        self.text.push(' ');
        for column in SEARCHED {
            let text = column.text(record);
            self.is_blank[column as usize] &= text.is_empty();
            fold(&text, &mut self.text);
            self.text.push(' ');
        }
        let (end, length) = (self.text.len() as u32, length_of(record) as u32);
        let entry = Entry { start, end, tags: Tags::of(record), length };
        self.is_blank[Column::Opening as usize] &= entry.tags.opening_rank().is_none();
        match self.entries.get_mut(game) {
            Some(old) => *old = entry,
            None => self.entries.push(entry),
        }
    }

    /// Whether each game matches.
    pub fn matches(&self, query: &Query) -> Vec<bool> {
        let text = |entry: &Entry| &self.text[entry.start as usize..entry.end as usize];
        self.entries.iter().map(|entry| query.matches(text(entry), entry.tags)).collect()
    }

    /// Appends the bytes that a game sorts by: none if it has nothing in that column.
    pub fn key(&self, game: usize, record: &Record, column: Column, key: &mut Vec<u8>) {
        let entry = self.entries[game];
        match column {
            Column::Number => key.extend_from_slice(&(game as u32).to_be_bytes()),
            Column::Length => key.extend_from_slice(&entry.length.to_be_bytes()),
            Column::Result => key.extend(entry.tags.result_rank()),
            Column::Opening => key.extend(entry.tags.opening_rank()),
            Column::Date => date_key(&column.text(record), key),
            _ => natural_key(&column.text(record), key),
        }
    }
}

/// Only its numbers count, so that 2024-5-1, 2024.05.02, 3.5.2024 and 2024年5月4日 are in order.
fn date_key(date: &str, key: &mut Vec<u8>) {
    let (mut numbers, mut count) = ([""; 6], 0);
    for digits in date.split(|character: char| !character.is_ascii_digit()) {
        if count < numbers.len() && !digits.is_empty() {
            (numbers[count], count) = (digits, count + 1);
        }
    }
    if numbers[0].len() <= 2 && numbers[2].len() == 4 {
        numbers.swap(0, 2);
    }
    numbers[..count].iter().for_each(|digits| natural_key(digits, key));
}
