//! The record that the command line names.

use std::fs;

use super::browse::version_of;
use super::{Failure, Source};
use crate::app::App;
use crate::record::{MAX_BYTES, Overrides, Reader};
use crate::seam::{Alert, Event, FileReply, Ticket, Trouble, read_document};
use crate::study::Added;

/// A larger file is read once the window is open, where that shows its progress.
const READ_AT_ONCE: u64 = 4 << 20;

/// A file that is being read.
pub struct Opening {
    source: Source,
    ticket: Ticket,
}

impl Opening {
    /// Gives `app` the record, or has it ask for it.
    pub fn start(
        reader: Reader,
        source: Source,
        overrides: Overrides,
        as_puzzles: bool,
        app: &mut App,
    ) -> Result<Option<Opening>, Failure> {
        let overrides = Overrides { unstated_rule: Some(app.chosen_rule()), ..overrides };
        let file = if let Source::File(path) = &source { version_of(path) } else { None };
        let length =
            file.as_ref().and_then(|file| fs::File::open(&file.path).ok()?.metadata().ok());
        let is_slow = (READ_AT_ONCE..=MAX_BYTES as u64).contains(&length.map_or(0, |it| it.len()));
        if let Some(file) = file.clone().filter(|_| is_slow && !as_puzzles) {
            return Ok(Some(Opening { source, ticket: app.open_file(file.path, overrides) }));
        }
        let read = read_document(reader, &source.read(MAX_BYTES)?, file, overrides, &|_| true);
        let (games, mut document) = read.map_err(|error| source.unreadable(&error))?;
        if as_puzzles && Added::of(&games.0).and_set_ups(&games.0).is_empty() {
            return Err(source.unreadable(&"it sets up no position, and has none on its worksheet"));
        }
        document.name = source.short_name();
        if as_puzzles {
            app.solve(games)
        } else {
            app.study(games, document)
        }
        Ok(None)
    }

    /// A file that holds no record ends the program, however large it is.
    pub fn check(&self, event: &Event) -> Result<(), Failure> {
        match event {
            Event::File(
                ticket,
                FileReply::Alert(Alert::CannotOpen(_, Trouble::NotARecord(why))),
            ) if *ticket == self.ticket => Err(self.source.unreadable(why)),
            _ => Ok(()),
        }
    }
}
