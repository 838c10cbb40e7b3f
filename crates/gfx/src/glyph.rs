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
const SLOTS: usize = 4096;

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
    /// In the order of their first use, in which a frame is likely to read them again.
    glyphs: Vec<Glyph>,
    /// A hash table with linear probing. Each slot has an index plus one, or zero.
    slots: Vec<u16>,
}

impl Glyphs {
    pub fn new(scale: f32) -> Glyphs {
        Glyphs { scale, glyphs: Vec::new(), slots: vec![0; SLOTS] }
    }

    pub fn clear(&mut self) {
        self.glyphs.clear();
        self.slots.fill(0);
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
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOTS.ilog2());
        let mut slot = hash as usize;
        while let Some(index) = usize::from(self.slots[slot]).checked_sub(1) {
            if self.glyphs[index].key == key {
                return &self.glyphs[index];
            }
            slot = (slot + 1) % SLOTS;
        }
        if self.glyphs.len() == MAX_GLYPHS {
            self.clear();
            slot = hash as usize;
        }
        let (offset, mask) = rasterise(character, style, self.scale, f32::from(phase) / PHASES);
        let advance = style.advance(character) * self.scale;
        self.glyphs.push(Glyph { key, advance, offset, mask });
        self.slots[slot] = self.glyphs.len() as u16;
        &self.glyphs[self.glyphs.len() - 1]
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_glyph_is_its_own_before_and_after_the_cache_fills() {
        let mut glyphs = Glyphs::new(1.0);
        let asked = (8..30).flat_map(|size| ('!'..='~').map(move |it| (it, TextStyle::bold(size))));
        assert!(asked.clone().count() > MAX_GLYPHS);
        for (character, style) in asked {
            let (_, mask) = rasterise(character, style, 1.0, 0.0);
            for _made_then_found in 0..2 {
                assert_eq!(glyphs.glyph(character, style, 0).mask.values, mask.values);
            }
            assert!(glyphs.glyphs.len() <= MAX_GLYPHS);
        }
    }
}
