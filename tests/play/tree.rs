//! The study's move tree and tabs, its openings' names, and move numbers from any move.

use std::collections::HashSet;

use happy_gomoku::unstable::game::{Colour, Point};
use happy_gomoku::unstable::gfx::{Rect, Shape};
use happy_gomoku::unstable::record::{Move, NodeId, Record, Tree};
use happy_gomoku::unstable::screens::study::{Pane, StudyCommand};
use happy_gomoku::unstable::seam::{Event, Key};
use happy_gomoku::unstable::settings::{Language, Options};
use happy_gomoku::unstable::study::Document;
use happy_gomoku::unstable::widgets::{Action, Scene, Text};

use crate::study_tour::TOOLS;
use crate::table::{PHONE, ROOMS, Room, SQUARE, TINY, Table, WIDE};

const LESSON: &str = "(;GM[4]SZ[15]PB[Ana]PW[Bo];B[hh]C[The centre.];W[hg];B[ig]\
    (;W[gi]TE[1]C[The strongest reply.](;B[if];W[ih];B[jf]BM[2];W[kf];B[ke];W[ld];B[mf])\
    (;B[jg]IT[];W[kg](;B[jf])(;B[];W[mf])))(;W[ih]DO[];B[gi];W[fj])(;AB[aa]AW[bb];W[cc]))";

fn table(room: Room) -> Table {
    Table::on_panel(Options::default(), room)
}

/// The nodes that the tree shows, and where.
fn knots(table: &Table) -> Vec<(NodeId, Rect)> {
    let knot = |(rect, action)| match action {
        Action::Command(command) => match command.get()? {
            StudyCommand::GoTo(node) => Some((node, rect)),
            _ => None,
        },
        _ => None,
    };
    table.app.scene().controls.into_iter().filter_map(knot).collect()
}

/// The words drawn within `rect`.
fn words_in(table: &Table, rect: Rect) -> Vec<String> {
    let words = table.app.scene().drawing.into_iter().filter_map(|shape| match shape {
        Shape::Text { origin, text, .. } if rect.contains(origin) => Some(text.to_string()),
        _ => None,
    });
    words.collect()
}

fn knot_named(table: &Table, name: &str) -> Rect {
    let mut rects = knots(table).into_iter().map(|knot| knot.1);
    rects.find(|&rect| words_in(table, rect).contains(&name.into())).expect(name)
}

#[track_caller]
fn expect_shown_in_view(table: &Table) {
    assert!(knots(table).iter().any(|knot| knot.0 == table.studied().node()));
}

fn study_tree(table: &mut Table, tree: Tree) {
    let record = Record { size: 15, tree, ..Record::default() };
    table.app.study(vec![record].into(), Document::named("large.lib".into()));
    table.send(Event::Tick);
}

/// A first move with 200 replies, of which the last has 100,000 passes after it.
fn wide_and_deep() -> Tree {
    let mut tree = Tree::default();
    let played = |colour, point| Some(Move { colour, point });
    let first = tree.add(NodeId::ROOT, played(Colour::Black, Some(Point::new(14, 14))));
    let mut node = first;
    for index in 0..200 {
        node = tree.add(first, played(Colour::White, Some(Point::new(index % 15, index / 15))));
    }
    for index in 0..100_000 {
        node = tree.add(node, played(Colour::BOTH[index % 2], None));
    }
    tree
}

#[test]
fn a_small_tree_is_shown_whole_with_each_variation_on_a_row() {
    let mut table = table(WIDE);
    table.study(LESSON);
    let places: HashSet<_> = knots(&table).iter().map(|knot| knot.1.centre()).collect();
    assert_eq!(places.len(), table.studied().record().tree.nodes().count());
    let [main, later, earlier] = ["g7", "j9", "f6"].map(|name| knot_named(&table, name));
    assert!(main.y == knot_named(&table, "h8").y && main.y < later.y && later.y < earlier.y);
    assert_eq!(words_in(&table, main), ["g7", "!"]);
    assert_eq!(words_in(&table, Rect { y: main.y - 16, height: 16, ..main }), ["4"]);

    table.click_at(earlier.centre());
    assert_eq!(table.studied_moves(), "h8 h9 i9 i8 g7 f6");
    // Going back along the line keeps to it.
    table.click_at(knot_named(&table, "h9").centre());
    table.key(Key::End);
    assert_eq!(table.studied_moves(), "h8 h9 i9 i8 g7 f6");
}

#[test]
fn a_move_with_a_comment_has_a_dot() {
    let discs = |sgf| {
        let mut table = table(SQUARE);
        table.study(sgf);
        let rect = knot_named(&table, "h8");
        let is_there =
            |it: &&Shape| matches!(it, Shape::Ring { centre, .. } if rect.contains(*centre));
        table.app.scene().drawing.iter().filter(is_there).count()
    };
    assert!(discs("(;B[hh]C[Good.])") > discs("(;B[hh])"));
    assert_eq!(discs("(;B[hh]C[ ])"), discs("(;B[hh])"));
}

#[test]
fn every_room_keeps_each_move_in_view_and_can_be_tapped() {
    for room in ROOMS {
        let mut table = table(room);
        table.study(LESSON);
        table.type_text("v");
        for node in Vec::from_iter(table.studied().record().tree.nodes()) {
            table.app.act(StudyCommand::GoTo(node).into());
            expect_shown_in_view(&table);
        }
        let &(node, rect) = knots(&table).iter().find(|it| it.0 != table.studied().node()).unwrap();
        table.tap_at(rect.centre());
        assert_eq!(table.studied().node(), node, "{room:?}");
    }
}

#[test]
fn a_huge_tree_draws_only_what_is_in_view() {
    let mut table = table(SQUARE);
    study_tree(&mut table, wide_and_deep());
    for key in [Key::Right, Key::Right, Key::Down, Key::Up, Key::Up, Key::End, Key::Left] {
        table.key(key);
        expect_shown_in_view(&table);
        let scene = table.app.scene();
        assert!(knots(&table).len() < 20 && scene.drawing.len() < 1000);
        assert_eq!(scene.overflows, [""; 0]);
    }
    assert_eq!(table.studied().position().number, 100_001);
}

#[test]
fn a_drag_moves_the_tree_and_not_the_game() {
    for down in [Event::PointerDown, Event::TouchDown] {
        let mut table = table(SQUARE);
        study_tree(&mut table, wide_and_deep());
        table.key(Key::Right);
        let before = knot_named(&table, "d15");
        let (x, y) = before.centre();
        let drag = |table: &mut Table, to: i32| {
            table.send(down(x, y));
            table.send(Event::PointerMoved(x, to));
            table.send(Event::PointerUp(x, to));
        };
        // Dragged past its edge, it stays, and answers the next drag at once.
        drag(&mut table, y + 5 * before.height);
        assert_eq!(knot_named(&table, "d15"), before);
        table.wait(1);
        drag(&mut table, y - 3 * before.height);
        assert_eq!(knot_named(&table, "g15"), before);
        assert_eq!(table.studied_moves(), "o1");
        table.key(Key::Right);
        assert_eq!(knot_named(&table, "d15"), before);
    }
}

#[test]
fn tree_and_comment_are_both_shown_where_there_is_room() {
    for room in [SQUARE, WIDE, (933, 700), (700, 1244)] {
        let mut table = table(room);
        table.study(LESSON);
        table.key(Key::Right);
        table.expect("The centre.");
        expect_shown_in_view(&table);
        table.type_text("r");
        table.expect("Going through");
        expect_shown_in_view(&table);
    }
}

#[test]
fn in_a_short_room_they_take_turns_and_the_engine_is_still_heard() {
    for room in [PHONE, TINY] {
        let mut table = table(room);
        table.study(LESSON);
        table.key(Key::Right);
        table.expect("The centre.");
        assert_eq!(knots(&table), []);
        if room == TINY {
            table.type_text("v");
        } else {
            table.click(StudyCommand::ShowPane(Pane::Tree));
        }
        expect_shown_in_view(&table);
        table.type_text("s");
        assert_eq!(knots(&table), []);
        table.type_text("v");
        expect_shown_in_view(&table);
        table.expect("Looking for");
        table.click(StudyCommand::ShowNotes);
        table.expect("The centre.");
    }
}

#[test]
fn the_heading_names_the_opening_of_the_shown_line() {
    for (language, name) in Language::ALL.into_iter().zip(["残月 D5", "殘月 D5", "Zangetsu D5"])
    {
        let mut table = Table::with(Options { language: Some(language), ..Options::default() });
        table.study("(;GM[4]SZ[15];B[hh];W[gh];B[gj])");
        table.expect(name);
    }
    let mut table = table(SQUARE);
    table.study("(;GM[4]SZ[15];B[hh](;W[hg];B[ig])(;W[ig];B[ii]))");
    assert!(!table.text().contains("D4"));
    table.key(Key::Right);
    table.key(Key::Right);
    table.expect("Kagetsu D4");
    table.key(Key::Down);
    table.expect("Hogetsu I7");
}

#[test]
fn numbers_start_from_any_move_and_from_the_start_again() {
    let mut table = table(SQUARE);
    table.study("(;GM[4]SZ[15];B[hh];W[hg];B[ig];W[];B[gg])");
    let numbers = |table: &Table| {
        let grid = table.app.scene().board.unwrap();
        let on = |name| Rect::around(grid.centre_of(Point::from_name(name, 15).unwrap()), 12);
        ["h8", "h9", "i9", "g9"].map(|name| words_in(table, on(name)).concat())
    };
    (0..3).for_each(|_| table.key(Key::Right));
    table.pick(Text::MenuBoard, "Number from here");
    table.key(Key::End);
    assert_eq!(numbers(&table), ["", "", "1", "3"]);
    (0..3).for_each(|_| table.key(Key::Left));
    assert_eq!(numbers(&table), [""; 4]);
    table.key(Key::End);
    table.pick(Text::MenuBoard, "Reset numbers");
    assert_eq!(numbers(&table), [""; 4]);
    table.pick(Text::MenuBoard, Text::MoveNumbers.get(Language::English));
    assert_eq!(numbers(&table), ["1", "2", "3", "5"], "a pass has its number");
}

pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    let options = Options { language: Some(language), ..Options::default() };
    let mut table = Table::on_panel(options, room);
    let steps: &[fn(&mut Table)] = &[
        |table| table.study(LESSON),
        |table| (0..4).for_each(|_| table.key(Key::Right)),
        |table| table.type_text("v"),
        |table| table.type_text("sv"),
        |table| table.app.act(TOOLS),
        |table| table.app.act(StudyCommand::NumberFromHere.into()),
        |table| table.app.act(Action::OpenMenu(Table::menu_index(Text::MenuBoard))),
        |table| table.key(Key::Escape),
        |table| table.type_text("srv"),
        |table| table.type_text("re"),
    ];
    let mut scenes = Vec::new();
    for step in steps {
        step(&mut table);
        scenes.push(table.app.scene());
    }
    table.type_text("eo");
    for (second, third) in ["hg", "ig"].into_iter().flat_map(|it| (0..25).map(move |n| (it, n))) {
        let [x, y] = [third % 5, third / 5].map(|line| char::from(b'f' + line));
        if !["hh", second].contains(&&*format!("{x}{y}")) {
            table.study(&format!("(;GM[4]SZ[15];B[hh];W[{second}];B[{x}{y}])"));
            scenes.push(table.app.scene());
        }
    }
    scenes
}
