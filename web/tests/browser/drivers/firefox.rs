//! Firefox, driven by WebDriver BiDi.

use std::fs;
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tungstenite::WebSocket;

use super::{Driver, Metrics, NO_DESKTOP, Place, Touch};
use crate::waiting::{PATIENCE, poll, wait_for};

/// WebDriver's characters for the keys that type none.
const KEYS: [(&str, &str); 7] = [
    ("Tab", "\u{e004}"),
    ("Enter", "\u{e006}"),
    ("Control", "\u{e009}"),
    ("Escape", "\u{e00c}"),
    ("End", "\u{e010}"),
    ("ArrowLeft", "\u{e012}"),
    ("Meta", "\u{e03d}"),
];

pub struct Firefox {
    _process: Process,
    socket: WebSocket<TcpStream>,
    last_id: u64,
    events: Vec<Value>,
    files_chosen: usize,
    /// Holds one test's windows and storage.
    container: Value,
    log: PathBuf,
}

struct Process(Child);

impl Firefox {
    pub fn start(folder: &Path, blocks_storage: bool) -> Firefox {
        let (profile, log) = (folder.join("profile"), folder.join("log"));
        let mut preferences = String::from(include_str!("firefox.prefs"));
        preferences +=
            &format!("user_pref('browser.download.dir', {:?});", folder.join("downloads"));
        if blocks_storage {
            preferences += "user_pref('network.cookie.cookieBehavior', 2);";
        }
        fs::write(profile.join("user.js"), preferences).unwrap();
        let process = Command::new("sh")
            .args(["-c", include_str!("firefox.sh"), "sh"])
            .arg(folder)
            .envs(NO_DESKTOP)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(fs::File::create(&log).unwrap())
            .spawn();
        let process = Process(process.unwrap());
        let port = poll(|| {
            let server = fs::read(profile.join("WebDriverBiDiServer.json")).ok()?;
            serde_json::from_slice::<Value>(&server).ok()?["ws_port"].as_u64()
        });
        let port = port.unwrap_or_else(|| panic!("{}", fs::read_to_string(&log).unwrap()));
        let stream = TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        let socket = tungstenite::client(format!("ws://127.0.0.1:{port}/session"), stream);
        let mut firefox = Firefox {
            _process: process,
            socket: socket.unwrap().0,
            last_id: 0,
            events: Vec::new(),
            files_chosen: 0,
            container: Value::Null,
            log,
        };
        let prompts = json!({ "beforeUnload": "accept", "file": "dismiss" });
        let wanted = json!({ "alwaysMatch": { "unhandledPromptBehavior": prompts } });
        firefox.call("session.new", json!({ "capabilities": wanted }));
        let events = [
            "network.beforeRequestSent",
            "input.fileDialogOpened",
            "browsingContext.userPromptOpened",
        ];
        firefox.call("session.subscribe", json!({ "events": events }));
        firefox
    }

    #[track_caller]
    fn call(&mut self, method: &str, params: Value) -> Value {
        self.last_id += 1;
        let request = json!({ "id": self.last_id, "method": method, "params": params });
        // If Firefox has ended, its log says more than this error would.
        _ = self.socket.send(request.to_string().into());
        while let Ok(text) = self.socket.read() {
            let Ok(mut message) = serde_json::from_slice::<Value>(&text.into_data()) else { break };
            if message["id"] == self.last_id {
                assert!(message["error"].is_null(), "{method}: {}", message["message"]);
                return message["result"].take();
            }
            self.events.push(message);
        }
        panic!("no answer to {method}: {}", fs::read_to_string(&self.log).unwrap());
    }

    /// The parameters of each event of one kind so far.
    fn seen(&mut self, method: &str) -> Vec<Value> {
        self.call("session.status", json!({}));
        let events = self.events.iter().filter(|event| event["method"] == method);
        events.map(|event| event["params"].clone()).collect()
    }

    fn perform(&mut self, tab: &str, sources: Value) {
        self.call("input.performActions", json!({ "context": tab, "actions": sources }));
    }
}

impl Driver for Firefox {
    fn open_tab(&mut self) -> String {
        if self.container.is_null() {
            self.container =
                self.call("browser.createUserContext", json!({}))["userContext"].take();
        }
        let window = json!({ "type": "window", "userContext": self.container });
        self.call("browsingContext.create", window)["context"].as_str().unwrap().into()
    }

    fn start_afresh(&mut self) {
        let container = self.container.take();
        self.call("browser.removeUserContext", json!({ "userContext": container }));
        (self.events, self.files_chosen) = (Vec::new(), 0);
    }

    fn close_tab(&mut self, tab: &str) {
        self.call("browsingContext.close", json!({ "context": tab, "promptUnload": true }));
    }

    fn add_script(&mut self, tab: &str, source: &str) {
        let function = format!("() => {{ {source} }}");
        let script = json!({ "functionDeclaration": function, "contexts": [tab] });
        self.call("script.addPreloadScript", script);
    }

    fn load(&mut self, tab: &str, url: Option<&str>) {
        let method = url.map_or("browsingContext.reload", |_| "browsingContext.navigate");
        self.call(method, json!({ "context": tab, "url": url, "wait": "complete" }));
    }

    fn run(&mut self, tab: &str, script: &str) -> Result<Value, Value> {
        let expression = format!("(async () => JSON.stringify(await ({script})))()");
        let params =
            json!({ "expression": expression, "target": { "context": tab }, "awaitPromise": true });
        let mut outcome = self.call("script.evaluate", params);
        let text = outcome["result"]["value"].as_str().unwrap_or("null");
        let value = serde_json::from_str(text).unwrap();
        if outcome["type"] == "success" {
            Ok(value)
        } else {
            Err(outcome["exceptionDetails"].take())
        }
    }

    fn resize(&mut self, tab: &str, (width, height, density): Metrics, _: bool) {
        let viewport = json!({ "width": width, "height": height });
        let params = json!({ "context": tab, "viewport": viewport, "devicePixelRatio": density });
        self.call("browsingContext.setViewport", params);
    }

    fn click(&mut self, tab: &str, (x, y): Place) {
        let actions = json!([
            { "type": "pointerMove", "x": x, "y": y },
            { "type": "pointerDown", "button": 0 },
            { "type": "pointerUp", "button": 0 },
        ]);
        self.perform(tab, json!([{ "type": "pointer", "id": "mouse", "actions": actions }]));
    }

    fn touch(&mut self, tab: &str, gesture: &[Touch]) {
        // The fingers act in step, so one pauses while the other moves.
        let finger = |number: usize| {
            let actions = gesture.iter().flat_map(|&step| match step {
                Touch::Down(id, (x, y)) if id == number => [
                    json!({ "type": "pointerMove", "x": x, "y": y }),
                    json!({ "type": "pointerDown", "button": 0 }),
                ],
                Touch::Move(id, (x, y)) if id == number => {
                    [json!({ "type": "pause" }), json!({ "type": "pointerMove", "x": x, "y": y })]
                }
                Touch::Up(id) if id == number => {
                    [json!({ "type": "pause" }), json!({ "type": "pointerUp", "button": 0 })]
                }
                _ => [json!({ "type": "pause" }), json!({ "type": "pause" })],
            });
            json!({
                "type": "pointer", "id": format!("finger {number}"),
                "parameters": { "pointerType": "touch" }, "actions": Vec::from_iter(actions),
            })
        };
        self.perform(tab, json!([finger(0), finger(1)]));
    }

    fn turn_wheel(&mut self, tab: &str, (x, y): Place, pixels: i32) {
        let (x, y) = (x as i32, y as i32);
        let turn = json!({ "type": "scroll", "x": x, "y": y, "deltaX": 0, "deltaY": pixels });
        self.perform(tab, json!([{ "type": "wheel", "id": "wheel", "actions": [turn] }]));
    }

    fn press(&mut self, tab: &str, modifier: Option<&str>, key: &str) {
        let action = |kind: &str, name: &str| {
            let value = KEYS.iter().find(|key| key.0 == name).map_or(name, |key| key.1);
            json!({ "type": kind, "value": value })
        };
        let names = modifier.into_iter().chain([key]);
        let downs = names.clone().map(|name| action("keyDown", name));
        let actions = Vec::from_iter(downs.chain(names.rev().map(|name| action("keyUp", name))));
        self.perform(tab, json!([{ "type": "key", "id": "keyboard", "actions": actions }]));
    }

    /// Its protocol has no input method, so this raises the events that Firefox would, in its order.
    fn compose(&mut self, tab: &str, text: &str, is_done: bool) {
        let script = format!(
            "((field, data, raise) => {{
                const end = field.value.length;
                raise(new CompositionEvent('compositionupdate', {{ data }}));
                field.setRangeText(data, Math.max(1, end - (window.composed ?? 0)), end, 'end');
                window.composed = {is_done} ? 0 : data.length;
                if ({is_done}) raise(new CompositionEvent('compositionend', {{ data }}));
                raise(new InputEvent('input', {{ data, isComposing: !{is_done} }}));
            }})(document.activeElement, {}, (event) => document.activeElement.dispatchEvent(event))",
            json!(text)
        );
        self.run(tab, &script).unwrap();
    }

    fn choose_file(&mut self, tab: &str, path: &Path) {
        let number = self.files_chosen;
        let dialog =
            wait_for("the dialog", || self.seen("input.fileDialogOpened").get(number).cloned());
        self.files_chosen += 1;
        let choice = json!({ "context": tab, "element": dialog["element"], "files": [path] });
        self.call("input.setFiles", choice);
    }

    fn screenshot(&mut self, tab: &str) -> String {
        let shot = self.call("browsingContext.captureScreenshot", json!({ "context": tab }));
        shot["data"].as_str().unwrap().into()
    }

    fn requests(&mut self) -> Vec<String> {
        let requests = self.seen("network.beforeRequestSent");
        requests.iter().map(|sent| sent["request"]["url"].as_str().unwrap().into()).collect()
    }

    fn questions_on_leaving(&mut self) -> usize {
        self.seen("browsingContext.userPromptOpened").len()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // This closes its input first.
        _ = self.0.wait();
    }
}
