//! How the game in a web page differs from the one in a window.

use super::{Action, SHORTCUTS, Setting, Shortcut, Text};
use crate::record::Format;

/// With Ctrl these open a window or a tab, reload and quit, which a page cannot or should not stop.
const BROWSERS_LETTERS: [char; 4] = ['n', 't', 'r', 'q'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Desktop,
    /// The whole screen, with no desktop.
    Framebuffer,
    Page,
}

/// What a page does with the browser's means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageTask {
    Open,
    Save(Format),
    /// Studies the games that are kept in the browser's storage.
    OpenKeptGames,
    ShowLicences,
}

impl Platform {
    pub fn shortcuts(self) -> impl Iterator<Item = (Shortcut, Action)> {
        SHORTCUTS.iter().copied().filter(move |(shortcut, _)| {
            self != Platform::Page || !BROWSERS_LETTERS.map(Shortcut::Ctrl).contains(shortcut)
        })
    }

    pub(super) fn offers(self, action: Action) -> bool {
        match action {
            Action::WebVersion => self != Platform::Page,
            Action::Set(Setting::Window(_)) => self == Platform::Desktop,
            Action::Set(Setting::FullScreen(_)) => self != Platform::Framebuffer,
            Action::AskPage(_) => self == Platform::Page,
            _ => true,
        }
    }

    /// A page cannot close itself, so all that is left of Exit is to end the match.
    pub(super) fn label(self, label: Text) -> Text {
        if self == Platform::Page && label == Text::Exit { Text::EndMatch } else { label }
    }
}
