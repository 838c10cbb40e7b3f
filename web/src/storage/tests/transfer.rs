use happy_gomoku::unstable::record::{Overrides, read};
use happy_gomoku::unstable::seam::{ImportTrouble, Imported, Store};
use happy_gomoku::unstable::settings::{Deed, Settings, Theme, read_progress};
use happy_gomoku::unstable::study::{Document, Study};

use super::{Tab, entries_of, found, match_of, timed_match};
use crate::storage::Entries;

fn draft_of(moves: &str) -> String {
    let games = read(moves.as_bytes(), Overrides::default()).unwrap();
    Study::new(games.into(), Document::named("club.sgf".into())).draft(true)
}

fn everything() -> Entries {
    entries_of(&[
        ("current.sgf", &match_of("hh ii jj")),
        ("games/a.sgf", &match_of("aa")),
        ("games/b.sgf", &match_of("bb cc")),
        ("studies/a.sgf", &draft_of("h8 i9")),
        ("settings.conf", "theme = night"),
        ("puzzles.conf", "solved = 00000001\nsolved = 00000002"),
        ("current-unreadable.sgf", "(;GM[4"),
    ])
}

#[test]
fn an_empty_browser_takes_everything_and_a_second_import_adds_nothing() {
    let tab = Tab::default();
    let all = Imported {
        games: 2,
        studies: 1,
        puzzles: 2,
        has_match: true,
        has_progress: false,
        has_settings: true,
    };
    assert_eq!(tab.open().import(&everything()), Ok(all));
    let (saved, entries) = (tab.saved(), tab.entries());
    assert_eq!(saved.running_match, found(&match_of("hh ii jj")));
    assert_eq!(saved.study, found(&draft_of("h8 i9")));
    assert_eq!(Settings::read(&saved.settings).unwrap().preferences.theme, Theme::Night);
    assert_eq!(tab.open().game_lengths(), [2, 1]);
    assert_eq!(entries["current-unreadable.sgf"], "(;GM[4");

    for backup in [everything(), tab.open().export()] {
        assert_eq!(tab.open().import(&backup), Ok(Imported::default()));
        assert_eq!(tab.entries(), entries);
    }
}

#[test]
fn an_import_adds_to_what_is_here_and_replaces_none_of_it() {
    let tab = Tab::holding(&[
        ("current.sgf", &match_of("oo")),
        ("games/a.sgf", &match_of("dd ee ff gg")),
        ("settings.conf", "volume = 25"),
        ("puzzles.conf", "solved = 00000002\nsolved = 00000003"),
    ]);
    let mut storage = tab.open();
    storage.store(Store::Study(draft_of("a1")));
    let new =
        Imported { games: 3, studies: 1, puzzles: 1, has_settings: true, ..Imported::default() };
    assert_eq!(storage.import(&everything()), Ok(new));
    let saved = tab.saved();
    assert_eq!(saved.running_match, found(&match_of("oo")));
    assert_eq!(saved.study, found(&draft_of("a1")));
    assert_eq!(storage.game_lengths(), [3, 2, 1, 4]);
    let preferences = Settings::read(&saved.settings).unwrap().preferences;
    assert_eq!((preferences.theme, preferences.volume), (Theme::Night, 25));
    assert_eq!(read_progress(&saved.progress).unwrap().deeds.len(), 3);
    assert_eq!(tab.open().import(&everything()), Ok(Imported::default()));
}

#[test]
fn progress_is_merged_without_losing_or_repeating_a_round() {
    let tab = Tab::holding(&[("puzzles.conf", "won = 2\nsolved = 1\nlost = 3\nlost = 3")]);
    let theirs = "won = 2\nwon = 2\nsolved = 1\nfailed = 2\nsolved = 2\nsolved = 2\nlearnt = 9\n\
        won = 2\nlost = 3";
    let backup = entries_of(&[("puzzles.conf", theirs)]);
    let new = Imported { puzzles: 1, has_progress: true, ..Imported::default() };
    assert_eq!(tab.open().import(&backup), Ok(new));
    let deeds = read_progress(&tab.saved().progress).unwrap().deeds;
    let count = |deed| deeds.iter().filter(|&&it| it == deed).count();
    assert_eq!(
        [Deed::Won(2), Deed::Lost(3), Deed::Learnt(9), Deed::Solved(1)].map(count),
        [3, 2, 1, 1]
    );
    let entries = tab.entries();
    assert_eq!(tab.open().import(&backup), Ok(Imported::default()));
    assert_eq!(tab.entries(), entries);
}

#[test]
fn a_match_that_has_gone_on_since_the_export_is_not_filed_again() {
    let tab = Tab::default();
    let mut storage = tab.open();
    storage.play("hh ii");
    let backup = storage.export();
    storage.store(Store::Match(timed_match("hh ii", 900)));
    assert_eq!(storage.import(&backup), Ok(Imported::default()));
    storage.play("hh ii jj");
    assert_eq!(storage.import(&backup), Ok(Imported::default()));
    storage.end("hh ii jj");
    assert_eq!(storage.import(&backup), Ok(Imported::default()));
    assert_eq!(storage.game_lengths(), [3]);
}

#[test]
fn a_match_that_went_on_in_another_browser_goes_on_here() {
    let tab = Tab::holding(&[("current.sgf", &match_of("hh ii"))]);
    let further = entries_of(&[("current.sgf", &match_of("hh ii jj"))]);
    assert_eq!(
        tab.open().import(&further),
        Ok(Imported { has_match: true, ..Imported::default() })
    );
    assert_eq!(tab.entries(), further);
}

#[test]
fn an_export_holds_what_a_full_storage_has_refused_and_every_tabs_match() {
    let tab = Tab::default();
    let [mut first, mut second] = [tab.open(), tab.another().open()];
    first.play("aa");
    second.play("bb");
    tab.leave_room(0);
    second.play("bb cc");
    second.store(Store::Study(draft_of("a1")));
    let backup = second.export();
    let expected = entries_of(&[
        ("current.sgf", &match_of("bb cc")),
        ("current_2.sgf", &match_of("aa")),
        ("studies/now.sgf", &draft_of("a1")),
    ]);
    assert_eq!(backup, expected);

    let elsewhere = Tab::default();
    elsewhere.open().import(&backup).unwrap();
    assert_eq!(elsewhere.saved().running_match, found(&match_of("bb cc")));
    assert_eq!(elsewhere.open().game_lengths(), [1]);
}

#[test]
fn an_import_that_does_not_fit_changes_nothing() {
    let here = [("settings.conf", "volume = 25"), ("latest-match", "games/gone.sgf")];
    let roomy = Tab::holding(&here);
    roomy.open().import(&everything()).unwrap();
    for quota in Tab::holding(&here).used()..roomy.used() {
        let tab = Tab::holding(&here);
        tab.quota.set(Some(quota));
        assert_eq!(tab.open().import(&everything()), Err(ImportTrouble::NoRoom));
        assert_eq!(tab.entries(), entries_of(&here));
    }
}

#[test]
fn a_backup_with_a_newer_part_changes_nothing() {
    for name in ["settings.conf", "puzzles.conf"] {
        let (tab, mut backup) = (Tab::default(), everything());
        backup.insert(name.into(), "format = 2".into());
        assert_eq!(tab.open().import(&backup), Err(ImportTrouble::Newer));
        assert_eq!(tab.entries(), entries_of(&[]));
    }
}
