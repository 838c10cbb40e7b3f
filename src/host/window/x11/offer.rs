//! Copied text, in each form that another program may ask for it.

use x11_dl::xlib::{self, Atom, XA_ATOM, XA_INTEGER, XA_STRING, XEvent, XSelectionEvent};

use super::connection::Connection;
use super::property::Content;

/// The longest text that every server takes in one request.
const MAX_COPIED_BYTES: usize = 250_000;

#[derive(Default)]
pub struct Offer {
    pub text: String,
    /// When it was copied, by the server's clock.
    pub time: xlib::Time,
}

impl Offer {
    pub fn answer(&self, connection: &Connection, request: xlib::XSelectionRequestEvent) {
        let xlib::XSelectionRequestEvent { requestor, selection, target, time, .. } = request;
        // The oldest programs name no property.
        let property = if request.property == 0 { target } else { request.property };
        let is_delivered = if target == connection.atom(c"MULTIPLE") {
            self.deliver_each(connection, requestor, property)
        } else {
            self.deliver(connection, requestor, target, property)
        };
        let mut reply = XEvent::from(XSelectionEvent {
            type_: xlib::SelectionNotify,
            serial: 0,
            send_event: xlib::True,
            display: connection.display,
            requestor,
            selection,
            target,
            property: if is_delivered { property } else { 0 },
            time,
        });
        let send = connection.xlib.XSendEvent;
        // SAFETY: the display is open. The error that a requestor causes by having gone is ignored.
        unsafe { send(connection.display, requestor, xlib::False, 0, &mut reply) };
    }

    /// The `list` holds pairs of a target and a property. Those that fail lose their property.
    fn deliver_each(&self, connection: &Connection, to: xlib::Window, list: Atom) -> bool {
        let mut words = connection.words(to, list);
        for [target, property] in words.as_chunks_mut().0 {
            if !self.deliver(connection, to, *target, *property) {
                *property = 0;
            }
        }
        connection.write(to, list, connection.atom(c"ATOM_PAIR"), Content::Words(&words));
        !words.is_empty()
    }

    fn deliver(
        &self,
        connection: &Connection,
        to: xlib::Window,
        target: Atom,
        property: Atom,
    ) -> bool {
        let offered = [c"TARGETS", c"TIMESTAMP", c"MULTIPLE", c"UTF8_STRING", c"STRING"];
        let offered @ [targets, timestamp, _, utf8, _] = offered.map(|name| connection.atom(name));
        let latin: Vec<u8>;
        let (kind, content) = match target {
            _ if target == targets => (XA_ATOM, Content::Words(&offered)),
            _ if target == timestamp => (XA_INTEGER, Content::Words(&[self.time])),
            _ if self.text.len() > MAX_COPIED_BYTES => return false,
            _ if target == utf8 => (target, Content::Bytes(self.text.as_bytes())),
            XA_STRING => {
                latin = self.text.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect();
                (target, Content::Bytes(&latin))
            }
            _ => return false,
        };
        connection.write(to, property, kind, content);
        true
    }
}
