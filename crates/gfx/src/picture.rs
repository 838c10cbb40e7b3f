//! Single-channel pictures, made at device resolution and coloured as they are drawn.

use std::hash::{Hash, Hasher};

use super::Rect;

/// A grid of values, row by row.
#[derive(Clone, Debug, Default)]
pub struct Plane<T> {
    pub width: usize,
    pub height: usize,
    pub values: Vec<T>,
}

impl<T> Plane<T> {
    pub fn from_fn(width: usize, height: usize, value: impl Fn(usize, usize) -> T) -> Plane<T> {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value(x, y)));
        }
        Plane { width, height, values }
    }

    /// What it covers with its top left at `origin`.
    pub(super) fn at(&self, origin: (i32, i32)) -> Rect {
        Rect::new(origin.0, origin.1, self.width as i32, self.height as i32)
    }
}

impl Plane<u8> {
    /// The picture must have so many `channels` of one byte, which lie side by side in its rows.
    pub fn from_png(png: &[u8], channels: u8) -> Option<Plane<u8>> {
        use image::ImageDecoder;
        let decoder = image::codecs::png::PngDecoder::new(std::io::Cursor::new(png)).ok()?;
        if decoder.color_type().bytes_per_pixel() != channels {
            return None;
        }
        let (width, height) = decoder.dimensions();
        let (width, height) = (width as usize * usize::from(channels), height as usize);
        let mut values = vec![0; width * height];
        decoder.read_image(&mut values).ok()?;
        Some(Plane { width, height, values })
    }

    /// The picture at another size, by bilinear interpolation.
    pub fn resized(self, width: usize, height: usize) -> Plane<u8> {
        if (width, height) == (self.width, self.height) {
            return self;
        }
        let source = |to: usize, to_size: usize, size: usize| {
            let at = ((to as f32 + 0.5) * size as f32 / to_size as f32 - 0.5).max(0.0);
            (at as usize, (at as usize + 1).min(size - 1), at - (at as usize) as f32)
        };
        let columns: Vec<_> = (0..width).map(|x| source(x, width, self.width)).collect();
        let rows: Vec<_> = (0..height).map(|y| source(y, height, self.height)).collect();
        Plane::from_fn(width, height, |x, y| {
            let ((left, right, across), (top, bottom, down)) = (columns[x], rows[y]);
            let at = |x: usize, y: usize| f32::from(self.values[y * self.width + x]);
            let row = |y| lerp(at(left, y), at(right, y), across);
            (lerp(row(top), row(bottom), down) + 0.5) as u8
        })
    }
}

/// A recipe for a picture. The renderer keeps the result for as long as frames show it.
#[derive(Clone, Copy, Debug)]
pub struct Picture {
    /// Tells recipes apart, which the addresses of functions cannot be trusted to do.
    pub id: u8,
    /// It is made for the whole window, and a shape shows the part at its own place.
    pub spans_window: bool,
    /// Takes the width and height in device pixels, and the viewport's scale.
    pub make: fn(usize, usize, f32) -> Plane<u8>,
}

impl Hash for Picture {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

/// A value from 0 to 1 that looks random and depends only on its arguments.
#[inline(always)]
pub fn noise(x: u32, y: u32) -> f32 {
    let mut bits = x.wrapping_mul(0x85eb_ca6b) ^ y.wrapping_mul(0xc2b2_ae35);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    ((bits ^ bits >> 13).wrapping_mul(0x297a_2d39) >> 16) as f32 / 65_535.0
}

/// [`noise`] eased between whole coordinates, which must not be negative.
pub fn smooth_noise(x: f32, y: f32) -> f32 {
    let ease = |t: f32| t * t * (3.0 - 2.0 * t);
    let (column, row) = (x as u32, y as u32);
    let across = |row| lerp(noise(column, row), noise(column + 1, row), ease(x - column as f32));
    lerp(across(row), across(row + 1), ease(y - row as f32))
}

pub fn cached<K: PartialEq, V>(cache: &mut Vec<(K, V)>, key: K, make: impl FnOnce() -> V) -> &V {
    let index = cache.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
        cache.push((key, make()));
        cache.len() - 1
    });
    &cache[index].1
}

fn lerp(from: f32, to: f32, amount: f32) -> f32 {
    from + (to - from) * amount
}
