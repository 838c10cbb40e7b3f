//! A study's draft.

use serde_json::json;

use crate::drivers::Browser;
use crate::tab::{Tab, Visit};

const A_MATCH: &str = include_str!("../../../tests/fixtures/format-1/current.sgf");

fn drafts(tab: &Tab) -> Vec<String> {
    tab.entries().into_keys().filter(|name| name.starts_with("studies/")).collect()
}

/// As when the player looks at another tab. A browser without a screen hides none by itself.
fn hide_and_show(tab: &Tab) {
    tab.run(
        "[true, false].forEach((value) => {
            Object.defineProperty(document, 'hidden', { value, configurable: true });
            document.dispatchEvent(new Event('visibilitychange'));
        })",
    );
}

#[test]
fn moves_tried_in_my_games_come_back_after_each_reload_and_file_nothing() {
    let browser = Browser::start();
    let stored = json!({ "games/a.sgf": A_MATCH });
    let mut tab = Tab::open(&browser, &Visit { stored, ..Visit::default() });
    tab.open_my_games(&["games/a.sgf"]);
    tab.expect_twin("my-games-listed");
    tab.keys("Enter");
    for (tried, point) in (1..).zip(["c3", "d3", "e5"]) {
        tab.play(point);
        tab.reload();
        assert_eq!(
            (tab.twin.study().records().len(), tab.twin.study().path().len()),
            (4, tried + 1)
        );
        tab.expect_twin("my-games-tried");
        // Beside the settings, the one match and the one draft.
        assert_eq!((tab.entries().len(), drafts(&tab).len()), (3, 1));
    }
    assert_eq!(tab.stored("games/a.sgf").unwrap(), A_MATCH);
}

#[test]
fn a_changed_study_is_there_once_after_other_tabs_the_match_and_closing() {
    let browser = Browser::start();
    let mut tab = Tab::open(&browser, &Visit::default());
    tab.play("j10");
    tab.keys("Ctrl+e");
    tab.play("a1 b2");
    for _ in 0..2 {
        hide_and_show(&tab);
        tab.keys("Ctrl+m Ctrl+e");
        assert_eq!(tab.twin.study().path().len(), 4);
        tab.expect_twin("study-again");
    }
    assert_eq!((tab.entries().len(), drafts(&tab).len()), (3, 1));

    let mut other = Tab::open(&browser, &Visit::default());
    other.resume_twin();
    assert!(other.twin.app.document().is_none());
    other.expect_twin("beside-a-study");

    tab.close();
    other.wait_until("navigator.locks.query().then(({ held }) => !held.length, () => true)");
    other.reload();
    assert_eq!(other.twin.study().path().len(), 4);
    other.expect_twin("study-reopened");
    assert_eq!(other.entries().len(), 3);

    other.click("File");
    other.click("Close study");
    other.click("Discard");
    other.expect_twin("study-closed");
    assert_eq!(drafts(&other), [""; 0]);
}

#[test]
fn a_large_study_is_stored_once_and_then_only_its_changes() {
    let browser = Browser::start();
    let mut tab = Tab::open(&browser, &Visit::default());
    tab.open_file("large.sgf", "(;GM[4]SZ[15];B[hh];W[ii])".repeat(5000).as_bytes());
    tab.expect_twin("large");
    tab.keys("Enter");
    tab.play("a1 b2");
    tab.reload();
    tab.play("c3");
    tab.reload();
    assert_eq!((tab.twin.study().records().len(), tab.twin.study().path().len()), (5000, 4));
    tab.expect_twin("large-reloaded");
    let sizes = Vec::from_iter(drafts(&tab).iter().map(|name| tab.stored(name).unwrap().len()));
    assert!(matches!(sizes[..], [base, draft] if base > 100_000 && draft < 2000), "{sizes:?}");
}
