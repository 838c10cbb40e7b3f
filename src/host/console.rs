//! On Windows the game has no console of its own, so it borrows the one that it was started from.

use std::{fmt, ptr};

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::*;
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

/// Connects the standard streams that lead to no file or pipe. A game in play must not do this, or
/// it would end with that console.
pub fn borrow_console() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    // SAFETY: these take only numbers and handles, and fail on a handle that is not open.
    unsafe {
        let given = streams.map(|stream| is_connected(stream).then(|| GetStdHandle(stream)));
        // This may replace all three.
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in streams.into_iter().zip(given) {
            if let Some(handle) = handle {
                SetStdHandle(stream, handle);
            }
        }
    }
}

/// Shows the cause in a message box if standard error leads nowhere, as after a double click.
pub fn show_if_unseen(cause: &dyn fmt::Display) {
    if !is_connected(STD_ERROR_HANDLE) {
        let text: Vec<u16> = cause.to_string().encode_utf16().chain([0]).collect();
        let title = windows_sys::w!("Happy Gomoku");
        // SAFETY: both strings end in a NUL.
        unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title, MB_ICONERROR) };
    }
}

fn is_connected(stream: STD_HANDLE) -> bool {
    // SAFETY: a handle that is not open has an unknown type.
    unsafe { GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN }
}
