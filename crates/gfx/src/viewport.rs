use super::Rect;

/// The one mapping between logical and device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    width: i32,
    height: i32,
    scale: f32,
    device: (usize, usize),
}

impl Viewport {
    /// `width` and `height` are logical.
    pub fn new(width: i32, height: i32, scale: f32) -> Viewport {
        let device = |logical: i32| (logical as f32 * scale + 0.5) as usize;
        Viewport { width, height, scale, device: (device(width), device(height)) }
    }

    /// Has exactly the `device` size. Its logical size covers that, and is no less than `least`.
    /// What reaches beyond the device's right and bottom edges is cut off.
    pub fn covering(device: (usize, usize), scale: f32, least: (i32, i32)) -> Viewport {
        // The allowance keeps a rounding error from adding a pixel.
        let logical = |device: usize| (device as f32 / scale - 0.01).ceil() as i32;
        let (width, height) = (logical(device.0).max(least.0), logical(device.1).max(least.1));
        Viewport { width, height, scale, device }
    }

    pub fn scale(self) -> f32 {
        self.scale
    }

    pub fn logical_size(self) -> (i32, i32) {
        (self.width, self.height)
    }

    pub fn device_size(self) -> (usize, usize) {
        self.device
    }

    /// The logical pixel that a device pixel shows.
    pub fn to_logical(self, (x, y): (i32, i32)) -> (i32, i32) {
        // Far enough to be outside every window, near enough that layout sums cannot overflow.
        let logical = |device: i32| {
            ((device.clamp(-(1 << 20), 1 << 20) as f32 + 0.5) / self.scale).ceil() as i32 - 1
        };
        (logical(x), logical(y))
    }

    /// The device pixel in the middle of a logical one.
    pub fn to_device(self, (x, y): (i32, i32)) -> (i32, i32) {
        let device = |logical: i32| ((logical as f32 + 0.5) * self.scale) as i32;
        (device(x), device(y))
    }

    pub(super) fn edge(self, logical: i32) -> i32 {
        (logical as f32 * self.scale + 0.5) as i32
    }

    /// The device pixels of a logical rectangle.
    pub fn rect(self, rect: Rect) -> Rect {
        Rect::from_edges(
            self.edge(rect.x),
            self.edge(rect.y),
            self.edge(rect.right()),
            self.edge(rect.bottom()),
        )
    }

    /// The thickness of a one-pixel line: always whole, so that lines stay sharp and even.
    pub(super) fn hairline(self) -> i32 {
        ((self.scale + 0.25) as i32).max(1)
    }

    /// Where the one-pixel line through a logical row or column begins.
    pub(super) fn line_start(self, logical: i32) -> i32 {
        ((logical as f32 + 0.5) * self.scale - self.hairline() as f32 / 2.0 + 0.5) as i32
    }

    /// The top left of a square of so many device pixels around the crossing at a logical pixel.
    pub(super) fn corner_of(self, (x, y): (i32, i32), side: usize) -> (i32, i32) {
        let corner = |at| self.line_start(at) - (side as i32 - self.hairline()) / 2;
        (corner(x), corner(y))
    }

    /// The exact middle of the lines that cross at a logical pixel.
    pub(super) fn crossing(self, (x, y): (i32, i32)) -> (f32, f32) {
        let middle = |logical| self.line_start(logical) as f32 + self.hairline() as f32 / 2.0;
        (middle(x), middle(y))
    }
}
