//! Open, Save as and Paste. The host does the slow part, and only its latest answer counts.

mod browser;
mod encodings;
mod view;

use std::ffi::OsString;
use std::path::Path;

pub use browser::{Browse, Browser, Offer};
pub use encodings::{ReadAgain, ask as ask_encoding};
pub use view::{draw, draw_progress};

use super::notices;
use crate::contest::Moment;
use crate::record::Overrides;
use crate::screens::{Context, Errand, Handover, Purpose};
use crate::seam::{
    Alert, DOUBLE_CLICK_MILLIS, Effect, EntryKind, FileJob, FileReply, FileTask, Notice, Place,
    Platform, Target, Ticket, Trouble,
};
use crate::study::Document;
use crate::widgets::Text;

/// Text that comes later than this would be a surprise.
const PASTE_PATIENCE_MILLIS: u64 = 5000;
/// Of those among My games that cannot be read. Each takes a dialog.
const MOST_NAMED_FILES: usize = 3;

#[derive(Default)]
pub struct Files {
    pub browser: Option<Browser>,
    /// How many percent of a slow file are read.
    pub progress: Option<u8>,
    /// What to assume of the files and texts that the player opens.
    pub overrides: Overrides,
    /// What the games that are being fetched are for, if not to be opened.
    pub purpose: Option<Purpose>,
    ticket: Ticket,
    /// Where the browser was last.
    place: Place,
    /// The name field's text, if that is what was sent to the host.
    sent_name: Option<String>,
    /// The last entry clicked, and when.
    clicked: Option<(usize, Moment)>,
    paste_asked: Option<Moment>,
}

impl Files {
    /// To save what is offered, or with no offer to open a file.
    pub fn open_browser(&mut self, offer: Option<Offer>, at: Option<Place>, context: &mut Context) {
        let place = at.unwrap_or(self.place.clone());
        self.browser = Some(Browser::new(place.clone(), offer));
        self.visit(place, OsString::new(), context);
    }

    pub fn close(&mut self) {
        (self.browser, self.ticket) = (None, self.ticket + 1);
    }

    /// The player has turned to something else, where the games would be a surprise.
    pub fn call_off_fetching(&mut self) {
        if self.purpose.take().is_some() {
            self.paste_asked = None;
            self.close();
        }
    }

    /// Calls off the reading of a file. Any browser stays open.
    pub fn cancel(&mut self, context: &mut Context) {
        self.send(FileTask::Cancel, context);
        self.browser.iter_mut().for_each(|browser| browser.is_busy = false);
    }

    pub fn run(&mut self, command: Browse, context: &mut Context) {
        let (Some(browser), now) = (&mut self.browser, context.situation.now) else { return };
        match command {
            Browse::Up => {
                if let Some(place) = browser.parent().map(|parent| Place::At(parent.into())) {
                    self.visit(place, OsString::new(), context);
                }
            }
            Browse::Games => self.visit(Place::Games, OsString::new(), context),
            Browse::Home => self.visit(Place::Home, OsString::new(), context),
            Browse::Format(format) => browser.set_format(format),
            Browse::Edit(edit) => browser.edit(&|name| name.edit(edit)),
            Browse::Select(index) => browser.select(index),
            Browse::Click(index) => {
                browser.select(index);
                match self.clicked.take() {
                    Some((same, at))
                        if same == index && now.millis_since(at) <= DOUBLE_CLICK_MILLIS =>
                    {
                        self.submit(context)
                    }
                    _ => self.clicked = Some((index, now)),
                }
            }
            Browse::Submit => self.submit(context),
            Browse::Close => {
                if browser.is_busy {
                    self.cancel(context);
                }
                self.close();
            }
        }
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        ticket == self.ticket
    }

    pub fn hear(&mut self, ticket: Ticket, reply: FileReply, context: &mut Context) {
        let language = context.situation.language;
        if self.awaits(ticket) {
            self.progress =
                if let FileReply::Progress(percent) = reply { Some(percent) } else { None };
        }
        match reply {
            FileReply::Progress(_) => {}
            // Whatever has happened since, the player must know that this was not kept.
            FileReply::Alert(alert @ Alert::CannotSave(..)) if !self.awaits(ticket) => {
                context.send(Errand::Notify(Notice::File(alert)))
            }
            _ if !self.awaits(ticket) => {}
            FileReply::Listed(folder, entries) => {
                (self.place, self.clicked) = (Place::At(folder), None);
                let (sent_name, Some(browser)) = (self.sent_name.take(), &mut self.browser) else {
                    return;
                };
                browser.show(self.place.clone(), entries);
                if sent_name.as_deref() == Some(browser.name.text()) {
                    browser.reset_name();
                }
            }
            FileReply::Read(games, mut document) => {
                self.browser = None;
                let mut purpose = Purpose::Open;
                if document.name.is_empty() {
                    (document.name, purpose) = (Text::PastedMoves.say(language), Purpose::Follow);
                }
                let purpose = self.purpose.take().unwrap_or(purpose);
                context.send(Errand::HandOver(Handover { games, document, purpose }));
            }
            FileReply::KeptGames(games, unread) => {
                if !games.0.is_empty() {
                    let document = Document::named(Text::MyGames.say(language));
                    let purpose = Purpose::Browse;
                    context.send(Errand::HandOver(Handover { games, document, purpose }));
                } else if unread.is_empty() {
                    context.send(Errand::Notify(Notice::NoKeptGames));
                }
                for alert in unread.into_iter().take(MOST_NAMED_FILES) {
                    context.send(Errand::Notify(Notice::File(alert)));
                }
            }
            reply => {
                self.browser.iter_mut().for_each(|browser| browser.is_busy = false);
                match reply {
                    FileReply::Alert(alert) if self.browser.is_some() => {
                        context.open(notices::of_alert(&alert, language))
                    }
                    FileReply::Alert(alert) => self.fail(alert, context),
                    _ => {}
                }
            }
        }
    }

    pub fn ask_to_paste(&mut self, context: &mut Context) {
        self.paste_asked = Some(context.situation.now);
        context.send(Errand::Effect(Effect::Paste));
    }

    /// Reads the clipboard's text as a game. If it `is_typed` instead, this gives it back.
    pub fn hear_paste(
        &mut self,
        text: Result<String, Trouble>,
        is_typed: bool,
        context: &mut Context,
    ) -> String {
        let situation = context.situation.clone();
        // A browser first waits for the player's permission.
        let is_late = |asked| {
            situation.platform != Platform::Page
                && situation.now.millis_since(asked) > PASTE_PATIENCE_MILLIS
        };
        match text {
            _ if self.paste_asked.take().is_none_or(is_late) => {}
            text if is_typed => return text.unwrap_or_default(),
            Ok(text) if !text.trim().is_empty() => {
                _ = self.send(FileTask::Parse(text, self.overrides), context)
            }
            text => self.fail(Alert::CannotPaste(text.err().unwrap_or(Trouble::NoText)), context),
        }
        String::new()
    }

    /// A screen that wants a branch may have a copy of its own.
    fn fail(&mut self, alert: Alert, context: &mut Context) {
        let (games, document) = Default::default();
        context.send(match self.purpose.take() {
            Some(purpose @ Purpose::Graft) => {
                Errand::HandOver(Handover { games, document, purpose })
            }
            _ => Errand::Notify(Notice::File(alert)),
        });
    }

    fn visit(&mut self, place: Place, name: OsString, context: &mut Context) {
        // A name to be saved under is carried from folder to folder.
        let opening = self.browser.as_ref().filter(|browser| browser.saving.is_none());
        self.sent_name = opening.map(|browser| browser.name.text().into());
        self.send(FileTask::Open { place, name, overrides: self.overrides }, context);
    }

    pub fn send(&mut self, task: FileTask, context: &mut Context) -> Ticket {
        (self.ticket, self.progress) = (self.ticket + 1, None);
        context.send(Errand::Effect(Effect::File(FileJob { ticket: self.ticket, task })));
        if let Some(browser) = &mut self.browser {
            browser.is_busy = true;
        }
        self.ticket
    }

    fn submit(&mut self, context: &mut Context) {
        let Some(browser) = &self.browser else { return };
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
                self.sent_name = Some(typed);
                let handout = browser.offer.as_ref().and_then(|offer| offer.handout.clone());
                let game = browser.offer.as_ref().and_then(|offer| offer.game);
                let target = Target { handout, game, ..Target::new(place, name, format) };
                context.send(Errand::Save(target));
            }
            _ => self.visit(place, name, context),
        }
    }
}
