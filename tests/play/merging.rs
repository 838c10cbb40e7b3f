//! Merging a study's games, and saving them as a library.

use std::fs;

use happy_gomoku::unstable::record::{Overrides, read};
use happy_gomoku::unstable::screens::General;
use happy_gomoku::unstable::screens::study::{ListCommand, StudyCommand};
use happy_gomoku::unstable::seam::{Alert, Event, Key, Notice, Trouble};
use happy_gomoku::unstable::settings::{Language, Options};
use happy_gomoku::unstable::study::Document;
use happy_gomoku::unstable::widgets::{Action, Scene, Text};

use crate::desk::Desk;
use crate::table::{Room, Table};

const CLUB: &str = "(;PB[Li];B[hh];W[ii];B[jj])(;PB[Li];B[hh];W[gg];B[fg])(;PB[Wu];B[aa])\
    (;PB[Li]SZ[19];B[aa])";

fn open(table: &mut Table, sgf: &str) {
    let games = read(sgf.as_bytes(), Overrides::default()).unwrap();
    table.app.study(games.into(), Document::named("club.sgf".into()));
    table.send(Event::Tick);
}

fn merge(table: &mut Table) {
    table.app.act(StudyCommand::Merge.into());
    table.send(Event::Tick);
}

/// More than one slice of work.
fn long_games() -> String {
    format!("(;{})", ";B[];W[]".repeat(13_000)).repeat(2)
}

#[test]
fn the_listed_games_become_a_new_one() {
    let mut table = Table::new();
    open(&mut table, CLUB);
    table.app.act(StudyCommand::List(ListCommand::Toggle).into());
    "Li".chars().for_each(|letter| table.send(Event::Typed(letter.into())));
    table.wait(1);
    table.pick(Text::MenuCollection, "Merge games");
    table.wait(1);
    table.expect("2 games are merged");
    table.expect("not 15 lines: 1.");
    let study = table.studied();
    assert_eq!((study.records().len(), study.game(), study.record().tree.move_count()), (5, 4, 4));
}

#[test]
fn a_long_merge_can_be_cancelled() {
    let mut table = Table::new();
    open(&mut table, &long_games());
    merge(&mut table);
    table.expect("Merging…");
    table.key(Key::Escape);
    table.wait(1);
    assert!(table.studied().records().len() == 2 && !table.studied().document.is_changed());
    merge(&mut table);
    table.wait(1);
    assert_eq!(table.studied().record().tree.move_count(), 26_000);
}

#[test]
fn save_as_gives_a_library_the_whole_tree_and_names_what_it_lacks() {
    for (rule, lost) in
        [("renju", "out judgements. To"), ("freestyle", "out judgements, the rule.")]
    {
        let mut desk = Desk::new("library");
        open(&mut desk.table, &format!("(;RU[{rule}];B[hh](;W[ii])(;W[jj]TE[1]))"));
        desk.table.app.act(General::SaveAs.into());
        desk.table.send(Event::Tick);
        desk.serve();
        desk.enter("tree.lib");
        desk.table.expect(lost);
        let file = fs::read(desk.games.join("tree.lib")).unwrap();
        assert_eq!(read(&file, Overrides::default()).unwrap()[0].tree.move_count(), 3);
    }
}

pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    let mut scenes = Vec::new();
    for sgf in [CLUB, "(;B[hh])(;SZ[9])", &long_games()] {
        let options = Options { language: Some(language), ..Options::default() };
        let mut table = Table::on_panel(options, room);
        open(&mut table, sgf);
        table.app.act(Action::OpenMenu(Table::menu_index(Text::MenuCollection)));
        scenes.push(table.app.scene());
        merge(&mut table);
        scenes.push(table.app.scene());
        if sgf == CLUB {
            table.key(Key::Escape);
            table.ctrl('g');
            table.wait(1);
            scenes.push(table.app.scene());
            for trouble in [Trouble::NeedsLibrarySize, Trouble::NoRoomToMerge] {
                table.app.notify(Notice::File(Alert::CannotSave("club.lib".into(), trouble)));
                table.send(Event::Tick);
                scenes.push(table.app.scene());
                table.key(Key::Escape);
            }
        }
    }
    scenes
}
