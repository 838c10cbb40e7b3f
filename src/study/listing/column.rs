//! What a list says of a game.

use std::borrow::Cow;

use crate::record::{NodeId, Record};

/// No list shows more of a name, nor is more of it compared.
const LONGEST_TEXT: usize = 240;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    Number,
    Black,
    White,
    Result,
    Event,
    Date,
    Opening,
    Length,
}

impl Column {
    pub const ALL: [Column; 8] = {
        use Column::*;
        [Number, Black, White, Result, Event, Date, Opening, Length]
    };

    /// The record's own words, in the columns that show such. A game's name stands in for an event.
    pub fn text(self, record: &Record) -> Cow<'_, str> {
        let get = |name| record.tree.properties.get(NodeId::ROOT, name);
        let text = match self {
            Column::Black => get("PB"),
            Column::White => get("PW"),
            Column::Event => get("EV").or_else(|| get("GN")),
            Column::Date => get("DT"),
            _ => None,
        };
        match text.unwrap_or_default() {
            Cow::Borrowed(text) => trimmed(text).into(),
            Cow::Owned(text) => trimmed(&text).to_string().into(),
        }
    }
}

fn trimmed(text: &str) -> &str {
    text[..text.floor_char_boundary(LONGEST_TEXT)].trim()
}

/// How many moves the main line has.
pub fn length_of(record: &Record) -> usize {
    record.tree.main_line().filter(|&node| record.tree.played(node).is_some()).count()
}
