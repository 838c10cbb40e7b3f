//! One conversation with an input method, which lasts as long as that runs.

use std::ffi::CStr;
use std::time::{Duration, Instant};
use std::{mem, ptr};

use x11_dl::xlib::{self, XClientMessageEvent, XKeyEvent};

use super::composition::{Composition, is_modifier};
use super::forms::{from_compound_text, key_on_wire, press_in, symbol_on};
use super::link::{Arrival, Link};
use super::packet::*;
use crate::host::window::queue::Queue;
use crate::host::window::x11::connection::Connection;
use crate::seam::Event;

/// Long enough to load a dictionary.
const PATIENCE: Duration = Duration::from_millis(1500);
/// IBus may reply before its engine has seen the key, or give a key back before the text that
/// earlier ones made. What is missing then takes a little longer to come.
const GRACE: Duration = Duration::from_millis(500);
const STYLE: u32 = (xlib::XIMPreeditCallbacks | xlib::XIMStatusNothing) as u32;
const ATTRIBUTES: [&[u8]; 5] =
    [b"inputStyle", b"clientWindow", b"focusWindow", b"preeditAttributes", b"spotLocation"];

pub struct Session {
    pub link: Link,
    window: xlib::Window,
    /// The server's numbers for the method, for our context in it, and for the `ATTRIBUTES`.
    method: u16,
    context: Option<u16>,
    attributes: [u16; 5],
    /// How many replies are yet to come.
    owed: u32,
    /// How long input waits for them. If some are owed and there is none, the server is late.
    pub deadline: Option<Instant>,
    /// Since a reset the server has had no key, so any text from it was settled without it.
    is_ignored: bool,
    /// Where the server takes the caret to be. With none, it is switched off.
    spot: Option<(i32, i32)>,
    last_key: Option<XKeyEvent>,
    /// Whether that key is yet to be answered. What the server says meanwhile may be of an
    /// earlier one.
    is_key_open: bool,
    /// Presses that have come back. While text is being composed, they wait for the end of that.
    returned: Vec<XKeyEvent>,
    composition: Composition,
}

impl Session {
    pub fn new(link: Link, window: xlib::Window) -> Self {
        Self {
            link,
            window,
            method: 0,
            context: None,
            attributes: [0; 5],
            owed: 1,
            deadline: Some(Instant::now() + PATIENCE),
            is_ignored: false,
            spot: None,
            last_key: None,
            is_key_open: false,
            returned: Vec::new(),
            composition: Composition::default(),
        }
    }

    fn is_idle(&self) -> bool {
        self.context.is_some() && self.owed == 0 && self.deadline.is_none()
    }

    pub fn is_composing(&self) -> bool {
        !self.composition.shown.is_empty()
    }

    /// Switches the method on or off, and moves its candidates. A busy one is told later.
    pub fn follow(&mut self, connection: &Connection, spot: Option<(i32, i32)>, queue: &mut Queue) {
        if !self.is_idle() || self.spot == spot {
            return;
        }
        if mem::replace(&mut self.spot, spot).is_none() {
            self.is_ignored = false;
            self.tell(connection, SET_IC_FOCUS, &[]);
        }
        if spot.is_some() {
            return self.place_candidates(connection);
        }
        self.break_off(connection, queue);
        self.tell(connection, UNSET_IC_FOCUS, &[]);
    }

    /// Says whether the method is on and has been sent the key.
    pub fn offer(&mut self, connection: &Connection, key: XKeyEvent) -> bool {
        if !self.is_idle() || self.spot.is_none() {
            return false;
        }
        let mut words = [0; 18];
        words[1] = (key.serial >> 16) as u16;
        words[2..].copy_from_slice(&key_on_wire(key));
        self.tell(connection, FORWARD_EVENT, &words);
        if key.type_ == xlib::KeyPress {
            (self.last_key, self.is_key_open, self.is_ignored) = (Some(key), true, false);
            self.composition.has_spoken = false;
            // A key that the method keeps may get no answer. This always gets one, after the key's.
            self.place_candidates(connection);
        }
        true
    }

    /// Keeps what is being composed as it stands, and has the method forget it.
    pub fn break_off(&mut self, connection: &Connection, queue: &mut Queue) {
        let preedit = mem::take(&mut self.composition).shown;
        if !preedit.is_empty() {
            queue.push(Event::Composing(String::new()));
            queue.push(Event::Typed(preedit));
        }
        if self.context.is_some() {
            self.is_ignored = true;
            self.ask(connection, RESET_IC, &[]);
        }
    }

    /// Goes on without the method until it has caught up. A press that it left unanswered comes back.
    pub fn give_up(&mut self, connection: &Connection, queue: &mut Queue) {
        self.composition.fall_back_on_spelling();
        self.break_off(connection, queue);
        self.deadline = None;
        self.returned.extend(self.last_key.take_if(|_| mem::take(&mut self.is_key_open)));
    }

    /// The presses that the method had no use for, once nothing typed before them is missing.
    pub fn take_returned(&mut self) -> Vec<XKeyEvent> {
        let must_wait = self.composition.is_open() && self.deadline.is_some();
        if must_wait { Vec::new() } else { mem::take(&mut self.returned) }
    }

    pub fn hear(
        &mut self,
        connection: &Connection,
        message: XClientMessageEvent,
        queue: &mut Queue,
    ) {
        let bytes = match self.link.hear(connection, message) {
            None => return,
            Some(Arrival::Packet(bytes)) => bytes,
            Some(Arrival::Welcome) => {
                let order = if cfg!(target_endian = "big") { b'B' } else { b'l' };
                let words = [u16::from_ne_bytes([order, 0]), 1, 0, 0];
                return self.link.send(connection, &request(CONNECT, &words, &[]));
            }
        };
        let packet = Packet(&bytes);
        let (opcode, flags) = (packet.byte(0), packet.word(8));
        match opcode {
            FORWARD_EVENT | COMMIT if flags & WANTS_SYNC_REPLY == 0 => {}
            FORWARD_EVENT | COMMIT | SYNC => self.tell(connection, SYNC_REPLY, &[]),
            // The composition may be of any length.
            PREEDIT_START => self.tell(connection, PREEDIT_START_REPLY, &halves(u32::MAX)),
            PREEDIT_CARET => self.tell(connection, PREEDIT_CARET_REPLY, &halves(packet.number(8))),
            CREATE_IC_REPLY | SET_IC_VALUES_REPLY | RESET_IC_REPLY | ERROR => {
                if opcode == CREATE_IC_REPLY {
                    self.context = Some(packet.word(6));
                }
                self.owed = self.owed.saturating_sub(1);
                if self.owed == 0 && self.deadline.is_none() && opcode == RESET_IC_REPLY {
                    // One that was late may have got to the last key only after that reset.
                    self.ask(connection, RESET_IC, &[]);
                } else if self.owed == 0 {
                    self.note_last_reply(connection);
                }
            }
            _ => self.get_acquainted(connection, packet),
        }
        match opcode {
            FORWARD_EVENT => self.take_back(connection, packet),
            _ if self.is_ignored => {}
            COMMIT if flags & HAS_TEXT != 0 => {
                self.composition.catch_up();
                let text = packet.string(if flags & HAS_SYMBOL == 0 { 10 } else { 16 });
                queue.push(Event::Typed(from_compound_text(connection, text)));
            }
            PREEDIT_DRAW => {
                const HAS_NO_TEXT: u32 = 1;
                let text =
                    if packet.number(20) & HAS_NO_TEXT == 0 { packet.string(24) } else { &[] };
                let text = from_compound_text(connection, text);
                self.composition.draw(packet.number(12), packet.number(16), &text);
                queue.push(Event::Composing(self.composition.shown.clone()));
            }
            PREEDIT_DONE => {
                self.composition.draw(0, u32::MAX, "");
                queue.push(Event::Composing(String::new()));
            }
            _ => {}
        }
        if !self.returned.is_empty() && self.composition.is_open() {
            self.deadline.get_or_insert(Instant::now() + GRACE);
        } else if self.composition.has_spoken {
            self.end_grace();
        }
    }

    fn take_back(&mut self, connection: &Connection, packet: Packet) {
        let Some(key) = self.last_key else { return };
        let Some(press) = press_in(packet, key) else { return };
        let symbol = symbol_on(connection, press);
        if self.is_key_open && key.keycode == press.keycode {
            (self.is_key_open, self.composition.has_spoken) = (false, true);
        } else {
            self.composition.unspell(symbol);
        }
        self.returned.extend((!is_modifier(symbol)).then_some(press));
    }

    fn note_last_reply(&mut self, connection: &Connection) {
        self.deadline = None;
        let Some(key) = self.last_key.filter(|_| self.is_key_open) else { return };
        let symbol = symbol_on(connection, key);
        if key.state & (xlib::ControlMask | xlib::Mod1Mask | xlib::Mod4Mask) == 0 {
            self.composition.spell(symbol);
        }
        self.is_key_open = self.composition.misses(symbol);
        self.deadline = self.is_key_open.then(|| Instant::now() + GRACE);
    }

    /// Input need not wait any more, if the method has given all its replies.
    fn end_grace(&mut self) {
        if self.owed == 0 {
            (self.deadline, self.is_key_open) = (None, false);
        }
    }

    /// For when the deadline has passed.
    pub fn stop_waiting(&mut self, connection: &Connection, queue: &mut Queue) {
        if self.owed > 0 {
            return self.give_up(connection, queue);
        }
        if !self.returned.is_empty() {
            self.composition.catch_up();
        }
        self.end_grace();
    }

    /// Each reply on the way to a context is answered by the next request.
    fn get_acquainted(&mut self, connection: &Connection, reply: Packet) {
        let next = match reply.byte(0) {
            CONNECT_REPLY => {
                // SAFETY: with a null this only reads the locale's name, which ends in a NUL.
                let name = unsafe { CStr::from_ptr(libc::setlocale(libc::LC_CTYPE, ptr::null())) };
                request(OPEN, &[], &[&[name.count_bytes() as u8][..], name.to_bytes()].concat())
            }
            OPEN_REPLY => {
                self.method = reply.word(4);
                self.attributes = ATTRIBUTES.map(|name| reply.attribute(name));
                // One name after its length, padding, and an empty list of details.
                let encodings = b"\x0dCOMPOUND_TEXT\0\0\0\0\0\0";
                request(ENCODING_NEGOTIATION, &[self.method, 14], encodings)
            }
            ENCODING_NEGOTIATION_REPLY => {
                let [style, client, focus, ..] = self.attributes;
                let ([s, t], [v, w]) = (halves(STYLE), halves(self.window as u32));
                let words = [self.method, 24, style, 4, s, t, client, 4, v, w, focus, 4, v, w];
                request(CREATE_IC, &words, &[])
            }
            _ => return,
        };
        self.link.send(connection, &next);
    }

    fn place_candidates(&mut self, connection: &Connection) {
        let ([.., preedit, spot], (x, y)) = (self.attributes, self.spot.unwrap_or_default());
        self.ask(connection, SET_IC_VALUES, &[12, 0, preedit, 8, spot, 4, x as u16, y as u16]);
    }

    fn ask(&mut self, connection: &Connection, opcode: u8, words: &[u16]) {
        self.tell(connection, opcode, words);
        self.owed += 1;
        self.deadline = Some(Instant::now() + PATIENCE);
    }

    fn tell(&mut self, connection: &Connection, opcode: u8, words: &[u16]) {
        let words = [&[self.method, self.context.unwrap_or(0)], words].concat();
        self.link.send(connection, &request(opcode, &words, &[]));
    }
}
