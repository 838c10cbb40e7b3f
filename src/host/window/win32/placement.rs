//! The window's frame, size and place, and full screen.

use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::desk::{Desk, FIXED, frame_of};
use crate::host::window::sizer::Sizer;
use crate::settings::WindowChoice;
use crate::widgets::{LEAST_WINDOW, LONGEST_SIDE};

pub struct Placement {
    pub sizer: Sizer,
    desk: Desk,
    window: HWND,
    /// While the window is full screen: where it was before.
    before: Option<WINDOWPLACEMENT>,
}

impl Placement {
    pub fn new(desk: Desk, window: HWND, sizer: Sizer) -> Placement {
        let placement = Placement { sizer, desk, window, before: None };
        placement.centre();
        placement
    }

    pub fn arrange(&mut self, choice: WindowChoice) {
        let has_new_size = self.sizer.choose(choice);
        if choice.full_screen {
            return self.cover_monitor();
        }
        if let Some(before) = self.before.take() {
            self.set_style(self.style());
            // SAFETY: the placement states its own size, and the rest are handles and numbers.
            unsafe {
                SetWindowPlacement(self.window, &before);
                let flags = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
                SetWindowPos(self.window, null_mut(), 0, 0, 0, 0, flags);
            }
        }
        if has_new_size {
            self.centre();
        }
    }

    fn cover_monitor(&mut self) {
        let mut before =
            WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
        let mut monitor =
            MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        // SAFETY: both structures state their own size.
        unsafe {
            GetWindowPlacement(self.window, &mut before);
            GetMonitorInfoW(MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST), &mut monitor);
        }
        self.before.get_or_insert(before);
        self.put(WS_POPUP, monitor.rcMonitor);
    }

    fn centre(&self) {
        self.put(self.style(), self.desk.middle(self.sizer.wanted_size(), self.style()));
    }

    fn style(&self) -> WINDOW_STYLE {
        if self.sizer.is_resizable() { WS_OVERLAPPEDWINDOW } else { FIXED }
    }

    /// A maximised window is then no longer so.
    fn set_style(&self, style: WINDOW_STYLE) {
        // SAFETY: this takes only a handle and numbers.
        unsafe { SetWindowLongW(self.window, GWL_STYLE, (style | WS_VISIBLE) as i32) };
    }

    fn put(&self, style: WINDOW_STYLE, RECT { left, top, right, bottom }: RECT) {
        self.set_style(style);
        let (width, height, flags) = (right - left, bottom - top, SWP_NOZORDER | SWP_FRAMECHANGED);
        // SAFETY: this takes only handles and numbers.
        unsafe { SetWindowPos(self.window, null_mut(), left, top, width, height, flags) };
    }
}

/// Says how far the window's edges can be dragged.
pub fn limit(limits: &mut MINMAXINFO) {
    let frame = frame_of(WS_OVERLAPPEDWINDOW);
    let framed = |(width, height): (usize, usize)| POINT {
        x: width as i32 + frame.right - frame.left,
        y: height as i32 + frame.bottom - frame.top,
    };
    limits.ptMinTrackSize = framed(LEAST_WINDOW);
    limits.ptMaxTrackSize = framed((LONGEST_SIDE, LONGEST_SIDE));
}
