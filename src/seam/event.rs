use super::{FileReply, Key, Modifiers, Reply, StorageNews, Ticket, Trouble};
use crate::gfx::Viewport;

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
    /// Notches of the wheel; positive is towards the user.
    Wheel(i32),
    /// A key went down, or repeats because it is held.
    Key {
        key: Key,
        modifiers: Modifiers,
        repeat: bool,
    },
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
