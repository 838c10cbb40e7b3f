//! What differs between a web page and a desktop.

use happy_gomoku::unstable::app::Answer;
use happy_gomoku::unstable::gfx::Viewport;
use happy_gomoku::unstable::record::Format;
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::seam::{
    Effect, Event, FileJob, FileTask, Key, Modifiers, Notice, PageTask, Store,
};
use happy_gomoku::unstable::settings::Options;
use happy_gomoku::unstable::widgets::{Action, Text};

use crate::table::{BLACK_WINS, PHONE, Table};

fn page() -> Table {
    Table::in_page(Options::default(), (700, 700))
}

#[test]
fn a_desktop_offers_the_web_version_and_says_how_to_get_a_missing_one() {
    let mut table = Table::new();
    table.pick(Text::MenuGame, "Web version");
    assert!(table.effects.contains(&Effect::OpenWebVersion));
    table.app.notify(Notice::WebVersion(None));
    table.expect("tools/build-web");

    let mut table = page();
    table.key(Key::Function(10));
    assert!(["Web version", "Exit", "Ctrl+N"].iter().all(|gone| !table.text().contains(gone)));
    table.key(Key::Right);
    table.expect("My games");
}

#[test]
fn a_page_ends_its_match_and_stays_open() {
    let mut table = page();
    table.play(BLACK_WINS);
    table.key(Key::Enter);
    table.click(PlayCommand::Exit);
    table.click(Action::Confirm);
    table.expect("Black wins the match");
    table.click(Action::Confirm);
    assert_eq!((table.points(), table.has_dialog()), ([0, 0], false));
    let filed = |effect: &&Effect| matches!(effect, Effect::Store(Store::FinishedMatch(_)));
    assert_eq!(table.effects.iter().filter(filed).count(), 1);
    assert!(!table.effects.contains(&Effect::Quit));
}

#[test]
fn a_page_leaves_files_to_the_browser() {
    let mut table = page();
    table.ctrl('o');
    assert_eq!(table.effects.last(), Some(&Effect::Page(PageTask::Open)));
    table.ctrl('s');
    table.click(Answer::SaveAs(Format::Psq));
    let Some(Effect::File(FileJob { task: FileTask::Save(target, _), .. })) = table.effects.last()
    else {
        panic!("nothing is saved");
    };
    assert_eq!((target.name.to_str(), target.format), (Some("game.psq"), Format::Psq));
    assert!(!table.has_dialog());
}

#[test]
fn a_page_leaves_the_browser_its_keys() {
    let (mut table, plain) = (page(), Modifiers::default());
    let ctrl = Modifiers { ctrl: true, ..plain };
    for letter in "nrtwl+0".chars() {
        assert!(!table.app.claims(Key::Char(letter), ctrl), "{letter}");
    }
    assert!(!table.app.claims(Key::Function(5), plain) && !table.app.claims(Key::Tab, plain));
    assert!(table.app.claims(Key::Char('s'), ctrl) && table.app.claims(Key::Char(' '), plain));
    table.click(PlayCommand::Settings);
    assert!(table.app.claims(Key::Tab, plain));
}

#[test]
fn turning_the_phone_keeps_the_match_and_moves_the_clicks() {
    let mut table = Table::in_page(Options::default(), PHONE);
    assert!(table.viewport.logical_size().1 > table.viewport.logical_size().0);
    table.play("a1");
    table.viewport = Viewport::new(570, 320, 3.0);
    table.send(Event::Resized(table.viewport));
    table.play("s19");
    assert_eq!(table.contest().moves(), ["a1", "s19"].map(|name| table.point(name)));
}
