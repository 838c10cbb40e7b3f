//! Chooses the scale, and with it the layout, that fills a window of any size.

use super::metrics::PHONE_SIZE;
use super::{COMPACT_SIZE, SIZE, TINY_SIZE, UPRIGHT_SIZE};
use crate::gfx::Viewport;

/// Any smaller, and a layout's text is hard to read, and the next layout takes over.
const READABLE_SCALE: f32 = 0.9;
/// A window too small for this shows only the picture's top left.
const LEAST_SCALE: f32 = 0.5;
/// In device pixels. No window at least this large is cropped, whichever layout it gets.
pub const LEAST_WINDOW: (usize, usize) = (240, 260);
/// In device pixels. It bounds the memory of a frame.
pub const LONGEST_SIDE: usize = 8192;
/// The compact window of a desktop with room for it.
const COMPACT_WINDOW: (usize, usize) = (800, 480);

/// Fills a panel or a window of so many device pixels.
pub fn viewport_for_panel(width: usize, height: usize) -> Viewport {
    viewport_for_page((width, height), 1.0)
}

/// Fills a `room` of device pixels, of which `density` make a CSS pixel.
pub fn viewport_for_page(room: (usize, usize), density: f32) -> Viewport {
    let (width, height) = (room.0.clamp(1, LONGEST_SIDE), room.1.clamp(1, LONGEST_SIDE));
    let square = even_scale(width.min(height));
    // Finer pixels keep smaller text readable.
    let (least, scale) = if square >= READABLE_SCALE.max(0.78 * density) {
        ((SIZE, SIZE), square)
    } else {
        let filling = |upright, lying| {
            let (across, down) = if width < height { upright } else { lying };
            ((across, down), (width as f32 / across as f32).min(height as f32 / down as f32))
        };
        match [PHONE_SIZE, UPRIGHT_SIZE].map(|upright| filling(upright, COMPACT_SIZE)) {
            [compact @ (_, 1.0..), _] | [_, compact @ (_, READABLE_SCALE..)] => compact,
            _ => filling((TINY_SIZE.1, TINY_SIZE.0), TINY_SIZE),
        }
    };
    Viewport::covering((width, height), scale.max(LEAST_SCALE), least)
}

/// A window to ask a desktop for: the square at `scale`, or else the largest that fits its `room`.
pub fn viewport_for_desktop(room: (usize, usize), scale: f32) -> Viewport {
    let side = room.0.min(room.1).min(LONGEST_SIDE);
    let wanted = Viewport::new(SIZE, SIZE, scale.max(READABLE_SCALE));
    let shrunk = even_scale(side);
    if wanted.device_size().0 <= side {
        wanted
    } else if shrunk >= READABLE_SCALE {
        Viewport::new(SIZE, SIZE, shrunk)
    } else {
        viewport_for_panel(room.0.min(COMPACT_WINDOW.0), room.1.min(COMPACT_WINDOW.1))
    }
}

/// In steps of a 25th, the usual board's lines stay evenly spaced.
fn even_scale(side: usize) -> f32 {
    (side * 25 / SIZE as usize) as f32 / 25.0
}
