//! Lays out and draws a dialog.

use super::dialog::SheetField;
use super::painter::{Align, BUTTON_TEXT, Emphasis, Painter, line_height};
use super::{Action, Sheet, SheetKind, files, layout};
use crate::gfx::{Rect, TextStyle};

const TITLE: TextStyle = TextStyle::bold(22);
const BODY: TextStyle = TextStyle::regular(16);
const PROMPT_TEXT: TextStyle = TextStyle::regular(15);
/// Where the text after a tab begins.
const TAB_STOP: i32 = 190;
const MARGIN: i32 = 28;
const HEADER: i32 = 72;
const PARAGRAPH_GAP: i32 = 9;
const FIELD_ROW: i32 = 44;
const BUTTON_HEIGHT: i32 = 34;
const BUTTON_GAP: i32 = 14;
const FOOTER: i32 = BUTTON_HEIGHT + 34;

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
        body = body.inset(0, (body.height - lines * line_height(PROMPT_TEXT)).max(0) / 2);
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
    painter.label(title, Align::Left, sheet.title.clone(), TITLE, palette.accent);
    let detail = Rect::from_edges(title.x, title.bottom() + 5, rect.right() - 14, rect.bottom());
    painter.paragraph(detail, &sheet.paragraphs.join("\n"), BODY, palette.text);
}

fn centred(painter: &mut Painter, sheet: &Sheet) {
    let palette = painter.palette;
    let rect = place(painter, sheet);
    if !layout::WINDOW.encloses(rect) {
        painter.scene.overflows.push(sheet.title.clone());
    }
    painter.fill(layout::WINDOW, palette.veil);
    painter.shadow(rect);
    painter.framed_panel(rect, palette.sheet);
    let mut body = rect.inset(MARGIN, 0);
    let title = Rect { y: rect.y + 16, height: 34, ..body };
    painter.label(title, Align::Centre, sheet.title.clone(), TITLE, palette.accent);
    painter.fill(Rect { y: title.bottom() + 6, height: 1, ..body }, palette.border.with_alpha(130));

    body.y += HEADER;
    for (index, field) in sheet.fields.iter().enumerate() {
        field_row(painter, Rect { height: 32, ..body }, index, field);
        body.y += FIELD_ROW;
    }
    for paragraph in &sheet.paragraphs {
        let (heading, indent, text) = columns(paragraph);
        let first_line = Rect { width: indent, height: line_height(BODY), ..body };
        painter.label(first_line, Align::Left, heading.to_string(), BODY, palette.accent);
        let rest = Rect { x: body.x + indent, width: body.width - indent, ..body };
        body.y = painter.paragraph(rest, text, BODY, palette.text) + PARAGRAPH_GAP;
    }
    let left = rect.centre().0 - buttons_width(painter, sheet) / 2;
    buttons(painter, sheet, left, rect.bottom() - BUTTON_HEIGHT - 22);
}

/// A paragraph's heading, indent and text. Only one with a tab has the first two.
fn columns(paragraph: &str) -> (&str, i32, &str) {
    paragraph
        .split_once('\t')
        .map_or(("", 0, paragraph), |(heading, text)| (heading, TAB_STOP, text))
}

/// A narrow box for a remark, and a wide one for a page.
fn place(painter: &Painter, sheet: &Sheet) -> Rect {
    let height_at = |width: i32| {
        let lines = |paragraph: &String| {
            let (_, indent, text) = columns(paragraph);
            BODY.wrap(text, width - 2 * MARGIN - indent).len() as i32
        };
        let text = sheet.paragraphs.iter().map(|p| lines(p) * line_height(BODY) + PARAGRAPH_GAP);
        HEADER + sheet.fields.len() as i32 * FIELD_ROW + text.sum::<i32>() + FOOTER
    };
    let narrow = (buttons_width(painter, sheet) + 2 * MARGIN).max(400);
    let width = if sheet.fields.is_empty() && height_at(narrow) < 280 { narrow } else { 560 };
    let (height, (x, y)) = (height_at(width), layout::WINDOW.centre());
    Rect::new(x - width / 2, y - height / 2, width, height)
}

fn button_width(painter: &Painter, sheet: &Sheet) -> i32 {
    let widths = sheet.buttons.iter().map(|&(label, _)| BUTTON_TEXT.width(painter.say(label)));
    widths.fold(70, i32::max) + 28
}

fn buttons_width(painter: &Painter, sheet: &Sheet) -> i32 {
    sheet.buttons.len() as i32 * (button_width(painter, sheet) + BUTTON_GAP) - BUTTON_GAP
}

fn buttons(painter: &mut Painter, sheet: &Sheet, left: i32, top: i32) {
    let mut rect = Rect::new(left, top, button_width(painter, sheet), BUTTON_HEIGHT);
    for (index, &(label, action)) in sheet.buttons.iter().enumerate() {
        let emphasis = if index == 0 && sheet.kind != SheetKind::Prompt {
            Emphasis::Main
        } else {
            Emphasis::Plain
        };
        painter.button(rect, label, action, emphasis);
        if painter.pointing.focus == sheet.fields.len() + index {
            painter.focus_ring(rect);
        }
        rect.x += rect.width + BUTTON_GAP;
    }
}

fn field_row(painter: &mut Painter, row: Rect, index: usize, entry: &SheetField) {
    let palette = painter.palette;
    let label = Rect { width: 140, ..row };
    painter.label(label, Align::Left, painter.say(entry.label), BODY, palette.text);

    let well = Rect { x: label.right(), width: 130, ..row };
    let focused = painter.pointing.focus == index;
    painter.control(well, Action::EditField(index));
    painter.panel(well, 4, palette.button, if focused { palette.accent } else { palette.border });
    let (text, inside) = (entry.field.text(), well.inset(8, 6));
    match entry.field.caret() {
        _ if !focused => {}
        None if !text.is_empty() => {
            let selection = Rect { width: BODY.width(text), ..inside }.inset(-1, 0);
            painter.fill(selection, palette.accent.with_alpha(70));
        }
        caret => {
            let x = inside.x + BODY.width(&text[..caret.unwrap_or(0)]);
            painter.fill(Rect { x, width: 1, ..inside }, palette.text);
        }
    }
    painter.label(inside, Align::Left, text.to_string(), BODY, palette.text);

    if let Some(complaint) = entry.complaint {
        let beside = Rect::from_edges(well.right() + 10, row.y, row.right() + 16, row.bottom());
        let style = TextStyle::regular(13);
        painter.label(beside, Align::Left, painter.say(complaint), style, palette.accent);
    }
}
