use super::Point;

/// One of the eight ways to turn or mirror a square board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry(u8);

const FLIP_X: u8 = 1;
const FLIP_Y: u8 = 2;
/// Applied after the flips.
const SWAP_AXES: u8 = 4;

impl Symmetry {
    pub const IDENTITY: Symmetry = Symmetry(0);
    /// Exchanges left and right.
    pub const MIRROR: Symmetry = Symmetry(FLIP_X);
    /// A quarter turn.
    pub const CLOCKWISE: Symmetry = Symmetry(FLIP_Y | SWAP_AXES);

    /// The identity comes first.
    pub const ALL: [Symmetry; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Where `point` goes on a board of `size` lines.
    pub fn apply(self, point: Point, size: u8) -> Point {
        let flip = |line: u8, bit: u8| if self.0 & bit == 0 { line } else { size - 1 - line };
        let (x, y) = (flip(point.x, FLIP_X), flip(point.y, FLIP_Y));
        if self.0 & SWAP_AXES == 0 { Point::new(x, y) } else { Point::new(y, x) }
    }

    /// The one that undoes this.
    pub fn inverse(self) -> Symmetry {
        let is_quarter_turn = self.0 == FLIP_X | SWAP_AXES || self == Symmetry::CLOCKWISE;
        if is_quarter_turn { Symmetry(self.0 ^ (FLIP_X | FLIP_Y)) } else { self }
    }
}

#[cfg(test)]
mod tests {
    use super::{Point, Symmetry};

    #[test]
    fn the_eight_differ_and_each_is_undone_by_its_inverse() {
        let point = Point::new(1, 0);
        let images = Symmetry::ALL.map(|symmetry| symmetry.apply(point, 6));
        for (index, symmetry) in Symmetry::ALL.into_iter().enumerate() {
            assert!(!images[..index].contains(&images[index]));
            assert_eq!(symmetry.inverse().apply(images[index], 6), point);
        }
    }

    #[test]
    fn the_named_ones_do_as_they_say() {
        let image = |symmetry: Symmetry| symmetry.apply(Point::new(1, 0), 15).name(15);
        assert_eq!(image(Symmetry::IDENTITY), "b15");
        assert_eq!(image(Symmetry::MIRROR), "n15");
        assert_eq!(image(Symmetry::CLOCKWISE), "o14");
    }
}
