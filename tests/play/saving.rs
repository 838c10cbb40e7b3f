//! What the game asks to have saved, and what it makes of saved data.

use happy_gomoku::unstable::contest::Contest;
use happy_gomoku::unstable::game::Rule;
use happy_gomoku::unstable::record::{read_match, write_match};
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::seam::{DataFile, Effect, Event, Key, Saved, StorageNews, Store};
use happy_gomoku::unstable::settings::{Found, Options, Preferences, Settings, Unusable};
use happy_gomoku::unstable::widgets::Action;

use crate::table::{BLACK_WINS, Table};

/// The requests since the last call, up to where a host would stop listening.
fn requests(table: &mut Table) -> Vec<Store> {
    let effects = table.effects.drain(..).take_while(|effect| *effect != Effect::Quit);
    let requests = effects.filter_map(|effect| match effect {
        Effect::Store(request) => Some(request),
        _ => None,
    });
    requests.collect()
}

#[track_caller]
fn assert_saved(table: &mut Table) {
    assert_eq!(requests(table), [Store::Match(write_match(table.contest()))]);
}

fn finished(contest: &Contest) -> Store {
    Store::FinishedMatch(write_match(contest))
}

fn start(options: Options, saved: Saved) -> Table {
    let mut table = Table::start(options, saved, 1.0);
    table.send(Event::Tick);
    table
}

fn resume(contest: &Contest, options: Options) -> Table {
    let running_match = Found::Bytes(write_match(contest).into_bytes());
    start(options, Saved { running_match, ..Saved::default() })
}

fn with_settings(text: &str, options: Options) -> Table {
    start(options, Saved { settings: Found::Bytes(text.into()), ..Saved::default() })
}

fn new_match(table: &mut Table) {
    table.click(PlayCommand::NewMatch);
    table.click(Action::Confirm);
}

#[test]
fn every_move_undo_and_point_is_saved_but_no_tick() {
    let mut table = Table::new();
    table.play("h8");
    assert_saved(&mut table);
    table.wait(19);
    assert_eq!(requests(&mut table), []);
    table.wait(1);
    assert_saved(&mut table);
    table.key(Key::Enter);
    table.click(PlayCommand::Undo);
    assert_saved(&mut table);
    table.key(Key::Enter);
    table.play("h9");
    assert_saved(&mut table);
    table.click(PlayCommand::Resign);
    table.click(Action::Confirm);
    assert_saved(&mut table);
}

#[test]
fn closing_saves_the_clocks_which_then_wait_for_the_next_stone() {
    let mut table = Table::new();
    table.play("h8");
    table.wait(7);
    requests(&mut table);
    table.send(Event::CloseRequested);
    let [Store::Match(text)] = &requests(&mut table)[..] else { panic!("not saved") };

    let mut table = resume(&read_match(text.as_bytes()).unwrap(), Options::default());
    table.expect("0:00:07");
    assert_eq!((table.stones(), table.wait(100), requests(&mut table)), (1, 0, vec![]));
    table.play("h9");
    assert_eq!(table.wait(3), 3);
}

#[test]
fn new_limits_are_saved_with_the_match_and_in_the_settings() {
    let mut table = Table::with(Options { size: Some(9), ..Options::default() });
    table.play("a1");
    requests(&mut table);
    table.enter_limits("45", "0");
    let [Store::Settings(change), Store::Match(text)] = &requests(&mut table)[..] else {
        panic!("not saved");
    };
    assert_eq!(read_match(text.as_bytes()).unwrap().terms().limits.per_move, 45);
    let mut expected = Preferences::default();
    expected.terms.limits.per_move = 45;
    assert_eq!(Settings::read(&Found::Bytes(change.new_file())).unwrap().preferences, expected);
}

#[test]
fn a_replaced_match_is_filed_unless_it_never_had_a_stone() {
    let mut table = Table::new();
    table.play(BLACK_WINS);
    let filed = finished(table.contest());
    table.key(Key::Enter);
    requests(&mut table);
    new_match(&mut table);
    new_match(&mut table);
    table.send(Event::CloseRequested);
    assert_eq!(requests(&mut table), [filed]);
}

#[test]
fn a_match_lost_on_time_is_filed_once_and_never_resumed() {
    let mut table = Table::with_limits(0, 30);
    table.play("h8");
    requests(&mut table);
    table.wait(30);
    let over = table.contest().clone();
    table.key(Key::Escape);
    new_match(&mut table);
    assert_eq!(requests(&mut table), [finished(&over)]);

    // The game was killed before it could move the file.
    let mut table = resume(&over, Options::default());
    assert_eq!((table.stones(), requests(&mut table)), (0, vec![finished(&over)]));
}

#[test]
fn exit_files_the_match_once() {
    let mut table = Table::new();
    table.play("h8");
    requests(&mut table);
    table.click(PlayCommand::Exit);
    table.click(Action::Confirm);
    let filed = finished(table.contest());
    table.send(Event::CloseRequested);
    assert_eq!(requests(&mut table), [filed]);
}

#[test]
fn a_resumed_match_keeps_its_terms_unless_an_option_conflicts() {
    let none = Options::default;
    let mut table = Table::with(Options { size: Some(15), rule: Some(Rule::Renju), ..none() });
    table.play("h8");
    let contest = table.contest();
    for options in [none(), Options { size: Some(15), move_time: Some(20), mute: true, ..none() }] {
        let mut table = resume(contest, options);
        assert_eq!(table.contest().terms(), contest.terms());
        assert_eq!((table.stones(), requests(&mut table)), (1, vec![]));
    }
    for options in [
        Options { size: Some(19), ..none() },
        Options { rule: Some(Rule::Standard), ..none() },
        Options { total_time: Some(600), ..none() },
    ] {
        let mut table = resume(contest, options.clone());
        assert_eq!(table.contest(), Table::with(options).contest());
        assert_eq!(requests(&mut table), [finished(contest)]);
    }
}

#[test]
fn options_override_settings_without_changing_them() {
    let options = Options { size: Some(9), ..Options::default() };
    let mut table = with_settings("size = 15\nrule = renju", options);
    let terms = table.contest().terms();
    assert_eq!((terms.size, terms.rule), (9, Rule::Renju));
    new_match(&mut table);
    table.send(Event::CloseRequested);
    assert_eq!(requests(&mut table), []);
}

#[test]
fn a_bad_line_of_the_settings_is_shown() {
    with_settings("size = 15\nrule = chess", Options::default()).expect("rule = chess");
}

#[test]
fn unusable_files_are_set_aside_and_the_player_is_told() {
    let saved = Saved {
        running_match: Found::Bytes(b"(;GM[4]".into()),
        settings: Found::Bytes(b"format = 2\nsize = 9".into()),
        ..Saved::default()
    };
    let mut table = start(Options::default(), saved);
    assert_eq!(table.contest().terms().size, 19);
    let (file, why) = (DataFile::Match, Unusable::Damaged);
    assert_eq!(
        requests(&mut table),
        [Store::SetAside(DataFile::Settings, Unusable::Newer), Store::SetAside(file, why)]
    );
    table.send(Event::Storage(StorageNews::SetAside { file, kept_as: "kept.sgf".into(), why }));
    table.expect("kept.sgf");
}
