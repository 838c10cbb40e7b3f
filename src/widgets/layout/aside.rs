//! Shares the notes' room with a page's aside: both where they fit, and else whichever is in front.

use crate::collect::CollectVec;
use crate::gfx::{Rect, Rgba, TextStyle};
use crate::widgets::buttons::KEY;
use crate::widgets::{Action, Align, Aside, Page, Painter, Rank, Tone, Tool, WIDE, elide};

/// The least height for both: in a roomy window, and in another.
const BOTH: [i32; 2] = [180, 300];
/// Tabs are left out if the pane would have less than this.
const BESIDE_TABS: i32 = 90;

/// Draws what it can of the aside and the tabs in `room`. Tells whether the rest is for the notes.
pub fn draw(painter: &mut Painter, page: &Page, room: &mut Rect) -> bool {
    let Some(aside) = &page.aside else { return true };
    let (metrics, tab) = (painter.metrics, tab_height(painter));
    let edge = if metrics.tray > 0 { 6 } else { 1 };
    let mut tabs = page.tools.iter().filter(|tool| tool.rank == Rank::Tab).collect_vec();
    if holds_both(painter, *room) {
        // Narrow notes need more lines.
        let percent = if room.width < WIDE { 50 } else { 57 };
        let card = room.cut_top(room.height * percent / 100, metrics.gap);
        painter.card(card);
        let mut inside = card.inset(edge, edge);
        let (row, rule) = (inside.cut_top(tab, 2), painter.palette.border.with_alpha(90));
        painter.fill(Rect { y: row.bottom() - 1, height: 1, ..row }, rule);
        tabs.retain(|tab| tab.action != aside.notes_tab);
        tab_row(painter, row, &tabs, &aside.tab);
        aside.part.draw(painter, inside);
        return true;
    }
    // At the bottom, the tabs stay where they are when the aside covers the heading.
    if room.height - tab >= BESIDE_TABS {
        let row = room.cut_bottom(tab, metrics.gap);
        painter.card(row);
        let chosen = if aside.is_in_front { &aside.tab } else { &aside.notes_tab };
        tab_row(painter, row.inset(edge, 0), &tabs, chosen);
    }
    if aside.is_in_front {
        news(painter, page, aside, room);
        painter.card(*room);
        aside.part.draw(painter, room.inset(edge, edge));
    }
    !aside.is_in_front
}

/// Whether the aside takes all of `room`, which is what the heading, the chart and the notes have.
pub fn takes_all(painter: &Painter, page: &Page, room: Rect) -> bool {
    let is_in_front = page.aside.as_ref().is_some_and(|it| it.is_in_front);
    is_in_front && page.sheet.is_none() && !holds_both(painter, room)
}

fn holds_both(painter: &Painter, room: Rect) -> bool {
    room.height >= BOTH[usize::from(!painter.metrics.has_bar)]
}

fn tab_height(painter: &Painter) -> i32 {
    let metrics = &painter.metrics;
    if metrics.is_phone { metrics.dialog.control } else { metrics.usual_or_tiny(28, 20) }
}

/// The first line of the news in the hidden notes.
fn news(painter: &mut Painter, page: &Page, aside: &Aside, room: &mut Rect) {
    let Some((text, tone)) = page.notes.iter().find(|note| note.1 == Tone::News) else { return };
    let ((style, ink), metrics) = (painter.voice(*tone), painter.metrics);
    let rect = room.cut_bottom(painter.line_height(style) + 2 * metrics.padding.1, metrics.gap);
    let line = painter.card(rect);
    painter.label(line, Align::Left, elide(text, style, line.width), style, ink);
    if !metrics.is_phone {
        painter.control(rect, aside.notes_tab.clone());
    }
}

/// As many tabs as fit. The menus have the rest.
fn tab_row(painter: &mut Painter, mut row: Rect, mut tabs: &[&Tool], chosen: &Action) {
    let (palette, metrics) = (painter.palette, painter.metrics);
    let (style, language) = (TextStyle::bold(metrics.small.size), painter.language);
    let least = if metrics.is_phone { row.height } else { 0 };
    let need = |tab: &Tool| (style.width(tab.label.get(language)) + 6).max(least);
    let spare = |tabs: &[&Tool]| row.width - tabs.iter().map(|tab| need(tab)).sum::<i32>();
    while tabs.len() > 1 && spare(tabs) < 0 {
        tabs = &tabs[..tabs.len() - 1];
    }
    let share = (spare(tabs) / tabs.len().max(1) as i32).min(44);
    for tab in tabs {
        let (rect, is_chosen) = (row.cut_left(need(tab) + share, 0), tab.action == *chosen);
        if painter.control(rect, tab.action.clone()) {
            painter.panel(rect.inset(1, 2), 4, palette.accent.with_alpha(30), Rgba::CLEAR);
        }
        let ink = if is_chosen { palette.accent } else { palette.text.with_alpha(190) };
        let mut face = rect.centred(need(tab), rect.height);
        if let Some(key) = tab.key.filter(|_| metrics.has_bar && share >= 14) {
            face.x -= 5;
            let (place, key) = (Rect { x: face.right(), ..face }, key.to_ascii_uppercase());
            painter.label(place, Align::Left, key.to_string(), KEY, palette.text.with_alpha(150));
        }
        painter.label(face, Align::Centre, painter.say(tab.label), style, ink);
        if is_chosen {
            let line = Rect { y: rect.bottom() - 3, height: 3, ..rect.inset(3, 0) };
            painter.panel(line, 1, palette.accent, Rgba::CLEAR);
        }
    }
}
