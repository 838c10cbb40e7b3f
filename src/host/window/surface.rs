//! minifb, as far as every desktop shares it.

use super::sizer::Sizer;
use crate::host::Failure;

/// Opens a window that never sleeps on its own. Its size is in the desktop's units.
pub fn open(
    title: &str,
    sizer: &Sizer,
    (width, height): (usize, usize),
) -> Result<minifb::Window, Failure> {
    let options = minifb::WindowOptions {
        resize: sizer.is_resizable(),
        // Frames have the window's size, but where dragging its edge holds up the main loop.
        scale_mode: minifb::ScaleMode::Stretch,
        ..Default::default()
    };
    let mut window = minifb::Window::new(title, width, height, options)
        .map_err(|error| Failure::new(format!("cannot open a window: {error}")))?;
    window.set_target_fps(0);
    Ok(window)
}

/// minifb may repaint from the frame until it is given the next.
#[cfg(any(test, not(target_os = "linux")))]
pub fn present(
    window: &mut minifb::Window,
    renderer: &mut crate::gfx::Renderer,
    drawing: &[crate::gfx::Shape],
    exposed: bool,
) -> Result<(), Failure> {
    if !renderer.render(drawing) && !exposed {
        return Ok(());
    }
    let (width, height) = renderer.viewport().device_size();
    window
        .update_with_buffer(renderer.pixels(), width, height)
        .map_err(|error| Failure::new(format!("cannot draw in the window: {error}")))
}
