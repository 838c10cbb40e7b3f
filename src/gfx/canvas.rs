use super::{Plane, Rect, Rgba};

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
            255 => self.rows(rect, |_, _, row| row.fill(colour.pixel())),
            _ => self.rows(rect, |_, _, row| {
                row.iter_mut().for_each(|pixel| *pixel = colour.over(*pixel));
            }),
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

    /// Combines `plane`, with its top left at `origin`, into the frame.
    #[inline(always)]
    pub fn combine<T: Copy>(
        &mut self,
        origin: (i32, i32),
        plane: &Plane<T>,
        combine: impl Fn(T, u32) -> u32,
    ) {
        let rect = Rect::new(origin.0, origin.1, plane.width as i32, plane.height as i32);
        self.rows(rect, |left, top, row| {
            for (pixel, &value) in row.iter_mut().zip(&plane.values[top * plane.width + left..]) {
                *pixel = combine(value, *pixel);
            }
        });
    }
}
