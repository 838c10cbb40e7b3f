//! What the desktop offers a window: its room and its scale.

use std::ffi::{CStr, c_int};

use x11_dl::{xinerama, xlib};

use super::connection::Connection;
use crate::gfx::Rect;
use crate::host::Failure;

const USUAL_DPI: f32 = 96.0;
/// Enough for the frame of a usual window manager, in pixels at the usual DPI.
const FRAME: (f32, f32) = (8.0, 40.0);

pub struct Desk {
    pub(super) connection: Connection,
    /// The primary one.
    pub(super) monitor: Rect,
    /// The monitor, less its panels.
    pub(super) work_area: Rect,
    /// What the window manager's frame adds to a window's width and height.
    pub(super) frame: (c_int, c_int),
    /// Device pixels to a logical one.
    pub scale: f32,
}

impl Desk {
    /// No other thread may be running yet.
    pub fn survey() -> Result<Desk, Failure> {
        let connection = Connection::open()?;
        let xlib::XWindowAttributes { width, height, .. } =
            connection.attributes(connection.root());
        let monitor = primary_monitor(&connection).unwrap_or(Rect::new(0, 0, width, height));
        let work_area = work_area(&connection).map(|area| area.intersection(monitor));
        let work_area = work_area.filter(|area| !area.is_empty()).unwrap_or(monitor);
        let scale = dpi(&connection).map_or(1.0, |dpi| dpi / USUAL_DPI);
        let framed = if has_window_manager(&connection) { scale.clamp(1.0, 4.0) } else { 0.0 };
        let frame = ((FRAME.0 * framed) as c_int, (FRAME.1 * framed) as c_int);
        Ok(Desk { connection, monitor, work_area, frame, scale })
    }

    /// The largest picture that fits, with its frame.
    pub fn room(&self) -> (usize, usize) {
        let Rect { width, height, .. } = self.work_area;
        ((width - self.frame.0).max(1) as usize, (height - self.frame.1).max(1) as usize)
    }

    /// Whether a window manager is running that knows this hint.
    pub(super) fn supports(&self, hint: xlib::Atom) -> bool {
        let connection = &self.connection;
        let hints = connection.words(connection.root(), connection.atom(c"_NET_SUPPORTED"));
        has_window_manager(connection) && hints.contains(&hint)
    }
}

/// What the user chose. The millimetres that X reports are usually made up.
fn dpi(connection: &Connection) -> Option<f32> {
    // SAFETY: the display is open. It owns the string, which is null or ends in a NUL.
    let resources = unsafe {
        let text = (connection.xlib.XResourceManagerString)(connection.display);
        (!text.is_null()).then(|| CStr::from_ptr(text))?
    };
    let mut lines = resources.to_bytes().split(|&byte| byte == b'\n');
    let value = lines.find_map(|line| line.strip_prefix(b"Xft.dpi:"))?;
    let whole = str::from_utf8(value).ok()?.trim().split('.').next()?;
    whole.parse::<u16>().ok().filter(|&dpi| dpi > 0).map(f32::from)
}

fn has_window_manager(connection: &Connection) -> bool {
    connection.attributes(connection.root()).all_event_masks & xlib::SubstructureRedirectMask != 0
}

/// Of all monitors together.
fn work_area(connection: &Connection) -> Option<Rect> {
    let words = connection.words(connection.root(), connection.atom(c"_NET_WORKAREA"));
    let [x, y, width, height] = words.first_chunk()?.map(|word| word.min(1 << 16) as i32);
    Some(Rect::new(x, y, width, height))
}

/// Xinerama lists the primary monitor first.
fn primary_monitor(connection: &Connection) -> Option<Rect> {
    let xinerama = xinerama::Xlib::open().ok()?;
    let mut count = 0;
    // SAFETY: the display is open. The list is null or holds `count` monitors, and is freed after
    // the first is copied.
    let first = unsafe {
        let monitors = (xinerama.XineramaQueryScreens)(connection.display, &mut count);
        if monitors.is_null() {
            return None;
        }
        let first = (count > 0).then(|| *monitors);
        (connection.xlib.XFree)(monitors.cast());
        first?
    };
    Some(Rect::new(first.x_org.into(), first.y_org.into(), first.width.into(), first.height.into()))
}
