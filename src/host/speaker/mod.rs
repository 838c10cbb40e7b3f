//! Plays the game's sounds and music, or stays silent if it cannot.
//!
//! Opening a device can take a tenth of a second, and an open one wakes the process hundreds of
//! times a second even when silent. So a thread of its own opens the device when a sound is asked
//! for, closes it after a short quiet, and then sleeps until the next. That also makes recovery
//! free: a device that was missing, died or changed is simply looked for again. Music keeps the
//! device open; without one, it waits for the next sound or change of settings to look again.

#[cfg(test)]
mod allocations;
#[cfg(target_os = "linux")]
mod alsa;
mod health;
mod output;

use super::channel::{self, Receiver, Sender};
use super::worker;
use crate::seam::Sound;
use audio::Voice;
use output::Output;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// How often the thread looks whether an open device can be closed.
const CHECK_INTERVAL: Duration = Duration::from_millis(250);
/// A sound that waited longer than this for the device would only confuse.
const TOO_LATE: Duration = Duration::from_millis(1500);
/// How long the end of the program waits for the device to close.
const CLOSING_TIME: Duration = Duration::from_millis(500);
const QUEUE_LENGTH: usize = 32;

#[derive(Default)]
pub struct Speaker {
    worker: Option<Worker>,
    settings: Arc<Settings>,
}

/// Shared rather than queued, so that a full queue cannot lose a change.
struct Settings {
    music: AtomicBool,
    volume: AtomicU8,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { music: false.into(), volume: 100.into() }
    }
}

impl Settings {
    fn music(&self) -> bool {
        self.music.load(Relaxed) && self.volume() > 0
    }

    fn volume(&self) -> u8 {
        self.volume.load(Relaxed)
    }
}

struct Worker {
    requests: Sender<Request>,
    /// Closes when the thread ends.
    ended: Receiver<()>,
}

struct Request {
    /// `None` only draws attention to the settings.
    sound: Option<Sound>,
    made: Instant,
}

impl Speaker {
    /// Starts no thread and touches no device: the first sound does.
    pub fn new() -> Speaker {
        Speaker::default()
    }

    /// Starts `sound` over whatever is playing. Never blocks.
    pub fn play(&mut self, sound: Sound) {
        if self.settings.volume() > 0 {
            self.send(Some(sound));
        }
    }

    /// Switches the music on or off, and sets the loudness of music and effects in percent.
    /// Never blocks.
    pub fn set(&mut self, music: bool, volume: u8) {
        self.settings.volume.store(volume, Relaxed);
        self.settings.music.store(music, Relaxed);
        if self.worker.is_some() || self.settings.music() {
            self.send(None);
        }
    }

    fn send(&mut self, sound: Option<Sound>) {
        if self.worker.is_none() {
            self.worker = Worker::start(self.settings.clone());
        }
        if let Some(worker) = &self.worker {
            // A full queue means a stuck device, which would not have played it anyway.
            let _ = worker.requests.try_send(Request::new(sound));
        }
    }
}

impl Drop for Speaker {
    /// Sound libraries dislike an exit in the middle of a call, but a stuck one must not keep the
    /// program alive, so the wait is bounded.
    fn drop(&mut self) {
        if let Some(Worker { requests, ended }) = self.worker.take() {
            drop(requests);
            let _ = ended.recv_timeout(CLOSING_TIME);
        }
    }
}

impl Worker {
    fn start(settings: Arc<Settings>) -> Option<Worker> {
        let (requests, inbox) = channel::bounded(QUEUE_LENGTH);
        let (running, ended) = channel::unbounded();
        let work = move || {
            serve(&inbox, &settings);
            drop(running);
        };
        worker::spawn("speaker", Box::new(work)).ok()?;
        Some(Worker { requests, ended })
    }
}

fn serve(inbox: &Receiver<Request>, settings: &Settings) {
    // Held here, so that the device's callback never frees a clip.
    let mut clips = Vec::new();
    let mut output: Option<Output> = None;
    loop {
        let next = match output {
            Some(_) => inbox.recv_timeout(CHECK_INTERVAL),
            None => inbox.recv(),
        };
        let replace = output.take_if(|o| o.is_finished()).is_some_and(|o| o.is_worth_replacing());
        let request = match next {
            Ok(request) => request,
            // Music that loses a working device tries once to move to another.
            Err(channel::Error::Timeout) if replace => Request::new(None),
            Err(channel::Error::Timeout) => continue,
            Err(channel::Error::Closed) => return,
        };
        if output.is_none() && request.is_fresh() && (settings.music() || request.sound.is_some()) {
            output = Output::open();
        }
        if let Some(output) = &output {
            let sound = request.sound.filter(|_| request.is_fresh());
            let clip = sound.and_then(|sound| sound.clip(&mut clips));
            output.play(settings.music(), settings.volume(), clip.as_ref().map(Voice::new));
        }
    }
}

impl Request {
    fn new(sound: Option<Sound>) -> Request {
        Request { sound, made: Instant::now() }
    }

    fn is_fresh(&self) -> bool {
        self.sound.is_none() || self.made.elapsed() < TOO_LATE
    }
}
