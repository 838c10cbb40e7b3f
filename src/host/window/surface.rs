//! minifb, as far as every desktop shares it.

use crate::host::Failure;

/// A minifb window that copies frames pixel for pixel and never sleeps on its own.
pub struct Surface {
    pub window: minifb::Window,
    size: (usize, usize),
}

impl Surface {
    pub fn open(title: &str, size: (usize, usize)) -> Result<Self, Failure> {
        let options = minifb::WindowOptions {
            scale_mode: minifb::ScaleMode::UpperLeft,
            ..Default::default()
        };
        let mut window = minifb::Window::new(title, size.0, size.1, options)
            .map_err(|error| Failure::new(format!("cannot open a window: {error}")))?;
        window.set_target_fps(0);
        Ok(Self { window, size })
    }

    pub fn present(&mut self, pixels: &[u32]) -> Result<(), Failure> {
        self.window
            .update_with_buffer(pixels, self.size.0, self.size.1)
            .map_err(|error| Failure::new(format!("cannot draw in the window: {error}")))
    }
}
