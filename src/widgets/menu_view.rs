//! Draws the menu bar and the open menu.

use super::metrics::MenuMetrics;
use super::{
    Action, Align, COMPACT_SIZE, Item, MENUS, Painter, Shortcut, TOOLS_MENU, menus_on_bar,
};
use crate::collect::CollectVec;
use crate::gfx::{Rect, Rgba, TextStyle};

const SHORTCUT_TEXT: TextStyle = TextStyle::regular(13);
const TITLE_PADDING: i32 = 12;

/// Draws the bar. Gives its bottom, and the title of the `open` menu.
pub fn bar(painter: &mut Painter, open: Option<usize>) -> (i32, Rect) {
    let (palette, metrics, window) = (painter.palette, painter.metrics, painter.window);
    let style = metrics.menu.text;
    let (menus, language) = (menus_on_bar(painter.has_document), painter.language);
    let title = |index: usize| MENUS[index].title.get(language);
    let spare = |row: &[usize], width: i32| {
        let titles: i32 = row.iter().map(|&index| style.width(title(index))).sum();
        (width - titles) / row.len() as i32
    };
    let padding = spare(&menus, window.width - 8).min(2 * TITLE_PADDING);
    let has_two_rows = padding < if metrics.is_phone { TITLE_PADDING } else { TITLE_PADDING / 2 };
    let height = if has_two_rows { metrics.menu.double_bar } else { metrics.bar };
    let bar = Rect { height, ..window };
    painter.fill(bar, palette.bar);
    let (mut rows, mut open_at) = (bar, bar);
    let row_count = 1 + usize::from(has_two_rows);
    for row in menus.chunks(menus.len().div_ceil(row_count)) {
        let mut rest = rows.cut_top(height / row_count as i32, 0);
        let padding = if has_two_rows { spare(row, window.width) } else { padding };
        rest.cut_left(if has_two_rows { 0 } else { 4 }, 0);
        for &index in row {
            let rect = rest.cut_left(style.width(title(index)) + padding, 0);
            let hovered = painter.control(rect, Action::OpenMenu(index));
            let mut ink = palette.on_bar;
            if open == Some(index) {
                painter.fill(rect, palette.accent);
                (open_at, ink) = (rect, palette.on_accent);
            } else if hovered {
                painter.fill(rect, palette.on_bar.with_alpha(50));
            }
            painter.label(rect, Align::Centre, title(index), style, ink);
        }
    }
    (height, open_at)
}

/// The menu of tools keeps clear of its `opener`, so that another tap there closes it.
pub fn draw_menu(painter: &mut Painter, menu: usize, items: &[Item], opener: Rect) {
    let (window, language, palette) = (painter.window, painter.language, painter.palette);
    let metrics = painter.metrics.menu;
    let MenuMetrics { text: style, rows: [low, tall], group_gap, padding, check_column, .. } =
        metrics;
    let bar = (menu < TOOLS_MENU).then(|| bar(painter, Some(menu)));
    // So narrow a window has no room for shortcuts, and seldom a keyboard.
    let has_keys = window.width >= COMPACT_SIZE.0;
    let texts = |item: &Item| {
        (item.label.fill(language, &[&item.number]), name(item.shortcut.filter(|_| has_keys)))
    };
    let widths = items.iter().map(texts).map(|(a, b)| style.width(&a) + SHORTCUT_TEXT.width(&b));
    let wanted = widths.fold(80, i32::max) + check_column + 12 + 4 * painter.metrics.gap;

    let top = bar.map_or(4, |(bottom, _)| bottom + 1);
    // Under the board, such a menu has no room beside its opener.
    let is_above = bar.is_none()
        && opener.y > window.height / 2
        && window.width < window.height
        && !painter.metrics.has_bar
        && !painter.metrics.is_tiny;
    let room = if is_above { opener.y - 1 } else { window.bottom() - 4 } - top;
    // Without ticks, and with no gap before a shortcut.
    let has_ticks = items.iter().any(|item| item.checked);
    let least = wanted - 10 - if has_ticks { 0 } else { check_column - 8 };
    let parts = match painter.metrics.is_phone || is_above {
        true => even_columns(items, room, (window.width - 8) / least, &metrics),
        false => fold(items, room, &metrics),
    };
    let columns = parts.len() as i32;
    let column = wanted.min((window.width - 8) / columns);
    let is_crowded = column < wanted && !has_ticks;
    let indent = if is_crowded { 8 } else { check_column };
    let height_with = |row| parts.iter().map(|part| height(part, row, &metrics)).fold(0, i32::max);
    // Under a bar of two rows, the longest menu closes up a little further.
    let row_height = (low - 3..=tall).rfind(|&row| height_with(row) <= room).unwrap_or(low);
    let (width, height) = (columns * column, height_with(row_height));
    let x = window.right() - width - 4;
    let panel = match bar {
        Some((_, title)) => Rect::new(title.x.max(4).min(x), top, width, height),
        None if opener.y - height > top => Rect::new(x, opener.y - 2 - height, width, height),
        None => Rect::new((opener.x - 2 - width).max(4), top + room - height, width, height),
    };
    if !window.encloses(panel) {
        painter.scene.overflows.push(texts(&items[0]).0);
    }

    painter.shadow(panel);
    painter.panel(panel, 6, palette.sheet, palette.border);
    painter.scene.menu = Some(panel);
    let first_row =
        Rect { height: row_height, ..Rect { width: column, ..panel }.inset(padding, padding) };
    let mut row = first_row;
    for (index, item) in items.iter().enumerate() {
        if parts[1..].iter().any(|part| std::ptr::eq(item, &part[0])) {
            row = Rect { x: row.x + column, ..first_row };
            let line = Rect { x: row.x - padding, width: 1, ..panel.inset(0, 10) };
            painter.fill(line, palette.border.with_alpha(110));
        } else if item.starts_group {
            let line = Rect { y: row.y + group_gap / 2, height: 1, ..row.inset(6, 0) };
            painter.fill(line, palette.border.with_alpha(110));
            row.y += group_gap;
        }
        let mut ink = if item.enabled { palette.text } else { palette.disabled };
        if item.enabled {
            let action = Action::MenuItem(index);
            if painter.stop(&action) && painter.pointing.focus.is_some() {
                painter.panel(row, 4, palette.accent, Rgba::CLEAR);
                ink = palette.on_accent;
            }
            painter.control(row, action);
        }
        if item.checked {
            painter.check_mark((row.x + check_column / 2 - 1, row.centre().1), ink);
        }
        let (label, keys) = texts(item);
        let inside = Rect::from_edges(row.x + indent, row.y, row.right() - 8, row.bottom());
        painter.label(inside, Align::Left, label, style, ink);
        painter.label(inside, Align::Right, keys, SHORTCUT_TEXT, ink.with_alpha(205));
        row.y += row_height;
    }
    // The way out without Escape: what opened the menu is its last stop, and then shows a cross.
    if painter.stop(&Action::Cancel) && painter.pointing.focus.is_some() {
        let rect = bar.map_or(opener, |(_, title)| title);
        painter.panel(rect, 6, palette.accent, palette.accent);
        painter.cross(rect.centre(), 4, palette.on_accent);
        painter.ring(rect);
    }
}

fn height(items: &[Item], row: i32, metrics: &MenuMetrics) -> i32 {
    let gaps = items.iter().skip(1).filter(|item| item.starts_group).count() as i32;
    items.len() as i32 * row + gaps * metrics.group_gap + 2 * metrics.padding
}

/// The fewest columns, up to `most`, whose rows are a finger high.
fn even_columns<'a>(
    items: &'a [Item],
    room: i32,
    most: i32,
    metrics: &MenuMetrics,
) -> Vec<&'a [Item]> {
    let mut count = 1;
    loop {
        let parts = items.chunks(items.len().div_ceil(count as usize).max(1)).collect_vec();
        let row = metrics.rows[usize::from(count < most)];
        if count > most.max(1) || parts.iter().all(|part| height(part, row, metrics) <= room) {
            return parts;
        }
        count += 1;
    }
}

/// One column if that fits in `room`, or else two, parted between the groups nearest to half.
fn fold<'a>(items: &'a [Item], room: i32, metrics: &MenuMetrics) -> Vec<&'a [Item]> {
    let count = items.len();
    let groups = (0..count).filter(|&index| items[index].starts_group);
    let nearest =
        groups.min_by_key(|index| (2 * index).abs_diff(count)).or(Some(count.div_ceil(2)));
    match nearest.filter(|_| height(items, metrics.rows[0], metrics) > room) {
        Some(fold) => vec![&items[..fold], &items[fold..]],
        None => vec![items],
    }
}

fn name(shortcut: Option<Shortcut>) -> String {
    match shortcut {
        Some(Shortcut::Ctrl(letter)) => format!("Ctrl+{}", letter.to_ascii_uppercase()),
        Some(Shortcut::CtrlShift(letter)) => format!("Ctrl+Shift+{}", letter.to_ascii_uppercase()),
        Some(Shortcut::Function(number)) => format!("F{number}"),
        Some(Shortcut::Letter(letter)) => letter.into(),
        None => String::new(),
    }
}
