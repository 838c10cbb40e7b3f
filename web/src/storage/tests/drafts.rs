use happy_gomoku::unstable::seam::{DataFile, StorageNews, Store};
use happy_gomoku::unstable::settings::Unusable;
use happy_gomoku::unstable::study::Base;

use super::{Tab, entries_of, found};

fn draft(text: &str) -> Store {
    Store::Study(text.into())
}

fn base(text: &str) -> Store {
    Store::StudyBase(Base::Text(text.into()))
}

#[test]
fn a_study_has_one_entry_however_often_it_is_changed_and_reloaded() {
    let tab = Tab::default();
    for text in ["one", "two", "two", "three"] {
        tab.open().store(draft(text));
        assert_eq!(tab.entries(), entries_of(&[("studies/now.sgf", text)]));
        assert_eq!(tab.saved().study, found(text));
    }
    tab.open().store(Store::NoStudy);
    assert_eq!(tab.entries(), entries_of(&[]));
}

#[test]
fn tabs_that_share_a_draft_for_want_of_locks_lose_neither_ones_work() {
    let tab = Tab::default();
    tab.open().store(draft("shared"));
    let [mut first, mut second, mut third] = [(); 3].map(|()| tab.open());
    first.store(draft("first"));
    second.store(draft("shared"));
    third.store(Store::NoStudy);
    assert_eq!(Vec::from_iter(tab.entries().into_values()), ["first"]);
    second.store(draft("second"));
    assert_eq!(Vec::from_iter(tab.entries().into_values()), ["first", "second"]);
}

#[test]
fn a_base_is_stored_with_its_draft_or_not_at_all() {
    let tab = Tab::default();
    let mut storage = tab.open();
    tab.leave_room("games".len());
    storage.store(base("games"));
    storage.store(draft("changes"));
    assert_eq!(storage.take_news(), [StorageNews::CannotSave]);
    assert_eq!(tab.entries(), entries_of(&[]));

    tab.quota.set(None);
    storage.catch_up();
    tab.open().store(draft("more changes"));
    let saved = tab.saved();
    assert_eq!((saved.study, saved.study_base), (found("more changes"), found("games")));
    tab.open().store(Store::NoStudy);
    assert_eq!(tab.entries(), entries_of(&[]));
}

#[test]
fn a_draft_is_set_aside_with_its_base() {
    let tab = Tab::default();
    let mut storage = tab.open();
    storage.store(base("games"));
    storage.store(draft("changes"));
    tab.open().store(Store::SetAside(DataFile::Study, Unusable::Newer));
    let kept = [("study-newer.sgf", "changes"), ("study-newer.base", "games")];
    assert_eq!(tab.entries(), entries_of(&kept));
}
