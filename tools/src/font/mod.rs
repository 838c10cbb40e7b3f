//! Cuts the built-in font from LXGW WenKai: only the characters that the game shows.

mod contour;
mod simplify;

use std::collections::BTreeSet;

use happy_gomoku::unstable::assets::LESSONS;
use happy_gomoku::unstable::gfx::{FontGlyph, Outline, pack_font};
use happy_gomoku::unstable::record::Fault;
use happy_gomoku::unstable::settings::Language;
use happy_gomoku::unstable::widgets::{Text, fault_wording};
use ttf_parser::{Face, name_id};

use self::simplify::simplified;
use crate::{Outcome, asset_path};

/// Where Debian's `fonts-lxgw-wenkai` puts it.
const SOURCE: &str = "/usr/share/fonts/truetype/lxgw-wenkai/LXGWWenKai-Regular.ttf";
/// The licence reserves the source's name for unmodified copies.
const NAME: &str = "HappyKai";
/// Units to the em: an edge moves about a quarter of a pixel at most, in a heading at scale 2.
const GRID: u16 = 144;
/// For ASCII, whose plain curves would show more, and for the title, which is twice as large.
const ASCII_GRID: u16 = 256;
const TITLE_GRID: u16 = 500;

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

/// The strings' and the lessons' characters, and all that a number field can be expected to show.
fn characters() -> BTreeSet<char> {
    let strings =
        Text::ALL.iter().flat_map(|text| Language::ALL.map(|language| text.get(language)));
    let faults = Fault::ALL
        .iter()
        .flat_map(|&fault| Language::ALL.map(|language| fault_wording(fault, language)));
    let shown = strings
        .chain(faults)
        .chain([LESSONS.as_str()])
        .flat_map(str::chars)
        .filter(|&character| !character.is_control());
    shown.chain(' '..='~').chain('０'..='９').collect()
}

fn subset(face: &Face) -> Result<Vec<u8>, String> {
    let glyph = |character| {
        let id = face.glyph_index(character).ok_or(format!("the font has no {character:?}"))?;
        let advance = face.glyph_hor_advance(id).map_or(0.0, f32::from);
        let in_title = Language::ALL.iter().any(|&it| Text::Title.get(it).contains(character));
        let grid = match (in_title, character.is_ascii()) {
            (true, _) => TITLE_GRID,
            (_, true) => ASCII_GRID,
            _ => GRID,
        };
        let outline = simplified(&Outline::read(face, id), grid.into());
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

#[cfg(test)]
mod tests {
    use happy_gomoku::unstable::assets::FONT;
    use happy_gomoku::unstable::gfx::FontPack;

    use super::*;

    #[test]
    fn every_contour_of_the_built_in_font_follows_its_source() {
        let source = std::fs::read(SOURCE).unwrap();
        let face = Face::parse(&source, 0).unwrap();
        for character in characters() {
            let original = Outline::read(&face, face.glyph_index(character).unwrap());
            let packed = FontPack(FONT).outline(character).expect("run `cargo tools font`");
            assert_eq!(packed.contours.len(), original.contours.len());
            for (packed, original) in packed.contours.iter().zip(&original.contours) {
                let units = simplify::distance_between(packed, original, GRID.into());
                assert!(units < 1.4, "{character} strays by {units}");
            }
        }
    }
}
