//! What the main loop asks of every kind of window.

use std::path::PathBuf;
use std::time::Duration;

use crate::gfx::{Rect, Renderer, Shape};
use crate::host::{Failure, Mailbox};
use crate::seam::Event;
use crate::settings::{TouchMap, WindowChoice};

/// How to play on the Linux framebuffer. What is `None` was not asked for.
#[derive(Debug, Default, PartialEq)]
pub struct FramebufferOptions {
    pub device: Option<PathBuf>,
    /// Of the picture, clockwise: 0 to 3.
    pub quarter_turns: Option<u8>,
    /// Start with the calibration of the touch screen.
    pub calibrate: bool,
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

    /// Asks for a size. Later waits tell what came of it.
    fn arrange(&mut self, choice: WindowChoice);

    /// A desktop calibrates its own touch screens.
    fn map_touches(&mut self, _: TouchMap) {}

    /// Renders and shows what changed. `exposed` is what the last wait said.
    fn present(
        &mut self,
        renderer: &mut Renderer,
        drawing: &[Shape],
        exposed: bool,
    ) -> Result<(), Failure>;

    /// Puts text on the clipboard.
    fn copy(&mut self, text: String);

    /// Asks for the clipboard's text, which a later wait brings as [`Event::Pasted`].
    fn paste(&mut self);

    /// Switches the input method on, with its candidates at the caret, or off. In device pixels.
    fn type_at(&mut self, _caret: Option<Rect>) {}

    /// Sleeps until there is input or mail, or `timeout` has passed. It may return sooner.
    fn wait(&mut self, timeout: Option<Duration>, mailbox: &Mailbox) -> Input;
}
