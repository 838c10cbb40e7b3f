//! The page in a tab, with its twin.

use std::cell::RefCell;
use std::env;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use happy_gomoku::unstable::game::Point;
use happy_gomoku::unstable::gfx::Viewport;
use happy_gomoku::unstable::seam::{DataFile, Event, Key, Modifiers, Saved};
use happy_gomoku::unstable::settings::{Found, Language};
use happy_gomoku::unstable::widgets::viewport_for_page;
use image::RgbImage;
use serde_json::{Value, json};

use crate::chromium::{Chromium, poll, wait_for};
use crate::twin::Twin;

/// Floating-point functions differ in their last bit between platforms, and so can a soft edge.
const ROUNDING: u8 = 1;

/// Width and height in CSS pixels, and device pixels to each.
pub type Metrics = (usize, usize, f32);

pub fn page_path() -> String {
    env::var("HAPPY_GOMOKU_PAGE").expect("tools/test-web names the page in HAPPY_GOMOKU_PAGE")
}

pub struct Visit<'a> {
    pub url: String,
    pub screen: Metrics,
    pub languages: &'a str,
    /// Without a move limit, nothing depends on how fast the test runs.
    pub settings: &'a str,
    pub saved_match: &'a str,
    /// Runs before the page's own.
    pub script: &'a str,
}

impl Default for Visit<'_> {
    fn default() -> Self {
        let escape = |byte: u8| if byte == b'/' { "/".into() } else { format!("%{byte:02x}") };
        let url = format!("file://{}", page_path().bytes().map(escape).collect::<String>());
        Visit {
            url,
            screen: (700, 700, 1.0),
            languages: "en",
            settings: "move-time = 0",
            saved_match: "",
            script: "",
        }
    }
}

pub struct Tab<'a> {
    chromium: &'a RefCell<Chromium>,
    session: String,
    screen: Metrics,
    pub twin: Twin,
}

impl<'a> Tab<'a> {
    /// The twin starts with the visit's settings and no match.
    pub fn open(chromium: &'a RefCell<Chromium>, visit: &Visit) -> Tab<'a> {
        let call = |method, params| chromium.borrow_mut().call("", method, params);
        // A window each, so that no tab is hidden.
        let target =
            call("Target.createTarget", json!({ "url": "about:blank", "newWindow": true }));
        let params = json!({ "targetId": target["targetId"], "flatten": true });
        let session = call("Target.attachToTarget", params)["sessionId"].as_str().unwrap().into();
        let saved = Saved { settings: Found::Bytes(visit.settings.into()), ..Saved::default() };
        let language = Language::from_locale(visit.languages.rsplit(',').next().unwrap());
        let twin = Twin::new(saved, language, viewport(visit.screen));
        let mut tab = Tab { chromium, session, screen: visit.screen, twin };
        for domain in ["Page", "Runtime", "Network"] {
            tab.call(&format!("{domain}.enable"), json!({}));
        }
        tab.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }));
        let agent = json!({ "userAgent": "", "acceptLanguage": visit.languages });
        tab.call("Emulation.setUserAgentOverride", agent);
        tab.resize(visit.screen);
        // Storage is first touched when the game would touch it. Chromium can cut a page off from
        // its storage if that happens while the document is still being set up.
        let source = format!(
            "Math.random = () => 0;
            const instantiate = WebAssembly.instantiate;
            WebAssembly.instantiate = (...given) => {{
                for (const [name, text] of Object.entries({}))
                    try {{ if (text) localStorage['happy-gomoku/' + name] ??= text; }} catch {{}}
                return instantiate(...given);
            }};
            {}",
            json!({ "settings.conf": visit.settings, "current.sgf": visit.saved_match }),
            visit.script
        );
        tab.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
        tab.load("Page.navigate", json!({ "url": visit.url }));
        tab
    }

    pub fn navigate(&self, method: &str, params: Value) {
        let loads = || self.chromium.borrow_mut().seen("Page.loadEventFired").len();
        let before = loads();
        self.call(method, params);
        wait_for("the page", || (loads() > before).then_some(()));
    }

    fn load(&self, method: &str, params: Value) {
        self.navigate(method, params);
        let has_started = "document.querySelector('canvas')?.width > 0";
        wait_for("the first frame", || (self.run(has_started) == true).then_some(()));
    }

    pub fn reload(&self) {
        self.load("Page.reload", json!({}));
    }

    /// Starts the twin again, with the match in the entry `name`.
    pub fn resume_twin(&mut self, name: &str) {
        let found =
            |name| self.stored(name).map_or(Found::Nothing, |text| Found::Bytes(text.into()));
        let [settings, progress] =
            [DataFile::Settings, DataFile::Progress].map(|file| found(file.name()));
        let saved = Saved { running_match: found(name), settings, progress };
        self.twin = Twin::new(saved, self.twin.app.language(), self.twin.viewport);
    }

    #[track_caller]
    pub fn call(&self, method: &str, params: Value) -> Value {
        self.chromium.borrow_mut().call(&self.session, method, params)
    }

    #[track_caller]
    pub fn run(&self, script: &str) -> Value {
        let params = json!({ "expression": script, "awaitPromise": true, "returnByValue": true });
        let mut outcome = self.call("Runtime.evaluate", params);
        assert!(outcome["exceptionDetails"].is_null(), "{outcome}");
        outcome["result"]["value"].take()
    }

    pub fn stored(&self, name: &str) -> Option<String> {
        self.run(&format!("localStorage.getItem('happy-gomoku/{name}')")).as_str().map(String::from)
    }

    pub fn resize(&mut self, screen @ (width, height, density): Metrics) {
        let metrics = json!({
            "width": width, "height": height, "deviceScaleFactor": density, "mobile": self.is_phone()
        });
        self.call("Emulation.setDeviceMetricsOverride", metrics);
        self.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": self.is_phone() }));
        (self.screen, self.twin.viewport) = (screen, viewport(screen));
        self.twin.send(Event::Resized(self.twin.viewport));
    }

    fn is_phone(&self) -> bool {
        self.screen.0.min(self.screen.1) < 500
    }

    /// With a finger on a phone, and otherwise with the mouse.
    pub fn click_at(&mut self, logical: (i32, i32)) {
        let (x, y) = self.twin.viewport.to_device(logical);
        let [left, top] = [x, y].map(|at| (at as f32 + 0.5) / self.screen.2);
        if self.is_phone() {
            let touches =
                [("touchStart", json!([{ "x": left, "y": top }])), ("touchEnd", json!([]))];
            for (kind, points) in touches {
                self.call(
                    "Input.dispatchTouchEvent",
                    json!({ "type": kind, "touchPoints": points }),
                );
            }
            self.twin.send(Event::TouchDown(x, y));
        } else {
            for kind in ["mousePressed", "mouseReleased"] {
                let event =
                    json!({ "type": kind, "x": left, "y": top, "button": "left", "clickCount": 1 });
                self.call("Input.dispatchMouseEvent", event);
            }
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
            self.click_point(Point::from_name(name, self.twin.contest().board().size()).unwrap());
        }
    }

    /// Takes names such as `Enter`, `a` and `Ctrl+e`.
    pub fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            let (ctrl, name) =
                name.strip_prefix("Ctrl+").map_or((false, name), |name| (true, name));
            let commands = Vec::from_iter((ctrl && name == "v").then_some("paste"));
            let event = json!({
                "type": "keyDown", "key": name, "modifiers": 2 * u8::from(ctrl), "commands": commands
            });
            self.call("Input.dispatchKeyEvent", event);
            let key = match name {
                "Enter" => Key::Enter,
                "End" => Key::End,
                "ArrowLeft" => Key::Left,
                _ => Key::Char(name.parse().unwrap()),
            };
            let modifiers = Modifiers { ctrl, ..Modifiers::default() };
            self.twin.send(Event::Key { key, modifiers, repeat: false });
        }
    }

    pub fn screenshot(&self) -> RgbImage {
        let shot = self.call("Page.captureScreenshot", json!({ "optimizeForSpeed": true }));
        let png = BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap();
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
            let (shown, native) = (shot.get_pixel(x, y).0, pixel.to_be_bytes());
            let differs = shown.iter().zip(&native[1..]).any(|(a, &b)| a.abs_diff(b) > tolerance);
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

    /// Waits until the screen shows the twin's frame, and keeps a picture of it as `name`.
    #[track_caller]
    pub fn expect_twin(&self, name: &str) {
        let is_same = poll(|| self.differences().is_empty().then_some(())).is_some();
        self.keep_picture(name);
        if !is_same {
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
