//! The built-in font's format, which takes under half the room of TrueType.
//!
//! Each glyph is range-coded by itself, so that it can be read in place, with odds that were
//! counted over the whole font. The file holds the number of glyphs, the odds, an index in order
//! of character, the glyphs, and the font's copyright notice.

use assets::range::{Coder, Counter, Decoder, Encoder};

use super::outline::Knot;
use super::{FontGlyph, Outline};

const ADVANCE_UNITS: f32 = 500.0;
/// Two bytes of character, two of advance and three of place.
const ENTRY: usize = 7;

/// A number is coded as its length in bits, its sign, and its other bits.
const LENGTHS: usize = 11;
const ODDS_PER_NUMBER: usize = 2 * LENGTHS;
/// The kinds of number, each with odds of its own.
const HEADER: usize = 0;
const CURVE_FLAG: usize = HEADER + 3;
const ALONG: usize = CURVE_FLAG + 8;
const ACROSS: usize = ALONG + 8 * SIZES;
const ODDS: usize = (ACROSS + 8 * SIZES) * ODDS_PER_NUMBER;
const SIZES: usize = 7;

pub struct FontPack<'a>(pub &'a [u8]);

impl FontPack<'_> {
    fn index(&self) -> &[[u8; ENTRY]] {
        let count = u16::from_le_bytes([self.0[0], self.0[1]]);
        &self.0[2 + ODDS..].as_chunks().0[..count.into()]
    }

    fn entry(&self, character: char) -> Option<&[u8; ENTRY]> {
        let (index, code) = (self.index(), u16::try_from(character).ok()?);
        let code_of = |entry: &[u8; ENTRY]| u16::from_le_bytes([entry[0], entry[1]]);
        // The index begins with all of ASCII.
        let direct = index.get(usize::from(code).wrapping_sub(32));
        direct
            .filter(|entry| code_of(entry) == code)
            .or_else(|| index.get(index.binary_search_by_key(&code, code_of).ok()?))
    }

    /// In ems.
    pub fn advance(&self, character: char) -> Option<f32> {
        let entry = self.entry(character)?;
        Some(f32::from(u16::from_le_bytes([entry[2], entry[3]])) / ADVANCE_UNITS)
    }

    pub fn outline(&self, character: char) -> Option<Outline> {
        let &[.., low, middle, high] = self.entry(character)?;
        let start = u32::from_le_bytes([low, middle, high, 0]) as usize;
        let mut outline = Outline::default();
        code_outline(&mut Decoder::new(&self.0[2..], &self.0[start..]), 0, &mut outline);
        Some(outline)
    }
}

/// Packs `glyphs`, which are in order of character, each on a grid of so many units to the em.
pub fn pack_font(glyphs: &[(FontGlyph, u16)], notice: &str) -> Result<Vec<u8>, String> {
    let mut counter = Counter::new(ODDS);
    for (glyph, grid) in glyphs {
        code_outline(&mut counter, (*grid).into(), &mut glyph.outline.clone());
    }
    let odds = counter.odds();
    let mut pack = [&(glyphs.len() as u16).to_le_bytes()[..], &odds].concat();
    let (body_start, mut body) = (pack.len() + ENTRY * glyphs.len(), Vec::new());
    for (FontGlyph { character, advance, outline }, grid) in glyphs {
        let code = u16::try_from(*character).map_err(|_| format!("{character} is above U+FFFF"))?;
        pack.extend(code.to_le_bytes());
        pack.extend(((advance * ADVANCE_UNITS).round() as u16).to_le_bytes());
        pack.extend(&((body_start + body.len()) as u32).to_le_bytes()[..3]);
        let mut encoder = Encoder::new(&odds[..]);
        code_outline(&mut encoder, (*grid).into(), &mut outline.clone());
        body.extend(encoder.finish());
    }
    Ok([&pack, &body, notice.as_bytes()].concat())
}

/// Serves both ways: an encoder is told what `outline` holds, and a decoder fills it.
fn code_outline(coder: &mut dyn Coder, grid: i32, outline: &mut Outline) {
    let grid = code_number(coder, HEADER, grid) as f32;
    let contours = code_number(coder, HEADER + 1, outline.contours.len() as i32);
    outline.contours.resize(contours as usize, Vec::new());
    let mut pen = [0, 0];
    for contour in &mut outline.contours {
        let knots = code_number(coder, HEADER + 1, contour.len() as i32);
        contour.resize(knots as usize, Knot { x: 0.0, y: 0.0, on_curve: true });
        let (mut flags, mut last) = (0, None);
        for knot in contour {
            let on_curve = coder.bit((CURVE_FLAG + flags) * ODDS_PER_NUMBER, knot.on_curve);
            flags = (flags << 1 | usize::from(on_curve)) & 7;
            let target = [knot.x, knot.y].map(|ems| (ems * grid).round() as i32);
            let step = [target[0] - pen[0], target[1] - pen[1]];
            let step = match last {
                Some(last) => code_step(coder, flags, last, step),
                None => step.map(|units| code_number(coder, HEADER + 2, units)),
            };
            last = Some(if last.is_some() { step } else { [1, 0] });
            pen = [pen[0] + step[0], pen[1] + step[1]];
            *knot = Knot { x: pen[0] as f32 / grid, y: pen[1] as f32 / grid, on_curve };
        }
    }
}

/// Outlines are smooth, so a step is told as how far it goes along the main axis of the `last`
/// one, and how far it strays from that one's line.
fn code_step(coder: &mut dyn Coder, flags: usize, last: [i32; 2], mut step: [i32; 2]) -> [i32; 2] {
    let main = usize::from(last[1].abs() > last[0].abs());
    let forwards = if last[main] < 0 { -1 } else { 1 };
    let leftwards = if main == 0 { forwards } else { -forwards };
    let kind = |base, units: i32| base + flags * SIZES + bit_length(units).min(SIZES - 1);
    let along = code_number(coder, kind(ALONG, last[main]), step[main] * forwards);
    let run = last[main].abs().max(1);
    let straight = (2 * along * last[1 - main] + run).div_euclid(2 * run);
    let across = code_number(coder, kind(ACROSS, along), (step[1 - main] - straight) * leftwards);
    (step[main], step[1 - main]) = (along * forwards, straight + across * leftwards);
    step
}

fn code_number(coder: &mut dyn Coder, kind: usize, value: i32) -> i32 {
    let (odds, mut length) = (kind * ODDS_PER_NUMBER, 0);
    while length < LENGTHS && coder.bit(odds + length, bit_length(value) > length) {
        length += 1;
    }
    if length == 0 {
        return 0;
    }
    let negative = coder.bit(odds + LENGTHS + length - 1, value < 0);
    let size = (0..length - 1).rev().fold(1, |size, place| {
        // The low bits of all numbers share odds, in room that a flag leaves unused.
        let odds = CURVE_FLAG * ODDS_PER_NUMBER + 1 + usize::from(size == 1) * length;
        size << 1 | i32::from(coder.bit(odds, value.abs() >> place & 1 == 1))
    });
    if negative { -size } else { size }
}

fn bit_length(value: i32) -> usize {
    (i32::BITS - value.abs().leading_zeros()) as usize
}
