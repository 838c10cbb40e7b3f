//! A static host on this machine.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, thread};

/// As on a host that serves several projects.
const BASE: &str = "/project/";

pub struct Server {
    pub url: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    folder: Option<PathBuf>,
    requests: Vec<String>,
}

impl Server {
    pub fn start(folder: &Path) -> Server {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}{BASE}", listener.local_addr().unwrap());
        let server = Server { url, state: Arc::default() };
        server.publish(Some(folder));
        let state = server.state.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                // A browser may connect ahead of time, and then say nothing.
                let state = state.clone();
                thread::spawn(move || answer(&stream, &state));
            }
        });
        server
    }

    /// With no folder, it hangs up on every request.
    pub fn publish(&self, folder: Option<&Path>) {
        self.state.lock().unwrap().folder = folder.map(Path::to_owned);
    }

    pub fn requests(&self) -> Vec<String> {
        self.state.lock().unwrap().requests.clone()
    }
}

fn answer(mut stream: &TcpStream, state: &Mutex<State>) -> Option<()> {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let path = head.first()?.split([' ', '?']).nth(1)?;
    state.lock().unwrap().requests.push(path.into());
    let folder = state.lock().unwrap().folder.clone()?;
    let name = path.strip_prefix(BASE).filter(|name| !name.contains('/'));
    let name = name.map(|name| if name.is_empty() { "index.html" } else { name });
    let Some(content) = name.and_then(|name| fs::read(folder.join(name)).ok()) else {
        return stream.write_all(b"HTTP/1.0 404 Not Found\r\n\r\n").ok();
    };
    let kind = match name?.rsplit('.').next()? {
        "html" => "text/html",
        "js" => "text/javascript",
        "png" => "image/png",
        _ => "application/manifest+json",
    };
    // The browser's own cache may keep a file for ten minutes, as it may with GitHub Pages.
    let head =
        format!("HTTP/1.0 200 OK\r\nContent-Type: {kind}\r\nCache-Control: max-age=600\r\n\r\n");
    stream.write_all(&[head.into_bytes(), content].concat()).ok()
}
