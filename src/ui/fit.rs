//! Chooses the layout and the scale for a screen.

use super::SIZE;
use crate::gfx::Viewport;

/// The largest picture that fits a panel of so many device pixels. It may leave margins.
pub fn viewport_for_panel(width: usize, height: usize) -> Viewport {
    Viewport::new(SIZE, SIZE, width.min(height) as f32 / SIZE as f32)
}
