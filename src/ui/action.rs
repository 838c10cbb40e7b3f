use super::Setting;
use crate::contest::{Choice, Contest, Outcome};
use crate::game::Point;

/// What a click or a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Place(Point),
    Choose(Choice),
    NewMatch,
    RestartRound,
    HowToPlay,
    Settings,
    Resign,
    Undo,
    Pause,
    Keys,
    WhatsNew,
    About,
    Exit,
    /// Close the window and keep the match for next time.
    Leave,
    Set(Setting),
    OpenMenu(usize),
    /// An item of the open menu.
    MenuItem(usize),
    /// The open dialog's main button.
    Confirm,
    Cancel,
    /// One of the open dialog's text fields.
    EditField(usize),
}

impl Action {
    /// The one answer for buttons, menu items and shortcuts alike.
    pub fn is_enabled(self, contest: &Contest) -> bool {
        match self {
            Action::Place(_) | Action::Choose(_) => !contest.is_computers_turn(),
            Action::Resign | Action::RestartRound | Action::Pause => contest.is_under_way(),
            Action::Undo => {
                !matches!(contest.round().outcome, Some(Outcome::Resignation(_) | Outcome::Time(_)))
            }
            _ => true,
        }
    }
}
