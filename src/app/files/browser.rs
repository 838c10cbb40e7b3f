//! What the file browser shows and has chosen.

use std::path::Path;
use std::sync::Arc;

use crate::record::Format;
use crate::seam::{Entry, EntryKind, Handout, Key, Keystroke, Place, format_of};
use crate::widgets::{Action, Command, Edit, Field, List};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browse {
    Up,
    Games,
    Home,
    Format(Format),
    Edit(Edit),
    Select(usize),
    /// Selects an entry, and the second time opens it.
    Click(usize),
    Submit,
    Close,
}

impl Command for Browse {}

impl Browse {
    /// The stop that it draws the focus to: the name comes first, and then the format.
    pub fn stop(self) -> Option<usize> {
        match self {
            Browse::Edit(_) | Browse::Select(_) | Browse::Click(_) | Browse::Close => Some(0),
            Browse::Format(_) => Some(1),
            _ => None,
        }
    }
}

/// What a browser is opened to save.
pub struct Offer {
    /// Of the name that is proposed.
    pub stem: String,
    pub format: Format,
    pub formats: &'static [Format],
    pub handout: Option<Handout>,
    pub game: Option<usize>,
}

pub struct Browser {
    /// The format to save in, or `None` when opening.
    pub saving: Option<Format>,
    pub(super) offer: Option<Offer>,
    pub place: Place,
    /// `None` until the first listing comes.
    pub entries: Option<Arc<Vec<Entry>>>,
    pub list: List,
    pub name: Field,
    /// Whether the host has yet to answer.
    pub is_busy: bool,
}

impl Browser {
    pub const MAX_NAME_CHARACTERS: usize = 1024;

    pub(super) fn new(place: Place, offer: Option<Offer>) -> Browser {
        let saving = offer.as_ref().map(|offer| offer.format);
        let (list, name) = (List::default(), Field::new(String::new(), 0));
        let mut browser =
            Browser { saving, offer, place, entries: None, list, name, is_busy: false };
        browser.reset_name();
        browser
    }

    pub fn entries(&self) -> &[Entry] {
        self.entries.as_ref().map_or(&[], |entries| entries)
    }

    /// Those that can be chosen for saving.
    pub fn formats(&self) -> &'static [Format] {
        self.offer.as_ref().map_or(&[], |offer| offer.formats)
    }

    pub fn chosen(&self) -> Option<&Entry> {
        self.entries().get(self.list.selected?)
    }

    pub fn parent(&self) -> Option<&Path> {
        if let Place::At(folder) = &self.place { folder.parent() } else { None }
    }

    /// What a key means here, if not what it means in any dialog.
    pub fn key(&self, stroke: Keystroke, focused: &Action) -> Option<Browse> {
        let Keystroke { key, held, repeat } = stroke;
        let format = self.saving.filter(|&format| *focused == Browse::Format(format).into());
        let row = self.list.row_for(stroke);
        Some(match (key, format) {
            (Key::Up, _) if held.alt => Browse::Up,
            (Key::Home, _) if held.alt => Browse::Home,
            _ if row.is_some() => Browse::Select(row?),
            (Key::Left | Key::Right, Some(format)) => {
                // Past either end, the focus moves on.
                let step = if key == Key::Left { -1 } else { 1 };
                let index = self.formats().iter().position(|&other| other == format)?;
                Browse::Format(*self.formats().get(index.wrapping_add_signed(step))?)
            }
            (Key::Enter, Some(_)) if !repeat => Browse::Submit,
            (Key::Left | Key::Right | Key::Char(' '), _) => return None,
            (Key::Backspace, _)
                if self.name.text().is_empty() && !repeat && self.saving.is_none() =>
            {
                Browse::Up
            }
            _ => Browse::Edit(Edit::of(stroke)?),
        })
    }

    pub(super) fn show(&mut self, place: Place, entries: Arc<Vec<Entry>>) {
        self.list = List::new(entries.len());
        (self.place, self.entries, self.is_busy) = (place, Some(entries), false);
    }

    pub(super) fn reset_name(&mut self) {
        let stem = self.offer.as_ref().map_or("", |offer| &offer.stem);
        let name = self.saving.map(|format| format!("{stem}.{}", format.extension()));
        self.set_name(name.unwrap_or_default());
    }

    pub(super) fn set_format(&mut self, format: Format) {
        let name = self.name.text();
        if let Some((stem, _)) =
            name.rsplit_once('.').filter(|_| format_of(name.as_ref()).is_some())
        {
            self.set_name(format!("{stem}.{}", format.extension()));
        }
        self.saving.iter_mut().for_each(|saving| *saving = format);
        self.list.selected = None;
    }

    /// Edits the name, and brings the first entry that begins with it into view.
    pub fn edit(&mut self, change: &dyn Fn(&mut Field)) {
        let before = self.name.text().to_string();
        change(&mut self.name);
        if self.name.text() == before {
            return;
        }
        self.list.selected = None;
        self.follow_extension();
        let typed = self.name.text().as_bytes();
        let begins = |entry: &Entry| {
            let start = entry.name.as_encoded_bytes().get(..typed.len());
            start.is_some_and(|start| start.eq_ignore_ascii_case(typed))
        };
        if let Some(index) = self.entries().iter().position(begins) {
            self.list.reveal(index);
        }
    }

    /// Selects the entry nearest to `index`. A folder leaves the name to be saved alone.
    pub(super) fn select(&mut self, index: usize) {
        self.list.select(index);
        if let Some(entry) = self.chosen()
            && (self.saving.is_none() || entry.kind != EntryKind::Folder)
        {
            self.set_name(entry.name.to_string_lossy().into_owned());
        }
    }

    fn set_name(&mut self, name: String) {
        self.name = Field::new(name, Browser::MAX_NAME_CHARACTERS);
        self.follow_extension();
    }

    fn follow_extension(&mut self) {
        let named = format_of(self.name.text().as_ref());
        self.saving = named.filter(|named| self.formats().contains(named)).or(self.saving);
    }
}
