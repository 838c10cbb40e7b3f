//! Glyphs from the browser's fonts, for characters that the built-in font lacks.

use std::cell::RefCell;
use std::collections::BTreeMap;

use happy_gomoku::unstable::gfx::FontGlyph;

use super::{browser, parcel};
use crate::trace::trace;

/// In pixels: enough that no step shows in text on the finest screens.
const EM: i32 = 96;
const SIDE: i32 = 2 * EM;
const PEN: (i32, i32) = (EM / 2, 3 * EM / 2);
/// More than a frame can show.
const MAX_GLYPHS: usize = 1000;

thread_local! {
    static KNOWN: RefCell<BTreeMap<char, FontGlyph>> = const { RefCell::new(BTreeMap::new()) };
}

pub fn glyph(character: char) -> Option<FontGlyph> {
    KNOWN.with_borrow_mut(|known| {
        if known.len() > MAX_GLYPHS {
            known.clear();
        }
        Some(known.entry(character).or_insert_with(|| ask_browser(character)).clone())
    })
}

fn ask_browser(character: char) -> FontGlyph {
    let advance = browser::draw_glyph(character.into(), EM, SIDE, PEN.0, PEN.1) / EM as f32;
    let ink: Vec<u8> =
        parcel::bytes().as_chunks().0.iter().map(|&[_, _, _, alpha]| alpha).collect();
    FontGlyph { character, advance, outline: trace(&ink, SIDE as usize, PEN, EM as f32) }
}
