//! Anti-aliased geometry, in device pixels.

use super::canvas::Canvas;
use super::orb::{byte, length};
use super::picture::cached;
use super::{Plane, Rect, Rgba};

/// The masks of rings, by size and width. The quarters of some are the corners of panels.
pub type Rings = Vec<((i32, i32), Plane<u8>)>;

/// How much of a pixel is covered when its middle lies `depth` inside an edge.
fn coverage(depth: f32) -> f32 {
    (depth + 0.5).clamp(0.0, 1.0)
}

fn enclosing(from: (f32, f32), to: (f32, f32), reach: f32) -> Rect {
    let low = |a: f32, b: f32| (a.min(b) - reach) as i32;
    let high = |a: f32, b: f32| (a.max(b) + reach) as i32 + 1;
    Rect::from_edges(low(from.0, to.0), low(from.1, to.1), high(from.0, to.0), high(from.1, to.1))
}

impl Canvas<'_> {
    pub fn line(&mut self, from: (f32, f32), to: (f32, f32), width: f32, colour: Rgba) {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let length_squared = (dx * dx + dy * dy).max(f32::EPSILON);
        self.shade(enclosing(from, to, width / 2.0), &|x, y| {
            let (x, y) = (x - from.0, y - from.1);
            let along = ((x * dx + y * dy) / length_squared).clamp(0.0, 1.0);
            colour.covering(byte(coverage(width / 2.0 - length(x - along * dx, y - along * dy))))
        });
    }

    pub fn panel(
        &mut self,
        rect: Rect,
        radius: i32,
        line: i32,
        (fill, border): (Rgba, Rgba),
        corners: &mut Rings,
    ) {
        let radius = radius.max(line).min(rect.width.min(rect.height) / 2);
        let core = rect.inset(radius, radius);
        self.fill(rect.inset(0, radius), fill);
        for y in [rect.y, core.bottom()] {
            self.fill(Rect::new(core.x, y, core.width, radius), fill);
        }
        for y in [rect.y, rect.bottom() - line] {
            self.fill(Rect::new(core.x, y, core.width, line), border);
        }
        for x in [rect.x, rect.right() - line] {
            self.fill(Rect::new(x, core.y, line, core.height), border);
        }
        let clip = self.clip;
        for (colour, width) in [(fill, radius + 1), (border, line)] {
            if colour.alpha() == 0 || radius <= 0 {
                continue;
            }
            let ring =
                cached(corners, (radius, width), || ring_mask(radius as f32, width as f32, 0));
            for (left, centre_x) in [(rect.x, core.x), (core.right(), core.right())] {
                for (top, centre_y) in [(rect.y, core.y), (core.bottom(), core.bottom())] {
                    self.clip = clip.intersection(Rect::new(left, top, radius, radius));
                    self.stencil((centre_x - radius, centre_y - radius), ring, colour);
                }
            }
        }
        self.clip = clip;
    }
}

/// Its side has the parity of `hairline`, so that it can be centred on a crossing of lines that thick.
pub fn ring_mask(radius: f32, width: f32, hairline: i32) -> Plane<u8> {
    let side = 2 * radius.ceil() as usize + hairline as usize % 2;
    let middle = side as f32 / 2.0;
    Plane::from_fn(side, side, |x, y| {
        let depth = radius - length(x as f32 + 0.5 - middle, y as f32 + 0.5 - middle);
        byte(coverage(depth) - coverage(depth - width))
    })
}
