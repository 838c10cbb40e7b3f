//! A stone lands and a five lights up, briefly, and then the game is at rest again.

use happy_gomoku::unstable::app::App;
use happy_gomoku::unstable::contest::Computer;
use happy_gomoku::unstable::gfx::{Rect, Renderer, Shape};
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::seam::{Event, Key};
use happy_gomoku::unstable::settings::Options;
use happy_gomoku::unstable::widgets::{Action, Text};

use crate::computer::against;
use crate::study_tour::TWO_GAMES;
use crate::table::{BLACK_WINS, Table, start};

/// As the game starts, with no clock to wake it.
fn animated(options: Options) -> Table {
    let table = Table::new();
    let options = Options { move_time: Some(0), ..options };
    Table { app: App::new(start(options, table.viewport)), ..table }
}

fn picture(table: &Table) -> String {
    format!("{:?}", table.app.scene().drawing)
}

fn still_picture(moves: &str) -> String {
    let mut table = Table::with_limits(0, 0);
    table.play(moves);
    picture(&table)
}

/// The diameter of the stone that is drawn on a point.
fn stone_on(table: &Table, name: &str) -> Option<i32> {
    let scene = table.app.scene();
    let place = scene.board?.centre_of(table.point(name));
    scene.drawing.into_iter().find_map(|shape| match shape {
        Shape::Orb { centre, diameter, .. } if centre == place => Some(diameter),
        _ => None,
    })
}

#[test]
fn a_stone_is_there_at_once_and_lands_without_repainting_anything_else() {
    let mut table = animated(Options::default());
    table.play("j10");
    assert!(stone_on(&table, "j10").unwrap() > 20);
    let mut renderer = Renderer::new(table.viewport);
    renderer.render(&table.app.scene().drawing);
    for _ in 0..12 {
        table.wait_millis(10);
        renderer.render(&table.app.scene().drawing);
        assert!(renderer.changed().iter().all(|&it| Rect::around((257, 383), 64).encloses(it)));
    }
    assert_eq!(picture(&table), still_picture("j10"));
}

#[test]
fn a_five_lights_up_and_then_nothing_wakes_the_game() {
    let mut table = animated(Options::default());
    table.play(BLACK_WINS);
    table.expect("Black wins!");
    table.wait_millis(400);
    assert_ne!(picture(&table), still_picture(BLACK_WINS));
    table.wait_millis(299);
    assert_eq!((picture(&table), table.app.next_wake()), (still_picture(BLACK_WINS), None));
}

#[test]
fn input_is_taken_at_once_and_ends_what_it_outdates() {
    let mut table = animated(Options::default());
    table.play(BLACK_WINS);
    table.key(Key::Enter);
    assert_eq!((table.contest().round_number(), table.app.next_wake()), (2, None));
    table.play("j10 k11");
    assert_eq!(stone_on(&table, "j10"), Some(20));
    table.app.act(PlayCommand::Undo.into());
    table.send(Event::Tick);
    assert_eq!(table.app.next_wake(), None);
}

#[test]
fn the_computers_stone_lands_even_if_a_moving_pointer_brings_it() {
    let mut table = animated(against(Computer::White));
    table.play("h8");
    table.answer_with_stones("i9");
    table.now = table.now.plus_millis(500);
    table.send(Event::PointerMoved(1, 1));
    assert!(stone_on(&table, "i9").unwrap() > stone_on(&table, "h8").unwrap());
}

#[test]
fn a_study_animates_a_step_but_not_a_jump_or_an_opening() {
    let mut table = animated(Options::default());
    table.study(TWO_GAMES);
    for (key, lands) in [(Key::End, false), (Key::Left, false), (Key::Right, true)] {
        assert_eq!(table.app.next_wake(), None);
        table.key(key);
        assert_eq!(table.app.next_wake().is_some(), lands, "{key:?}");
    }
}

#[test]
fn the_view_menu_turns_it_off() {
    let mut table = animated(Options::default());
    assert!(table.ticked(Text::MenuView).contains(&"Animation".into()));
    table.app.act(Action::Cancel);
    table.pick(Text::MenuView, "Animation");
    table.play(BLACK_WINS);
    assert_eq!((picture(&table), table.app.next_wake()), (still_picture(BLACK_WINS), None));
}
