//! Records from the player's files, and from the browser's storage.

use happy_gomoku::unstable::record::{MAX_BYTES, Overrides, Reader};
use happy_gomoku::unstable::screens::study::my_games;
use happy_gomoku::unstable::seam::{
    Alert, Event, FileReply, ImportTrouble, Notice, Ticket, Trouble, read_document,
};
use happy_gomoku::unstable::settings::Language;
use happy_gomoku::unstable::study::FileVersion;

use super::{Page, browser, parcel};
use crate::backup;

/// What a file from the scripts is for.
pub enum Purpose {
    Study,
    /// The shown study's file, in another encoding.
    ReadAgain(Ticket, FileVersion, Overrides),
    Import,
}

impl Purpose {
    pub fn max_bytes(&self) -> usize {
        if let Purpose::Import = self { backup::MAX_BYTES } else { MAX_BYTES }
    }
}

impl Page {
    pub fn choose_file(&mut self, is_backup: bool) {
        self.is_away = true;
        browser::choose_file(is_backup);
    }

    pub fn read_again(&mut self, ticket: Ticket, overrides: Overrides) {
        let file = self.app.document().and_then(|document| document.file.clone());
        let file = file.unwrap_or_default();
        browser::read_again(file.stamp as f64);
        self.reading_again = Some(Purpose::ReadAgain(ticket, file, overrides));
    }

    pub fn take_file(
        &mut self,
        purpose: Purpose,
        file: FileVersion,
        content: Result<Vec<u8>, Trouble>,
    ) {
        let read = |file: FileVersion, overrides, content: Result<Vec<u8>, Trouble>| {
            let name = file.path.to_string_lossy().into_owned();
            let read = content.and_then(|bytes| {
                read_document(Reader::EVERY_FORMAT, &bytes, Some(file), overrides, &|_| true)
                    .map_err(Trouble::NotARecord)
            });
            read.map_err(|why| Alert::CannotOpen(name, why))
        };
        match (purpose, content) {
            (Purpose::ReadAgain(ticket, file, overrides), content) => {
                let reply = match read(file, overrides, content) {
                    Ok((games, document)) => FileReply::Read(games, document),
                    Err(alert) => FileReply::Alert(alert),
                };
                self.handle(Event::File(ticket, reply));
            }
            (Purpose::Import, Ok(bytes)) => self.import(&bytes),
            (Purpose::Import, Err(Trouble::TooLarge(_))) => {
                self.app.notify(Notice::NotImported(ImportTrouble::NoRoom))
            }
            (_, content) => {
                let unstated_rule = Some(self.app.chosen_rule());
                match read(file, Overrides { unstated_rule, ..Overrides::default() }, content) {
                    Ok((games, document)) => self.app.study(games, document),
                    Err(alert) => self.app.notify(Notice::File(alert)),
                }
            }
        }
    }

    pub fn kept_games(&self, language: Language) -> FileReply {
        let mut files = self.storage.kept_files();
        for file in &mut files {
            browser::local_name(file.name.as_bytes().into());
            file.name = parcel::text();
        }
        my_games(Reader::EVERY_FORMAT, files, language)
    }

    fn import(&mut self, bytes: &[u8]) {
        // The clocks too are to be there when the game starts again.
        self.handle(Event::Ending);
        let notice = match backup::read(bytes).and_then(|backup| self.storage.import(&backup)) {
            Ok(imported) => {
                if imported != Default::default() {
                    self.start_again();
                }
                Notice::Imported(imported)
            }
            Err(why) => Notice::NotImported(why),
        };
        self.app.notify(notice);
    }
}
