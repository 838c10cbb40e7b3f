use crate::collect::CollectVec;
use crate::game::Point;
use crate::gfx::Rect;

/// Where a board's lines lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub origin: (i32, i32),
    pub pitch: i32,
    pub lines: u8,
    /// What the lines are drawn on.
    pub(super) plate: Rect,
    /// A stone's diameter at the standard pitch.
    stone: i32,
}

impl Grid {
    /// In the middle of `plate`, but for the `room` that coordinates take.
    pub(super) fn new(plate: Rect, lines: u8, pitch: i32, room: i32, stone: i32) -> Grid {
        let ((x, y), reach) = (plate.centre(), pitch * (i32::from(lines) - 1) / 2);
        Grid { origin: (x + room / 2 - reach, y - room / 2 - reach), pitch, lines, plate, stone }
    }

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
        self.scaled(self.stone)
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
        stars.into_iter().map(|(x, y)| Point::new(x, y)).collect_vec()
    }
}
