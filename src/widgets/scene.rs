use super::field::FieldFrame;
use super::{Action, Grid};
use crate::game::Point;
use crate::gfx::{Drawing, Rect};

/// Where the pointer and the keyboard are aiming.
#[derive(Clone, Debug, Default)]
pub struct Pointing {
    /// In logical pixels, while the pointer is in the window.
    pub pointer: Option<(i32, i32)>,
    /// The point that the arrow keys chose, until the pointer moves over the board.
    pub cursor: Option<Point>,
    /// The control that the button went down on, while it stays down.
    pub pressed: Option<Action>,
    /// Which of the scene's stops has the keyboard. Until one is chosen, a dialog's first has it,
    /// and none of a menu's.
    pub focus: Option<usize>,
    /// A pixel of the page's control that the arrow keys have gone on to, from the board or a sheet.
    pub spot: Option<(i32, i32)>,
    /// Whether the player has pushed past an edge, and so may have no other keys than five.
    pub has_pushed_on: bool,
    /// Which page of a long dialog is shown.
    pub page: usize,
    /// The first line of the notes that is in view.
    pub scroll: usize,
}

impl Pointing {
    /// The point that the hover frame is on.
    pub fn aim(&self, board: Grid) -> Option<Point> {
        self.cursor
            .filter(|point| point.x.max(point.y) < board.lines)
            .or_else(|| board.point_at(self.pointer?))
    }
}

/// Notes that are longer than their panel.
#[derive(Clone, Copy, Debug)]
pub struct Scrolling {
    pub rect: Rect,
    /// How many lines are in view.
    pub lines: usize,
    /// The furthest first line.
    pub limit: usize,
}

/// A part that can be dragged, a cell at a time.
#[derive(Clone, Copy, Debug)]
pub struct Panning {
    pub rect: Rect,
    pub pitch: i32,
    /// How many cells across and down it has been moved, and what moves it elsewhere.
    pub offset: (i32, i32),
    pub to: fn((i32, i32)) -> Action,
    /// Whether the wheel moves it up and down.
    pub takes_wheel: bool,
}

/// The room that a list was given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ListFrame {
    pub rows: usize,
    pub row_height: i32,
    /// Of the rows in view, and of the scrollbar beside them.
    pub rect: Rect,
    pub track: Rect,
}

/// What the field with the caret takes, which decides on a phone's keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keypad {
    #[default]
    Line,
    Lines,
    Digits,
}

/// What to draw and what can be clicked, made from the same rectangles.
#[derive(Default)]
pub struct Scene {
    pub drawing: Drawing,
    /// Back to front.
    pub controls: Vec<(Rect, Action)>,
    /// The controls' rectangles, and those of greyed buttons, for the arrow keys to move between.
    pub places: Vec<Rect>,
    /// What the keyboard's focus moves between, in order.
    pub stops: Vec<Action>,
    /// Whether a dialog or a menu keeps input from the screen.
    pub is_modal: bool,
    /// The board, while it takes clicks.
    pub board: Option<Grid>,
    /// Whether its points are smaller than a finger.
    pub touch_aims_first: bool,
    /// The open menu's panel.
    pub menu: Option<Rect>,
    /// The caret of the field that has the focus. Only then does a host let an input method work.
    pub caret: Option<Rect>,
    pub keypad: Keypad,
    /// The fields that can be typed in, where a tap must bring up a phone's keyboard.
    pub fields: Vec<Rect>,
    /// How the text lies in each of them.
    pub field_frames: Vec<FieldFrame>,
    /// What a click on no control and no point does.
    pub elsewhere: Option<Action>,
    pub scrolling: Option<Scrolling>,
    pub panning: Option<Panning>,
    pub list: ListFrame,
    /// How many pages the open dialog has.
    pub pages: usize,
    /// The page that each of its choices is on.
    pub choice_pages: Vec<usize>,
    /// Text that is too big for its box. The tests hold this empty.
    pub overflows: Vec<String>,
}

impl Scene {
    pub fn action_at(&self, position: (i32, i32)) -> Option<Action> {
        let control = self.controls.iter().rev().find(|(rect, _)| rect.contains(position));
        let action = control.map(|(_, action)| action).or(self.elsewhere.as_ref()).cloned();
        self.point_at(position).filter(|_| control.is_none()).map(Action::Place).or(action)
    }

    pub fn point_at(&self, position: (i32, i32)) -> Option<Point> {
        self.board?.point_at(position)
    }

    pub fn place_at(&self, position: (i32, i32)) -> Option<Rect> {
        self.places.iter().copied().find(|place| place.contains(position))
    }

    /// The rectangle of the frontmost control with that action.
    pub fn place_of(&self, action: &Action) -> Option<Rect> {
        self.controls.iter().rev().find(|control| control.1 == *action).map(|control| control.0)
    }

    pub fn stop_of(&self, action: &Action) -> Option<usize> {
        self.stops.iter().position(|stop| stop == action)
    }
}
