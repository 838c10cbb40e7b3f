use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::*;

#[derive(Clone, Default)]
struct Tab {
    entries: Rc<RefCell<BTreeMap<String, String>>>,
    is_full: Rc<Cell<bool>>,
    bookmark: Option<String>,
}

impl Shelf for Tab {
    fn get(&self, name: &str) -> Result<Option<String>, Refused> {
        Ok(self.entries.borrow().get(name).cloned())
    }

    fn set(&mut self, name: &str, text: Option<&str>) -> Result<(), Refused> {
        match text {
            Some(_) if self.is_full.get() => return Err(Refused),
            Some(text) => self.entries.borrow_mut().insert(name.into(), text.into()),
            None => self.entries.borrow_mut().remove(name),
        };
        Ok(())
    }

    fn names(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn bookmark(&self) -> Option<String> {
        self.bookmark.clone()
    }

    fn set_bookmark(&mut self, name: &str) {
        self.bookmark = Some(name.into());
    }

    fn stamp(&self) -> String {
        "now".into()
    }
}

fn holding(running_match: &str) -> Tab {
    let mut tab = Tab::default();
    tab.set("current.sgf", Some(running_match)).unwrap();
    tab
}

fn resumed(tab: &Tab) -> Found {
    Storage::open(tab.clone()).1.running_match
}

#[test]
fn two_tabs_each_keep_their_match_and_find_it_after_a_reload() {
    let fresh = holding("start");
    let [mut first, mut second] = [(); 2].map(|()| Storage::open(fresh.clone()).0);
    for turn in 1..=2 {
        first.store(Store::Match(format!("first {turn}")));
        second.store(Store::Match(format!("second {turn}")));
    }
    assert_eq!((first.take_news(), second.take_news()), (vec![], vec![StorageNews::SecondCopy]));
    assert_eq!(resumed(&first.shelf), Found::Bytes("first 2".into()));
    assert_eq!(resumed(&second.shelf), Found::Bytes("second 2".into()));

    second.store(Store::FinishedMatch("second ended".into()));
    assert_eq!(resumed(&second.shelf), Found::Bytes("first 2".into()));
    first.store(Store::FinishedMatch("first ended".into()));
    assert_eq!(resumed(&fresh), Found::Nothing);
    assert_eq!(first.games(), ["first ended", "second ended"]);
}

#[test]
fn ending_a_match_leaves_the_one_that_another_tab_has_played_on() {
    let fresh = holding("start");
    let [mut first, mut second] = [(); 2].map(|()| Storage::open(fresh.clone()).0);
    first.store(Store::Match("first".into()));
    second.store(Store::FinishedMatch("start".into()));
    second.store(Store::Match("second".into()));
    assert_eq!(resumed(&fresh), Found::Bytes("first".into()));
    assert_eq!(first.games(), ["second", "start"]);
}

#[test]
fn a_full_storage_is_told_once_and_a_newer_save_outlasts_it() {
    let tab = holding("newer");
    let mut storage = Storage::open(tab.clone()).0;
    tab.is_full.set(true);
    storage.store(Store::SetAside(DataFile::Match, Unusable::Newer));
    storage.store(Store::Match("one".into()));
    assert_eq!(storage.take_news(), [StorageNews::CannotSave]);
    assert_eq!(resumed(&tab), Found::Bytes("newer".into()));

    tab.is_full.set(false);
    storage.store(Store::Match("two".into()));
    assert!(matches!(storage.take_news()[..], [StorageNews::SetAside { .. }]));
    assert_eq!(tab.get("current-newer.sgf").unwrap().as_deref(), Some("newer"));
    assert_eq!(resumed(&tab), Found::Bytes("two".into()));
}
