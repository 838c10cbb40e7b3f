//! Records through the browser's dialogs, and from its storage.

use happy_gomoku::unstable::record::{self, MAX_BYTES, Overrides, Record};
use happy_gomoku::unstable::seam::{
    Alert, Event, FileReply, Notice, PageTask, Target, Ticket, Trouble, read_document,
};
use happy_gomoku::unstable::study::{Document, FileVersion};
use happy_gomoku::unstable::widgets::{self, Text};

use super::{Page, browser};

pub struct Saving {
    ticket: Ticket,
    name: String,
    is_whole: bool,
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
            PageTask::OpenKeptGames => {
                self.open_kept_games();
                // Lets the game settle on its new screen.
                return Some(Event::Tick);
            }
        }
        None
    }

    pub fn open_file(&mut self, name: String, content: Result<Vec<u8>, Trouble>) {
        let overrides =
            Overrides { unstated_rule: Some(self.app.chosen_rule()), ..Overrides::default() };
        let games = content.and_then(|bytes| match bytes.len() {
            ..=MAX_BYTES => read_document(&bytes, Some(named(&name)), overrides, &|_| true)
                .map_err(Trouble::NotARecord),
            _ => Err(Trouble::TooLarge(MAX_BYTES)),
        });
        match games {
            Ok((games, document)) => self.app.study(games, document),
            Err(why) => self.app.notify(Notice::File(Alert::CannotOpen(name, why))),
        }
    }

    fn open_kept_games(&mut self) {
        let texts = self.storage.games();
        let read = |text: &String| record::read(text.as_bytes(), Overrides::default()).ok();
        let records: Vec<_> = texts.iter().filter_map(read).flatten().collect();
        if records.is_empty() {
            return self.app.notify(Notice::NoKeptGames);
        }
        self.app.study(records.into(), Document::named(Text::MyGames.say(self.app.language())));
    }

    pub fn save(&mut self, ticket: Ticket, target: Target, records: &[Record]) -> Option<Event> {
        let name = target.name.to_string_lossy().into_owned();
        match widgets::export(records, target.format) {
            Ok(bytes) => {
                browser::save_file(name.as_bytes().into(), bytes[..].into());
                let is_whole = record::losses(records, target.format).is_empty();
                (self.saving, self.is_away) = (Some(Saving { ticket, name, is_whole }), true);
                None
            }
            Err(error) => {
                Some(Event::File(ticket, FileReply::Alert(Alert::CannotSave(name, error.into()))))
            }
        }
    }

    /// `outcome` has the file's name, and is `None` if the player has called the saving off.
    pub fn finish_saving(&mut self, outcome: Option<Result<String, Trouble>>) {
        let Some(Saving { ticket, name, is_whole }) = self.saving.take() else { return };
        let reply = match outcome {
            Some(Ok(name)) => FileReply::Saved { file: named(&name), is_whole },
            Some(Err(why)) => FileReply::Alert(Alert::CannotSave(name, why)),
            None => FileReply::Cancelled,
        };
        self.handle(Event::File(ticket, reply));
    }
}

fn named(name: &str) -> FileVersion {
    FileVersion { path: name.into(), stamp: 0 }
}
