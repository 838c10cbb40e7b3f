//! The player's input method, such as Fcitx or IBus.
//!
//! Xlib's client waits for every reply without a limit, so a method that hangs or dies would take
//! the game with it. The protocol is therefore spoken here, and each step answers an event. A key
//! goes to the method, and later input waits in line until that has answered or is given up on.

mod composition;
mod forms;
mod link;
mod packet;
mod session;

use std::collections::VecDeque;
use std::ffi::CString;
use std::time::{Duration, Instant};
use std::{env, mem};

use x11_dl::xlib::{self, XEvent, XKeyEvent};

use super::connection::Connection;
use crate::host::window::queue::Queue;
use link::Link;
use session::Session;

pub struct Xim {
    /// The selection that the chosen method owns while it runs.
    server: Option<CString>,
    window: xlib::Window,
    session: Option<Session>,
    /// The foot of the caret, while a field has one.
    caret: Option<(i32, i32)>,
    has_focus: bool,
    line: VecDeque<XEvent>,
    /// Presses that came back from the method, or were left unanswered. They come before the line.
    pub returned: Vec<XKeyEvent>,
}

pub struct Turn {
    pub event: XEvent,
    /// Whether it went to the method.
    pub is_taken: bool,
}

impl Xim {
    pub fn new(window: xlib::Window) -> Self {
        let modifiers = env::var("XMODIFIERS").unwrap_or_default();
        let name = modifiers.split('@').find_map(|modifier| modifier.strip_prefix("im="));
        let server = name.and_then(|name| CString::new(["@server=", name].concat()).ok());
        let (line, returned) = (VecDeque::new(), Vec::new());
        Self { server, window, session: None, caret: None, has_focus: true, line, returned }
    }

    pub fn is_chosen(&self) -> bool {
        self.server.is_some()
    }

    pub fn set_caret(&mut self, connection: &Connection, caret: Option<(i32, i32)>) {
        if mem::replace(&mut self.caret, caret).is_none() {
            self.seek(connection);
        }
    }

    /// A player who types no text never meets the method.
    fn seek(&mut self, connection: &Connection) {
        if let (None, Some(server), Some(_)) = (&self.session, &self.server, self.caret) {
            self.session = Link::open(connection, server).map(|it| Session::new(it, self.window));
        }
    }

    /// Says whether the event is the method's, or input that now waits for its turn.
    pub fn hear(&mut self, connection: &Connection, event: XEvent, queue: &mut Queue) -> bool {
        let (kind, window) = (event.get_type(), xlib::XAnyEvent::from(event).window);
        if (xlib::KeyPress..=xlib::KeymapNotify).contains(&kind) {
            self.line_up(event);
            return true;
        }
        let Some(session) = &self.session else { return false };
        if kind == xlib::ClientMessage && window == session.link.ours {
            self.converse(&mut |session| session.hear(connection, event.into(), queue));
        } else if window != session.link.owner {
            return false;
        } else if kind == xlib::DestroyNotify {
            self.give_up(connection, queue);
            self.session.take().inspect(|session| session.link.close(connection));
        }
        true
    }

    /// Repeats of a held key must not pile up behind a slow method.
    fn line_up(&mut self, event: XEvent) {
        let pressed =
            |it: &XEvent| (it.get_type() == xlib::KeyPress).then(|| XKeyEvent::from(it).keycode);
        if pressed(&event).is_none() || pressed(&event) != self.line.back().and_then(pressed) {
            self.line.push_back(event);
        }
    }

    /// How soon there may be something to do, if no event comes.
    pub fn patience(&self) -> Option<Duration> {
        let left =
            self.deadline().map(|deadline| deadline.saturating_duration_since(Instant::now()));
        left.or(self.line.front().map(|_| Duration::ZERO))
    }

    fn deadline(&self) -> Option<Instant> {
        self.session.as_ref()?.deadline
    }

    /// Tells the method where the caret is, once it listens.
    pub fn follow(&mut self, connection: &Connection, queue: &mut Queue) {
        if let Some(session) = &mut self.session {
            session.follow(connection, self.caret.filter(|_| self.has_focus), queue);
        }
    }

    /// Keys go past the method until it has caught up.
    pub fn give_up(&mut self, connection: &Connection, queue: &mut Queue) {
        self.converse(&mut |session| session.give_up(connection, queue));
    }

    /// Takes a step of the session, and then any presses that it has freed.
    fn converse(&mut self, step: &mut dyn FnMut(&mut Session)) {
        if let Some(session) = &mut self.session {
            step(session);
            self.returned.append(&mut session.take_returned());
        }
    }

    pub fn next_turn(&mut self, connection: &Connection, queue: &mut Queue) -> Option<Turn> {
        if self.deadline().is_some_and(|deadline| deadline <= Instant::now()) {
            self.converse(&mut |session| session.stop_waiting(connection, queue));
        }
        if !self.returned.is_empty() {
            return None;
        }
        let event = *self.line.front()?;
        let kind = event.get_type();
        if kind == xlib::KeyPress {
            // With no window manager, keys come without the focus.
            self.has_focus = true;
            // Asking at each key finds a method that has started, or started again, meanwhile.
            self.seek(connection);
            self.follow(connection, queue);
        }
        if self.deadline().is_some() {
            return None;
        }
        self.line.pop_front();
        let mut is_taken = false;
        match (kind, &mut self.session) {
            (xlib::KeyPress | xlib::KeyRelease, Some(session)) if self.caret.is_some() => {
                is_taken = session.offer(connection, event.into());
            }
            (xlib::ButtonPress, _) => self.keep_composition(connection, queue),
            // A method may grab the keyboard for its own shortcuts.
            (xlib::FocusIn | xlib::FocusOut, _)
                if xlib::XFocusChangeEvent::from(event).mode != xlib::NotifyGrab =>
            {
                self.has_focus = kind == xlib::FocusIn;
            }
            _ => {}
        }
        Some(Turn { event, is_taken })
    }

    /// Types what is being composed as it stands.
    pub fn keep_composition(&mut self, connection: &Connection, queue: &mut Queue) {
        if let Some(session) = self.session.as_mut().filter(|session| session.is_composing()) {
            session.break_off(connection, queue);
        }
    }
}
