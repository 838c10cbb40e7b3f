//! Writes a minimal TrueType font: the built-in subset, and the one-glyph fonts given to fontdue.

use super::Outline;

#[derive(Clone)]
pub struct FontGlyph {
    pub character: char,
    /// In ems.
    pub advance: f32,
    pub outline: Outline,
}

/// A font of `glyphs`, which are in order of character, on a grid of `em` units. `names` are the
/// name table's entries by id.
pub fn write_font(glyphs: &[FontGlyph], em: u16, names: &[(u16, &str)]) -> Vec<u8> {
    let (count, em) = (glyphs.len() as i32, i32::from(em));
    let (mut glyf, mut loca, mut hmtx) = (Vec::new(), longs(&[0, 0]), words(&[em, 0]));
    let mut cmap = words(&[0, 1, 3, 10, 0, 12, 12, 0]);
    cmap.extend(longs(&[16 + 12 * count, 0, count]));
    for (id, glyph) in (1..).zip(glyphs) {
        let left = write_glyph(&glyph.outline, em as f32, &mut glyf);
        loca.extend(longs(&[glyf.len() as i32]));
        hmtx.extend(words(&[(glyph.advance * em as f32).round() as i32, left]));
        cmap.extend(longs(&[glyph.character as i32, glyph.character as i32, id]));
    }
    let (ascent, descent) = (em, -em / 4);
    let mut head = words(&[1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 1, em, 0, 0, 0, 0, 0, 0, 0, 0]);
    head.extend(words(&[descent, descent, em - descent, ascent, 0, 8, 2, 1, 0]));
    let hhea = words(&[1, 0, ascent, descent, 0, em, 0, 0, em, 1, 0, 0, 0, 0, 0, 0, 0, count + 1]);
    let maxp = words(&[1, 0, count + 1, 1024, 64, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0]);
    assemble(&[
        (b"cmap", cmap),
        (b"glyf", glyf),
        (b"head", head),
        (b"hhea", hhea),
        (b"hmtx", hmtx),
        (b"loca", loca),
        (b"maxp", maxp),
        (b"name", name_table(names)),
    ])
}

/// Appends a simple glyph, and gives its left edge.
fn write_glyph(outline: &Outline, em: f32, glyf: &mut Vec<u8>) -> i32 {
    let snap = |ems: f32| (ems * em).round() as i32;
    let knots = || outline.contours.iter().flatten();
    let range = |values: &mut dyn Iterator<Item = i32>| {
        values.fold((i32::MAX, i32::MIN), |(low, high), value| (low.min(value), high.max(value)))
    };
    if knots().next().is_none() {
        return 0;
    }
    let (left, right) = range(&mut knots().map(|knot| snap(knot.x)));
    let (bottom, top) = range(&mut knots().map(|knot| snap(knot.y)));
    glyf.extend(words(&[outline.contours.len() as i32, left, bottom, right, top]));
    let mut end = -1;
    for contour in &outline.contours {
        end += contour.len() as i32;
        glyf.extend(words(&[end]));
    }
    glyf.extend(words(&[0]));
    let (mut xs, mut ys, mut last) = (Vec::new(), Vec::new(), (0, 0));
    for knot in knots() {
        let (x, y) = (snap(knot.x), snap(knot.y));
        let (x_flags, y_flags) = (write_step(x - last.0, &mut xs), write_step(y - last.1, &mut ys));
        glyf.push(u8::from(knot.on_curve) | x_flags | y_flags << 1);
        last = (x, y);
    }
    glyf.extend(xs.iter().chain(&ys));
    left
}

/// Appends one coordinate's change in its shortest form, and gives the flags that say so for x.
fn write_step(step: i32, bytes: &mut Vec<u8>) -> u8 {
    const SHORT: u8 = 0x02;
    const SAME_OR_POSITIVE: u8 = 0x10;
    match step {
        0 => SAME_OR_POSITIVE,
        -255..=255 => {
            bytes.push(step.unsigned_abs() as u8);
            if step > 0 { SHORT | SAME_OR_POSITIVE } else { SHORT }
        }
        _ => {
            bytes.extend(words(&[step]));
            0
        }
    }
}

fn name_table(names: &[(u16, &str)]) -> Vec<u8> {
    let count = names.len() as i32;
    let (mut table, mut text) = (words(&[0, count, 6 + 12 * count]), Vec::new());
    for &(id, name) in names {
        let start = text.len() as i32;
        text.extend(name.encode_utf16().flat_map(u16::to_be_bytes));
        table.extend(words(&[3, 1, 0x409, id.into(), text.len() as i32 - start, start]));
    }
    table.extend(text);
    table
}

/// Joins exactly eight tables, which the search fields of the header assume.
fn assemble(tables: &[(&[u8; 4], Vec<u8>); 8]) -> Vec<u8> {
    let mut font = words(&[1, 0, 8, 128, 3, 0]);
    let (body_start, mut body) = (12 + 16 * tables.len(), Vec::new());
    for (tag, table) in tables {
        let start = body.len();
        body.extend(table);
        body.resize(body.len().next_multiple_of(4), 0);
        let quads = body[start..].as_chunks().0.iter();
        let checksum = quads.fold(0i32, |sum, &quad| sum.wrapping_add(i32::from_be_bytes(quad)));
        font.extend(*tag);
        font.extend(longs(&[checksum, (body_start + start) as i32, table.len() as i32]));
    }
    font.extend(body);
    font
}

fn words(values: &[i32]) -> Vec<u8> {
    values.iter().flat_map(|&value| (value as u16).to_be_bytes()).collect()
}

fn longs(values: &[i32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_be_bytes()).collect()
}
