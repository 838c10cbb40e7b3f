//! The entry of this tab's unsaved study, and that of its base if it is large.
//!
//! The scripts hold a lock on it, so no other tab opens it. Some browsers have no locks, so a tab
//! still leaves alone a draft that is not as it last saw it.

use std::rc::Rc;

use super::shelf::{Bookmark, Refused, Shelf};

pub const STUDIES: &str = "studies/";

#[derive(Clone, Default)]
pub struct DraftEntry {
    pub name: Option<String>,
    /// The text as this tab last read or wrote it.
    pub seen: Option<String>,
    pub base: Option<Rc<str>>,
    is_base_stored: bool,
}

impl DraftEntry {
    /// Takes up the draft that the tab's bookmark names.
    pub fn open(shelf: &dyn Shelf) -> DraftEntry {
        let Some(name) = shelf.bookmark(Bookmark::Study) else { return DraftEntry::default() };
        let Some(text) = shelf.read(&name) else { return DraftEntry::default() };
        let base = shelf.read(&base_of(&name)).map(Rc::from);
        DraftEntry { name: Some(name), seen: Some(text), base, is_base_stored: true }
    }

    /// It is written with the draft, without which it is of no use.
    pub fn rest_on(&mut self, base: &str) {
        (self.base, self.is_base_stored) = (Some(base.into()), false);
    }

    pub fn save(&mut self, shelf: &mut dyn Shelf, text: &str) -> Result<(), Refused> {
        let own = self.own_name(shelf)?;
        if let (Some(name), true) = (&self.name, self.seen.as_deref() == Some(text))
            && self.is_base_stored
            && shelf.get(name)?.is_some()
        {
            return Ok(());
        }
        let name = own.clone().map_or_else(|| new_name(shelf), Ok)?;
        if own.is_none() || !self.is_base_stored {
            shelf.set(&base_of(&name), self.base.as_deref())?;
        }
        if let Err(refused) = shelf.set(&name, Some(text)) {
            return if own.is_none() {
                shelf.set(&base_of(&name), None).and(Err(refused))
            } else {
                Err(refused)
            };
        }
        if own.is_none() {
            shelf.set_bookmark(Bookmark::Study, &name);
        }
        (self.name, self.seen, self.is_base_stored) = (Some(name), Some(text.into()), true);
        Ok(())
    }

    pub fn remove(&mut self, shelf: &mut dyn Shelf) -> Result<(), Refused> {
        if let Some(name) = self.own_name(shelf)? {
            shelf.set(&name, None)?;
            shelf.set(&base_of(&name), None)?;
        }
        *self = DraftEntry::default();
        Ok(())
    }

    /// The entry's name, while it holds this tab's draft.
    pub fn own_name(&self, shelf: &dyn Shelf) -> Result<Option<String>, Refused> {
        let Some(name) = &self.name else { return Ok(None) };
        Ok((shelf.get(name)? == self.seen).then(|| name.clone()))
    }
}

pub fn is_draft(name: &str) -> bool {
    name.starts_with(STUDIES) && name.ends_with(".sgf")
}

pub fn base_of(draft: &str) -> String {
    format!("{}.base", draft.strip_suffix(".sgf").unwrap_or(draft))
}

pub fn new_name(shelf: &dyn Shelf) -> Result<String, Refused> {
    shelf.free_name(&format!("{STUDIES}{}.sgf", shelf.stamp()))
}
