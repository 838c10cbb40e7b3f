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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    pub key: Key,
    pub held: Modifiers,
    /// The key has been down for a while.
    pub repeat: bool,
}
