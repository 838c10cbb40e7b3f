//! How large things are drawn: generously where the original's square fits, else snugly, and on a
//! tiny panel as small as can be read.

use crate::gfx::{Rect, TextStyle, is_wide};

/// The side of the original's window.
pub const SIZE: i32 = 700;
/// The least that a window lying down needs, and one held upright.
pub const COMPACT_SIZE: (i32, i32) = (480, 320);
pub const UPRIGHT_SIZE: (i32, i32) = (320, 520);
/// What an upright phone is given: a width that 15, 19 and 23 lines all but fill.
pub const PHONE_SIZE: (i32, i32) = (330, 534);
/// About 44 CSS pixels on the narrowest of phones.
const FINGER: i32 = 40;
/// The least that a tiny panel needs, lying down. Upright, it needs the same turned.
pub const TINY_SIZE: (i32, i32) = (320, 240);
/// A widget that is given this width puts side by side what it would otherwise stack.
pub const WIDE: i32 = 280;

/// Lengths are in logical pixels.
#[derive(Clone, Copy)]
pub struct Metrics {
    pub is_tiny: bool,
    /// Whether the room is long enough for targets that fit a finger.
    pub is_phone: bool,
    /// Whether tools stand close, to leave room for an aside.
    pub(super) is_dense: bool,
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
    /// The least width of the panel beside a board, and the least height of one under it.
    pub(super) least_panel: (i32, i32),
    pub(super) most_panel: i32,
    pub(super) board: BoardMetrics,
    pub(super) menu: MenuMetrics,
    pub dialog: DialogMetrics,
}

#[derive(Clone, Copy)]
pub struct MenuMetrics {
    pub text: TextStyle,
    /// Of an item where room is short, and where it is not.
    pub rows: [i32; 2],
    /// Of a bar that needs two rows.
    pub double_bar: i32,
    pub group_gap: i32,
    pub padding: i32,
    pub check_column: i32,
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
    pub button: TextStyle,
    /// Of a button, and of the title.
    pub control: i32,
    /// Between buttons: across, and down.
    pub button_gaps: (i32, i32),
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
    is_tiny: false,
    is_phone: false,
    is_dense: false,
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
    menu: MenuMetrics {
        text: TextStyle::regular(15),
        rows: [28, 28],
        double_bar: 56,
        group_gap: 9,
        padding: 5,
        check_column: 28,
    },
    least_panel: (320, 440),
    most_panel: 540,
    board: BoardMetrics { stone: 20, mark: 21, coordinates: 24, is_fine: false },
    dialog: DialogMetrics {
        title: TextStyle::bold(22),
        body: TextStyle::regular(16),
        button: TextStyle::bold(16),
        control: 34,
        button_gaps: (14, 8),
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
    is_tiny: false,
    is_phone: false,
    is_dense: false,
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
    menu: MenuMetrics { rows: [28, 34], double_bar: 68, ..ROOMY.menu },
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
        ..ROOMY.dialog
    },
};

const PHONE: Metrics = Metrics {
    is_phone: true,
    control: FINGER,
    bar: FINGER,
    menu: MenuMetrics {
        text: TextStyle::regular(14),
        rows: [28, FINGER],
        double_bar: 2 * FINGER,
        group_gap: 5,
        ..SNUG.menu
    },
    dialog: DialogMetrics {
        control: FINGER,
        tallest_remark: 196,
        above_title: 2,
        field_row: FINGER + 6,
        ..SNUG.dialog
    },
    ..SNUG
};

const TINY: Metrics = Metrics {
    is_tiny: true,
    title: TextStyle::bold(13),
    strong: TextStyle::bold(12),
    body: TextStyle::regular(12),
    button: TextStyle::bold(12),
    leading: 10,
    gap: 2,
    padding: (4, 3),
    control: 24,
    least_button: 50,
    bar: 22,
    menu: MenuMetrics {
        text: TextStyle::regular(13),
        rows: [20, 25],
        double_bar: 44,
        group_gap: 3,
        padding: 3,
        check_column: 22,
    },
    board: BoardMetrics { stone: 24, mark: 27, coordinates: 14, is_fine: true },
    dialog: DialogMetrics {
        title: TextStyle::bold(15),
        body: TextStyle::regular(13),
        button: TextStyle::bold(13),
        control: 26,
        button_gaps: (8, 6),
        widths: [270, 312],
        tallest_remark: 150,
        tab_stop: 124,
        margin: 10,
        above_title: 5,
        above_rule: 33,
        header: 39,
        paragraph_gap: 5,
        field_row: 32,
        field_widths: [108, 104],
        footer: 12,
        below_buttons: 10,
    },
    ..SNUG
};

impl Metrics {
    pub fn of(window: Rect) -> Metrics {
        if fits_original(window) {
            return ROOMY;
        }
        let holds = |(width, height)| window.width >= width && window.height >= height;
        if !holds(COMPACT_SIZE) && !holds(UPRIGHT_SIZE) {
            return TINY;
        }
        // What a tall window has left under the board goes to the fingers.
        let base = if window.width.max(window.height) >= PHONE_SIZE.1 { PHONE } else { SNUG };
        Metrics { control: ((window.height - window.width) / 5).clamp(base.control, 44), ..base }
    }

    /// For the many tools of a roomy page with an aside, in a panel of that `width`.
    pub(super) fn dense(self, width: i32, is_chinese: bool) -> Metrics {
        let button = TextStyle::bold(if is_chinese || width >= WIDE { 14 } else { 13 });
        let least_button = (width / 5 + 4).max(if width >= WIDE { 90 } else { 60 });
        Metrics { is_dense: true, button, gap: 4, tray: 8, control: 28, least_button, ..self }
    }

    /// For a measure that only one widget has.
    pub fn usual_or_tiny<T>(&self, usual: T, tiny: T) -> T {
        if self.is_tiny { tiny } else { usual }
    }

    /// On a tiny panel, `text` shrinks towards `width` for as long as it can be read.
    pub fn squeezed(&self, text: &str, mut style: TextStyle, width: i32) -> TextStyle {
        while self.is_tiny && style.size > least_size(text) && style.width(text) > width {
            style.size -= 1;
        }
        style
    }
}

/// Chinese needs more pixels than letters do.
pub(super) fn least_size(text: &str) -> u8 {
    if text.contains(is_wide) { 12 } else { 10 }
}

pub(super) fn fits_original(window: Rect) -> bool {
    window.width.min(window.height) >= SIZE
}
