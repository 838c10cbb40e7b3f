//! Which pane stands beside the notes, and the tabs that choose it.

use super::StudyCommand::{self, *};
use super::collection::ListCommand;
use super::pane::Pane;
use super::writing::WritingCommand;
use crate::widgets::{Aside, Part, Rank, Text, Tool};

#[derive(Default)]
pub struct Panel {
    pub pane: Pane,
    /// Whether the pane hides the notes, where there is no room for both.
    pub is_in_front: bool,
    /// How far the tree has been dragged since the last command.
    pub offset: Option<(i32, i32)>,
}

impl Panel {
    /// Brings to the front whatever `command` asks for, or will write in.
    pub fn follow(&mut self, command: StudyCommand) {
        self.offset = if let Pan(offset) = command { Some(offset) } else { None };
        match command {
            ShowPane(pane) => (self.pane, self.is_in_front) = (pane, true),
            ShowNotes | Hint | Review | Analyse | Solve | Seek(_) | Oppose | SetUp
            | NextMistake | TryAgain | KeepFindings => self.is_in_front = false,
            Write(WritingCommand::Comment) => self.is_in_front = false,
            _ => {}
        }
    }

    /// `part` draws the pane, in all the rectangle that it is given.
    pub fn aside(&self, part: Box<dyn Part>) -> Aside {
        let (tab, notes_tab) = (ShowPane(self.pane).into(), ShowNotes.into());
        Aside { part, tab, notes_tab, is_in_front: self.is_in_front }
    }
}

pub fn tabs() -> impl Iterator<Item = Tool> {
    let tabs = [
        (Text::TabNotes, 'o', ShowNotes),
        (Text::TabTree, 'v', ShowPane(Pane::Tree)),
        (Text::TabNextMoves, 'f', ShowPane(Pane::NextMoves)),
        (Text::TabGames, 'g', List(ListCommand::Toggle)),
    ];
    tabs.into_iter().map(|(label, key, command)| Tool {
        key: Some(key),
        rank: Rank::Tab,
        ..Tool::new(label, command.into())
    })
}
