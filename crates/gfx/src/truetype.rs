//! Writes the minimal TrueType fonts, of one glyph each, that fontdue is given.

use super::Outline;

#[derive(Clone)]
pub struct FontGlyph {
    pub character: char,
    /// In ems.
    pub advance: f32,
    pub outline: Outline,
}

/// Units to the em.
const EM: i32 = 2048;

/// A font whose glyph 0 is `outline`. It needs no character map, as fontdue always loads that one.
pub fn write_font(outline: &Outline) -> Vec<u8> {
    let mut glyf = Vec::new();
    write_glyph(outline, &mut glyf);
    let loca = longs(&[0, glyf.len() as i32]);
    let (ascent, descent) = (EM, -EM / 4);
    let mut head = words(&[1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 1, EM, 0, 0, 0, 0, 0, 0, 0, 0]);
    head.extend(words(&[descent, descent, EM - descent, ascent, 0, 8, 2, 1, 0]));
    let hhea = words(&[1, 0, ascent, descent, 0, EM, 0, 0, EM, 1, 0, 0, 0, 0, 0, 0, 0, 0]);
    let maxp = words(&[1, 0, 1, 1024, 64, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0]);
    assemble(&[(b"glyf", glyf), (b"head", head), (b"hhea", hhea), (b"loca", loca), (b"maxp", maxp)])
}

fn write_glyph(outline: &Outline, glyf: &mut Vec<u8>) {
    let snap = |ems: f32| (ems * EM as f32).round() as i32;
    let knots = || outline.contours.iter().flatten();
    let range = |values: &mut dyn Iterator<Item = i32>| {
        values.fold((i32::MAX, i32::MIN), |(low, high), value| (low.min(value), high.max(value)))
    };
    if knots().next().is_none() {
        return;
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

/// Joins exactly five tables, which the search fields of the header assume. Nothing reads their
/// checksums.
fn assemble(tables: &[(&[u8; 4], Vec<u8>); 5]) -> Vec<u8> {
    let mut font = words(&[1, 0, 5, 64, 2, 16]);
    let (body_start, mut body) = (12 + 16 * tables.len(), Vec::new());
    for (tag, table) in tables {
        font.extend(*tag);
        font.extend(longs(&[0, (body_start + body.len()) as i32, table.len() as i32]));
        body.extend(table);
        body.resize(body.len().next_multiple_of(4), 0);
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
