//! A headless Chromium, driven over its DevTools pipe.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, fs, process, thread};

use serde_json::{Value, json};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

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
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

pub struct Chromium {
    process: Child,
    messages: Receiver<Value>,
    last_id: u64,
    /// Every event so far.
    pub events: Vec<Value>,
    /// Holds the profile, and is removed at the end.
    pub folder: PathBuf,
}

impl Chromium {
    pub fn start() -> Chromium {
        Chromium::with_preferences(&json!({}))
    }

    pub fn with_preferences(preferences: &Value) -> Chromium {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let folder = env::temp_dir().join(format!("happy-gomoku-web-{}-{number}", process::id()));
        fs::create_dir_all(folder.join("profile/Default")).unwrap();
        fs::write(folder.join("profile/Default/Preferences"), preferences.to_string()).unwrap();
        let is_root = fs::metadata(&folder).unwrap().uid() == 0;
        let mut process = Command::new("sh")
            .args(["-c", r#"exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null"#, "sh"])
            .args(OPTIONS)
            .args(is_root.then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", folder.join("profile").display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(fs::File::create(folder.join("log")).unwrap())
            .spawn()
            .unwrap();
        let (sender, messages) = mpsc::channel();
        let output = BufReader::new(process.stdout.take().unwrap());
        thread::spawn(move || {
            let mut parsed =
                output.split(0).map_while(|text| serde_json::from_slice(&text.ok()?).ok());
            parsed.try_for_each(|message| sender.send(message))
        });
        Chromium { process, messages, last_id: 0, events: Vec::new(), folder }
    }

    /// Calls a method of a tab's `session`, or of the browser if that is empty.
    #[track_caller]
    pub fn call(&mut self, session: &str, method: &str, params: Value) -> Value {
        self.last_id += 1;
        let mut request = json!({ "id": self.last_id, "method": method, "params": params });
        if !session.is_empty() {
            request["sessionId"] = session.into();
        }
        // If Chromium has ended, its log below says more than this error would.
        _ = self.process.stdin.as_mut().unwrap().write_all(format!("{request}\0").as_bytes());
        while let Ok(mut message) = self.messages.recv_timeout(PATIENCE) {
            if message["id"] == self.last_id {
                assert!(message["error"].is_null(), "{method}: {}", message["error"]);
                return message["result"].take();
            }
            self.events.push(message);
        }
        panic!("no answer to {method}: {}", fs::read_to_string(self.folder.join("log")).unwrap());
    }

    /// The parameters of each event of one kind so far.
    pub fn seen(&mut self, method: &str) -> Vec<Value> {
        self.call("", "Browser.getVersion", json!({}));
        let events = self.events.iter().filter(|event| event["method"] == method);
        events.map(|event| event["params"].clone()).collect()
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        // It closes with its pipe.
        drop(self.process.stdin.take());
        if poll(|| self.process.try_wait().ok()?).is_none() {
            _ = self.process.kill();
        }
        _ = fs::remove_dir_all(&self.folder);
    }
}

pub fn poll<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    loop {
        let found = look();
        if found.is_some() || started.elapsed() > PATIENCE {
            return found;
        }
        thread::sleep(Duration::from_millis(40));
    }
}

#[track_caller]
pub fn wait_for<T>(what: &str, look: impl FnMut() -> Option<T>) -> T {
    let Some(found) = poll(look) else { panic!("gave up waiting for {what}") };
    found
}
