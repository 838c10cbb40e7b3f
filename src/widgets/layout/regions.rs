//! Divides a window between the board and the rest, in whichever way gives the largest board.

use crate::gfx::Rect;
use crate::widgets::Metrics;

/// The width of a panel that holds only tools and notes.
const SIDEBAR: i32 = 180;
/// What the rest then takes, above and below the board together.
const STRIPS: i32 = 170;

pub struct Regions {
    /// Square, unless it `has_strips`.
    pub board: Rect,
    pub panel: Rect,
    /// Whether the heading and the navigator are to be cut from the board's column.
    pub has_strips: bool,
}

impl Regions {
    pub fn of(mut room: Rect, metrics: &Metrics) -> Regions {
        let Metrics { gap, least_panel, most_panel, .. } = *metrics;
        room.cut_top(metrics.bar * i32::from(metrics.has_bar), 0);
        let room = room.inset(metrics.margin, metrics.margin);
        let beside = room.height.min(room.width - gap - least_panel.0);
        // On a phone the board reaches over the margins.
        let bleed = 2 * metrics.margin * i32::from(metrics.is_phone);
        let under = (room.width + bleed).min(room.height - gap - least_panel.1);
        let between = (room.height - STRIPS).min(room.width - gap - SIDEBAR);
        let side = beside.max(under).max(between);
        let (longest, has_strips) = (side + gap + most_panel, between > beside.max(under));

        let mut panel;
        let board = if has_strips {
            panel = room.centred(room.width, side + STRIPS);
            panel.cut_left(side, gap)
        } else if beside == side {
            panel = room.centred(room.width.min(longest), room.height);
            panel.cut_left(side, gap).centred(side, side)
        } else {
            panel = room.centred(room.width, room.height.min(longest));
            panel.cut_top(side, gap).centred(side, side)
        };
        Regions { board, panel, has_strips }
    }
}
