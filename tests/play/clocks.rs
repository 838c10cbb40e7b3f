//! Both clocks, their penalties, and changing their limits.

use happy_gomoku::unstable::contest::Limits;
use happy_gomoku::unstable::screens::General;
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::seam::{Effect, Event, Key, Saved, Sound, Store};
use happy_gomoku::unstable::settings::{Found, Options};
use happy_gomoku::unstable::widgets::{Action, Text};

use crate::table::{BLACK_WINS, Table};

fn in_force(table: &Table) -> (u32, u32) {
    let Limits { per_move, total, .. } = table.contest().clocks().limits();
    (per_move, total)
}

#[test]
fn clocks_run_from_the_first_stone_and_stop_under_a_dialog() {
    let mut table = Table::new();
    assert_eq!(table.wait(100), 0);
    table.play("j10");
    assert_eq!(table.wait(7), 7);
    table.expect("Time left: 13 s");
    table.click(General::About);
    assert_eq!(table.wait(100), 0);
    table.key(Key::Escape);
    table.wait(1);
    table.expect("Time left: 12 s");
    table.play("j11");
    table.expect("Time left: 20 s");
    table.expect("White 0 points 0:00:08");
}

#[test]
fn the_move_limit_costs_a_point_and_the_same_player_moves() {
    let mut table = Table::new();
    table.play("j10");
    table.sounds();
    table.wait_millis(19_999);
    assert!(!table.has_dialog());
    table.wait(500);
    table.expect("White took too long");
    assert_eq!((table.points(), table.sounds()), ([0, -1], vec![Sound::Hurry]));
    table.key(Key::Enter);
    table.expect("Time left: 20 s To move: White");
    table.expect("-1 point 0:00:20");
}

#[test]
fn a_deadline_is_settled_before_a_late_click() {
    let mut table = Table::new();
    table.play("j10");
    table.now = table.now.plus_millis(61_000);
    table.send(Event::PointerDown(32, 158));
    assert_eq!((table.points(), table.stones()), ([0, -1], 1));
}

#[test]
fn the_total_limit_ends_the_match_and_alone_counts_when_both_fall() {
    let mut table = Table::with_limits(20, 20);
    table.play("j10");
    table.sounds();
    table.wait(100);
    table.expect("White has run out of time. Black gets 2 points. Black wins the match, 2 to 0");
    assert_eq!((table.points(), table.sounds()), ([2, 0], vec![Sound::End]));
    table.key(Key::Escape);
    assert_eq!(table.wait(100), 0);
    table.play("a1");
    table.key(Key::Enter);
    assert_eq!((table.points(), table.stones()), ([2, 0], 1));
    table.play("a1");
    table.click(Action::Confirm);
    assert_eq!((table.points(), table.stones()), ([0, 0], 0));
}

#[test]
fn total_time_carries_across_rounds_and_shows_what_is_left() {
    let mut table = Table::with_limits(0, 3700);
    table.expect("Time left: 3700 s");
    table.play("s19");
    table.wait(35);
    table.play("s18");
    table.play(BLACK_WINS);
    table.key(Key::Enter);
    table.expect("Black 2 points 1:01:40 White 0 points 1:01:05");
}

#[test]
fn clocks_out_of_step_still_wake_once_a_second_and_end_on_time() {
    let mut table = Table::with_limits(20, 10);
    table.play("j10");
    table.wait_millis(400);
    table.play("j11 j12");
    assert_eq!(table.wait_millis(9599), 9);
    table.wait_millis(1);
    assert!(table.contest().is_over());
}

#[test]
fn winning_with_a_second_left_costs_nothing() {
    let mut table = Table::new();
    table.play("a1 a3 b1 b3 c1 c3 d1 d3");
    table.wait(19);
    table.play("e1");
    assert_eq!((table.wait(30), table.points()), (0, [2, 0]));
}

#[test]
fn undo_gives_a_fresh_move_clock() {
    let mut table = Table::new();
    table.play("j10 j11");
    table.wait(15);
    table.click(PlayCommand::Undo);
    table.key(Key::Enter);
    table.expect("Time left: 20 s To move: White");
}

#[test]
fn settings_take_empty_and_full_width_fields_and_offer_a_new_match() {
    let mut table = Table::new();
    table.play("j10");
    table.enter_limits("", "６０0");
    table.expect("Start a new match with these limits?");
    table.click(Action::Confirm);
    assert_eq!((in_force(&table), table.stones()), ((0, 600), 0));
}

#[test]
fn a_bad_field_gets_a_message_and_cancel_changes_nothing() {
    for bad in ["86401", "-5", "1.5", "abc"] {
        let mut table = Table::new();
        table.enter_limits("5", bad);
        table.expect(&format!("{bad} Use a whole number"));
        table.key(Key::Escape);
        assert_eq!((in_force(&table), table.has_dialog()), ((20, 0), false));
    }
}

#[test]
fn a_looser_limit_applies_at_once_and_a_tighter_one_next_round() {
    let mut table = Table::new();
    table.play("s19 s18");
    table.wait(15);
    table.enter_limits("60", "100");
    table.key(Key::Escape);
    assert_eq!(in_force(&table), (60, 0));
    table.expect("Time left: 45 s");
    table.play(BLACK_WINS);
    table.key(Key::Enter);
    assert_eq!(in_force(&table), (60, 100));
    table.expect("0:01:25");
}

#[test]
fn a_total_limit_already_spent_does_not_end_the_match() {
    let mut table = Table::with_limits(0, 0);
    table.play("s19 s18");
    table.wait(300);
    table.enter_limits("0", "60");
    table.key(Key::Escape);
    table.play(BLACK_WINS);
    table.key(Key::Enter);
    table.play("j10 j11");
    table.wait(59);
    assert!(!table.contest().is_over());
}

#[test]
fn the_countdown_shows_the_nearer_limit_and_warns_of_the_total() {
    let mut table = Table::with_limits(0, 0);
    table.expect("Time left: no limit");
    table.enter_limits("50", "90");
    table.play("j10");
    table.wait(45);
    table.expect("Time left: 5 s");
    table.play("j11");
    table.expect("Time left: 50 s");
    table.play("j12");
    table.wait(14);
    table.expect("Time left: 31 s");
    table.wait(1);
    table.expect("Total left: 30 s");
}

#[test]
fn no_clocks_gives_the_limits_back_even_after_a_restart() {
    let toggle = |table: &mut Table| table.pick(Text::MenuRules, "No clocks");
    let start =
        |options, settings| Table::start(options, Saved { settings, ..Saved::default() }, 1.0);
    let mut table = Table::with_limits(60, 600);
    toggle(&mut table);
    assert_eq!(in_force(&table), (0, 0));
    let settings = table.effects.iter().fold(Found::Nothing, |file, effect| match effect {
        Effect::Store(Store::Settings(change)) => Found::Bytes(change.apply_to(&file).unwrap()),
        _ => file,
    });
    let without_clocks = Options { move_time: Some(0), total_time: Some(0), ..Options::default() };
    let overridden = start(without_clocks, Found::Bytes("move-time = 60\ntotal-time = 600".into()));
    for mut table in [table, start(Options::default(), settings), overridden] {
        assert_eq!(in_force(&table), (0, 0));
        toggle(&mut table);
        assert_eq!(in_force(&table), (60, 600));
    }
}
