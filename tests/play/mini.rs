//! The mini, which is the game with the match as its only screen.

use happy_gomoku::unstable::app::App;
use happy_gomoku::unstable::gfx::Viewport;
use happy_gomoku::unstable::record::read_match;
use happy_gomoku::unstable::screens::play::{PlayCommand, PlayScreen};
use happy_gomoku::unstable::screens::{self, General, Listing};
use happy_gomoku::unstable::seam::{Saved, Start};
use happy_gomoku::unstable::settings::{Found, Options};
use happy_gomoku::unstable::widgets::{Action, MENUS, SIZE};

use crate::table::{BLACK_WINS, Table, start};

const FORMAT_1: &str = include_str!("../fixtures/format-1/current.sgf");

fn table(screens: &[Listing], running_match: Found) -> Table {
    let viewport = Viewport::new(SIZE, SIZE, 1.0);
    let saved = Saved { running_match, ..Saved::default() };
    Table::of(
        App::with_screens(Start { saved, ..start(Options::default(), viewport) }, screens),
        viewport,
    )
}

/// All that the menus, the help and the end of a round say.
fn words(screens: &[Listing]) -> Vec<String> {
    let (mut table, mut words) = (table(screens, Found::Nothing), Vec::new());
    let help = [General::Keys, General::WhatsNew].map(Action::from);
    for action in (0..MENUS.len()).map(Action::OpenMenu).chain(help) {
        table.app.act(action);
        words.push(table.text());
    }
    table.app.act(Action::Cancel);
    table.play(BLACK_WINS);
    words.push(table.text());
    words
}

#[test]
fn it_offers_all_of_the_match_and_speaks_of_nothing_that_it_lacks() {
    let (whole, mini) = (words(screens::ALL), words(screens::MINI));
    let says =
        |words: &[String], part: &str| words.iter().any(|it| it.to_lowercase().contains(part));
    for lacking in ["review", "study", "lesson", "puzzle", "open…", "paste", "encoding"] {
        assert!(says(&whole, lacking) && !says(&mini, lacking), "{lacking}");
    }
    for kept in ["hint", "renju", "swap2", "8 ", "night", "music", "save as", "copy", "english"] {
        assert!(says(&mini, kept), "{kept}");
    }
    assert!(!says(&whole, "*"));
}

#[test]
fn the_shortcuts_of_what_it_lacks_do_nothing() {
    let mut table = table(screens::MINI, Found::Nothing);
    table.play("j10");
    for letter in "odevwmu".chars() {
        table.ctrl(letter);
        assert!(table.app.shows::<PlayScreen>() && !table.app.scene().is_modal, "{letter}");
    }
    assert!(table.control(PlayCommand::Undo).is_some());
}

#[test]
fn it_resumes_a_released_match_also_as_an_editor_saves_it() {
    let expected = read_match(FORMAT_1.as_bytes()).unwrap();
    let edited = FORMAT_1.replacen("GM[4]", "GM[4]GC[决赛]", 1).replace('\n', "\r\n");
    let units = || "\u{feff}".encode_utf16().chain(edited.encode_utf16());
    let (before, after) = edited.split_once("决赛").unwrap();
    for bytes in [
        FORMAT_1.into(),
        format!("\u{feff}{edited}").into_bytes(),
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
        // In GBK.
        [before.as_bytes(), b"\xbe\xf6\xc8\xfc", after.as_bytes()].concat(),
    ] {
        assert!(*table(screens::MINI, Found::Bytes(bytes)).contest() == expected);
    }
}
