//! Comments and a game's details, and the editor that they are written in.

use happy_gomoku::unstable::engine::Rng;
use happy_gomoku::unstable::gfx::Shape;
use happy_gomoku::unstable::screens::study::{StudyCommand, StudyScreen, WritingCommand};
use happy_gomoku::unstable::seam::{Effect, Event, Key, Modifiers};
use happy_gomoku::unstable::settings::{Language, Options};
use happy_gomoku::unstable::widgets::{Action, Scene, Text};

use crate::table::{COMPACT, ROOMS, Room, SQUARE, TALL, Table, WIDE};

const GAME: &str = "(;GM[4]SZ[15]PB[Ana]DT[spring]RE[W+R];B[hh]C[one two three];W[ii])";
const WRITE: StudyCommand = StudyCommand::Write(WritingCommand::Comment);
const SHIFT: Modifiers = Modifiers { shift: true, ctrl: false, alt: false };
const CTRL: Modifiers = Modifiers { shift: false, ctrl: true, alt: false };

fn at_first_move(room: Room) -> Table {
    let mut table = Table::on_panel(Options { size: Some(15), ..Options::default() }, room);
    table.study(GAME);
    table.key(Key::Right);
    table
}

fn writing() -> Table {
    let mut table = at_first_move(WIDE);
    table.type_text("w");
    table
}

impl Table {
    fn shown_comment(&self) -> String {
        self.studied().record().comment(self.studied().node())
    }

    fn is_writing(&self) -> bool {
        self.app.scene().caret.is_some()
    }

    fn paste_text(&mut self, text: &str) {
        self.ctrl('v');
        self.send(Event::Pasted(Ok(text.into())));
    }

    fn caret(&self) -> (i32, i32) {
        self.app.scene().caret.expect("a caret").centre()
    }
}

#[test]
fn letters_are_typed_and_each_is_stored_at_once() {
    let mut table = writing();
    for letter in " dm]\\".chars() {
        table.effects.clear();
        table.key(Key::Char(letter));
        assert!(table.effects.iter().any(|effect| matches!(effect, Effect::Store(_))));
    }
    table.key(Key::Enter);
    table.send(Event::Composing("hao".into()));
    table.expect("hao");
    assert_eq!(table.shown_comment(), "one two three dm]\\\n");
    table.send(Event::Typed("好棋".into()));
    table.key(Key::Escape);
    assert!(!table.is_writing() && !table.text().contains("hao"));
    assert!(table.sgf().contains(r"B[hh]C[one two three dm\]\\好棋];W[ii]"));
}

#[test]
fn words_are_selected_cut_pasted_undone_and_redone() {
    let mut table = writing();
    table.chord(Key::Left, CTRL);
    table.chord(Key::Left, Modifiers { shift: true, ..CTRL });
    table.ctrl('x');
    assert!(table.effects.contains(&Effect::Copy("two ".into())));
    table.paste_text("a\r\nb\tc\u{7}\rd ");
    table.type_text("xy");
    let mut texts = vec![table.shown_comment()];
    for _ in 0..4 {
        table.ctrl('z');
        texts.push(table.shown_comment());
    }
    let first = "one two three";
    assert_eq!(texts, ["one a\nb c\nd xythree", "one a\nb c\nd three", "one three", first, first]);
    table.ctrl('y');
    table.chord(Key::Backspace, CTRL);
    table.ctrl('y');
    assert_eq!(table.shown_comment(), "three");
    table.chord(Key::End, SHIFT);
    table.key(Key::Delete);
    assert!(!table.sgf().contains("C["));
}

#[test]
fn the_pointer_places_the_caret_drags_and_takes_a_word() {
    let mut table = writing();
    let end = table.caret();
    (0..7).for_each(|_| table.key(Key::Left));
    let inside_two = table.caret();
    table.click_at(end);
    table.type_text("!");
    table.click_at(inside_two);
    table.click_again_at(inside_two);
    table.ctrl('c');
    assert_eq!(table.effects.last(), Some(&Effect::Copy("two".into())));
    table.send(Event::PointerDown(end.0, end.1));
    table.send(Event::PointerMoved(inside_two.0, inside_two.1));
    table.send(Event::PointerUp(inside_two.0, inside_two.1));
    table.type_text("ig");
    assert_eq!(table.shown_comment(), "one twig!");
}

#[test]
fn the_caret_follows_wrapped_rows_of_chinese() {
    let mut table = writing();
    table.ctrl('a');
    table.paste_text(&"五".repeat(1000));
    table.chord(Key::Home, CTRL);
    let start = table.caret();
    table.key(Key::End);
    let end = table.caret();
    assert!(end.1 == start.1 && end.0 > start.0 + 100);
    table.key(Key::Down);
    assert!(table.caret().0 == end.0 && table.caret().1 > end.1);
    table.key(Key::PageDown);
    table.key(Key::PageUp);
    table.key(Key::Up);
    table.key(Key::Home);
    table.type_text("a");
    assert!(table.shown_comment().starts_with("a五"));
    table.send(Event::Wheel(2));
    assert!(!table.text().contains("a五"));
    table.type_text("b");
    table.expect("ab五");
}

#[test]
fn a_long_comment_is_edited_whole() {
    let (mut table, long) = (at_first_move(SQUARE), "word\t五子棋 ".repeat(7000));
    table.study(&format!("(;GM[4]C[{long}])"));
    let before = table.shown_comment();
    table.type_text("wend");
    table.expect("end");
    assert!(before.len() > 100_000 && table.shown_comment() == before + "end");
}

#[test]
fn a_click_elsewhere_ends_it_and_still_counts() {
    let mut table = at_first_move(SQUARE);
    table.click(WRITE);
    table.type_text("!");
    table.play("a1");
    assert_eq!((table.is_writing(), &*table.studied_moves()), (false, "h8 a1"));
    table.expect("Click to comment");
    table.click(WRITE);
    table.click_at((1, 699));
    assert!(!table.is_writing());
    table.pick(Text::MenuEdit, "Comment");
    table.type_text("?");
    table.click(StudyCommand::Step(-1));
    assert!(table.sgf().contains("C[one two three!](;W[ii])(;W[ao]C[?])"));
}

#[test]
fn each_spell_of_writing_is_one_edit_of_the_study() {
    let mut table = at_first_move(WIDE);
    for text in ["w and", "w more"] {
        table.type_text(text);
        table.key(Key::Escape);
    }
    for left in ["one two three and", "one two three"] {
        table.app.screen_mut::<StudyScreen>().unwrap().study.undo();
        assert_eq!(table.shown_comment(), left);
    }
}

#[test]
fn another_study_gets_none_of_what_was_being_written() {
    let mut table = at_first_move(WIDE);
    table.key(Key::Home);
    table.type_text("w");
    table.study("(;GM[4])");
    assert!(!table.is_writing());
}

#[test]
fn a_phone_writes_above_its_keyboard() {
    let mut table = at_first_move(TALL);
    table.tap_at(table.control(WRITE).unwrap());
    let controls = table.app.scene().controls;
    assert!(controls.len() == 2 && controls.iter().all(|it| it.0.bottom() < TALL.1 as i32 / 2));
}

#[test]
fn a_tap_on_the_invitation_writes_in_every_room() {
    for room in ROOMS {
        let mut table = at_first_move(room);
        table.key(Key::Right);
        let is_invitation = |text: &str| text.starts_with("Click to");
        let place = table.app.scene().drawing.into_iter().find_map(|shape| match shape {
            Shape::Text { origin, text, .. } if is_invitation(&text) => Some(origin),
            _ => None,
        });
        table.tap_at(place.expect("an invitation"));
        assert!(table.is_writing(), "{room:?}");
    }
}

#[test]
fn the_board_stays_in_view_wherever_there_is_room_beside_it() {
    for room in [SQUARE, WIDE, COMPACT] {
        let mut table = at_first_move(room);
        table.type_text("w");
        assert!(table.is_writing() && table.app.scene().board.is_some(), "{room:?}");
    }
}

#[test]
fn any_edits_keep_the_caret_in_the_field_and_can_all_be_undone() {
    use Key::*;
    let keys = [
        Char('é'),
        Char(' '),
        Char('棋'),
        Enter,
        Backspace,
        Delete,
        Left,
        Right,
        Up,
        Down,
        Home,
        End,
        PageUp,
        PageDown,
    ];
    let (mut table, mut rng) = (writing(), Rng::new(1));
    for _ in 0..600 {
        let (key, kind) = (keys[rng.below(keys.len())], rng.below(12));
        let well = table.app.scene().fields[0];
        match kind {
            0 => table.paste_text(
                "活三，then\r\na four。冲四活三，黑棋必胜，白棋无法同时防住两边的进攻。",
            ),
            1 => table.ctrl(['z', 'y', 'x'][rng.below(3)]),
            2 => table.click_at((well.x + rng.below(300) as i32, well.y + rng.below(60) as i32)),
            3 => table.send(Event::Composing("huo san".into())),
            _ => table.chord(
                key,
                Modifiers { shift: kind == 4, ctrl: kind == 5 && key != Enter, alt: false },
            ),
        }
        let scene = table.app.scene();
        assert!(scene.overflows.is_empty() && scene.fields[0].encloses(scene.caret.unwrap()));
    }
    (0..600).for_each(|_| table.ctrl('z'));
    assert_eq!(table.shown_comment(), "one two three");
}

#[test]
fn five_keys_leave_the_editor() {
    for room in ROOMS {
        let mut table = at_first_move(room);
        table.key(Key::Enter);
        (0..15).for_each(|_| table.key(Key::Right));
        table.type_text("w");
        assert!(table.is_writing(), "{room:?}");
        table.key(Key::Down);
        table.key(Key::Enter);
        assert!(table.app.scene().fields.is_empty(), "{room:?}");
        assert_eq!(table.shown_comment(), "one two three");
    }
}

#[test]
fn the_page_leaves_the_editor_its_keys() {
    let keys = [Key::Char('x'), Key::Left, Key::End, Key::Backspace];
    assert!(!keys[1..].iter().any(|&key| at_first_move(WIDE).app.claims(key, CTRL)));
    let app = writing().app;
    assert!(keys.iter().all(|&key| app.claims(key, CTRL)));
    assert!(!app.claims(Key::Char('+'), CTRL) && !app.claims(Key::Tab, CTRL));
}

#[test]
fn details_that_were_not_touched_stay_as_they_were() {
    let mut table = at_first_move(SQUARE);
    let before = table.sgf();
    table.type_text("i");
    table.key(Key::Enter);
    assert!(table.sgf() == before && !table.studied().document.is_changed() && !table.has_dialog());
    table.type_text("i");
    table.key(Key::Backspace);
    table.key(Key::Tab);
    table.send(Event::Typed(" 小明] ".into()));
    table.key(Key::Enter);
    let sgf = table.sgf();
    assert!([r"PW[小明\]]", "DT[spring]", "RE[W+R]"].iter().all(|it| sgf.contains(it)), "{sgf}");
    assert!(!sgf.contains("PB["));
}

#[test]
fn a_date_is_checked_and_the_result_is_chosen() {
    let mut table = at_first_move(WIDE);
    let before = table.sgf();
    table.type_text("i");
    for text in ["Cy", "Di", "Club cup", "2026/13/5"] {
        table.type_text(text);
        table.key(Key::Down);
    }
    table.key(Key::Enter);
    table.expect("Write the date like");
    table.type_text("2026/3/5");
    table.key(Key::Down);
    table.key(Key::Down);
    table.key(Key::Left);
    table.key(Key::Enter);
    let sgf = table.sgf();
    assert!(
        ["EV[Club cup]", "DT[2026-03-05]", "RE[B+]"].iter().all(|it| sgf.contains(it)),
        "{sgf}"
    );
    table.expect("Black won");
    table.expect("Club cup 2026-03-05");
    table.type_text("i");
    table.click(Action::Pick { row: 5, option: 3 });
    table.click(Action::Confirm);
    assert!(!table.sgf().contains("RE["));
    for earlier in [sgf, before] {
        table.app.screen_mut::<StudyScreen>().unwrap().study.undo();
        assert_eq!(table.sgf(), earlier);
    }
}

pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    let mut table =
        Table::on_panel(Options { language: Some(language), ..Options::default() }, room);
    let steps: &[fn(&mut Table)] = &[
        |table| table.study(GAME),
        |table| table.type_text("w"),
        |table| table.paste_text(&"A long comment, 很长的注解。".repeat(40)),
        |table| table.key(Key::Escape),
        |table| table.type_text("i"),
        |table| (0..3).for_each(|_| table.key(Key::Down)),
        |table| table.type_text("x"),
        |table| table.key(Key::Enter),
        |table| (0..2).for_each(|_| table.key(Key::Down)),
        |table| (0..2).for_each(|_| table.key(Key::Right)),
        |table| table.key(Key::Escape),
        |table| table.tap_at((0, 0)),
        |table| table.app.act(WRITE.into()),
        |table| table.key(Key::Escape),
        |table| table.study(GAME),
        |table| table.app.act(Action::OpenMenu(Table::menu_index(Text::MenuEdit))),
    ];
    let take = |step: &fn(&mut Table)| {
        step(&mut table);
        table.app.scene()
    };
    steps.iter().map(take).collect()
}
