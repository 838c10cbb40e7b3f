//! The window's icon: four stones on a corner of wooden board.

use image::{Rgba, RgbaImage};

use super::noise::{Noise, Rng, mix, ramp};
use super::sheet::{Point, distance};

type Colour = [f32; 3];

/// The grid's lines, and the stones' centres, as shares of the icon's side.
const LINES: [f32; 2] = [0.297, 0.703];
const STONE_RADIUS: f32 = 0.187;
const SLATE: (Colour, Colour) = ([8.0, 9.0, 12.0], [62.0, 66.0, 72.0]);
const SHELL: (Colour, Colour) = ([186.0, 180.0, 166.0], [255.0, 254.0, 248.0]);

/// The icon, `size` pixels square.
pub fn paint(size: u32) -> RgbaImage {
    let grain = Rng::new(3).noise();
    let pixel = 1.0 / size as f32;
    RgbaImage::from_fn(size, size, |x, y| {
        let at = ((x as f32 + 0.5) * pixel, (y as f32 + 0.5) * pixel);
        let alpha = (coverage(board_edge(at), pixel) * 255.0).round() as u8;
        if alpha == 0 {
            return Rgba([0; 4]);
        }
        let [red, green, blue] =
            stones(board(at, pixel, grain), at, pixel).map(|c| c.round() as u8);
        Rgba([red, green, blue, alpha])
    })
}

fn blend(under: Colour, over: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|channel| mix(under[channel], over[channel], share))
}

/// How much of a pixel lies inside an edge that its centre is `outside` of.
fn coverage(outside: f32, pixel: f32) -> f32 {
    (0.5 - outside / pixel).clamp(0.0, 1.0)
}

/// The distance outside the rounded square; negative within it.
fn board_edge((x, y): Point) -> f32 {
    let past_straight = |along: f32| ((along - 0.5).abs() - 0.34).max(0.0);
    distance((0.0, 0.0), (past_straight(x), past_straight(y))) - 0.145
}

fn board((x, y): Point, pixel: f32, grain: Noise) -> Colour {
    let shade = 0.2 + 0.55 * y + 0.16 * grain.at(0.5, y * 22.0);
    let wood = blend([236.0, 184.0, 104.0], [200.0, 134.0, 60.0], shade);
    let off_line = LINES.iter().map(|line| (x - line).abs().min((y - line).abs()));
    let line = coverage(off_line.fold(1.0, f32::min) - 0.015, pixel);
    let rim = coverage(-board_edge((x, y)) - 0.028, pixel);
    blend(wood, [112.0, 66.0, 28.0], 0.85 * line.max(rim))
}

fn stones(mut colour: Colour, at: Point, pixel: f32) -> Colour {
    for (row, y) in LINES.into_iter().enumerate() {
        for (column, x) in LINES.into_iter().enumerate() {
            let from = |right: f32, down: f32| distance(at, (x + right, y + down)) / STONE_RADIUS;
            colour = blend(colour, [60.0, 32.0, 10.0], 0.5 * ramp(1.15, 0.85, from(0.012, 0.024)));
            let (dark, lit) = if row == column { SLATE } else { SHELL };
            let body = blend(dark, lit, ramp(1.6, 0.3, from(-0.05, -0.06)));
            let stone = blend(body, [255.0; 3], 0.5 * ramp(0.45, 0.0, from(-0.065, -0.075)));
            colour = blend(colour, stone, coverage((from(0.0, 0.0) - 1.0) * STONE_RADIUS, pixel));
        }
    }
    colour
}
