//! Where the game is shown: a desktop's window, or the whole framebuffer. On every desktop minifb
//! opens the window; its input and its size are handled per platform.

#[cfg(target_os = "linux")]
#[expect(unsafe_code)]
mod framebuffer;
mod interface;
// Also built for tests on Linux, so that it cannot stop compiling unnoticed.
#[cfg(all(feature = "desktop", any(test, not(any(target_os = "linux", windows)))))]
#[cfg_attr(test, allow(dead_code))]
mod portable;
#[cfg(any(target_os = "linux", all(feature = "desktop", windows)))]
mod queue;
#[cfg(feature = "desktop")]
mod sizer;
#[cfg(target_os = "linux")]
#[expect(unsafe_code)]
mod sleep;
#[cfg(feature = "desktop")]
mod surface;
#[cfg(all(feature = "desktop", windows))]
#[expect(unsafe_code)]
mod win32;
#[cfg(all(feature = "desktop", target_os = "linux"))]
#[expect(unsafe_code)]
mod x11;

#[cfg(target_os = "linux")]
pub use framebuffer::{Framebuffer, give_console_back};
pub use interface::{FramebufferOptions, Window};
#[cfg(all(feature = "desktop", not(any(target_os = "linux", windows))))]
pub use portable::{Desk, PortableWindow as NativeWindow};
#[cfg(feature = "desktop")]
pub use sizer::Sizer;
#[cfg(all(test, target_os = "linux"))]
pub use sleep::wait_until_readable;
#[cfg(all(feature = "desktop", windows))]
pub use win32::{Desk, Win32Window as NativeWindow};
#[cfg(all(feature = "desktop", target_os = "linux"))]
pub use x11::{Desk, X11Window as NativeWindow};
