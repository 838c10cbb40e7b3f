//! Screens, input, sound and the network.

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc;
use std::{fs, thread};

use happy_gomoku::unstable::seam::{Event, Key, Modifiers};
use happy_gomoku::unstable::widgets::Action;
use serde_json::json;

use crate::chromium::{Chromium, wait_for};
use crate::tab::{Tab, Visit, page_path};

#[test]
fn a_round_is_played_against_the_computer_and_found_again_after_a_reload() {
    let chromium = RefCell::new(Chromium::start());
    let visit =
        Visit { settings: "move-time = 0\ncomputer = white\nlevel = 3", ..Visit::default() };
    let mut tab = Tab::open(&chromium, &visit);
    tab.expect_twin("opening");
    assert_eq!(tab.differences_beyond(0), []);
    while tab.twin.contest().round().outcome.is_none() {
        // Scattered along the edge, these stones are no threat.
        let board = tab.twin.contest().board();
        let point = board.points().step_by(3).find(|&point| board.at(point).is_none());
        tab.click_point(point.unwrap());
        tab.twin.wait(1);
        tab.expect_twin("round");
    }
    tab.twin.find("Computer wins");
    tab.keys("Enter");
    tab.play("j10");
    tab.twin.wait(1);
    tab.expect_twin("second-round");
    let played = tab.twin.contest().clone();

    tab.reload();
    tab.resume_twin("current.sgf");
    assert_eq!(Vec::from_iter(tab.twin.contest().rounds()), Vec::from_iter(played.rounds()));
    tab.expect_twin("resumed");
    for request in chromium.borrow_mut().seen("Network.requestWillBeSent") {
        let url = request["request"]["url"].as_str().unwrap();
        let is_inside = url.starts_with("blob:") || url.starts_with("data:");
        assert!(is_inside || request["type"] == "Document" && url.starts_with("file:"), "{url}");
    }
}

#[test]
fn a_static_host_is_asked_for_the_page_alone_and_the_page_can_ask_no_more() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/game.html", server.local_addr().unwrap());
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        for stream in server.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            head.into_iter().take(1).for_each(|request| _ = sender.send(request));
            let reply = [
                b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n".into(),
                fs::read(page_path()).unwrap(),
            ];
            _ = (&stream).write_all(&reply.concat());
        }
    });
    let chromium = RefCell::new(Chromium::start());
    let settings = "move-time = 0\ncomputer = black\ntheme = wood";
    let visit = Visit {
        url,
        screen: (1280, 720, 2.0),
        languages: "fr,zh-TW",
        settings,
        ..Visit::default()
    };
    let mut tab = Tab::open(&chromium, &visit);
    tab.twin.wait(2);
    tab.expect_twin("dense");
    assert_eq!(tab.run("document.title"), "歡樂五子棋");
    assert_eq!(tab.run("fetch('more').then(() => 'sent', () => 'refused')"), "refused");
    assert_eq!(Vec::from_iter(requests.try_iter()), ["GET /game.html HTTP/1.1"]);
}

#[test]
fn a_phone_is_played_by_touch_either_way_up() {
    let chromium = RefCell::new(Chromium::start());
    let mut tab = Tab::open(&chromium, &Visit { screen: (390, 664, 3.0), ..Visit::default() });
    tab.play("j10 j10 k11 k11 h9");
    assert_eq!(tab.twin.contest().round().moves().len(), 2);
    tab.expect_twin("phone");
    tab.click("Menu");
    tab.expect_twin("phone-menu");
    tab.click("Rules");
    tab.click("Time limits…");
    let controls = tab.twin.app.scene().controls;
    let field = controls.iter().find(|(_, action)| *action == Action::EditField(1));
    tab.click_at(field.unwrap().0.centre());
    // A phone's keyboard sends text, not keys.
    tab.call("Input.insertText", json!({ "text": "9x" }));
    for key in ['9', 'x'].map(Key::Char) {
        tab.twin.send(Event::Key { key, modifiers: Modifiers::default(), repeat: false });
    }
    tab.expect_twin("phone-typing");
    tab.click("Cancel");
    tab.keys("Ctrl+e");
    tab.expect_twin("phone-study");
    tab.keys("Ctrl+u");
    tab.expect_twin("phone-puzzle");
    tab.keys("Ctrl+m");
    tab.resize((844, 340, 3.0));
    tab.expect_twin("phone-turned");
    tab.play("a1 a1");
    tab.expect_twin("phone-turned");
}

#[test]
fn effects_and_unbroken_music_reach_web_audio_after_the_first_click() {
    let script = "window.heard = [];
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (when) {
            const peak = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b));
            heard.push({ when, peak, length: this.buffer.duration, state: this.context.state });
            start.call(this, when);
        };";
    let chromium = RefCell::new(Chromium::start());
    let visit = Visit { script, settings: "move-time = 0\nmusic = on", ..Visit::default() };
    let mut tab = Tab::open(&chromium, &visit);
    assert_eq!(tab.run("heard.length"), 0);
    tab.play("j10");
    let is_heard =
        "heard.some((sound) => sound.when && sound.peak > 0.02 && sound.state == 'running')";
    wait_for("the music", || (tab.run(is_heard) == true).then_some(()));
    assert_eq!(tab.run("heard.filter((sound) => !sound.when && sound.peak > 0.1).length"), 1);
    let joins = "heard.filter((sound) => sound.when).map((sound, n, all) =>
        n && sound.when - all[n - 1].when - all[n - 1].length)";
    let gaps =
        Vec::from_iter(tab.run(joins).as_array().unwrap().iter().filter_map(|gap| gap.as_f64()));
    // A machine that stalls leaves a gap, but pieces never overlap.
    assert!(gaps[1..].iter().any(|gap| gap.abs() < 1e-6) && gaps.iter().all(|&gap| gap > -1e-6));
}

#[test]
fn the_licences_are_shown_and_an_old_browser_is_told_what_it_needs() {
    let chromium = RefCell::new(Chromium::start());
    let mut tab = Tab::open(&chromium, &Visit::default());
    tab.click("Help");
    tab.click("Licences");
    let shown = |tab: &Tab| tab.run("document.body.innerText").as_str().unwrap().to_owned();
    let licences = shown(&tab);
    assert!(licences.contains("SIL OPEN FONT LICENSE") && licences.contains("fontdue"));
    assert!(!licences.contains("Safari"));

    let source = "WebAssembly.compile = () => Promise.reject('no SIMD')";
    tab.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    tab.navigate("Page.reload", json!({}));
    wait_for("the message", || shown(&tab).contains("no SIMD").then_some(()));
    assert!(shown(&tab).contains("Safari 16.4 or a newer browser"));
}
