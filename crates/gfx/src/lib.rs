//! The software renderer. It knows nothing of Gomoku.
//!
//! A [`Drawing`] describes a whole frame in logical pixels. The [`Renderer`] finds what differs
//! from the last frame and paints only that, at device resolution.
#![doc(hidden)]

mod canvas;
mod damage;
mod font;
mod geometry;
mod glyph;
mod grain;
mod orb;
mod outline;
mod pack;
mod paint;
mod picture;
mod png;
mod renderer;
mod rgba;
mod shape;
mod span;
mod text;
mod truetype;
mod viewport;

pub use font::{has_glyph, is_wide, set_spare_font};
pub use geometry::Rect;
pub use grain::{add_paper_grain, wood};
pub use orb::Material;
pub use outline::{Knot, Outline};
pub use pack::{FontPack, pack_font};
pub use picture::{Picture, Plane, noise, smooth_noise};
pub use png::encode_png;
pub use renderer::Renderer;
pub use rgba::Rgba;
pub use shape::{Drawing, Shape};
pub use text::{TextStyle, Weight};
pub use truetype::FontGlyph;
pub use viewport::Viewport;
