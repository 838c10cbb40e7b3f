//! Xlib's built-in input method, which looks keys up and composes dead keys. Xlib is kept from one
//! that runs as a program, which `xim` speaks to.

use std::env;
use std::ffi::{CStr, c_int, c_long, c_void};
use std::ptr::null_mut;
use std::rc::Rc;

use x11_dl::xlib::{self, Display, XEvent, XIC, XIM, XKeyEvent, Xlib};

const VARIABLE: &str = "XMODIFIERS";

/// It must be dropped before its connection.
pub struct InputMethod {
    xlib: Rc<Xlib>,
    method: XIM,
    context: XIC,
}

impl InputMethod {
    /// Reads the present locale's table of sequences, and composes for `window`.
    ///
    /// # Safety
    /// `display` must be open.
    pub unsafe fn open(
        xlib: &Rc<Xlib>,
        display: *mut Display,
        window: xlib::Window,
    ) -> Option<Self> {
        // SAFETY: the display is open, the strings end in NULs, method and context are checked
        // before they are used, and the list of arguments ends in a null.
        unsafe {
            (xlib.XSetLocaleModifiers)(c"@im=none".as_ptr());
            let method = (xlib.XOpenIM)(display, null_mut(), null_mut(), null_mut());
            if method.is_null() {
                return None;
            }
            let context = (xlib.XCreateIC)(
                method,
                c"inputStyle".as_ptr(),
                c_long::from(xlib::XIMPreeditNothing | xlib::XIMStatusNothing),
                c"clientWindow".as_ptr(),
                window,
                null_mut::<c_void>(),
            );
            if context.is_null() {
                (xlib.XCloseIM)(method);
                return None;
            }
            (xlib.XSetICFocus)(context);
            Some(Self { xlib: Rc::clone(xlib), method, context })
        }
    }

    /// Whether the press is part of a sequence. After the last, Xlib queues a press of the result.
    pub fn takes(&self, press: XKeyEvent) -> bool {
        // SAFETY: the event came from our open connection.
        unsafe { (self.xlib.XFilterEvent)(&mut XEvent::from(press), 0) != xlib::False }
    }

    /// Takes that press, which is of no key, from the front of the queue.
    pub fn result_of(&self, press: XKeyEvent) -> Option<XKeyEvent> {
        let mut next = XEvent::from(press);
        // SAFETY: the event came from our open connection, whose queue is not empty when it is read.
        unsafe {
            if (self.xlib.XQLength)(press.display) == 0 {
                return None;
            }
            (self.xlib.XPeekEvent)(press.display, &mut next);
            if next.get_type() != xlib::KeyPress || next.key.keycode != 0 {
                return None;
            }
            (self.xlib.XNextEvent)(press.display, &mut next);
        }
        Some(next.into())
    }

    /// The key's symbol, and the first character that it types.
    pub fn look_up(&self, mut press: XKeyEvent) -> (u32, Option<char>) {
        let (mut text, mut symbol, mut status) = ([0_u8; 16], 0, 0);
        // SAFETY: the context is alive, and the buffer is as long as stated.
        let length = unsafe {
            (self.xlib.Xutf8LookupString)(
                self.context,
                &mut press,
                text.as_mut_ptr().cast(),
                text.len() as c_int,
                &mut symbol,
                &mut status,
            )
        };
        let text = text.get(..length as usize).and_then(|text| str::from_utf8(text).ok());
        (symbol as u32, text.and_then(|text| text.chars().next()))
    }
}

impl Drop for InputMethod {
    fn drop(&mut self) {
        // SAFETY: both are alive, as is their connection, and they are not used again.
        unsafe {
            (self.xlib.XDestroyIC)(self.context);
            (self.xlib.XCloseIM)(self.method);
        }
    }
}

/// minifb crashes if the player's input method is not running, so `action` is told of none.
/// Programs that the game starts later still find it.
///
/// # Safety
/// No other thread may be running.
pub unsafe fn hidden_from<T>(action: impl FnOnce() -> T) -> T {
    let Some(chosen) = env::var_os(VARIABLE) else { return action() };
    // SAFETY: no other thread reads the environment.
    unsafe { env::set_var(VARIABLE, "@im=none") };
    let result = action();
    // SAFETY: likewise.
    unsafe { env::set_var(VARIABLE, chosen) };
    result
}

/// The locale that a program starts in composes only the letters of Latin-1.
///
/// # Safety
/// No other thread may be running.
pub unsafe fn adopt_utf8_locale() {
    // SAFETY: no other thread reads the locale. The names end in NULs, as does the answer.
    unsafe {
        libc::setlocale(libc::LC_CTYPE, c"".as_ptr());
        if CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) != c"UTF-8" {
            libc::setlocale(libc::LC_CTYPE, c"C.UTF-8".as_ptr());
        }
    }
}
