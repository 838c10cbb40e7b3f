//! Cuts a rectangle for each thing on a page. The notes take what is left.

use super::aside;
use super::regions::Regions;
use crate::collect::CollectVec;
use crate::gfx::{Rect, TextStyle};
use crate::widgets::metrics::least_size;
use crate::widgets::{
    Action, Align, BoardView, Emphasis, Grid, Page, Painter, Part, Rank, Sheet, SheetKind,
    TOOLS_MENU, Text, Tool, board, buttons, invitation, notes,
};

/// A heading gives way to a chart if it would leave less than this for the chart and the notes.
const CHART_AND_NOTES: i32 = 340;
/// What an aside adds to that.
const ASIDE: i32 = 100;
/// Tools are folded away if their buttons would leave less than this of the panel.
const BESIDE_TOOLS: i32 = 220;
/// A panel that is lower than this has no room for tabs.
const WITHOUT_TABS: i32 = 300;
/// Unless its words need more.
const TALLEST_SHEET: i32 = 200;
const SHEET_TITLE: i32 = 28;
const SHEET_PADDING: i32 = 3;
/// A board with fewer lines is no coarser than one with this many.
const LEAST_LINES: i32 = 10;

/// Gives the place for the page's sheet.
pub fn draw(painter: &mut Painter, page: &Page) -> Rect {
    let Regions { board: mut column, mut panel, has_strips } =
        Regions::of(painter.window, &painter.metrics);
    let (gap, whole) = (painter.metrics.gap, panel);
    let metrics = painter.metrics;
    if page.aside.is_some() && metrics.has_bar {
        painter.metrics = metrics.dense(panel.width, !painter.say(Text::Menu).is_ascii());
    }
    tools(painter, page, &mut panel, whole.height, gap);
    painter.metrics = metrics;
    if let Some(scoreboard) = &page.scoreboard {
        let spared = page.sheet.as_ref().map_or(0, |it| sheet_height(painter, it, panel.width));
        scoreboard.draw(painter, &mut panel, spared);
    }

    let (chart, mut left_over) = (page.chart.as_deref(), Vec::new());
    // If the chart takes the heading's place, its news must still be seen.
    if chart.is_some() {
        left_over.append(&mut page.heading.news());
    }
    let room = if has_strips { &mut column } else { &mut panel };
    part(painter, page.navigator.as_deref(), room, Rect::cut_bottom);
    if has_strips {
        let strip = column.cut_top(column.height - column.width - gap, gap);
        match chart {
            Some(chart) => chart.draw(painter, strip),
            None => left_over = page.heading.draw(painter, strip),
        }
    } else if !aside::takes_all(painter, page, panel) {
        let share = Rect { height: whole.height * 28 / 100, ..panel };
        let height = page.heading.height(painter, share);
        let beside = CHART_AND_NOTES + if page.aside.is_some() { ASIDE } else { 0 };
        if height > 0 && (chart.is_none() || panel.height - height >= beside) {
            left_over = page.heading.draw(painter, panel.cut_top(height, gap));
        }
        part(painter, chart, &mut panel, Rect::cut_top);
    }
    if page.sheet.is_none() && !page.invitation.is_empty() {
        invitation::draw(painter, panel, &page.invitation);
    } else if page.sheet.is_none() && aside::draw(painter, page, &mut panel) {
        notes::draw(painter, panel, &[&page.notes[..], &left_over].concat(), page.notepad.as_ref());
    }
    board::draw(painter, &page.board, grid(painter, column, &page.board));
    panel
}

pub fn part(
    painter: &mut Painter,
    part: Option<&dyn Part>,
    room: &mut Rect,
    cut: fn(&mut Rect, i32, i32) -> Rect,
) {
    let Some(part) = part else { return };
    let height = part.height(painter, *room);
    if height > 0 {
        part.draw(painter, cut(room, height, painter.metrics.gap));
    }
}

/// The outer stones lie on the plate, which may end at the window's edge.
pub fn grid(painter: &Painter, plate: Rect, view: &BoardView) -> Grid {
    let (metrics, lines) = (painter.metrics.board, view.board.size());
    let room = metrics.coordinates * i32::from(view.coordinates);
    let pitch = (plate.width.min(plate.height) - room) / i32::from(lines).max(LEAST_LINES);
    Grid::new(plate, lines, pitch, room, metrics.stone)
}

/// Draws the buttons at the bottom of `panel`, which is left with the rest.
fn tools(painter: &mut Painter, page: &Page, panel: &mut Rect, panel_height: i32, gap: i32) {
    let (tray, width) = (painter.metrics.tray, panel.width - 2 * painter.metrics.tray);
    let offered = |is_folded: bool| {
        let is_shown =
            |tool: &&Tool| tool.rank == Rank::Kept || tool.rank == Rank::Folded && !is_folded;
        let mut tools = page.tools.iter().filter(is_shown).cloned().collect_vec();
        if is_folded && page.tools.iter().any(|tool| tool.rank == Rank::Folded) {
            tools.push(Tool::new(Text::Tools, Action::PopUp(TOOLS_MENU)));
        }
        if !painter.metrics.has_bar {
            tools.push(Tool::new(Text::Menu, Action::PopUp(0)));
        }
        tools
    };
    let unfolded = buttons::height(painter, buttons::rows(painter, &offered(false), width).len());
    let needs_room = page.aside.is_some() && !painter.metrics.has_bar;
    let mut tools = offered(needs_room || unfolded > panel_height - BESIDE_TOOLS);
    if let Some(aside) = page.aside.as_ref().filter(|_| panel_height < WITHOUT_TABS) {
        // A button changes between the notes and the aside, if it costs no row.
        let other = if aside.is_in_front { &aside.notes_tab } else { &aside.tab };
        let mut more = page.tools.iter().find(|it| it.action == *other).cloned().collect_vec();
        more.extend_from_slice(&tools);
        if buttons::rows(painter, &more, width).len() == buttons::rows(painter, &tools, width).len()
        {
            tools = more;
        }
    }
    let mut rows = &buttons::rows(painter, &tools, width)[..];
    // A sheet's own buttons need the room. The last row has the way to the menus, which a
    // result takes in among its own.
    if let Some(sheet) = page.sheet.as_ref().filter(|sheet| !sheet.buttons.is_empty()) {
        rows = &rows[rows.len().saturating_sub(usize::from(sheet.kind == SheetKind::Prompt))..];
    }
    if !rows.is_empty() {
        let height = buttons::height(painter, rows.len()) + 2 * tray;
        let room = painter.tray(panel.cut_bottom(height, gap));
        buttons::draw(painter, room, rows, false);
    }
}

fn sheet_tools(painter: &Painter, sheet: &Sheet) -> Vec<Tool> {
    let (metrics, is_result) = (&painter.metrics, sheet.kind == SheetKind::Banner);
    // A ring alone is easily missed among tiny buttons.
    let main = metrics.usual_or_tiny(is_result.then_some(0), painter.pointing.focus.or(Some(0)));
    let tool = |(index, (label, action)): (usize, &(Text, Action))| Tool {
        emphasis: Emphasis::main_if(main == Some(index)),
        ..Tool::new(*label, action.clone())
    };
    let mut tools = sheet.buttons.iter().enumerate().map(tool).collect_vec();
    let has_menu = is_result && !metrics.has_bar || metrics.is_tiny && !tools.is_empty();
    tools.extend(has_menu.then(|| Tool::new(Text::Menu, Action::PopUp(0))));
    tools
}

/// The least that holds all its words and buttons, except on a tiny panel.
fn sheet_height(painter: &Painter, sheet: &Sheet, width: i32) -> i32 {
    let (metrics, text) = (&painter.metrics, sheet.paragraphs.join("\n"));
    let lines = metrics.body.wrap(&text, width - 2 * metrics.padding.0).len() as i32;
    let rows = buttons::rows(painter, &sheet_tools(painter, sheet), width).len() as i32;
    let title = SHEET_TITLE * i32::from(sheet.kind == SheetKind::Banner);
    let words = title + lines * painter.line_height(metrics.body) + 2 * SHEET_PADDING;
    words + rows * (metrics.control + metrics.gap)
}

/// A result or a prompt, in the place of the notes.
pub fn sheet(painter: &mut Painter, sheet: &Sheet, mut place: Rect) {
    let (palette, metrics) = (painter.palette, painter.metrics);
    let (is_result, tools) = (sheet.kind == SheetKind::Banner, sheet_tools(painter, sheet));
    let rows = buttons::rows(painter, &tools, place.width);
    let height = place.height.min(sheet_height(painter, sheet, place.width).max(TALLEST_SHEET));
    // A result grows upwards when its reason comes, so that no button moves under a finger.
    place = if is_result { place.cut_bottom(height, 0) } else { place.cut_top(height, 0) };
    let room = place.cut_bottom(buttons::height(painter, rows.len()), metrics.gap);
    buttons::draw(painter, room, &rows, true);

    painter.panel(place, 6, palette.sheet, palette.accent);
    let (padding, title, title_size) =
        metrics.usual_or_tiny((SHEET_PADDING, SHEET_TITLE, 18), (1, 14, 13));
    let (text, mut body) = (sheet.paragraphs.join("\n"), place.inset(metrics.padding.0, padding));
    let (title, mut style) = (title * i32::from(is_result), metrics.body);
    let room = body.height - title;
    let lines = loop {
        let lines = style.wrap(&text, body.width);
        if lines.len() as i32 * (i32::from(style.size) + 2) <= room
            || !metrics.is_tiny
            || style.size <= least_size(&text)
        {
            break lines;
        }
        style.size -= 1;
    };
    // Lines close up before they overflow.
    let height = painter.line_height(style).min(room / lines.len() as i32);
    let spare = room - lines.len() as i32 * height;
    if height < metrics.usual_or_tiny(painter.line_height(style), i32::from(style.size) + 2) {
        painter.scene.overflows.push(text.clone());
    }
    body.cut_top(spare / 2, 0);
    let (title, title_style) = (body.cut_top(title, 0), TextStyle::bold(title_size));
    painter.label(title, Align::Centre, sheet.title.clone(), title_style, palette.accent);
    let align = if is_result { Align::Centre } else { Align::Left };
    for line in lines {
        painter.label(body.cut_top(height, 0), align, line.to_string(), style, palette.text);
    }
}
