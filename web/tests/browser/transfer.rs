//! Export all and Import all.

use happy_gomoku::unstable::seam::{FileReply, ImportTrouble, Imported, Notice};
use serde_json::json;

use crate::drivers::Browser;
use crate::server::Server;
use crate::tab::{Tab, Visit, page_path};
use crate::waiting::wait_for;

const A_MATCH: &str = include_str!("../../../tests/fixtures/format-1/current.sgf");
const PROGRESS: &str = include_str!("../../../tests/fixtures/format-1/puzzles.conf");

fn import(tab: &mut Tab, archive: &[u8]) {
    tab.click("Game");
    tab.click("Import all…");
    tab.choose_file("everything.zip", archive);
}

fn expect_notice(tab: &mut Tab, notice: Notice) {
    tab.twin.app.notify(notice);
    tab.expect_twin("imported");
    tab.keys("Enter");
}

#[test]
fn everything_moves_from_a_disk_to_a_host_and_only_once() {
    let (browser, server) = (Browser::start(), Server::start(page_path().parent().unwrap()));
    let visit = Visit {
        settings: "move-time = 0\ntheme = night",
        stored: json!({ "games/a.sgf": A_MATCH, "puzzles.conf": PROGRESS }),
        script: "delete window.showSaveFilePicker",
        ..Visit::default()
    };
    let mut old = Tab::open(&browser, &visit);
    old.play("j10 k11");
    old.keys("Ctrl+e");
    old.play("a1");
    old.click("Game");
    old.click("Export all…");
    let archive = browser.take_download(".zip");
    old.twin.reply(FileReply::Cancelled);
    old.expect_twin("exported");

    let url = format!("{}happy-gomoku.html", server.url);
    let mut new = Tab::open(&browser, &Visit { url, ..Visit::default() });
    import(&mut new, &archive);
    wait_for("the import", || new.stored("games/a.sgf"));
    new.resume_twin();
    let all = Imported {
        games: 1,
        studies: 1,
        puzzles: 4,
        has_match: true,
        has_progress: false,
        has_settings: true,
    };
    expect_notice(&mut new, Notice::Imported(all));
    assert_eq!(new.twin.contest().moves().len(), 2);
    assert_eq!(new.twin.study().path().len(), 4);
    assert_eq!(new.twin.app.theme(), old.twin.app.theme());

    let names = Vec::from_iter(new.entries().into_keys());
    for (file, notice) in [
        (&archive[..], Notice::Imported(Imported::default())),
        (&archive[..200], Notice::NotImported(ImportTrouble::Damaged(String::new()))),
        (A_MATCH.as_bytes(), Notice::NotImported(ImportTrouble::NotABackup)),
    ] {
        import(&mut new, file);
        expect_notice(&mut new, notice);
        assert_eq!(Vec::from_iter(new.entries().into_keys()), names);
    }
    new.play("b2");
    new.expect_twin("studying-on");
}
