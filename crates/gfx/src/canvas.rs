use super::{Plane, Rect, Rgba, span};

/// A frame buffer, in device pixels, that paints only inside `clip`.
///
/// What a pixel becomes never depends on the clip. That is what makes a partial repaint equal a
/// full one.
pub struct Canvas<'a> {
    pub pixels: &'a mut [u32],
    pub width: usize,
    pub clip: Rect,
}

impl Canvas<'_> {
    /// Calls `paint` for each visible row of `rect`, with its first pixel's place in `rect`.
    #[inline(always)]
    fn rows(&mut self, rect: Rect, mut paint: impl FnMut(usize, usize, &mut [u32])) {
        let visible = rect.intersection(self.clip);
        if visible.is_empty() {
            return;
        }
        for y in visible.y..visible.bottom() {
            let start = y as usize * self.width + visible.x as usize;
            let row = &mut self.pixels[start..start + visible.width as usize];
            paint((visible.x - rect.x) as usize, (y - rect.y) as usize, row);
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: Rgba) {
        match colour.alpha() {
            0 => {}
            // Upright lines are many rows of one pixel.
            _ if rect.width == 1 => self.rows(rect, |_, _, row| row[0] = colour.over(row[0])),
            255 => self.rows(rect, |_, _, row| span::fill(row, colour)),
            _ => self.rows(rect, |_, _, row| span::tint(row, colour)),
        }
    }

    /// Lays the colour that `shade` gives for the middle of each pixel.
    pub fn shade(&mut self, rect: Rect, shade: &dyn Fn(f32, f32) -> Rgba) {
        self.rows(rect, |left, top, row| {
            let y = (rect.y + top as i32) as f32 + 0.5;
            for (x, pixel) in (rect.x + left as i32..).zip(row) {
                *pixel = shade(x as f32 + 0.5, y).over(*pixel);
            }
        });
    }

    pub fn overlay(&mut self, origin: (i32, i32), sprite: &Plane<Rgba>) {
        self.combine(origin, sprite, span::overlay);
    }

    /// Lays `colour` as thickly as `mask` says.
    pub fn stencil(&mut self, origin: (i32, i32), mask: &Plane<u8>, colour: Rgba) {
        self.combine(origin, mask, |row, mask| span::stencil(row, mask, colour));
    }

    /// Shows `levels` as the colours from one end to the other.
    pub fn ramp(&mut self, origin: (i32, i32), levels: &Plane<u8>, ends: (Rgba, Rgba)) {
        self.combine(origin, levels, |row, levels| span::ramp(row, levels, ends));
    }

    /// Calls `paint` for each visible row of `plane`, whose top left is at `origin`.
    #[inline(always)]
    fn combine<T>(
        &mut self,
        origin: (i32, i32),
        plane: &Plane<T>,
        paint: impl Fn(&mut [u32], &[T]),
    ) {
        let rect = Rect::new(origin.0, origin.1, plane.width as i32, plane.height as i32);
        self.rows(rect, |left, top, row| {
            paint(row, &plane.values[top * plane.width + left..][..row.len()]);
        });
    }
}
