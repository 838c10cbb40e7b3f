use crate::seam::PageTask;
use crate::settings::{Deed, Setting};
use crate::widgets::Command;

/// The shell's commands, which work on every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum General {
    /// Shows the home screen.
    Home,
    Set(Setting),
    Open,
    MyGames,
    Save,
    SaveAs,
    /// Gives up the shown document.
    Close,
    /// Reads its file again, in an encoding that the player chooses.
    Encoding,
    Paste,
    Calibrate,
    /// Shows the player's progress, with a result that has yet to be credited.
    Progress(Option<Deed>),
    Keys,
    WhatsNew,
    About,
    WebVersion,
    AskPage(PageTask),
    Quit,
}

impl Command for General {}
