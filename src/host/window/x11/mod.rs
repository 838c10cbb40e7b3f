//! The window on X11.
//!
//! minifb keeps only the current state of buttons and keys, so it loses quick clicks, and it can
//! only poll. It also sends every frame whole, through a copy. It therefore just creates the window.
//! Input and frames go through a second connection of our own, which reads every event in order
//! and can sleep on its socket.

mod clipboard;
mod connection;
mod decoration;
mod desk;
mod input_method;
mod keyboard;
mod offer;
mod picture;
mod placement;
mod property;
mod xim;

use std::ffi::c_long;
use std::os::fd::AsRawFd;
use std::time::Duration;
use std::{iter, mem};

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, Display, XEvent};

use super::interface::{Input, Window};
use super::queue::Queue;
use super::sizer::{Sizer, resized};
use super::sleep::wait_until_readable;
use super::surface;
use crate::gfx::{Rect, Renderer, Shape};
use crate::host::{Failure, Mailbox};
use crate::seam::{Event, Key};
use crate::settings::WindowChoice;
use clipboard::Clipboard;
pub use desk::Desk;
use keyboard::Keyboard;
use placement::Placement;
use xim::{Turn, Xim};

/// minifb keeps a buffer as large as the window is made, which is never used. So the window is
/// made as a line, and takes its size as it is placed.
const FIRST_HEIGHT: i32 = 1;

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
    | xlib::PropertyChangeMask
    | xlib::StructureNotifyMask;

pub struct X11Window {
    _surface: minifb::Window,
    /// minifb's connection, which lives as long as `_surface`. The close button reports to it.
    surface_display: *mut Display,
    id: xlib::Window,
    placement: Placement,
    /// The window has lost pixels since the last wait.
    exposed: bool,
    queue: Queue,
    /// Of the last press or release, by the server's clock.
    input_time: xlib::Time,
    clipboard: Clipboard,
    xim: Xim,
    /// Whether the last press was of a held key.
    is_repeat: bool,
    // Declared before the desk, whose connection it must not outlive.
    keyboard: Keyboard,
    desk: Desk,
}

impl X11Window {
    /// No other thread may be running yet.
    pub fn open(desk: Desk, title: &str, sizer: Sizer) -> Result<Self, Failure> {
        let connection = &desk.connection;
        let keyboard = Keyboard::open(connection)?;
        // SAFETY: windows open before any other thread starts.
        let surface = unsafe {
            let size = (sizer.wanted_size().0, FIRST_HEIGHT as usize);
            let surface = input_method::hidden_from(|| surface::open(title, &sizer, size))?;
            input_method::adopt_utf8_locale();
            surface
        };

        let id = surface.get_window_handle() as xlib::Window;
        let surface_display = match surface.display_handle().map(|handle| handle.as_raw()) {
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
        let placement = Placement::new(&desk, id, sizer);
        decoration::set_class(connection, id);
        decoration::set_title(connection, id, title);
        decoration::set_icon(connection, id);
        let clipboard = Clipboard::new(connection);
        // From here on every exposure and size is reported. A tiling manager may have been quicker.
        let xlib::XWindowAttributes { width, height, .. } = connection.attributes(id);
        let mut queue = Queue::default();
        note_size(&mut queue, width, height);
        Ok(Self {
            _surface: surface,
            surface_display,
            id,
            placement,
            exposed: false,
            queue,
            input_time: xlib::CurrentTime,
            clipboard,
            xim: Xim::new(id),
            is_repeat: false,
            keyboard,
            desk,
        })
    }
}

fn note_size(queue: &mut Queue, width: i32, height: i32) {
    if height != FIRST_HEIGHT {
        queue.push(resized(width as usize, height as usize));
    }
}

impl Window for X11Window {
    fn set_title(&mut self, title: &str) {
        decoration::set_title(&self.desk.connection, self.id, title);
    }

    fn arrange(&mut self, choice: WindowChoice) {
        if let Some(news) = self.placement.arrange(&self.desk, choice) {
            self.queue.push(news);
        }
    }

    fn present(
        &mut self,
        renderer: &mut Renderer,
        drawing: &[Shape],
        exposed: bool,
    ) -> Result<(), Failure> {
        if exposed {
            renderer.invalidate();
        }
        picture::show(&self.desk.connection, self.id, renderer, drawing);
        Ok(())
    }

    fn copy(&mut self, text: String) {
        self.clipboard.copy(&self.desk.connection, text, self.input_time);
    }

    fn paste(&mut self) {
        self.clipboard.paste(&self.desk.connection);
    }

    fn type_at(&mut self, caret: Option<Rect>) {
        // The candidates must not cover the line under the composition.
        let spot = caret.map(|caret| (caret.x, caret.bottom() + caret.height / 4));
        self.xim.set_caret(&self.desk.connection, spot);
    }

    fn wait(&mut self, timeout: Option<Duration>, mailbox: &Mailbox) -> Input {
        self.xim.follow(&self.desk.connection, &mut self.queue);
        let timeout = timeout.into_iter().chain(self.xim.patience()).min();
        let xlib = &self.desk.connection.xlib;
        let displays = [self.desk.connection.display, self.surface_display];
        // SAFETY: both connections are open.
        let has_events = |display| unsafe { (xlib.XPending)(display) > 0 };
        // Events that Xlib has read already would not make a socket readable.
        if self.queue.is_empty() && !displays.into_iter().any(has_events) {
            // SAFETY: both connections are open.
            let [ours, theirs] =
                displays.map(|display| unsafe { (xlib.XConnectionNumber)(display) });
            wait_until_readable(&[ours, theirs, mailbox.bell().as_raw_fd()], timeout);
        }

        let closing = self.is_asked_to_close();
        if closing {
            // Whatever was done before the close button was pressed still counts.
            self.desk.connection.sync();
        }
        let mut has_acted = false;
        while let Some(event) = self.desk.connection.next_event() {
            if !self.xim.hear(&self.desk.connection, event, &mut self.queue) {
                self.translate(event);
            }
            has_acted |= self.take_back_keys();
        }
        if closing {
            self.type_at(None);
            self.xim.give_up(&self.desk.connection, &mut self.queue);
        }
        // A key or a click may open or close a field, which decides where the next key goes.
        while (closing || !has_acted || !self.xim.is_chosen())
            && let Some(is_act) = self.take_turn()
        {
            has_acted = is_act;
        }
        if closing {
            self.queue.push(Event::CloseRequested);
        }
        Input {
            events: self.placement.sizer.follow(self.queue.take()),
            exposed: mem::take(&mut self.exposed),
        }
    }
}

impl X11Window {
    fn is_asked_to_close(&self) -> bool {
        let connection = &self.desk.connection;
        // SAFETY: minifb's connection is open.
        iter::from_fn(|| unsafe { connection.next_event_of(self.surface_display) })
            .filter(|event| event.get_type() == xlib::ClientMessage)
            .map(|event| xlib::XClientMessageEvent::from(event).data.get_long(0) as xlib::Atom)
            .any(|protocol| protocol == connection.atom(c"WM_DELETE_WINDOW"))
    }

    /// Passes on the next input in line, if there is any that need not wait for the input method.
    /// Says whether the game now has a click or a fresh key to act on.
    fn take_turn(&mut self) -> Option<bool> {
        let turn = self.xim.next_turn(&self.desk.connection, &mut self.queue);
        let Some(Turn { event, is_taken }) = turn else {
            return self.take_back_keys().then_some(true);
        };
        let (kind, xlib::XKeyEvent { keycode, time, .. }) = (event.get_type(), event.into());
        if kind == xlib::KeyPress {
            (self.input_time, self.is_repeat) = (time, self.queue.is_held(keycode as u8));
            if is_taken {
                self.queue.press(keycode as u8, None);
                return Some(false);
            }
        }
        self.translate(event);
        let is_click = matches!(kind, xlib::ButtonPress | xlib::ButtonRelease);
        Some(is_click || kind == xlib::KeyPress && !self.is_repeat)
    }

    /// Types the keys that the input method has no use for, or never answered. Says if there were any.
    fn take_back_keys(&mut self) -> bool {
        let returned = std::mem::take(&mut self.xim.returned);
        for &press in &returned {
            let Some((key, modifiers)) = self.keyboard.translate(press) else { continue };
            // It must not overtake the letters that were typed before it.
            if matches!(key, Key::Char(_) | Key::Enter) {
                self.xim.keep_composition(&self.desk.connection, &mut self.queue);
            }
            self.queue.push(Event::Key { key, modifiers, repeat: self.is_repeat });
        }
        !returned.is_empty()
    }

    fn translate(&mut self, event: XEvent) {
        let (queue, is_ours) = (&mut self.queue, xlib::XAnyEvent::from(event).window == self.id);
        match event.get_type() {
            kind @ (xlib::ButtonPress | xlib::ButtonRelease) => {
                let xlib::XButtonEvent { button, x, y, time, .. } = event.into();
                self.input_time = time;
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
            xlib::Expose => self.exposed = true,
            xlib::ConfigureNotify if is_ours => {
                let xlib::XConfigureEvent { width, height, .. } = event.into();
                note_size(queue, width, height);
            }
            xlib::PropertyNotify if is_ours => {
                let property = xlib::XPropertyEvent::from(event).atom;
                if let Some(news) = self.placement.hear(&self.desk, property) {
                    queue.push(news);
                }
            }
            xlib::FocusOut => queue.push(Event::FocusLost),
            xlib::DestroyNotify if is_ours => queue.push(Event::Ending),
            _ => {
                if let Some(text) = self.clipboard.hear(&self.desk.connection, event) {
                    queue.push(Event::Pasted(text));
                }
            }
        }
    }
}
