//! Records through the browser's dialogs, and the clipboard.

use happy_gomoku::unstable::record::{Encoding, Overrides, Reader};
use happy_gomoku::unstable::seam::{Alert, Event, FileReply, Notice, Trouble, read_document};
use happy_gomoku::unstable::study::FileVersion;

use crate::drivers::Browser;
use crate::tab::{Tab, Visit};
use crate::waiting::wait_for;

/// No program can work the dialog for saving, so this takes its place.
const SAVE_DIALOG: &str = "window.questions = 0;
    window.showSaveFilePicker = async ({ suggestedName }) => (questions++, {
        name: 'my ' + suggestedName,
        getFile: async () => ({ lastModified: 1 }),
        createWritable: async () => new WritableStream({ write(bytes) {
            if (window.isDiskFull) throw 'no room';
            window.written = new TextDecoder().decode(bytes);
        } }),
    })";

fn saved(name: &str) -> FileReply {
    FileReply::Saved { file: FileVersion { path: name.into(), stamp: 0 }, losses: Vec::new() }
}

fn has_draft(tab: &Tab) -> bool {
    tab.entries().keys().any(|name| name.starts_with("studies/"))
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
    tab.twin.reply(FileReply::Cancelled);
    tab.open_file("<b>mine.sgf", &sgf);
    tab.expect_twin("opened");
    tab.keys("End");
    assert_eq!(tab.twin.study().path().len(), 4);
    tab.open_file("junk.sgf", b"\xff\x00 no game");
    tab.expect_twin("not-opened");
}

#[test]
fn a_study_keeps_its_draft_until_the_player_says_that_the_download_has_arrived() {
    let browser = Browser::start();
    let script = "delete window.showSaveFilePicker";
    let mut tab = Tab::open(&browser, &Visit { script, ..Visit::default() });
    tab.open_file("club.sgf", b"(;GM[4]SZ[15])");
    tab.expect_twin("club");
    tab.play("a1");
    for (answer, reply) in [("Not yet", FileReply::Cancelled), ("It is saved", saved("club.sgf"))] {
        assert!(has_draft(&tab));
        tab.keys("Ctrl+s");
        assert!(String::from_utf8(browser.take_download("/club.sgf")).unwrap().contains(";B[ao]"));
        tab.twin.app.notify(Notice::Downloading("club.sgf".into()));
        tab.expect_twin("downloading");
        tab.click(answer);
        tab.twin.reply(reply);
        tab.expect_twin("downloaded");
    }
    assert!(!has_draft(&tab));
}

#[test]
fn the_save_dialog_is_asked_once_for_a_study_and_a_failure_keeps_the_draft() {
    let browser = Browser::start();
    let mut tab = Tab::open(&browser, &Visit { script: SAVE_DIALOG, ..Visit::default() });
    tab.play("j10");
    tab.keys("Ctrl+e Ctrl+s");
    tab.click("SGF");
    tab.twin.reply(saved("my game.sgf"));
    tab.expect_twin("saved");
    tab.keys("Enter");
    tab.play("a1");
    tab.keys("Ctrl+s");
    tab.twin.reply(saved("my game.sgf"));
    tab.expect_twin("saved-again");
    assert_eq!(tab.run("questions == 1 && written.includes(';W[as]')"), true);
    assert!(!has_draft(&tab));

    tab.run("window.isDiskFull = true");
    tab.play("b2");
    tab.keys("Ctrl+s");
    let alert = Alert::CannotSave("my game.sgf".into(), Trouble::Other("no room".into()));
    tab.twin.reply(FileReply::Alert(alert));
    tab.expect_twin("not-saved");
    assert!(has_draft(&tab));
}

#[test]
fn a_file_is_read_again_in_the_encoding_that_the_player_chooses() {
    let browser = Browser::start();
    let mut tab = Tab::open(&browser, &Visit::default());
    let sgf = b"(;GM[4]CA[ISO-8859-1]C[\xba\xda\xb0\xd7])";
    tab.open_file("old.sgf", sgf);
    wait_for("the file", || tab.differences().iter().all(|&(x, _)| x > 500).then_some(()));
    tab.click("File");
    tab.click("Text encoding…");
    tab.click("GBK");
    let overrides = Overrides { encoding: Encoding::from_label("gbk"), ..Overrides::default() };
    let file = FileVersion { path: "old.sgf".into(), stamp: 0 };
    let (games, document) =
        read_document(Reader::EVERY_FORMAT, sgf, Some(file), overrides, &|_| true).unwrap();
    tab.twin.reply(FileReply::Read(games, document));
    tab.twin.find("黑白");
    tab.expect_twin("read-again");
}

#[test]
fn moves_are_copied_and_pasted_by_key_and_by_menu() {
    let browser = Browser::start();
    let mut tab = Tab::open(&browser, &Visit::default());
    tab.play("j10 k11");
    tab.keys("Ctrl+c");
    let copied = "freestyle, size 19: j10 k11";
    wait_for("the copy", || (tab.run("navigator.clipboard.readText()") == copied).then_some(()));
    let expect_pasted = |tab: &mut Tab, moves: &str| {
        tab.twin.send(Event::Pasted(Ok(moves.into())));
        tab.expect_twin("pasted");
    };
    tab.keys("Ctrl+v");
    expect_pasted(&mut tab, copied);
    tab.run("navigator.clipboard.writeText('a1 b2 c3')");
    tab.click("File");
    tab.click("Paste moves");
    expect_pasted(&mut tab, "a1 b2 c3");
}

#[test]
fn characters_that_the_font_lacks_come_from_the_browser() {
    let browser = Browser::start();
    let mut tab = Tab::open(&browser, &Visit { screen: (700, 700, 2.0), ..Visit::default() });
    let mut picture_with = |name: &str| {
        let sgf = format!("(;GM[4]CA[UTF-8]C[{name} 饕餮 Привет];B[hh])");
        tab.open_file("names.sgf", sgf.as_bytes());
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
