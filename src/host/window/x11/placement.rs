//! The window's size and place, and full screen.

use std::ffi::{c_int, c_long};
use std::mem;

use x11_dl::xlib::{self, Atom, Window};

use super::connection::Connection;
use super::desk::Desk;
use crate::gfx::Rect;
use crate::host::window::sizer::Sizer;
use crate::seam::Event;
use crate::settings::WindowChoice;
use crate::widgets::{LEAST_WINDOW, LONGEST_SIDE};

pub struct Placement {
    pub sizer: Sizer,
    window: Window,
    /// The property that holds the window's states, and the one of them that is full screen.
    state: Atom,
    full_screen: Atom,
    is_full_screen: bool,
    /// The size to take in the middle of the desktop, once the window is not full screen.
    pending: Option<(usize, usize)>,
    /// Of the last placing. Under another, a window manager would shift the window by its frame.
    gravity: c_int,
}

impl Placement {
    pub fn new(desk: &Desk, window: Window, sizer: Sizer) -> Placement {
        let state = desk.connection.atom(c"_NET_WM_STATE");
        let full_screen = desk.connection.atom(c"_NET_WM_STATE_FULLSCREEN");
        let (pending, gravity) = (Some(sizer.wanted_size()), xlib::StaticGravity);
        let mut new =
            Self { sizer, window, state, full_screen, is_full_screen: false, pending, gravity };
        new.settle(desk);
        new
    }

    /// Gives the news of full screen if no window manager will.
    pub fn arrange(&mut self, desk: &Desk, choice: WindowChoice) -> Option<Event> {
        let on = choice.full_screen;
        if self.sizer.choose(choice) {
            self.pending = Some(self.sizer.wanted_size());
        }
        if on {
            // Some window managers keep a fixed size even in full screen.
            self.hint(&desk.connection, None);
        } else if !self.is_full_screen {
            self.settle(desk);
        }
        if desk.supports(self.full_screen) {
            self.ask_for_states(&desk.connection, on, [self.full_screen, 0]);
            return None;
        }
        if on {
            self.pending.get_or_insert(self.sizer.viewport().device_size());
            self.put(&desk.connection, desk.monitor);
        }
        self.become_full_screen(desk, on)
    }

    /// Takes note that one of the window's properties has changed.
    pub fn hear(&mut self, desk: &Desk, property: Atom) -> Option<Event> {
        if property != self.state {
            return None;
        }
        let on = desk.connection.words(self.window, self.state).contains(&self.full_screen);
        self.become_full_screen(desk, on)
    }

    fn become_full_screen(&mut self, desk: &Desk, on: bool) -> Option<Event> {
        if mem::replace(&mut self.is_full_screen, on) == on {
            return None;
        }
        if !on {
            self.settle(desk);
        }
        Some(Event::FullScreen(on))
    }

    /// Fixes or frees the size, and takes the one that is pending.
    fn settle(&mut self, desk: &Desk) {
        let (connection, area, title_bar) = (&desk.connection, desk.work_area, desk.frame.1);
        let fixed = (!self.sizer.is_resizable()).then_some(self.sizer.wanted_size());
        let Some((width, height)) = self.pending.take() else {
            return self.hint(connection, fixed);
        };
        let (width, height) = (width as c_int, height as c_int);
        let margin = ((area.width - width).max(0) / 2, (area.height - height).max(0) / 2);
        // Static gravity places the picture; north-west places the frame, keeping its title in reach.
        let (gravity, above) = if margin.1 >= title_bar {
            (xlib::StaticGravity, margin.1)
        } else {
            (xlib::NorthWestGravity, (margin.1 - title_bar / 2).max(0))
        };
        let maximised = [c"_NET_WM_STATE_MAXIMIZED_HORZ", c"_NET_WM_STATE_MAXIMIZED_VERT"];
        self.ask_for_states(connection, false, maximised.map(|name| connection.atom(name)));
        self.gravity = gravity;
        self.hint(connection, fixed);
        self.put(connection, Rect::new(area.x + margin.0, area.y + above, width, height));
    }

    fn hint(&self, connection: &Connection, fixed: Option<(usize, usize)>) {
        let least = fixed.unwrap_or(LEAST_WINDOW);
        let most = fixed.unwrap_or((LONGEST_SIDE, LONGEST_SIDE));
        let mut hints = xlib::XSizeHints {
            flags: xlib::USPosition | xlib::PMinSize | xlib::PMaxSize | xlib::PWinGravity,
            min_width: least.0 as c_int,
            min_height: least.1 as c_int,
            max_width: most.0 as c_int,
            max_height: most.1 as c_int,
            win_gravity: self.gravity,
            // SAFETY: the structure holds only integers.
            ..unsafe { mem::zeroed() }
        };
        // SAFETY: the display is open, and `hints` outlives the call.
        unsafe { (connection.xlib.XSetWMNormalHints)(connection.display, self.window, &mut hints) };
    }

    fn put(&self, connection: &Connection, Rect { x, y, width, height }: Rect) {
        let put = connection.xlib.XMoveResizeWindow;
        // SAFETY: the display is open.
        unsafe { put(connection.display, self.window, x, y, width as _, height as _) };
    }

    fn ask_for_states(&self, connection: &Connection, on: bool, [first, second]: [Atom; 2]) {
        const FROM_AN_APPLICATION: c_long = 1;
        let mut message = xlib::XEvent::from(xlib::XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: connection.display,
            window: self.window,
            message_type: self.state,
            format: 32,
            data: [on.into(), first as c_long, second as c_long, FROM_AN_APPLICATION, 0].into(),
        });
        let (send, root) = (connection.xlib.XSendEvent, connection.root());
        let mask = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        // SAFETY: the display is open, and `message` outlives the call.
        unsafe { send(connection.display, root, xlib::False, mask, &mut message) };
    }
}
