//! How large things are drawn: generously where the original's square fits, and else snugly.

use crate::gfx::{Rect, TextStyle};

/// The side of the original's window.
pub const SIZE: i32 = 700;
/// The least that a window lying down needs, and one held upright.
pub const COMPACT_SIZE: (i32, i32) = (480, 320);
pub const UPRIGHT_SIZE: (i32, i32) = (320, 520);
/// A widget that is given this width puts side by side what it would otherwise stack.
pub const WIDE: i32 = 280;

/// Lengths are in logical pixels.
#[derive(Clone, Copy)]
pub struct Metrics {
    pub title: TextStyle,
    pub strong: TextStyle,
    pub body: TextStyle,
    pub small: TextStyle,
    pub button: TextStyle,
    /// In eighths of the text's size.
    pub(super) leading: i32,
    pub gap: i32,
    /// Between a card's edge and its text.
    pub padding: (i32, i32),
    /// Around a group of buttons. Without any, they stand on the backdrop.
    pub tray: i32,
    /// The height of a button.
    pub control: i32,
    pub(super) least_button: i32,
    pub(super) margin: i32,
    /// Whether the menu bar is always shown, and keys are named on buttons.
    pub(super) has_bar: bool,
    pub(super) bar: i32,
    /// Of a menu's item, where there is room for it.
    pub(super) menu_row: i32,
    /// The least width of the panel beside a board, and the least height of one under it.
    pub(super) least_panel: (i32, i32),
    pub(super) most_panel: i32,
    pub(super) board: BoardMetrics,
    pub(super) dialog: DialogMetrics,
}

#[derive(Clone, Copy)]
pub struct BoardMetrics {
    /// The diameters of a stone and a mark, at a pitch of 25.
    pub stone: i32,
    pub mark: i32,
    /// What coordinates take from the left and the bottom.
    pub coordinates: i32,
    /// Whether points are smaller than a finger, so that the first touch of one only aims.
    pub is_fine: bool,
}

#[derive(Clone, Copy)]
pub struct DialogMetrics {
    pub title: TextStyle,
    pub body: TextStyle,
    /// Of a remark's box, and a page's.
    pub widths: [i32; 2],
    /// A remark that would be taller than this is a page.
    pub tallest_remark: i32,
    /// Where the text after a tab begins.
    pub tab_stop: i32,
    pub margin: i32,
    pub above_title: i32,
    pub above_rule: i32,
    pub header: i32,
    pub paragraph_gap: i32,
    pub field_row: i32,
    /// Of a field's label, and its well.
    pub field_widths: [i32; 2],
    /// The room around the buttons, and the part of it that is below them.
    pub footer: i32,
    pub below_buttons: i32,
}

pub(super) const ROOMY: Metrics = Metrics {
    title: TextStyle::bold(20),
    strong: TextStyle::bold(17),
    body: TextStyle::regular(15),
    small: TextStyle::regular(13),
    button: TextStyle::bold(15),
    leading: 12,
    gap: 8,
    padding: (14, 9),
    tray: 11,
    control: 32,
    least_button: 140,
    margin: 10,
    has_bar: true,
    bar: 27,
    menu_row: 28,
    least_panel: (320, 440),
    most_panel: 540,
    board: BoardMetrics { stone: 20, mark: 21, coordinates: 24, is_fine: false },
    dialog: DialogMetrics {
        title: TextStyle::bold(22),
        body: TextStyle::regular(16),
        widths: [400, 560],
        tallest_remark: 279,
        tab_stop: 190,
        margin: 28,
        above_title: 16,
        above_rule: 56,
        header: 72,
        paragraph_gap: 9,
        field_row: 44,
        field_widths: [140, 130],
        footer: 34,
        below_buttons: 22,
    },
};

const SNUG: Metrics = Metrics {
    title: TextStyle::bold(15),
    strong: TextStyle::bold(14),
    body: TextStyle::regular(13),
    small: TextStyle::regular(12),
    button: TextStyle::bold(14),
    leading: 11,
    gap: 4,
    padding: (7, 4),
    tray: 0,
    control: 32,
    least_button: 56,
    margin: 2,
    has_bar: false,
    bar: 30,
    menu_row: 34,
    least_panel: (156, 196),
    most_panel: 400,
    board: BoardMetrics { stone: 23, mark: 26, coordinates: 18, is_fine: true },
    dialog: DialogMetrics {
        title: TextStyle::bold(18),
        body: TextStyle::regular(14),
        widths: [350, 468],
        tallest_remark: 190,
        tab_stop: 168,
        margin: 14,
        above_title: 5,
        above_rule: 39,
        header: 48,
        paragraph_gap: 6,
        field_row: 40,
        field_widths: [140, 116],
        footer: 16,
        below_buttons: 12,
    },
};

impl Metrics {
    pub fn of(window: Rect) -> Metrics {
        if fits_original(window) {
            return ROOMY;
        }
        // What a tall window has left under the board goes to the fingers.
        Metrics { control: ((window.height - window.width) / 5).clamp(32, 44), ..SNUG }
    }
}

pub(super) fn fits_original(window: Rect) -> bool {
    window.width.min(window.height) >= SIZE
}
