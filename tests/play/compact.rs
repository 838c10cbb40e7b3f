//! Small panels and fingers.

use happy_gomoku::unstable::contest::Limits;
use happy_gomoku::unstable::game::{Point, SIZES};
use happy_gomoku::unstable::gfx::{Rect, Shape};
use happy_gomoku::unstable::seam::{Event, Key};
use happy_gomoku::unstable::settings::{Language, Options};
use happy_gomoku::unstable::widgets::{Action, Text};

use crate::study_tour::TOOLS;
use crate::table::{BLACK_WINS, TINY, TINY_UPRIGHT, Table};

fn small() -> Table {
    Table::on_panel(Options::default(), (480, 320))
}

impl Table {
    fn position_of(&self, name: &str) -> (i32, i32) {
        self.viewport.to_device(self.app.scene().board.unwrap().centre_of(self.point(name)))
    }

    /// A finger comes down on one point and lifts from another.
    fn slide(&mut self, from: &str, to: &str) {
        let (from, to) = (self.position_of(from), self.position_of(to));
        self.send(Event::TouchDown(from.0, from.1));
        self.send(Event::PointerMoved(to.0, to.1));
        self.send(Event::PointerUp(to.0, to.1));
    }

    fn tap(&mut self, name: &str) {
        self.slide(name, name);
    }
}

#[test]
fn the_first_touch_aims_and_a_second_on_the_same_point_places() {
    let mut table = Table::on_panel(Options::default(), (800, 480));
    table.tap("j10");
    table.tap("k10");
    table.slide("a1", "b2");
    assert_eq!(table.stones(), 0);
    table.tap("b2");
    assert_eq!(table.contest().moves(), [table.point("b2")]);

    let mut clicked = Table::on_panel(Options::default(), (800, 480));
    clicked.play("b2");
    clicked.send(Event::PointerLeft);
    let picture = |table: &Table| format!("{:?}", table.app.scene().drawing);
    assert_eq!(picture(&table), picture(&clicked), "a hover was left behind");
}

#[test]
fn on_the_square_board_one_touch_places() {
    let mut table = Table::new();
    table.tap("j10");
    assert_eq!(table.stones(), 1);
}

#[test]
fn every_board_lies_in_the_window_and_left_of_the_sidebar() {
    for size in SIZES {
        let table = Table::on_panel(Options { size: Some(size), ..Options::default() }, (480, 320));
        let board = table.app.scene().board.unwrap();
        for corner in [0, size - 1].map(|line| board.centre_of(Point::new(line, line))) {
            let stone = Rect::around(corner, board.stone_diameter() / 2);
            assert!(Rect::new(0, 0, 320, 320).encloses(stone), "{size} lines");
        }
    }
}

#[test]
fn a_tiny_panel_holds_every_board_with_its_labels_clear_of_the_buttons() {
    for (room, size) in SIZES.flat_map(|size| [(TINY, size), (TINY_UPRIGHT, size)]) {
        let mut table = Table::on_panel(Options { size: Some(size), ..Options::default() }, room);
        let pitch = table.app.scene().board.unwrap().pitch;
        assert!(pitch >= 209 / i32::from(size.max(10)), "{size} lines in {room:?}");
        for label in ["Coordinates", "Move numbers"] {
            table.click(Action::PopUp(0));
            table.pick(Text::MenuBoard, label);
        }
        let corners = [0, size - 1].map(|line| Point::new(line, line));
        corners.into_iter().for_each(|corner| table.place(corner));
        let (scene, window) = (table.app.scene(), Rect::new(0, 0, room.0 as i32, room.1 as i32));
        let board = scene.board.unwrap();
        for corner in corners {
            let stone = Rect::around(board.centre_of(corner), board.stone_diameter() / 2);
            assert!(window.encloses(stone) && !scene.places.iter().any(|it| it.overlaps(stone)));
        }
        assert_eq!((table.stones(), scene.overflows), (2, vec![]), "{size} lines in {room:?}");
    }
}

#[test]
fn a_tiny_scoreboard_holds_a_long_match() {
    for (room, language) in
        Language::ALL.into_iter().flat_map(|it| [(TINY, it), (TINY_UPRIGHT, it)])
    {
        let (language, total_time) = (Some(language), Some(36_000));
        let options = Options { language, move_time: Some(300), total_time, ..Options::default() };
        let mut table = Table::on_panel(options, room);
        for _ in 0..11 {
            table.play(BLACK_WINS);
            table.click(Action::Confirm);
        }
        // Every other row is left empty, so that no five arises.
        for index in 0..112 {
            table.place(Point::new(index % 16, index / 16 * 2));
        }
        assert_eq!((table.stones(), table.points()), (112, [22, 0]));
        table.expect(&Text::Points.fill(table.app.language(), &[&22]));
        table.expect(&Text::RoundAndMove.fill(table.app.language(), &[&12, &112]));
        assert_eq!(table.app.scene().overflows, [""; 0], "{language:?} in {room:?}");
    }
}

#[test]
fn the_narrowest_browser_ends_its_hint_after_a_whole_word() {
    for (language, end) in Language::ALL.into_iter().zip(["PSQ 等 ", "PSQ 等 ", "and more "]) {
        let options = Options { language: Some(language), ..Options::default() };
        let mut table = Table::on_panel(options, TINY_UPRIGHT);
        table.ctrl('o');
        table.expect(end);
    }
}

#[test]
fn a_finger_sets_the_time_limits_on_a_tiny_panel() {
    let mut table = Table::on_panel(Options::default(), TINY);
    table.ctrl('t');
    for (field, is_up) in [(0, true), (0, true), (1, true), (0, false)] {
        table.tap_at(table.control(Action::Nudge { field, is_up }).unwrap());
    }
    table.click(Action::Confirm);
    assert_eq!(table.contest().terms().limits, Limits { per_move: 30, total: 5, increment: 0 });
}

#[test]
fn a_result_covers_no_part_of_the_board() {
    let mut table = small();
    table.play(BLACK_WINS);
    table.expect("Black wins!");
    let drawing = table.app.scene().drawing;
    let last_stone = drawing.iter().rposition(|shape| matches!(shape, Shape::Orb { .. })).unwrap();
    for shape in &drawing[last_stone..] {
        if let Shape::Panel { rect, .. } | Shape::Fill { rect, .. } = shape {
            assert!(rect.x >= 320, "{shape:?}");
        }
    }
    table.click(Action::Confirm);
    table.expect("Round 2");
}

#[test]
fn a_long_dialog_turns_its_pages_by_button_key_and_wheel() {
    let mut table = small();
    table.click(Action::PopUp(0));
    table.pick(Text::MenuRules, "Renju: limits on Black");
    table.click(Action::PopUp(0));
    table.pick(Text::MenuRules, "Swap2 opening");
    table.key(Key::Function(1));
    table.expect("1 / 2");
    assert!(!table.text().contains("undo once"));
    table.click(Action::Page(1));
    table.expect("undo once");
    table.key(Key::PageDown);
    table.key(Key::PageUp);
    table.expect("1 / 2");
    table.send(Event::Wheel(1));
    table.expect("2 / 2");
    table.key(Key::Escape);
    table.key(Key::Function(1));
    table.expect("1 / 2");
}

#[test]
fn a_study_is_worked_and_read_without_keys_or_a_wheel() {
    let mut table = small();
    table.study(&format!("(;GM[4]C[{}The end.];B[aa])", "Line\n".repeat(6)));
    assert!(!table.text().contains("The end."));
    let notes = table.app.scene().scrolling.unwrap().rect.centre();
    table.click_at(notes);
    table.expect("The end.");
    table.click_at(notes);
    assert!(!table.text().contains("The end."));
    table.click(TOOLS);
    table.click(Action::MenuItem(11));
    table.expect("Round 1");
}
