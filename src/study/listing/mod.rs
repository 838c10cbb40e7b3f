//! The games of a collection as a list: narrowed to some, sorted and filtered.

mod collation;
mod column;
mod index;
mod query;

pub use collation::{natural_key, sorted};
pub use column::{Column, length_of};
pub use query::{Query, Tags};

use crate::record::{NodeId, Record};
use index::Index;

/// About 10 ms of reading.
const GAMES_A_SLICE: usize = 3000;

/// A game, and where it opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed {
    pub game: usize,
    pub node: NodeId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sort {
    pub column: Column,
    pub is_reversed: bool,
}

/// What is asked of it takes effect in [`Listing::arrange`].
#[derive(Default)]
pub struct Listing {
    /// The games to list, if not all.
    scope: Option<Vec<Listed>>,
    sort: Sort,
    query: Query,
    index: Index,
    /// The places in the scope, sorted, and then those games that match. Each is none while stale.
    order: Option<Vec<u32>>,
    rows: Option<Vec<Listed>>,
    is_behind_edits: bool,
}

impl Listing {
    /// None until [`Listing::arrange`] has finished.
    pub fn rows(&self) -> Option<&[Listed]> {
        self.rows.as_deref()
    }

    pub fn sort(&self) -> Sort {
        self.sort
    }

    pub fn scope(&self) -> Option<&[Listed]> {
        self.scope.as_deref()
    }

    /// Whether it is all the games, in the order of their file.
    pub fn is_plain(&self) -> bool {
        self.scope.is_none() && !self.needs_index()
    }

    pub fn set_scope(&mut self, scope: Option<Vec<Listed>>) {
        (self.scope, self.order, self.rows) = (scope, None, None);
    }

    pub fn set_sort(&mut self, sort: Sort) {
        (self.sort, self.order, self.rows) = (sort, None, None);
    }

    pub fn set_query(&mut self, query: Query) {
        (self.query, self.rows) = (query, None);
    }

    /// Takes note that one game has changed. The rows stay until [`Listing::catch_up`].
    pub fn renew_game(&mut self, game: usize, record: &Record) {
        if game < self.index.len() {
            self.index.read(game, record);
        }
        self.is_behind_edits = true;
    }

    pub fn catch_up(&mut self) {
        if std::mem::take(&mut self.is_behind_edits) {
            (self.order, self.rows) = (None, None);
        }
    }

    /// Whether any game that it has read has something in each column.
    pub fn filled_columns(&self) -> [bool; Column::ALL.len()] {
        self.index.is_blank.map(|is_blank| !is_blank)
    }

    /// Takes note that games have come or gone, so that no number means what it did.
    pub fn renew_all(&mut self) {
        self.index = Index::default();
        self.set_scope(None);
    }

    /// The percentage of the games that it has read, while there are more.
    pub fn progress(&self, records: &[Record]) -> Option<usize> {
        (self.index.len() < records.len()).then(|| 100 * self.index.len() / records.len())
    }

    /// Reads some more of the games, so as to be ready when it is first sorted or filtered.
    pub fn read_on(&mut self, records: &[Record]) {
        let first = self.index.len();
        for (game, record) in (first..).zip(&records[first..]).take(GAMES_A_SLICE) {
            self.index.read(game, record);
        }
    }

    /// Makes the rows, unless that needs games that are yet to be read.
    pub fn arrange(&mut self, records: &[Record]) {
        if self.rows.is_some() || self.needs_index() && self.progress(records).is_some() {
            return;
        }
        let order = self.order.take().unwrap_or_else(|| self.sorted(records));
        let matches = if self.query.is_empty() { vec![] } else { self.index.matches(&self.query) };
        let mut rows = Vec::with_capacity(order.len());
        for &place in &order {
            let listed = self.at(place as usize);
            if matches.get(listed.game) != Some(&false) {
                rows.push(listed);
            }
        }
        (self.order, self.rows) = (Some(order), Some(rows));
    }

    fn needs_index(&self) -> bool {
        self.sort != Sort::default() || !self.query.is_empty()
    }

    fn at(&self, place: usize) -> Listed {
        self.scope.as_ref().map_or(Listed { game: place, node: NodeId::ROOT }, |scope| scope[place])
    }

    /// Games with nothing in the column come last, either way.
    fn sorted(&self, records: &[Record]) -> Vec<u32> {
        let count = self.scope.as_ref().map_or(records.len(), Vec::len);
        if self.sort == Sort::default() {
            return (0..count as u32).collect();
        }
        let (mut keys, mut ends) = (Vec::new(), vec![0]);
        for place in 0..count {
            let game = self.at(place).game;
            self.index.key(game, &records[game], self.sort.column, &mut keys);
            ends.push(keys.len());
        }
        sorted(count, &|one, other| {
            let (one, other) =
                (&keys[ends[one]..ends[one + 1]], &keys[ends[other]..ends[other + 1]]);
            let is_turned = self.sort.is_reversed || one.is_empty() || other.is_empty();
            if is_turned { other.cmp(one) } else { one.cmp(other) }
        })
    }
}
