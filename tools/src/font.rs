//! Cuts the built-in font from LXGW WenKai: only the characters that the game shows.

use std::collections::BTreeSet;

use happy_gomoku::unstable::gfx::{FontGlyph, Outline, pack_font};
use happy_gomoku::unstable::record::Fault;
use happy_gomoku::unstable::settings::Language;
use happy_gomoku::unstable::widgets::{Text, fault_wording};
use ttf_parser::{Face, name_id};

use crate::{Outcome, asset_path};

/// Where Debian's `fonts-lxgw-wenkai` puts it.
const SOURCE: &str = "/usr/share/fonts/truetype/lxgw-wenkai/LXGWWenKai-Regular.ttf";
/// The licence reserves the source's name for unmodified copies.
const NAME: &str = "HappyKai";
/// Units to the em: a point moves a tenth of a pixel at most, in a heading at scale 2.
const GRID: u16 = 240;
/// For the title, which is twice as large, and for ASCII, which costs little.
const FINE_GRID: u16 = 500;

pub fn run(args: &[String]) -> Outcome {
    let path = match args {
        [] => SOURCE,
        [path] => path,
        _ => return Err("takes at most the path of LXGWWenKai-Regular.ttf".into()),
    };
    let source = std::fs::read(path)
        .map_err(|error| format!("{path}: {error} (Debian has it in fonts-lxgw-wenkai)"))?;
    let font = subset(&Face::parse(&source, 0).map_err(|error| format!("{path}: {error}"))?)?;
    println!("{} characters, {} bytes", characters().len(), font.len());
    Ok(std::fs::write(asset_path(&format!("font/{NAME}.bin")), font)?)
}

/// The strings' characters, and all that a number field can be expected to show.
fn characters() -> BTreeSet<char> {
    let strings =
        Text::ALL.iter().flat_map(|text| Language::ALL.map(|language| text.get(language)));
    let faults = Fault::ALL
        .iter()
        .flat_map(|&fault| Language::ALL.map(|language| fault_wording(fault, language)));
    let shown =
        strings.chain(faults).flat_map(str::chars).filter(|&character| !character.is_control());
    shown.chain(' '..='~').chain('０'..='９').collect()
}

fn subset(face: &Face) -> Result<Vec<u8>, String> {
    let glyph = |character| {
        let id = face.glyph_index(character).ok_or(format!("the font has no {character:?}"))?;
        let advance = face.glyph_hor_advance(id).map_or(0.0, f32::from);
        let mut outline = Outline::read(face, id);
        drop_implied_knots(&mut outline);
        let in_title = Language::ALL.iter().any(|&it| Text::Title.get(it).contains(character));
        let grid = if in_title || character.is_ascii() { FINE_GRID } else { GRID };
        drop_repeated_knots(&mut outline, grid.into());
        let advance = advance / f32::from(face.units_per_em());
        Ok((FontGlyph { character, advance, outline }, grid))
    };
    let glyphs = characters().into_iter().map(glyph).collect::<Result<Vec<_>, String>>()?;
    let kept = |id| {
        let mut names = face.names().into_iter().filter(|name| name.is_unicode());
        let name =
            names.find(|name| name.name_id == id).ok_or(format!("the font has no name {id}"))?;
        let units: Vec<u16> =
            name.name.as_chunks().0.iter().map(|&pair| u16::from_be_bytes(pair)).collect();
        Ok::<_, String>(String::from_utf16_lossy(&units))
    };
    let (copyright, licence) = (kept(name_id::COPYRIGHT_NOTICE)?, kept(name_id::LICENSE)?);
    pack_font(&glyphs, &format!("\n{NAME}\n{copyright}\n{licence}\n"))
}

/// Knots that fall on one point of the grid would leave no direction in which to thicken.
fn drop_repeated_knots(outline: &mut Outline, grid: f32) {
    for contour in &mut outline.contours {
        contour.dedup_by(|knot, kept| {
            let same = |a: f32, b: f32| (a * grid).round() == (b * grid).round();
            let repeated = same(knot.x, kept.x) && same(knot.y, kept.y);
            kept.on_curve |= repeated;
            repeated
        });
    }
}

/// TrueType implies an on-curve point halfway between two control points, so it need not be stored.
fn drop_implied_knots(outline: &mut Outline) {
    for contour in &mut outline.contours {
        let count = contour.len();
        let needed = |index: &usize| {
            let [before, knot, after] = [count - 1, 0, 1].map(|n| contour[(index + n) % count]);
            let miss = (before.x + after.x - 2.0 * knot.x).hypot(before.y + after.y - 2.0 * knot.y);
            !knot.on_curve || before.on_curve || after.on_curve || miss > 0.008
        };
        *contour = (0..count).filter(needed).map(|index| contour[index]).collect();
    }
}

#[cfg(test)]
mod tests {
    use happy_gomoku::unstable::gfx::FontPack;

    use super::*;

    #[test]
    fn every_packed_knot_is_within_half_a_unit_of_one_of_the_source() {
        let source = std::fs::read(SOURCE).unwrap();
        let face = Face::parse(&source, 0).unwrap();
        let pack = subset(&face).unwrap();
        for character in characters() {
            let original = Outline::read(&face, face.glyph_index(character).unwrap());
            let packed = FontPack(&pack).outline(character).unwrap();
            assert_eq!(packed.contours.len(), original.contours.len());
            for (packed, original) in packed.contours.iter().zip(&original.contours) {
                assert!(3 * packed.len() >= original.len(), "{character}");
                for knot in packed {
                    let misses =
                        original.iter().map(|it| (it.x - knot.x).abs().max((it.y - knot.y).abs()));
                    assert!(misses.fold(1.0, f32::min) * f32::from(GRID) < 0.501, "{character}");
                }
            }
        }
    }
}
