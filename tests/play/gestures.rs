//! Double clicks, repeated Enter and fingers land only where they were meant.

use happy_gomoku::unstable::contest::UndoRule;
use happy_gomoku::unstable::screens::General;
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::screens::puzzles::PuzzleCommand;
use happy_gomoku::unstable::screens::study::{StudyCommand, StudyScreen};
use happy_gomoku::unstable::seam::{Event, Key};
use happy_gomoku::unstable::settings::Options;
use happy_gomoku::unstable::widgets::{Action, Text};

use crate::study_tour::{TOOLS, TWO_GAMES, WHITE_BLUNDERS};
use crate::table::{BLACK_WINS, COMPACT, PHONE, SQUARE, Table};

impl Table {
    /// Gives the place.
    #[track_caller]
    fn double_click(&mut self, action: impl Into<Action>) -> (i32, i32) {
        let (x, y) = self.control(action).expect("a control");
        self.click_at((x, y));
        self.wait_millis(150);
        self.click_again_at((x + 2, y - 1));
        (x, y)
    }

    fn centre_of(&self, name: &str) -> (i32, i32) {
        self.app.scene().board.unwrap().centre_of(self.point(name))
    }
}

#[test]
fn the_second_click_on_ok_places_no_stone_but_a_later_one_does() {
    let mut table = Table::new();
    table.click(General::About);
    let (x, y) = table.double_click(Action::Confirm);
    table.wait_millis(400);
    table.click_again_at((x, y));
    assert_eq!((table.has_dialog(), table.stones()), (false, 0));
    table.wait_millis(600);
    table.click_again_at((x, y));
    assert_eq!(table.stones(), 1);
}

#[test]
fn a_double_click_on_a_menu_item_reaches_neither_the_board_nor_the_next_dialog() {
    for item in 0..10 {
        let mut table = Table::new();
        table.play("s1 s2");
        table.click(Action::OpenMenu(0));
        if table.control(Action::MenuItem(item)).is_some() {
            let mut once = Table::new();
            once.play("s1 s2");
            [Action::OpenMenu(0), Action::MenuItem(item)].into_iter().for_each(|it| once.click(it));
            table.double_click(Action::MenuItem(item));
            assert_eq!(table.text(), once.text(), "item {item}");
        }
    }
}

#[test]
fn quick_clicks_elsewhere_and_on_a_control_that_stays_all_land() {
    let mut table = Table::new();
    table.click(General::About);
    table.click(Action::Confirm);
    for name in ["j10", "k10", "j9", "k9"] {
        table.click_again_at(table.centre_of(name));
    }
    assert_eq!(table.stones(), 4);
    table.ctrl('e');
    table.double_click(StudyCommand::Step(-1));
    table.expect("Move 2 of 4");
    table.ctrl('u');
    table.double_click(PuzzleCommand::Turn { forward: true });
    table.type_text("p");
    assert!(table.puzzles().has_previous());
}

#[test]
fn a_double_click_on_done_does_not_delete_the_position() {
    let mut table = Table::new();
    table.play("j10");
    table.ctrl('e');
    table.type_text("e");
    table.play("a1");
    table.double_click(StudyCommand::SetUp);
    assert_eq!(table.studied().position().board.stones().count(), 2);
}

#[test]
fn enter_pressed_again_after_a_dialog_places_no_stone() {
    for pause in [100, 900] {
        let mut table = Table::new();
        let (x, y) = table.centre_of("c3");
        table.click(General::About);
        table.send(Event::PointerMoved(x, y));
        table.key(Key::Enter);
        table.wait_millis(pause);
        table.key(Key::Enter);
        assert_eq!((table.app.scene().is_modal, table.stones()), (false, 0));
    }
}

#[test]
fn enter_pressed_twice_for_the_winning_stone_leaves_the_result_in_view() {
    let mut table = Table::new();
    table.play(BLACK_WINS.strip_suffix(" e1").unwrap());
    table.app.act(Action::Aim(Some(table.point("e1"))));
    (0..3).for_each(|_| table.key(Key::Enter));
    table.expect("Black wins!");
}

#[test]
fn tapping_tools_again_closes_its_menu_however_soon() {
    for (room, pause) in [(PHONE, 100), (PHONE, 2000), (COMPACT, 100), (COMPACT, 2000)] {
        let mut table = Table::in_page(Options::default(), room);
        table.study(TWO_GAMES);
        table.key(Key::End);
        let (button, before) = (table.control(TOOLS).unwrap(), table.studied_moves());
        table.tap_at(button);
        table.expect("Delete move");
        table.wait_millis(pause);
        table.tap_at(button);
        assert!(!table.app.scene().is_modal && table.studied_moves() == before, "{room:?}");
    }
}

#[test]
fn a_finger_places_its_stone_as_it_lifts_unless_it_slid_or_was_cancelled() {
    let mut table = Table::in_page(Options::default(), PHONE);
    let (x, y) = table.centre_of("j10");
    table.tap_at((x, y));
    table.expect("Tap the red frame again");
    let slide = [Event::PointerMoved(x + 40, y), Event::PointerMoved(x, y)];
    for (gesture, stones) in [(&[Event::TouchCancelled][..], 0), (&slide, 0), (&[], 1)] {
        table.send(Event::TouchDown(x, y));
        gesture.iter().for_each(|event| table.send(event.clone()));
        assert_eq!(table.stones(), 0);
        table.send(Event::PointerUp(x + 9, y));
        assert_eq!(table.stones(), stones, "{gesture:?}");
    }
    assert_eq!(table.contest().moves(), [table.point("j10")]);
    table.tap_at(table.centre_of("a1"));
    assert!(!table.text().contains("Tap the red frame"));
}

#[test]
fn a_finger_gets_its_own_words_and_a_wide_target_on_the_losing_move() {
    let mut table = Table::in_page(Options::default(), SQUARE);
    table.play(WHITE_BLUNDERS);
    table.ctrl('e');
    table.tap_at(table.control(StudyCommand::Step(-1)).unwrap());
    table.expect("Tap the board");
    table.tap_at(table.control(Action::OpenMenu(0)).unwrap());
    assert!(!table.text().contains("Ctrl+"));
    table.key(Key::Escape);
    table.type_text("r");
    table.work();
    table.resize(COMPACT);
    let (controls, dot) = (table.app.scene().controls, StudyCommand::Reviewed(6).into());
    assert!(controls.iter().any(|(rect, action)| *action == dot && rect.width >= 36));
}

#[test]
fn menus_buttons_and_shortcuts_work_beside_a_rounds_result() {
    let options = Options { undo: Some(UndoRule::Unlimited), ..Options::default() };
    let won = |room| {
        let mut table = Table::on_panel(options.clone(), room);
        table.play(BLACK_WINS);
        assert!(table.app.scene().board.is_none());
        table
    };
    let mut table = won(SQUARE);
    table.click(PlayCommand::HowToPlay);
    table.key(Key::Escape);
    table.ctrl('s');
    table.expect("Save the record");
    table.key(Key::Escape);
    table.ctrl('c');
    table.expect("Black wins!");
    table.pick(Text::MenuGame, "Study");
    assert!(table.app.shows::<StudyScreen>());
    for room in [PHONE, COMPACT] {
        let mut table = won(room);
        table.click(Action::PopUp(0));
        table.expect("New match");
    }
}
