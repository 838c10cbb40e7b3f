//! Records through the browser's dialogs, and from its storage.

use std::sync::Arc;

use happy_gomoku::unstable::record::{self, Format, MAX_BYTES};
use happy_gomoku::unstable::seam::{Alert, Event, Games, Notice, PageTask, Trouble};
use happy_gomoku::unstable::widgets::{self, Text};

use super::{Page, browser};

pub struct Saving {
    name: String,
    whole: bool,
}

impl Page {
    pub fn do_task(&mut self, task: PageTask) -> Option<Event> {
        match task {
            PageTask::Open => {
                self.is_away = true;
                browser::choose_file();
            }
            PageTask::ShowLicences => {
                self.is_away = true;
                browser::show_licences();
            }
            PageTask::Save(format) => self.save(format),
            PageTask::OpenKeptGames => {
                self.open_kept_games();
                // Lets the game settle on its new screen.
                return Some(Event::Tick);
            }
        }
        None
    }

    pub fn open_file(&mut self, name: String, content: Result<Vec<u8>, Trouble>) {
        let games = content.and_then(|bytes| match bytes.len() {
            ..=MAX_BYTES => Games::read(&bytes),
            _ => Err(Trouble::TooLarge(MAX_BYTES)),
        });
        match games {
            Ok(games) => self.app.study(Arc::unwrap_or_clone(games.0), name),
            Err(why) => self.app.notify(Notice::File(Alert::CannotOpen(name, why))),
        }
    }

    fn open_kept_games(&mut self) {
        let texts = self.storage.games();
        let games = texts.iter().filter_map(|text| Games::read(text.as_bytes()).ok());
        let records: Vec<_> = games.flat_map(|games| Arc::unwrap_or_clone(games.0)).collect();
        if records.is_empty() {
            return self.app.notify(Notice::NoKeptGames);
        }
        self.app.study(records, Text::MyGames.get(self.app.language()).into());
    }

    fn save(&mut self, format: Format) {
        let stem = Text::UntitledGame.get(self.app.language());
        let (name, records) =
            (format!("{stem}.{}", format.extension()), self.app.records_to_save());
        let whole = record::losses(&records, format).is_empty();
        match widgets::export(&records, format) {
            Ok(bytes) => {
                browser::save_file(name.as_bytes().into(), bytes[..].into());
                (self.saving, self.is_away) = (Some(Saving { name, whole }), true);
            }
            Err(error) => self.app.notify(Notice::File(Alert::CannotSave(name, error.into()))),
        }
    }

    /// `outcome` has the file's name, and whether the browser has confirmed that it is written.
    pub fn finish_saving(&mut self, outcome: Result<(String, bool), Trouble>) {
        let Some(Saving { name, whole }) = self.saving.take() else { return };
        match outcome {
            Ok((path, confirmed)) => {
                if whole {
                    self.app.mark_saved();
                }
                if confirmed || !whole {
                    self.app.notify(Notice::File(Alert::Saved { path, whole }));
                }
            }
            Err(why) => self.app.notify(Notice::File(Alert::CannotSave(name, why))),
        }
    }
}
