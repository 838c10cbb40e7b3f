//! The built-in font, read in place from the executable.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

use super::Outline;

static FACE: LazyLock<Option<Face>> =
    LazyLock::new(|| Face::parse(include_bytes!("../../assets/font/HappyKai.ttf"), 0).ok());

fn find(character: char) -> Option<(&'static Face<'static>, GlyphId)> {
    let face = FACE.as_ref()?;
    Some((face, face.glyph_index(character)?))
}

pub fn has_glyph(character: char) -> bool {
    find(character).is_some()
}

/// In ems. A character that the font lacks takes a whole one.
pub fn advance(character: char) -> f32 {
    let known = find(character).and_then(|(face, glyph)| {
        Some(f32::from(face.glyph_hor_advance(glyph)?) / f32::from(face.units_per_em()))
    });
    known.unwrap_or(1.0)
}

pub fn outline(character: char) -> Outline {
    find(character).map_or_else(Outline::placeholder, |(face, glyph)| Outline::read(face, glyph))
}
