//! The game's window. minifb shows the pixels everywhere; input is gathered per platform.

// Also built for tests on Linux, so that it cannot stop compiling unnoticed.
#[cfg(any(test, not(target_os = "linux")))]
#[cfg_attr(target_os = "linux", allow(dead_code))]
mod portable;
#[cfg(target_os = "linux")]
#[expect(unsafe_code)]
mod x11;

use std::time::Duration;

#[cfg(not(target_os = "linux"))]
pub use portable::{Desk, PortableWindow as NativeWindow};
#[cfg(all(test, target_os = "linux"))]
pub use x11::wait_until_readable;
#[cfg(target_os = "linux")]
pub use x11::{Desk, X11Window as NativeWindow};

use super::{Failure, Mailbox};
use crate::app::Event;

/// What happened since the last wait.
#[derive(Default)]
pub struct Input {
    pub events: Vec<Event>,
    /// The window lost its pixels and needs them again.
    pub exposed: bool,
}

pub trait Window: Sized {
    type Desk;
    /// Opens a window of a fixed size in device pixels. No other thread may be running yet.
    fn open(desk: Self::Desk, title: &str, size: (usize, usize)) -> Result<Self, Failure>;

    fn set_title(&mut self, title: &str);

    /// Shows a whole frame of 0RGB pixels.
    fn present(&mut self, pixels: &[u32]) -> Result<(), Failure>;

    /// Puts text on the clipboard.
    fn copy(&mut self, text: String);

    /// Asks for the clipboard's text, which a later wait brings as [`Event::Pasted`].
    fn paste(&mut self);

    /// Sleeps until there is input or mail, or `timeout` has passed. It may return sooner.
    fn wait(&mut self, timeout: Option<Duration>, mailbox: &Mailbox) -> Input;
}

/// A minifb window that copies frames pixel for pixel and never sleeps on its own.
struct Surface {
    window: minifb::Window,
    size: (usize, usize),
}

impl Surface {
    fn open(title: &str, size: (usize, usize)) -> Result<Self, Failure> {
        let options = minifb::WindowOptions {
            scale_mode: minifb::ScaleMode::UpperLeft,
            ..Default::default()
        };
        let mut window = minifb::Window::new(title, size.0, size.1, options)
            .map_err(|error| Failure::new(format!("cannot open a window: {error}")))?;
        window.set_target_fps(0);
        Ok(Self { window, size })
    }

    fn present(&mut self, pixels: &[u32]) -> Result<(), Failure> {
        self.window
            .update_with_buffer(pixels, self.size.0, self.size.1)
            .map_err(|error| Failure::new(format!("cannot draw in the window: {error}")))
    }
}
