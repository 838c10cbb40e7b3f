//! Beside a match. Prompts and results are shown here too, so that they hide no stone.

use super::{
    BUTTON_HEIGHT, Columns, MENU, STRONG, TEXT, button_row, cut_bottom, cut_top, offer, slip,
};
use crate::contest::Contest;
use crate::game::Colour;
use crate::gfx::{Rect, Rgba, TextStyle};
use crate::ui::painter::{Align, Emphasis, Painter};
use crate::ui::{Action, Layout, Sheet, SheetKind, Text, View, match_view, wording};

const CARD_HEIGHT: i32 = 40;
const STATUS_HEIGHT: i32 = 38;
const SMALL: TextStyle = TextStyle::regular(12);

pub fn draw(painter: &mut Painter, view: &View) {
    let (contest, palette) = (view.contest, painter.palette);
    let (cards, mut columns) = cards_and_rest(painter.layout);
    for (panel, colour) in cards.into_iter().zip(Colour::BOTH) {
        card(painter, panel, contest, colour);
    }
    let sheet = view.sheet.as_ref().filter(|sheet| sheet.kind != SheetKind::Centred);
    if sheet.is_some_and(|sheet| sheet.kind == SheetKind::Banner) {
        return;
    }
    let offer = |label, action| offer(label, action, view.situation());
    button_row(painter, columns.row(), &[offer(Text::Undo, Action::Undo), MENU]);
    if sheet.is_none_or(|sheet| sheet.buttons.is_empty()) {
        let buttons = [offer(Text::Hint, Action::Hint), offer(Text::Resign, Action::Resign)];
        button_row(painter, columns.row(), &buttons);
    }

    let status = slip(painter, columns.head(STATUS_HEIGHT));
    let row = Rect { y: status.centre().1 - 16, height: 16, ..status };
    let progress = match_view::progress(contest, painter.language);
    painter.label(row, Align::Left, progress, TEXT, palette.text);
    let (countdown, ink) = match_view::countdown(painter, contest);
    painter.label(row.shifted(0, 16), Align::Left, countdown, TextStyle::bold(13), ink);
    if sheet.is_some() {
        return;
    }
    let (heading, style) = match contest.person() {
        Some(_) if contest.is_computers_turn() => (painter.say(Text::Thinking).to_string(), TEXT),
        Some(_) => (wording::level(contest.terms().level, painter.language), TextStyle::bold(13)),
        None => (painter.say(Text::TipsTitle).to_string(), STRONG),
    };
    let body = slip(painter, columns.notes).inset(0, 2);
    let top = painter.paragraph(body, &heading, style, palette.accent) + 2;
    if !contest.is_computers_turn() {
        let rest = Rect::from_edges(body.x, top, body.right(), body.bottom());
        painter.paragraph(rest, painter.say(match_view::tip_of(view)), TEXT, palette.text);
    }
}

fn cards_and_rest(layout: Layout) -> ([Rect; 2], Columns) {
    let mut columns = Columns::of(layout, layout.sidebar());
    let black = cut_top(&mut columns.notes, CARD_HEIGHT);
    ([black, cut_top(columns.controls(), CARD_HEIGHT)], columns)
}

fn card(painter: &mut Painter, panel: Rect, contest: &Contest, colour: Colour) {
    let (palette, language, round) = (painter.palette, painter.language, contest.round());
    let (seat, inside) = (round.seat_of(colour), slip(painter, panel));
    let to_move = round.outcome.is_none() && round.turn() == seat;
    if to_move {
        painter.panel(panel, 6, Rgba::CLEAR, palette.accent);
        painter.panel(panel.inset(1, 1), 5, Rgba::CLEAR, palette.accent);
    }
    painter.stone((inside.x + 8, panel.centre().1), 18, colour);
    let upper = Rect::new(inside.x + 22, inside.y, inside.width - 22, 18);
    let lower = upper.shifted(0, 16);
    let ink = if to_move { palette.accent } else { palette.text };
    let player = match_view::player_name(contest, seat, language);
    let name = if player.is_some() { upper } else { Rect { height: inside.height, ..upper } };
    painter.label(name, Align::Left, painter.say(wording::colour_name(colour)), STRONG, ink);
    painter.label(lower, Align::Left, player.unwrap_or_default(), SMALL, ink);
    let score = wording::points(contest.points(seat), language);
    painter.label(upper, Align::Right, score, TextStyle::bold(13), palette.text);
    painter.label(lower, Align::Right, match_view::clock(contest, seat), TEXT, palette.text);
}

/// A round's result, or a prompt, in the room that `draw` leaves for it.
pub fn sheet(painter: &mut Painter, sheet: &Sheet) {
    let (palette, (_, mut columns)) = (painter.palette, cards_and_rest(painter.layout));
    let is_result = sheet.kind == SheetKind::Banner;
    if !is_result {
        columns.head(STATUS_HEIGHT);
        for _ in 0..if sheet.buttons.is_empty() { 2 } else { 1 } {
            columns.row();
        }
    }
    let button = |(index, &(label, action)): (usize, _)| {
        (label, action, if is_result && index == 0 { Emphasis::Main } else { Emphasis::Plain })
    };
    let buttons: Vec<_> = sheet.buttons.iter().enumerate().map(button).collect();
    for row in buttons.chunks(if is_result { 1 } else { 2 }).rev() {
        let rect =
            if is_result { columns.row() } else { cut_bottom(&mut columns.notes, BUTTON_HEIGHT) };
        button_row(painter, rect, row);
    }
    let rect = columns.notes;
    let focused = sheet.buttons.get(painter.pointing.focus).map(|&(_, action)| action);
    let control = painter.scene.controls.iter().rfind(|(_, action)| Some(*action) == focused);
    if let Some(&(button, _)) = control {
        painter.focus_ring(button.inset(1, 1));
    }

    painter.panel(rect, 6, palette.sheet, palette.accent);
    let (text, body) = (sheet.paragraphs.join("\n"), rect.inset(7, 4));
    if !is_result {
        painter.paragraph(body, &text, TEXT, palette.text);
        return;
    }
    let (lines, height) = (TEXT.wrap(&text, body.width), painter.line_height(TEXT));
    let mut body = body.inset(0, (body.height - 40 - lines.len() as i32 * height) / 2);
    let (title, style) = (cut_top(&mut body, 30), TextStyle::bold(18));
    painter.label(title, Align::Centre, sheet.title.clone(), style, palette.accent);
    for line in lines {
        painter.label(Rect { height, ..body }, Align::Centre, line.to_string(), TEXT, palette.text);
        body.y += height;
    }
    if body.y > rect.bottom() {
        painter.scene.overflows.push(text);
    }
}
