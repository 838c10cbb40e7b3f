//! Files through the browser's dialog for saving, or as downloads.

use happy_gomoku::unstable::record::{self, Format, Loss, Record};
use happy_gomoku::unstable::seam::{
    Alert, Event, FileReply, Notice, Replace, Target, Ticket, Trouble,
};
use happy_gomoku::unstable::study::FileVersion;
use happy_gomoku::unstable::widgets;

use super::shelf::LocalStorage;
use super::{Page, browser};
use crate::backup;
use crate::storage::Shelf;

/// A file that the browser has been given.
pub struct Saving {
    /// A backup has none, since the game has not asked for it.
    ticket: Option<Ticket>,
    file: FileVersion,
    losses: Vec<Loss>,
    /// Once the game hears that it is saved, the study's draft goes.
    has_changes: bool,
}

pub enum Outcome {
    /// Under this name.
    Written(String),
    /// The player may yet cancel it, and the page is never told.
    Downloading,
    Failed(Trouble),
    Cancelled,
}

impl Page {
    pub fn save(&mut self, ticket: Ticket, target: Target, records: &[Record]) -> Option<Event> {
        let name = target.name.to_string_lossy().into_owned();
        let handout = target.handout.as_ref().map(|handout| Ok((handout.make)(target.format)));
        let losses =
            if handout.is_some() { Vec::new() } else { record::losses(records, target.format) };
        let bytes = match handout.unwrap_or_else(|| widgets::export(records, target.format)) {
            Ok(bytes) => bytes,
            Err(error) => {
                let alert = Alert::CannotSave(name, error.into());
                return Some(Event::File(ticket, FileReply::Alert(alert)));
            }
        };
        let saving = Saving {
            ticket: Some(ticket),
            file: self.new_version(&name),
            losses,
            has_changes: target.format == Format::Sgf
                && target.game.is_none()
                && self.app.document().is_some_and(|document| document.is_changed()),
        };
        let over = if let Replace::Version(stamp) = target.replace { stamp } else { 0 };
        self.hand_over(saving, &bytes, over);
        None
    }

    pub fn export(&mut self) {
        let stamp = LocalStorage.stamp();
        let name = format!("happy-gomoku-{}.zip", stamp.split('T').next().unwrap_or_default());
        match backup::write(&self.storage.export()) {
            Ok(bytes) => {
                let file = self.new_version(&name);
                self.hand_over(
                    Saving { ticket: None, file, losses: Vec::new(), has_changes: false },
                    &bytes,
                    0,
                );
            }
            Err(error) => {
                let alert = Alert::CannotSave(name, Trouble::Other(error.to_string()));
                self.app.notify(Notice::File(alert));
            }
        }
    }

    fn hand_over(&mut self, saving: Saving, bytes: &[u8], over: u64) {
        let name = saving.file.path.to_string_lossy();
        browser::save_file(
            name.as_bytes().into(),
            bytes.into(),
            saving.file.stamp as f64,
            over as f64,
        );
        self.savings.push(saving);
        self.is_away = true;
    }

    pub fn finish_saving(&mut self, stamp: u64, outcome: Outcome) {
        let Some(saving) = self.savings.extract_if(.., |it| it.file.stamp == stamp).next() else {
            return;
        };
        let (name, losses) =
            (saving.file.path.to_string_lossy().into_owned(), saving.losses.clone());
        let reply = match outcome {
            Outcome::Written(name) => {
                FileReply::Saved { file: FileVersion { path: name.into(), stamp }, losses }
            }
            Outcome::Downloading if saving.has_changes => {
                self.download = Some(saving);
                return self.app.notify(Notice::Downloading(name));
            }
            // The player is to hear what the format has left out.
            Outcome::Downloading if !losses.is_empty() => {
                FileReply::Saved { file: saving.file, losses }
            }
            Outcome::Downloading | Outcome::Cancelled => FileReply::Cancelled,
            Outcome::Failed(why) => FileReply::Alert(Alert::CannotSave(name, why)),
        };
        match (saving.ticket, reply) {
            (Some(ticket), reply) => self.handle(Event::File(ticket, reply)),
            (None, FileReply::Saved { file, .. }) => {
                let path = file.path.to_string_lossy().into();
                self.app.notify(Notice::File(Alert::Saved { path, losses: Vec::new() }));
            }
            (None, FileReply::Alert(alert)) => self.app.notify(Notice::File(alert)),
            (None, _) => {}
        }
    }

    /// Takes the player's word for what has become of a download.
    pub fn hear_of_download(&mut self, has_arrived: bool) -> Option<Event> {
        let Saving { ticket, file, losses, .. } = self.download.take()?;
        let reply =
            if has_arrived { FileReply::Saved { file, losses } } else { FileReply::Cancelled };
        Some(Event::File(ticket?, reply))
    }
}
