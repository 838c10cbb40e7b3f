//! Where the game is shown: a desktop's window, or the whole framebuffer. On every desktop minifb
//! shows the pixels; input is gathered per platform.

#[cfg(target_os = "linux")]
#[expect(unsafe_code)]
mod framebuffer;
// Also built for tests on Linux, so that it cannot stop compiling unnoticed.
#[cfg(all(feature = "desktop", any(test, not(any(target_os = "linux", windows)))))]
#[cfg_attr(test, allow(dead_code))]
mod portable;
#[cfg(any(target_os = "linux", all(feature = "desktop", windows)))]
mod queue;
#[cfg(target_os = "linux")]
#[expect(unsafe_code)]
mod sleep;
#[cfg(feature = "desktop")]
mod surface;
#[cfg(all(feature = "desktop", windows))]
#[expect(unsafe_code)]
mod win32;
#[cfg(all(feature = "desktop", target_os = "linux"))]
#[expect(unsafe_code)]
mod x11;

use std::path::PathBuf;
use std::time::Duration;

#[cfg(target_os = "linux")]
pub use framebuffer::{Framebuffer, give_console_back};
#[cfg(all(feature = "desktop", not(any(target_os = "linux", windows))))]
pub use portable::{Desk, PortableWindow as NativeWindow};
#[cfg(target_os = "linux")]
pub use sleep::wait_until_readable;
#[cfg(feature = "desktop")]
use surface::Surface;
#[cfg(all(feature = "desktop", windows))]
pub use win32::{Desk, Win32Window as NativeWindow};
#[cfg(all(feature = "desktop", target_os = "linux"))]
pub use x11::{Desk, X11Window as NativeWindow};

use super::{Failure, Mailbox};
use crate::gfx::Rect;
use crate::seam::Event;

/// How to play on the Linux framebuffer. What is `None` was not asked for.
#[derive(Debug, Default, PartialEq)]
pub struct FramebufferOptions {
    pub device: Option<PathBuf>,
    /// Of the picture, clockwise: 0 to 3.
    pub quarter_turns: Option<u8>,
}

/// What happened since the last wait.
#[derive(Default)]
pub struct Input {
    pub events: Vec<Event>,
    /// The window lost its pixels and needs them again.
    pub exposed: bool,
}

pub trait Window {
    fn set_title(&mut self, title: &str);

    /// Shows a frame of 0RGB pixels, which differs from the last only within `changed`.
    fn present(&mut self, pixels: &[u32], changed: &[Rect]) -> Result<(), Failure>;

    /// Puts text on the clipboard.
    fn copy(&mut self, text: String);

    /// Asks for the clipboard's text, which a later wait brings as [`Event::Pasted`].
    fn paste(&mut self);

    /// Sleeps until there is input or mail, or `timeout` has passed. It may return sooner.
    fn wait(&mut self, timeout: Option<Duration>, mailbox: &Mailbox) -> Input;
}
