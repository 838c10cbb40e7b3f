//! The sidebars of the compact layout. Each is cut from the top and the bottom of one column, or two
//! under an upright board, and its notes take what is left.

pub mod match_bar;
pub mod puzzle_bar;
pub mod study_bar;

use super::painter::{Align, Emphasis, Painter};
use super::{Action, Layout, Situation, Text};
use crate::gfx::{Rect, TextStyle};

const TEXT: TextStyle = TextStyle::regular(13);
const STRONG: TextStyle = TextStyle::bold(14);
const GAP: i32 = 4;
const BUTTON_HEIGHT: i32 = 32;
const UPRIGHT_BUTTON_HEIGHT: i32 = 44;

type Button = (Text, Action, Emphasis);

/// Stands in for the menu bar, which shows only while a menu is open.
const MENU: Button = (Text::Menu, Action::PopUp(0), Emphasis::Plain);

struct Columns {
    notes: Rect,
    /// In an upright window the controls have a column of their own.
    controls: Option<Rect>,
}

impl Columns {
    fn of(layout: Layout, room: Rect) -> Columns {
        if !layout.is_upright() {
            return Columns { notes: room, controls: None };
        }
        let notes = Rect { width: (room.width - GAP) / 2, ..room };
        Columns { notes, controls: Some(notes.shifted(notes.width + GAP, 0)) }
    }

    fn controls(&mut self) -> &mut Rect {
        self.controls.as_mut().unwrap_or(&mut self.notes)
    }

    /// The next row of controls, from the bottom.
    fn row(&mut self) -> Rect {
        let height = if self.controls.is_some() { UPRIGHT_BUTTON_HEIGHT } else { BUTTON_HEIGHT };
        cut_bottom(self.controls(), height)
    }

    /// A place above the controls: `height` of a shared column, or the rest of their own.
    fn head(&mut self, height: i32) -> Rect {
        self.controls.unwrap_or_else(|| cut_top(&mut self.notes, height))
    }

    /// Two buttons, on a row each if the controls have a column of their own.
    fn stack(&mut self, painter: &mut Painter, buttons: [Button; 2]) {
        for row in buttons.chunks(if self.controls.is_some() { 1 } else { 2 }).rev() {
            button_row(painter, self.row(), row);
        }
    }
}

fn cut_top(column: &mut Rect, height: i32) -> Rect {
    let piece = Rect { height, ..*column };
    column.y += height + GAP;
    column.height -= height + GAP;
    piece
}

fn cut_bottom(column: &mut Rect, height: i32) -> Rect {
    column.height -= height + GAP;
    Rect { y: column.bottom() + GAP, height, ..*column }
}

fn offer(label: Text, action: Action, situation: Situation) -> Button {
    (label, action, if action.is_enabled(situation) { Emphasis::Plain } else { Emphasis::Disabled })
}

/// Buttons side by side in `rect`: of one width, if their labels allow it.
fn button_row(painter: &mut Painter, mut rect: Rect, buttons: &[Button]) {
    let count = buttons.len() as i32;
    let (room, language) = (rect.width - (count - 1) * GAP, painter.language);
    let need = |button: &Button, style: TextStyle| style.width(button.0.get(language)) + 6;
    let spare = |style| room - buttons.iter().map(|button| need(button, style)).sum::<i32>();
    let mut style = STRONG;
    while style.size > 12 && spare(style) < 4 * count {
        style.size -= 1;
    }
    let even = buttons.iter().all(|button| need(button, style) + 4 <= room / count);
    for button @ &(label, action, emphasis) in buttons {
        rect.width = if even { room / count } else { need(button, style) + spare(style) / count };
        let ink = painter.button_face(rect, action, emphasis);
        painter.label(rect.inset(2, 0), Align::Centre, painter.say(label), style, ink);
        rect.x += rect.width + GAP;
    }
}

/// A plain panel. Gives the part of it to write in.
pub fn slip(painter: &mut Painter, rect: Rect) -> Rect {
    painter.panel(rect, 6, painter.palette.panel, painter.palette.border.with_alpha(110));
    rect.inset(7, 3)
}
