//! The window on Windows.
//!
//! minifb keeps only the current state of buttons and keys, and can only poll. It therefore just
//! creates the window and paints it. A window procedure of our own, in front of minifb's, queues
//! every input in order, and the host sleeps on the thread's messages.

mod clipboard;
mod desk;
mod input_method;
mod keyboard;
mod messages;
mod placement;
mod session;

use std::os::windows::io::AsRawHandle;
use std::ptr;
use std::time::Duration;

use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::System::Threading::INFINITE;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::interface::{Input, Window};
use super::sizer::Sizer;
use super::surface;
use crate::gfx::{Rect, Renderer, Shape};
use crate::host::{Failure, Mailbox, storage};
use crate::seam::Event;
use crate::settings::WindowChoice;
pub use desk::Desk;
use placement::Placement;

/// Its number in assets/windows/resources.rc.
const ICON: usize = 1;

pub struct Win32Window {
    surface: minifb::Window,
    handle: HWND,
    placement: Placement,
}

impl Win32Window {
    pub fn open(desk: Desk, title: &str, sizer: Sizer) -> Result<Self, Failure> {
        let surface = surface::open(title, &sizer, sizer.wanted_size())?;
        let handle = surface.get_window_handle();
        set_icons(handle);
        messages::intercept(handle);
        input_method::switch_off(handle);
        session::watch(handle);
        Ok(Self { surface, handle, placement: Placement::new(desk, handle, sizer) })
    }
}

fn set_icons(window: HWND) {
    for (kind, metric) in [(ICON_SMALL, SM_CXSMICON), (ICON_BIG, SM_CXICON)] {
        // SAFETY: a small number may stand for a resource's name. In a build without resources the
        // icon is null, which means the default one.
        unsafe {
            let (program, side) = (GetModuleHandleW(ptr::null()), GetSystemMetrics(metric));
            let icon = LoadImageW(program, ICON as _, IMAGE_ICON, side, side, 0);
            SendMessageW(window, WM_SETICON, kind as usize, icon as isize);
        }
    }
}

impl Window for Win32Window {
    fn set_title(&mut self, title: &str) {
        self.surface.set_title(title);
    }

    fn arrange(&mut self, choice: WindowChoice) {
        // Only the game itself makes its window full screen here.
        messages::push(Event::FullScreen(choice.full_screen));
        self.placement.arrange(choice);
    }

    fn present(
        &mut self,
        renderer: &mut Renderer,
        drawing: &[Shape],
        exposed: bool,
    ) -> Result<(), Failure> {
        surface::present(&mut self.surface, renderer, drawing, exposed)
    }

    fn copy(&mut self, text: String) {
        clipboard::copy(self.handle, &text);
    }

    fn paste(&mut self) {
        messages::push(Event::Pasted(clipboard::paste(self.handle)));
    }

    fn type_at(&mut self, caret: Option<Rect>) {
        input_method::follow(self.handle, caret);
    }

    fn wait(&mut self, timeout: Option<Duration>, mailbox: &Mailbox) -> Input {
        // Showing a frame also delivers messages.
        let mut events = messages::take();
        if events.is_empty() {
            // Rounded up, since waking just short of a deadline means waking twice.
            let millis = timeout.map_or(INFINITE, |timeout| {
                timeout.as_nanos().div_ceil(1_000_000).min(u128::from(INFINITE - 1)) as u32
            });
            let bell = mailbox.bell().as_raw_handle();
            // SAFETY: the list is one open handle.
            unsafe {
                MsgWaitForMultipleObjectsEx(1, &bell, millis, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
            };
            self.surface.update();
            events = messages::take();
        }
        Input { events: self.placement.sizer.follow(events), exposed: false }
    }
}

impl Drop for Win32Window {
    fn drop(&mut self) {
        // At sign-out, Windows waits long only for a process with a window in view.
        if session::is_ending() {
            storage::flush_before_exit();
        }
    }
}
