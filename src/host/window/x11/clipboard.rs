//! The CLIPBOARD selection. Each step answers an event, so no other program can hold the window up.

use std::mem;

use x11_dl::xlib::{self, Atom, XA_STRING, XEvent, XSelectionEvent};

use super::connection::Connection;
use super::offer::Offer;
use crate::seam::{MAX_PASTED_BYTES, Trouble};

pub struct Clipboard {
    /// Never shown. Answers go to the maker of a window, and minifb made the game's.
    window: xlib::Window,
    selection: Atom,
    utf8: Atom,
    incremental: Atom,
    offer: Offer,
    /// What has come so far of a text that is sent in pieces.
    pieces: Option<Vec<u8>>,
}

impl Clipboard {
    pub fn new(connection: &Connection) -> Self {
        let window = connection.hidden_window();
        let select = connection.xlib.XSelectInput;
        // SAFETY: the display is open and has this window.
        unsafe { select(connection.display, window, xlib::PropertyChangeMask) };
        let [selection, utf8, incremental] =
            [c"CLIPBOARD", c"UTF8_STRING", c"INCR"].map(|name| connection.atom(name));
        Self { window, selection, utf8, incremental, offer: Offer::default(), pieces: None }
    }

    /// `time` is that of the input which asked for it.
    pub fn copy(&mut self, connection: &Connection, text: String, time: xlib::Time) {
        self.offer = Offer { text, time };
        let own = connection.xlib.XSetSelectionOwner;
        // SAFETY: the display is open and has this window.
        unsafe { own(connection.display, self.selection, self.window, time) };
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
            xlib::SelectionRequest => self.offer.answer(connection, event.into()),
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
        // Taking a piece asks for the next.
        let (kind, piece) = connection.take_bytes(self.window, self.selection, MAX_PASTED_BYTES);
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
}
