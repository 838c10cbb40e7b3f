//! What greets someone who has never played.

use happy_gomoku::unstable::contest::{Computer, Limits, UndoRule};
use happy_gomoku::unstable::screens::lessons::LessonCommand;
use happy_gomoku::unstable::seam::{Key, Saved};
use happy_gomoku::unstable::settings::{Options, Settings};
use happy_gomoku::unstable::widgets::{Action, Grid, Text};

use crate::card::mini;
use crate::table::{ROOMS, Table};

fn invites(table: &Table) -> bool {
    table.text().contains("Play the computer")
}

#[test]
fn two_clicks_start_a_game_for_a_child() {
    for room in ROOMS {
        let mut table = Table::on_panel(Options::default(), room);
        let controls = table.app.scene().controls;
        let learn = controls.iter().position(|it| it.1 == LessonCommand::Enter.into()).unwrap();
        table.click_at(controls[learn - 1].0.centre());
        table.click(Action::Confirm);
        let terms = table.contest().terms();
        assert_eq!(
            (terms.computer, terms.level, terms.limits, terms.undo),
            (Computer::White, 1, Limits::NONE, UndoRule::Unlimited)
        );
        assert!(Settings::read(&table.stored_settings()).unwrap().preferences.coach);
        assert!(!invites(&table));
    }
}

#[test]
fn it_displaces_nothing_and_leaves_for_good_with_the_first_stone() {
    for room in ROOMS {
        let mut table = Table::on_panel(Options::default(), room);
        assert!(invites(&table), "{room:?}");
        ["Time left: 20 s", "0 points"].into_iter().for_each(|words| table.expect(words));
        let before = table.app.scene();
        table.play("j10");
        let after = table.app.scene();
        let [first, last] = ["a1", "s19"].map(|name| table.point(name));
        let corners = |grid: Option<_>| [first, last].map(|it| Grid::centre_of(grid.unwrap(), it));
        assert_eq!(corners(before.board), corners(after.board), "{room:?}");
        let mut buttons = after.controls.iter().filter(|it| !matches!(it.1, Action::Scroll(_)));
        assert!(buttons.all(|(rect, _)| before.places.contains(rect)), "{room:?}");
        table.ctrl('n');
        table.key(Key::Enter);
        assert!(table.stones() == 0 && !invites(&table), "{room:?}");
    }
}

#[test]
fn the_keys_are_still_the_boards_and_the_game_is_the_original() {
    let mut table = Table::new();
    [Key::Enter, Key::Right, Key::Enter].into_iter().for_each(|key| table.key(key));
    assert_eq!(table.contest().moves(), [table.point("k10")]);
    assert_eq!(table.contest().terms(), Default::default());
}

#[test]
fn it_comes_back_until_a_match_has_had_a_stone() {
    let mut table = Table::new();
    table.pick(Text::MenuLanguage, "简体中文");
    table.expect("和电脑下");
    let saved = Saved { settings: table.stored_settings(), ..Saved::default() };
    Table::start(Options::default(), saved, 1.0).expect("和电脑下");
    let saved = Saved { has_games: true, ..Saved::default() };
    assert!(!invites(&Table::start(Options::default(), saved, 1.0)));
    for computer in Computer::ALL {
        assert!(!invites(&Table::with(Options { computer: Some(computer), ..Options::default() })));
    }
}

#[test]
fn the_mini_does_not_offer_lessons() {
    let table = mini();
    assert!(invites(&table) && table.control(LessonCommand::Enter).is_none());
}

#[test]
fn a_tap_on_a_remark_does_not_reach_the_invitation_under_it() {
    let mut table = Table::on_panel(Options::default(), crate::table::PHONE);
    let learn = table.control(LessonCommand::Enter).unwrap();
    table.tap_at(table.app.scene().board.unwrap().centre_of(table.point("j10")));
    assert!(!invites(&table));
    table.wait(1);
    table.tap_at(learn);
    assert!(invites(&table));
}
