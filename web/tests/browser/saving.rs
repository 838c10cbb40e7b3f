//! The browser's storage.

use happy_gomoku::unstable::record::{Overrides, read};
use happy_gomoku::unstable::seam::{DataFile, Event, StorageNews};
use happy_gomoku::unstable::settings::Unusable;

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
    let own = second.run("sessionStorage['happy-gomoku/match']");
    let own = own.as_str().unwrap();
    for (tab, stones) in [(&mut first, 2), (&mut second, 1)] {
        tab.reload();
        assert_eq!(tab.twin.contest().round().moves().len(), stones);
        tab.expect_twin("tab-reloaded");
    }

    let games = first.stored("current.sgf").unwrap() + &first.stored(own).unwrap();
    first.click("End match");
    first.keys("Tab Enter Enter");
    first.click("Game");
    first.click("My games");
    first.twin.app.study(read(games.as_bytes(), Overrides::default()).unwrap(), "My games".into());
    first.expect_twin("my-games");
}

#[test]
fn a_damaged_match_and_newer_settings_are_set_aside() {
    let browser = Browser::start();
    let visit = Visit { saved_match: "(;GM[4", settings: "format = 99", ..Visit::default() };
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
