//! Where everything goes, in logical pixels. Text positions are left ends of baselines.

use super::{Action, Text};
use crate::game::Point;
use crate::gfx::{Rect, Viewport};

pub const SIZE: i32 = 700;
/// The least that the compact layout needs. It takes more, if the panel's shape gives it.
pub const COMPACT_SIZE: (i32, i32) = (480, 320);
/// The compact layout for a phone held upright, with the sidebar under the board.
pub const UPRIGHT_SIZE: (i32, i32) = (320, 520);
pub const MENU_BAR: Rect = Rect::new(0, 0, SIZE, 27);

pub const TITLE: Rect = Rect::new(62, 38, 360, 60);
pub const SUN: (i32, i32) = (455, 66);
pub const EMBLEM_STONES: [(i32, i32); 2] = [(566, 84), (608, 108)];
pub const COMPUTER_STATUS: Rect = Rect::new(32, 104, 270, 22);
pub const ROUND_STATUS: Rect = Rect::new(32, 128, 270, 22);
pub const COUNTDOWN: (i32, i32) = (310, 120);
pub const TO_MOVE: (i32, i32) = (310, 145);
pub const SIDE_TO_MOVE: (i32, i32) = (385, 145);
/// Above the board, so that a round's result hides no stone.
pub const BANNER: Rect = Rect::new(32, 40, 451, 86);

/// Over the title only, as the clock goes on running beside a prompt.
pub const PROMPT: Rect = Rect::new(32, 32, 451, 70);

pub const BUTTON_PANEL: Rect = Rect::new(506, 158, 162, 308);
pub const TIPS_PANEL: Rect = Rect::new(506, 478, 162, 198);

/// Each rectangle holds the smaller one that the original game had.
pub const BUTTONS: [(Text, Action, Rect); 7] = [
    (Text::NewMatch, Action::NewMatch, button(173)),
    (Text::HowToPlay, Action::HowToPlay, button(214)),
    (Text::Settings, Action::Settings, button(255)),
    (Text::Resign, Action::Resign, button(296)),
    (Text::Undo, Action::Undo, button(337)),
    (Text::About, Action::About, button(378)),
    (Text::Exit, Action::Exit, button(419)),
];

const fn button(top: i32) -> Rect {
    Rect::new(524, top, 126, 33)
}

pub struct Card {
    pub panel: Rect,
    pub points: (i32, i32),
    pub time: (i32, i32),
}

/// Black's and White's.
pub const CARDS: [Card; 2] = [
    Card { panel: Rect::new(32, 617, 220, 59), points: (153, 637), time: (150, 664) },
    Card { panel: Rect::new(260, 617, 223, 59), points: (370, 637), time: (370, 664) },
];

const BOARD_CENTRE: (i32, i32) = (257, 383);
const BOARD_SPAN: i32 = 450;
const MAX_PITCH: i32 = 32;
/// What coordinates take from the left and the bottom of the square.
const COORDINATES_ROOM: i32 = 24;
const COMPACT_COORDINATES_ROOM: i32 = 18;

/// The square layout, or in a smaller window the compact one: a full-height board and a sidebar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub window: Rect,
}

impl Layout {
    pub const SQUARE: Layout = Layout { window: Rect::new(0, 0, SIZE, SIZE) };

    pub fn of(viewport: Viewport) -> Layout {
        let (width, height) = viewport.logical_size();
        Layout { window: Rect::new(0, 0, width, height) }
    }

    pub fn is_compact(self) -> bool {
        !self.window.encloses(Layout::SQUARE.window)
    }

    pub fn is_upright(self) -> bool {
        self.is_compact() && self.window.height > self.window.width
    }

    pub(super) fn pick<T>(self, square: T, compact: T) -> T {
        if self.is_compact() { compact } else { square }
    }

    /// What the board's lines are drawn on.
    pub(super) fn plate(self) -> Rect {
        let side = COMPACT_SIZE.1;
        let top = if self.is_upright() { 0 } else { (self.window.height - side) / 2 };
        let compact = Rect::new(0, top, side, side).inset(2, 2);
        self.pick(Rect::around(BOARD_CENTRE, BOARD_SPAN / 2 + 7), compact)
    }

    /// The room beside or under the compact layout's board.
    pub(super) fn sidebar(self) -> Rect {
        let inside = self.window.inset(4, 4);
        let (left, top) = match self.is_upright() {
            true => (inside.x, self.plate().bottom() + 2),
            false => (self.plate().right() + 4, inside.y),
        };
        Rect::from_edges(left, top, inside.right(), inside.bottom())
    }

    pub fn board(self, lines: u8, coordinates: bool) -> BoardGeometry {
        let room = self.pick(COORDINATES_ROOM, COMPACT_COORDINATES_ROOM) * i32::from(coordinates);
        let (plate, gaps) = (self.plate(), i32::from(lines) - 1);
        // The compact plate ends at the window's edge, so the outer stones must lie on it.
        let pitch = self.pick((BOARD_SPAN - room) / gaps, (plate.width - room) / (gaps + 1));
        let pitch = pitch.min(MAX_PITCH);
        let ((x, y), reach) = (plate.centre(), pitch * gaps / 2);
        BoardGeometry {
            origin: (x + room / 2 - reach, y - room / 2 - reach),
            pitch,
            lines,
            snug: self.is_compact(),
        }
    }
}

/// Where a board's lines lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardGeometry {
    pub origin: (i32, i32),
    pub pitch: i32,
    pub lines: u8,
    /// Whether the stones nearly touch, to be as large as a small board allows.
    snug: bool,
}

impl BoardGeometry {
    pub fn centre_of(self, point: Point) -> (i32, i32) {
        let (x, y) = (i32::from(point.x), i32::from(point.y));
        (self.origin.0 + x * self.pitch, self.origin.1 + y * self.pitch)
    }

    /// The nearest point, up to half a pitch outside the outer lines.
    pub fn point_at(self, (x, y): (i32, i32)) -> Option<Point> {
        let last = i32::from(self.lines) - 1;
        let line = |offset: i32| {
            (-self.pitch / 2..=last * self.pitch + self.pitch / 2)
                .contains(&offset)
                .then(|| ((offset + self.pitch / 2) / self.pitch).min(last) as u8)
        };
        Some(Point::new(line(x - self.origin.0)?, line(y - self.origin.1)?))
    }

    /// A length given for the standard pitch of 25, at this board's pitch.
    pub fn scaled(self, length: i32) -> i32 {
        (length * self.pitch + 12) / 25
    }

    pub fn stone_diameter(self) -> i32 {
        self.scaled(if self.snug { 23 } else { 20 })
    }

    pub fn stars(self) -> Vec<Point> {
        let (last, middle) = (self.lines - 1, self.lines / 2);
        let inset = if self.lines >= 12 { 3 } else { 2 };
        let (near, far) = (inset, last - inset);
        let mut stars = Vec::new();
        if self.lines >= 8 {
            stars.extend([(near, near), (far, near), (near, far), (far, far)]);
        }
        if self.lines % 2 == 1 {
            stars.push((middle, middle));
            if self.lines >= 17 {
                stars.extend([(middle, near), (near, middle), (far, middle), (middle, far)]);
            }
        }
        stars.into_iter().map(|(x, y)| Point::new(x, y)).collect()
    }
}
