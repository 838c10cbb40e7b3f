//! What the tests ask of a browser. Each is headless, starts with nothing stored, and looks up no
//! host name.

mod chromium;
mod firefox;

use std::cell::{RefCell, RefMut};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, process, thread};

use serde_json::Value;

use crate::waiting::wait_for;

/// Keeps a browser from the services of the desktop that the tests run on.
const NO_DESKTOP: [(&str, &str); 2] =
    [("DBUS_SESSION_BUS_ADDRESS", "disabled:"), ("DBUS_SYSTEM_BUS_ADDRESS", "disabled:")];

/// Width and height in CSS pixels, and device pixels to each.
pub type Metrics = (usize, usize, f32);
/// In CSS pixels.
pub type Place = (f32, f32);

/// A step of a gesture, by the finger with that number.
#[derive(Clone, Copy)]
pub enum Touch {
    Down(usize, Place),
    Move(usize, Place),
    Up(usize),
}

/// `tab` is what `open_tab` gave.
pub trait Driver: Send {
    /// Opens a window of its own, so that no tab is hidden.
    fn open_tab(&mut self) -> String;
    /// Forgets all that a test did, which is quicker than starting again.
    fn start_afresh(&mut self);
    fn close_tab(&mut self, tab: &str);
    /// Runs `source` in every later document, before that one's own scripts.
    fn add_script(&mut self, tab: &str, source: &str);
    /// Loads `url`, or else the same page again. A question about leaving is answered with yes.
    fn load(&mut self, tab: &str, url: Option<&str>);
    /// The value of an expression, which is awaited, or what it threw.
    fn run(&mut self, tab: &str, script: &str) -> Result<Value, Value>;
    fn resize(&mut self, tab: &str, screen: Metrics, is_phone: bool);
    fn click(&mut self, tab: &str, at: Place);
    fn touch(&mut self, tab: &str, gesture: &[Touch]);
    fn turn_wheel(&mut self, tab: &str, at: Place, pixels: i32);
    /// Both are named as in a `KeyboardEvent`.
    fn press(&mut self, tab: &str, modifier: Option<&str>, key: &str);
    /// As an input method, which shows its text or is done with it.
    fn compose(&mut self, tab: &str, text: &str, is_done: bool);
    /// Answers the dialog for opening a file, which the page has raised or is about to.
    fn choose_file(&mut self, tab: &str, path: &Path);
    /// A PNG in base64.
    fn screenshot(&mut self, tab: &str) -> String;
    /// The address of everything that the tabs have asked for.
    fn requests(&mut self) -> Vec<String>;
    /// How often the player has been asked whether to leave a page.
    fn questions_on_leaving(&mut self) -> usize;
}

pub struct Browser {
    /// Taken only when it is dropped.
    driver: RefCell<Option<Box<dyn Driver>>>,
    folder: PathBuf,
    blocks_storage: bool,
}

/// Browsers that earlier tests have left, with their folders. They end when this process does.
static SPARE: Mutex<Vec<(Box<dyn Driver>, PathBuf)>> = Mutex::new(Vec::new());

impl Browser {
    pub fn start() -> Browser {
        let Some((driver, folder)) = SPARE.lock().unwrap().pop() else {
            return Browser::launch(false);
        };
        Browser { driver: RefCell::new(Some(driver)), folder, blocks_storage: false }
    }

    pub fn with_storage_blocked() -> Browser {
        Browser::launch(true)
    }

    fn launch(blocks_storage: bool) -> Browser {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let folder = env::temp_dir().join(format!("happy-gomoku-web-{}-{number}", process::id()));
        for name in ["profile", "downloads"] {
            fs::create_dir_all(folder.join(name)).unwrap();
        }
        let driver: Box<dyn Driver> = match env::var("HAPPY_GOMOKU_BROWSER").as_deref() {
            Ok("chromium") => Box::new(chromium::Chromium::start(&folder, blocks_storage)),
            Ok("firefox") => Box::new(firefox::Firefox::start(&folder, blocks_storage)),
            _ => panic!("tools/test-web sets HAPPY_GOMOKU_BROWSER to chromium or firefox"),
        };
        Browser { driver: RefCell::new(Some(driver)), folder, blocks_storage }
    }

    pub fn driver(&self) -> RefMut<'_, Box<dyn Driver>> {
        RefMut::map(self.driver.borrow_mut(), |driver| driver.as_mut().unwrap())
    }

    /// Makes a file for the page to open.
    pub fn write(&self, name: &str, content: &[u8]) -> PathBuf {
        let path = self.folder.join(name);
        fs::write(&path, content).unwrap();
        path
    }

    /// Waits for a download whose name ends so, and removes it.
    #[track_caller]
    pub fn take_download(&self, ending: &str) -> Vec<u8> {
        wait_for(ending, || {
            let mut files = fs::read_dir(self.folder.join("downloads")).ok()?.flatten();
            let path = files.find(|file| file.path().to_string_lossy().ends_with(ending))?.path();
            // An empty file may hold the name until the whole one takes its place.
            let content = fs::read(&path).ok().filter(|content| !content.is_empty())?;
            fs::remove_file(path).ok().map(|()| content)
        })
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let mut driver = self.driver.take().unwrap();
        if !self.blocks_storage && !thread::panicking() {
            driver.start_afresh();
            return SPARE.lock().unwrap().push((driver, self.folder.clone()));
        }
        drop(driver);
        _ = fs::remove_dir_all(&self.folder);
    }
}
