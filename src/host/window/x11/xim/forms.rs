//! Keys and text in the forms that the protocol gives them.

use std::ffi::CStr;
use std::ptr::null_mut;

use x11_dl::xlib::{self, XKeyEvent, XTextProperty};

use super::packet::{Packet, halves};
use crate::host::window::x11::connection::Connection;

/// As the X server sends it, less the pointer's place.
pub fn key_on_wire(key: XKeyEvent) -> [u16; 16] {
    let mut words = [0; 16];
    words[0] = u16::from_ne_bytes([key.type_ as u8, key.keycode as u8]);
    words[1] = key.serial as u16;
    for (at, number) in [(2, key.time), (4, key.root), (6, key.window)] {
        words[at..at + 2].copy_from_slice(&halves(number as u32));
    }
    words[14] = key.state as u16;
    words[15] = u16::from_ne_bytes([key.same_screen as u8, 0]);
    words
}

/// The press in a `FORWARD_EVENT`, with what it does not say taken from an `earlier` one.
pub fn press_in(packet: Packet, earlier: XKeyEvent) -> Option<XKeyEvent> {
    const WAS_SENT: u8 = 0x80;
    (packet.byte(12) & !WAS_SENT == xlib::KeyPress as u8).then(|| XKeyEvent {
        type_: xlib::KeyPress,
        keycode: packet.byte(13).into(),
        state: packet.word(40).into(),
        ..earlier
    })
}

/// Whatever the modifiers.
pub fn symbol_on(connection: &Connection, mut press: XKeyEvent) -> u32 {
    // SAFETY: the event came from our open connection.
    unsafe { (connection.xlib.XLookupKeysym)(&mut press, 0) as u32 }
}

pub fn from_compound_text(connection: &Connection, bytes: &[u8]) -> String {
    let property = XTextProperty {
        value: bytes.as_ptr().cast_mut(),
        encoding: connection.atom(c"COMPOUND_TEXT"),
        format: 8,
        nitems: bytes.len() as _,
    };
    let (xlib, mut list, mut count) = (&connection.xlib, null_mut(), 0);
    // SAFETY: the display is open, and the bytes are only read. The list holds `count` strings that
    // end in NULs, and is freed after its last use.
    unsafe {
        (xlib.Xutf8TextPropertyToTextList)(connection.display, &property, &mut list, &mut count);
        if list.is_null() || count == 0 {
            return String::new();
        }
        let text = String::from_utf8_lossy(CStr::from_ptr(*list).to_bytes()).into_owned();
        (xlib.XFreeStringList)(list);
        text
    }
}
