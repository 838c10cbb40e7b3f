//! The requests that clipboard managers make, which xclip cannot.
#![expect(unsafe_code)]

use std::ffi::{CStr, CString, c_ulong};
use std::{ptr, slice};

use x11_dl::xlib::{self, Atom, Display, XEvent, XSelectionEvent, Xlib};

use crate::harness::{Desktop, Stone, wait_for, wait_until};

struct Manager {
    xlib: Xlib,
    display: *mut Display,
    window: xlib::Window,
}

impl Manager {
    fn on(desktop: &Desktop) -> Manager {
        let (xlib, name) = (Xlib::open().unwrap(), CString::new(&*desktop.display).unwrap());
        // SAFETY: the name ends in a NUL, and the display is checked before it is used.
        unsafe {
            let display = (xlib.XOpenDisplay)(name.as_ptr());
            assert!(!display.is_null());
            let root = (xlib.XDefaultRootWindow)(display);
            let window = (xlib.XCreateSimpleWindow)(display, root, 0, 0, 1, 1, 0, 0, 0);
            Manager { xlib, display, window }
        }
    }

    fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// Asks for all `pairs` of a target and a property at once. Gives them as they come back.
    fn ask_for(&self, pairs: &[Atom]) -> Option<Vec<Atom>> {
        let Manager { ref xlib, display, window } = *self;
        let [clipboard, multiple, list, kind] =
            [c"CLIPBOARD", c"MULTIPLE", c"LIST", c"ATOM_PAIR"].map(|name| self.atom(name));
        let (data, count) = (pairs.as_ptr().cast(), pairs.len() as i32);
        let mut event = XEvent { pad: [0; 24] };
        // SAFETY: the display is open, the data holds `count` words, and any event fits.
        unsafe {
            (xlib.XChangeProperty)(display, window, list, kind, 32, 0, data, count);
            (xlib.XConvertSelection)(display, clipboard, multiple, list, window, 0);
            wait_until("an answer", || {
                (xlib.XCheckTypedEvent)(display, xlib::SelectionNotify, &mut event) != 0
            });
        }
        (XSelectionEvent::from(event).property == list).then(|| self.read(list))
    }

    /// A property's bytes or words.
    fn read(&self, property: Atom) -> Vec<c_ulong> {
        let (mut kind, mut format, mut count, mut rest, mut data) = (0, 0, 0, 0, ptr::null_mut());
        // SAFETY: the display is open, and the data is null or holds `count` items of its format.
        unsafe {
            #[rustfmt::skip]
            (self.xlib.XGetWindowProperty)(
                self.display, self.window, property, 0, 99, xlib::True, 0,
                &mut kind, &mut format, &mut count, &mut rest, &mut data,
            );
            assert!(!data.is_null());
            match format {
                8 => slice::from_raw_parts(data, count as _).iter().map(|&b| b.into()).collect(),
                _ => slice::from_raw_parts(data.cast(), count as _).to_vec(),
            }
        }
    }
}

impl Drop for Manager {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}

#[test]
fn several_forms_come_at_once_with_the_time_of_copying() {
    let desktop = Desktop::new();
    let game = desktop.launch("--move-time 0");
    game.play(&[(0, 0)]);
    game.wait_for_stone((0, 0), Stone::Black);
    let manager = Manager::on(&desktop);
    let pairs = [c"UTF8_STRING", c"TEXT", c"image/png", c"PICTURE", c"TIMESTAMP", c"TIME"];
    let pairs @ [utf8, text, png, _, timestamp, time] = pairs.map(|name| manager.atom(name));
    let time_of_copying = || {
        let answer = wait_for("the game to own the clipboard", || manager.ask_for(&pairs));
        assert_eq!(answer, [utf8, text, png, 0, timestamp, time]);
        assert_eq!(manager.read(text), b"freestyle, size 19: a19".map(c_ulong::from));
        manager.read(time)[0]
    };
    game.keys("ctrl+c");
    let first = time_of_copying();
    assert!(first > 0);
    game.keys("Left");
    assert_eq!(time_of_copying(), first);
    game.keys("ctrl+c");
    wait_until("a later time", || time_of_copying() > first);
    assert_eq!(manager.ask_for(&[]), None);
}
