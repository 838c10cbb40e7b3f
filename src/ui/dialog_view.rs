//! Lays out and draws a dialog.

use super::dialog::SheetField;
use super::painter::{Align, BUTTON_TEXT, Emphasis, Painter};
use super::{Action, Sheet, SheetKind, compact, files, layout};
use crate::gfx::{Rect, TextStyle};

const PROMPT_TEXT: TextStyle = TextStyle::regular(15);
const BUTTON_HEIGHT: i32 = 34;
const BUTTON_GAP: i32 = 14;
const BUTTON_ROW: i32 = BUTTON_HEIGHT + 8;

/// The measures of a centred dialog.
struct Metrics {
    title: TextStyle,
    body: TextStyle,
    complaint: TextStyle,
    /// Of a remark's box, and a page's.
    widths: [i32; 2],
    /// A remark that would be taller than this is a page.
    tallest_remark: i32,
    /// Where the text after a tab begins.
    tab_stop: i32,
    margin: i32,
    above_title: i32,
    above_rule: i32,
    header: i32,
    paragraph_gap: i32,
    field_row: i32,
    /// Of a field's label, and its well.
    field_widths: [i32; 2],
    footer: i32,
    below_buttons: i32,
}

const SQUARE: Metrics = Metrics {
    title: TextStyle::bold(22),
    body: TextStyle::regular(16),
    complaint: TextStyle::regular(13),
    widths: [400, 560],
    tallest_remark: 279,
    tab_stop: 190,
    margin: 28,
    above_title: 16,
    above_rule: 56,
    header: 72,
    paragraph_gap: 9,
    field_row: 44,
    field_widths: [140, 130],
    footer: BUTTON_HEIGHT + 34,
    below_buttons: 22,
};

const COMPACT: Metrics = Metrics {
    title: TextStyle::bold(18),
    body: TextStyle::regular(14),
    complaint: TextStyle::regular(12),
    widths: [350, 468],
    tallest_remark: 190,
    tab_stop: 168,
    margin: 18,
    above_title: 5,
    above_rule: 39,
    header: 48,
    paragraph_gap: 6,
    field_row: 40,
    field_widths: [122, 116],
    footer: BUTTON_HEIGHT + 16,
    below_buttons: 12,
};

const UPRIGHT: Metrics = Metrics {
    widths: [312, 312],
    tab_stop: 150,
    margin: 14,
    field_row: 52,
    field_widths: [140, 140],
    ..COMPACT
};

/// A line of a dialog's text, `top` below the start of its page.
struct Line<'a> {
    page: usize,
    top: i32,
    heading: &'a str,
    indent: i32,
    text: &'a str,
}

fn metrics(painter: &Painter) -> &'static Metrics {
    if painter.layout.is_upright() { &UPRIGHT } else { painter.layout.pick(&SQUARE, &COMPACT) }
}

pub fn draw(painter: &mut Painter, sheet: &Sheet) {
    if let Some(browser) = &sheet.browser {
        if browser.alert.is_none() {
            return files::view::draw(painter, browser);
        }
        let pointing = std::mem::take(&mut painter.pointing);
        files::view::draw(painter, browser);
        painter.begin_layer(Some(pointing));
    }
    match sheet.kind {
        SheetKind::Centred => centred(painter, sheet),
        _ if painter.layout.is_compact() => compact::match_bar::sheet(painter, sheet),
        SheetKind::Banner => banner(painter, sheet),
        SheetKind::Prompt => prompt(painter, sheet),
    }
}

fn prompt(painter: &mut Painter, sheet: &Sheet) {
    let palette = painter.palette;
    let rect = if sheet.buttons.is_empty() { layout::PROMPT } else { layout::BANNER };
    painter.shadow(rect);
    painter.framed_panel(rect, palette.sheet);
    let (text, mut body) = (sheet.paragraphs.join("\n"), rect.inset(14, 8));
    if sheet.buttons.is_empty() {
        let lines = PROMPT_TEXT.wrap(&text, body.width).len() as i32;
        body = body.inset(0, (body.height - lines * painter.line_height(PROMPT_TEXT)).max(0) / 2);
        painter.paragraph(body, &text, PROMPT_TEXT, palette.text);
    } else {
        painter.label(Rect { height: 26, ..body }, Align::Centre, text, PROMPT_TEXT, palette.text);
        let left = rect.centre().0 - buttons_width(painter, sheet) / 2;
        buttons(painter, sheet, left, rect.bottom() - BUTTON_HEIGHT - 12);
    }
}

fn banner(painter: &mut Painter, sheet: &Sheet) {
    let (palette, mut rect) = (painter.palette, layout::BANNER);
    if sheet.is_wide_banner() {
        rect.width = layout::BUTTON_PANEL.right() - rect.x;
    }
    painter.shadow(rect);
    painter.framed_panel(rect, palette.sheet);
    let left = rect.right() - 18 - buttons_width(painter, sheet);
    buttons(painter, sheet, left, rect.y + 13);
    let title = Rect::from_edges(rect.x + 20, rect.y + 13, left - 6, rect.y + 13 + BUTTON_HEIGHT);
    painter.label(title, Align::Left, sheet.title.clone(), SQUARE.title, palette.accent);
    let detail = Rect::from_edges(title.x, title.bottom() + 5, rect.right() - 14, rect.bottom());
    painter.paragraph(detail, &sheet.paragraphs.join("\n"), SQUARE.body, palette.text);
}

fn centred(painter: &mut Painter, sheet: &Sheet) {
    let (palette, window, metrics) = (painter.palette, painter.layout.window, metrics(painter));
    let (rect, lines) = place(painter, sheet);
    if !window.encloses(rect) {
        painter.scene.overflows.push(sheet.title.clone());
    }
    painter.fill(window, palette.veil);
    painter.shadow(rect);
    painter.framed_panel(rect, palette.sheet);
    let mut body = rect.inset(metrics.margin, 0);
    let title = Rect { y: rect.y + metrics.above_title, height: 34, ..body };
    painter.label(title, Align::Centre, sheet.title.clone(), metrics.title, palette.accent);
    let rule = Rect { y: rect.y + metrics.above_rule, height: 1, ..body };
    painter.fill(rule, palette.border.with_alpha(130));

    body.y += metrics.header;
    for (index, field) in sheet.fields.iter().enumerate() {
        field_row(painter, Rect { height: 32, ..body }, index, field);
        body.y += metrics.field_row;
    }
    let last_page = lines.last().map_or(0, |line| line.page);
    let (page, style) = (painter.pointing.page.min(last_page), metrics.body);
    for line in lines.iter().filter(|line| line.page == page) {
        let row = Rect { y: body.y + line.top, height: painter.line_height(style), ..body };
        let heading = Rect { width: line.indent, ..row };
        painter.label(heading, Align::Left, line.heading.to_string(), style, palette.accent);
        let rest = Rect { x: heading.right(), width: row.width - line.indent, ..row };
        painter.label(rest, Align::Left, line.text.to_string(), style, palette.text);
    }
    let top = rect.bottom() - BUTTON_HEIGHT - metrics.below_buttons - more_rows(painter, sheet);
    buttons(painter, sheet, rect.centre().0 - buttons_width(painter, sheet) / 2, top);
    painter.scene.pages = last_page + 1;
    if last_page > 0 {
        let count = format!("{} / {}", page + 1, last_page + 1);
        painter.label(title, Align::Right, count, style, palette.text);
        let back = Rect::new(body.x, top, 56, BUTTON_HEIGHT);
        let on = back.shifted(body.width - back.width, 0);
        for (rect, step) in [(back, -1), (on, 1)] {
            let to = page.saturating_add_signed(step).min(last_page);
            let emphasis = if to == page { Emphasis::Disabled } else { Emphasis::Plain };
            let ink = painter.button_face(rect, Action::Page(to), emphasis);
            painter.chevron(rect.centre(), (step as i32, 0), false, ink);
        }
    }
}

/// A narrow box for a remark, and a wide one for a page, with the lines that it holds.
fn place<'a>(painter: &Painter, sheet: &'a Sheet) -> (Rect, Vec<Line<'a>>) {
    let (metrics, window) = (metrics(painter), painter.layout.window);
    let fields = sheet.fields.len() as i32 * metrics.field_row;
    let frame = metrics.header + fields + metrics.footer + more_rows(painter, sheet);
    let at_width = |width: i32| {
        let (lines, text) =
            paginate(painter, sheet, width - 2 * metrics.margin, window.height - 8 - frame);
        let (height, (x, y)) = (frame + text, window.centre());
        (Rect::new(x - width / 2, y - height / 2, width, height), lines)
    };
    let narrow =
        at_width((buttons_width(painter, sheet) + 2 * metrics.margin).max(metrics.widths[0]));
    if sheet.fields.is_empty()
        && narrow.0.height - more_rows(painter, sheet) <= metrics.tallest_remark
    {
        narrow
    } else {
        at_width(metrics.widths[1])
    }
}

/// Wraps the paragraphs to `width`, on pages at most `room` high. Also gives the tallest's height.
fn paginate<'a>(
    painter: &Painter,
    sheet: &'a Sheet,
    width: i32,
    room: i32,
) -> (Vec<Line<'a>>, i32) {
    let metrics = metrics(painter);
    let (height, gap) = (painter.line_height(metrics.body), metrics.paragraph_gap);
    let (mut lines, mut page, mut top, mut tallest) = (Vec::new(), 0, 0, 0);
    for paragraph in &sheet.paragraphs {
        let (mut heading, indent, text) = match paragraph.split_once('\t') {
            Some((heading, text)) => (heading, metrics.tab_stop, text),
            None => ("", 0, paragraph.as_str()),
        };
        let wrapped = metrics.body.wrap(text, width - indent);
        // A paragraph is split only if no page could hold it.
        let whole = wrapped.len() as i32 * height;
        let mut needed = if whole + gap <= room { whole } else { height };
        for text in wrapped {
            if top + needed + gap > room {
                (page, top) = (page + 1, 0);
            }
            lines.push(Line { page, top, heading: std::mem::take(&mut heading), indent, text });
            (top, needed) = (top + height, height);
            tallest = tallest.max(top + gap);
        }
        top += gap;
    }
    (lines, tallest)
}

fn button_width(painter: &Painter, sheet: &Sheet) -> i32 {
    let widths = sheet.buttons.iter().map(|&(label, _)| BUTTON_TEXT.width(painter.say(label)));
    widths.fold(70, i32::max) + 28
}

/// All of them, or as many as the widest dialog holds.
fn buttons_across(painter: &Painter, sheet: &Sheet) -> usize {
    let metrics = metrics(painter);
    let room = metrics.widths[1] - 2 * metrics.margin + BUTTON_GAP;
    ((room / (button_width(painter, sheet) + BUTTON_GAP)) as usize).min(sheet.buttons.len()).max(1)
}

/// The height that the rows of buttons after the first add.
fn more_rows(painter: &Painter, sheet: &Sheet) -> i32 {
    (sheet.buttons.len().saturating_sub(1) / buttons_across(painter, sheet)) as i32 * BUTTON_ROW
}

fn buttons_width(painter: &Painter, sheet: &Sheet) -> i32 {
    buttons_across(painter, sheet) as i32 * (button_width(painter, sheet) + BUTTON_GAP) - BUTTON_GAP
}

fn buttons(painter: &mut Painter, sheet: &Sheet, left: i32, top: i32) {
    let first = Rect::new(left, top, button_width(painter, sheet), BUTTON_HEIGHT);
    let (across, pitch) = (buttons_across(painter, sheet), first.width + BUTTON_GAP);
    for (index, &(label, action)) in sheet.buttons.iter().enumerate() {
        let (row, column) = (index / across, index % across);
        let missing = ((row + 1) * across).saturating_sub(sheet.buttons.len());
        let rect =
            first.shifted((2 * column + missing) as i32 * pitch / 2, row as i32 * BUTTON_ROW);
        let emphasis = if index == 0 && sheet.kind != SheetKind::Prompt {
            Emphasis::Main
        } else {
            Emphasis::Plain
        };
        painter.button(rect, label, action, emphasis);
        if painter.pointing.focus == sheet.fields.len() + index {
            painter.focus_ring(rect);
        }
    }
}

fn field_row(painter: &mut Painter, row: Rect, index: usize, entry: &SheetField) {
    let palette = painter.palette;
    let &Metrics { body: style, complaint: small, field_widths, .. } = metrics(painter);
    let label = Rect { width: field_widths[0], ..row };
    painter.label(label, Align::Left, painter.say(entry.label), style, palette.text);

    let well = Rect { x: label.right(), width: field_widths[1], ..row };
    let focused = painter.pointing.focus == index;
    painter.control(well, Action::EditField(index));
    painter.panel(well, 4, palette.button, if focused { palette.accent } else { palette.border });
    let (text, inside) = (entry.field.text(), well.inset(8, 6));
    match entry.field.caret() {
        _ if !focused => {}
        None if !text.is_empty() => {
            let selection = Rect { width: style.width(text), ..inside }.inset(-1, 0);
            painter.fill(selection, palette.accent.with_alpha(70));
        }
        caret => {
            let x = inside.x + style.width(&text[..caret.unwrap_or(0)]);
            painter.fill(Rect { x, width: 1, ..inside }, palette.text);
        }
    }
    painter.label(inside, Align::Left, text.to_string(), style, palette.text);

    if let Some(complaint) = entry.complaint {
        let beside = Rect::from_edges(well.right() + 10, row.y, row.right() + 16, row.bottom());
        let below = Rect { y: well.bottom(), height: 18, ..row };
        let place = if painter.layout.is_upright() { below } else { beside };
        painter.label(place, Align::Left, painter.say(complaint), small, palette.accent);
    }
}
