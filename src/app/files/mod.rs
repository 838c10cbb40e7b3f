//! Open, Save as, Copy and Paste. The host does the slow part, and only its latest answer counts.

mod input;
mod job;

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

pub use job::{FileJob, FileReply, FileTask, Games, MAX_PASTED_BYTES};

use super::{App, Effect, Overlay, Ticket};
use crate::contest::Moment;
use crate::record::Format;
use crate::ui::{Alert, Browser, Dialog, Edit, EntryKind, Notice, Place, Platform, Text, Trouble};

/// Text that comes later than this would be a surprise.
const PASTE_PATIENCE_MILLIS: u64 = 5000;

#[derive(Default)]
pub(super) struct Files {
    ticket: Ticket,
    /// Where the browser was last.
    place: Place,
    /// The name field's text, if that is what was sent to the host.
    sent_name: Option<String>,
    /// The last entry clicked, and when.
    clicked: Option<(usize, Moment)>,
    paste_asked: Option<Moment>,
    /// Said above the board until the next click or key.
    pub just_copied: bool,
}

impl App {
    pub(super) fn browser(&mut self) -> Option<&mut Browser> {
        match &mut self.overlay {
            Some(Overlay::Dialog(Dialog::Browser(browser))) => Some(browser),
            _ => None,
        }
    }

    pub(super) fn open_browser(&mut self, saving: Option<Format>) {
        let place = self.files.place.clone();
        self.open(Dialog::Browser(Box::new(Browser::new(place.clone(), saving, self.layout()))));
        self.reset_name();
        self.visit(place, OsString::new());
    }

    fn reset_name(&mut self) {
        let stem = Text::UntitledGame.get(self.language());
        if let Some(browser) = self.browser() {
            let name = browser.saving.map(|format| format!("{stem}.{}", format.extension()));
            browser.set_name(name.unwrap_or_default());
        }
    }

    fn visit(&mut self, place: Place, name: OsString) {
        // A name to be saved under is carried from folder to folder.
        let opening = self.browser().filter(|browser| browser.saving.is_none());
        self.files.sent_name = opening.map(|browser| browser.name.text().into());
        self.send_file_job(FileTask::Open { place, name });
    }

    fn send_file_job(&mut self, task: FileTask) {
        self.files.ticket += 1;
        self.effects.push(Effect::File(FileJob { ticket: self.files.ticket, task }));
        if let Some(browser) = self.browser() {
            browser.busy = true;
        }
    }

    /// Confirm or Cancel, in the browser or in the alert over it. Says whether there is a browser.
    pub(super) fn answer_browser(&mut self, confirmed: bool) -> bool {
        let Some(browser) = self.browser() else { return false };
        match (browser.alert.take(), confirmed) {
            (None, true) => self.submit(false),
            (Some(Alert::Replace(_)), true) => self.submit(true),
            (None, false) => {
                self.files.ticket += 1;
                self.show(None);
            }
            (Some(_), _) => {}
        }
        true
    }

    fn submit(&mut self, replace: bool) {
        let Some(browser) = self.browser() else { return };
        let (place, typed) = (browser.place.clone(), browser.name.text().to_string());
        // An entry goes by its own bytes, which need not be text.
        let (name, is_folder) = match browser.chosen() {
            Some(entry) => {
                (Path::new(".").join(&entry.name).into(), entry.kind == EntryKind::Folder)
            }
            None => (OsString::from(typed.trim()), false),
        };
        match browser.saving {
            _ if name.is_empty() => {}
            Some(format) if !is_folder => {
                let games = Games(Arc::new(self.records_to_save().into_owned()));
                self.files.sent_name = Some(typed);
                self.send_file_job(FileTask::Save { place, name, games, format, replace });
            }
            _ => self.visit(place, name),
        }
    }

    pub(super) fn hear_of_file(&mut self, ticket: Ticket, reply: FileReply) {
        match reply {
            // Whatever has happened since, the player must know that this was not kept.
            FileReply::Alert(alert @ Alert::CannotSave(..)) if ticket != self.files.ticket => {
                self.notify(Notice::File(alert))
            }
            _ if ticket != self.files.ticket => {}
            FileReply::Listed(folder, entries) => {
                (self.files.place, self.files.clicked) = (Place::At(folder.clone()), None);
                let sent_name = self.files.sent_name.take();
                let Some(browser) = self.browser() else { return };
                (browser.place, browser.entries) = (Place::At(folder), Some(entries));
                (browser.selected, browser.top, browser.busy) = (None, 0, false);
                if sent_name.as_deref() == Some(browser.name.text()) {
                    self.reset_name();
                }
            }
            FileReply::Read(games, name) => {
                self.show(None);
                let name = name.unwrap_or_else(|| Text::PastedMoves.get(self.language()).into());
                self.study(Arc::unwrap_or_clone(games.0), name);
            }
            FileReply::Alert(alert @ Alert::Saved { whole, .. }) => {
                if whole {
                    self.mark_saved();
                }
                self.show(None);
                self.notify(Notice::File(alert));
            }
            FileReply::Alert(alert) => {
                // On Cancel, so that pressing Enter twice destroys nothing.
                self.pointing.focus = usize::from(matches!(alert, Alert::Replace(_)));
                self.pointing.pressed = None;
                match self.browser() {
                    Some(browser) => (browser.alert, browser.busy) = (Some(alert), false),
                    None => self.notify(Notice::File(alert)),
                }
            }
        }
    }

    pub(super) fn copy_moves(&mut self) {
        self.show(None);
        self.effects.push(Effect::Copy(self.moves_text()));
        self.files.just_copied = true;
    }

    pub(super) fn ask_to_paste(&mut self) {
        if self.menu().is_some() {
            self.show(None);
        }
        self.files.paste_asked = Some(self.now);
        self.effects.push(Effect::Paste);
    }

    pub(super) fn paste(&mut self, text: Result<String, Trouble>) {
        let asked = self.files.paste_asked.take();
        // A browser first waits for the player's permission.
        let is_late = |asked| {
            self.platform != Platform::Page && self.now.millis_since(asked) > PASTE_PATIENCE_MILLIS
        };
        if asked.is_none_or(is_late) {
            return;
        }
        match (text, self.overlay.is_some()) {
            (Ok(text), false) if !text.trim().is_empty() => {
                self.send_file_job(FileTask::Parse(text))
            }
            (text, false) => {
                self.notify(Notice::File(Alert::CannotPaste(text.err().unwrap_or(Trouble::NoText))))
            }
            (Ok(text), true) => {
                let line = text.trim().lines().next().unwrap_or("");
                for edit in line.chars().take(Browser::MAX_NAME_CHARACTERS).map(Edit::Insert) {
                    match self.browser() {
                        Some(browser) if browser.alert.is_none() => browser.edit(edit),
                        _ => self.edit_field(self.pointing.focus, edit),
                    }
                }
            }
            (Err(_), true) => {}
        }
    }
}
