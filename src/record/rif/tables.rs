//! The rows that games refer to.

use std::borrow::Cow;
use std::collections::BinaryHeap;

use super::xml::{Item, Items};
use crate::record::{Context, ReadError, memory};

/// A row is copied into each of its games, so a long one would multiply.
const LONGEST_VALUE: usize = 240;
const TABLES: [&str; 4] = ["rule", "player", "tournament", "opening"];

#[derive(Clone, Copy)]
pub enum Table {
    Rules,
    Players,
    Tournaments,
    Openings,
}

#[derive(Default)]
pub struct Row {
    pub name: String,
    pub date: String,
    pub rule: String,
}

#[derive(Default)]
pub struct Tables {
    rows: Vec<Row>,
    /// Each row's key with its place in `rows`, sorted.
    index: Vec<(u64, usize)>,
}

/// Compares faster than text. It is exact for ids of up to seven bytes, and a hash of longer ones.
fn key(table: usize, id: &str) -> u64 {
    let add = |key: u64, byte| key.wrapping_mul(257).wrapping_add(u64::from(byte) + 1);
    id.trim().bytes().chain([table as u8]).fold(0, add)
}

impl Tables {
    /// Goes through the whole text, since a table may come after the games.
    pub fn read(text: &str, context: &mut Context) -> Result<Tables, ReadError> {
        let (mut tables, mut items) = (Tables::default(), Items::new(text));
        while let Some(item) = items.next() {
            let Item::Start(element) = item else { continue };
            // The games take about three times as long again.
            context.advance(items.position() / 4, text.len())?;
            let Some(table) = TABLES.iter().position(|&name| name == element.name()) else {
                continue;
            };
            let mut values: [Cow<str>; 6] = Default::default();
            element.read(&["id", "name", "surname", "start", "year", "rule"], &mut values);
            let [id, name, surname, start, year, rule] = values
                .each_ref()
                .map(|value| value[..value.floor_char_boundary(LONGEST_VALUE)].trim());
            let date = if start.is_empty() || start.starts_with("0000") { year } else { start };
            let name = format!("{name} {surname}").trim().to_owned();
            context.took(name.len() + date.len() + rule.len() + 64)?;
            memory::reserve(&mut tables.index, 1)?;
            memory::reserve(&mut tables.rows, 1)?;
            tables.index.push((key(table, id), tables.rows.len()));
            tables.rows.push(Row { name, date: date.into(), rule: rule.into() });
        }
        tables.index = BinaryHeap::from(tables.index).into_sorted_vec();
        Ok(tables)
    }

    pub fn row(&self, table: Table, id: &str) -> Option<&Row> {
        let key = key(table as usize, id);
        let found = self.index.binary_search_by(|entry| entry.0.cmp(&key)).ok()?;
        Some(&self.rows[self.index[found].1])
    }

    pub fn name(&self, table: Table, id: &str) -> &str {
        self.row(table, id).map_or("", |row| &row.name)
    }
}
