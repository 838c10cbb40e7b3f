//! Rasterises glyphs with fontdue, and keeps them.
//!
//! fontdue outlines every glyph of a font as it loads, at some 10 KB each for Chinese. So it is
//! only ever given a font of one glyph, made when that glyph is first drawn.

use super::canvas::Canvas;
use super::truetype::write_font;
use super::{Plane, Rgba, TextStyle, Weight, font, smooth_noise};

/// Narrow letters are placed to a fraction of a pixel, or their spacing looks uneven.
const PHASES: f32 = 4.0;
const MAX_GLYPHS: usize = 1500;
/// A narrower mask would be painted without the widest vectors.
const LEAST_WIDTH: usize = 8;
const BUCKET_BITS: u32 = 7;

struct Glyph {
    /// Made of character, style and phase.
    key: u64,
    /// In device pixels.
    advance: f32,
    /// From the pen to the mask's top left.
    offset: (i32, i32),
    mask: Plane<u8>,
}

pub struct Glyphs {
    scale: f32,
    /// By the hash of their keys.
    buckets: Vec<Vec<Glyph>>,
    count: usize,
}

impl Glyphs {
    pub fn new(scale: f32) -> Glyphs {
        Glyphs {
            scale,
            buckets: Vec::from_iter((0..1 << BUCKET_BITS).map(|_| Vec::new())),
            count: 0,
        }
    }

    /// `origin` is in device pixels.
    pub fn draw(
        &mut self,
        text: &str,
        origin: (i32, i32),
        style: TextStyle,
        colour: Rgba,
        canvas: &mut Canvas,
    ) {
        if self.count > MAX_GLYPHS {
            *self = Glyphs::new(self.scale);
        }
        let mut pen = 0.0;
        for character in text.chars() {
            let (x, phase) = if character.is_ascii() {
                (pen as i32, (pen * PHASES) as i32 % PHASES as i32)
            } else {
                ((pen + 0.5) as i32, 0)
            };
            let glyph = self.glyph(character, style, phase as u8);
            let corner = (origin.0 + x + glyph.offset.0, origin.1 + glyph.offset.1);
            canvas.stencil(corner, &glyph.mask, colour);
            pen += glyph.advance;
        }
    }

    fn glyph(&mut self, character: char, style: TextStyle, phase: u8) -> &Glyph {
        let look = u32::from_be_bytes([0, style.size, style.weight as u8, phase]);
        let key = u64::from(character) << 32 | u64::from(look);
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - BUCKET_BITS);
        let bucket = &mut self.buckets[hash as usize];
        let index = bucket.iter().position(|glyph| glyph.key == key).unwrap_or_else(|| {
            let (offset, mask) = rasterise(character, style, self.scale, f32::from(phase) / PHASES);
            bucket.push(Glyph {
                key,
                advance: style.advance(character) * self.scale,
                offset,
                mask,
            });
            self.count += 1;
            bucket.len() - 1
        });
        &bucket[index]
    }
}

#[inline(never)]
fn rasterise(character: char, style: TextStyle, scale: f32, shift: f32) -> ((i32, i32), Plane<u8>) {
    let pixels = f32::from(style.size) * scale;
    let mut outline = font::outline(character);
    outline.thicken(match style.weight {
        // The face is drawn for print; at small sizes its strokes need help to reach full ink.
        Weight::Regular => 0.07 / pixels,
        Weight::Bold => 0.017,
        Weight::Brush => 0.021,
    });
    outline.shift_right(shift / pixels);
    let single = write_font(&outline);
    let settings = fontdue::FontSettings {
        scale: pixels * 8.0,
        collection_index: 0,
        load_substitutions: false,
    };
    let Ok(single) = fontdue::Font::from_bytes(single, settings) else {
        return ((0, 0), Plane::default());
    };
    let (metrics, values) = single.rasterize_indexed(0, pixels);
    let mut mask = Plane { width: metrics.width, height: metrics.height, values };
    if style.weight == Weight::Brush {
        dry_the_brush(&mut mask, pixels, character);
    }
    if (1..LEAST_WIDTH).contains(&mask.width) {
        let cover = |x, y| if x < mask.width { mask.values[y * mask.width + x] } else { 0 };
        mask = Plane::from_fn(LEAST_WIDTH, mask.height, cover);
    }
    ((metrics.xmin, -metrics.ymin - metrics.height as i32), mask)
}

/// Lets the paper show through in streaks, more so towards the end of the character, where a
/// real brush runs short of ink.
fn dry_the_brush(mask: &mut Plane<u8>, em: f32, character: char) {
    let seed = (character as u32 % 97) as f32;
    for (index, cover) in mask.values.iter_mut().enumerate() {
        let (x, y) = ((index % mask.width) as f32 / em, (index / mask.width) as f32 / em);
        let bristles = smooth_noise(seed + x * 5.0, (y + 0.22 * x) * 42.0);
        let dryness = smooth_noise(seed + x * 2.5, y * 2.5) * (0.35 + 0.5 * (x + y));
        let gap = ((bristles - 0.45) * 2.2 * dryness * dryness).clamp(0.0, 0.7);
        *cover = (f32::from(*cover) * (1.0 - gap - 0.12 * dryness)) as u8;
    }
}
