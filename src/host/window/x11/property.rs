//! The properties of windows, in which programs pass each other data.

use std::ffi::{c_int, c_long, c_ulong};
use std::{ptr, slice};

use x11_dl::xlib::{self, Atom};

use super::connection::Connection;

pub enum Content<'a> {
    Bytes(&'a [u8]),
    Words(&'a [c_ulong]),
}

impl Connection {
    /// A window to receive data on. It is never shown, and goes when the connection closes.
    pub fn hidden_window(&self) -> xlib::Window {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XCreateSimpleWindow)(self.display, self.root(), 0, 0, 1, 1, 0, 0, 0) }
    }

    pub fn write(&self, to: xlib::Window, property: Atom, kind: Atom, content: Content) {
        let (format, data, count) = match content {
            Content::Bytes(bytes) => (8, bytes.as_ptr(), bytes.len()),
            Content::Words(words) => (32, words.as_ptr().cast(), words.len()),
        };
        let (change, mode) = (self.xlib.XChangeProperty, xlib::PropModeReplace);
        // SAFETY: the display is open, and the data holds `count` items of its format.
        unsafe { change(self.display, to, property, kind, format, mode, data, count as c_int) };
    }

    /// Deletes a property, and gives its type and bytes. One that is over the `limit` stays, and
    /// only a little more than that is read.
    pub fn take_bytes(&self, from: xlib::Window, property: Atom, limit: usize) -> (Atom, Vec<u8>) {
        let (mut kind, mut format, mut count, mut left, mut data) = (0, 0, 0, 0, ptr::null_mut());
        // SAFETY: the display is open. In format 8 the data is `count` bytes, and it is freed after
        // its last use.
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.display,
                from,
                property,
                0,
                (limit / 4 + 1) as c_long,
                xlib::True,
                xlib::AnyPropertyType as Atom,
                &mut kind,
                &mut format,
                &mut count,
                &mut left,
                &mut data,
            );
            if data.is_null() {
                return (kind, Vec::new());
            }
            let bytes = slice::from_raw_parts(data, if format == 8 { count as usize } else { 0 });
            let bytes = bytes.to_vec();
            (self.xlib.XFree)(data.cast());
            (kind, bytes)
        }
    }
}
