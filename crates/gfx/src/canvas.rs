use super::span::{self, Block};
use super::{Plane, Rect, Rgba};

/// A frame buffer, in device pixels, that paints only inside `clip`.
///
/// What a pixel becomes never depends on the clip. That is what makes a partial repaint equal a
/// full one.
pub struct Canvas<'a> {
    pub pixels: &'a mut [u32],
    /// The part of the frame that `pixels` holds.
    pub area: Rect,
    pub clip: Rect,
}

impl Canvas<'_> {
    #[inline(always)]
    fn index(&self, x: i32, y: i32) -> usize {
        ((y - self.area.y) * self.area.width + x - self.area.x) as usize
    }

    /// The visible part of `rect`, for which `values` has one each, row by row.
    #[inline(always)]
    fn block<'a, T>(&'a mut self, rect: Rect, values: &'a [T]) -> Option<Block<'a, T>> {
        let visible = Some(rect.intersection(self.clip)).filter(|it| !it.is_empty())?;
        let (stride, width, value_stride) =
            (self.area.width as usize, visible.width as usize, rect.width as usize);
        let start = self.index(visible.x, visible.y);
        let pixels = &mut self.pixels[start..][..(visible.height as usize - 1) * stride + width];
        let hidden = (visible.y - rect.y) as usize * value_stride + (visible.x - rect.x) as usize;
        Some(Block { pixels, stride, width, values: &values[hidden..], value_stride })
    }

    pub fn fill(&mut self, rect: Rect, colour: Rgba) {
        if let Some(block) = self.block(rect, &[(); usize::MAX]) {
            span::fill(block, colour);
        }
    }

    /// Lays the colour that `shade` gives for the middle of each pixel.
    pub fn shade(&mut self, rect: Rect, shade: &dyn Fn(f32, f32) -> Rgba) {
        let visible = rect.intersection(self.clip);
        for y in visible.y..visible.bottom() {
            for x in visible.x..visible.right() {
                let pixel = &mut self.pixels[self.index(x, y)];
                *pixel = shade(x as f32 + 0.5, y as f32 + 0.5).over(*pixel);
            }
        }
    }

    pub fn overlay(&mut self, origin: (i32, i32), sprite: &Plane<Rgba>) {
        if let Some(block) = self.block(sprite.at(origin), &sprite.values) {
            span::overlay(block);
        }
    }

    /// Lays `colour` as thickly as `mask` says.
    pub fn stencil(&mut self, origin: (i32, i32), mask: &Plane<u8>, colour: Rgba) {
        if let Some(block) = self.block(mask.at(origin), &mask.values) {
            span::stencil(block, colour);
        }
    }

    /// Shows `levels` as the colours from one end to the other.
    pub fn ramp(&mut self, origin: (i32, i32), levels: &Plane<u8>, ends: (Rgba, Rgba)) {
        if let Some(block) = self.block(levels.at(origin), &levels.values) {
            span::ramp(block, ends);
        }
    }
}
