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
    let glyf = write_glyph(outline);
    let (ascent, descent, right) = (EM, -EM / 4, EM + EM / 4);
    let head = [
        1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 1, EM, 0, 0, 0, 0, 0, 0, 0, 0, descent, descent, right,
        ascent, 0, 8, 2, 1, 0,
    ];
    let length = 2 * glyf.len() as i32;
    let tables: [(_, &[i32]); 5] = [
        (b"glyf", &glyf),
        (b"head", &head),
        (b"hhea", &[1, 0, ascent, descent, 0, EM, 0, 0, EM, 1, 0, 0, 0, 0, 0, 0, 0, 0]),
        (b"loca", &[0, 0, length >> 16, length]),
        (b"maxp", &[1, 0, 1, 1024, 64, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0]),
    ];
    let mut font = Vec::new();
    // The search fields are those for five tables.
    write_words(&[1, 0, 5, 64, 2, 16], &mut font);
    let mut start = 12 + 16 * tables.len() as i32;
    for (tag, table) in tables {
        let length = 2 * table.len() as i32;
        font.extend_from_slice(tag);
        // Nothing reads the checksum.
        write_words(&[0, 0, start >> 16, start, length >> 16, length], &mut font);
        start += length;
    }
    for (_, table) in tables {
        write_words(table, &mut font);
    }
    font
}

/// As words. The bounds are left at zero, since fontdue measures the contours itself.
fn write_glyph(outline: &Outline) -> Vec<i32> {
    let mut glyf = vec![outline.contours.len() as i32, 0, 0, 0, 0];
    let mut knots = Vec::new();
    for contour in &outline.contours {
        knots.extend_from_slice(contour);
        glyf.push(knots.len() as i32 - 1);
    }
    // One idle byte of instructions makes an odd number of flags fill whole words.
    let mut bytes = vec![0; knots.len() % 2];
    glyf.push(bytes.len() as i32);
    bytes.extend(knots.iter().map(|knot| u8::from(knot.on_curve)));
    glyf.extend(bytes.as_chunks().0.iter().map(|&pair| i32::from(u16::from_be_bytes(pair))));
    for is_x in [true, false] {
        let mut last = 0;
        for knot in &knots {
            let place = ((if is_x { knot.x } else { knot.y }) * EM as f32).round() as i32;
            glyf.push(place - last);
            last = place;
        }
    }
    glyf
}

/// Appends the low 16 bits of each value.
fn write_words(values: &[i32], bytes: &mut Vec<u8>) {
    for &value in values {
        bytes.extend_from_slice(&(value as u16).to_be_bytes());
    }
}
