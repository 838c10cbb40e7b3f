//! Plays the game's sounds, or stays silent if it cannot.
//!
//! Opening a device can take a tenth of a second, and an open one wakes the process hundreds of
//! times a second even when silent. So a thread of its own opens the device when a sound is asked
//! for, closes it after a short quiet, and then sleeps until the next. That also makes recovery
//! free: a device that was missing, died or changed is simply looked for again.

#[cfg(target_os = "linux")]
mod alsa;
mod output;
#[cfg(target_os = "linux")]
mod quiet;

use crate::app::Sound;
use crate::audio::{Clip, Voice};
use output::Output;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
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
}

struct Worker {
    requests: SyncSender<Request>,
    /// Carries nothing, and disconnects when the thread ends. A second type would cost bytes.
    ended: Receiver<Request>,
}

struct Request {
    sound: Sound,
    made: Instant,
}

impl Speaker {
    /// Starts no thread and touches no device: the first sound does.
    pub fn new() -> Speaker {
        Speaker::default()
    }

    /// Starts `sound` over whatever is playing. Never blocks.
    pub fn play(&mut self, sound: Sound) {
        if self.worker.is_none() {
            self.worker = Worker::start();
        }
        if let Some(worker) = &self.worker {
            // A full queue means a stuck device, which would not have played it anyway.
            let _ = worker.requests.try_send(Request { sound, made: Instant::now() });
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
    fn start() -> Option<Worker> {
        let (requests, inbox) = sync_channel(QUEUE_LENGTH);
        let (running, ended) = sync_channel(1);
        let work = move || {
            serve(&inbox);
            drop(running);
        };
        thread::Builder::new().name("speaker".into()).spawn(work).ok()?;
        Some(Worker { requests, ended })
    }
}

fn serve(inbox: &Receiver<Request>) {
    #[cfg(target_os = "linux")]
    quiet::silence_this_thread();
    // Held here, so that the device's callback never frees a clip.
    let mut clips = Vec::new();
    let mut output: Option<Output> = None;
    loop {
        let next = match output {
            Some(_) => inbox.recv_timeout(CHECK_INTERVAL),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        output.take_if(|output| output.is_finished());
        match next {
            Ok(request) => request.start_on(&mut output, &mut clips),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

impl Request {
    fn start_on(&self, output: &mut Option<Output>, clips: &mut Vec<(Sound, Clip)>) {
        let in_time = || self.made.elapsed() < TOO_LATE;
        if output.is_none() && in_time() {
            *output = Output::open();
        }
        if let Some(output) = output
            && in_time()
            && let Some(clip) = decoded(self.sound, clips)
        {
            output.play(Voice::new(&clip));
        }
    }
}

fn decoded(sound: Sound, clips: &mut Vec<(Sound, Clip)>) -> Option<Clip> {
    if let Some((_, clip)) = clips.iter().find(|(known, _)| *known == sound) {
        return Some(clip.clone());
    }
    let clip = Clip::from_wav(wav(sound)).ok()?;
    clips.push((sound, clip.clone()));
    Some(clip)
}

fn wav(sound: Sound) -> &'static [u8] {
    match sound {
        Sound::Stone => include_bytes!("../../../assets/sounds/stone.wav"),
        Sound::Victory => include_bytes!("../../../assets/sounds/victory.wav"),
        Sound::Hurry => include_bytes!("../../../assets/sounds/hurry.wav"),
        Sound::End => include_bytes!("../../../assets/sounds/end.wav"),
    }
}
