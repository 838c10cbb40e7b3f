use super::{FileReply, Key, Modifiers, Reply, StorageNews, Ticket, Trouble};
use crate::gfx::Viewport;
use crate::settings::Reading;

/// A press that follows another within this time may be its echo.
pub const DOUBLE_CLICK_MILLIS: u64 = 500;

/// Something that happened outside. Positions are in device pixels from the window's top left.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Time passed, and nothing else.
    Tick,
    PointerMoved(i32, i32),
    PointerLeft,
    /// The main button went down.
    PointerDown(i32, i32),
    /// A finger came down. It moves and lifts as a pointer does, and then points at nothing.
    TouchDown(i32, i32),
    PointerUp(i32, i32),
    /// The finger that came down has been taken for a gesture, or lost. No lifting follows.
    TouchCancelled,
    /// A touch on the framebuffer has ended, in the [`Event::PointerUp`] before this.
    Tapped(Tap),
    /// The player asks to calibrate the touch screen, in a way that needs no menu.
    Calibrate,
    /// Notches of the wheel; positive is towards the user.
    Wheel(i32),
    /// A key went down, or repeats because it is held.
    Key {
        key: Key,
        modifiers: Modifiers,
        repeat: bool,
    },
    /// An input method, or a phone's keyboard, has finished some text.
    Typed(String),
    /// It is still making this text, which is shown at the caret. Empty, it has given that up.
    Composing(String),
    FocusLost,
    Resized(Viewport),
    /// The window has entered or left full screen, whoever asked for that.
    FullScreen(bool),
    /// The player wants to close the game, and can still be asked about it.
    CloseRequested,
    /// The game is about to be ended, whatever it has to say.
    Ending,
    Storage(StorageNews),
    File(Ticket, FileReply),
    Pasted(Result<String, Trouble>),
    Thought(Reply),
}

/// A touch as its device read it, whatever the calibration.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tap {
    pub reading: Reading,
    /// Of the picture on the panel, clockwise: 0 to 3.
    pub quarter_turns: u8,
}
