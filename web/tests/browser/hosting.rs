//! The page on a static host: the one file, and the site that `tools/build-site` makes of it.

use std::path::PathBuf;
use std::{env, fs};

use serde_json::json;

use crate::drivers::Browser;
use crate::server::Server;
use crate::tab::{Tab, Visit, page_path};
use crate::waiting::wait_for;

/// `this` release, or the `next`, whose page has an element of that name.
fn site(release: &str) -> PathBuf {
    let sites = env::var("HAPPY_GOMOKU_SITES").expect("tools/test-web sets HAPPY_GOMOKU_SITES");
    PathBuf::from(sites).join(release)
}

fn install<'a>(browser: &'a Browser, server: &Server) -> Tab<'a> {
    let tab = Tab::open(browser, &Visit { url: server.url.clone(), ..Visit::default() });
    tab.wait_until("navigator.serviceWorker.controller?.state == 'activated'");
    tab
}

/// Looks for a new release now, and gives the state in which its service worker comes to rest.
fn update(tab: &Tab) -> serde_json::Value {
    wait_for("a new release", || {
        let state = tab.run(
            "navigator.serviceWorker.ready.then((known) => known.update()).then(({ installing }) =>
                installing && new Promise((rest) => installing.onstatechange = () =>
                    ['activated', 'redundant'].includes(installing.state) && rest(installing.state)))",
        );
        Some(state).filter(|state| !state.is_null())
    })
}

#[test]
fn a_static_host_is_asked_for_the_page_alone_and_the_page_can_ask_no_more() {
    let (browser, server) = (Browser::start(), Server::start(page_path().parent().unwrap()));
    let visit = Visit {
        url: format!("{}happy-gomoku.html", server.url),
        screen: (1280, 720, 2.0),
        languages: "fr,zh-TW",
        settings: "move-time = 0\ncomputer = black\ntheme = wood",
        ..Visit::default()
    };
    let mut tab = Tab::open(&browser, &visit);
    tab.twin.wait(2);
    tab.expect_twin("dense");
    assert_eq!(tab.run("document.title"), "歡樂五子棋");
    assert_eq!(tab.run("fetch('more').then(() => 'sent', () => 'refused')"), "refused");
    assert_eq!(server.requests(), ["/project/happy-gomoku.html"]);
}

#[test]
fn the_site_can_be_installed_and_then_plays_offline() {
    let (browser, server) = (Browser::start(), Server::start(&site("this")));
    let mut tab = install(&browser, &server);
    tab.play("j10 k11");
    tab.expect_twin("hosted");
    server.publish(None);
    tab.visit(&format!("{}index.html?from=a-friend", server.url));
    tab.resume_twin();
    assert_eq!(tab.twin.contest().moves().len(), 2);
    tab.expect_twin("offline");

    let manifest = tab.run(
        "caches.match(document.querySelector('[rel=manifest]').href).then((file) => file.json())",
    );
    assert_eq!([&manifest["start_url"], &manifest["display"]], ["./", "standalone"]);
    let sizes = tab.run(&format!(
        "Promise.all({}.map(async ({{ src, sizes }}) => {{
            const icon = Object.assign(new Image(), {{ src }});
            await icon.decode();
            return [sizes, icon.width, icon.height];
        }}))",
        manifest["icons"]
    ));
    assert_eq!(sizes, json!([["192x192", 192, 192], ["512x512", 512, 512]]));
}

#[test]
fn a_new_release_takes_over_only_when_it_is_whole_and_never_during_play() {
    let (browser, server) = (Browser::start(), Server::start(&site("this")));
    let mut tab = install(&browser, &server);
    tab.run("caches.open('another project')");
    let is_next = |tab: &Tab| tab.run("Boolean(document.getElementById('next'))") == true;

    // The host has the new service worker, and still the old page.
    let script = fs::read(site("next").join("service-worker.js")).unwrap();
    let half_published = browser.write("service-worker.js", &script).with_file_name("");
    for file in fs::read_dir(site("this")).unwrap().flatten() {
        if file.file_name() != "service-worker.js" {
            fs::copy(file.path(), half_published.join(file.file_name())).unwrap();
        }
    }
    server.publish(Some(&half_published));
    assert_eq!(update(&tab), "redundant");

    tab.play("j10");
    server.publish(Some(&site("next")));
    assert_eq!(update(&tab), "activated");
    tab.play("k11");
    tab.expect_twin("updated-behind");
    assert!(!is_next(&tab));

    server.publish(None);
    tab.reload();
    assert!(is_next(&tab));
    assert_eq!(tab.twin.contest().moves().len(), 2);
    tab.expect_twin("updated");
    let kept = "caches.keys().then((names) => [names.length, names.includes('another project')])";
    assert_eq!(tab.run(kept), json!([2, true]));
}
