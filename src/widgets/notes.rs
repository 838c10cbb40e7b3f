//! A card of paragraphs, which scrolls if they are long.

use super::scene::Scrolling;
use super::{Action, Align, Painter, Tone};
use crate::gfx::{Rect, Rgba};

/// A card that would be emptier than this ends after its text, and lets the backdrop show.
const MOST_BLANK: i32 = 110;

pub fn draw(painter: &mut Painter, mut panel: Rect, paragraphs: &[(String, Tone)]) {
    let ((across, down), gap) = (painter.metrics.padding, painter.metrics.gap * 3 / 4);
    let (width, mut lines) = (panel.width - 2 * across, Vec::new());
    for (text, tone) in paragraphs {
        let style = painter.voice(*tone).0;
        let (wrapped, height) = (style.wrap(text, width), painter.line_height(style));
        let last = wrapped.len() - 1;
        for (number, line) in wrapped.into_iter().enumerate() {
            lines.push((line, *tone, height, if number == last { gap } else { 0 }));
        }
    }
    let needed = lines.iter().map(|&(_, _, height, gap)| height + gap).sum::<i32>() + 2 * down;
    if panel.height - needed > MOST_BLANK {
        panel.height = needed;
    }
    let body = painter.card(panel);
    let mut left = body.height + gap;
    let last_page = lines.iter().rev().take_while(|&&(_, _, height, gap)| {
        left -= height + gap;
        left >= 0
    });
    let limit = lines.len().saturating_sub(last_page.count().max(1));
    let (first, mut rest, mut shown) = (painter.pointing.scroll.min(limit), body, 0);
    for &(line, tone, height, gap) in &lines[first..] {
        if height > rest.height {
            break;
        }
        let (style, ink) = painter.voice(tone);
        painter.label(rest.cut_top(height, gap), Align::Left, line.to_string(), style, ink);
        shown += 1;
    }
    if shown == 0 && !lines.is_empty() {
        painter.scene.overflows.push(lines[first].0.into());
    }
    if limit > 0 {
        let length = (body.height * shown as i32 / lines.len() as i32).max(16);
        let top = body.y + (body.height - length) * first as i32 / limit as i32;
        let thumb = Rect::new(body.right() + 1, top, (across - 2).min(4), length);
        painter.panel(thumb, 2, painter.palette.accent.with_alpha(170), Rgba::CLEAR);
        painter.scene.scrolling = Some(Scrolling { rect: panel, lines: shown, limit });
        // A finger has no wheel: a tap shows the next page, and after the last the first.
        painter.control(panel, Action::Scroll(if first == limit { 0 } else { first + shown }));
    }
}
