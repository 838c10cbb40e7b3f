//! Lays out and draws a dialog.

use super::metrics::DialogMetrics;
use super::{Action, Align, Emphasis, Painter, Sheet, SheetKind, choice, form};
use crate::gfx::{Rect, Rgba};

/// A line of a dialog's text, `top` below the start of its page.
#[derive(Clone, Copy)]
struct Line<'a> {
    page: usize,
    top: i32,
    heading: &'a str,
    indent: i32,
    text: &'a str,
}

/// What a dialog holds, cut into pages.
struct Pages<'a> {
    lines: Vec<Line<'a>>,
    /// The page of each choice, and its place on that page.
    choices: Vec<(usize, Rect)>,
    last: usize,
    tallest: i32,
}

/// The usual measures, within what the window allows.
fn metrics(painter: &Painter) -> DialogMetrics {
    let mut metrics = painter.metrics.dialog;
    metrics.widths = metrics.widths.map(|width| width.min(painter.window.width - 8));
    metrics.tab_stop = metrics.tab_stop.min(metrics.widths[1] / 2 - 6);
    metrics
}

pub fn draw_dialog(painter: &mut Painter, sheet: &Sheet) {
    let (palette, window, metrics) = (painter.palette, painter.window, metrics(painter));
    let (rect, Pages { lines, choices, last: last_page, .. }) = place(painter, sheet);
    if !window.encloses(rect) {
        painter.scene.overflows.push(sheet.title.clone());
    }
    painter.sheet(rect);
    let mut body = rect.inset(metrics.margin, 0);
    let mut title = Rect { y: rect.y + metrics.above_title, height: metrics.control, ..body };
    let top = rect.bottom() - metrics.control - metrics.below_buttons - more_rows(painter, sheet);
    let (mut arrows, mut arrow_width, mut count_place) = (Rect { y: top, ..title }, 56, title);
    // A tiny panel has no room for the arrows beside the buttons.
    if painter.metrics.is_tiny && last_page > 0 {
        (arrows, arrow_width) = (title.inset(0, 2), 28);
        title = title.inset(arrow_width + 4, 0);
        count_place = title.cut_right(34, 0);
    }
    let (words, style) = match form::complaint_for_title(painter, &sheet.fields) {
        Some(complaint) => (complaint.into(), metrics.body),
        None => (sheet.title.clone(), metrics.title),
    };
    painter.label(title, Align::Centre, words, style, palette.accent);
    let rule = Rect { y: rect.y + metrics.above_rule, height: 1, ..body };
    painter.fill(rule, palette.border.with_alpha(130));

    body.y += metrics.header;
    body.y = form::draw(painter, body, &sheet.fields, &metrics);
    let (page, style) = (painter.pointing.page.min(last_page), metrics.body);
    // Words above choices are a warning.
    let (align, ink) = match choices.is_empty() {
        true => (Align::Left, palette.text),
        false => (Align::Centre, palette.accent),
    };
    let column_names = lines.iter().map(|line| line.text).find(|text| text.contains('\t'));
    for line in lines.iter().filter(|line| line.page == page) {
        let row = Rect { y: body.y + line.top, height: painter.line_height(style), ..body };
        if Some(line.text) == column_names {
            painter.panel(row.inset(-4, -2), 4, palette.border.with_alpha(50), Rgba::CLEAR);
        }
        let heading = Rect { width: line.indent, ..row };
        painter.label(heading, Align::Left, line.heading.to_string(), style, palette.accent);
        let rest = Rect { x: heading.right(), width: row.width - line.indent, ..row };
        // Further tabs part a table's columns.
        let count = line.text.split('\t').count() as i32;
        let align = if count > 1 { Align::Centre } else { align };
        for (index, text) in (0..).zip(line.text.split('\t')) {
            let cell = Rect { width: rest.width / count, ..rest };
            painter.label(cell.shifted(index * cell.width, 0), align, text.to_string(), style, ink);
        }
    }
    for (row, &(its_page, place)) in choices.iter().enumerate() {
        painter.stop(&Action::Confirm);
        painter.scene.choice_pages.push(its_page);
        if its_page == page {
            choice::draw(painter, place.shifted(body.x, body.y), &sheet.choices, row);
        }
    }
    buttons(painter, sheet, rect.centre().0 - buttons_width(painter, sheet) / 2, top);
    painter.scene.pages = last_page + 1;
    if last_page > 0 {
        let count = format!("{} / {}", page + 1, last_page + 1);
        painter.label(count_place, Align::Right, count, style, palette.text);
        let back = Rect { width: arrow_width, ..arrows };
        let on = back.shifted(body.width - back.width, 0);
        for (rect, step) in [(back, -1), (on, 1)] {
            let to = page.saturating_add_signed(step).min(last_page);
            let ink = match to == page {
                true => painter.disabled_face(rect),
                false => painter.button_face(rect, &Action::Page(to), Emphasis::Plain),
            };
            painter.chevron(rect.centre(), (step as i32, 0), false, ink);
        }
    }
}

/// A narrow box for a remark, and a wide one for a page, with the lines that it holds.
fn place<'a>(painter: &Painter, sheet: &'a Sheet) -> (Rect, Pages<'a>) {
    let (metrics, window) = (metrics(painter), painter.window);
    let fields = sheet.fields.len() as i32 * form::pitch(painter, &sheet.fields, &metrics);
    let frame =
        metrics.header + fields + metrics.control + metrics.footer + more_rows(painter, sheet);
    let at_width = |width: i32| {
        let pages = paginate(painter, sheet, width - 2 * metrics.margin, window.height - 8 - frame);
        let (height, (x, y)) = (frame + pages.tallest, window.centre());
        // A phone's keyboard covers the lower half.
        let is_high = painter.metrics.is_phone && form::is_of_words(&sheet.fields);
        (Rect::new(x - width / 2, if is_high { 4 } else { y - height / 2 }, width, height), pages)
    };
    let narrow =
        at_width((buttons_width(painter, sheet) + 2 * metrics.margin).max(metrics.widths[0]));
    if sheet.fields.is_empty()
        && sheet.choices.is_empty()
        && narrow.0.height - more_rows(painter, sheet) <= metrics.tallest_remark
    {
        narrow
    } else {
        at_width(metrics.widths[1])
    }
}

/// Wraps the paragraphs to `width`, and puts them and the choices on pages at most `room` high.
fn paginate<'a>(painter: &Painter, sheet: &'a Sheet, width: i32, room: i32) -> Pages<'a> {
    let metrics = metrics(painter);
    let (height, gap) = (painter.line_height(metrics.body), metrics.paragraph_gap);
    let (mut lines, mut page, mut top, mut tallest) = (Vec::new(), 0, 0, 0);
    for paragraph in &sheet.paragraphs {
        let (mut heading, indent, text) = match paragraph.split_once('\t') {
            Some((heading, text)) => (heading, metrics.tab_stop, text),
            None => ("", 0, paragraph.as_str()),
        };
        let is_row = text.contains('\t');
        let wrapped = if is_row { vec![text] } else { metrics.body.wrap(text, width - indent) };
        // A paragraph is split only if no page could hold it.
        let whole = wrapped.len() as i32 * height;
        let mut needed = if whole + gap <= room { whole } else { height };
        for text in wrapped {
            if top + needed + gap > room {
                (page, top) = (page + 1, 0);
                // A table's first row heads each of its pages.
                if let Some(&first) = lines.iter().find(|it: &&Line| it.text.contains('\t')) {
                    lines.push(Line { page, top, ..first });
                    top = height + gap;
                }
            }
            lines.push(Line { page, top, heading: std::mem::take(&mut heading), indent, text });
            (top, needed) = (top + height, height);
            tallest = tallest.max(top + gap);
        }
        top += gap;
    }
    let (pitch, mut choices) = (choice::pitch(painter, &sheet.choices, room - top), Vec::new());
    for choice in &sheet.choices {
        let needed = pitch + choice::note_height(painter, choice);
        if top + needed > room {
            (page, top) = (page + 1, 0);
        }
        choices.push((page, Rect::new(0, top, width, pitch)));
        top += needed;
        tallest = tallest.max(top);
    }
    Pages { lines, choices, last: page, tallest }
}

fn button_width(painter: &Painter, sheet: &Sheet) -> i32 {
    let DialogMetrics { button, button_gaps: (gap, _), .. } = painter.metrics.dialog;
    let widths = sheet.buttons.iter().map(|&(label, _)| button.width(painter.say(label)));
    widths.fold(5 * gap, i32::max) + 2 * gap
}

/// From one button to the next: across, and down.
fn button_pitch(painter: &Painter, sheet: &Sheet) -> (i32, i32) {
    let DialogMetrics { control, button_gaps: (across, down), .. } = painter.metrics.dialog;
    (button_width(painter, sheet) + across, control + down)
}

/// All of them, or as many as the widest dialog holds.
fn buttons_across(painter: &Painter, sheet: &Sheet) -> usize {
    let metrics = metrics(painter);
    let room = metrics.widths[1] - 2 * metrics.margin + metrics.button_gaps.0;
    ((room / button_pitch(painter, sheet).0) as usize).min(sheet.buttons.len()).max(1)
}

/// The height that the rows of buttons after the first add.
fn more_rows(painter: &Painter, sheet: &Sheet) -> i32 {
    (sheet.buttons.len().saturating_sub(1) / buttons_across(painter, sheet)) as i32
        * button_pitch(painter, sheet).1
}

pub fn buttons_width(painter: &Painter, sheet: &Sheet) -> i32 {
    buttons_across(painter, sheet) as i32 * button_pitch(painter, sheet).0
        - painter.metrics.dialog.button_gaps.0
}

pub fn buttons(painter: &mut Painter, sheet: &Sheet, left: i32, top: i32) {
    let first = Rect::new(left, top, button_width(painter, sheet), painter.metrics.dialog.control);
    let (across, pitch) = (buttons_across(painter, sheet), button_pitch(painter, sheet));
    // Enter presses the button that has the focus, or from a field the first.
    let main = painter.pointing.focus.unwrap_or(0).saturating_sub(painter.scene.stops.len());
    for (index, (label, action)) in sheet.buttons.iter().enumerate() {
        let (row, column) = (index / across, index % across);
        let missing = ((row + 1) * across).saturating_sub(sheet.buttons.len());
        let rect = first.shifted((2 * column + missing) as i32 * pitch.0 / 2, row as i32 * pitch.1);
        let emphasis = Emphasis::main_if(index == main && sheet.kind != SheetKind::Prompt);
        painter.button(rect, *label, action, emphasis);
        painter.ring_if_focused(rect, action);
    }
}
