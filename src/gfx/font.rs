//! The built-in font, read in place from the executable, and a spare one for what it lacks.

use std::sync::{LazyLock, OnceLock};

use ttf_parser::{Face, GlyphId};

use super::{FontGlyph, Outline};

static FACE: LazyLock<Option<Face>> =
    LazyLock::new(|| Face::parse(include_bytes!("../../assets/font/HappyKai.ttf"), 0).ok());

static SPARE: OnceLock<fn(char) -> Option<FontGlyph>> = OnceLock::new();

/// Names the source of the glyphs that the built-in font lacks.
pub fn set_spare_font(source: fn(char) -> Option<FontGlyph>) {
    _ = SPARE.set(source);
}

fn spare(character: char) -> Option<FontGlyph> {
    SPARE.get().filter(|_| !character.is_control())?(character)
}

/// Chinese and the scripts encoded after it, which are given a whole em without asking a font.
pub fn is_wide(character: char) -> bool {
    character >= '\u{2e80}'
}

fn find(character: char) -> Option<(&'static Face<'static>, GlyphId)> {
    let face = FACE.as_ref()?;
    Some((face, face.glyph_index(character)?))
}

pub fn has_glyph(character: char) -> bool {
    find(character).is_some()
}

/// In ems. A character that no font has takes a whole one.
pub fn advance(character: char) -> f32 {
    let known = find(character).and_then(|(face, glyph)| {
        Some(f32::from(face.glyph_hor_advance(glyph)?) / f32::from(face.units_per_em()))
    });
    known
        .or_else(|| Some(spare((!is_wide(character)).then_some(character)?)?.advance))
        .unwrap_or(1.0)
}

pub fn outline(character: char) -> Outline {
    match find(character) {
        Some((face, glyph)) => Outline::read(face, glyph),
        None => spare(character).map_or_else(Outline::placeholder, |glyph| glyph.outline),
    }
}
