//! The backdrop and the board's surface.

use super::Painter;
use super::palette::{Backdrop, Plate};
use crate::gfx::{Picture, Plane, Rect, Rgba, Shape, add_paper_grain, wood};

/// The painting takes this many of a picture's 255 levels, and the paper's grain the rest.
const INK_LEVELS: u32 = 236;
const INK_OPACITY_PERCENT: u32 = 28;

const PAINTING: Picture = Picture { id: 0, spans_window: true, make: painting_on_paper };
const PLANKS: Picture = Picture { id: 1, spans_window: true, make: planks };
const STRAIGHT_GRAIN: Picture = Picture { id: 2, spans_window: false, make: straight_grain };

pub fn backdrop(painter: &mut Painter) {
    let rect = painter.window;
    match painter.palette.backdrop {
        Backdrop::Painting { paper, ink, .. } => {
            painting(painter, rect, (paper, ink), Rgba::CLEAR);
        }
        Backdrop::Planks { light, dark } => {
            painter.add(Shape::Picture { rect, picture: PLANKS, ramp: (light, dark) });
        }
        Backdrop::Plain(colour) => painter.fill(rect, colour),
    }
}

pub fn plate(painter: &mut Painter, rect: Rect) {
    match painter.palette.plate {
        Plate::None => {}
        Plate::Flat(mut colour) => {
            // Painting it in other colours is quicker than painting it and then tinting it.
            if let Backdrop::Painting { paper, ink, .. } = painter.palette.backdrop {
                painting(painter, rect.inset(1, 1), (paper, ink), colour);
                colour = Rgba::CLEAR;
            }
            painter.panel(rect, 4, colour, painter.palette.border);
        }
        Plate::Wood { light, dark } => {
            painter.slab_shadow(rect);
            painter.add(Shape::Picture { rect, picture: STRAIGHT_GRAIN, ramp: (light, dark) });
            painter.panel(rect, 0, Rgba::CLEAR, dark.towards(Rgba::rgb(0), 90));
        }
    }
}

/// The part of the painting at `rect`, seen through a `glaze`.
fn painting(painter: &mut Painter, rect: Rect, (paper, ink): (Rgba, Rgba), glaze: Rgba) {
    let darkest = INK_OPACITY_PERCENT * 255 * 255 / (100 * INK_LEVELS);
    let glazed = |colour: Rgba| colour.towards(glaze, glaze.alpha());
    let ramp = (glazed(paper), glazed(paper.towards(ink, darkest as u8)));
    painter.add(Shape::Picture { rect, picture: PAINTING, ramp });
}

fn planks(width: usize, height: usize, scale: f32) -> Plane<u8> {
    Plane::from_fn(width, height, |x, y| wood(x as f32 / scale, y as f32 / scale, 7.0))
}

fn straight_grain(width: usize, height: usize, scale: f32) -> Plane<u8> {
    Plane::from_fn(width, height, |x, y| wood(y as f32 / scale, x as f32 / scale, 1.6))
}

fn painting_on_paper(width: usize, height: usize, _scale: f32) -> Plane<u8> {
    let mut plane = match Plane::from_png(assets::BACKDROP_PNG, 1) {
        Some(painting) => mounted(painting.resized(height, height), width),
        None => Plane::from_fn(width, height, |_, _| 0),
    };
    add_paper_grain(&mut plane, INK_LEVELS);
    plane
}

/// The square painting in the middle of a sheet of its own height. On a wider one its sides fade
/// like mist into the paper.
fn mounted(painting: Plane<u8>, width: usize) -> Plane<u8> {
    let side = painting.width as i32;
    if width == painting.width {
        return painting;
    }
    let left = (width as i32 - side) / 2;
    // A sliver of paper is not worth a bank of mist: the outermost columns fill it.
    let is_misty = left > side / 40;
    Plane::from_fn(width, painting.height, |x, y| {
        let (x, mist) = (x as i32 - left, side / 7 + 1);
        let clear = if is_misty { x.min(side - 1 - x).clamp(0, mist) } else { mist };
        let level = painting.values[y * painting.width + x.clamp(0, side - 1) as usize];
        (i32::from(level) * clear / mist) as u8
    })
}
