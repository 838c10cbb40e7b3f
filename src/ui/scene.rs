use super::painter::Painter;
use super::{Action, BoardGeometry, Language, Sheet, dialog_view, match_view, theme};
use crate::contest::Contest;
use crate::game::Point;
use crate::gfx::{Drawing, Rect};

/// Where the pointer and the keyboard are aiming.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointing {
    /// In logical pixels, while the pointer is in the window.
    pub pointer: Option<(i32, i32)>,
    /// The control that the button went down on, while it stays down.
    pub pressed: Option<Action>,
    /// The open dialog's control with the keyboard focus.
    pub focus: usize,
}

/// All that a frame depends on.
pub struct View<'a> {
    pub contest: &'a Contest,
    pub language: Language,
    pub pointing: Pointing,
    pub sheet: Option<Sheet>,
    /// Which tip the match's first round shows.
    pub first_tip: usize,
}

/// What to draw and what can be clicked, made from the same rectangles.
#[derive(Default)]
pub struct Scene {
    pub drawing: Drawing,
    /// Back to front.
    pub controls: Vec<(Rect, Action)>,
    /// The board, while it takes clicks.
    pub board: Option<BoardGeometry>,
    /// Text that is too big for its box. The tests hold this empty.
    pub overflows: Vec<String>,
}

impl Scene {
    pub fn of(view: &View) -> Scene {
        let mut painter = Painter::new(view.language, &theme::INK);
        painter.begin_layer(view.sheet.is_none().then_some(view.pointing));
        match_view::draw(&mut painter, view);
        if let Some(sheet) = &view.sheet {
            painter.begin_layer(Some(view.pointing));
            dialog_view::draw(&mut painter, sheet);
        }
        painter.scene
    }

    pub fn action_at(&self, position: (i32, i32)) -> Option<Action> {
        let control = self.controls.iter().rev().find(|(rect, _)| rect.contains(position));
        control.map(|&(_, action)| action).or_else(|| self.point_at(position).map(Action::Place))
    }

    pub fn point_at(&self, position: (i32, i32)) -> Option<Point> {
        self.board?.point_at(position)
    }
}
