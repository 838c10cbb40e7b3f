//! How a stone lands and a five lights up. Both end on the board as it is at rest.

use super::{Grid, Painter};
use crate::game::Point;
use crate::gfx::{Rgba, Shape};

const LANDING_MILLIS: i32 = 120;
/// How much larger, in percent, a stone is as it begins to land.
const LIFT: i32 = 36;
/// Each stone of a five glows for so long, the first as the last stone lands.
const GLOW_MILLIS: i32 = 340;
const FIVE_MILLIS: i32 = 660;
const GOLD: Rgba = Rgba::rgb(0xffc53d);

/// A stone that has just been placed.
#[derive(Clone, Copy)]
pub struct Landing {
    pub point: Point,
    /// Since it was placed.
    pub millis: i32,
}

impl Landing {
    pub fn length(has_won: bool) -> i32 {
        if has_won { FIVE_MILLIS } else { LANDING_MILLIS }
    }

    /// It gathers speed as it falls.
    pub(super) fn diameter(self, at_rest: i32) -> i32 {
        let fallen = self.millis.min(LANDING_MILLIS).pow(2) * LIFT / LANDING_MILLIS.pow(2);
        at_rest * (100 + LIFT - fallen) / 100
    }

    /// A light that runs along the five, as discs of `diameter` and at most `alpha`.
    pub(super) fn glow(
        self,
        painter: &mut Painter,
        grid: Grid,
        five: &[Point],
        (diameter, alpha): (i32, i32),
    ) {
        let (start, gaps) = (LANDING_MILLIS / 2, (five.len() as i32 - 1).max(1));
        for &point in five {
            let rank = five.iter().filter(|it| (it.x, it.y) < (point.x, point.y)).count() as i32;
            let lit = self.millis - start - rank * (FIVE_MILLIS - GLOW_MILLIS - start) / gaps;
            let strength = alpha * 4 * lit * (GLOW_MILLIS - lit) / GLOW_MILLIS.pow(2);
            if strength > 0 {
                let colour = GOLD.with_alpha(strength as u8);
                painter.add(Shape::disc(grid.centre_of(point), diameter, colour));
            }
        }
    }
}
