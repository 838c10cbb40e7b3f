//! Sends pixels to the server as they are painted. The whole frame is kept only there.

use std::ffi::c_ulong;
use std::{mem, ptr};

use x11_dl::xlib::{self, Window};

use super::connection::Connection;
use crate::gfx::{Rect, Renderer, Shape};

/// Paints and sends what changed.
pub fn show(connection: &Connection, window: Window, renderer: &mut Renderer, drawing: &[Shape]) {
    let (width, height) = renderer.viewport().device_size();
    renderer.stream(drawing, &mut |piece, pixels| {
        let pixels = &pixels[..(piece.width * piece.height) as usize];
        put(connection, window, piece, pixels);
        if piece.contains((width as i32 - 1, height as i32 - 1)) {
            set_background(connection, window, pixels[pixels.len() - 1]);
        }
    });
    // SAFETY: the display is open.
    unsafe { (connection.xlib.XFlush)(connection.display) };
}

fn put(connection: &Connection, window: Window, piece: Rect, pixels: &[u32]) {
    let (xlib, display) = (&connection.xlib, connection.display);
    let (width, height) = (piece.width as _, piece.height as _);
    // SAFETY: the display is open and takes pixels of 32 bits. The image is as large as `pixels`,
    // is only read, and is freed without them.
    unsafe {
        let image = (xlib.XCreateImage)(
            display,
            ptr::null_mut(),
            connection.depth() as _,
            xlib::ZPixmap,
            0,
            pixels.as_ptr().cast_mut().cast(),
            width,
            height,
            32,
            0,
        );
        if image.is_null() {
            return;
        }
        let context = (xlib.XDefaultGC)(display, connection.screen());
        (xlib.XPutImage)(display, window, context, image, 0, 0, piece.x, piece.y, width, height);
        (xlib.XFree)(image.cast());
    }
}

/// Until the next frame, a resized window keeps this one, with that colour beside it.
fn set_background(connection: &Connection, window: Window, colour: u32) {
    // SAFETY: the display is open, and the attributes are integers.
    unsafe {
        let mut attributes = xlib::XSetWindowAttributes {
            background_pixel: c_ulong::from(colour),
            bit_gravity: xlib::NorthWestGravity,
            ..mem::zeroed()
        };
        let which = xlib::CWBackPixel | xlib::CWBitGravity;
        (connection.xlib.XChangeWindowAttributes)(
            connection.display,
            window,
            which,
            &mut attributes,
        );
    }
}
