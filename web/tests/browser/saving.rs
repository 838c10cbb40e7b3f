//! The browser's storage.

use happy_gomoku::unstable::seam::{DataFile, Event, StorageNews};
use happy_gomoku::unstable::settings::Unusable;
use serde_json::json;

use crate::drivers::Browser;
use crate::tab::{Tab, Visit};
use crate::waiting::wait_for;

#[test]
fn with_storage_blocked_the_game_goes_on_after_one_notice() {
    let browser = Browser::with_storage_blocked();
    let mut tab = Tab::open(&browser, &Visit { settings: "", ..Visit::default() });
    tab.twin.send(Event::Storage(StorageNews::CannotSave));
    tab.expect_twin("blocked");
    tab.keys("Enter");
    tab.click("Rules");
    tab.click("No clocks");
    tab.play("j10 k11 l12");
    tab.expect_twin("blocked-playing");
}

/// Takes all the room that the browser gives.
const FILL_STORAGE: &str = "(() => {
    for (let size = 1 << 22, count = 0; size >= 1; size /= 2)
        try { for (;;) localStorage.setItem(count++, 'x'.repeat(size)); } catch {}
})()";
const MAKE_ROOM: &str =
    "Object.keys(localStorage).forEach((name) => isNaN(name) || localStorage.removeItem(name))";

#[test]
fn a_full_storage_is_told_each_time_and_leaving_unsaved_changes_needs_a_yes() {
    let browser = Browser::start();
    let mut tab = Tab::open(&browser, &Visit::default());
    tab.keys("Ctrl+e");
    let fail_to_store = |tab: &mut Tab, point| {
        tab.run(FILL_STORAGE);
        tab.play(point);
        tab.twin.send(Event::Storage(StorageNews::CannotSave));
        tab.expect_twin("full");
        tab.keys("Enter");
    };
    fail_to_store(&mut tab, "a1");
    tab.run(MAKE_ROOM);
    tab.play("b2");
    tab.twin.send(Event::Storage(StorageNews::SavingAgain));
    tab.expect_twin("room-again");
    tab.reload();
    assert_eq!((tab.twin.study().path().len(), browser.driver().questions_on_leaving()), (3, 0));

    fail_to_store(&mut tab, "c3");
    tab.run(MAKE_ROOM);
    tab.play("d4");
    tab.twin.send(Event::Storage(StorageNews::SavingAgain));
    fail_to_store(&mut tab, "e5");
    tab.load(None);
    assert_eq!(browser.driver().questions_on_leaving(), 1);
}

#[test]
fn the_match_that_was_played_in_last_is_the_one_that_reopens() {
    let browser = Browser::start();
    let [mut first, mut second] = [(); 2].map(|()| Tab::open(&browser, &Visit::default()));
    second.play("s19");
    wait_for("the second tab's save", || first.stored("current.sgf"));
    first.play("a1");
    first.twin.send(Event::Storage(StorageNews::SecondCopy));
    first.keys("Enter");
    first.play("b2 c3");
    first.expect_twin("played-last");
    first.close();
    second.close();

    let mut tab = Tab::open(&browser, &Visit::default());
    tab.resume_twin();
    assert_eq!(tab.twin.contest().moves().len(), 3);
    tab.expect_twin("latest");
}

#[test]
fn two_tabs_keep_their_own_matches_and_ended_ones_are_in_my_games() {
    let browser = Browser::start();
    let [mut first, mut second] = [(); 2].map(|()| Tab::open(&browser, &Visit::default()));
    first.play("a1 b2");
    wait_for("the first tab's save", || {
        second.stored("current.sgf").filter(|sgf| sgf.contains(";W["))
    });
    second.play("s19");
    second.twin.send(Event::Storage(StorageNews::SecondCopy));
    second.expect_twin("second-tab");
    assert!(second.bookmark("match").is_some());
    for (tab, stones) in [(&mut first, 2), (&mut second, 1)] {
        tab.reload();
        assert_eq!(tab.twin.contest().moves().len(), stones);
        tab.expect_twin("tab-reloaded");
    }

    first.click("End match");
    first.keys("Tab Enter Enter");
    let names = Vec::from_iter(first.entries().into_keys().rev());
    let games = names.iter().map(String::as_str).filter(|name| name.starts_with("games/"));
    first.open_my_games(&Vec::from_iter(games));
    first.expect_twin("my-games");
}

#[test]
fn a_damaged_match_and_newer_settings_are_set_aside() {
    let browser = Browser::start();
    let stored = json!({ "current.sgf": "(;GM[4" });
    let visit = Visit { stored, settings: "format = 99", ..Visit::default() };
    let mut tab = Tab::open(&browser, &visit);
    for (file, why, kept_as, text) in [
        (DataFile::Settings, Unusable::Newer, "settings-newer.conf", "format = 99"),
        (DataFile::Match, Unusable::Damaged, "current-unreadable.sgf", "(;GM[4"),
    ] {
        tab.twin.send(Event::Storage(StorageNews::SetAside { file, kept_as: kept_as.into(), why }));
        tab.expect_twin("set-aside");
        tab.keys("Enter");
        assert_eq!((tab.stored(file.name()), tab.stored(kept_as)), (None, Some(text.into())));
    }
}
