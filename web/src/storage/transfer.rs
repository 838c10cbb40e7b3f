//! Everything out of the storage, and into it.

use happy_gomoku::unstable::seam::{ImportTrouble, Imported};

use super::Storage;
use super::matches::{CURRENT, LATEST};
use super::merge::{Merge, SECOND_MATCH};
use super::shelf::{Bookmark, Entries, Refused, Scratch, Shelf};

impl<S: Shelf> Storage<S> {
    /// All entries, as they would be if nothing had been refused. This tab's match is the current.
    pub fn export(&self) -> Entries {
        let mut copy = Storage {
            shelf: Scratch::of(&self.shelf),
            backlog: self.backlog.clone(),
            running: self.running.clone(),
            draft: self.draft.clone(),
            news: Vec::new(),
            is_failing: false,
        };
        copy.catch_up();
        let own = copy.running.own_name(&copy.shelf).ok().flatten();
        let mut entries = copy.shelf.entries;
        entries.remove(LATEST);
        if let Some(text) = own.and_then(|name| entries.remove(&name))
            && let Some(other) = entries.insert(CURRENT.into(), text)
        {
            entries.insert(SECOND_MATCH.into(), other);
        }
        entries
    }

    /// Stores all of it or nothing. The game takes it up when the storage is next opened.
    pub fn import(&mut self, backup: &Entries) -> Result<Imported, ImportTrouble> {
        self.catch_up();
        if self.is_failing {
            return Err(ImportTrouble::NoRoom);
        }
        let mut here = Scratch::of(&self.shelf);
        let (before, running) = (here.entries.clone(), self.running.own_name(&self.shelf)?);
        let mut merge = Merge {
            here: &mut here,
            running,
            imported: Imported::default(),
            new_drafts: Vec::new(),
        };
        merge.add_all(backup)?;
        let Merge { imported, new_drafts, .. } = merge;
        if let Err(refused) = change(&mut self.shelf, &before, &here.entries) {
            change(&mut self.shelf, &here.entries, &before)?;
            return Err(refused.into());
        }
        if let (None, Some(name)) = (&self.draft.name, new_drafts.last()) {
            self.shelf.set_bookmark(Bookmark::Study, name);
        }
        Ok(imported)
    }
}

/// Touches only the entries that differ, and removes first, which makes room.
fn change(shelf: &mut dyn Shelf, from: &Entries, to: &Entries) -> Result<(), Refused> {
    let mut gone = from.keys().filter(|name| !to.contains_key(*name));
    gone.try_for_each(|name| shelf.set(name, None))?;
    let mut new = to.iter().filter(|&(name, text)| from.get(name) != Some(text));
    new.try_for_each(|(name, text)| shelf.set(name, Some(text)))
}
