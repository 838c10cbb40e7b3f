//! The list of a collection's games.

use happy_gomoku::unstable::screens::study::{ListCommand, StudyCommand, StudyScreen};
use happy_gomoku::unstable::seam::{Event, Key, Modifiers};
use happy_gomoku::unstable::settings::{Language, Options};
use happy_gomoku::unstable::study::Column;
use happy_gomoku::unstable::widgets::{Action, Scene, Text};

use crate::table::{PHONE, Room, SQUARE, TINY, TINY_UPRIGHT, Table};

/// They open D1, D11, D4 and I7, and the last has no name.
const CLUB: &str = "\
    (;GM[4]SZ[15]PB[Tõnu Mets]PW[Ana]EV[Cup 10]DT[2024-10-02]RE[B+];B[hh];W[hg];B[hf])\
    (;GM[4]SZ[15]PB[ana]PW[李梅]EV[Cup 9]DT[2024-9-30]RE[W+];B[hh];W[hg];B[hj];W[aa];B[bb])\
    (;GM[4]SZ[15]PB[李梅]PW[Bo]EV[Round1]DT[1.10.2024]RE[0];B[hh];W[hg];B[ig];W[aa])\
    (;GM[4]SZ[15]PB[Bo]PW[Ana]DT[2023年12月1日]RE[B+];B[hh];W[ig];B[ii])\
    (;GM[4]SZ[15];B[aa])";

fn many(count: usize) -> String {
    (1..=count).map(|n| format!("(;GM[4]SZ[15]PB[P{n}]EV[E{}];B[hh])", n % 2)).collect()
}

fn list(command: ListCommand) -> Action {
    StudyCommand::List(command).into()
}

fn listing(sgf: &str, room: Room) -> Table {
    let mut table = Table::on_panel(Options::default(), room);
    table.study(sgf);
    if !table.lists_games() {
        table.key(Key::Char('g'));
    }
    table
}

impl Table {
    pub fn lists_games(&self) -> bool {
        self.app.screen::<StudyScreen>().unwrap().collection.is_shown
    }

    /// Their numbers.
    fn listed(&self) -> Vec<usize> {
        let rows = self.app.screen::<StudyScreen>().unwrap().collection.listing.rows();
        rows.expect("rows").iter().map(|row| row.game + 1).collect()
    }

    fn top_row(&self) -> usize {
        self.app.screen::<StudyScreen>().unwrap().collection.list.top()
    }

    fn filter(&mut self, words: &str) -> Vec<usize> {
        self.ctrl('a');
        self.send(Event::Typed(words.into()));
        self.listed()
    }

    fn press_slowly(&mut self, keys: &[Key]) {
        for &key in keys {
            self.wait(1);
            self.key(key);
        }
    }
}

#[test]
fn a_filter_finds_the_games_that_have_all_its_words() {
    let mut table = listing(CLUB, SQUARE);
    for (words, found) in [
        ("ANA", &[1, 2, 4][..]),
        ("cup  ana 10-", &[1]),
        ("tonu", &[1]),
        ("梅", &[2, 3]),
        ("李梅\u{3000}ＣＵＰ", &[2]),
        ("D1", &[1]),
        ("d11", &[2]),
        ("花月", &[3]),
        ("kage", &[3]),
        ("浦月 bo", &[4]),
        ("1-0 ana", &[1, 4]),
        ("和棋 draw", &[3]),
    ] {
        assert_eq!(table.filter(words), found, "{words}");
        table.expect(&format!("{} of 5", found.len()));
    }
    assert_eq!(table.filter("nobody"), [0; 0]);
    table.expect("No game matches.");
    table.key(Key::Enter);
    table.click(list(ListCommand::ShowAll));
    assert_eq!(table.listed(), [1, 2, 3, 4, 5]);
}

#[test]
fn a_head_sorts_either_way_and_blanks_come_last() {
    let mut table = listing(CLUB, crate::table::WIDE);
    for (column, rising, falling) in [
        (Column::Black, [2, 4, 1, 3, 5], [3, 1, 4, 2, 5]),
        (Column::White, [1, 4, 3, 2, 5], [2, 3, 1, 4, 5]),
        (Column::Result, [1, 4, 2, 3, 5], [3, 2, 1, 4, 5]),
        (Column::Event, [2, 1, 3, 4, 5], [3, 1, 2, 4, 5]),
        (Column::Date, [4, 2, 3, 1, 5], [1, 3, 2, 4, 5]),
        (Column::Opening, [1, 3, 2, 4, 5], [4, 2, 3, 1, 5]),
        (Column::Length, [5, 1, 4, 3, 2], [2, 3, 1, 4, 5]),
        (Column::Number, [1, 2, 3, 4, 5], [5, 4, 3, 2, 1]),
    ] {
        for order in [rising, falling] {
            table.click(list(ListCommand::Sort(column)));
            assert_eq!(table.listed(), order, "{column:?}");
        }
    }
}

#[test]
fn the_pager_steps_through_the_listed_games_and_leads_back_to_them() {
    let mut table = listing(CLUB, SQUARE);
    table.click(list(ListCommand::Sort(Column::Date)));
    assert_eq!(table.filter("ana"), [4, 2, 1]);
    table.press_slowly(&[Key::Down, Key::Enter]);
    table.expect("List 2 / 3");
    for (key, game) in [(']', 0), (']', 0), ('[', 1), ('[', 3), ('[', 3), (']', 1)] {
        table.key(Key::Char(key));
        assert_eq!(table.studied().game(), game);
    }
    table.click(list(ListCommand::Toggle));
    assert_eq!(table.listed(), [4, 2, 1]);
    table.press_slowly(&[Key::Down, Key::Enter]);
    assert_eq!(table.studied().game(), 0);
}

#[test]
fn a_double_click_or_a_second_enter_opens_a_game_and_does_no_more() {
    let mut table = listing(&many(40), SQUARE);
    let row = table.control(list(ListCommand::Open(9))).unwrap();
    table.click_at(row);
    table.click_again_at(row);
    assert_eq!((table.studied().game(), table.studied().document.is_changed()), (9, false));
    table.ctrl('g');
    (0..3).for_each(|_| table.key(Key::Enter));
    assert_eq!((table.lists_games(), table.studied().document.is_changed()), (false, false));
}

#[test]
fn the_wheel_the_scrollbar_keys_and_a_finger_scroll_it() {
    let mut table = listing(&many(200), PHONE);
    let frame = table.app.scene().list;
    table.send(Event::Wheel(2));
    assert_eq!(table.top_row(), 6);
    let (x, y) = frame.rect.centre();
    table.send(Event::TouchDown(x, y));
    (1..=3 * frame.row_height).for_each(|up| table.send(Event::PointerMoved(x, y - up)));
    table.send(Event::PointerUp(x, y - 3 * frame.row_height));
    assert_eq!((table.top_row(), table.lists_games()), (9, true));
    table.click_at((frame.track.centre().0, frame.track.bottom() - 1));
    table.expect("P200");
    table.chord(Key::Home, Modifiers { ctrl: true, ..Modifiers::default() });
    table.key(Key::PageDown);
    table.key(Key::PageDown);
    let top = table.top_row();
    assert_eq!(top, frame.rows - 1);
    table.tap_at((x, frame.rect.y + 5));
    assert_eq!(table.studied().game(), top);
    table.ctrl('g');
    assert_eq!((table.lists_games(), table.top_row()), (true, top));
}

#[test]
fn five_keys_sort_choose_and_leave() {
    use Key::{Down, Enter, Left, Right};
    for room in [SQUARE, PHONE, TINY, TINY_UPRIGHT] {
        let mut table = listing(CLUB, room);
        table.press_slowly(&[Left, Down, Left, Enter]);
        assert_eq!(table.listed(), [5, 4, 3, 2, 1], "{room:?}");
        table.press_slowly(&[Right, Enter, Enter]);
        assert_eq!(table.listed(), [3, 1, 4, 2, 5], "{room:?}");
        table.press_slowly(&[Down, Down, Down, Enter]);
        assert_eq!((table.lists_games(), table.studied().game()), (false, 3), "{room:?}");
        table.ctrl('g');
        assert!(table.lists_games());
        table.press_slowly(&[Left, Enter]);
        assert!(!table.lists_games(), "{room:?}");
    }
}

#[test]
fn the_list_follows_edits_and_their_undoing() {
    let mut table = listing(CLUB, SQUARE);
    assert_eq!(table.filter("bo"), [3, 4]);
    let edit = |table: &mut Table, change: &dyn Fn(&mut StudyScreen)| {
        change(table.app.screen_mut().unwrap());
        table.send(Event::Tick);
        table.listed()
    };
    let rename = |it: &mut StudyScreen| it.study.write(it.study.node(), "PW", &["Bob".into()]);
    assert_eq!(edit(&mut table, &rename), [1, 3, 4]);
    let copy = |it: &mut StudyScreen| _ = it.study.add_games(it.study.records()[3..].to_vec());
    assert_eq!(edit(&mut table, &copy), [1, 3, 4, 6]);
    assert_eq!(edit(&mut table, &|it| it.study.undo()), [1, 3, 4]);
    assert_eq!(edit(&mut table, &|it| it.study.undo()), [3, 4]);
}

#[test]
fn a_command_for_one_game_goes_to_the_selected_one() {
    let mut table = listing(CLUB, SQUARE);
    table.key(Key::Down);
    table.pick(Text::MenuRules, Text::Renju.get(Language::English));
    assert_eq!((table.lists_games(), table.studied().game()), (false, 1));
    assert_eq!(table.sgf().matches("RU[renju]").count(), 1);
}

#[test]
fn many_games_open_on_the_list_and_can_be_filtered_before_all_are_read() {
    let mut table = Table::new();
    table.study(&(many(7000) + "(;GM[4]SZ[15];B[aa];W[aa])"));
    table.expect("Faults found in it: 1.");
    table.key(Key::Enter);
    table.expect("Games: 7001");
    table.type_text("p699 e1");
    table.expect("Working… 42%");
    table.wait(1);
    assert_eq!(table.listed(), [699, 6991, 6993, 6995, 6997, 6999]);
    assert_eq!(table.app.next_wake(), None);
}

pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    let mut table =
        Table::on_panel(Options { language: Some(language), ..Options::default() }, room);
    let long = "棋手 Name ".repeat(40);
    table.study(&format!("{CLUB}(;GM[4]PB[{long}]PW[{long}]EV[{long}]DT[{long}]){}", many(99)));
    let mut scenes = vec![table.app.scene()];
    table.app.act(list(ListCommand::Sort(Column::Date)));
    for words in ["nobody", "a"] {
        table.filter(words);
        scenes.push(table.app.scene());
    }
    table.key(Key::Enter);
    scenes.push(table.app.scene());
    table.app.act(Action::OpenMenu(Table::menu_index(Text::MenuCollection)));
    scenes.push(table.app.scene());
    scenes.push(crate::my_games::scene(language, room));
    scenes
}

#[test]
fn games_without_players_or_results_show_their_titles_and_fives() {
    let games = "(;GN[KATAGOMO21 / EMBRYO21]AB[aa:ad];B[ae])(;GN[Open];B[hh])\
        (;GN[Overline]RU[renju]AB[aa:ac][ae:af];B[ad])(;GN[Stated]RE[0]AB[aa:ad];B[ae])";
    for (room, more) in [(SQUARE, ""), (SQUARE, "(;PB[Ana];B[hh])"), (TINY, "")] {
        let mut table = listing(&format!("{games}{more}"), room);
        table.expect("KATAGOMO21 / EMBRYO21");
        assert_eq!(table.text().matches("Black").count(), usize::from(!more.is_empty()));
        for (result, game) in [("1-0", 1), ("0-1", 3), ("draw", 4)] {
            table.ctrl('a');
            table.type_text(result);
            assert_eq!(table.listed(), [game]);
        }
    }
}
