//! The input method. It is on only while a field has the caret, since it would take the letters
//! that are shortcuts for the start of a word.

use std::cell::Cell;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::UI::Input::Ime::*;
use windows_sys::Win32::UI::WindowsAndMessaging::{CreateCaret, DestroyCaret, SetCaretPos};

use crate::gfx::Rect;
use crate::seam::Event;

thread_local! {
    static CARET: Cell<Option<Rect>> = const { Cell::new(None) };
}

pub fn follow(window: HWND, caret: Option<Rect>) {
    let before = CARET.replace(caret);
    if caret == before {
        return;
    }
    if caret.is_none() {
        return switch_off(window);
    }
    if before.is_none() {
        // SAFETY: this takes only handles.
        unsafe { ImmAssociateContextEx(window, null_mut(), IACE_DEFAULT) };
    }
    place_candidates(window);
}

pub fn switch_off(window: HWND) {
    end_composition(window, CPS_CANCEL);
    // SAFETY: these take only handles.
    unsafe {
        ImmAssociateContextEx(window, null_mut(), 0);
        DestroyCaret();
    }
}

/// Keeps what is being composed as it stands.
pub fn complete(window: HWND) {
    end_composition(window, CPS_COMPLETE);
}

fn end_composition(window: HWND, how: NOTIFY_IME_INDEX) {
    // SAFETY: the context is held.
    with_context(window, &mut |context| unsafe {
        ImmNotifyIME(context, NI_COMPOSITIONSTR, how, 0);
    });
}

/// Methods differ in which of three places they go by.
pub fn place_candidates(window: HWND) {
    let Some(caret) = CARET.get() else { return };
    let at = POINT { x: caret.x, y: caret.y };
    let area = RECT { left: at.x, top: at.y, right: caret.right(), bottom: caret.bottom() };
    let composition = COMPOSITIONFORM { dwStyle: CFS_POINT, ptCurrentPos: at, rcArea: area };
    let candidates =
        CANDIDATEFORM { dwIndex: 0, dwStyle: CFS_EXCLUDE, ptCurrentPos: at, rcArea: area };
    // SAFETY: the context is held, and both forms are only read. The system's caret stays hidden.
    with_context(window, &mut |context| unsafe {
        CreateCaret(window, null_mut(), caret.width, caret.height);
        SetCaretPos(at.x, at.y);
        ImmSetCompositionWindow(context, &composition);
        ImmSetCandidateWindow(context, &candidates);
    });
}

/// What a `WM_IME_COMPOSITION` tells. It may finish one text and start the next.
pub fn news(window: HWND, changes: u32) -> Vec<Event> {
    let mut events = Vec::new();
    with_context(window, &mut |context| {
        if changes & GCS_RESULTSTR != 0 {
            events.push(Event::Composing(String::new()));
            events.push(Event::Typed(text(context, GCS_RESULTSTR)));
        }
        // With no change at all, the composition has been given up.
        if changes & GCS_COMPSTR != 0 || changes == 0 {
            events.push(Event::Composing(text(context, GCS_COMPSTR)));
        }
    });
    events
}

fn text(context: HIMC, which: IME_COMPOSITION_STRING) -> String {
    // SAFETY: the context is held, and the buffer has as many bytes as stated.
    let units = unsafe {
        let bytes = ImmGetCompositionStringW(context, which, null_mut(), 0).max(0) as u32;
        let mut units = vec![0_u16; bytes as usize / 2];
        ImmGetCompositionStringW(context, which, units.as_mut_ptr().cast(), bytes & !1);
        units
    };
    String::from_utf16_lossy(&units)
}

/// Does nothing while the method is off.
fn with_context(window: HWND, action: &mut dyn FnMut(HIMC)) {
    // SAFETY: this takes only a handle.
    let context = unsafe { ImmGetContext(window) };
    if !context.is_null() {
        action(context);
        // SAFETY: it is the window's, and is not used again.
        unsafe { ImmReleaseContext(window, context) };
    }
}
