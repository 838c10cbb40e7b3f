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

struct Glyph {
    /// From the pen to the mask's top left.
    offset: (i32, i32),
    mask: Plane<u8>,
}

pub struct Glyphs {
    scale: f32,
    /// In order of a key made of character, style and phase.
    known: Vec<(u64, Glyph)>,
}

impl Glyphs {
    pub fn new(scale: f32) -> Glyphs {
        Glyphs { scale, known: Vec::new() }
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
        if self.known.len() > MAX_GLYPHS {
            self.known.clear();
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
            pen += style.advance(character) * self.scale;
        }
    }

    fn glyph(&mut self, character: char, style: TextStyle, phase: u8) -> &Glyph {
        let look = u32::from_be_bytes([0, style.size, style.weight as u8, phase]);
        let key = u64::from(character) << 32 | u64::from(look);
        let index =
            self.known.binary_search_by_key(&key, |known| known.0).unwrap_or_else(|index| {
                let glyph = rasterise(character, style, self.scale, f32::from(phase) / PHASES);
                self.known.insert(index, (key, glyph));
                index
            });
        &self.known[index].1
    }
}

fn rasterise(character: char, style: TextStyle, scale: f32, shift: f32) -> Glyph {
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
        return Glyph { offset: (0, 0), mask: Plane::default() };
    };
    let (metrics, values) = single.rasterize_indexed(0, pixels);
    let mut mask = Plane { width: metrics.width, height: metrics.height, values };
    if style.weight == Weight::Brush {
        dry_the_brush(&mut mask, pixels, character);
    }
    Glyph { offset: (metrics.xmin, -metrics.ymin - metrics.height as i32), mask }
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
