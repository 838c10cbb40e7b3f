//! What the file browser shows and has chosen.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Alert;
use crate::record::Format;
use crate::ui::{Action, Edit, Field, Layout};

/// A folder. Only the host knows where the first two are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Games,
    Home,
    At(PathBuf),
}

/// In the order of a listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EntryKind {
    Folder,
    /// Named like a game record.
    Record,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: OsString,
    pub kind: EntryKind,
    pub bytes: u64,
    /// The local date and time of the last change.
    pub changed: String,
}

/// The browser's own controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browse {
    Up,
    Games,
    Home,
    Entry(usize),
    Scrollbar,
    Name,
    Format(Format),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Browser {
    pub layout: Layout,
    /// The format to save in, or `None` when opening.
    pub saving: Option<Format>,
    pub place: Place,
    /// `None` until the first listing comes.
    pub entries: Option<Arc<Vec<Entry>>>,
    pub selected: Option<usize>,
    /// The first entry in view.
    pub top: usize,
    pub name: Field,
    pub focus: Action,
    /// Whether the host has yet to answer.
    pub busy: bool,
    /// Shown over the browser, which stays as it was.
    pub alert: Option<Alert>,
}

impl Browser {
    pub const MAX_NAME_CHARACTERS: usize = 1024;

    pub fn new(place: Place, saving: Option<Format>, layout: Layout) -> Browser {
        Browser {
            layout,
            saving,
            place,
            entries: None,
            selected: None,
            top: 0,
            name: Field::new(String::new(), Browser::MAX_NAME_CHARACTERS),
            focus: Action::Browse(Browse::Name),
            busy: false,
            alert: None,
        }
    }

    pub(super) fn rows_in(layout: Layout) -> usize {
        layout.pick(12, 6)
    }

    /// How many entries are in view.
    pub fn rows(&self) -> usize {
        Browser::rows_in(self.layout)
    }

    /// The format that a file's name stands for.
    pub fn format_of(name: &Path) -> Option<Format> {
        Format::from_extension(name.extension()?.to_str()?)
    }

    pub fn entries(&self) -> &[Entry] {
        self.entries.as_ref().map_or(&[], |entries| entries)
    }

    pub fn chosen(&self) -> Option<&Entry> {
        self.entries().get(self.selected?)
    }

    pub fn parent(&self) -> Option<&Path> {
        if let Place::At(folder) = &self.place { folder.parent() } else { None }
    }

    /// What Tab moves between, in order.
    pub fn controls(&self) -> Vec<Action> {
        let mut controls = vec![Action::Browse(Browse::Name)];
        controls.extend(self.saving.map(|format| Action::Browse(Browse::Format(format))));
        controls.extend([Action::Confirm, Action::Cancel]);
        controls.extend([Browse::Up, Browse::Games, Browse::Home].map(Action::Browse));
        controls
    }

    pub fn set_name(&mut self, name: String) {
        self.saving = self.saving.map(|format| Browser::format_of(name.as_ref()).unwrap_or(format));
        self.name = Field::new(name, Browser::MAX_NAME_CHARACTERS);
    }

    pub fn set_format(&mut self, format: Format) {
        let name = self.name.text();
        let known = name.rsplit_once('.').filter(|_| Browser::format_of(name.as_ref()).is_some());
        if let Some((stem, _)) = known {
            self.set_name(format!("{stem}.{}", format.extension()));
        }
        (self.saving, self.selected) = (Some(format), None);
        self.focus = Action::Browse(Browse::Format(format));
    }

    /// Edits the name, and brings the first entry that begins with it into view.
    pub fn edit(&mut self, edit: Edit) {
        let before = self.name.text().to_string();
        self.name.edit(edit);
        self.focus = Action::Browse(Browse::Name);
        let typed = self.name.text();
        if typed != before {
            self.selected = None;
            self.saving = self.saving.map(|old| Browser::format_of(typed.as_ref()).unwrap_or(old));
            let begins = |entry: &Entry| {
                let start = entry.name.as_encoded_bytes().get(..typed.len());
                start.is_some_and(|start| start.eq_ignore_ascii_case(typed.as_bytes()))
            };
            if let Some(index) = self.entries().iter().position(begins) {
                self.reveal(index);
            }
        }
    }

    /// Selects the entry nearest to `index`. A folder leaves the name to be saved alone.
    pub fn select(&mut self, index: usize) {
        self.selected = self.entries().len().checked_sub(1).map(|last| index.min(last));
        self.focus = Action::Browse(Browse::Name);
        self.reveal(index);
        if let Some(entry) = self.chosen()
            && (self.saving.is_none() || entry.kind != EntryKind::Folder)
        {
            self.set_name(entry.name.to_string_lossy().into_owned());
        }
    }

    pub fn scroll_to(&mut self, top: usize) {
        self.top = top.min(self.entries().len().saturating_sub(self.rows()));
    }

    fn reveal(&mut self, index: usize) {
        self.scroll_to(self.top.clamp(index.saturating_sub(self.rows() - 1), index));
    }
}
