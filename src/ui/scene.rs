use super::painter::Painter;
use super::sidebar::Scrolling;
use super::{
    Action, BoardGeometry, Hint, Language, Layout, OpenMenu, Platform, Preferences, Screen, Sheet,
    SheetKind, Situation, dialog_view, match_view, menu_items, menu_view, puzzle_view, study_view,
};
use crate::contest::Contest;
use crate::game::Point;
use crate::gfx::{Drawing, Rect};
use crate::puzzle::Puzzles;
use crate::study::Study;

/// Where the pointer and the keyboard are aiming.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointing {
    /// In logical pixels, while the pointer is in the window.
    pub pointer: Option<(i32, i32)>,
    /// The point that the arrow keys chose, until the pointer moves over the board.
    pub cursor: Option<Point>,
    /// The control that the button went down on, while it stays down.
    pub pressed: Option<Action>,
    /// The open dialog's control with the keyboard focus.
    pub focus: usize,
    /// Which page of a long dialog is shown.
    pub page: usize,
}

impl Pointing {
    /// The point that the hover frame is on.
    pub fn aim(self, board: BoardGeometry) -> Option<Point> {
        self.cursor.or_else(|| board.point_at(self.pointer?))
    }
}

/// All that a frame depends on.
pub struct View<'a> {
    pub layout: Layout,
    pub platform: Platform,
    pub screen: Screen,
    pub contest: &'a Contest,
    pub study: &'a Study,
    pub puzzles: &'a Puzzles,
    pub hint: Option<Hint>,
    pub language: Language,
    pub preferences: Preferences,
    pub pointing: Pointing,
    pub sheet: Option<Sheet>,
    pub menu: Option<OpenMenu>,
    /// Which tip the match's first round shows.
    pub first_tip: usize,
}

impl View<'_> {
    pub fn situation(&self) -> Situation<'_> {
        let View { platform, screen, contest, study, .. } = *self;
        Situation { platform, screen, contest, study }
    }
}

/// What to draw and what can be clicked, made from the same rectangles.
#[derive(Default)]
pub struct Scene {
    pub drawing: Drawing,
    /// Back to front.
    pub controls: Vec<(Rect, Action)>,
    /// The board, while it takes clicks.
    pub board: Option<BoardGeometry>,
    /// The open menu's panel.
    pub menu: Option<Rect>,
    pub scrolling: Option<Scrolling>,
    /// How many pages the open dialog has.
    pub pages: usize,
    /// Text that is too big for its box. The tests hold this empty.
    pub overflows: Vec<String>,
}

impl Scene {
    pub fn of(view: &View) -> Scene {
        let mut painter =
            Painter::new(view.language, view.preferences.theme.palette(), view.layout);
        let modal = view.sheet.as_ref().is_some_and(|sheet| sheet.kind != SheetKind::Prompt);
        painter.begin_layer((!modal && view.menu.is_none()).then_some(view.pointing));
        match view.screen {
            Screen::Match => match_view::draw(&mut painter, view),
            Screen::Study => study_view::draw(&mut painter, view),
            Screen::Puzzles => puzzle_view::draw(&mut painter, view),
        }
        if !view.layout.is_compact() {
            menu_view::bar(&mut painter, None);
        }
        if let Some(sheet) = &view.sheet {
            if modal {
                painter.begin_layer(Some(view.pointing));
            }
            dialog_view::draw(&mut painter, sheet);
        }
        if let Some(menu) = view.menu {
            painter.begin_layer(Some(view.pointing));
            let items = menu_items(menu.index, &view.preferences, view.situation());
            menu_view::open(&mut painter, menu, &items, view.platform);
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
