//! A touch screen's calibration.

/// The whole range of a device's axis, and the whole side of a panel.
pub const SPAN: i32 = 10_000;
/// A map stretches readings at most a hundred times.
const LARGEST: i64 = 100 * SPAN as i64;
/// And it shrinks an area at most so much.
const LEAST_DETERMINANT: i64 = (SPAN as i64).pow(2) / 100;

/// What a device reports along its two axes, from 0 to [`SPAN`].
pub type Reading = [i32; 2];

/// An affine map from readings to the panel as it is before any rotation. Each row gives one
/// coordinate: the factors of the two axes, and an offset, all in parts of [`SPAN`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TouchMap([i32; 6]);

impl TouchMap {
    pub const NONE: TouchMap = TouchMap([SPAN, 0, 0, 0, SPAN, 0]);

    /// Refuses numbers that no touch screen could need.
    fn new(numbers: [i64; 6]) -> Option<TouchMap> {
        let [a, b, _, d, e, _] = numbers;
        (numbers.iter().all(|number| (-LARGEST..=LARGEST).contains(number))
            && (a * e - b * d).abs() >= LEAST_DETERMINANT)
            .then(|| TouchMap(numbers.map(|number| number as i32)))
    }

    /// The map that best takes `corners` to those of a rectangle `margin` inside the panel's edges,
    /// clockwise from the top left.
    pub fn fitted(corners: &[Reading; 4], margin: i32) -> Option<TouchMap> {
        let sums = |axis: usize| {
            let [p, q, r, s] = corners.map(|corner| i64::from(corner[axis]));
            (q + r - p - s, r + s - p - q, p + q + r + s)
        };
        let ((across_x, down_x, total_x), (across_y, down_y, total_y)) = (sums(0), sums(1));
        let (span, determinant) = (i64::from(SPAN), across_x * down_y - across_y * down_x);
        let mut numbers = [down_y, -down_x, 0, -across_y, across_x, 0];
        for [of_x, of_y, offset] in numbers.as_chunks_mut().0 {
            let scale = 2 * (span - 2 * i64::from(margin)) * span;
            *of_x = (*of_x * scale).checked_div(determinant)?;
            *of_y = (*of_y * scale).checked_div(determinant)?;
            *offset = span / 2 - (*of_x * total_x + *of_y * total_y) / (4 * span);
        }
        TouchMap::new(numbers)
    }

    /// The place on the panel. It may lie beyond the edge.
    pub fn apply(&self, [x, y]: Reading) -> [i32; 2] {
        [0, 3].map(|row| {
            let sum =
                i64::from(self.0[row]) * i64::from(x) + i64::from(self.0[row + 1]) * i64::from(y);
            (sum / i64::from(SPAN)) as i32 + self.0[row + 2]
        })
    }

    pub fn from_name(text: &str) -> Option<TouchMap> {
        if text == "none" {
            return Some(TouchMap::NONE);
        }
        let mut words = text.split([' ', ',']).filter(|word| !word.is_empty());
        let mut numbers = [0; 6];
        for number in &mut numbers {
            *number = words.next()?.parse().ok()?;
        }
        TouchMap::new(numbers).filter(|_| words.next().is_none())
    }

    pub fn name(self) -> String {
        let [a, b, c, d, e, f] = self.0;
        if self == TouchMap::NONE { "none".into() } else { format!("{a} {b} {c} {d} {e} {f}") }
    }
}

/// Whether two readings, or two places, are within `reach` along both axes.
pub fn are_within(one: [i32; 2], other: [i32; 2], reach: u32) -> bool {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])) <= reach
}
