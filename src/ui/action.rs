use crate::game::Point;

/// What a click or a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Place(Point),
    NewMatch,
    HowToPlay,
    Settings,
    Resign,
    Undo,
    About,
    Exit,
    /// The open dialog's main button.
    Confirm,
    Cancel,
    /// One of the open dialog's text fields.
    EditField(usize),
}
