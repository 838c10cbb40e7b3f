use super::setup::Setup;
use crate::contest::{Choice, Limits};
use crate::game::Point;
use crate::settings::Setting;
use crate::widgets::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    Place(Point),
    Choose(Choice),
    /// Changes the number that is about to be declared.
    CountFifths(i8),
    Declare(u8),
    NextRound,
    /// Declines the level that was suggested.
    KeepLevel,
    /// Opens the card, as it was last chosen.
    NewMatch,
    /// Opens the card with these choices.
    Consider(Setup),
    Start(Setup),
    RestartRound,
    Resign,
    Pass,
    OfferDraw,
    Undo,
    Pause,
    Hint,
    Review,
    CopyMoves,
    HowToPlay,
    /// Opens the form for the time limits.
    Settings,
    SubmitLimits(Limits),
    MoreOpenings,
    /// Changes one of the match's terms.
    Set(Setting),
    Exit,
    Agreed(Decision),
}

/// Something that happens only once the player has confirmed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    NewMatch,
    /// A change of terms that needs a new match.
    Change(Setting),
    RestartRound,
    Resign,
    Pass,
    Draw,
    EndMatch,
}

impl Command for PlayCommand {}
