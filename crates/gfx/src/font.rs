//! The built-in font, read in place from the executable, and a spare one for what it lacks.

use std::sync::OnceLock;

use super::{FontGlyph, FontPack, Outline};

static BUILT_IN: FontPack = FontPack(assets::FONT);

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

pub fn has_glyph(character: char) -> bool {
    BUILT_IN.advance(character).is_some()
}

/// In ems. A character that no font has takes a whole one.
pub fn advance(character: char) -> f32 {
    let narrow_spare = || Some(spare((!is_wide(character)).then_some(character)?)?.advance);
    BUILT_IN.advance(character).or_else(narrow_spare).unwrap_or(1.0)
}

pub fn outline(character: char) -> Outline {
    let known = BUILT_IN.outline(character).or_else(|| Some(spare(character)?.outline));
    known.unwrap_or_else(Outline::placeholder)
}
