//! Open, Save as, Copy and Paste, against a real folder.

use std::{fs, process};

use happy_gomoku::unstable::app::Browse;
use happy_gomoku::unstable::record::{Format, Loss, MAX_BYTES, Reader, read};
use happy_gomoku::unstable::screens::General;
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::seam::{
    Alert, Effect, Entry, EntryKind, Event, FileJob, FileReply, Key, Modifiers, Trouble,
    read_document,
};
use happy_gomoku::unstable::settings::{Language, Options};
use happy_gomoku::unstable::study::{Document, FileVersion};
use happy_gomoku::unstable::widgets::{Action, Scene};

use crate::desk::Desk;
use crate::table::Table;

const GAME: &str = "(;GM[4]SZ[15];B[hh];W[ig])";

impl Table {
    pub fn reply_of_file(&mut self, reply: FileReply) {
        let asked = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::File(job) => Some(job.ticket),
            _ => None,
        });
        self.send(Event::File(asked.expect("a job"), reply));
    }

    /// Answers the browser with a folder of so many entries.
    pub fn list_files(&mut self, count: usize) {
        let entry = |index: usize| Entry {
            name: format!("club {index}").into(),
            kind: [EntryKind::Folder, EntryKind::Other, EntryKind::Record][index.min(2)],
            bytes: 700 * index as u64,
            changed: "2026-12-25 09:30".into(),
        };
        let entries = Vec::from_iter((0..count).map(entry));
        self.reply_of_file(FileReply::Listed("/games".into(), entries.into()));
    }
}

/// The browser with the longest of everything, and every alert.
pub fn scenes(language: Language, panel: (usize, usize)) -> Vec<Scene> {
    use Trouble::*;
    let long = || "W棋".repeat(200);
    let entry =
        |kind| Entry { name: long().into(), kind, bytes: 1023 << 20, changed: long()[..16].into() };
    let entries = [EntryKind::Folder, EntryKind::Record, EntryKind::Other].map(entry).to_vec();
    let troubles = [Missing, Denied, DiskFull, TooLarge(64 << 20), NotAFile, NoMoves, NeedsSgf];
    let troubles = troubles
        .into_iter()
        .chain([NotARecord(read(b"", Default::default()).unwrap_err()), Other(long())]);
    let alerts = troubles.map(|why| Alert::CannotSave(long(), why)).chain([
        Alert::CannotOpen(long(), Missing),
        Alert::CannotPaste(NoText),
        Alert::Replace(long()),
        Alert::Saved { path: long(), losses: Loss::ALL.into() },
    ]);
    let listings =
        [Vec::new(), entries].map(|entries| FileReply::Listed(long().into(), entries.into()));
    let pasted = FileReply::of_pasted(Reader::EVERY_FORMAT, GAME, Default::default());
    let mut scenes = Vec::new();
    for reply in
        alerts.map(FileReply::Alert).chain(listings).chain([pasted, FileReply::Progress(40)])
    {
        for letter in ['o', 's', 'c'] {
            let mut table =
                Table::on_panel(Options { language: Some(language), ..Options::default() }, panel);
            table.play("a1");
            table.ctrl(letter);
            scenes.push(table.app.scene());
            if let Some(&Effect::File(FileJob { ticket, .. })) = table.effects.last() {
                table.send(Event::File(ticket, reply.clone()));
                scenes.push(table.app.scene());
            }
        }
    }
    let mut table =
        Table::on_panel(Options { language: Some(language), ..Options::default() }, panel);
    let file = FileVersion { path: (long() + ".sgf").into(), stamp: 1 };
    let (games, document) = read_document(
        Reader::EVERY_FORMAT,
        b"(;C[\xd1\xe8\xeb\xfc\xed\xfb\xe9 \xf5\xee\xe4])",
        Some(file),
        Default::default(),
        &|_| true,
    )
    .unwrap();
    table.app.study(games, Document { is_own_file: true, ..document });
    table.app.act(General::Encoding.into());
    scenes.push(table.app.scene());
    table.key(Key::Escape);
    table.ctrl('s');
    table.reply_of_file(FileReply::Alert(Alert::Replace(long())));
    scenes.push(table.app.scene());
    scenes
}

#[test]
fn own_games_come_newest_first_and_a_double_click_opens_one() {
    let mut desk = Desk::new("newest");
    for (name, day) in [("a.sgf", 1), ("b.sgf", 3), ("c.sgf", 2), ("d.jpg", 4), (".hidden", 5)] {
        desk.put(name, GAME);
        let file = fs::File::options().write(true).open(desk.games.join(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_hours(24 * day))
            .unwrap();
    }
    desk.table.play("a1");
    desk.ctrl('o');
    assert_eq!(desk.names(), ["b.sgf", "c.sgf", "a.sgf", "d.jpg"]);
    for (pause, studied) in [(0, None), (60_000, None), (200, Some(2))] {
        desk.table.wait_millis(pause);
        desk.table.click(Action::Row(1));
        desk.serve();
        assert_eq!(desk.studied(), studied);
    }
    assert_eq!((desk.table.stones(), desk.table.points()), (1, [0, 0]));
}

#[test]
fn keys_wheel_and_scrollbar_move_through_a_long_folder() {
    let mut desk = Desk::new("long");
    fs::create_dir(desk.games.join("many")).unwrap();
    (10..50).for_each(|n| desk.put(&format!("many/{n}{}.sgf", "棋".repeat(70)), GAME));
    desk.ctrl('o');
    desk.key(Key::Down);
    desk.key(Key::Enter);
    assert_eq!((desk.names().len(), desk.browser().name.text()), (40, ""));
    desk.table.send(Event::Wheel(2));
    assert_eq!(desk.browser().list.top(), 6);
    let (x, y) = desk.table.control(Action::Scrollbar).unwrap();
    desk.table.send(Event::PointerDown(x, y));
    assert_eq!(desk.browser().list.top(), 14);
    desk.table.send(Event::PointerMoved(0, 5000));
    desk.table.send(Event::PointerUp(0, 5000));
    assert_eq!(desk.browser().list.top(), 28);
    desk.table.type_text("12");
    assert_eq!(desk.browser().list.top(), 0);
    desk.table.chord(Key::End, Modifiers { ctrl: true, ..Modifiers::default() });
    desk.key(Key::PageUp);
    assert_eq!(desk.browser().list.selected, Some(28));
    desk.table.chord(Key::Up, Modifiers { alt: true, ..Modifiers::default() });
    desk.serve();
    assert_eq!(desk.names(), ["many"]);
}

#[test]
fn a_path_typed_before_the_listing_comes_is_kept() {
    let mut desk = Desk::new("typed");
    desk.put("x.sgf", GAME);
    desk.table.ctrl('o');
    desk.table.type_text(&format!("{}/none/../x.sgf", desk.games.display()));
    desk.serve();
    desk.key(Key::Enter);
    assert_eq!(desk.studied(), Some(2));
}

#[test]
fn a_reply_after_cancel_is_dropped_unless_a_save_failed() {
    let mut desk = Desk::new("late");
    desk.put("x.sgf", GAME);
    for (letter, name) in [('o', "x.sgf"), ('s', "none/x")] {
        desk.ctrl(letter);
        desk.table.type_text(name);
        desk.table.key(Key::Enter);
        desk.key(Key::Escape);
        assert_eq!((desk.studied(), desk.table.has_dialog()), (None, letter == 's'));
    }
    desk.table.expect("Cannot save");
}

#[cfg(target_os = "linux")]
#[test]
fn each_failure_names_its_cause_and_returns_to_the_browser() {
    let mut desk = Desk::new("failures");
    desk.put("empty.sgf", "");
    fs::File::create(desk.games.join("huge.lib")).unwrap().set_len(MAX_BYTES as u64 + 1).unwrap();
    assert!(
        process::Command::new("mkfifo")
            .arg(desk.games.join("pipe.sgf"))
            .status()
            .unwrap()
            .success()
    );
    for (letter, name, cause) in [
        ('o', "none.sgf", "no such file"),
        ('o', "empty.sgf", "No game could be read"),
        ('o', "huge.lib", &format!("larger than {} MiB", MAX_BYTES >> 20)),
        ('o', "pipe.sgf", "not an ordinary file"),
        ('o', "/dev/zero", "not an ordinary file"),
        ('s', "pipe.sgf", "not an ordinary file"),
        ('s', "none/x", "no such file"),
        ('s', &"x".repeat(300), "too long"),
    ] {
        desk.ctrl(letter);
        desk.enter(name);
        desk.table.expect(cause);
        desk.key(Key::Enter);
        assert_eq!(desk.browser().name.text(), name);
        desk.key(Key::Escape);
    }
    assert_eq!(fs::read_dir(&desk.games).unwrap().count(), 3, "a draft is left");
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_text_opens() {
    use std::os::unix::ffi::OsStrExt;
    let mut desk = Desk::new("bytes");
    fs::write(desk.games.join(std::ffi::OsStr::from_bytes(b"\xc6\xe5\n.sgf")), GAME).unwrap();
    desk.ctrl('o');
    desk.key(Key::Down);
    desk.key(Key::Enter);
    assert_eq!(desk.studied(), Some(2));
}

#[test]
fn saving_asks_before_it_replaces_a_file_that_came_after_the_listing() {
    let mut desk = Desk::new("replace");
    desk.table.play("j10 k11");
    desk.ctrl('s');
    desk.put("game.sgf", "precious");
    desk.key(Key::Enter);
    desk.table.expect("already exists");
    desk.key(Key::Enter);
    assert_eq!(desk.read("game.sgf"), "precious");
    desk.key(Key::Enter);
    desk.table.click(Action::Confirm);
    desk.serve();
    desk.table.expect("Saved");
    assert!(desk.read("game.sgf").contains("B[jj]"));
}

#[test]
fn the_format_follows_the_buttons_and_the_typed_extension() {
    let mut desk = Desk::new("formats");
    desk.table.play("j10 k11");
    for (format, typed, file, start) in [
        (Format::Text, "a", "a.txt", &b"j10"[..]),
        (Format::Text, "b.PNG", "b.PNG", b"\x89PNG"),
        (Format::Psq, "1.5", "1.5.psq", b"Piskvorky"),
    ] {
        desk.ctrl('s');
        desk.table.click(Browse::Format(format));
        assert_eq!(desk.browser().name.text(), format!("game.{}", format.extension()));
        desk.enter(typed);
        assert!(fs::read(desk.games.join(file)).unwrap().starts_with(start), "{file}");
        desk.key(Key::Enter);
    }
}

#[test]
fn copied_moves_paste_into_study_and_bad_text_is_explained() {
    let mut desk = Desk::new("clipboard");
    desk.table.ctrl('c');
    assert!(!desk.table.effects.iter().any(|effect| matches!(effect, Effect::Copy(_))));
    desk.table.play("j10 k11 a1");
    desk.table.ctrl('c');
    assert_eq!(
        desk.table.effects.last(),
        Some(&Effect::Copy("freestyle, size 19: j10 k11 a1".into()))
    );
    desk.table.expect("on the clipboard");
    for (text, cause) in
        [(Ok("hello"), "No game"), (Ok(" "), "no text"), (Err(Trouble::NoText), "no text")]
    {
        desk.paste(text);
        desk.table.expect(cause);
        desk.key(Key::Enter);
    }
    desk.paste(Ok("j10 k11 a1"));
    assert_eq!(desk.studied(), Some(3));
}

#[test]
fn in_a_field_paste_types_and_late_text_is_dropped() {
    let mut desk = Desk::new("fields");
    desk.table.click(PlayCommand::Settings);
    desk.paste(Ok("４５\n"));
    desk.key(Key::Enter);
    assert_eq!(desk.table.contest().terms().limits.per_move, 45);
    desk.key(Key::Escape);
    desk.ctrl('s');
    desk.paste(Ok("梅花\nmore"));
    desk.table.ctrl('v');
    desk.table.wait(6);
    desk.table.send(Event::Pasted(Ok("late".into())));
    desk.key(Key::Enter);
    assert!(desk.games.join("梅花.sgf").exists());
}
