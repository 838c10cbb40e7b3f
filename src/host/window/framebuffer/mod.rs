//! The whole screen as the window: the Linux framebuffer, with input straight from evdev.

mod console;
mod controls;
mod devices;
mod display;
mod format;
mod ioctl;
mod keymap;
mod kind;
mod panel;
mod video_memory;

use std::mem;
use std::os::fd::AsRawFd;
use std::path::Path;
use std::time::{Duration, Instant};

use super::interface::{FramebufferOptions, Input, Window};
use super::sleep::wait_until_readable;
use crate::gfx::{Renderer, Shape, Viewport};
use crate::host::{Failure, Mailbox};
use crate::seam::Event;
use crate::settings::{TouchMap, WindowChoice};
use crate::widgets::{self, SIZE};
use console::Console;
pub use console::give_back as give_console_back;
use controls::Controls;
use devices::Devices;
use display::Display;
use panel::{Orientation, Panel};

pub struct Framebuffer {
    pub viewport: Viewport,
    display: Display,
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
        let display = Display::open(options.device.as_deref().unwrap_or(Path::new("/dev/fb0")))?;
        let turns = options.quarter_turns.unwrap_or_else(console::quarter_turns);
        let orientation = Orientation { size: display.size, turns };
        let (width, height) = orientation.upright_size();
        let size = (width as usize, height as usize);
        let viewport = match scale {
            Some(scale) => Viewport::covering(size, scale, (0, 0)),
            None => widgets::viewport_for_panel(size.0, size.1),
        };
        if viewport.device_size() != size {
            return Err(Failure::new(format!("cannot draw on a screen of {width}x{height}")));
        }
        let (across, down) = viewport.logical_size();
        if scale.is_some() && across.min(down) < SIZE {
            return Err(Failure::new(format!(
                "the game does not fit a screen of {width}x{height}: give a smaller --scale"
            )));
        }
        let panel = Panel::new(orientation, display.format);
        let console = Console::take()?;
        let devices = Devices::open()?;
        display.unblank();
        let mut controls = Controls::new(orientation, Instant::now());
        if options.calibrate {
            controls.queue.push(Event::Calibrate);
        }
        let clipboard = String::new();
        Ok(Self { viewport, display, panel, devices, controls, clipboard, pasting: false, console })
    }
}

impl Window for Framebuffer {
    fn set_title(&mut self, _: &str) {}

    fn arrange(&mut self, _: WindowChoice) {}

    fn map_touches(&mut self, map: TouchMap) {
        self.controls.touch_map = map;
    }

    fn present(
        &mut self,
        renderer: &mut Renderer,
        drawing: &[Shape],
        _: bool,
    ) -> Result<(), Failure> {
        renderer.render(drawing);
        self.panel.note(renderer.changed(), self.controls.pointer());
        self.panel
            .flush(renderer.pixels(), &mut |start, bytes| self.display.write(start, bytes))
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
            let held = self.controls.next_due().map(|due| due.duration_since(Instant::now()));
            wait_until_readable(&files, timeout.into_iter().chain(held).min());
        }
        let pointer = self.controls.pointer();
        self.controls.now = Instant::now();
        self.devices.read(&mut self.controls);
        self.controls.act_on_what_is_held();
        Input { events: self.controls.queue.take(), exposed: pointer != self.controls.pointer() }
    }
}

impl Drop for Framebuffer {
    /// A console repaints itself. Without one, the last frame would stay and look alive.
    fn drop(&mut self) {
        if self.console.is_none() {
            self.panel.clear();
            let _ = self.panel.flush(&[], &mut |start, bytes| self.display.write(start, bytes));
        }
    }
}
