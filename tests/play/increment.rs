//! Seconds that each turn adds to a player's total.

use happy_gomoku::unstable::contest::{Choice, Computer, Limits, Opening, Seat, UndoRule};
use happy_gomoku::unstable::game::Colour;
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::seam::{Key, Saved};
use happy_gomoku::unstable::settings::{Language, Options};
use happy_gomoku::unstable::widgets::{Scene, Text};

use crate::table::{Room, Table};

/// A minute each, and five seconds a turn.
fn options() -> Options {
    Options {
        move_time: Some(0),
        total_time: Some(60),
        increment: Some(5),
        undo: Some(UndoRule::Unlimited),
        ..Options::default()
    }
}

fn seconds_left(table: &Table) -> [u64; 2] {
    Seat::BOTH.map(|seat| table.contest().clocks().total_left(seat).unwrap() / 1000)
}

pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    let options = Options { language: Some(language), total_time: Some(0), ..options() };
    let mut scenes = vec![Table::on_panel(options.clone(), room).app.scene()];
    let (move_time, total_time, increment) = (Some(300), Some(7200), Some(300));
    let mut table = Table::on_panel(Options { move_time, total_time, increment, ..options }, room);
    for command in [PlayCommand::NewMatch, PlayCommand::Settings, PlayCommand::HowToPlay] {
        table.app.act(command.into());
        scenes.extend(table.pages());
    }
    scenes
}

#[test]
fn each_turn_earns_it_once_however_many_acts_it_has() {
    let mut table = Table::with(Options { opening: Some(Opening::Rif), ..options() });
    table.play("h8 h9");
    assert_eq!(seconds_left(&table), [60, 60]);
    table.play("h10");
    table.wait(2);
    table.click(PlayCommand::Choose(Choice::Take(Colour::White)));
    assert_eq!(seconds_left(&table), [65, 58]);
    table.play("a1 b1 c1");
    assert_eq!(seconds_left(&table), [70, 63]);
}

#[test]
fn undo_gives_no_free_time_and_takes_none_even_across_a_restart() {
    let mut table = Table::with(options());
    table.play("a1 b1");
    table.wait(64);
    for _ in 0..3 {
        (0..2).for_each(|_| table.click(PlayCommand::Undo));
        table = Table::start(Options::default(), table.last_saved(), 1.0);
        table.play("a1 b1");
        assert_eq!(seconds_left(&table), [1, 65]);
    }
    table.play("c1");
    table.click(PlayCommand::Resign);
    [Key::Left, Key::Enter].into_iter().for_each(|key| table.key(key));
    table.app.act(PlayCommand::NextRound.into());
    table.play("a1");
    assert_eq!(seconds_left(&table), [11, 65]);
}

#[test]
fn it_is_typed_stored_and_put_by_with_the_other_limits() {
    let mut table = Table::with_limits(0, 60);
    table.ctrl('t');
    [Key::Tab, Key::Tab, Key::Char('7'), Key::Enter].into_iter().for_each(|key| table.key(key));
    table.key(Key::Function(1));
    table.expect("Each turn adds 7 s");
    table.key(Key::Escape);
    table.pick(Text::MenuRules, "No clocks");
    let saved = Saved { settings: table.stored_settings(), ..Saved::default() };
    let mut table = Table::start(Options::default(), saved, 1.0);
    table.pick(Text::MenuRules, "No clocks");
    assert_eq!(table.contest().terms().limits, Limits { per_move: 0, total: 60, increment: 7 });
}

#[test]
fn without_a_total_it_is_dropped_and_the_player_is_told() {
    let mut typed = Table::with(options());
    typed.enter_limits("0", "0");
    for table in [typed, Table::with(Options { total_time: None, ..options() })] {
        table.expect("no seconds are added");
        assert_eq!(table.contest().terms().limits, Limits::NONE);
    }
}

#[test]
fn the_computer_plans_with_it() {
    let millis = [0, 2].map(|increment| {
        let (computer, total_time) = (Some(Computer::White), Some(10));
        let mut table =
            Table::with(Options { computer, total_time, increment: Some(increment), ..options() });
        table.play("j10");
        table.job.unwrap().request.millis.unwrap()
    });
    assert_eq!(millis[1], millis[0] + 1500);
}
