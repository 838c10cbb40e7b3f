//! How packets travel to the input method and back: a short one in a client message, and a long one
//! in a property that a client message names.

use std::ffi::{CStr, CString, c_int, c_long};

use x11_dl::xlib::{self, Atom, ClientMessageData, XA_STRING, XClientMessageEvent, XEvent};

use super::packet::Packet;
use crate::host::window::x11::connection::Connection;
use crate::host::window::x11::property::Content;

const MESSAGE_BYTES: usize = 20;
const MAX_UNREAD_BYTES: usize = 1 << 20;
/// Some servers read only the first packet in a property, so requests take turns among these.
const PROPERTIES: u8 = 16;

pub struct Link {
    /// The window by which the server is known. It goes when the server ends.
    pub owner: xlib::Window,
    pub ours: xlib::Window,
    theirs: xlib::Window,
    sent: u8,
    /// The start of a packet that comes in several messages.
    pieces: Vec<u8>,
    /// What was in a property behind the packet that was announced.
    unread: Vec<(Atom, Vec<u8>)>,
}

pub enum Arrival {
    Welcome,
    Packet(Vec<u8>),
}

impl Link {
    /// Greets the server that has this name, if one runs.
    pub fn open(connection: &Connection, server: &CStr) -> Option<Self> {
        let (xlib, display) = (&connection.xlib, connection.display);
        let selection = connection.atom(server);
        // SAFETY: the display is open. The error for a window that has gone is ignored.
        let owner = unsafe {
            let owner = (xlib.XGetSelectionOwner)(display, selection);
            if owner == 0 {
                return None;
            }
            (xlib.XSelectInput)(display, owner, xlib::StructureNotifyMask);
            // Had it ended just now, nothing would ever say so.
            if (xlib.XGetSelectionOwner)(display, selection) != owner {
                return None;
            }
            owner
        };
        let ours = connection.hidden_window();
        let link = Self { owner, ours, theirs: owner, sent: 0, pieces: vec![], unread: vec![] };
        link.post(connection, c"_XIM_XCONNECT", 32, [ours as c_long, 0, 0, 0, 0].into());
        Some(link)
    }

    pub fn close(&self, connection: &Connection) {
        // SAFETY: the display is open and has this window.
        unsafe { (connection.xlib.XDestroyWindow)(connection.display, self.ours) };
    }

    pub fn send(&mut self, connection: &Connection, packet: &[u8]) {
        let mut short = [0; MESSAGE_BYTES];
        if let Some(start) = short.get_mut(..packet.len()) {
            start.copy_from_slice(packet);
            return self.post(connection, c"_XIM_PROTOCOL", 8, short.into());
        }
        self.sent = (self.sent + 1) % PROPERTIES;
        let name = CString::new(format!("_HAPPY_GOMOKU_XIM_{}", self.sent)).unwrap_or_default();
        let property = connection.atom(&name);
        connection.write(self.theirs, property, XA_STRING, Content::Bytes(packet));
        let notice = [packet.len() as c_long, property as c_long, 0, 0, 0];
        self.post(connection, c"_XIM_PROTOCOL", 32, notice.into());
    }

    pub fn hear(
        &mut self,
        connection: &Connection,
        message: XClientMessageEvent,
    ) -> Option<Arrival> {
        let XClientMessageEvent { message_type, format, data, .. } = message;
        if message_type == connection.atom(c"_XIM_XCONNECT") {
            self.theirs = data.get_long(0) as xlib::Window;
            return Some(Arrival::Welcome);
        }
        if format == 8 {
            self.pieces.extend(data.as_bytes().iter().map(|&byte| byte as u8));
            let is_whole = message_type == connection.atom(c"_XIM_PROTOCOL");
            return is_whole.then(|| Arrival::Packet(std::mem::take(&mut self.pieces)));
        }
        let property = data.get_long(1) as Atom;
        let mut bytes = match self.unread.iter().position(|(name, _)| *name == property) {
            Some(index) => self.unread.swap_remove(index).1,
            None => connection.take_bytes(self.ours, property, MAX_UNREAD_BYTES).1,
        };
        let length = Packet(&bytes).length().max(data.get_long(0) as usize);
        if length < bytes.len() {
            self.unread.push((property, bytes.split_off(length)));
        }
        Some(Arrival::Packet(bytes))
    }

    fn post(&self, connection: &Connection, kind: &CStr, format: c_int, data: ClientMessageData) {
        let mut message = XEvent::from(XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: connection.display,
            window: self.theirs,
            message_type: connection.atom(kind),
            format,
            data,
        });
        let send = connection.xlib.XSendEvent;
        // SAFETY: the display is open. The error that a server causes by having gone is ignored.
        unsafe { send(connection.display, self.theirs, xlib::False, 0, &mut message) };
    }
}
