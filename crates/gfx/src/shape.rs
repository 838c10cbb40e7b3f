use std::borrow::Cow;

use super::{Material, Picture, Rect, Rgba, TextStyle};

/// A whole frame, back to front. Its first shape must cover the window and be opaque.
pub type Drawing = Vec<Shape>;

/// One thing to draw, in logical pixels. A `centre` is the middle of that pixel.
#[derive(Clone, Debug, Hash)]
pub enum Shape {
    /// A picture's levels shown as the colours from `ramp.0` to `ramp.1`.
    Picture {
        rect: Rect,
        picture: Picture,
        ramp: (Rgba, Rgba),
    },
    Fill {
        rect: Rect,
        colour: Rgba,
    },
    /// A rounded rectangle with a one-pixel border inside its edge.
    Panel {
        rect: Rect,
        radius: i32,
        fill: Rgba,
        border: Rgba,
    },
    /// `lines` one-pixel lines each way, from the pixel `origin`. A frame is a grid of two.
    Grid {
        origin: (i32, i32),
        pitch: i32,
        lines: i32,
        colour: Rgba,
    },
    /// A ring of `width` inside `diameter`; a disc if that is wide enough.
    Ring {
        centre: (i32, i32),
        diameter: i32,
        width: i32,
        colour: Rgba,
    },
    /// A stroke with round ends.
    Line {
        from: (i32, i32),
        to: (i32, i32),
        width: i32,
        colour: Rgba,
    },
    /// A lit, rounded object and its shadow.
    Orb {
        centre: (i32, i32),
        diameter: i32,
        material: Material,
    },
    /// One line of text. `origin` is the left end of its baseline.
    Text {
        origin: (i32, i32),
        text: Cow<'static, str>,
        style: TextStyle,
        colour: Rgba,
    },
}

impl Shape {
    /// A one-pixel square through the pixels `reach` away from `centre`.
    pub fn frame(centre: (i32, i32), reach: i32, colour: Rgba) -> Shape {
        let origin = (centre.0 - reach, centre.1 - reach);
        Shape::Grid { origin, pitch: 2 * reach, lines: 2, colour }
    }

    pub fn disc(centre: (i32, i32), diameter: i32, colour: Rgba) -> Shape {
        Shape::Ring { centre, diameter, width: diameter, colour }
    }

    /// A rectangle in which the shape hides all that is behind it.
    pub(super) fn opaque_rect(&self) -> Option<Rect> {
        match *self {
            Shape::Picture { rect, .. } => Some(rect),
            Shape::Panel { rect, radius, fill, .. } if fill.alpha() == 255 => {
                Some(rect.inset(0, radius + 4))
            }
            _ => None,
        }
    }

    /// A rectangle that holds everything the shape paints, to within a device pixel or two.
    pub(super) fn bounds(&self) -> Rect {
        match *self {
            Shape::Picture { rect, .. } | Shape::Fill { rect, .. } | Shape::Panel { rect, .. } => {
                rect
            }
            Shape::Grid { origin: (x, y), pitch, lines, .. } => {
                Rect::new(x, y, pitch * (lines - 1) + 1, pitch * (lines - 1) + 1)
            }
            Shape::Ring { centre, diameter, .. } => Rect::around(centre, diameter / 2 + 1),
            Shape::Line { from, to, width, .. } => {
                let (left, top) = (from.0.min(to.0), from.1.min(to.1));
                Rect::from_edges(left, top, from.0.max(to.0) + 1, from.1.max(to.1) + 1)
                    .inset(-width, -width)
            }
            Shape::Orb { centre, diameter, .. } => {
                Rect::around(centre, (diameter as f32 * super::orb::REACH) as i32 + 1)
            }
            Shape::Text { origin: (x, y), ref text, style, .. } => {
                let size = i32::from(style.size);
                let right = x + style.width(text) + size / 4;
                Rect::from_edges(x - size / 4, y - size - size / 8, right, y + size / 3)
            }
        }
    }
}
