//! What minifb leaves out on macOS: Retina, the clipboard, and being asked before closing.
//! Everything here runs on the main thread, as AppKit demands.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use objc2::rc::{Retained, autoreleasepool};
use objc2::runtime::{AnyObject, NSObject};
use objc2::{ClassType, class, define_class, msg_send};
use objc2_foundation::{NSString, ns_string};

use crate::seam::{MAX_PASTED_BYTES, Trouble};

const TERMINATE_CANCEL: usize = 0;

static ASKED_TO_CLOSE: AtomicBool = AtomicBool::new(false);

define_class!(
    /// Refuses to close or quit, which AppKit would do on the spot, and leaves it to the game.
    // SAFETY: NSObject asks nothing of a subclass, and the methods have AppKit's signatures.
    #[unsafe(super(NSObject))]
    struct Delegate;

    impl Delegate {
        #[unsafe(method(applicationShouldTerminate:))]
        fn should_terminate(&self, _application: *mut AnyObject) -> usize {
            ASKED_TO_CLOSE.store(true, Relaxed);
            TERMINATE_CANCEL
        }

        #[unsafe(method(windowShouldClose:))]
        fn should_close(&self, _window: *mut AnyObject) -> bool {
            ASKED_TO_CLOSE.store(true, Relaxed);
            false
        }
    }
);

/// Pixels to a point, on the window's monitor or else on the main one.
pub fn density(window: Option<&minifb::Window>) -> usize {
    // SAFETY: minifb's handle is a live NSWindow. That and NSScreen have this method.
    let factor: Option<f64> = autoreleasepool(|_| unsafe {
        let place: *mut AnyObject = match window {
            Some(window) => window.get_window_handle().cast(),
            None => msg_send![class!(NSScreen), mainScreen],
        };
        place.as_ref().map(|place| msg_send![place, backingScaleFactor])
    });
    factor.map_or(1, |factor| (factor as usize).max(1))
}

/// From now on the close button, Cmd+Q and the Dock's Quit only make a request.
pub fn adopt(window: &minifb::Window) {
    let window: *mut AnyObject = window.get_window_handle().cast();
    // SAFETY: the handle is a live NSWindow. Neither owner retains its delegate, so that is never
    // released.
    unsafe {
        let delegate: Retained<Delegate> = msg_send![Delegate::class(), new];
        let delegate: *mut AnyObject = Retained::into_raw(delegate).cast();
        let application: *mut AnyObject = msg_send![class!(NSApplication), sharedApplication];
        let () = msg_send![application, setDelegate: delegate];
        let () = msg_send![window, setDelegate: delegate];
    }
}

pub fn take_request_to_close() -> bool {
    ASKED_TO_CLOSE.swap(false, Relaxed)
}

pub fn copy(text: String) {
    let text = NSString::from_str(&text);
    // SAFETY: these are NSPasteboard's methods, with their types.
    autoreleasepool(|_| unsafe {
        let board = pasteboard();
        let _: isize = msg_send![&board, clearContents];
        let _: bool = msg_send![&board, setString: &*text, forType: plain_text()];
    });
}

pub fn paste() -> Result<String, Trouble> {
    autoreleasepool(|_| {
        // SAFETY: this is NSPasteboard's method, with its types.
        let text: Option<Retained<NSString>> =
            unsafe { msg_send![&pasteboard(), stringForType: plain_text()] };
        match text {
            Some(text) if text.len() <= MAX_PASTED_BYTES => Ok(text.to_string()),
            Some(_) => Err(Trouble::TooLarge(MAX_PASTED_BYTES)),
            None => Err(Trouble::NoText),
        }
    })
}

fn pasteboard() -> Retained<AnyObject> {
    // SAFETY: this takes nothing, and gives an object.
    unsafe { msg_send![class!(NSPasteboard), generalPasteboard] }
}

fn plain_text() -> &'static NSString {
    ns_string!("public.utf8-plain-text")
}
