//! The browser's `localStorage`, and its `sessionStorage` for the tab's bookmarks.

use super::{browser, parcel};
use crate::storage::{Bookmark, Refused, Shelf};

/// Other pages may share the storage: in some browsers, every local file does.
const PREFIX: &str = "happy-gomoku/";
/// No browser takes more, and it would be slow to offer it again after every move.
const MAX_ENTRY_BYTES: usize = 16 << 20;

pub struct LocalStorage;

fn get(of_tab: bool, name: &str) -> Result<Option<String>, Refused> {
    match browser::storage_get(of_tab, format!("{PREFIX}{name}").as_bytes().into()) {
        ..0 => Err(Refused),
        0 => Ok(None),
        _ => Ok(Some(parcel::text())),
    }
}

fn set(of_tab: bool, name: &str, text: Option<&str>) -> Result<(), Refused> {
    let (name, bytes) = (format!("{PREFIX}{name}"), text.unwrap_or_default().as_bytes());
    let done = bytes.len() <= MAX_ENTRY_BYTES
        && browser::storage_set(of_tab, name.as_bytes().into(), bytes.into(), text.is_none());
    done.then_some(()).ok_or(Refused)
}

fn name_of(bookmark: Bookmark) -> &'static str {
    match bookmark {
        Bookmark::Match => "match",
        Bookmark::Study => "study",
    }
}

impl Shelf for LocalStorage {
    fn get(&self, name: &str) -> Result<Option<String>, Refused> {
        get(false, name)
    }

    fn set(&mut self, name: &str, text: Option<&str>) -> Result<(), Refused> {
        set(false, name, text)
    }

    fn names(&self) -> Vec<String> {
        browser::storage_names();
        parcel::text().lines().filter_map(|name| Some(name.strip_prefix(PREFIX)?.into())).collect()
    }

    fn bookmark(&self, which: Bookmark) -> Option<String> {
        get(true, name_of(which)).ok()?
    }

    fn set_bookmark(&mut self, which: Bookmark, name: &str) {
        // Without it the entry is still there for any tab.
        _ = set(true, name_of(which), Some(name));
        if let Bookmark::Study = which {
            browser::lock_draft(name.as_bytes().into());
        }
    }

    fn stamp(&self) -> String {
        browser::stamp();
        parcel::text()
    }
}
