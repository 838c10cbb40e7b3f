//! What the desktop offers a window: its room and its scale.

use std::ptr::null_mut;

use windows_sys::Win32::Foundation::RECT;
use windows_sys::Win32::Graphics::Gdi::{GetDC, GetDeviceCaps, LOGPIXELSY, ReleaseDC};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use crate::host::Failure;

const USUAL_DPI: f32 = 96.0;
/// The style of a window that cannot be resized.
pub(super) const FIXED: WINDOW_STYLE = WS_CAPTION | WS_SYSMENU | WS_MINIMIZEBOX;

pub struct Desk {
    /// The primary monitor, less its taskbar.
    area: RECT,
    /// Device pixels to a logical one.
    pub scale: f32,
}

impl Desk {
    pub fn survey() -> Result<Desk, Failure> {
        let mut area = RECT::default();
        // SAFETY: the rectangle outlives the call, and the context is released after its use.
        let dpi = unsafe {
            // The manifest says so too, but a build without MinGW's tools has none.
            SetProcessDPIAware();
            if SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut area).cast(), 0) == 0 {
                return Err(Failure::new("cannot open a window: there is no desktop"));
            }
            let screen = GetDC(null_mut());
            let dpi = GetDeviceCaps(screen, LOGPIXELSY as i32);
            ReleaseDC(null_mut(), screen);
            dpi
        };
        Ok(Desk { area, scale: dpi as f32 / USUAL_DPI })
    }

    /// The largest picture that fits, with its frame.
    pub fn room(&self) -> (usize, usize) {
        let ((width, height), frame) = (extent(self.area), extent(frame_of(WS_OVERLAPPEDWINDOW)));
        ((width - frame.0).max(1) as usize, (height - frame.1).max(1) as usize)
    }

    /// The place of a picture with its frame. One that is too large keeps its title bar in reach.
    pub(super) fn middle(&self, picture: (usize, usize), style: WINDOW_STYLE) -> RECT {
        let (area, frame) = (extent(self.area), extent(frame_of(style)));
        let (width, height) = (picture.0 as i32 + frame.0, picture.1 as i32 + frame.1);
        let left = self.area.left + (area.0 - width).max(0) / 2;
        let top = self.area.top + (area.1 - height).max(0) / 2;
        RECT { left, top, right: left + width, bottom: top + height }
    }
}

/// Around a picture of no size at the origin.
pub(super) fn frame_of(style: WINDOW_STYLE) -> RECT {
    let mut frame = RECT::default();
    // SAFETY: the rectangle outlives the call.
    unsafe { AdjustWindowRect(&mut frame, style, 0) };
    frame
}

fn extent(rect: RECT) -> (i32, i32) {
    (rect.right - rect.left, rect.bottom - rect.top)
}
