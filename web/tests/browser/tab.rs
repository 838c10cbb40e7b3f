//! The page in a tab, with its twin.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use happy_gomoku::unstable::game::Point;
use happy_gomoku::unstable::gfx::Viewport;
use happy_gomoku::unstable::record::{Overrides, Reader};
use happy_gomoku::unstable::screens::study::{KeptFile, my_games};
use happy_gomoku::unstable::seam::{
    Alert, DataFile, Event, Habits, Key, Modifiers, Notice, Saved, Trouble, read_document,
};
use happy_gomoku::unstable::settings::{Found, Language};
use happy_gomoku::unstable::study::FileVersion;
use happy_gomoku::unstable::widgets::viewport_for_page;
use image::RgbImage;
use serde_json::{Value, json};

use crate::drivers::{Browser, Metrics, Place, Touch};
use crate::twin::{PAUSE_MILLIS, Twin};
use crate::waiting::{poll, wait_for};

/// Floating-point functions differ in their last bit between platforms, and so can a soft edge.
const ROUNDING: u8 = 1;
const HAS_STARTED: &str = "document.querySelector('canvas')?.width > 0";

pub fn page_path() -> PathBuf {
    env::var("HAPPY_GOMOKU_PAGE").expect("tools/test-web sets HAPPY_GOMOKU_PAGE").into()
}

pub struct Visit<'a> {
    pub url: String,
    pub screen: Metrics,
    pub languages: &'a str,
    /// Without a move limit, nothing depends on how fast the test runs.
    pub settings: &'a str,
    /// More entries for the storage, by their names.
    pub stored: Value,
    /// Runs before the page's own.
    pub script: &'a str,
}

impl Default for Visit<'_> {
    fn default() -> Self {
        let escape = |byte: u8| if byte == b'/' { "/".into() } else { format!("%{byte:02x}") };
        let url = format!(
            "file://{}",
            page_path().to_str().unwrap().bytes().map(escape).collect::<String>()
        );
        Visit {
            url,
            screen: (700, 700, 1.0),
            languages: "en",
            settings: "move-time = 0",
            stored: json!({}),
            script: "",
        }
    }
}

pub struct Tab<'a> {
    browser: &'a Browser,
    id: String,
    screen: Metrics,
    pub twin: Twin,
}

impl<'a> Tab<'a> {
    /// The twin starts with the visit's settings and no match.
    pub fn open(browser: &'a Browser, visit: &Visit) -> Tab<'a> {
        let id = browser.driver().open_tab();
        let settings = Found::Bytes(visit.settings.into());
        // Any stored game, even a damaged one, shows that the player is no newcomer.
        let has_games = visit.stored.to_string().contains(".sgf");
        let saved = Saved { settings, has_games, ..Saved::default() };
        let language = Language::from_locale(visit.languages.rsplit(',').next().unwrap());
        let twin = Twin::new(saved, language, viewport(visit.screen));
        let mut tab = Tab { browser, id, screen: visit.screen, twin };
        tab.resize(visit.screen);
        // Storage is first touched when the game would touch it. Chromium can cut a page off from
        // its storage if that happens while the document is still being set up.
        let mut stored = json!({ "settings.conf": visit.settings });
        stored.as_object_mut().unwrap().extend(visit.stored.as_object().unwrap().clone());
        let source = format!(
            "Math.random = () => 0;
            Object.defineProperty(navigator, 'languages', {{ value: {:?}.split(',') }});
            const instantiate = WebAssembly.instantiate;
            WebAssembly.instantiate = (...given) => {{
                for (const [name, text] of Object.entries({stored}))
                    try {{ if (text) localStorage['happy-gomoku/' + name] ??= text; }} catch {{}}
                return instantiate(...given);
            }};
            {}",
            visit.languages, visit.script
        );
        tab.add_script(&source);
        // However fast the test runs, a press comes too late to be half of a double click.
        tab.add_script(&format!(
            "const realTime = performance.now.bind(performance);
            let pauses = 0;
            performance.now = () => window.heldTime ?? realTime() + pauses * {PAUSE_MILLIS};
            addEventListener('pointerdown', () => pauses++, true);
            addEventListener('keydown', ({{ key }}) => pauses += key == 'Enter', true);"
        ));
        tab.visit(&visit.url);
        tab.suit_twin();
        tab
    }

    fn suit_twin(&mut self) {
        let [is_touch, is_still] = ["pointer: coarse", "prefers-reduced-motion: reduce"]
            .map(|query| self.run(&format!("matchMedia('({query})').matches")) == true);
        self.twin.app.suit(Habits { is_touch, is_still });
    }

    pub fn add_script(&self, source: &str) {
        self.browser.driver().add_script(&self.id, source);
    }

    /// Loads `url`, or else the same page again, whether or not the game then starts.
    pub fn load(&self, url: Option<&str>) {
        self.browser.driver().load(&self.id, url);
    }

    pub fn visit(&self, url: &str) {
        self.load(Some(url));
        self.wait_until(HAS_STARTED);
    }

    pub fn reload(&mut self) {
        self.load(None);
        self.wait_until(HAS_STARTED);
        self.resume_twin();
    }

    pub fn close(self) {
        self.browser.driver().close_tab(&self.id);
    }

    /// Starts the twin again, with what this tab has stored.
    pub fn resume_twin(&mut self) {
        let entries = self.entries();
        let found = |name: &str| {
            entries.get(name).map_or(Found::Nothing, |text| Found::Bytes(text.clone().into()))
        };
        let own_match = self.bookmark("match").filter(|name| entries.contains_key(name));
        let own_match = own_match.or(entries.get("latest-match").cloned());
        let draft = self.bookmark("study").unwrap_or_default();
        let saved = Saved {
            running_match: found(own_match.as_deref().unwrap_or(DataFile::Match.name())),
            settings: found(DataFile::Settings.name()),
            progress: found(DataFile::Progress.name()),
            study: found(&draft),
            study_base: found(&draft.replace(".sgf", ".base")),
            has_games: entries.keys().any(|name| name.starts_with("games/")),
        };
        self.twin = Twin::new(saved, self.twin.app.language(), self.twin.viewport);
        self.suit_twin();
    }

    #[track_caller]
    pub fn run(&self, script: &str) -> Value {
        self.browser.driver().run(&self.id, script).unwrap()
    }

    #[track_caller]
    pub fn wait_until(&self, condition: &str) {
        wait_for(condition, || (self.run(condition) == true).then_some(()));
    }

    pub fn stored(&self, name: &str) -> Option<String> {
        self.run(&format!("localStorage.getItem('happy-gomoku/{name}')")).as_str().map(String::from)
    }

    /// All that the game has stored.
    pub fn entries(&self) -> BTreeMap<String, String> {
        let all: Vec<(String, String)> =
            serde_json::from_value(self.run("Object.entries(localStorage)")).unwrap();
        let own =
            |(name, text): (String, _)| Some((name.strip_prefix("happy-gomoku/")?.into(), text));
        all.into_iter().filter_map(own).collect()
    }

    pub fn bookmark(&self, name: &str) -> Option<String> {
        self.run(&format!("sessionStorage['happy-gomoku/{name}']")).as_str().map(String::from)
    }

    pub fn resize(&mut self, screen: Metrics) {
        self.resize_twin(screen);
        self.browser.driver().resize(&self.id, screen, self.is_phone());
    }

    pub fn resize_twin(&mut self, screen: Metrics) {
        if screen != self.screen {
            (self.screen, self.twin.viewport) = (screen, viewport(screen));
            self.twin.send(Event::Resized(self.twin.viewport));
        }
    }

    fn is_phone(&self) -> bool {
        self.screen.0.min(self.screen.1) < 500
    }

    pub fn place(&self, logical: (i32, i32)) -> Place {
        let device: [i32; 2] = self.twin.viewport.to_device(logical).into();
        device.map(|at| (at as f32 + 0.5) / self.screen.2).into()
    }

    /// The twin is not told.
    pub fn touch(&self, gesture: &[Touch]) {
        self.browser.driver().touch(&self.id, gesture);
    }

    /// With a finger on a phone, and otherwise with the mouse.
    pub fn click_at(&mut self, logical: (i32, i32)) {
        self.twin.pause();
        self.click_at_once(logical);
    }

    pub fn double_click(&mut self, words: &str) {
        let logical = self.twin.find(words);
        self.run(&format!("window.heldTime = performance.now() + {PAUSE_MILLIS}"));
        self.click_at(logical);
        self.click_at_once(logical);
        self.run("delete window.heldTime");
    }

    fn click_at_once(&mut self, logical: (i32, i32)) {
        let (x, y) = self.twin.viewport.to_device(logical);
        if self.is_phone() {
            self.touch(&[Touch::Down(0, self.place(logical)), Touch::Up(0)]);
            self.twin.send(Event::TouchDown(x, y));
        } else {
            self.browser.driver().click(&self.id, self.place(logical));
            self.twin.send(Event::PointerDown(x, y));
        }
        self.twin.send(Event::PointerUp(x, y));
    }

    #[track_caller]
    pub fn click(&mut self, words: &str) {
        self.click_at(self.twin.find(words));
    }

    pub fn click_point(&mut self, point: Point) {
        self.click_at(self.twin.app.scene().board.unwrap().centre_of(point));
    }

    pub fn play(&mut self, moves: &str) {
        for name in moves.split(' ') {
            let size = match self.twin.app.document() {
                Some(_) => self.twin.study().record().size,
                None => self.twin.contest().board().size(),
            };
            self.click_point(Point::from_name(name, size).unwrap());
        }
    }

    pub fn turn_wheel(&mut self, logical: (i32, i32), notches: i32) {
        self.browser.driver().turn_wheel(&self.id, self.place(logical), 120 * notches);
        self.twin.send(Event::Wheel(notches));
    }

    /// Answers the browser's dialog with a new file. The twin is not told.
    pub fn choose_file(&self, name: &str, content: &[u8]) {
        self.browser.driver().choose_file(&self.id, &self.browser.write(name, content));
    }

    pub fn open_file(&mut self, name: &str, content: &[u8]) {
        self.keys("Ctrl+o");
        self.choose_file(name, content);
        let app = &mut self.twin.app;
        let overrides =
            Overrides { unstated_rule: Some(app.chosen_rule()), ..Overrides::default() };
        let file = FileVersion { path: name.into(), stamp: 0 };
        match read_document(Reader::EVERY_FORMAT, content, Some(file), overrides, &|_| true) {
            Ok((games, document)) => app.study(games, document),
            Err(why) => {
                app.notify(Notice::File(Alert::CannotOpen(name.into(), Trouble::NotARecord(why))))
            }
        }
        self.twin.send(Event::Tick);
    }

    /// Chooses My games, which are to be the entries with these `names`.
    pub fn open_my_games(&mut self, names: &[&str]) {
        self.click("File");
        self.click("My games");
        let file = |name: &&str| KeptFile {
            name: self.local_name(name.trim_start_matches("games/")),
            bytes: Ok(self.stored(name).unwrap().into_bytes()),
        };
        let files = names.iter().map(file).collect();
        self.twin.reply(my_games(Reader::EVERY_FORMAT, files, Language::English));
    }

    /// The browser's local time, for a name such as `2031-04-09T18-05-33.000Z.sgf`.
    fn local_name(&self, name: &str) -> String {
        let Some((date, time)) = name.split_once('T') else { return name.into() };
        let time = time[..8].replace('-', ":");
        let local = self.run(&format!("new Date('{date}T{time}Z').toLocaleString('sv')"));
        local.as_str().unwrap().replace(':', "-")
    }

    /// Takes names such as `Enter`, `a`, `Ctrl+e` and `Cmd+e`.
    pub fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            let (modifier, name) = match name.split_once('+') {
                Some(("Cmd", name)) => (Some("Meta"), name),
                Some((_, name)) => (Some("Control"), name),
                None => (None, name),
            };
            self.browser.driver().press(&self.id, modifier, name);
            let key = match name {
                "Enter" => {
                    self.twin.pause();
                    Key::Enter
                }
                "Tab" => Key::Tab,
                "Escape" => Key::Escape,
                "End" => Key::End,
                "ArrowLeft" => Key::Left,
                _ => Key::Char(name.parse().unwrap()),
            };
            let modifiers = Modifiers { ctrl: modifier.is_some(), ..Modifiers::default() };
            self.twin.send(Event::Key { key, modifiers, repeat: false });
        }
    }

    pub fn compose(&mut self, text: &str, is_done: bool) {
        self.browser.driver().compose(&self.id, text, is_done);
        self.twin.send(if is_done { Event::Typed } else { Event::Composing }(text.into()));
    }

    pub fn screenshot(&self) -> RgbImage {
        let png = BASE64_STANDARD.decode(self.browser.driver().screenshot(&self.id)).unwrap();
        image::load_from_memory(&png).unwrap().into_rgb8()
    }

    /// The pixels that differ from the twin's, in logical coordinates, outside the running clocks.
    pub fn differences(&self) -> Vec<(i32, i32)> {
        self.differences_beyond(ROUNDING)
    }

    pub fn differences_beyond(&self, tolerance: u8) -> Vec<(i32, i32)> {
        let (shot, frame) = (self.screenshot(), self.twin.frame());
        let clocks = if self.twin.contest().has_stones() { self.twin.clocks() } else { Vec::new() };
        let width = self.twin.viewport.device_size().0 as u32;
        let differing = (0..).zip(frame).filter_map(|(index, pixel)| {
            let (x, y) = (index % width, index / width);
            let differs = shot.get_pixel_checked(x, y).is_none_or(|shown| {
                let mut channels = shown.0.into_iter().zip(pixel.to_be_bytes().into_iter().skip(1));
                channels.any(|(shown, native)| shown.abs_diff(native) > tolerance)
            });
            differs.then_some((x as i32, y as i32))
        });
        let logical = differing.map(|at| self.twin.viewport.to_logical(at));
        logical.filter(|&at| !clocks.iter().any(|clock| clock.contains(at))).collect()
    }

    /// Leaves a screenshot in Cargo's `tmp` folder, for a person to look at.
    pub fn keep_picture(&self, name: &str) -> RgbImage {
        let picture = self.screenshot();
        keep(&picture, name);
        picture
    }

    /// Waits until the screen shows the twin's frame. If it never does, both are kept as `name`.
    #[track_caller]
    pub fn expect_twin(&self, name: &str) {
        let is_same = poll(|| self.differences().is_empty().then_some(())).is_some();
        if !is_same {
            self.keep_picture(name);
            let (width, height) = self.twin.viewport.device_size();
            let rgb =
                self.twin.frame().into_iter().flat_map(|p| p.to_be_bytes().into_iter().skip(1));
            let native = RgbImage::from_raw(width as u32, height as u32, rgb.collect()).unwrap();
            keep(&native, &format!("{name}-native"));
        }
        assert_eq!(self.run("document.getElementById('cause').textContent"), "");
        assert!(is_same, "{name} differs from {:?} on", self.differences().first());
    }
}

fn keep(picture: &RgbImage, name: &str) {
    picture.save(Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("web-{name}.png"))).unwrap();
}

fn room((width, height, density): Metrics) -> (usize, usize) {
    ((width as f32 * density).round() as usize, (height as f32 * density).round() as usize)
}

fn viewport(screen: Metrics) -> Viewport {
    viewport_for_page(room(screen), screen.2)
}
