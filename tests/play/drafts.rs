//! A changed study is kept as it is made, and is there at the next start.

use std::fs;
use std::path::Path;

use happy_gomoku::unstable::game::Rule;
use happy_gomoku::unstable::record::{Overrides, read};
use happy_gomoku::unstable::screens::play::PlayScreen;
use happy_gomoku::unstable::seam::{DataFile, Effect, Event, Key, Saved, Store};
use happy_gomoku::unstable::settings::{Found, Options, Unusable};
use happy_gomoku::unstable::widgets::Text;

use crate::desk::Desk;
use crate::study_tour::{TWO_GAMES, large_collection};
use crate::table::Table;

/// One change of every kind.
fn edit(table: &mut Table) {
    table.play("h8 i7 a1 a2");
    table.key(Key::Delete);
    table.type_text("e");
    table.play("c3");
    table.type_text("e");
    table.pick(Text::MenuRules, "Renju: limits on Black");
}

fn frozen(name: &str) -> Found {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    Found::Bytes(fs::read(folder.join(name)).unwrap())
}

#[test]
fn after_a_kill_the_study_is_as_it_was_and_still_saves_to_its_file() {
    for text in [TWO_GAMES.into(), large_collection()] {
        let mut desk = Desk::studying("kill", &text);
        edit(&mut desk.table);
        let (games, screen) = (desk.table.sgf(), desk.table.text());
        for _ in 0..2 {
            desk.restart();
            assert_eq!((desk.table.sgf(), desk.table.text()), (games.clone(), screen.clone()));
        }
        assert_eq!(desk.read("club.sgf"), text);
        desk.ctrl('s');
        assert_eq!(desk.read("club.sgf").replace('\n', ""), games);
        desk.restart();
        assert!(desk.table.app.shows::<PlayScreen>());
    }
}

#[test]
fn a_large_study_is_written_once_and_outlives_its_file() {
    let text = large_collection();
    let mut desk = Desk::studying("large", &text);
    for name in ["a1", "a2", "a3", "a4", "a5", "a6"] {
        desk.table.play(name);
        desk.serve();
    }
    assert!(desk.written < text.len() + 10_000, "{}", desk.written);
    let Found::Bytes(draft) = &desk.saved.study else { panic!("no draft") };
    let changes = read(draft, Overrides::default()).unwrap();
    assert_eq!(changes.last().unwrap().main_line().moves.len(), 6, "the draft is SGF by itself");
    fs::remove_file(desk.games.join("club.sgf")).unwrap();
    desk.restart();
    assert_eq!(desk.table.studied_moves(), "a1 a2 a3 a4 a5 a6");
    assert_eq!(desk.table.studied().records().len(), 3);
}

#[test]
fn a_study_that_was_left_for_the_match_waits_behind_it() {
    let mut desk = Desk::studying("behind", TWO_GAMES);
    desk.table.play("a1");
    desk.table.ctrl('m');
    desk.restart();
    assert!(desk.table.app.shows::<PlayScreen>());
    desk.table.ctrl('e');
    assert_eq!(desk.table.studied_moves(), "a1");
}

#[test]
fn opening_the_same_file_again_finds_the_changes() {
    let mut desk = Desk::studying("same", TWO_GAMES);
    desk.table.play("a1");
    desk.restart();
    desk.ctrl('o');
    desk.enter("club.sgf");
    assert!(!desk.table.has_dialog() && desk.table.studied_moves() == "a1");
}

#[test]
fn looking_at_a_study_stores_nothing_and_closing_the_game_stores_the_place() {
    let mut desk = Desk::studying("looking", TWO_GAMES);
    desk.table.key(Key::End);
    desk.table.send(Event::Ending);
    desk.serve();
    assert_eq!(desk.written, 0);
    desk.table.play("a1");
    desk.table.type_text("]");
    desk.table.send(Event::Ending);
    desk.restart();
    desk.table.expect("Game 2 of 2");
}

#[test]
fn drafts_of_format_1_open() {
    let small = Saved { study: frozen("draft-1/small.sgf"), ..Saved::default() };
    let large = Saved {
        study: frozen("draft-1/large.sgf"),
        study_base: frozen("draft-1/large.base"),
        ..Saved::default()
    };
    for saved in [small, large] {
        let table = Table::start(Options::default(), saved, 1.0);
        let games = "PB[Ana]PW[Bo]RE[W+R];B[hh]C[The centre.]LB[aa:X]\
            (;W[ii](;B[gg])(;B[ao];AW[cm]PL[W]))(;W[hg]C[Direct.]))";
        assert!(table.sgf().contains(games), "{}", table.sgf());
        let study = table.studied();
        assert_eq!((&*table.studied_moves(), study.record().rule), ("h8 i7 a1", Rule::Renju));
        assert_eq!((&*study.document.name, study.records().len()), ("club.sgf", 2));
    }
}

#[test]
fn a_draft_of_format_2_opens() {
    let (study, study_base) = (frozen("draft-2/large.sgf"), frozen("draft-2/large.base"));
    let table =
        Table::start(Options::default(), Saved { study, study_base, ..Saved::default() }, 1.0);
    let games = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]PB[Ana]PW[Bo]RE[W+R];B[hh]C[The centre.]LB[oa:X]\
        (;W[aa];B[ab]C[Tried [好\\]])(;W[ih]C[Direct.]))\
        (;FF[4]GM[4]CA[UTF-8]SZ[19]RU[freestyle]RE[B+];B[aa])\
        (;FF[4]GM[4]CA[UTF-8]SZ[9]RU[freestyle]PB[Cy];B[ee])";
    assert_eq!((&*table.sgf(), &*table.studied_moves()), (games, "e5"));
}

#[test]
fn a_draft_that_cannot_be_trusted_is_set_aside() {
    let [draft, second] = ["draft-1/large.sgf", "draft-2/large.sgf"].map(|name| {
        let Found::Bytes(bytes) = frozen(name) else { unreachable!() };
        String::from_utf8(bytes).unwrap()
    });
    for (study, base, why) in [
        (draft.replace("HGDRAFT[1]", "HGDRAFT[3]"), frozen("draft-1/large.base"), Unusable::Newer),
        (draft[..draft.len() - 9].into(), frozen("draft-1/large.base"), Unusable::Damaged),
        (draft.clone(), Found::Nothing, Unusable::Damaged),
        (draft.clone(), Found::Bytes("(;SZ[15];B[aa];W[bb];B[cc])".into()), Unusable::Damaged),
        (second.clone(), frozen("draft-1/large.base"), Unusable::Damaged),
        (second.replace("B[bo];C", "B[bb];C"), frozen("draft-2/large.base"), Unusable::Damaged),
        (
            second.replace("HGFROM[1]HGTO[0]", "HGFROM[2]HGTO[0]"),
            frozen("draft-2/large.base"),
            Unusable::Damaged,
        ),
        (TWO_GAMES.into(), Found::Nothing, Unusable::Damaged),
    ] {
        let saved =
            Saved { study: Found::Bytes(study.into()), study_base: base, ..Saved::default() };
        let mut table = Table::start(Options::default(), saved, 1.0);
        table.send(Event::Tick);
        let stores = table.effects.iter().filter(|effect| matches!(effect, Effect::Store(_)));
        assert!(stores.eq([&Effect::Store(Store::SetAside(DataFile::Study, why))]));
    }
}
