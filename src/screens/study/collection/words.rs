//! What the list calls things, and so what its filter understands.

use crate::game::Colour;
use crate::record::{NamedOpening, Record, Verdict};
use crate::settings::Language;
use crate::study::{Column, Query, Tags, length_of};
use crate::widgets::Text;

const RESULTS: [(Verdict, Text); 3] = [
    (Verdict::Won(Colour::Black), Text::ListBlackWon),
    (Verdict::Won(Colour::White), Text::ListWhiteWon),
    (Verdict::Draw, Text::ListDraw),
];

/// In the order of [`Column::ALL`].
pub const HEADS: [Text; Column::ALL.len()] = [
    Text::ListNumber,
    Text::Black,
    Text::White,
    Text::ListResult,
    Text::ListEvent,
    Text::ListDate,
    Text::ListOpening,
    Text::ListLength,
];

pub struct Row {
    pub cells: [String; Column::ALL.len()],
    pub verdict: Option<Verdict>,
}

pub fn row(game: usize, record: &Record, language: Language) -> Row {
    let verdict = record.result();
    let cell = |column| match column {
        Column::Number => (game + 1).to_string(),
        Column::Length => length_of(record).to_string(),
        Column::Opening => record
            .opening()
            .map_or(String::new(), |it| [&it.code(), " ", it.name(language)].concat()),
        Column::Result => {
            let result = RESULTS.iter().find(|result| Some(result.0) == verdict);
            result.map_or(String::new(), |result| result.1.say(language))
        }
        _ => column.text(record).into(),
    };
    Row { cells: Column::ALL.map(cell), verdict }
}

/// It knows the names of every language, whichever is shown.
pub fn query(typed: &str) -> Query {
    let mut query = Query::new(typed);
    for language in Language::ALL {
        for (verdict, name) in RESULTS {
            query.know_code(name.get(language), Tags::of_result(verdict));
        }
        for opening in NamedOpening::all() {
            query.know_code(&opening.code(), Tags::of_opening(opening));
            query.know_name(opening.name(language), Tags::of_opening(opening));
        }
    }
    query
}
