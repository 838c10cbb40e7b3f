use std::path::PathBuf;
use std::{env, fs, process};

use super::{Backlog, Disk, Folder, stamp_of};
use crate::host::channel::{self, Receiver};
use crate::seam::{DataFile, Saved, StorageNews, Store};
use crate::settings::{Found, Preferences, SettingsChange, Unusable};
use crate::study::{Base, FileVersion};

struct Scratch(PathBuf);

impl Scratch {
    fn new(name: &str) -> Self {
        let path = env::temp_dir().join(format!("happy-gomoku-{}-{name}", process::id()));
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    fn open(&self) -> (Folder, Saved, Receiver<StorageNews>) {
        let (sender, news) = channel::unbounded();
        let (mut folder, mut saved) =
            Folder::open(Some(self.0.clone()), move |item| _ = sender.send(item));
        folder.take_up_draft(&mut saved);
        (folder, saved, news)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.0.join(name)).ok()
    }

    /// The contents of the matches in a folder, sorted.
    fn matches_in(&self, folder: &str) -> Vec<String> {
        let paths = fs::read_dir(self.0.join(folder)).unwrap().map(|entry| entry.unwrap().path());
        let matches = paths.filter(|path| path.extension().is_some_and(|end| end == "sgf"));
        let mut texts: Vec<_> = matches.map(|path| fs::read_to_string(path).unwrap()).collect();
        texts.sort();
        texts
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

fn save(text: &str) -> Store {
    Store::Match(text.into())
}

fn finish(text: &str) -> Store {
    Store::FinishedMatch(text.into())
}

fn change(edit: impl Fn(&mut Preferences)) -> Store {
    let mut after = Preferences::default();
    edit(&mut after);
    Store::Settings(SettingsChange::between(&Preferences::default(), &after))
}

const SET_ASIDE: Store = Store::SetAside(DataFile::Match, Unusable::Damaged);

#[test]
fn a_flood_of_requests_is_on_disk_when_the_thread_is_dropped() {
    let scratch = Scratch::new("flood");
    let disk = Disk::start(scratch.open().0).unwrap();
    for number in 0..3 {
        (0..1000).for_each(|stone| disk.store(save(&format!("{number}.{stone}"))));
        disk.store(finish(&format!("end {number}")));
    }
    disk.store(save("running"));
    drop(disk);
    assert_eq!(scratch.matches_in("games"), ["end 0", "end 1", "end 2"]);
    assert_eq!(scratch.matches_in("."), ["running"]);
}

#[test]
fn only_superseded_writes_are_dropped() {
    let (music, marks) = (change(|p| p.music = true), change(|p| p.coordinates = true));
    let mut backlog = Backlog::default();
    for request in [SET_ASIDE, save("a"), music, finish("b"), save("c"), marks, save("d")] {
        backlog.push(request);
    }
    let mut done = Vec::new();
    backlog.work_off(|request| {
        done.push(request.clone());
        true
    });
    let both = change(|p| (p.coordinates, p.music) = (true, true));
    assert_eq!(done, [SET_ASIDE, finish("b"), both, save("d")]);
}

#[test]
fn a_file_that_cannot_be_set_aside_is_not_written_over() {
    let music = change(|p| p.music = true);
    let mut backlog = Backlog::default();
    [SET_ASIDE, save("a"), music.clone()].into_iter().for_each(|request| backlog.push(request));
    let mut tried = Vec::new();
    for works in [false, true] {
        backlog.work_off(|request| {
            tried.push(request.clone());
            works || *request != SET_ASIDE
        });
    }
    assert_eq!(tried, [SET_ASIDE, music, SET_ASIDE, save("a")]);
}

#[test]
fn failing_writes_give_one_notice_spare_the_old_file_and_catch_up_later() {
    let scratch = Scratch::new("failing");
    scratch.write("current.sgf", "old");
    // A folder in the draft's place stops even a user whom permissions do not.
    fs::create_dir(scratch.0.join(".draft")).unwrap();
    let (mut folder, _, news) = scratch.open();
    let mut backlog = Backlog::default();
    for request in [save("older"), finish("ended"), save("next")] {
        backlog.push(request);
        backlog.work_off(|request| folder.carry_out(request));
    }
    assert_eq!(scratch.matches_in("."), ["old"]);
    fs::remove_dir(scratch.0.join(".draft")).unwrap();
    backlog.work_off(|request| folder.carry_out(request));
    assert_eq!(scratch.matches_in("games"), ["ended"]);
    assert_eq!(scratch.matches_in("."), ["next"]);
    assert_eq!(news.try_iter().collect::<Vec<_>>(), [StorageNews::CannotSave]);
}

#[test]
fn without_a_games_folder_a_finished_match_is_kept_beside_it() {
    let scratch = Scratch::new("no-games");
    scratch.write("games", "a file");
    let (mut folder, _, news) = scratch.open();
    assert!(folder.carry_out(&finish("ended")) && folder.carry_out(&save("next")));
    assert_eq!(scratch.matches_in("."), ["ended", "next"]);
    assert_eq!(news.try_iter().collect::<Vec<_>>(), [StorageNews::CannotSave]);
}

#[test]
fn a_match_that_turns_up_after_the_start_is_kept() {
    let scratch = Scratch::new("late");
    let (mut folder, ..) = scratch.open();
    scratch.write("current.sgf", "theirs");
    assert!(folder.carry_out(&save("ours")));
    assert_eq!(scratch.matches_in("games"), ["theirs"]);
}

#[test]
fn files_set_aside_never_replace_each_other() {
    let scratch = Scratch::new("aside");
    scratch.write("current-unreadable.sgf", "first");
    fs::create_dir(scratch.0.join("current.sgf")).unwrap();
    let (mut folder, saved, news) = scratch.open();
    assert_eq!(saved, Saved { running_match: Found::Unreadable, ..Saved::default() });
    assert!(folder.carry_out(&SET_ASIDE));
    let (file, kept_as) = (DataFile::Match, "current-unreadable_2.sgf".to_owned());
    assert!(scratch.0.join(&kept_as).is_dir());
    assert_eq!(
        news.try_recv(),
        Ok(StorageNews::SetAside { file, kept_as, why: Unusable::Damaged })
    );
    assert_eq!(scratch.read("current-unreadable.sgf").unwrap(), "first");
}

#[test]
fn a_copy_that_starts_while_the_last_is_ending_resumes_the_match() {
    let scratch = Scratch::new("restart");
    scratch.write("current.sgf", "the match");
    let (ending, ..) = scratch.open();
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(100));
        drop(ending);
    });
    assert_eq!(scratch.open().1.running_match, Found::Bytes(b"the match".into()));
}

#[test]
fn a_second_copy_keeps_each_of_its_matches_in_one_file_in_games() {
    let scratch = Scratch::new("second");
    scratch.write("current.sgf", "first's");
    let (first, saved, _) = scratch.open();
    assert_eq!(saved.running_match, Found::Bytes(b"first's".into()));
    let (mut second, saved, news) = scratch.open();
    assert_eq!((saved, news.try_recv()), (Saved::default(), Ok(StorageNews::SecondCopy)));
    drop(first);
    for request in [save("a"), finish("b"), save("c"), save("d")] {
        assert!(second.carry_out(&request));
    }
    assert_eq!(scratch.matches_in("games"), ["b", "d"]);
    assert_eq!(scratch.matches_in("."), ["first's"]);
}

#[test]
fn settings_edited_during_play_are_kept() {
    let scratch = Scratch::new("edited");
    let (mut folder, ..) = scratch.open();
    scratch.write("settings.conf", "size = 9\n");
    assert!(folder.carry_out(&change(|p| p.music = true)));
    assert!(scratch.read("settings.conf").unwrap().starts_with("size = 9\n"));

    scratch.write("settings.conf", "format = 2\n");
    assert!(folder.carry_out(&change(|p| p.music = true)));
    assert_eq!(scratch.read("settings-newer.conf").unwrap(), "format = 2\n");
    assert!(scratch.read("settings.conf").unwrap().contains("\nmusic = on\n"));
}

#[cfg(unix)]
#[test]
fn linked_settings_stay_linked() {
    let scratch = Scratch::new("linked");
    scratch.write("mine", "music = off\n");
    std::os::unix::fs::symlink("mine", scratch.0.join("settings.conf")).unwrap();
    assert!(scratch.open().0.carry_out(&change(|p| p.music = true)));
    assert_eq!(scratch.read("mine").unwrap(), "music = on\n");
}

#[test]
fn two_copies_add_to_the_same_solved_puzzles() {
    let scratch = Scratch::new("progress");
    let (mut first, mut second) = (scratch.open().0, scratch.open().0);
    let solved = |puzzle| Store::Deed(crate::settings::Deed::Solved(puzzle));
    assert!(first.carry_out(&solved(1)) && second.carry_out(&solved(0xab)));
    let text = "format = 1\nsolved = 00000001\nsolved = 000000ab\n";
    assert_eq!(scratch.open().1.progress, Found::Bytes(text.into()));
}

#[test]
fn the_player_hears_each_time_that_saving_starts_failing() {
    let scratch = Scratch::new("again");
    let (mut folder, _, news) = scratch.open();
    let mut backlog = Backlog::default();
    for is_blocked in [true, true, false, false, true] {
        let block = if is_blocked { fs::create_dir } else { fs::remove_dir };
        let _ = block(scratch.0.join(".draft"));
        backlog.push(save("match"));
        folder.work_off(&mut backlog);
    }
    let [failing, saving] = [StorageNews::CannotSave, StorageNews::SavingAgain];
    assert_eq!(news.try_iter().collect::<Vec<_>>(), [failing.clone(), saving, failing]);
}

#[cfg(unix)]
#[test]
fn after_the_folder_is_deleted_only_one_copy_owns_the_match() {
    for first_saves_first in [true, false] {
        let scratch = Scratch::new("deleted");
        let (mut first, ..) = scratch.open();
        assert!(first.carry_out(&save("first's")));
        fs::remove_dir_all(&scratch.0).unwrap();
        assert!(!first_saves_first || first.carry_out(&save("first's")));
        let (mut second, ..) = scratch.open();
        assert!(second.carry_out(&save("second's")) && first.carry_out(&save("first's")));
        let mut kept = [scratch.matches_in("."), scratch.matches_in("games")].concat();
        kept.rotate_left(usize::from(!first_saves_first));
        assert_eq!(kept, ["first's", "second's"]);
    }
}

#[test]
fn each_copy_has_its_own_draft_and_every_draft_comes_back() {
    let scratch = Scratch::new("drafts");
    let (mut first, ..) = scratch.open();
    assert!(first.carry_out(&Store::Study("one".into())));
    let (mut second, saved, _) = scratch.open();
    assert_eq!(saved.study, Found::Nothing);
    assert!(second.carry_out(&Store::StudyBase(Base::Text("base".into()))));
    assert!(second.carry_out(&Store::Study("two".into())));
    drop((first, second));
    for (draft, base) in [("one", Found::Nothing), ("two", Found::Bytes("base".into()))] {
        let (mut folder, saved, _) = scratch.open();
        assert_eq!((saved.study, saved.study_base), (Found::Bytes(draft.into()), base));
        assert!(folder.carry_out(&Store::NoStudy));
    }
    assert_eq!((scratch.open().1, scratch.read("study_2.base")), (Saved::default(), None));
}

#[test]
fn a_base_is_copied_only_from_the_file_that_was_opened_and_is_set_aside_with_its_draft() {
    let scratch = Scratch::new("base");
    let (mut folder, ..) = scratch.open();
    scratch.write("club.lib", "opened");
    let path = scratch.0.join("club.lib");
    let stamp = stamp_of(&fs::metadata(&path).unwrap());
    let copy = Store::StudyBase(Base::File(FileVersion { path, stamp }));
    assert!(folder.carry_out(&copy) && folder.carry_out(&Store::Study("changes".into())));
    scratch.write("club.lib", "written since");
    assert!(!folder.carry_out(&copy));
    assert!(folder.carry_out(&Store::SetAside(DataFile::Study, Unusable::Newer)));
    let kept = ["study-newer.sgf", "study-newer.base"].map(|name| scratch.read(name).unwrap());
    assert_eq!(kept, ["changes", "opened"]);
}
