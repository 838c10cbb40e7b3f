//! The plain data that passes between a host and the game.

use super::{FileJob, FileReply, Job, Reply, StorageNews, Store, Ticket};
use crate::gfx::Viewport;
use crate::ui::{PageTask, Trouble, WindowChoice};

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
    CloseRequested,
    Storage(StorageNews),
    File(Ticket, FileReply),
    Pasted(Result<String, Trouble>),
    Thought(Reply),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The character that the key types, space included. With Ctrl or Alt, its lower-case letter.
    Char(char),
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    /// F1 to F12.
    Function(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub ctrl: bool,
    pub alt: bool,
}

/// Something for the host to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Play(Sound),
    /// Whether the music plays, and the volume of everything, in percent.
    Audio {
        music: bool,
        volume: u8,
    },
    /// The size that the window takes returns as [`Event::Resized`].
    Window(WindowChoice),
    Store(Store),
    /// The reply returns as [`Event::File`].
    File(FileJob),
    /// Puts text on the clipboard.
    Copy(String),
    /// The clipboard's text returns as [`Event::Pasted`].
    Paste,
    /// Replaces any job under way. The reply returns as [`Event::Thought`].
    Think(Job),
    StopThinking,
    /// Asked only of a desktop.
    OpenWebVersion,
    /// Asked only of a web page.
    Page(PageTask),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Stone,
    Victory,
    Hurry,
    End,
}

impl Sound {
    pub fn wav(self) -> &'static [u8] {
        match self {
            Sound::Stone => include_bytes!("../../assets/sounds/stone.wav"),
            Sound::Victory => include_bytes!("../../assets/sounds/victory.wav"),
            Sound::Hurry => include_bytes!("../../assets/sounds/hurry.wav"),
            Sound::End => include_bytes!("../../assets/sounds/end.wav"),
        }
    }
}
