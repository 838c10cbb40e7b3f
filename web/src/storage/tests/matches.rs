use happy_gomoku::unstable::seam::StorageNews::{CannotSave, SavingAgain, SecondCopy, SetAside};
use happy_gomoku::unstable::seam::{DataFile, Store};
use happy_gomoku::unstable::settings::{Found, Unusable};

use super::{Tab, found, match_of, timed_match};

fn two_tabs_on(points: &str) -> [Tab; 2] {
    let first = Tab::holding(&[("current.sgf", &match_of(points))]);
    [first.another(), first]
}

#[test]
fn two_tabs_each_keep_their_match_and_find_it_after_a_reload() {
    let tabs = two_tabs_on("hh");
    let [mut first, mut second] = tabs.each_ref().map(Tab::open);
    first.play("hh aa");
    second.play("hh bb");
    second.play("hh bb cc");
    assert_eq!((first.take_news(), second.take_news()), (vec![], vec![SecondCopy]));
    assert_eq!(tabs[0].saved().running_match, found(&match_of("hh aa")));
    assert_eq!(tabs[1].saved().running_match, found(&match_of("hh bb cc")));

    second.end("hh bb cc");
    assert_eq!(tabs[1].saved().running_match, found(&match_of("hh aa")));
    first.end("hh aa");
    assert_eq!(tabs[0].another().saved().running_match, Found::Nothing);
    assert_eq!(first.game_lengths(), [2, 3]);
}

#[test]
fn a_new_tab_resumes_the_match_that_was_played_in_last() {
    let tabs = two_tabs_on("hh");
    let [mut first, mut second] = tabs.each_ref().map(Tab::open);
    let resumed = || tabs[0].another().saved().running_match;
    second.play("hh bb");
    first.play("hh aa");
    assert_eq!(resumed(), found(&match_of("hh aa")));
    // Closing a tab saves its clocks, which is not play.
    second.store(Store::Match(timed_match("hh bb", 900)));
    assert_eq!(resumed(), found(&match_of("hh aa")));
    second.play("hh bb cc");
    assert_eq!(resumed(), found(&match_of("hh bb cc")));
}

#[test]
fn a_tab_that_only_looks_on_files_nothing() {
    let tabs = two_tabs_on("hh");
    let [mut player, mut onlooker] = tabs.each_ref().map(Tab::open);
    onlooker.store(Store::Match(timed_match("hh", 100)));
    player.play("hh aa");
    onlooker.store(Store::Match(timed_match("hh", 200)));
    assert_eq!(Vec::from_iter(tabs[0].entries().into_values()), [match_of("hh aa")]);

    player.end("hh aa");
    onlooker.store(Store::Match(timed_match("hh", 300)));
    assert_eq!(Vec::from_iter(tabs[0].entries().into_keys()), ["games/now.sgf"]);
    assert_eq!((player.take_news(), onlooker.take_news()), (vec![], vec![]));
}

#[test]
fn a_match_that_two_tabs_end_is_filed_once() {
    let [mut first, mut second] = two_tabs_on("hh aa").each_ref().map(Tab::open);
    first.end("hh aa");
    second.store(Store::FinishedMatch(timed_match("hh aa", 500)));
    assert_eq!(first.game_lengths(), [2]);

    // The same moves, played anew, are another game.
    second.play("hh aa");
    second.store(Store::FinishedMatch(timed_match("hh aa", 700)));
    assert_eq!(first.game_lengths(), [2, 2]);
}

#[test]
fn ending_a_match_leaves_the_one_that_another_tab_has_played_on() {
    let tabs = two_tabs_on("hh");
    let [mut first, mut second] = tabs.each_ref().map(Tab::open);
    first.play("hh aa");
    second.end("hh");
    second.play("bb cc dd");
    assert_eq!(tabs[0].saved().running_match, found(&match_of("hh aa")));
    assert_eq!(first.game_lengths(), [3, 1]);
}

#[test]
fn a_full_storage_is_told_each_time_that_it_starts_failing() {
    let tab = Tab::default();
    let mut storage = tab.open();
    for [refused, refused_too] in [["aa", "aa bb"], ["aa bb cc", "aa bb cc dd"]] {
        tab.leave_room(0);
        storage.play(refused);
        storage.play(refused_too);
        assert_eq!(storage.take_news(), [CannotSave]);
        tab.quota.set(None);
        storage.catch_up();
        assert_eq!(storage.take_news(), [SavingAgain]);
        assert_eq!(tab.saved().running_match, found(&match_of(refused_too)));
    }
}

#[test]
fn a_match_that_ends_while_the_storage_is_full_is_filed_once_there_is_room() {
    let tab = Tab::default();
    let mut storage = tab.open();
    storage.play("hh aa");
    tab.leave_room(0);
    storage.end("hh aa");
    storage.play("bb");
    assert_eq!(tab.saved().running_match, found(&match_of("hh aa")));
    tab.quota.set(None);
    storage.catch_up();
    assert_eq!(storage.game_lengths(), [2]);
    assert_eq!(tab.saved().running_match, found(&match_of("bb")));
}

#[test]
fn a_newer_match_that_cannot_be_set_aside_is_not_written_over() {
    let tab = Tab::holding(&[("current.sgf", "newer")]);
    let mut storage = tab.open();
    tab.leave_room(0);
    storage.store(Store::SetAside(DataFile::Match, Unusable::Newer));
    storage.store(Store::Match("one".into()));
    assert_eq!(storage.take_news(), [CannotSave]);
    assert_eq!(tab.saved().running_match, found("newer"));

    tab.quota.set(None);
    storage.store(Store::Match("two".into()));
    assert!(matches!(storage.take_news()[..], [SetAside { .. }, SavingAgain]));
    assert_eq!(tab.entries()["current-newer.sgf"], "newer");
    assert_eq!(tab.saved().running_match, found("two"));
}
