//! The buttons that step through a game, and where they have led.

use super::StudyCommand::{self, Sibling, Step};
use crate::game::Colour;
use crate::gfx::Rect;
use crate::widgets::{Align, Painter, Part, Text, WIDE, elide};

const STATE_WIDTH: i32 = 140;
const TINY_STATE_WIDTH: i32 = 102;
const STATE_HEIGHT: i32 = 24;
/// The last two are left out where they would make the buttons narrower than this.
const LEAST_BUTTON: i32 = 40;

const ARROWS: [(StudyCommand, (i32, i32)); 6] = [
    (Step(isize::MIN), (-1, 0)),
    (Step(-1), (-1, 0)),
    (Step(1), (1, 0)),
    (Step(isize::MAX), (1, 0)),
    (Sibling { forward: false }, (0, -1)),
    (Sibling { forward: true }, (0, 1)),
];

pub struct Stepper {
    /// Of whoever has won or is to move, and the words for that.
    pub stone: Colour,
    pub state: Text,
    pub is_over: bool,
    pub count: String,
}

/// Whether the state stands beside the arrows, which on a phone must stay a finger wide.
fn is_wide(painter: &Painter, room: Rect) -> bool {
    room.width >= if painter.metrics.is_phone { STATE_WIDTH + 4 * (LEAST_BUTTON + 4) } else { WIDE }
}

impl Part for Stepper {
    fn height(&self, painter: &Painter, room: Rect) -> i32 {
        let metrics = painter.metrics;
        let state =
            if is_wide(painter, room) || metrics.is_tiny { 0 } else { STATE_HEIGHT + metrics.gap };
        metrics.control + 2 * metrics.tray + state
    }

    fn draw(&self, painter: &mut Painter, rect: Rect) {
        let (metrics, ink, mut row) = (painter.metrics, painter.palette.text, painter.tray(rect));
        let mut state = match is_wide(painter, rect) {
            _ if metrics.is_tiny => row.cut_right(TINY_STATE_WIDTH, metrics.gap),
            true => row.cut_right(STATE_WIDTH, metrics.gap),
            false => row.cut_top(STATE_HEIGHT, metrics.gap),
        };
        let count = if row.width >= 6 * (LEAST_BUTTON + 4) { 6 } else { 4 };
        let gap = metrics.gap.min(4);
        let width = (row.width + gap) / count - gap;
        for &(command, direction) in &ARROWS[..count as usize] {
            let to_the_end = matches!(command, Step(isize::MIN | isize::MAX));
            painter.arrow(row.cut_left(width, gap), command.into(), direction, to_the_end);
        }

        painter.slip(state);
        let side = (state.height - 8).min(metrics.usual_or_tiny(22, 12));
        painter.stone(
            state.cut_left(side + 8, metrics.usual_or_tiny(3, 0)).centre(),
            side,
            self.stone,
        );
        // On one line, the stone alone says who is to move.
        let has_two_lines = state.height > STATE_HEIGHT;
        if has_two_lines || self.is_over {
            let line = state.cut_top(state.height >> u8::from(has_two_lines), 0);
            painter.label(line, Align::Left, painter.say(self.state), metrics.button, ink);
        }
        if state.height > 0 {
            let style = metrics.squeezed(&self.count, metrics.small, state.width - 2);
            painter.label(state, Align::Left, elide(&self.count, style, state.width), style, ink);
        }
    }
}
