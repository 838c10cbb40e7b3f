//! Chromium, driven over its DevTools pipe.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::{fs, thread};

use serde_json::{Value, json};

use super::{Driver, Metrics, NO_DESKTOP, Place, Touch};
use crate::waiting::{PATIENCE, poll, wait_for};

const OPTIONS: &[&str] = &[
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--force-color-profile=srgb",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-audio-output",
];

pub struct Chromium {
    process: Child,
    messages: Receiver<Value>,
    last_id: u64,
    events: Vec<Value>,
    files_chosen: usize,
    /// Holds one test's windows and storage.
    context: Value,
    downloads: PathBuf,
    log: PathBuf,
}

impl Chromium {
    pub fn start(folder: &Path, blocks_storage: bool) -> Chromium {
        let cookies = json!({ "cookies": if blocks_storage { 2 } else { 1 } });
        let preferences = json!({ "profile": { "default_content_setting_values": cookies } });
        fs::create_dir(folder.join("profile/Default")).unwrap();
        fs::write(folder.join("profile/Default/Preferences"), preferences.to_string()).unwrap();
        let (is_root, log) = (fs::metadata(folder).unwrap().uid() == 0, folder.join("log"));
        let mut process = Command::new("sh")
            .args(["-c", r#"exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null"#, "sh"])
            .args(OPTIONS)
            .args(is_root.then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", folder.join("profile").display()))
            .envs(NO_DESKTOP)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(fs::File::create(&log).unwrap())
            .spawn()
            .unwrap();
        let (sender, messages) = mpsc::channel();
        let output = BufReader::new(process.stdout.take().unwrap());
        thread::spawn(move || {
            let mut parsed =
                output.split(0).map_while(|text| serde_json::from_slice(&text.ok()?).ok());
            parsed.try_for_each(|message| sender.send(message))
        });
        let (events, context, downloads) = (Vec::new(), Value::Null, folder.join("downloads"));
        Chromium { process, messages, last_id: 0, events, files_chosen: 0, context, downloads, log }
    }

    fn create_context(&mut self) {
        let id = self.call("", "Target.createBrowserContext", json!({}))["browserContextId"].take();
        let downloads =
            json!({ "behavior": "allow", "downloadPath": self.downloads, "browserContextId": id });
        self.call("", "Browser.setDownloadBehavior", downloads);
        let permissions = ["clipboardReadWrite", "clipboardSanitizedWrite"];
        let clipboard = json!({ "permissions": permissions, "browserContextId": id });
        self.call("", "Browser.grantPermissions", clipboard);
        self.context = id;
    }

    fn send(&mut self, session: &str, method: &str, params: Value) -> u64 {
        self.last_id += 1;
        let mut request = json!({ "id": self.last_id, "method": method, "params": params });
        if !session.is_empty() {
            request["sessionId"] = session.into();
        }
        // If Chromium has ended, its log says more than this error would.
        _ = self.process.stdin.as_mut().unwrap().write_all(format!("{request}\0").as_bytes());
        self.last_id
    }

    /// Calls a method of a tab's `session`, or of the browser if that is empty.
    #[track_caller]
    fn call(&mut self, session: &str, method: &str, params: Value) -> Value {
        let id = self.send(session, method, params);
        while let Ok(mut message) = self.messages.recv_timeout(PATIENCE) {
            if message["id"] == id {
                assert!(message["error"].is_null(), "{method}: {}", message["error"]);
                return message["result"].take();
            }
            if message["method"] == "Page.javascriptDialogOpening" {
                let asker = message["sessionId"].as_str().unwrap();
                self.send(asker, "Page.handleJavaScriptDialog", json!({ "accept": true }));
            }
            self.events.push(message);
        }
        panic!("no answer to {method}: {}", fs::read_to_string(&self.log).unwrap());
    }

    /// The parameters of each event of one kind so far.
    fn seen(&mut self, method: &str) -> Vec<Value> {
        self.call("", "Browser.getVersion", json!({}));
        let events = self.events.iter().filter(|event| event["method"] == method);
        events.map(|event| event["params"].clone()).collect()
    }
}

impl Driver for Chromium {
    fn open_tab(&mut self) -> String {
        if self.context.is_null() {
            self.create_context();
        }
        let window =
            json!({ "url": "about:blank", "newWindow": true, "browserContextId": self.context });
        let target = self.call("", "Target.createTarget", window);
        let params = json!({ "targetId": target["targetId"], "flatten": true });
        let attached = self.call("", "Target.attachToTarget", params);
        let tab = attached["sessionId"].as_str().unwrap();
        for domain in ["Page", "Runtime", "Network"] {
            self.call(tab, &format!("{domain}.enable"), json!({}));
        }
        for method in ["Emulation.setFocusEmulationEnabled", "Page.setInterceptFileChooserDialog"] {
            self.call(tab, method, json!({ "enabled": true }));
        }
        tab.into()
    }

    fn start_afresh(&mut self) {
        let context = self.context.take();
        self.call("", "Target.disposeBrowserContext", json!({ "browserContextId": context }));
        (self.events, self.files_chosen) = (Vec::new(), 0);
    }

    fn close_tab(&mut self, tab: &str) {
        let closed = self.seen("Target.detachedFromTarget").len();
        self.send(tab, "Page.close", json!({}));
        wait_for("the end", || self.seen("Target.detachedFromTarget").get(closed).map(drop));
    }

    fn add_script(&mut self, tab: &str, source: &str) {
        self.call(tab, "Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    }

    fn load(&mut self, tab: &str, url: Option<&str>) {
        let loads = self.seen("Page.loadEventFired").len();
        match url {
            Some(url) => self.call(tab, "Page.navigate", json!({ "url": url })),
            None => self.call(tab, "Page.reload", json!({})),
        };
        wait_for("the page", || self.seen("Page.loadEventFired").get(loads).map(drop));
    }

    fn run(&mut self, tab: &str, script: &str) -> Result<Value, Value> {
        let params = json!({ "expression": script, "awaitPromise": true, "returnByValue": true });
        let mut outcome = self.call(tab, "Runtime.evaluate", params);
        match outcome["exceptionDetails"].take() {
            Value::Null => Ok(outcome["result"]["value"].take()),
            thrown => Err(thrown),
        }
    }

    fn resize(&mut self, tab: &str, (width, height, density): Metrics, is_phone: bool) {
        let metrics = json!({
            "width": width, "height": height, "deviceScaleFactor": density, "mobile": is_phone
        });
        self.call(tab, "Emulation.setDeviceMetricsOverride", metrics);
        let fingers = json!({ "enabled": is_phone, "maxTouchPoints": 2 });
        self.call(tab, "Emulation.setTouchEmulationEnabled", fingers);
    }

    fn click(&mut self, tab: &str, (x, y): Place) {
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
            self.call(tab, "Input.dispatchMouseEvent", event);
        }
    }

    fn touch(&mut self, tab: &str, gesture: &[Touch]) {
        let mut fingers = Vec::new();
        for &step in gesture {
            let event = match step {
                Touch::Down(id, (x, y)) => {
                    fingers.push(json!({ "id": id, "x": x, "y": y }));
                    json!({ "type": "touchStart", "touchPoints": fingers })
                }
                Touch::Move(id, (x, y)) => {
                    fingers.retain(|down| down["id"] != id);
                    fingers.push(json!({ "id": id, "x": x, "y": y }));
                    json!({ "type": "touchMove", "touchPoints": fingers })
                }
                Touch::Up(id) => {
                    let lifted = Vec::from_iter(fingers.extract_if(.., |down| down["id"] == id));
                    json!({ "type": "touchEnd", "touchPoints": lifted })
                }
            };
            self.call(tab, "Input.dispatchTouchEvent", event);
        }
    }

    fn turn_wheel(&mut self, tab: &str, (x, y): Place, pixels: i32) {
        let event = json!({ "type": "mouseWheel", "x": x, "y": y, "deltaX": 0, "deltaY": pixels });
        self.call(tab, "Input.dispatchMouseEvent", event);
    }

    fn press(&mut self, tab: &str, modifier: Option<&str>, key: &str) {
        let bit = ["Alt", "Control", "Meta"].iter().position(|&name| Some(name) == modifier);
        let modifiers = bit.map_or(0, |bit| 1 << bit);
        let commands = Vec::from_iter((modifier.is_some() && key == "v").then_some("paste"));
        let text = if modifier.is_none() && key.len() == 1 { key } else { "" };
        let event = json!({
            "type": "keyDown", "key": key, "text": text, "modifiers": modifiers, "commands": commands
        });
        self.call(tab, "Input.dispatchKeyEvent", event);
    }

    fn compose(&mut self, tab: &str, text: &str, is_done: bool) {
        let end = text.encode_utf16().count();
        let is_inserted = is_done && !text.is_empty();
        let method = if is_inserted { "Input.insertText" } else { "Input.imeSetComposition" };
        self.call(tab, method, json!({ "text": text, "selectionStart": end, "selectionEnd": end }));
    }

    fn choose_file(&mut self, tab: &str, path: &Path) {
        let number = self.files_chosen;
        let dialog =
            wait_for("the dialog", || self.seen("Page.fileChooserOpened").get(number).cloned());
        self.files_chosen += 1;
        let choice = json!({ "files": [path], "backendNodeId": dialog["backendNodeId"] });
        self.call(tab, "DOM.setFileInputFiles", choice);
    }

    fn screenshot(&mut self, tab: &str) -> String {
        let shot = self.call(tab, "Page.captureScreenshot", json!({ "optimizeForSpeed": true }));
        shot["data"].as_str().unwrap().into()
    }

    fn requests(&mut self) -> Vec<String> {
        let requests = self.seen("Network.requestWillBeSent");
        requests.iter().map(|sent| sent["request"]["url"].as_str().unwrap().into()).collect()
    }

    fn questions_on_leaving(&mut self) -> usize {
        self.seen("Page.javascriptDialogOpening").len()
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        // It closes with its pipe.
        drop(self.process.stdin.take());
        if poll(|| self.process.try_wait().ok()?).is_none() {
            _ = self.process.kill();
        }
    }
}
