//! Chooses the layout and the scale for a screen.

use super::{COMPACT_SIZE, SIZE, UPRIGHT_SIZE};
use crate::gfx::Viewport;

/// Any smaller, and the square layout's text is hard to read.
const LEAST_SQUARE_SCALE: f32 = 0.9;
/// How far the compact layout stretches to take a panel's shape.
const LARGEST_COMPACT: (i32, i32) = (570, 360);
/// The compact window of a desktop with room for it.
const COMPACT_WINDOW: (usize, usize) = (800, 480);

/// Beyond this a page leaves margins, since every frame grows with the square of the scale.
const LARGEST_PAGE_SCALE: f32 = 4.0;

/// The largest picture that fits a panel of so many device pixels. It may leave margins.
pub fn viewport_for_panel(width: usize, height: usize) -> Viewport {
    let square = width.min(height) as f32 / SIZE as f32;
    if square >= LEAST_SQUARE_SCALE {
        return Viewport::new(SIZE, SIZE, square);
    }
    compact_viewport(width, height)
}

fn compact_viewport(width: usize, height: usize) -> Viewport {
    let [width, height] = [width, height].map(|length| length.clamp(1, 1 << 16) as i32);
    let (across, down) = COMPACT_SIZE;
    if width * down >= height * across {
        let across = (width * down / height).min(LARGEST_COMPACT.0);
        Viewport::new(across, down, height as f32 / down as f32)
    } else {
        let down = (height * across / width).min(LARGEST_COMPACT.1);
        Viewport::new(across, down, width as f32 / across as f32)
    }
}

/// A window at the desktop's own `scale`, or else the largest that fits its `room`.
pub fn viewport_for_desktop(room: (usize, usize), scale: f32) -> Viewport {
    let side = room.0.min(room.1);
    let wanted = Viewport::new(SIZE, SIZE, scale.clamp(LEAST_SQUARE_SCALE, 4.0));
    let shrunk = even_scale(side);
    if wanted.device_size().0 <= side {
        wanted
    } else if shrunk >= LEAST_SQUARE_SCALE {
        Viewport::new(SIZE, SIZE, shrunk)
    } else {
        viewport_for_panel(room.0.min(COMPACT_WINDOW.0), room.1.min(COMPACT_WINDOW.1))
    }
}

/// The picture for a browser's `room`, in device pixels of which `density` make a CSS pixel.
pub fn viewport_for_page((width, height): (usize, usize), density: f32) -> Viewport {
    let square = even_scale(width.min(height));
    // Finer pixels keep smaller text readable.
    let fit = if square >= LEAST_SQUARE_SCALE.max(0.78 * density) {
        Viewport::new(SIZE, SIZE, square)
    } else if width < height {
        let (across, down) = UPRIGHT_SIZE;
        Viewport::new(across, down, (width as f32 / across as f32).min(height as f32 / down as f32))
    } else {
        compact_viewport(width, height)
    };
    let (across, down) = fit.logical_size();
    Viewport::new(across, down, fit.scale().clamp(0.25, LARGEST_PAGE_SCALE.max(1.3 * density)))
}

/// In steps of a 25th, the usual board's lines stay evenly spaced.
fn even_scale(side: usize) -> f32 {
    (side * 25 / SIZE as usize) as f32 / 25.0
}
