//! Draws the menu bar and the open menu.

use super::menu::{Item, MENUS, OpenMenu, SHORTCUTS, Shortcut};
use super::painter::{Align, Painter};
use super::{Action, layout};
use crate::gfx::{Rect, Rgba, Shape, TextStyle};

const TEXT: TextStyle = TextStyle::regular(15);
const SHORTCUT_TEXT: TextStyle = TextStyle::regular(13);
const TITLE_PADDING: i32 = 12;
const ROW: i32 = 28;
const GROUP_GAP: i32 = 9;
const PADDING: i32 = 5;
const CHECK_COLUMN: i32 = 28;

/// Draws the bar, and gives the rectangle of the open menu's title.
pub fn bar(painter: &mut Painter, open: Option<usize>) -> Rect {
    let palette = painter.palette;
    painter.fill(layout::MENU_BAR, palette.bar);
    let (mut rect, mut open_title) = (Rect { x: 4, ..layout::MENU_BAR }, Rect::default());
    for (index, menu) in MENUS.iter().enumerate() {
        let title = painter.say(menu.title);
        rect.width = TEXT.width(title) + 2 * TITLE_PADDING;
        let hovered = painter.control(rect, Action::OpenMenu(index));
        let mut ink = palette.on_bar;
        if open == Some(index) {
            painter.fill(rect, palette.accent);
            (open_title, ink) = (rect, palette.on_accent);
        } else if hovered {
            painter.fill(rect, palette.on_bar.with_alpha(50));
        }
        painter.label(rect, Align::Centre, title, TEXT, ink);
        rect.x += rect.width;
    }
    open_title
}

pub fn open(painter: &mut Painter, menu: OpenMenu, items: &[Item]) {
    let title = bar(painter, Some(menu.index));
    let language = painter.language;
    let texts = |item: &Item| (item.label.fill(language, &[&item.number]), shortcut(item.action));
    let widths = items.iter().map(texts).map(|(a, b)| TEXT.width(&a) + SHORTCUT_TEXT.width(&b));
    let width = widths.fold(80, i32::max) + CHECK_COLUMN + 44;
    let gaps = items.iter().filter(|item| item.starts_group).count() as i32;
    let height = items.len() as i32 * ROW + gaps * GROUP_GAP + 2 * PADDING;
    let x = title.x.min(layout::WINDOW.right() - width - 4);
    let panel = Rect::new(x, title.bottom() + 1, width, height);

    let palette = painter.palette;
    painter.shadow(panel);
    painter.panel(panel, 6, palette.sheet, palette.border);
    painter.scene.menu = Some(panel);
    let mut row = Rect { height: ROW, ..panel.inset(PADDING, PADDING) };
    for (index, item) in items.iter().enumerate() {
        if item.starts_group {
            let line = Rect { y: row.y + GROUP_GAP / 2, height: 1, ..row.inset(6, 0) };
            painter.fill(line, palette.border.with_alpha(110));
            row.y += GROUP_GAP;
        }
        let mut ink = if item.enabled { palette.text } else { palette.disabled };
        if item.enabled {
            painter.control(row, Action::MenuItem(index));
        }
        if menu.item == Some(index) {
            painter.panel(row, 4, palette.accent, Rgba::CLEAR);
            ink = palette.on_accent;
        }
        if item.checked {
            check_mark(painter, (row.x + 13, row.centre().1), ink);
        }
        let (label, keys) = texts(item);
        let inside = Rect::from_edges(row.x + CHECK_COLUMN, row.y, row.right() - 8, row.bottom());
        painter.label(inside, Align::Left, label, TEXT, ink);
        painter.label(inside, Align::Right, keys, SHORTCUT_TEXT, ink.with_alpha(205));
        row.y += ROW;
    }
}

fn shortcut(action: Action) -> String {
    match SHORTCUTS.iter().find(|(_, bound)| *bound == action) {
        Some((Shortcut::Ctrl(letter), _)) => format!("Ctrl+{}", letter.to_ascii_uppercase()),
        Some((Shortcut::Function(number), _)) => format!("F{number}"),
        None => String::new(),
    }
}

fn check_mark(painter: &mut Painter, (x, y): (i32, i32), colour: Rgba) {
    for from in [(x - 5, y), (x + 5, y - 5)] {
        painter.add(Shape::Line { from, to: (x - 2, y + 4), width: 2, colour });
    }
}
