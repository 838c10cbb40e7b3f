//! Sends frames to the server, straight from the renderer's memory.

use std::ffi::c_ulong;
use std::{mem, ptr};

use x11_dl::xlib::{self, Window};

use super::connection::Connection;
use crate::gfx::{Rect, Renderer};

/// So many rows go at a time, since Xlib keeps a buffer as large as its largest request.
const BAND: i32 = 16;

/// Sends what changed in the frame, or the `whole` of it.
pub fn show(connection: &Connection, window: Window, frame: &Renderer, whole: bool) {
    let (xlib, display, pixels) = (&connection.xlib, connection.display, frame.pixels());
    let (width, height) = frame.viewport().device_size();
    let everything = [Rect::new(0, 0, width as i32, height as i32)];
    // SAFETY: the display is open and takes pixels of 32 bits. The image has the frame's size, is
    // only read, and is freed without its pixels. The attributes are integers.
    unsafe {
        let image = (xlib.XCreateImage)(
            display,
            ptr::null_mut(),
            connection.depth() as _,
            xlib::ZPixmap,
            0,
            pixels.as_ptr().cast_mut().cast(),
            width as _,
            height as _,
            32,
            0,
        );
        if image.is_null() {
            return;
        }
        let context = (xlib.XDefaultGC)(display, connection.screen());
        for &Rect { x, y, width, height } in if whole { &everything } else { frame.changed() } {
            for top in (y..y + height).step_by(BAND as usize) {
                let (width, rows) = (width as _, BAND.min(y + height - top) as _);
                (xlib.XPutImage)(display, window, context, image, x, top, x, top, width, rows);
            }
        }
        (xlib.XFree)(image.cast());
        // Until the next frame, a resized window keeps this one, with the paper's colour beside it.
        let mut attributes = xlib::XSetWindowAttributes {
            background_pixel: c_ulong::from(pixels[pixels.len() - 1]),
            bit_gravity: xlib::NorthWestGravity,
            ..mem::zeroed()
        };
        let which = xlib::CWBackPixel | xlib::CWBitGravity;
        (xlib.XChangeWindowAttributes)(display, window, which, &mut attributes);
        (xlib.XFlush)(display);
    }
}
