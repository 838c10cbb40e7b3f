//! One cross, and words that keep clear of all five.

use super::{CROSSES, Calibration};
use crate::gfx::{Rect, Shape, Viewport};
use crate::settings::SPAN;
use crate::widgets::{Align, Painter, Text, Tone};

const ARM: i32 = 14;

impl Calibration {
    pub fn draw(&self, painter: &mut Painter, viewport: Viewport) {
        // The logical window may reach beyond the panel.
        let (width, height) = viewport.device_size();
        let place = |[x, y]: [i32; 2]| {
            viewport.to_logical((x * width as i32 / SPAN, y * height as i32 / SPAN))
        };
        let (palette, (x, y)) = (painter.palette, place([SPAN / 2; 2]));
        painter.fill(painter.window, palette.sheet);
        let write = |painter: &mut Painter, row: i32, text: Text, tone| {
            let words = text.fill(painter.language, &[&(self.cross + 1), &CROSSES.len()]);
            let (style, colour) = painter.voice(tone);
            let height = painter.line_height(painter.metrics.title);
            let top = y + row * height + row.signum() * ARM - height / 2;
            painter.label(Rect::new(0, top, 2 * x, height), Align::Centre, words, style, colour);
        };
        let Some(&cross) = CROSSES.get(self.cross) else {
            return write(painter, 0, Text::TouchCalibrated, Tone::Title);
        };
        let is_retry = self.has_failed && self.cross == 0;
        let title = if is_retry { Text::TapsDisagree } else { Text::CalibrateTouch };
        write(painter, -2, title, Tone::Title);
        write(painter, -1, Text::TapTheCross, Tone::Strong);
        write(painter, 1, Text::WaitToCancel, Tone::Plain);

        let centre = place(cross);
        painter.add(Shape::Ring { centre, diameter: ARM + 5, width: 2, colour: palette.accent });
        for (dx, dy) in [(ARM, 0), (0, ARM)] {
            let (from, to) = ((centre.0 - dx, centre.1 - dy), (centre.0 + dx, centre.1 + dy));
            painter.add(Shape::Line { from, to, width: 2, colour: palette.text });
        }
    }
}
