//! The window on X11.
//!
//! minifb keeps only the current state of buttons and keys, so it loses quick clicks, and it can
//! only poll. It therefore just creates the window and shows frames. Input goes to a second
//! connection of our own, which reads every event in order and can sleep on its socket.

mod clipboard;
mod connection;
mod decoration;
mod desk;
mod keyboard;

use std::env;
use std::ffi::c_long;
use std::os::fd::AsRawFd;
use std::time::Duration;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, Display, XEvent};

use super::queue::Queue;
use super::{Input, Surface, Window, wait_until_readable};
use crate::gfx::Rect;
use crate::host::{Failure, Mailbox};
use crate::seam::Event;
use clipboard::Clipboard;
use connection::Connection;
pub use desk::Desk;
use keyboard::Keyboard;

const INPUT_MASK: c_long = xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::PointerMotionMask
    | xlib::EnterWindowMask
    | xlib::LeaveWindowMask
    | xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::KeymapStateMask
    | xlib::FocusChangeMask
    | xlib::ExposureMask
    | xlib::StructureNotifyMask;

pub struct X11Window {
    surface: Surface,
    /// minifb's connection, which lives as long as `surface`. The close button reports to it.
    surface_display: *mut Display,
    id: xlib::Window,
    queue: Queue,
    clipboard: Clipboard,
    // Declared before the connection, which it must not outlive.
    keyboard: Keyboard,
    connection: Connection,
}

impl X11Window {
    /// Opens a window of a fixed size in device pixels. No other thread may be running yet.
    pub fn open(desk: Desk, title: &str, size: (usize, usize)) -> Result<Self, Failure> {
        // minifb crashes if this names an input method that is not running.
        // SAFETY: windows open before any other thread starts, so nothing reads the environment.
        unsafe { env::set_var("XMODIFIERS", "@im=none") };
        let connection = &desk.connection;
        let keyboard = Keyboard::open(connection)?;
        let surface = Surface::open(title, size)?;

        let id = surface.window.get_window_handle() as xlib::Window;
        let surface_display = match surface.window.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Xlib(handle)) => handle.display,
            _ => None,
        };
        let surface_display = surface_display
            .ok_or(Failure::new("the window is not on an X display"))?
            .as_ptr()
            .cast();
        let xlib = &connection.xlib;
        // SAFETY: both connections are open, and `id` is a window on their server.
        unsafe {
            // Only one client may listen for button presses, so minifb must let go first.
            (xlib.XSelectInput)(surface_display, id, xlib::NoEventMask);
            (xlib.XSync)(surface_display, xlib::False);
            (xlib.XSelectInput)(connection.display, id, INPUT_MASK);
        }
        decoration::set_class(connection, id);
        decoration::centre(&desk, id, size);
        decoration::set_title(connection, id, title);
        decoration::set_icon(connection, id);
        let clipboard = Clipboard::new(connection);
        // From here on every exposure is reported, so the first frame cannot be lost.
        connection.sync();
        Ok(Self {
            surface,
            surface_display,
            id,
            queue: Queue::default(),
            clipboard,
            keyboard,
            connection: desk.connection,
        })
    }
}

impl Window for X11Window {
    fn set_title(&mut self, title: &str) {
        decoration::set_title(&self.connection, self.id, title);
    }

    fn present(&mut self, pixels: &[u32], _: &[Rect]) -> Result<(), Failure> {
        self.surface.present(pixels)
    }

    fn copy(&mut self, text: String) {
        self.clipboard.copy(&self.connection, text);
    }

    fn paste(&mut self) {
        self.clipboard.paste(&self.connection);
    }

    fn wait(&mut self, timeout: Option<Duration>, mailbox: &Mailbox) -> Input {
        let xlib = &self.connection.xlib;
        let displays = [self.connection.display, self.surface_display];
        // SAFETY: both connections are open.
        let has_events = |display| unsafe { (xlib.XPending)(display) > 0 };
        // Events that Xlib has read already would not make a socket readable.
        if self.surface.window.is_open() && !displays.into_iter().any(has_events) {
            // SAFETY: both connections are open.
            let [ours, theirs] =
                displays.map(|display| unsafe { (xlib.XConnectionNumber)(display) });
            wait_until_readable(&[ours, theirs, mailbox.bell().as_raw_fd()], timeout);
        }
        if has_events(self.surface_display) {
            self.surface.window.update();
        }

        let closing = !self.surface.window.is_open();
        if closing {
            // Whatever was done before the close button was pressed still counts.
            self.connection.sync();
        }
        let mut exposed = false;
        while let Some(event) = self.connection.next_event() {
            exposed |= event.get_type() == xlib::Expose;
            self.translate(event);
        }
        if closing {
            self.queue.push(Event::CloseRequested);
        }
        Input { events: self.queue.take(), exposed }
    }
}

impl X11Window {
    fn translate(&mut self, event: XEvent) {
        let queue = &mut self.queue;
        match event.get_type() {
            kind @ (xlib::ButtonPress | xlib::ButtonRelease) => {
                let xlib::XButtonEvent { button, x, y, .. } = event.into();
                match (button, kind == xlib::ButtonPress) {
                    (xlib::Button1, true) => queue.push(Event::PointerDown(x, y)),
                    (xlib::Button1, false) => queue.push(Event::PointerUp(x, y)),
                    (xlib::Button4, true) => queue.push(Event::Wheel(-1)),
                    (xlib::Button5, true) => queue.push(Event::Wheel(1)),
                    _ => {}
                }
            }
            xlib::MotionNotify => {
                let xlib::XMotionEvent { x, y, .. } = event.into();
                queue.push(Event::PointerMoved(x, y));
            }
            xlib::EnterNotify => {
                let xlib::XCrossingEvent { x, y, .. } = event.into();
                queue.push(Event::PointerMoved(x, y));
            }
            // Window managers grab the pointer for an instant at each click. It has not left.
            xlib::LeaveNotify if xlib::XCrossingEvent::from(event).mode != xlib::NotifyGrab => {
                queue.push(Event::PointerLeft);
            }
            xlib::KeyPress => {
                let press = xlib::XKeyEvent::from(event);
                queue.press(press.keycode as u8, self.keyboard.translate(press));
            }
            xlib::KeyRelease => queue.release(xlib::XKeyEvent::from(event).keycode as u8),
            xlib::KeymapNotify => {
                queue.set_held(xlib::XKeymapEvent::from(event).key_vector.map(|bits| bits as u8));
            }
            xlib::MappingNotify => self.keyboard.refresh(event.into()),
            xlib::FocusOut => queue.push(Event::FocusLost),
            xlib::DestroyNotify => queue.push(Event::CloseRequested),
            _ => {
                if let Some(text) = self.clipboard.hear(&self.connection, event) {
                    queue.push(Event::Pasted(text));
                }
            }
        }
    }
}
