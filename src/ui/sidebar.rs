//! Widgets for the screens that stand beside the match.

use super::painter::{Align, Emphasis, Painter};
use super::{Action, Text, compact};
use crate::gfx::{Rect, Rgba, TextStyle};

const ROW: i32 = 36;
const KEY: TextStyle = TextStyle::regular(11);

/// A button of a sidebar.
#[derive(Clone, Copy)]
pub struct Tool {
    pub label: Text,
    pub action: Action,
    /// The letter that presses it, or a space.
    pub key: char,
    pub emphasis: Emphasis,
}

impl Tool {
    pub fn is_main(self) -> bool {
        self.emphasis == Emphasis::Main
    }
}

/// Notes that are longer than their panel.
#[derive(Clone, Copy, Debug)]
pub struct Scrolling {
    pub rect: Rect,
    /// The furthest first line.
    pub limit: usize,
}

/// A panel of buttons from the top of `column`. Gives what is left of the column.
pub fn tools(painter: &mut Painter, column: Rect, tools: &[Tool]) -> Rect {
    let panel = Rect { height: tools.len() as i32 * ROW + 18, ..column };
    painter.framed_panel(panel, painter.palette.panel);
    let mut rect = Rect::new(panel.x + 11, panel.y + 12, panel.width - 22, ROW - 6);
    for tool in tools {
        let ink = painter.button_face(rect, tool.action, tool.emphasis);
        let (label, style) = (painter.say(tool.label), TextStyle::bold(15));
        if tool.key == ' ' {
            painter.label(rect, Align::Centre, label, style, ink);
        } else {
            let (face, key) = (rect.inset(10, 0), tool.key.to_ascii_uppercase().to_string());
            painter.label(Rect { width: face.width - 10, ..face }, Align::Left, label, style, ink);
            painter.label(face, Align::Right, key, KEY, ink.with_alpha(170));
        }
        rect.y += ROW;
    }
    Rect::from_edges(column.x, panel.bottom() + 10, column.right(), column.bottom())
}

/// A panel of paragraphs, each in its own colour, scrolled down by `scroll` lines.
pub fn notes(painter: &mut Painter, panel: Rect, paragraphs: &[(String, Rgba)], scroll: usize) {
    let (palette, layout) = (painter.palette, painter.layout);
    if layout.is_compact() {
        compact::slip(painter, panel);
    } else {
        painter.framed_panel(panel, palette.panel);
    }
    let (body, mut lines) = (layout.pick(panel.inset(12, 10), panel.inset(8, 4)), Vec::new());
    let (style, gap) = layout.pick((TextStyle::regular(14), 6), (TextStyle::regular(13), 3));
    for (text, ink) in paragraphs {
        let wrapped = style.wrap(text, body.width);
        let last = wrapped.len() - 1;
        lines.extend(wrapped.into_iter().enumerate().map(|(n, line)| (line, *ink, n == last)));
    }
    // The gaps between paragraphs fit in the line that is kept spare.
    let height = painter.line_height(style);
    let room = (body.height / height - 1) as usize;
    let limit = lines.len().saturating_sub(room);
    let (first, mut row) = (scroll.min(limit), Rect { height, ..body });
    for &(line, ink, ends_paragraph) in lines.iter().skip(first).take(room) {
        painter.label(row, Align::Left, line.to_string(), style, ink);
        row.y += height + if ends_paragraph { gap } else { 0 };
    }
    if limit > 0 {
        let length = (body.height * room as i32 / lines.len() as i32).max(16);
        let top = body.y + (body.height - length) * first as i32 / limit as i32;
        let thumb = Rect::new(body.right() + 2, top, 4, length);
        painter.panel(thumb, 2, palette.accent.with_alpha(170), Rgba::CLEAR);
        painter.scene.scrolling = Some(Scrolling { rect: panel, limit });
        // A finger has no wheel: a tap shows the next page, and after the last the first.
        if layout.is_compact() {
            painter.control(panel, Action::Scroll(if first == limit { 0 } else { first + room }));
        }
    }
}

/// As much of someone's `text` as fits on one line of `width`.
pub fn elide(text: &str, style: TextStyle, width: i32) -> String {
    let printable = |c: char| if c.is_control() { ' ' } else { c };
    let mut kept: String = text.chars().take(200).map(printable).collect();
    if style.width(&kept) > width {
        while style.width(&kept) + style.width("…") > width && kept.pop().is_some() {}
        kept.push('…');
    }
    kept
}
