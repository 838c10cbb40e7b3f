/// A rectangle of whole pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Rect {
        Rect { x, y, width, height }
    }

    /// `right` and `bottom` are just outside the rectangle.
    pub const fn from_edges(left: i32, top: i32, right: i32, bottom: i32) -> Rect {
        Rect::new(left, top, right - left, bottom - top)
    }

    /// The pixels within `reach` of the pixel `centre`.
    pub const fn around(centre: (i32, i32), reach: i32) -> Rect {
        Rect::new(centre.0 - reach, centre.1 - reach, 2 * reach + 1, 2 * reach + 1)
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn centre(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub const fn contains(self, (x, y): (i32, i32)) -> bool {
        self.x <= x && x < self.right() && self.y <= y && y < self.bottom()
    }

    pub const fn inset(self, dx: i32, dy: i32) -> Rect {
        Rect::new(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)
    }

    pub const fn shifted(self, dx: i32, dy: i32) -> Rect {
        Rect::new(self.x + dx, self.y + dy, self.width, self.height)
    }

    /// A rectangle of that size, with the same centre.
    pub const fn centred(self, width: i32, height: i32) -> Rect {
        let (dx, dy) = ((self.width - width) / 2, (self.height - height) / 2);
        Rect::new(self.x + dx, self.y + dy, width, height)
    }

    /// Takes a piece off the top, and a `gap` after it. Likewise for the other sides.
    pub fn cut_top(&mut self, height: i32, gap: i32) -> Rect {
        let piece = Rect { height, ..*self };
        (self.y, self.height) = (self.y + height + gap, self.height - height - gap);
        piece
    }

    pub fn cut_bottom(&mut self, height: i32, gap: i32) -> Rect {
        self.height -= height + gap;
        Rect { y: self.bottom() + gap, height, ..*self }
    }

    pub fn cut_left(&mut self, width: i32, gap: i32) -> Rect {
        let piece = Rect { width, ..*self };
        (self.x, self.width) = (self.x + width + gap, self.width - width - gap);
        piece
    }

    pub fn cut_right(&mut self, width: i32, gap: i32) -> Rect {
        self.width -= width + gap;
        Rect { x: self.right() + gap, width, ..*self }
    }

    #[inline(always)]
    pub fn intersection(self, other: Rect) -> Rect {
        Rect::from_edges(
            self.x.max(other.x),
            self.y.max(other.y),
            self.right().min(other.right()),
            self.bottom().min(other.bottom()),
        )
    }

    /// What is above, beside and below the `hole`. Some of the pieces may be empty.
    pub(super) fn without(self, hole: Rect) -> [Rect; 4] {
        let Rect { x, y, width, height } = self.intersection(hole);
        if width <= 0 || height <= 0 {
            return [self, Rect::default(), Rect::default(), Rect::default()];
        }
        [
            Rect { height: y - self.y, ..self },
            Rect::new(self.x, y, x - self.x, height),
            Rect::from_edges(x + width, y, self.right(), y + height),
            Rect::from_edges(self.x, y + height, self.right(), self.bottom()),
        ]
    }

    pub fn overlaps(self, other: Rect) -> bool {
        !self.intersection(other).is_empty()
    }

    pub fn encloses(self, other: Rect) -> bool {
        self.intersection(other) == other
    }
}
