//! What the window manager needs to know: title, class and icon.

use std::ffi::{CStr, c_int, c_ulong};

use x11_dl::xlib::{self, Atom, Window};

use super::connection::Connection;
use crate::gfx::Plane;
use crate::widgets;

pub fn set_title(connection: &Connection, window: Window, title: &str) {
    let utf8 = connection.atom(c"UTF8_STRING");
    for name in [c"WM_NAME", c"_NET_WM_NAME", c"WM_ICON_NAME", c"_NET_WM_ICON_NAME"] {
        set_property(connection, window, name, utf8, Value::Bytes(title.as_bytes()));
    }
}

pub fn set_class(connection: &Connection, window: Window) {
    let names = Value::Bytes(b"happy-gomoku\0happy-gomoku\0");
    set_property(connection, window, c"WM_CLASS", xlib::XA_STRING, names);
}

pub fn set_icon(connection: &Connection, window: Window) {
    if let Some(icon) = icon_words() {
        set_property(connection, window, c"_NET_WM_ICON", xlib::XA_CARDINAL, Value::Words(&icon));
    }
}

/// Width, height, then ARGB pixels.
fn icon_words() -> Option<Vec<c_ulong>> {
    let Plane { width, height, values } = Plane::from_png(widgets::ICON_PNG, 4)?;
    let pixels = values.as_chunks().0.iter().map(|&[r, g, b, a]| u32::from_be_bytes([a, r, g, b]));
    Some([width as u32 / 4, height as u32].into_iter().chain(pixels).map(c_ulong::from).collect())
}

enum Value<'a> {
    Bytes(&'a [u8]),
    /// 32-bit items, which Xlib takes as longs.
    Words(&'a [c_ulong]),
}

fn set_property(connection: &Connection, window: Window, name: &CStr, kind: Atom, value: Value) {
    let (format, items, count) = match value {
        Value::Bytes(bytes) => (8, bytes.as_ptr(), bytes.len()),
        Value::Words(words) => (32, words.as_ptr().cast(), words.len()),
    };
    // SAFETY: the display is open, and `items` points to `count` items of this format.
    unsafe {
        (connection.xlib.XChangeProperty)(
            connection.display,
            window,
            connection.atom(name),
            kind,
            format,
            xlib::PropModeReplace,
            items,
            count as c_int,
        );
    }
}
