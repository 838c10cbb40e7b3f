//! What a screen shows. It names no rectangles: the layout finds those.

use super::{Action, BoardView, Heading, Item, Notepad, Painter, Scoreboard, Sheet, Tone, Tool};
use crate::gfx::Rect;

pub struct Page {
    pub board: BoardView,
    /// A page that has one is laid out as the original game is, wherever that fits.
    pub scoreboard: Option<Scoreboard>,
    pub heading: Heading,
    /// Takes the heading's place where there is no room for both.
    pub chart: Option<Box<dyn Part>>,
    /// Moves through whatever the board is one of.
    pub navigator: Option<Box<dyn Part>>,
    pub tools: Vec<Tool>,
    /// The items of the menu that a tool opens as [`CHOICES_MENU`](super::CHOICES_MENU).
    pub choices: Vec<Item>,
    /// Paragraphs, which scroll if they are long.
    pub notes: Vec<(String, Tone)>,
    pub notepad: Option<Notepad>,
    pub aside: Option<Aside>,
    /// A prompt or a result. It covers no part of the board.
    pub sheet: Option<Sheet>,
    /// Offers to a newcomer. They take no keys from the board, and none of its room.
    pub invitation: Vec<Tool>,
    /// What so many notches of the wheel do, away from the notes.
    pub wheel: Option<fn(isize) -> Action>,
    /// Fills the window in place of all the rest.
    pub cover: Option<Box<dyn Part>>,
}

impl Page {
    pub fn new(board: BoardView) -> Page {
        Page {
            board,
            scoreboard: None,
            heading: Heading::default(),
            chart: None,
            navigator: None,
            tools: Vec::new(),
            choices: Vec::new(),
            notes: Vec::new(),
            notepad: None,
            aside: None,
            sheet: None,
            invitation: Vec::new(),
            wheel: None,
            cover: None,
        }
    }
}

/// A pane that shares the notes' room. The tools of [`Rank::Tab`](super::Rank::Tab) are its tabs.
pub struct Aside {
    pub part: Box<dyn Part>,
    /// The actions of its own tab, and of the notes'.
    pub tab: Action,
    pub notes_tab: Action,
    /// Whether it hides the notes, where there is no room for both.
    pub is_in_front: bool,
}

/// A widget of a screen's own.
pub trait Part {
    /// The height that it takes across `room`. With 0 it is left out.
    fn height(&self, painter: &Painter, room: Rect) -> i32;

    fn draw(&self, painter: &mut Painter, rect: Rect);
}
