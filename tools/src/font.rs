//! Cuts the built-in font from LXGW WenKai: only the characters that the game shows.

use std::collections::BTreeSet;

use happy_gomoku::unstable::gfx::{FontGlyph, Outline, write_font};
use happy_gomoku::unstable::ui::{Language, Text};
use ttf_parser::{Face, name_id};

use crate::{Outcome, asset_path};

/// Where Debian's `fonts-lxgw-wenkai` puts it.
const SOURCE: &str = "/usr/share/fonts/truetype/lxgw-wenkai/LXGWWenKai-Regular.ttf";
/// The licence reserves the source's name for unmodified copies.
const NAME: &str = "HappyKai";
/// Coarse enough that nearly every coordinate fits one byte, fine enough for the title at scale 4.
const UNITS_PER_EM: u16 = 500;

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
    Ok(std::fs::write(asset_path(&format!("font/{NAME}.ttf")), font)?)
}

/// The strings' characters, and all that a number field can be expected to show.
fn characters() -> BTreeSet<char> {
    let strings =
        Text::ALL.iter().flat_map(|text| Language::ALL.map(|language| text.get(language)));
    let shown = strings.flat_map(str::chars).filter(|&character| !character.is_control());
    shown.chain(' '..='~').chain('０'..='９').collect()
}

fn subset(face: &Face) -> Result<Vec<u8>, String> {
    let glyph = |character| {
        let id = face.glyph_index(character).ok_or(format!("the font has no {character:?}"))?;
        let advance = face.glyph_hor_advance(id).map_or(0.0, f32::from);
        let mut outline = Outline::read(face, id);
        drop_implied_knots(&mut outline);
        Ok(FontGlyph { character, advance: advance / f32::from(face.units_per_em()), outline })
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
    let names = [
        (name_id::COPYRIGHT_NOTICE, &*kept(name_id::COPYRIGHT_NOTICE)?),
        (name_id::FAMILY, NAME),
        (name_id::SUBFAMILY, "Regular"),
        (name_id::FULL_NAME, NAME),
        (name_id::POST_SCRIPT_NAME, NAME),
        (name_id::LICENSE, &*kept(name_id::LICENSE)?),
    ];
    Ok(write_font(&glyphs, UNITS_PER_EM, &names))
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
