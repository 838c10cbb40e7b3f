//! The kept matches as one collection.

use std::fs;

use happy_gomoku::unstable::contest::{Computer, Contest, Terms};
use happy_gomoku::unstable::game::Point;
use happy_gomoku::unstable::record::{Reader, is_saved_match, write_match};
use happy_gomoku::unstable::screens::General;
use happy_gomoku::unstable::screens::study::{KeptFile, my_games};
use happy_gomoku::unstable::seam::{Effect, Event, Key};
use happy_gomoku::unstable::settings::{Language, Options};
use happy_gomoku::unstable::study::length_of;
use happy_gomoku::unstable::widgets::{Scene, Text};

use crate::desk::Desk;
use crate::table::{Room, Table};

/// One round with so many stones.
fn a_match(stones: u8, computer: Computer) -> String {
    let mut contest = Contest::new(Terms { computer, level: 3, ..Terms::default() });
    (0..stones).for_each(|x| _ = contest.place(Point::new(x, 0)));
    write_match(&contest)
}

impl Desk {
    /// Gives their lengths.
    fn open_my_games(&mut self) -> Vec<usize> {
        self.table.pick(Text::MenuFile, "My games");
        self.serve();
        self.table.studied().records().iter().map(length_of).collect()
    }
}

#[test]
fn kept_matches_are_listed_newest_first_and_a_damaged_one_hides_none() {
    let mut desk = Desk::new("my-games");
    desk.open_my_games();
    desk.table.expect(&Text::NoKeptGames.get(Language::English)[..12]);
    desk.key(Key::Enter);

    desk.put("2031-04-09_18-05-33.sgf", &a_match(1, Computer::Black));
    desk.put("2031-04-09_18-05-33_2.sgf", &a_match(2, Computer::White));
    desk.put("2031-04-10_09-00-00.sgf", "\0\0\0\0");
    desk.put("2031-05-01_07-30-00_copy12.sgf", &a_match(3, Computer::White));
    desk.put("2031-05-02_08-00-00_study.sgf", &(a_match(1, Computer::Black) + "(;GM[4]PB[Ana])"));
    assert_eq!(desk.open_my_games(), [0, 3, 2, 1]);
    desk.table.expect("2031-04-10_09-00-00.sgf");
    desk.key(Key::Enter);
    desk.table.expect("3 You Computer L3 18:05, round 1 2031-04-09");
    desk.table.expect("4 Computer L3 You");
    assert_eq!(desk.read("2031-04-10_09-00-00.sgf"), "\0\0\0\0");
}

#[test]
fn saving_what_was_added_to_my_games_neither_changes_nor_doubles_them() {
    let mut desk = Desk::new("my-games-saved");
    let (name, kept) = ("2031-04-09_18-05-33.sgf", a_match(2, Computer::White));
    desk.put(name, &kept);
    desk.open_my_games();
    desk.key(Key::Enter);
    desk.table.play("k10");
    desk.ctrl('s');
    desk.key(Key::Enter);
    desk.key(Key::Enter);
    assert!(desk.read("My games.sgf").contains("B[kj]"));
    assert!(!is_saved_match(desk.table.studied().record()));
    assert_eq!((desk.read(name), fs::read_dir(&desk.games).unwrap().count()), (kept, 2));
    assert_eq!(desk.open_my_games(), [2]);
}

#[test]
fn the_browser_lists_numbered_names_in_their_order() {
    let mut desk = Desk::new("numbered");
    fs::create_dir(desk.games.join("club")).unwrap();
    ["10", "2", "1"].iter().for_each(|n| desk.put(&format!("club/round {n}.sgf"), ""));
    desk.ctrl('o');
    desk.enter("club");
    assert_eq!(desk.names(), ["round 1.sgf", "round 2.sgf", "round 10.sgf"]);
}

pub fn scene(language: Language, room: Room) -> Scene {
    let mut table =
        Table::on_panel(Options { language: Some(language), ..Options::default() }, room);
    table.app.act(General::MyGames.into());
    table.send(Event::Tick);
    let Some(Effect::File(job)) = table.effects.iter().rfind(|it| matches!(it, Effect::File(_)))
    else {
        panic!("the host is not asked")
    };
    let bytes = Ok(a_match(2, Computer::White).into_bytes());
    let files = vec![KeptFile { name: "2031-04-09_18-05-33.sgf".into(), bytes }];
    table.send(Event::File(job.ticket, my_games(Reader::EVERY_FORMAT, files, language)));
    table.app.scene()
}

#[test]
fn an_empty_list_says_when_rounds_appear() {
    let mut desk = Desk::new("no-kept-games");
    desk.table.app.act(General::MyGames.into());
    desk.table.send(Event::Tick);
    desk.serve();
    desk.table.expect("once their whole match has ended");
}
