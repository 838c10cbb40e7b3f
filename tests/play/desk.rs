//! A table with a host of its own: a real folder for files, and a memory of the study's draft.

use std::path::PathBuf;
use std::{env, fs, process};

use happy_gomoku::unstable::app::Browser;
use happy_gomoku::unstable::host::{FileSkills, carry_out_file_task};
use happy_gomoku::unstable::record::Reader;
use happy_gomoku::unstable::screens::study::StudyScreen;
use happy_gomoku::unstable::seam::{Effect, Event, FileJob, Key, Saved, Store, Trouble};
use happy_gomoku::unstable::settings::{Found, Options};
use happy_gomoku::unstable::study::Base;

use crate::table::Table;

/// A table, and the folder of the player's games.
pub struct Desk {
    pub table: Table,
    pub games: PathBuf,
    /// What storage has been told of the study.
    pub saved: Saved,
    /// How many bytes of it.
    pub written: usize,
    pub has_quit: bool,
}

impl Desk {
    pub fn new(test: &str) -> Desk {
        let games = env::temp_dir().join(format!("happy-gomoku-{test}-{}", process::id()));
        fs::create_dir_all(&games).unwrap();
        Desk { table: Table::new(), games, saved: Saved::default(), written: 0, has_quit: false }
    }

    pub fn put(&self, name: &str, text: &str) {
        fs::write(self.games.join(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.games.join(name)).unwrap()
    }

    pub fn serve(&mut self) {
        while !self.table.effects.is_empty() {
            for effect in std::mem::take(&mut self.table.effects) {
                match effect {
                    Effect::File(FileJob { ticket, task }) => {
                        let reply = carry_out_file_task(
                            Reader::EVERY_FORMAT,
                            FileSkills::ALL,
                            task,
                            Some(&self.games),
                            &|_| true,
                        );
                        self.table.send(Event::File(ticket, reply));
                    }
                    Effect::Store(request) => self.written += keep_study(&mut self.saved, request),
                    Effect::Quit => self.has_quit = true,
                    _ => {}
                }
            }
        }
        assert_eq!(self.table.app.scene().overflows, [""; 0]);
    }

    pub fn ctrl(&mut self, letter: char) {
        self.table.ctrl(letter);
        self.serve();
    }

    /// Replaces the name and presses Enter.
    pub fn enter(&mut self, name: &str) {
        self.table.ctrl('a');
        self.table.type_text(name);
        self.key(Key::Enter);
    }

    pub fn key(&mut self, key: Key) {
        self.table.key(key);
        self.serve();
    }

    pub fn paste(&mut self, text: Result<&str, Trouble>) {
        self.table.ctrl('v');
        assert_eq!(self.table.effects.last(), Some(&Effect::Paste));
        self.table.send(Event::Pasted(text.map(String::from)));
        self.serve();
    }

    /// Starts the game again, as after a kill.
    pub fn restart(&mut self) {
        self.serve();
        self.table = Table::start(Options::default(), self.saved.clone(), 1.0);
        self.table.send(Event::Tick);
    }

    pub fn browser(&self) -> &Browser {
        self.table.app.browser_in_front().unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        self.browser().entries().iter().map(|entry| entry.name.to_string_lossy().into()).collect()
    }

    pub fn studied(&self) -> Option<usize> {
        let app = &self.table.app;
        (app.shows::<StudyScreen>()).then(|| app.games().0[0].main_line().moves.len())
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.games);
    }
}

/// Does what storage does with a request about the study. Gives the bytes that it writes.
pub fn keep_study(saved: &mut Saved, request: Store) -> usize {
    let (place, bytes) = match request {
        Store::Study(text) => (&mut saved.study, text.into_bytes()),
        Store::StudyBase(Base::Text(text)) => (&mut saved.study_base, text.into_bytes()),
        Store::StudyBase(Base::File(file)) => (&mut saved.study_base, fs::read(file.path).unwrap()),
        Store::NoStudy => {
            (saved.study, saved.study_base) = (Found::Nothing, Found::Nothing);
            return 0;
        }
        _ => return 0,
    };
    let length = bytes.len();
    *place = Found::Bytes(bytes);
    length
}
