//! The browser's `localStorage`, and its `sessionStorage` for the tab's bookmark.

use super::{browser, parcel};
use crate::storage::{Refused, Shelf};

/// Other pages may share the storage: in some browsers, every local file does.
const PREFIX: &str = "happy-gomoku/";
const BOOKMARK: &str = "match";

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
    let done = browser::storage_set(of_tab, name.as_bytes().into(), bytes.into(), text.is_none());
    done.then_some(()).ok_or(Refused)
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

    fn bookmark(&self) -> Option<String> {
        get(true, BOOKMARK).ok()?
    }

    fn set_bookmark(&mut self, name: &str) {
        // Without it the match is still among the games.
        _ = set(true, BOOKMARK, Some(name));
    }

    fn stamp(&self) -> String {
        browser::stamp();
        parcel::text()
    }
}
