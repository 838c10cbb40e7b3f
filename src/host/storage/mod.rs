//! Saved data on disk. It is read once at the start, and written by a thread of its own, so that
//! slow storage never stalls the window.

mod drafts;
mod files;
mod folder;
mod lock;
mod place;
#[expect(unsafe_code)]
mod stamp;
#[cfg(test)]
mod tests;

use std::sync::Mutex;
use std::{io, iter};

pub use files::{stamp_of, write_file};
pub use folder::Folder;
pub use place::usual_folder;
pub use stamp::local_time;

use super::channel::{self, Receiver, Sender};
use super::worker;
use crate::seam::{Backlog, Store};

/// The way to the disk thread for code that must end the process without unwinding.
static RUNNING: Mutex<Option<Sender<Message>>> = Mutex::new(None);

enum Message {
    Store(Store),
    /// Dropped once everything before it has been tried.
    Flush(Sender<()>),
}

/// The disk thread. Dropping it waits for what it has been given.
pub struct Disk(Sender<Message>);

impl Disk {
    pub fn start(mut folder: Folder) -> io::Result<Self> {
        folder.prepare();
        let (sender, messages) = channel::unbounded();
        worker::spawn("disk", Box::new(move || serve(folder, &messages)))?;
        if let Ok(mut running) = RUNNING.lock() {
            *running = Some(sender.clone());
        }
        Ok(Self(sender))
    }

    pub fn store(&self, request: Store) {
        // The thread lives for as long as there is a sender.
        let _ = self.0.send(Message::Store(request));
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        flush(&self.0);
    }
}

/// Waits for the disk thread, if there is one.
#[cfg(all(feature = "desktop", any(target_os = "linux", windows)))]
pub fn flush_before_exit() {
    if let Ok(Some(sender)) = RUNNING.lock().as_deref() {
        flush(sender);
    }
}

fn flush(thread: &Sender<Message>) {
    let (done, wait) = channel::unbounded();
    let _ = thread.send(Message::Flush(done));
    let _ = wait.recv();
}

fn serve(mut folder: Folder, messages: &Receiver<Message>) {
    let mut backlog = Backlog::default();
    while let Ok(first) = messages.recv() {
        let mut waiting = Vec::new();
        for message in iter::once(first).chain(messages.try_iter()) {
            match message {
                Message::Store(request) => backlog.push(request),
                Message::Flush(done) => waiting.push(done),
            }
        }
        folder.work_off(&mut backlog);
    }
}
