//! The grain of wood and of paper.

use super::{Plane, noise, smooth_noise};

/// The level of wood at a place, in logical pixels. `figure` is how far its rings wander.
pub fn wood(along: f32, across: f32, figure: f32) -> u8 {
    let rings = across / 9.0 + figure * smooth_noise(along / 230.0, across / 70.0);
    let late_wood = (rings - (rings as u32) as f32).powi(3) * noise(rings as u32, 5);
    let fibres = smooth_noise(along / 40.0, across * 0.9);
    let tone = smooth_noise(along / 500.0 + 40.0, rings / 3.0);
    (255.0 * (0.3 * late_wood + 0.3 * fibres + 0.4 * tone)) as u8
}

/// Leaves the picture so many of its 255 levels, and gives the rest to specks, and to short fibres
/// lying across the sheet.
pub fn add_paper_grain(picture: &mut Plane<u8>, levels: u32) {
    const FIBRE: u32 = 6;
    for (y, row) in (0..).zip(picture.values.chunks_mut(picture.width)) {
        let mut fibre = (u32::MAX, 0.0);
        for (x, level) in (0..).zip(row) {
            let number = (x + y * 7) / FIBRE;
            if fibre.0 != number {
                fibre = (number, 0.4 * noise(number, y + 9000));
            }
            let grain = ((0.6 * noise(x, y) + fibre.1) * (255 - levels) as f32) as u8;
            *level = (u32::from(*level) * levels / 255) as u8 + grain;
        }
    }
}
