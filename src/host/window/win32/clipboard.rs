//! Text on the Windows clipboard, which is UTF-16 with CR LF.

use std::time::Duration;
use std::{io, slice, thread};

use windows_sys::Win32::Foundation::{GlobalFree, HWND};
use windows_sys::Win32::System::DataExchange::*;
use windows_sys::Win32::System::Memory::*;

use crate::seam::{MAX_PASTED_BYTES, Trouble};

const CF_UNICODETEXT: u32 = 13;

/// The clipboard, held open.
struct Clipboard;

impl Clipboard {
    /// Programs that watch the clipboard hold it for a moment after each change.
    fn open(window: HWND) -> io::Result<Clipboard> {
        for _ in 0..20 {
            // SAFETY: this takes only a handle.
            if unsafe { OpenClipboard(window) } != 0 {
                return Ok(Clipboard);
            }
            thread::sleep(Duration::from_millis(10));
        }
        Err(io::Error::last_os_error())
    }
}

impl Drop for Clipboard {
    fn drop(&mut self) {
        // SAFETY: this takes nothing.
        unsafe { CloseClipboard() };
    }
}

pub fn copy(window: HWND, text: &str) {
    let text = text.replace("\r\n", "\n").replace('\n', "\r\n");
    let units: Vec<u16> = text.encode_utf16().chain([0]).collect();
    let Ok(_open) = Clipboard::open(window) else { return };
    // SAFETY: the block is as long as the text, and is freed unless the clipboard takes it.
    unsafe {
        let block = GlobalAlloc(GMEM_MOVEABLE, size_of_val(&*units));
        let start = GlobalLock(block).cast::<u16>();
        if start.is_null() {
            return;
        }
        start.copy_from_nonoverlapping(units.as_ptr(), units.len());
        GlobalUnlock(block);
        EmptyClipboard();
        if SetClipboardData(CF_UNICODETEXT, block).is_null() {
            GlobalFree(block);
        }
    }
}

pub fn paste(window: HWND) -> Result<String, Trouble> {
    let _open = Clipboard::open(window).map_err(|error| Trouble::Other(error.to_string()))?;
    // SAFETY: the block stays while the clipboard is open, and is read only within its size.
    let text = unsafe {
        let block = GetClipboardData(CF_UNICODETEXT);
        let start = GlobalLock(block).cast::<u16>();
        if start.is_null() {
            return Err(Trouble::NoText);
        }
        let units = slice::from_raw_parts(start, (GlobalSize(block) / 2).min(MAX_PASTED_BYTES + 1));
        let length = units.iter().position(|&unit| unit == 0).unwrap_or(units.len());
        let text = String::from_utf16_lossy(&units[..length]);
        GlobalUnlock(block);
        text
    };
    if text.len() > MAX_PASTED_BYTES { Err(Trouble::TooLarge(MAX_PASTED_BYTES)) } else { Ok(text) }
}
