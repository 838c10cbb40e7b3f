/// A crossing of the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

impl Point {
    pub const fn new(x: u8, y: u8) -> Point {
        Point { x, y }
    }

    /// The point at (`x`, `y`), if a board of `size` lines has one there.
    pub fn on_board(x: i32, y: i32, size: u8) -> Option<Point> {
        let lines = 0..i32::from(size);
        (lines.contains(&x) && lines.contains(&y)).then(|| Point::new(x as u8, y as u8))
    }

    /// The point `steps` along `direction`, if it is on the board.
    pub fn step(self, direction: (i32, i32), steps: i32, size: u8) -> Option<Point> {
        let (x, y) = (i32::from(self.x), i32::from(self.y));
        Point::on_board(x + direction.0 * steps, y + direction.1 * steps, size)
    }

    /// How many lines away `other` is, across or down, whichever is more.
    pub fn lines_from(self, other: Point) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// Reads a name like `h8`: columns from `a` at the left, rows from 1 at the bottom.
    pub fn from_name(name: &str, size: u8) -> Option<Point> {
        let (column, row) = name.split_at_checked(1)?;
        let column = column.as_bytes()[0].to_ascii_lowercase();
        if !row.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let y = i32::from(size) - i32::from(row.parse::<u8>().ok()?);
        Point::on_board(i32::from(column) - i32::from(b'a'), y, size)
    }

    pub fn name(self, size: u8) -> String {
        format!("{}{}", char::from(b'a' + self.x), size - self.y)
    }
}

#[cfg(test)]
mod tests {
    use super::Point;

    #[test]
    fn names_count_rows_from_the_bottom_and_include_i() {
        assert_eq!(Point::from_name("a1", 15), Some(Point::new(0, 14)));
        assert_eq!(Point::from_name("I15", 15), Some(Point::new(8, 0)));
        assert_eq!(Point::new(7, 7).name(15), "h8");
        for bad in ["", "h", "h0", "h16", "p1", "8h", "h+8", "黑8"] {
            assert_eq!(Point::from_name(bad, 15), None, "{bad}");
        }
    }
}
