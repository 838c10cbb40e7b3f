//! A connection to the X server, checked for everything that would crash minifb.

use std::ffi::{CStr, c_int, c_ulong};
use std::io::{self, Read};
use std::os::fd::{AsFd, AsRawFd};
use std::rc::Rc;
use std::{env, mem, ptr, slice};

use x11_dl::xlib::{self, Display, XErrorEvent, XEvent, Xlib};

use crate::host::{Failure, report, storage};

pub struct Connection {
    pub xlib: Rc<Xlib>,
    /// Open for as long as this value lives.
    pub display: *mut Display,
}

impl Connection {
    pub fn open() -> Result<Self, Failure> {
        let name = env::var_os("DISPLAY").filter(|name| !name.is_empty()).ok_or(Failure::new(
            "no display: DISPLAY is not set (the game needs X11, or XWayland under Wayland)",
        ))?;
        let name = name.to_string_lossy();
        let missing = |library| Failure::new(format!("cannot load {library}: is it installed?"));
        let xlib = Rc::new(Xlib::open().map_err(|_| missing("libX11.so.6"))?);
        x11_dl::xcursor::Xcursor::open().map_err(|_| missing("libXcursor.so.1"))?;

        // SAFETY: XInitThreads comes before every other Xlib call, as it must; the handlers have
        // the right signatures; and a null name means DISPLAY.
        let (display, refusal) = capture_stderr(|| unsafe {
            (xlib.XInitThreads)();
            (xlib.XSetErrorHandler)(Some(on_refused_request));
            (xlib.XSetIOErrorHandler)(Some(on_lost_connection));
            (xlib.XOpenDisplay)(ptr::null())
        });
        if display.is_null() {
            let reason = refusal.lines().next().unwrap_or("no X server answers there");
            return Err(Failure::new(format!("cannot open display '{name}': {reason}")));
        }

        let connection = Self { xlib, display };
        let depth = connection.depth();
        if !connection.takes_0rgb_pixels() {
            return Err(Failure::new(format!(
                "display '{name}' has {depth}-bit colour in a form that the game cannot draw; \
                 it needs 24-bit true colour"
            )));
        }
        Ok(connection)
    }

    pub fn screen(&self) -> c_int {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XDefaultScreen)(self.display) }
    }

    pub fn depth(&self) -> c_int {
        // SAFETY: the display is open and has this screen.
        unsafe { (self.xlib.XDefaultDepth)(self.display, self.screen()) }
    }

    fn takes_0rgb_pixels(&self) -> bool {
        // SAFETY: the display is open and owns its visual. The list holds `count` formats, and is
        // freed after its last use.
        unsafe {
            let visual = &*(self.xlib.XDefaultVisual)(self.display, self.screen());
            let masks = [visual.red_mask, visual.green_mask, visual.blue_mask];
            let mut count = 0;
            let formats = (self.xlib.XListPixmapFormats)(self.display, &mut count);
            if formats.is_null() {
                return false;
            }
            let padded = slice::from_raw_parts(formats, count as usize)
                .iter()
                .any(|format| format.depth == self.depth() && format.bits_per_pixel == 32);
            (self.xlib.XFree)(formats.cast());
            padded && masks == [0xff_0000, 0xff00, 0xff]
        }
    }

    pub fn root(&self) -> xlib::Window {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XDefaultRootWindow)(self.display) }
    }

    /// All zero for a window that is gone.
    pub fn attributes(&self, window: xlib::Window) -> xlib::XWindowAttributes {
        // SAFETY: the display is open, and zeroes are valid for integers and pointers.
        unsafe {
            let mut attributes = mem::zeroed();
            (self.xlib.XGetWindowAttributes)(self.display, window, &mut attributes);
            attributes
        }
    }

    /// The numbers or atoms in a window's property.
    pub fn words(&self, window: xlib::Window, property: xlib::Atom) -> Vec<c_ulong> {
        const MAX_WORDS: i16 = 1024;
        let (mut kind, mut format, mut count, mut rest, mut items) = (0, 0, 0, 0, ptr::null_mut());
        // SAFETY: the display is open. The list is null or holds `count` items, which in format 32
        // are longs, and is freed after they are copied.
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.display,
                window,
                property,
                0,
                MAX_WORDS.into(),
                xlib::False,
                xlib::AnyPropertyType as xlib::Atom,
                &mut kind,
                &mut format,
                &mut count,
                &mut rest,
                &mut items,
            );
            if items.is_null() {
                return Vec::new();
            }
            let count = if format == 32 { count as usize } else { 0 };
            let words = slice::from_raw_parts(items.cast::<c_ulong>(), count).to_vec();
            (self.xlib.XFree)(items.cast());
            words
        }
    }

    pub fn atom(&self, name: &CStr) -> xlib::Atom {
        // SAFETY: the display is open and the name ends in a NUL.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// Returns once the server has done all that was asked and its events so far have arrived.
    pub fn sync(&self) {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XSync)(self.display, xlib::False) };
    }

    /// The oldest event that has arrived, without waiting for one.
    pub fn next_event(&self) -> Option<XEvent> {
        // SAFETY: the display is open.
        unsafe { self.next_event_of(self.display) }
    }

    /// The same for another connection.
    ///
    /// # Safety
    /// `display` must be open.
    pub unsafe fn next_event_of(&self, display: *mut Display) -> Option<XEvent> {
        let mut event = XEvent { pad: [0; 24] };
        // SAFETY: the caller's promise, and `event` has room for any event.
        unsafe {
            ((self.xlib.XPending)(display) > 0).then(|| {
                (self.xlib.XNextEvent)(display, &mut event);
                event
            })
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}

/// Runs `action` and returns what it printed, as XCB prints a server's reason for refusing us.
fn capture_stderr<T>(action: impl FnOnce() -> T) -> (T, String) {
    let (Ok(stderr), Ok((mut reader, writer))) =
        (io::stderr().as_fd().try_clone_to_owned(), io::pipe())
    else {
        return (action(), String::new());
    };
    // SAFETY: both descriptors are open, and standard error is restored below.
    unsafe { libc::dup2(writer.as_raw_fd(), libc::STDERR_FILENO) };
    drop(writer);
    let result = action();
    // SAFETY: both descriptors are open.
    unsafe { libc::dup2(stderr.as_raw_fd(), libc::STDERR_FILENO) };
    let mut printed = [0; 256];
    let length = reader.read(&mut printed).unwrap_or(0);
    (result, String::from_utf8_lossy(&printed[..length]).into_owned())
}

unsafe extern "C" fn on_refused_request(_: *mut Display, error: *mut XErrorEvent) -> c_int {
    // SAFETY: Xlib passes a valid error.
    let XErrorEvent { error_code, request_code, .. } = unsafe { *error };
    // Another client destroyed the window; the event that says so closes the game. Or one asked
    // for the clipboard in a way that cannot be answered.
    if matches!(error_code, xlib::BadWindow | xlib::BadDrawable | xlib::BadAtom) {
        return 0;
    }
    die(&format!("the display refused request {request_code} with X error {error_code}"))
}

extern "C" fn on_lost_connection(_: *mut Display) -> c_int {
    die("lost the connection to the display")
}

/// Xlib cannot go on after these errors, and would print several lines before it exited.
fn die(cause: &str) -> ! {
    report(&cause);
    storage::flush_before_exit();
    // SAFETY: `_exit` may be called anywhere. It runs no exit handlers, which could pull libraries
    // away from under other threads.
    unsafe { libc::_exit(1) }
}
