//! What the desktop offers a window: its room and its scale.

use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{GetDC, GetDeviceCaps, LOGPIXELSY, ReleaseDC};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use crate::host::Failure;

const USUAL_DPI: f32 = 96.0;

/// A desktop that has no window of ours yet.
pub struct Desk {
    /// Where the picture can lie: the primary monitor, less its taskbar and the window's frame.
    room: RECT,
    /// Around a picture of no size at the origin.
    frame: RECT,
    /// Device pixels to a logical one.
    pub scale: f32,
}

impl Desk {
    pub fn survey() -> Result<Desk, Failure> {
        let (mut area, mut frame) = (RECT::default(), RECT::default());
        // SAFETY: both rectangles outlive the calls, and the context is released after its use.
        let dpi = unsafe {
            // The manifest says so too, but a build without MinGW's tools has none.
            SetProcessDPIAware();
            if SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut area).cast(), 0) == 0 {
                return Err(Failure::new("cannot open a window: there is no desktop"));
            }
            AdjustWindowRect(&mut frame, WS_CAPTION | WS_SYSMENU, 0);
            let screen = GetDC(null_mut());
            let dpi = GetDeviceCaps(screen, LOGPIXELSY as i32);
            ReleaseDC(null_mut(), screen);
            dpi
        };
        let room = RECT {
            left: area.left - frame.left,
            top: area.top - frame.top,
            right: area.right - frame.right,
            bottom: area.bottom - frame.bottom,
        };
        Ok(Desk { room, frame, scale: dpi as f32 / USUAL_DPI })
    }

    /// The largest picture that fits, with its frame.
    pub fn room(&self) -> (usize, usize) {
        let RECT { left, top, right, bottom } = self.room;
        ((right - left).max(1) as usize, (bottom - top).max(1) as usize)
    }

    /// A window that is too large keeps its title bar on the screen.
    pub(super) fn centre(&self, window: HWND, (width, height): (usize, usize)) {
        let (across, down) = self.room();
        let x = self.room.left + self.frame.left + across.saturating_sub(width) as i32 / 2;
        let y = self.room.top + self.frame.top + down.saturating_sub(height) as i32 / 2;
        // SAFETY: this takes only handles and numbers.
        unsafe { SetWindowPos(window, null_mut(), x, y, 0, 0, SWP_NOSIZE | SWP_NOZORDER) };
    }
}
