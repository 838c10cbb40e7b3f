//! Holds up the end of the Windows session until the game has saved.
//!
//! A process may be ended as soon as its windows have answered `WM_ENDSESSION`. The game's own
//! window must answer at once, since the main loop that saves is waiting for it. So a hidden
//! window on another thread never answers, and the process ends by itself.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::{mem, ptr, thread};

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::Input::Ime::ImmDisableIME;
use windows_sys::Win32::UI::WindowsAndMessaging::*;
use windows_sys::w;

/// Posted to the game's window when the session is certain to end.
pub const ENDING: u32 = WM_APP;

static GAME_WINDOW: AtomicUsize = AtomicUsize::new(0);
static IS_ENDING: AtomicBool = AtomicBool::new(false);

pub fn watch(game_window: HWND) {
    GAME_WINDOW.store(game_window as usize, SeqCst);
    // Without it, only the last moment's changes are at risk.
    _ = thread::Builder::new().name("session".into()).spawn(serve);
}

pub fn is_ending() -> bool {
    IS_ENDING.load(SeqCst)
}

fn serve() {
    let (name, none) = (w!("happy-gomoku-session"), ptr::null_mut());
    // SAFETY: the name lasts and ends in a zero, the procedure has the right signature, and the
    // other pointers may be null. Zeroes are a valid class and a valid message.
    unsafe {
        ImmDisableIME(0);
        let program = GetModuleHandleW(ptr::null());
        RegisterClassW(&WNDCLASSW {
            lpfnWndProc: Some(procedure),
            hInstance: program,
            lpszClassName: name,
            ..mem::zeroed()
        });
        // It has no parent, since only top-level windows are told.
        CreateWindowExW(0, name, name, 0, 0, 0, 0, 0, none, none, program, none);
        let mut message = mem::zeroed();
        while GetMessageW(&mut message, none, 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
}

unsafe extern "system" fn procedure(window: HWND, message: u32, w: WPARAM, l: LPARAM) -> LRESULT {
    match message {
        // With zero, another program has called the end off.
        WM_ENDSESSION if w != 0 => {
            IS_ENDING.store(true, SeqCst);
            // SAFETY: the message carries no pointer, and a window that has gone refuses it.
            unsafe { PostMessageW(GAME_WINDOW.load(SeqCst) as HWND, ENDING, 0, 0) };
            loop {
                thread::park();
            }
        }
        // `taskkill` asks every window to close, and the game may stay open.
        WM_CLOSE => 0,
        // SAFETY: the message is passed on as Windows sent it.
        _ => unsafe { DefWindowProcW(window, message, w, l) },
    }
}
