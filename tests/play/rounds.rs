//! Stones, wins, draws, resignation, undo and leaving.

use happy_gomoku::unstable::game::Point;
use happy_gomoku::unstable::gfx::Shape;
use happy_gomoku::unstable::screens::General;
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::seam::{Effect, Event, Key, Modifiers, Sound};
use happy_gomoku::unstable::settings::Options;
use happy_gomoku::unstable::widgets::Action;

use crate::table::{BLACK_WINS, Table, WHITE_WINS};

#[test]
fn a_stone_passes_the_turn_and_an_occupied_point_does_nothing() {
    let mut table = Table::new();
    table.play("j10");
    table.expect("To move: White");
    assert_eq!(table.sounds(), [Sound::Stone]);
    table.play("j10");
    table.expect("To move: White");
    assert_eq!((table.stones(), table.sounds(), table.has_dialog()), (1, vec![], false));
}

#[test]
fn five_in_any_direction_scores_two_once_and_enter_or_escape_goes_on() {
    let rows = ["a1 b1 c1 d1 e1", "s19 s18 s17 s15 s16", "o5 p4 q3 r2 s1", "e5 d4 a1 c3 b2"];
    let mut table = Table::new();
    for (round, (row, key)) in (1..).zip(rows.iter().zip([Key::Enter, Key::Escape].repeat(2))) {
        for (black, white) in row.split(' ').zip(["h8", "h10", "h12", "h14", ""]) {
            table.play(&format!("{black} {white}"));
        }
        table.expect("Black wins!");
        assert!(table.sounds().ends_with(&[Sound::Stone, Sound::Victory]));
        let is_ring = |shape: &&Shape| matches!(shape, Shape::Ring { width: 2, .. });
        assert_eq!(table.app.scene().drawing.iter().filter(is_ring).count(), 5);
        table.click_at((257, 383));
        assert_eq!((table.stones(), table.points()), (9, [2 * round, 0]));
        table.key(key);
        assert_eq!((table.stones(), table.points()), (0, [2 * round, 0]));
        table.expect("To move: Black");
    }
}

#[test]
fn six_in_a_row_wins() {
    let mut table = Table::new();
    table.play("h8 a1 h9 a3 h10 a5 h12 a7 h13 a9 h11");
    assert_eq!((table.points(), table.contest().winning_stones().len()), ([2, 0], 6));
}

#[test]
fn a_five_beats_the_opponents_waiting_four() {
    let mut table = Table::new();
    table.play("h8 a3 i8 b3 j8 c3 k8 d3 l8");
    assert_eq!(table.points(), [2, 0]);
}

#[test]
fn resigning_asks_and_needs_a_stone() {
    let mut table = Table::new();
    assert_eq!(table.control(PlayCommand::Resign), None);
    table.play("j10");
    table.click(PlayCommand::Resign);
    table.key(Key::Escape);
    assert_eq!((table.points(), table.has_dialog()), ([0, 0], false));
    table.click(PlayCommand::Resign);
    table.click(Action::Confirm);
    table.expect("Black wins! White resigned.");
    table.key(Key::Enter);
    assert_eq!((table.points(), table.stones()), ([2, 0], 0));
    table.expect("Round 2");
}

#[test]
fn a_full_board_is_a_draw() {
    let mut table = Table::new();
    // Pairs along the rows, alternating down the columns: no line reaches three.
    let is_black = |point: &Point| (point.x / 2 + point.y).is_multiple_of(2);
    let (black, white): (Vec<_>, Vec<_>) = table.contest().board().points().partition(is_black);
    for index in 0..19 * 19 {
        table.place([&black, &white][index % 2][index / 2]);
    }
    table.expect("A draw");
    table.key(Key::Enter);
    assert_eq!((table.points(), table.stones()), ([0, 0], 0));
}

#[test]
fn each_player_has_one_undo_a_round() {
    let mut table = Table::new();
    let undo = |table: &mut Table, words: &str, stones: usize| {
        table.click(PlayCommand::Undo);
        table.expect(words);
        table.key(Key::Enter);
        assert_eq!(table.stones(), stones);
    };
    undo(&mut table, "no stone", 0);
    table.play("j10 j11 j12");
    undo(&mut table, "Black took a stone back", 2);
    table.expect("To move: Black");
    undo(&mut table, "White took a stone back", 1);
    undo(&mut table, "Black has already used", 1);
    table.play("k11");
    undo(&mut table, "White has already used", 2);
    table.play(BLACK_WINS);
    table.key(Key::Enter);
    table.play("j10");
    undo(&mut table, "Black took a stone back", 0);
}

#[test]
fn an_undone_stone_no_longer_counts_and_the_later_win_counts_once() {
    let mut table = Table::new();
    table.play("f8 a1 g8 a3 i8 a5 h8");
    table.click(PlayCommand::Undo);
    table.key(Key::Enter);
    table.play("j8 a7 e8 a9");
    assert_eq!((table.points(), table.has_dialog()), ([0, 0], false));
    table.play("h8");
    assert_eq!(table.points(), [2, 0]);
}

#[test]
fn a_new_match_asks_and_resets_everything() {
    let mut table = Table::new();
    table.play(WHITE_WINS);
    table.key(Key::Enter);
    table.play("j10 j11");
    table.wait(5);
    table.click(PlayCommand::NewMatch);
    table.click(Action::Cancel);
    assert_eq!((table.points(), table.stones()), ([0, 2], 2));
    table.click(PlayCommand::NewMatch);
    table.click(Action::Confirm);
    assert_eq!(table.contest(), Table::new().contest());
}

#[test]
fn exit_asks_then_names_the_winner_or_a_tie_then_closes() {
    for (moves, verdict) in [(WHITE_WINS, "White wins the match, 2 to 0"), ("a1", "tied at 0")] {
        let mut table = Table::new();
        table.play(moves);
        table.key(Key::Escape);
        table.click(PlayCommand::Exit);
        table.click(Action::Confirm);
        table.expect(verdict);
        assert!(!table.effects.contains(&Effect::Quit));
        table.key(Key::Enter);
        assert_eq!(table.effects.last(), Some(&Effect::Quit));
    }
}

#[test]
fn every_round_has_a_new_tip() {
    let mut table = Table::new();
    table.expect("both ends open");
    table.play(BLACK_WINS);
    table.key(Key::Enter);
    table.expect("near the centre");
}

#[test]
fn dragging_off_a_button_or_losing_focus_cancels_it() {
    let mut table = Table::new();
    let (x, y) = table.control(General::About).unwrap();
    for event in [Event::PointerUp(257, 383), Event::FocusLost] {
        table.send(Event::PointerDown(x, y));
        table.send(event);
        table.send(Event::PointerUp(x, y));
        assert_eq!((table.has_dialog(), table.stones()), (false, 0));
    }
}

#[test]
fn tab_moves_between_buttons_and_a_held_key_confirms_nothing() {
    let mut table = Table::new();
    table.play("j10");
    table.ctrl('r');
    table.key(Key::Tab);
    table.send(Event::Key { key: Key::Enter, modifiers: Modifiers::default(), repeat: true });
    assert_eq!((table.has_dialog(), table.stones()), (true, 1));
    table.key(Key::Enter);
    assert_eq!((table.has_dialog(), table.stones()), (false, 0));
}

#[test]
fn mute_plays_nothing() {
    let mut table = Table::with(Options { mute: true, ..Options::default() });
    table.play(BLACK_WINS);
    assert_eq!(table.sounds(), []);
}
