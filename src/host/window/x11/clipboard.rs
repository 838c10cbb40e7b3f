//! The CLIPBOARD selection. Each step answers an event, so no other program can hold the window up.

use std::ffi::{c_int, c_long};
use std::{mem, ptr, slice};

use x11_dl::xlib::{self, Atom, XA_ATOM, XA_STRING, XEvent, XSelectionEvent};

use super::connection::Connection;
use crate::seam::{MAX_PASTED_BYTES, Trouble};

/// The longest text that every server takes in one request.
const MAX_COPIED_BYTES: usize = 250_000;

pub struct Clipboard {
    /// Never shown. Answers go to the maker of a window, and minifb made the game's.
    window: xlib::Window,
    selection: Atom,
    targets: Atom,
    utf8: Atom,
    incremental: Atom,
    copied: String,
    /// What has come so far of a text that is sent in pieces.
    pieces: Option<Vec<u8>>,
}

impl Clipboard {
    pub fn new(connection: &Connection) -> Self {
        let (xlib, display) = (&connection.xlib, connection.display);
        // SAFETY: the display is open. The window goes when it closes.
        let window = unsafe {
            let root = (xlib.XDefaultRootWindow)(display);
            let window = (xlib.XCreateSimpleWindow)(display, root, 0, 0, 1, 1, 0, 0, 0);
            (xlib.XSelectInput)(display, window, xlib::PropertyChangeMask);
            window
        };
        let [selection, targets, utf8, incremental] =
            [c"CLIPBOARD", c"TARGETS", c"UTF8_STRING", c"INCR"].map(|name| connection.atom(name));
        Self { window, selection, targets, utf8, incremental, copied: String::new(), pieces: None }
    }

    pub fn copy(&mut self, connection: &Connection, text: String) {
        self.copied = text;
        let own = connection.xlib.XSetSelectionOwner;
        // SAFETY: the display is open and has this window.
        unsafe { own(connection.display, self.selection, self.window, xlib::CurrentTime) };
    }

    pub fn paste(&mut self, connection: &Connection) {
        self.ask_for(connection, self.utf8);
    }

    /// Takes the next step, and gives the pasted text once it is whole.
    pub fn hear(
        &mut self,
        connection: &Connection,
        event: XEvent,
    ) -> Option<Result<String, Trouble>> {
        match event.get_type() {
            xlib::SelectionRequest => self.answer(connection, event.into()),
            xlib::SelectionNotify => match XSelectionEvent::from(event) {
                XSelectionEvent { property: 0, target, .. } if target == self.utf8 => {
                    self.ask_for(connection, XA_STRING)
                }
                XSelectionEvent { property: 0, .. } => return Some(Err(Trouble::NoText)),
                _ => return self.receive(connection),
            },
            xlib::PropertyNotify
                if self.pieces.is_some()
                    && xlib::XPropertyEvent::from(event).state == xlib::PropertyNewValue =>
            {
                return self.receive(connection);
            }
            _ => {}
        }
        None
    }

    fn ask_for(&mut self, connection: &Connection, target: Atom) {
        self.pieces = None;
        let (convert, name) = (connection.xlib.XConvertSelection, self.selection);
        // SAFETY: the display is open and has this window.
        unsafe { convert(connection.display, name, target, name, self.window, xlib::CurrentTime) };
    }

    fn receive(&mut self, connection: &Connection) -> Option<Result<String, Trouble>> {
        let (kind, piece) = self.take_property(connection);
        if kind == self.incremental {
            self.pieces = Some(Vec::new());
            return None;
        }
        let bytes = match &mut self.pieces {
            // Too long a text is still taken to its end, or its owner would wait for ever.
            Some(pieces) if !piece.is_empty() => {
                if pieces.len() <= MAX_PASTED_BYTES {
                    pieces.extend(piece);
                }
                return None;
            }
            pieces => mem::take(pieces).unwrap_or(piece),
        };
        Some(match String::from_utf8(bytes) {
            Ok(text) if text.len() <= MAX_PASTED_BYTES => Ok(text),
            // STRING is Latin-1, though many programs put UTF-8 in it.
            Err(other) if other.as_bytes().len() <= MAX_PASTED_BYTES => {
                Ok(other.as_bytes().iter().map(|&byte| char::from(byte)).collect())
            }
            _ => Err(Trouble::TooLarge(MAX_PASTED_BYTES)),
        })
    }

    /// The type and bytes of what was sent. Deleting it asks for the next piece.
    fn take_property(&self, connection: &Connection) -> (Atom, Vec<u8>) {
        let (mut kind, mut format, mut count, mut left, mut data) = (0, 0, 0, 0, ptr::null_mut());
        // SAFETY: the display is open and has this window. In format 8 the data is `count` bytes,
        // and it is freed after its last use.
        unsafe {
            (connection.xlib.XGetWindowProperty)(
                connection.display,
                self.window,
                self.selection,
                0,
                (MAX_PASTED_BYTES / 4 + 1) as c_long,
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
            (connection.xlib.XFree)(data.cast());
            (kind, bytes)
        }
    }

    fn answer(&self, connection: &Connection, request: xlib::XSelectionRequestEvent) {
        let (xlib, display) = (&connection.xlib, connection.display);
        let xlib::XSelectionRequestEvent { requestor, selection, target, time, .. } = request;
        let offered = [self.targets, self.utf8, XA_STRING];
        let latin: Vec<u8> = self.copied.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect();
        let content = match target {
            _ if target == self.targets => Some((XA_ATOM, 32, offered.as_ptr().cast(), 3)),
            _ if self.copied.len() > MAX_COPIED_BYTES => None,
            _ if target == self.utf8 => Some((target, 8, self.copied.as_ptr(), self.copied.len())),
            XA_STRING => Some((target, 8, latin.as_ptr(), latin.len())),
            _ => None,
        };
        // The oldest programs name no property.
        let property = if request.property == 0 { target } else { request.property };
        let mut reply = XEvent::from(XSelectionEvent {
            type_: xlib::SelectionNotify,
            serial: 0,
            send_event: xlib::True,
            display,
            requestor,
            selection,
            target,
            property: content.map_or(0, |_| property),
            time,
        });
        // SAFETY: the display is open, and the data holds `count` items of its format. The error
        // that a requestor causes by having gone is ignored.
        unsafe {
            if let Some((kind, format, data, count)) = content {
                let (change, mode) = (xlib.XChangeProperty, xlib::PropModeReplace);
                change(display, requestor, property, kind, format, mode, data, count as c_int);
            }
            (xlib.XSendEvent)(display, requestor, xlib::False, 0, &mut reply);
        }
    }
}
