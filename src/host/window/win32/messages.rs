//! The window procedure, which turns messages into the game's events.

use std::cell::{Cell, RefCell};
use std::mem;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Input::Ime::ISC_SHOWUICOMPOSITIONWINDOW;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::keyboard::Keyboard;
use super::{input_method, placement, session};
use crate::host::window::queue::Queue;
use crate::host::window::sizer::resized;
use crate::seam::Event;

/// windows-sys has it only among the common controls, which take long to compile.
const WM_MOUSELEAVE: u32 = 0x02a3;

// A call to Windows may enter the procedure again, so none is made while a cell is borrowed.
thread_local! {
    static MINIFB_PROCEDURE: Cell<WNDPROC> = const { Cell::new(None) };
    static QUEUE: RefCell<Queue> = RefCell::default();
    static KEYBOARD: RefCell<Keyboard> = RefCell::default();
    /// Touchpads scroll by parts of a notch, which add up here.
    static SCROLLED: Cell<i32> = const { Cell::new(0) };
}

/// Puts our procedure in front of minifb's.
pub fn intercept(window: HWND) {
    // SAFETY: ours has the signature of a window procedure, and what it replaces is one or null.
    MINIFB_PROCEDURE.set(unsafe {
        let old = SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as *const () as _);
        mem::transmute::<*const (), WNDPROC>(old as _)
    });
}

pub fn push(event: Event) {
    QUEUE.with_borrow_mut(|queue| queue.push(event));
}

pub fn take() -> Vec<Event> {
    QUEUE.with_borrow_mut(Queue::take)
}

unsafe extern "system" fn procedure(window: HWND, message: u32, w: WPARAM, l: LPARAM) -> LRESULT {
    if message == WM_SIZE && w != SIZE_MINIMIZED as usize {
        push(resized(usize::from(l as u16), usize::from((l >> 16) as u16)));
    }
    // SAFETY: the message is passed on as Windows sent it, and its limits are ours to fill in.
    unsafe {
        match message {
            WM_PAINT | WM_SIZE => CallWindowProcW(MINIFB_PROCEDURE.get(), window, message, w, l),
            WM_GETMINMAXINFO => {
                placement::limit(&mut *(l as *mut MINMAXINFO));
                0
            }
            // The field shows the composition itself.
            WM_IME_SETCONTEXT => {
                DefWindowProcW(window, message, w, l & !(ISC_SHOWUICOMPOSITIONWINDOW as LPARAM))
            }
            _ if handle(window, message, w, l) => 0,
            _ => DefWindowProcW(window, message, w, l),
        }
    }
}

/// Says whether that is all, or Windows should go on to do as it usually does.
fn handle(window: HWND, message: u32, w: WPARAM, l: LPARAM) -> bool {
    let (x, y) = (i32::from(l as i16), i32::from((l >> 16) as i16));
    match message {
        WM_MOUSEMOVE => {
            report_leaving(window);
            push(Event::PointerMoved(x, y));
        }
        WM_MOUSELEAVE => push(Event::PointerLeft),
        WM_LBUTTONDOWN => {
            input_method::complete(window);
            // SAFETY: this takes only a handle. The release is then heard wherever it happens.
            unsafe { SetCapture(window) };
            push(Event::PointerDown(x, y));
        }
        WM_LBUTTONUP => {
            push(Event::PointerUp(x, y));
            // SAFETY: this takes nothing.
            unsafe { ReleaseCapture() };
        }
        WM_MOUSEWHEEL => {
            let towards_user = SCROLLED.get() - i32::from((w >> 16) as i16);
            SCROLLED.set(towards_user % WHEEL_DELTA as i32);
            match towards_user / WHEEL_DELTA as i32 {
                0 => {}
                notches => push(Event::Wheel(notches)),
            }
        }
        // Alt+F4 closes the window, and Alt+Space opens its menu.
        WM_SYSKEYDOWN if w == usize::from(VK_F4) => return false,
        WM_SYSCHAR => return w != usize::from(b' '),
        WM_KEYDOWN | WM_SYSKEYDOWN | WM_KEYUP | WM_SYSKEYUP | WM_CHAR => {
            let held = super::keyboard::modifiers();
            QUEUE.with_borrow_mut(|queue| {
                KEYBOARD.with_borrow_mut(|keyboard| keyboard.hear(queue, message, w, l, held));
            });
        }
        WM_IME_STARTCOMPOSITION => input_method::place_candidates(window),
        WM_IME_COMPOSITION => input_method::news(window, l as u32).into_iter().for_each(push),
        WM_IME_ENDCOMPOSITION => {
            push(Event::Composing(String::new()));
            return false;
        }
        WM_KILLFOCUS => push(Event::FocusLost),
        WM_CLOSE => push(Event::CloseRequested),
        session::ENDING => push(Event::Ending),
        _ => return false,
    }
    true
}

/// The request lapses each time the pointer leaves.
fn report_leaving(window: HWND) {
    let mut request = TRACKMOUSEEVENT {
        cbSize: size_of::<TRACKMOUSEEVENT>() as u32,
        dwFlags: TME_LEAVE,
        hwndTrack: window,
        dwHoverTime: 0,
    };
    // SAFETY: the request states its own size.
    unsafe { TrackMouseEvent(&mut request) };
}
