//! What released pages have stored and exported.

use happy_gomoku::unstable::record::read_match;
use happy_gomoku::unstable::seam::{Imported, Saved};
use happy_gomoku::unstable::settings::{Found, Settings, Theme, read_progress};
use happy_gomoku::unstable::study::Study;

use super::Tab;
use crate::backup;
use crate::storage::drafts::is_draft;
use crate::storage::{Bookmark, Entries, Shelf};

const WITHOUT_DRAFTS: &str = include_str!("../../../../tests/fixtures/page/storage-0.1.0.json");
const WITH_DRAFTS: &str = include_str!("../../../../tests/fixtures/page/storage-with-drafts.json");
const EXPORT: &[u8] = include_bytes!("../../../../tests/fixtures/page/export-1.zip");

fn browser_with(storage: &str) -> Tab {
    let entries: Entries = serde_json::from_str(storage).unwrap();
    let ours = entries.iter().map(|(key, text)| (&key["happy-gomoku/".len()..], text.as_str()));
    Tab::holding(&Vec::from_iter(ours))
}

fn bytes(found: &Found) -> &[u8] {
    match found {
        Found::Bytes(bytes) => bytes,
        _ => &[],
    }
}

fn assert_resumes(saved: &Saved, last_move: &str) {
    let contest = read_match(bytes(&saved.running_match)).unwrap();
    let last = *contest.moves().last().unwrap();
    assert_eq!(last.name(contest.terms().size), last_move);
    assert_eq!(Settings::read(&saved.settings).unwrap().preferences.theme, Theme::Wood);
    assert_eq!(read_progress(&saved.progress).unwrap().deeds.len(), 1);
}

/// Each draft's name, and how many games it holds.
fn studies(tab: &Tab) -> Vec<(String, usize)> {
    let open = |name: String| {
        let mut tab = tab.another();
        tab.set_bookmark(Bookmark::Study, &name);
        let saved = tab.saved();
        let (study, _) = Study::of_draft(bytes(&saved.study), bytes(&saved.study_base)).unwrap();
        (study.document.name.clone(), study.records().len())
    };
    tab.names().into_iter().filter(|name| is_draft(name)).map(open).collect()
}

#[test]
fn the_first_releases_storage_opens_whole_and_its_doubled_games_are_shown_once() {
    let tab = browser_with(WITHOUT_DRAFTS);
    let before = tab.entries();
    assert_resumes(&tab.saved(), "a19");
    let games = tab.open().games();
    let moves = Vec::from_iter(games.iter().map(|game| game.tree.move_count()));
    assert_eq!(moves, [4, 11, 10, 2, 9]);
    assert_eq!(tab.entries(), before);
}

#[test]
fn a_storage_with_drafts_and_its_export_both_open_whole() {
    let (stored, importing) = (browser_with(WITH_DRAFTS), Tab::default());
    let all = Imported {
        games: 5,
        studies: 2,
        puzzles: 1,
        has_match: true,
        has_progress: false,
        has_settings: true,
    };
    assert_eq!(importing.open().import(&backup::read(EXPORT).unwrap()), Ok(all));
    for tab in [stored, importing] {
        assert_resumes(&tab.saved(), "c17");
        assert_eq!(studies(&tab), [("My games".into(), 6), ("large.sgf".into(), 2)]);
    }
}
