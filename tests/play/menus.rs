//! The menu bar, the keyboard, and the choices that they offer.

use happy_gomoku::unstable::contest::Limits;
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::seam::{Effect, Event, Key, Modifiers, Sound};
use happy_gomoku::unstable::widgets::{Action, Text};

use crate::table::{BLACK_WINS, Table};

const ALT: Modifiers = Modifiers { shift: false, ctrl: false, alt: true };

#[test]
fn an_open_menu_stops_the_clocks_and_a_click_beside_it_only_closes_it() {
    let mut table = Table::new();
    table.play("j10");
    table.click(Action::OpenMenu(0));
    assert_eq!(table.wait(100), 0);
    table.click_at((457, 583));
    assert_eq!((table.stones(), table.wait(3)), (1, 3));
}

#[test]
fn an_item_can_be_reached_by_dragging_across_the_bar() {
    let mut table = Table::new();
    let [first, last] = [0, Table::menu_index(Text::MenuHelp)]
        .map(|index| table.control(Action::OpenMenu(index)).unwrap());
    table.send(Event::PointerDown(first.0, first.1));
    table.send(Event::PointerMoved(last.0, last.1));
    let (x, y) = table.control(Action::MenuItem(1)).unwrap();
    table.send(Event::PointerUp(x, y));
    table.expect("Move the red frame");
}

#[test]
fn disabled_items_are_skipped_and_their_shortcuts_do_nothing() {
    let mut table = Table::new();
    table.ctrl('r');
    table.ctrl('g');
    assert!(!table.has_dialog());
    table.key(Key::Function(10));
    table.key(Key::Down);
    table.key(Key::Enter);
    table.expect("no stone to take back");
}

#[test]
fn a_round_is_won_without_a_mouse() {
    let mut table = Table::new();
    table.key(Key::Enter);
    assert_eq!(table.stones(), 0, "the first key only shows the frame");
    for _ in 0..4 {
        for key in [Key::Enter, Key::Down, Key::Char(' '), Key::Up, Key::Right] {
            table.key(key);
        }
    }
    table.key(Key::Enter);
    assert_eq!(table.points(), [2, 0]);
    assert_eq!(table.contest().moves()[8], table.point("n10"));
}

#[test]
fn a_held_arrow_stops_at_the_edge_and_moves_only_while_it_repeats() {
    let mut table = Table::new();
    for (key, repeats) in [(Key::Left, 40), (Key::Up, 2)] {
        for _ in 0..repeats {
            table.send(Event::Key { key, modifiers: Modifiers::default(), repeat: true });
        }
    }
    assert_eq!(table.wait(5), 0);
    table.key(Key::Enter);
    assert_eq!(table.contest().moves(), [table.point("a12")]);
}

#[test]
fn a_change_that_discards_stones_asks_first() {
    let mut table = Table::new();
    table.pick(Text::MenuBoard, "15 lines");
    assert_eq!((table.contest().board().size(), table.has_dialog()), (15, false));
    table.play("h8");
    table.pick(Text::MenuBoard, "15 lines");
    assert!(!table.has_dialog());
    for (answer, size, stones) in [(Action::Cancel, 15, 1), (Action::Confirm, 23, 0)] {
        table.pick(Text::MenuBoard, "23 lines");
        table.click(answer);
        assert_eq!((table.contest().board().size(), table.stones()), (size, stones));
    }
}

#[test]
fn no_clocks_is_one_click_and_keeps_the_round() {
    let mut table = Table::with_limits(20, 60);
    table.play("j10");
    table.pick(Text::MenuRules, "No clocks");
    table.wait(500);
    assert_eq!(table.contest().clocks().limits(), Limits::NONE);
    assert_eq!((table.stones(), table.points(), table.has_dialog()), (1, [0, 0], false));
}

#[test]
fn pause_stops_the_clocks_and_restart_keeps_the_points() {
    let mut table = Table::new();
    table.play(BLACK_WINS);
    table.key(Key::Enter);
    table.play("j10");
    table.ctrl('p');
    assert_eq!(table.wait(100), 0);
    table.key(Key::Enter);
    table.wait(20);
    table.key(Key::Enter);
    table.ctrl('r');
    table.click(Action::Confirm);
    assert_eq!((table.stones(), table.points()), (0, [2, -1]));
    table.expect("Round 2");
}

#[test]
fn unlimited_undo_takes_back_even_a_win_which_then_counts_once() {
    let mut table = Table::new();
    table.pick(Text::MenuRules, "Unlimited undo");
    table.play(BLACK_WINS);
    table.click(PlayCommand::Undo);
    table.ctrl('z');
    table.ctrl('z');
    assert_eq!((table.stones(), table.points(), table.has_dialog()), (6, [0, 0], false));
    table.play("k9 d3 k11 e3");
    assert_eq!(table.points(), [0, 2]);
}

#[test]
fn language_changes_at_once_with_the_title() {
    let mut table = Table::new();
    table.chord(Key::Char('l'), ALT);
    table.key(Key::Down);
    table.key(Key::Enter);
    assert_eq!(table.app.title(), "歡樂五子棋");
    table.expect("開始遊戲");
}

#[test]
fn the_sound_menu_reaches_the_speaker() {
    let mut table = Table::new();
    table.pick(Text::MenuSound, "Guzheng music");
    table.pick(Text::MenuSound, "Volume 50%");
    assert!(table.effects.contains(&Effect::Audio { music: true, volume: 50 }));
    assert_eq!(table.sounds(), [Sound::Stone]);
    table.pick(Text::MenuSound, "Effects");
    table.play("j10");
    assert_eq!(table.sounds(), []);
}
