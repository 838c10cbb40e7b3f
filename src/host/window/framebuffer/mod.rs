//! The whole screen as the window: the Linux framebuffer, with input straight from evdev.

mod console;
mod controls;
mod devices;
mod format;
mod keymap;
mod panel;
mod screen;
mod video_memory;

use std::ffi::c_int;
use std::fs::File;
use std::os::fd::AsRawFd;
use std::path::Path;
use std::time::Duration;
use std::{io, mem};

use super::{FramebufferOptions, Input, Window, wait_until_readable};
use crate::gfx::{Rect, Viewport};
use crate::host::{Failure, Mailbox};
use crate::seam::Event;
use crate::widgets;
use console::Console;
pub use console::give_back as give_console_back;
use controls::Controls;
use devices::Devices;
use panel::{Orientation, Panel};
use screen::Screen;

pub struct Framebuffer {
    pub viewport: Viewport,
    screen: Screen,
    panel: Panel,
    devices: Devices,
    controls: Controls,
    /// There is no other program to share a clipboard with.
    clipboard: String,
    pasting: bool,
    console: Option<Console>,
}

impl Framebuffer {
    /// Takes over the screen. Without a `scale`, the game is as large as fits.
    pub fn open(options: &FramebufferOptions, scale: Option<f32>) -> Result<Self, Failure> {
        let screen = Screen::open(options.device.as_deref().unwrap_or(Path::new("/dev/fb0")))?;
        let turns = options.quarter_turns.unwrap_or_else(console::quarter_turns);
        let orientation = Orientation { size: screen.size, turns };
        let (width, height) = orientation.upright_size();
        let viewport = match scale {
            Some(scale) => Viewport::new(widgets::SIZE, widgets::SIZE, scale),
            None => widgets::viewport_for_panel(width as _, height as _),
        };
        let panel = Panel::new(orientation, screen.format, viewport.device_size());
        if !Rect::new(0, 0, width, height).encloses(panel.frame) {
            return Err(Failure::new(format!(
                "the game does not fit a screen of {width}x{height}: give a smaller --scale"
            )));
        }
        let console = Console::take()?;
        let devices = Devices::open()?;
        screen.unblank();
        let controls = Controls::new(orientation, panel.frame);
        let clipboard = String::new();
        Ok(Self { viewport, screen, panel, devices, controls, clipboard, pasting: false, console })
    }
}

impl Window for Framebuffer {
    fn set_title(&mut self, _: &str) {}

    fn present(&mut self, pixels: &[u32], changed: &[Rect]) -> Result<(), Failure> {
        self.panel.note(changed, self.controls.pointer());
        self.panel
            .flush(pixels, &mut |start, bytes| self.screen.write(start, bytes))
            .map_err(|error| Failure::new(format!("cannot draw on the framebuffer: {error}")))
    }

    fn copy(&mut self, text: String) {
        self.clipboard = text;
    }

    fn paste(&mut self) {
        self.pasting = true;
    }

    fn wait(&mut self, timeout: Option<Duration>, mailbox: &Mailbox) -> Input {
        if mem::take(&mut self.pasting) {
            self.controls.queue.push(Event::Pasted(Ok(self.clipboard.clone())));
        } else {
            let mut files = self.devices.files();
            files.push(mailbox.bell().as_raw_fd());
            wait_until_readable(&files, timeout);
        }
        let pointer = self.controls.pointer();
        self.devices.read(&mut self.controls);
        Input { events: self.controls.queue.take(), exposed: pointer != self.controls.pointer() }
    }
}

impl Drop for Framebuffer {
    /// A console repaints itself. Without one, the last frame would stay and look alive.
    fn drop(&mut self) {
        if self.console.is_none() {
            self.panel.clear();
            let _ = self.panel.flush(&[], &mut |start, bytes| self.screen.write(start, bytes));
        }
    }
}

/// Asks a driver to fill in `answer`.
///
/// # Safety
/// `request` must write no more than a `T`, and any bytes must make a valid `T`.
unsafe fn ask<T>(file: &File, request: u32, answer: &mut T) -> io::Result<()> {
    // SAFETY: the caller's promise.
    let status = unsafe { libc::ioctl(file.as_raw_fd(), request as _, std::ptr::from_mut(answer)) };
    if status < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Gives a driver an order, and says whether it was obeyed. A signal handler may call this.
///
/// # Safety
/// `request` must take a number, not an address.
unsafe fn tell(file: c_int, request: u32, value: usize) -> bool {
    // SAFETY: the caller's promise.
    unsafe { libc::ioctl(file, request as _, value) >= 0 }
}
