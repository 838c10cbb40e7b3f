//! A card of paragraphs, which scrolls if they are long.

use super::scene::Scrolling;
use super::{Action, Align, Emphasis, Notepad, Painter, Tone};
use crate::gfx::{Rect, Rgba, Shape};

/// A card that would be emptier than this ends after its text, and lets the backdrop show,
/// unless it can be written in.
const MOST_BLANK: i32 = 110;
/// A narrower card leaves writing to the menu.
const PENCIL_BESIDE: i32 = 200;

pub fn draw(
    painter: &mut Painter,
    mut panel: Rect,
    paragraphs: &[(String, Tone)],
    notepad: Option<&Notepad>,
) {
    if notepad.is_some_and(|it| it.editor.is_some()) {
        return;
    }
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
    if panel.height - needed > MOST_BLANK && notepad.is_none() {
        panel.height = needed;
    }
    // Such notes ask for a click, and hold only help besides.
    let invites = paragraphs.first().is_some_and(|first| first.1 == Tone::Faint);
    // Where there may be no wheel, a click turns long notes' pages, so writing has its own button.
    let lacks_wheel = |it: &&Notepad| it.is_touch || !painter.metrics.has_bar;
    if let Some(notepad) =
        notepad.filter(|it| needed - gap > panel.height && !invites && lacks_wheel(it))
    {
        if panel.width >= PENCIL_BESIDE {
            let side = painter.metrics.dialog.control;
            let button =
                panel.cut_right(side, painter.metrics.gap).cut_top(side.min(panel.height), 0);
            pencil(painter, button, &notepad.write);
        }
        return draw(painter, panel, paragraphs, None);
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
    }
    match notepad.filter(|_| limit == 0 || invites || !painter.pointing.has_pushed_on) {
        // The arrow keys pass it by, as the menu leads there too.
        Some(notepad) => painter.scene.controls.push((panel, notepad.write.clone())),
        // A finger has no wheel: a tap shows the next page, and after the last the first.
        None if limit > 0 => {
            painter.control(panel, Action::Scroll(if first == limit { 0 } else { first + shown }));
        }
        None => {}
    }
}

fn pencil(painter: &mut Painter, button: Rect, write: &Action) {
    let (colour, (x, y)) = (painter.button_face(button, write, Emphasis::Plain), button.centre());
    painter.add(Shape::Line { from: (x + 5, y - 5), to: (x - 2, y + 2), width: 5, colour });
    painter.add(Shape::Line { from: (x - 2, y + 2), to: (x - 6, y + 6), width: 2, colour });
}
