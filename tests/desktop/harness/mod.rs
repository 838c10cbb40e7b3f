//! A private desktop, the game running on it, and ways to wait for what should happen.

mod desktop;
mod game;
mod process;
mod screenshot;

use std::fmt::Debug;
use std::thread;
use std::time::{Duration, Instant};

pub use desktop::Desktop;
pub use game::Game;
pub use process::{Process, TempDir};
pub use screenshot::{Point, Stone, position_of};

/// Generous, because it is only ever used up by a test that is failing anyway.
const PATIENCE: Duration = Duration::from_secs(60);

/// Asks until there is an answer.
#[track_caller]
pub fn wait_for<T>(what: &str, probe: impl FnMut() -> Option<T>) -> T {
    match poll(probe) {
        Some(answer) => answer,
        None => panic!("gave up waiting for {what}"),
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

/// Waits until `actual` gives `expected`, and otherwise fails showing both.
#[track_caller]
pub fn assert_becomes<T: PartialEq + Debug>(mut actual: impl FnMut() -> T, expected: T) {
    if poll(|| (actual() == expected).then_some(())).is_none() {
        assert_eq!(actual(), expected);
    }
}

fn poll<T>(mut probe: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        let answer = probe();
        if answer.is_some() || Instant::now() > deadline {
            return answer;
        }
        thread::sleep(Duration::from_millis(25));
    }
}
