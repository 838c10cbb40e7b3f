//! The painted backdrop.

use super::theme::Palette;
use crate::gfx::{Picture, Plane, Rect, Shape, noise};

/// The painting takes this many of a picture's 255 levels, and the paper's grain the rest.
const INK_LEVELS: u32 = 236;
const INK_OPACITY_PERCENT: u32 = 28;

pub fn backdrop(rect: Rect, palette: &Palette) -> Shape {
    let darkest = INK_OPACITY_PERCENT * 255 * 255 / (100 * INK_LEVELS);
    let ramp = (palette.paper, palette.paper.towards(palette.wash, darkest as u8));
    Shape::Picture { rect, picture: Picture { id: 0, make: painting_on_paper }, ramp }
}

fn painting_on_paper(width: usize, height: usize, _scale: f32) -> Plane<u8> {
    let mut plane = match Plane::from_grey_png(include_bytes!("../../assets/backdrop.png")) {
        Some(painting) => painting.resized(width, height),
        None => Plane::from_fn(width, height, |_, _| 0),
    };
    for (y, row) in (0..).zip(plane.values.chunks_mut(width)) {
        for (x, level) in (0..).zip(row) {
            // Specks, and short fibres lying across the sheet.
            let grain = 0.6 * noise(x, y) + 0.4 * noise((x + y * 7) / 6, y + 9000);
            let grain = (grain * (255 - INK_LEVELS) as f32) as u32;
            *level = (u32::from(*level) * INK_LEVELS / 255 + grain) as u8;
        }
    }
    plane
}
