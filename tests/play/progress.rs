//! The score against each level, its page, and the level that a run suggests.

use happy_gomoku::unstable::contest::Computer;
use happy_gomoku::unstable::screens::General;
use happy_gomoku::unstable::screens::lessons::LessonCommand;
use happy_gomoku::unstable::screens::play::{Decision, PlayCommand};
use happy_gomoku::unstable::seam::{Effect, Event, Key, Saved, Store};
use happy_gomoku::unstable::settings::Deed::{self, Drew, Failed, Learnt, Lost, Solved, Won};
use happy_gomoku::unstable::settings::{
    Found, Language, Options, Setting, add_progress, read_progress,
};
use happy_gomoku::unstable::widgets::{Action, Scene, Text};

use crate::computer::{against, start};
use crate::table::{BLACK_WINS, Room, SQUARE, Table, WHITE_WINS};

/// Never edit this file: every later version must read it.
const FROZEN: &str = include_str!("../fixtures/format-1/puzzles-with-deeds.conf");

fn options(level: u8) -> Options {
    Options { level: Some(level), ..against(Computer::White) }
}

fn after(progress: &str, options: Options, room: Room) -> Table {
    let saved = Saved { progress: Found::Bytes(progress.into()), ..Saved::default() };
    let mut table = Table::start(options, saved, 1.0);
    table.resize(room);
    table
}

fn credited(table: &Table) -> Vec<Deed> {
    let deed = |effect: &Effect| match effect {
        Effect::Store(Store::Deed(deed)) => Some(*deed),
        _ => None,
    };
    table.effects.iter().filter_map(deed).collect()
}

fn finish_round(table: &mut Table, moves: &str) {
    table.exchange(moves);
    table.click(Action::Confirm);
}

fn set_level(table: &mut Table, level: u8) {
    table.app.act(PlayCommand::Set(Setting::Level(level)).into());
}

/// The page, and each suggestion.
pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    let mut scenes = Vec::new();
    for (kind, level, moves) in
        [("won", 1, BLACK_WINS), ("lost", 2, WHITE_WINS), ("lost", 1, WHITE_WINS)]
    {
        let progress = "drew = 1\n".repeat(123) + &format!("{kind} = {level}\n").repeat(2);
        let mut table =
            after(&progress, Options { language: Some(language), ..options(level) }, room);
        finish_round(&mut table, moves);
        scenes.push(table.app.scene());
        table.app.act(General::Progress(None).into());
        for page in 0..table.app.scene().pages {
            table.app.act(Action::Page(page));
            scenes.push(table.app.scene());
        }
    }
    scenes
}

#[test]
fn the_frozen_file_is_read_whole_and_is_what_the_game_writes() {
    let (first, second) = (0x7a8e_2a8b, 0x61d4_6ce0);
    #[rustfmt::skip]
    let deeds = [
        Solved(first), Failed(second), Won(2), Won(2), Learnt(0x0bad_cafe), Lost(3), Solved(second),
        Drew(8), Solved(0x0bad_f00d), Solved(first), Won(2),
    ];
    let file = Found::Bytes(FROZEN.into());
    assert_eq!(read_progress(&file).unwrap().deeds, deeds);
    let add = |found, deed| Found::Bytes(add_progress(&found, deed).unwrap());
    assert_eq!(deeds.into_iter().fold(Found::Nothing, add), file);
}

#[test]
fn the_page_counts_each_known_puzzle_once_and_the_result_that_is_on_the_board() {
    let mut table = after(FROZEN, options(2), SQUARE);
    table.exchange(BLACK_WINS);
    table.pick(Text::MenuGame, "My progress");
    for row in ["Puzzles solved 2 of ", "Beginner 4 0 0", "Casual 0 1 0", "Master 0 0 1"] {
        table.expect(row);
    }
}

#[test]
fn only_the_result_that_stands_is_counted_and_only_against_the_computer() {
    let mut table = start(options(2), None);
    table.exchange("a1 a3 b1 b3 c1 c3 d1 d3 k9 e3");
    table.app.act(PlayCommand::Undo.into());
    table.key(Key::Escape);
    finish_round(&mut table, "e1");
    table.exchange("h8");
    table.app.act(PlayCommand::Agreed(Decision::Resign).into());
    table.app.act(PlayCommand::Agreed(Decision::EndMatch).into());
    table.send(Event::Tick);
    table.app.act(PlayCommand::Agreed(Decision::NewMatch).into());
    table.send(Event::Tick);
    assert_eq!(credited(&table), [Won(2), Lost(2)]);

    let mut table = Table::new();
    finish_round(&mut table, BLACK_WINS);
    assert_eq!(credited(&table), []);
}

#[test]
fn a_loss_on_time_is_counted_once() {
    let mut table = start(Options { total_time: Some(5), ..options(3) }, None);
    table.exchange("h8 i9");
    table.wait(6);
    table.app.act(PlayCommand::Agreed(Decision::NewMatch).into());
    table.send(Event::Tick);
    assert_eq!(credited(&table), [Lost(3)]);
}

#[test]
fn a_result_outlasts_closing_and_is_counted_once() {
    let mut first = start(options(2), None);
    first.exchange(BLACK_WINS);
    first.send(Event::CloseRequested);
    let mut second = start(options(2), Some(first.contest()));
    second.click(Action::Confirm);
    let third = start(options(2), Some(second.contest()));
    assert_eq!([&first, &second, &third].map(credited), [vec![], vec![Won(2)], vec![]]);
    let other_match = start(options(5), Some(first.contest()));
    assert_eq!(credited(&other_match), [Won(2)]);
}

#[test]
fn a_round_counts_against_the_lowest_level_faced_even_after_a_restart() {
    let mut table = start(options(1), None);
    table.exchange("a1 a3 b1 b3 c1 c3 d1 d3");
    set_level(&mut table, 8);
    let mut table = start(Options::default(), Some(table.contest()));
    finish_round(&mut table, "e1");
    set_level(&mut table, 4);
    table.exchange(BLACK_WINS);
    set_level(&mut table, 7);
    table.click(Action::Confirm);
    assert_eq!(credited(&table), [Won(1), Won(4)]);
}

#[test]
fn three_wins_suggest_the_next_level_once() {
    let mut table = after("won = 2\nsolved = 1", options(2), SQUARE);
    for is_suggested in [false, true, false] {
        finish_round(&mut table, BLACK_WINS);
        assert_eq!(table.text().contains("Try Level 3 · Casual?"), is_suggested);
    }
}

#[test]
fn a_suggestion_is_accepted_declined_or_played_past() {
    let suggested = || {
        let mut table = after("lost = 3\nlost = 3", options(3), SQUARE);
        finish_round(&mut table, WHITE_WINS);
        table.expect("Try Level 2");
        table.wait(1);
        table
    };
    let outcome =
        |table: &Table| (table.contest().terms().level, table.stones(), table.has_dialog());
    let mut table = suggested();
    table.click(PlayCommand::Set(Setting::Level(2)));
    assert_eq!(outcome(&table), (2, 0, false));
    let mut table = suggested();
    table.click(PlayCommand::KeepLevel);
    assert_eq!(outcome(&table), (3, 0, false));
    let mut table = suggested();
    table.send(Event::PointerLeft);
    [Key::Enter, Key::Left, Key::Enter].into_iter().for_each(|key| table.key(key));
    assert_eq!(outcome(&table), (3, 1, false));
}

#[test]
fn below_the_first_level_are_the_lessons_and_above_the_last_is_nothing() {
    let mut table = after("lost = 1\nlost = 1", options(1), SQUARE);
    finish_round(&mut table, WHITE_WINS);
    assert!(table.control(LessonCommand::Enter).is_some());
    let mut table = after("won = 8\nwon = 8", options(8), SQUARE);
    finish_round(&mut table, BLACK_WINS);
    assert!(!table.has_dialog());
}
