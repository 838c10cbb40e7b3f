//! What it costs to filter and sort the list of games.

use std::hint::black_box;

use happy_gomoku::unstable::record::Record;
use happy_gomoku::unstable::screens::study::query;
use happy_gomoku::unstable::study::{Column, Listing, Sort};

use crate::Outcome;

/// What the rows' names begin with, and the most milliseconds for each. The first is done in slices.
pub const LIMITS: [(&str, f64); 3] = [("List", 1500.0), ("Sort", 500.0), ("Filter", 30.0)];

/// `time` prints a row with the time that some work takes.
pub fn time_list(
    games: &[Record],
    time: fn(&str, &mut dyn FnMut() -> String) -> Outcome,
) -> Outcome {
    let mut listing = Listing::default();
    time("List the games", &mut || {
        let mut slices = 0;
        listing.renew_all();
        while listing.progress(games).is_some() {
            listing.read_on(games);
            slices += 1;
        }
        format!("{slices} slices")
    })?;
    let arrange = |listing: &mut Listing| {
        listing.arrange(games);
        format!("{} games", black_box(listing.rows()).map_or(0, <[_]>::len))
    };
    for column in [Column::Opening, Column::Date, Column::Event, Column::Black] {
        time(&format!("Sort by {column:?}"), &mut || {
            listing.set_sort(Sort { column, is_reversed: false });
            arrange(&mut listing)
        })?;
    }
    for typed in ["p", "D4", "nobody", "player 77 open 2003"] {
        time(&format!("Filter, {typed}"), &mut || {
            listing.set_query(query(typed));
            arrange(&mut listing)
        })?;
    }
    Ok(())
}
