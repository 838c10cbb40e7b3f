//! Draws the menu bar and the open menu.

use super::menu::{Item, MENUS, OpenMenu, STUDY_TOOLS, Shortcut};
use super::painter::{Align, Painter};
use super::{Action, Layout, Platform, layout};
use crate::gfx::{Rect, Rgba, Shape, TextStyle};

const TEXT: TextStyle = TextStyle::regular(15);
const SHORTCUT_TEXT: TextStyle = TextStyle::regular(13);
const TITLE_PADDING: i32 = 12;
const ROW: i32 = 28;
/// For fingers, where the menu is short enough.
const TALL_ROW: i32 = 34;
const GROUP_GAP: i32 = 9;
const PADDING: i32 = 5;
const CHECK_COLUMN: i32 = 28;

/// An upright window is too narrow for one row of titles.
fn bar_rect(layout: Layout) -> Rect {
    let height = if layout.is_upright() { 2 * TALL_ROW } else { 30 };
    layout.pick(layout::MENU_BAR, Rect { height, ..layout.window })
}

/// Draws the bar, and gives the rectangle of the open menu's title.
pub fn bar(painter: &mut Painter, open: Option<usize>) -> Rect {
    let (palette, layout) = (painter.palette, painter.layout);
    let bar = bar_rect(layout);
    painter.fill(bar, palette.bar);
    let titles: i32 = MENUS.iter().map(|menu| TEXT.width(painter.say(menu.title))).sum();
    let padding = layout.pick(2 * TITLE_PADDING, (bar.width - 8 - titles) / MENUS.len() as i32);
    let (mut rect, mut open_title) = (Rect { x: 4, ..bar }, Rect::default());
    for (index, menu) in MENUS.iter().enumerate() {
        let title = painter.say(menu.title);
        rect.width = TEXT.width(title) + padding;
        if layout.is_upright() {
            let (across, index) = (MENUS.len().div_ceil(2) as i32, index as i32);
            let width = bar.width / across;
            rect = Rect::new(index % across * width, index / across * TALL_ROW, width, TALL_ROW);
        }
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

pub fn open(painter: &mut Painter, menu: OpenMenu, items: &[Item], platform: Platform) {
    let (layout, language, palette) = (painter.layout, painter.language, painter.palette);
    let title = (menu.index != STUDY_TOOLS).then(|| bar(painter, Some(menu.index)));
    // An upright window has no room for shortcuts, and seldom a keyboard.
    let keys =
        |action| if layout.is_upright() { String::new() } else { shortcut(action, platform) };
    let texts = |item: &Item| (item.label.fill(language, &[&item.number]), keys(item.action));
    let widths = items.iter().map(texts).map(|(a, b)| TEXT.width(&a) + SHORTCUT_TEXT.width(&b));
    let column = widths.fold(80, i32::max) + CHECK_COLUMN + layout.pick(44, 32);

    let top = title.map_or(4, |_| bar_rect(layout).bottom() + 1);
    let room = layout.window.bottom() - top - 4;
    let fold = fold(items, room);
    let is_narrow = layout.is_upright() && fold < items.len();
    let column = if is_narrow { layout.window.width / 2 - 4 } else { column };
    let indent = if is_narrow { 8 } else { CHECK_COLUMN };
    let height_with = |row| height(&items[..fold], row).max(height(&items[fold..], row));
    let row_height =
        if layout.is_compact() && height_with(TALL_ROW) <= room { TALL_ROW } else { ROW };
    let (width, height) =
        (if fold < items.len() { 2 * column } else { column }, height_with(row_height));
    let x = layout.window.right() - width - 4;
    let panel = match title {
        Some(title) => Rect::new(title.x.max(4).min(x), top, width, height),
        None => Rect::new(x, top + room - height, width, height),
    };
    if !layout.window.encloses(panel) {
        painter.scene.overflows.push(texts(&items[0]).0);
    }

    painter.shadow(panel);
    painter.panel(panel, 6, palette.sheet, palette.border);
    painter.scene.menu = Some(panel);
    let first_row =
        Rect { height: row_height, ..Rect { width: column, ..panel }.inset(PADDING, PADDING) };
    let mut row = first_row;
    for (index, item) in items.iter().enumerate() {
        if index == fold {
            row = first_row.shifted(column, 0);
            let line = Rect { x: panel.x + column, width: 1, ..panel.inset(0, 10) };
            painter.fill(line, palette.border.with_alpha(110));
        } else if item.starts_group {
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
        let inside = Rect::from_edges(row.x + indent, row.y, row.right() - 8, row.bottom());
        painter.label(inside, Align::Left, label, TEXT, ink);
        painter.label(inside, Align::Right, keys, SHORTCUT_TEXT, ink.with_alpha(205));
        row.y += row_height;
    }
}

fn height(items: &[Item], row: i32) -> i32 {
    let gaps = items.iter().skip(1).filter(|item| item.starts_group).count() as i32;
    items.len() as i32 * row + gaps * GROUP_GAP + 2 * PADDING
}

/// How many items the first column holds: all that fit in `room`, or else the nearest to half.
fn fold(items: &[Item], room: i32) -> usize {
    let count = items.len();
    let groups = (0..count).filter(|&index| items[index].starts_group);
    let nearest = groups.min_by_key(|index| (2 * index).abs_diff(count));
    nearest.filter(|_| height(items, ROW) > room).unwrap_or(count)
}

fn shortcut(action: Action, platform: Platform) -> String {
    match platform.shortcuts().find(|(_, bound)| *bound == action) {
        Some((Shortcut::Ctrl(letter), _)) => format!("Ctrl+{}", letter.to_ascii_uppercase()),
        Some((Shortcut::Function(number), _)) => format!("F{number}"),
        None => String::new(),
    }
}

pub fn check_mark(painter: &mut Painter, (x, y): (i32, i32), colour: Rgba) {
    for from in [(x - 5, y), (x + 5, y - 5)] {
        painter.add(Shape::Line { from, to: (x - 2, y + 4), width: 2, colour });
    }
}
