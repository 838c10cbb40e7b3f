//! Screens, keys, sound, and what stops the game.

use crate::drivers::Browser;
use crate::tab::{Tab, Visit};
use crate::waiting::wait_for;

#[test]
fn a_round_is_played_against_the_computer_and_found_again_after_a_reload() {
    let browser = Browser::start();
    let visit =
        Visit { settings: "move-time = 0\ncomputer = white\nlevel = 3", ..Visit::default() };
    let mut tab = Tab::open(&browser, &visit);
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
    assert_eq!(Vec::from_iter(tab.twin.contest().rounds()), Vec::from_iter(played.rounds()));
    tab.expect_twin("resumed");
    let plain_url = tab.run("location.href").as_str().unwrap().to_owned();
    for url in browser.driver().requests() {
        assert!(
            url.starts_with("blob:")
                || url.starts_with("data:")
                || [&visit.url, &plain_url].contains(&&url),
            "{url}"
        );
    }
}

#[test]
fn cmd_acts_as_ctrl() {
    let browser = Browser::start();
    let mut tab = Tab::open(&browser, &Visit::default());
    tab.play("j10 k11");
    tab.keys("Cmd+z");
    assert_eq!(tab.twin.contest().moves().len(), 1);
    tab.keys("Cmd+e");
    tab.expect_twin("cmd");
}

#[test]
fn a_double_click_on_a_menu_item_places_no_stone_under_it() {
    let browser = Browser::start();
    let mut tab = Tab::open(&browser, &Visit::default());
    tab.click("Rules");
    tab.double_click("No clocks");
    assert!(!tab.twin.contest().has_stones());
    tab.expect_twin("double-click");
}

#[test]
fn only_a_fault_of_the_game_itself_stops_it() {
    let browser = Browser::start();
    let mut tab = Tab::open(&browser, &Visit::default());
    tab.run(
        "document.head.append(Object.assign(document.createElement('script'), { text: `
            onunhandledrejection = () => window.isRejected = true;
            Promise.reject(new Error('of an extension'));
            translateThisPage();` }))",
    );
    tab.wait_until("window.isRejected");
    tab.play("j10");
    tab.expect_twin("foreign-error");

    tab.run("CanvasRenderingContext2D.prototype.putImageData = () => { throw 'no canvas'; }");
    tab.play("k11");
    tab.wait_until("/has stopped[^]*no canvas/.test(document.body.innerText)");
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
    let browser = Browser::start();
    let visit = Visit { script, settings: "move-time = 0\nmusic = on", ..Visit::default() };
    let mut tab = Tab::open(&browser, &visit);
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
    let browser = Browser::start();
    let mut tab = Tab::open(&browser, &Visit::default());
    tab.click("Help");
    tab.click("Licences");
    let shown = |tab: &Tab| tab.run("document.body.innerText").as_str().unwrap().to_owned();
    let licences = shown(&tab);
    assert!(licences.contains("SIL OPEN FONT LICENSE") && licences.contains("fontdue"));
    assert!(!licences.contains("Safari"));

    let source = "WebAssembly.compile = () => Promise.reject('no SIMD')";
    tab.add_script(source);
    tab.load(None);
    wait_for("the message", || shown(&tab).contains("no SIMD").then_some(()));
    assert!(shown(&tab).contains("Safari 16.4 or a newer browser"));
}
