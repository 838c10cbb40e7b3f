//! Records through the browser's dialogs, and the clipboard.

use happy_gomoku::unstable::record::{Overrides, read};
use happy_gomoku::unstable::screens::study::StudyScreen;
use happy_gomoku::unstable::seam::{Alert, Event, Games, Notice, Trouble};

use crate::drivers::Browser;
use crate::tab::{Tab, Visit};
use crate::waiting::wait_for;

fn open(tab: &mut Tab, name: &str, content: &[u8]) {
    tab.keys("Ctrl+o");
    tab.choose_file(name, content);
    match Games::read(content) {
        Ok(games) => tab.twin.app.study(games.0.to_vec(), name.into()),
        Err(why) => tab.twin.app.notify(Notice::File(Alert::CannotOpen(name.into(), why))),
    }
}

#[test]
fn a_match_is_downloaded_and_opened_again_and_a_bad_file_is_explained() {
    let browser = Browser::start();
    let script = "delete window.showSaveFilePicker";
    let mut tab = Tab::open(&browser, &Visit { script, ..Visit::default() });
    tab.play("j10 k11 l10");
    tab.keys("Ctrl+s");
    tab.expect_twin("formats");
    tab.click("SGF");
    let sgf = browser.take_download("/game.sgf");
    open(&mut tab, "<b>mine.sgf", &sgf);
    tab.expect_twin("opened");
    tab.keys("End");
    assert_eq!(tab.twin.app.screen::<StudyScreen>().unwrap().study.moves_text(), "j10 k11 l10");
    open(&mut tab, "junk.sgf", b"\xff\x00 no game");
    tab.expect_twin("not-opened");
}

#[test]
fn the_save_dialog_gets_the_file_and_its_failure_is_told() {
    // No program can work this dialog, so a stand-in takes its place.
    let script = "window.showSaveFilePicker = async ({ suggestedName }) => ({
        name: 'my ' + suggestedName,
        createWritable: async () => new WritableStream({ write(bytes) {
            if (window.written) throw 'no room';
            window.written = new TextDecoder().decode(bytes);
        } }),
    })";
    let browser = Browser::start();
    let mut tab = Tab::open(&browser, &Visit { script, ..Visit::default() });
    tab.play("j10 k11");
    for alert in [
        Alert::Saved { path: "my game.txt".into(), whole: false },
        Alert::CannotSave("game.txt".into(), Trouble::Other("no room".into())),
    ] {
        tab.keys("Ctrl+s");
        tab.click("Move list");
        tab.twin.app.notify(Notice::File(alert));
        tab.expect_twin("saved");
        tab.keys("Enter");
    }
    assert_eq!(tab.run("written.trim()"), "j10 k11");
}

#[test]
fn moves_are_copied_and_pasted_by_key_and_by_menu() {
    let browser = Browser::start();
    let mut tab = Tab::open(&browser, &Visit::default());
    tab.play("j10 k11");
    tab.keys("Ctrl+c");
    wait_for("the copy", || (tab.run("navigator.clipboard.readText()") == "j10 k11").then_some(()));
    let expect_pasted = |tab: &mut Tab, moves: &str| {
        let records = read(moves.as_bytes(), Overrides::default()).unwrap();
        tab.twin.app.study(records, "Pasted moves".into());
        tab.twin.send(Event::Tick);
        tab.expect_twin("pasted");
    };
    tab.keys("Ctrl+v");
    expect_pasted(&mut tab, "j10 k11");
    tab.run("navigator.clipboard.writeText('a1 b2 c3')");
    tab.click("Game");
    tab.click("Paste moves");
    expect_pasted(&mut tab, "a1 b2 c3");
}

#[test]
fn characters_that_the_font_lacks_come_from_the_browser() {
    let browser = Browser::start();
    let mut tab = Tab::open(&browser, &Visit { screen: (700, 700, 2.0), ..Visit::default() });
    let mut picture_with = |name: &str| {
        let sgf = format!("(;GM[4]CA[UTF-8]C[{name} 饕餮 Привет];B[hh])");
        open(&mut tab, "names.sgf", sgf.as_bytes());
        // The twin has no spare font, and draws a box for each.
        let only_notes_differ = |tab: &Tab| {
            let differences = tab.differences();
            !differences.is_empty() && differences.iter().all(|&(x, y)| x > 500 && y < 350)
        };
        wait_for("the comment", || only_notes_differ(&tab).then_some(()));
        tab.keep_picture("spare-font")
    };
    let first = picture_with("ЖЖЖ");
    wait_for("other letters", || (picture_with("ШШШ") != first).then_some(()));
}
