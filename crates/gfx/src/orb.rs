//! Shades a polished, lens-shaped object lit from the top left.

use super::{Plane, Rgba};

/// How far an orb's shadow reaches from its centre, in diameters.
pub const REACH: f32 = 0.68;
/// The same towards the lamp.
const NEAR_REACH: f32 = 0.535;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Material {
    pub lit: Rgba,
    pub shaded: Rgba,
    /// The reflection of the lamp; its opacity is the strength of the polish.
    pub gloss: Rgba,
    /// The line that parts the orb from a background of its own colour.
    pub rim: Rgba,
}

/// A square around an orb, less the rows and columns at its top left that would be clear.
pub struct Sprite {
    /// Of the whole square. It has the parity of the hairline, so that the orb can be centred
    /// exactly on a crossing of lines that thick.
    pub side: usize,
    pub pixels: Plane<Rgba>,
}

pub fn sprite(diameter: f32, hairline: i32, material: Material) -> Sprite {
    let reach = (diameter * REACH) as usize;
    let side = 2 * reach + hairline as usize % 2;
    let clear = reach.saturating_sub((diameter * NEAR_REACH) as usize + 1);
    let (radius, middle) = (diameter / 2.0, side as f32 / 2.0 - clear as f32);
    let pixels = Plane::from_fn(side - clear, side - clear, |x, y| {
        let [x, y] = [x, y].map(|pixel| (pixel as f32 + 0.5 - middle) / radius);
        let inside = (1.0 - length(x, y)) * radius;
        let body = (inside + 0.5).clamp(0.0, 1.0);
        let shadow = 0.42 * ease((1.17 - length(x - 0.10, y - 0.16)) / 0.42) * (1.0 - body);
        if body + shadow <= 0.0 {
            return Rgba::CLEAR;
        }
        let rim = (hairline as f32 + 0.3 - inside).clamp(0.0, 1.0);
        let colour = tint(surface(x, y, material), material.rim, rim);
        Rgba::rgb(0x140c04)
            .towards(colour, byte(body / (body + shadow)))
            .with_alpha(byte(body + shadow))
    });
    Sprite { side, pixels }
}

/// The colour at (`x`, `y`) of an orb of radius 1.
fn surface(x: f32, y: f32, material: Material) -> Rgba {
    let height = (1.0 - 0.9 * (x * x + y * y)).max(0.0).sqrt();
    let light = ease((-0.38 * x - 0.50 * y + 0.78 * height + 0.22) / 1.2);
    // Light thrown back by the board keeps the far edge from going dead.
    let bounce = 0.3 * ease((0.55 * x + 0.8 * y - 0.6) / 0.45);
    let body = material.shaded.towards(material.lit, byte(light + bounce));
    let from_lamp = length(x + 0.33, (y + 0.42) * 1.15);
    let gloss = 0.45 * ease(1.0 - from_lamp / 0.75).powi(2) + 0.55 * ease(1.0 - from_lamp / 0.3);
    tint(body, material.gloss, gloss)
}

fn tint(base: Rgba, with: Rgba, amount: f32) -> Rgba {
    base.towards(with, with.covering(byte(amount)).alpha())
}

fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

pub fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// A fraction as 255ths, held between 0 and 1.
pub fn byte(fraction: f32) -> u8 {
    (fraction * 255.0 + 0.5) as u8
}
