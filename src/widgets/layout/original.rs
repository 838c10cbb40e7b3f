//! The original game's table of fixed rectangles, centred in a window that is at least as large.
//! Text positions are left ends of baselines.

use crate::game::Colour;
use crate::gfx::{Rect, Rgba, Shape, TextStyle, Weight};
use crate::widgets::dialog::{buttons, buttons_width};
use crate::widgets::metrics::ROOMY;
use crate::widgets::palette::Backdrop;
use crate::widgets::{
    Align, Card, Emphasis, Grid, Page, Painter, SIZE, Scoreboard, Sheet, SheetKind, Text, Tool,
    board, invitation,
};

const TITLE: Rect = Rect::new(62, 38, 360, 60);
const SUN: (i32, i32) = (455, 66);
const EMBLEM_STONES: [(i32, i32); 2] = [(566, 84), (608, 108)];
const COMPUTER_STATUS: Rect = Rect::new(32, 104, 270, 22);
const ROUND_STATUS: Rect = Rect::new(32, 128, 270, 22);
const COUNTDOWN: (i32, i32) = (310, 120);
const TO_MOVE: (i32, i32) = (310, 145);
const SIDE_TO_MOVE: (i32, i32) = (385, 145);
/// Above the board, so that a round's result hides no stone.
const BANNER: Rect = Rect::new(32, 40, 451, 86);
/// Over the title only, as the clock goes on running beside a prompt.
const PROMPT: Rect = Rect::new(32, 32, 451, 70);
/// In the place of the two large stones.
const INVITATION: Rect = Rect::new(506, 40, 162, 106);
const BUTTON_PANEL: Rect = Rect::new(506, 158, 162, 308);
const TIPS_PANEL: Rect = Rect::new(506, 478, 162, 198);

/// The place of each tool. It holds the smaller rectangle that the original game had.
pub const BUTTONS: [(Text, Rect); 8] = [
    (Text::NewMatch, button(173)),
    (Text::HowToPlay, button(214)),
    (Text::Settings, button(255)),
    (Text::Resign, button(296)),
    (Text::Undo, button(337)),
    (Text::About, button(378)),
    (Text::Exit, button(419)),
    (Text::EndMatch, button(419)),
];

const HINT: Rect = button(118);

const fn button(top: i32) -> Rect {
    Rect::new(524, top, 126, 33)
}

struct CardPlace {
    panel: Rect,
    points: (i32, i32),
    time: (i32, i32),
}

/// Black's and White's.
const CARDS: [CardPlace; 2] = [
    CardPlace { panel: Rect::new(32, 617, 220, 59), points: (153, 637), time: (150, 664) },
    CardPlace { panel: Rect::new(260, 617, 223, 59), points: (370, 637), time: (370, 664) },
];

const BOARD_CENTRE: (i32, i32) = (257, 383);
const BOARD_SPAN: i32 = 450;
const MAX_PITCH: i32 = 32;

const STATUS_TEXT: TextStyle = TextStyle::bold(16);
const CARD_TEXT: TextStyle = TextStyle::bold(18);
const SMALL_TEXT: TextStyle = TextStyle::regular(15);

/// Where the table's top left corner lies.
#[derive(Clone, Copy)]
struct Corner(i32, i32);

impl Corner {
    fn rect(self, rect: Rect) -> Rect {
        rect.shifted(self.0, self.1)
    }

    fn point(self, (x, y): (i32, i32)) -> (i32, i32) {
        (x + self.0, y + self.1)
    }

    fn grid(self, lines: u8, coordinates: bool) -> Grid {
        let room = ROOMY.board.coordinates * i32::from(coordinates);
        let pitch = ((BOARD_SPAN - room) / (i32::from(lines) - 1)).min(MAX_PITCH);
        let plate = Rect::around(self.point(BOARD_CENTRE), BOARD_SPAN / 2 + 7);
        Grid::new(plate, lines, pitch, room, ROOMY.board.stone)
    }
}

/// The board of a match in a window of the original's size.
pub fn original_grid(lines: u8, coordinates: bool) -> Grid {
    Corner(0, 0).grid(lines, coordinates)
}

/// Gives the square that the table takes.
pub fn draw(painter: &mut Painter, page: &Page, scoreboard: &Scoreboard) -> Rect {
    let square = painter.window.centred(SIZE, SIZE);
    let corner = Corner(square.x, square.y);
    scenery(painter, corner);
    if !page.invitation.is_empty() {
        invitation::draw(painter, corner.rect(INVITATION), &page.invitation);
    } else if !page.sheet.as_ref().is_some_and(is_wide) {
        let hint = page.tools.iter().find(|tool| tool.label == Text::Hint);
        emblem(painter, corner, hint.filter(|_| scoreboard.is_coached));
    }
    status(painter, corner, scoreboard);
    for (shown, place) in scoreboard.cards.iter().zip(&CARDS) {
        card(painter, corner, shown, place);
    }
    painter.framed_panel(corner.rect(BUTTON_PANEL), painter.palette.panel);
    for (label, rect) in BUTTONS {
        if let Some(tool) = page.tools.iter().find(|tool| tool.label == label) {
            painter.button(corner.rect(rect), label, &tool.action, Emphasis::Plain);
        }
    }
    tip(painter, corner.rect(TIPS_PANEL), scoreboard.tip);
    board::draw(painter, &page.board, corner.grid(page.board.board.size(), page.board.coordinates));
    square
}

/// A banner of three buttons reaches over the two large stones.
fn is_wide(sheet: &Sheet) -> bool {
    sheet.kind == SheetKind::Banner && sheet.buttons.len() > 2
}

fn scenery(painter: &mut Painter, corner: Corner) {
    let (palette, title, rect) = (painter.palette, painter.say(Text::Title), corner.rect(TITLE));
    if let Backdrop::Painting { sun, .. } = palette.backdrop {
        painter.add(Shape::disc(corner.point(SUN), 48, sun));
    }
    let style = TextStyle { size: if title.is_ascii() { 43 } else { 54 }, weight: Weight::Brush };
    painter.label(rect, Align::Centre, title, style, palette.text);
    let title_end = rect.centre().0 + style.width(title) / 2;
    let seal = Rect::new(title_end + 7, rect.bottom() - 29, 23, 23);
    painter.panel(seal, 3, palette.accent, Rgba::CLEAR);
    painter.label(seal, Align::Centre, painter.say(Text::Seal), STATUS_TEXT, palette.on_accent);
}

/// The two large stones, which move up to make room for a `hint` button.
fn emblem(painter: &mut Painter, corner: Corner, hint: Option<&Tool>) {
    for ((x, y), colour) in EMBLEM_STONES.into_iter().zip(Colour::BOTH) {
        painter.stone(corner.point((x, y - 24 * i32::from(hint.is_some()))), 54, colour);
    }
    if let Some(hint) = hint {
        painter.button(corner.rect(HINT), hint.label, &hint.action, Emphasis::Plain);
    }
}

fn status(painter: &mut Painter, corner: Corner, scoreboard: &Scoreboard) {
    let (palette, right) = (painter.palette, corner.rect(BUTTON_PANEL).x);
    let progress = scoreboard.progress.clone();
    painter.label(corner.rect(ROUND_STATUS), Align::Left, progress, SMALL_TEXT, palette.text);
    let (countdown, ink) = (scoreboard.countdown.clone(), scoreboard.countdown_ink(painter));
    painter.text(corner.point(COUNTDOWN), right, countdown, STATUS_TEXT, ink);
    if let Some(side) = scoreboard.to_move {
        let (label, side_at) = (painter.say(Text::ToMove), corner.point(SIDE_TO_MOVE));
        painter.text(corner.point(TO_MOVE), side_at.0, label, STATUS_TEXT, palette.text);
        painter.text(side_at, right, side, STATUS_TEXT, palette.text);
    }
    // Nothing here moves, so thinking costs no frames.
    if let Some((text, is_thinking)) = &scoreboard.opponent {
        let (style, ink) = match is_thinking {
            true => (TextStyle::bold(15), palette.accent),
            false => (SMALL_TEXT, palette.text),
        };
        painter.label(corner.rect(COMPUTER_STATUS), Align::Left, text.clone(), style, ink);
    }
}

fn card(painter: &mut Painter, corner: Corner, card: &Card, place: &CardPlace) {
    let (palette, (heading, player)) = (painter.palette, card.names(painter));
    let (panel, time) = (corner.rect(place.panel), corner.point(place.time));
    painter.panel(panel, 7, palette.panel, palette.border.with_alpha(70));
    if card.is_to_move {
        let underline = Rect::new(panel.x + 7, panel.bottom() - 3, panel.width - 14, 3);
        painter.panel(underline, 1, palette.accent, Rgba::CLEAR);
    }
    let mut name = Rect::from_edges(panel.x + 14, panel.y, time.0 - 2, panel.bottom());
    if let Some(colour) = card.colour {
        painter.stone((panel.x + 25, panel.centre().1), 28, colour);
        name.cut_left(33, 0);
    }
    let ink = if card.is_to_move { palette.accent } else { palette.text };
    if let Some(label) = player {
        let player = Rect { y: name.y + 31, height: 18, ..name };
        let style = TextStyle::regular(if label.is_ascii() { 12 } else { 14 });
        painter.label(player, Align::Left, label, style, ink);
        name.height -= 20;
    }
    painter.label(name, Align::Left, heading, CARD_TEXT, ink);
    for (origin, text) in [(corner.point(place.points), &card.points), (time, &card.clock)] {
        painter.text(origin, panel.right(), text.clone(), CARD_TEXT, palette.text);
    }
}

fn tip(painter: &mut Painter, panel: Rect, tip: Text) {
    let (palette, title) = (painter.palette, painter.say(Text::TipsTitle));
    painter.framed_panel(panel, palette.panel);
    let heading = Rect::new(panel.x, panel.y + 10, panel.width, 26);
    painter.label(heading, Align::Centre, title, STATUS_TEXT, palette.accent);
    let rule = Rect::new(panel.x + 18, heading.bottom() + 3, panel.width - 36, 1);
    painter.fill(rule, palette.border.with_alpha(130));
    let body = Rect::from_edges(panel.x + 14, rule.y + 9, panel.right() - 12, panel.bottom() - 8);
    // Chinese says it in half the room, so it can be larger.
    let tip = painter.say(tip);
    let style = TextStyle::regular(if tip.is_ascii() { 15 } else { 17 });
    painter.paragraph(body, tip, style, palette.text);
}

/// A result or a prompt, above the board.
pub fn sheet(painter: &mut Painter, sheet: &Sheet, square: Rect) {
    let (palette, text) = (painter.palette, sheet.paragraphs.join("\n"));
    let is_result = sheet.kind == SheetKind::Banner;
    let mut rect = if is_result { BANNER } else { PROMPT };
    if is_wide(sheet) {
        rect.width = BUTTON_PANEL.right() - rect.x;
    }
    // A result that tells why takes a second line, over the round's number.
    let is_long = is_result && ROOMY.dialog.body.width(&text) > rect.width - 34;
    rect.height += 20 * i32::from(is_long);
    let rect = rect.shifted(square.x, square.y);
    painter.shadow(rect);
    painter.framed_panel(rect, palette.sheet);
    let (mut body, width) = (rect.inset(14, 8), buttons_width(painter, sheet));
    if is_result {
        let (left, top, styles) = (rect.right() - 18 - width, rect.y + 13, ROOMY.dialog);
        buttons(painter, sheet, left, top);
        let title = Rect::from_edges(rect.x + 20, top, left - 6, top + styles.control);
        painter.label(title, Align::Left, sheet.title.clone(), styles.title, palette.accent);
        let detail = Rect::from_edges(title.x, title.bottom() + 5, body.right(), rect.bottom());
        let style = if is_long { SMALL_TEXT } else { styles.body };
        painter.paragraph(detail, &text, style, palette.text);
    } else if sheet.buttons.len() < 2 {
        if !sheet.buttons.is_empty() {
            let place = body.cut_right(width, 8).centred(width, ROOMY.dialog.control);
            buttons(painter, sheet, place.x, place.y);
        }
        let lines = SMALL_TEXT.wrap(&text, body.width).len() as i32;
        let spare = (body.height - lines * painter.line_height(SMALL_TEXT)).max(0);
        painter.paragraph(body.inset(0, spare / 2), &text, SMALL_TEXT, palette.text);
    } else {
        painter.label(
            Rect { y: rect.y + 5, height: 22, ..body },
            Align::Centre,
            text,
            SMALL_TEXT,
            palette.text,
        );
        buttons(
            painter,
            sheet,
            rect.centre().0 - width / 2,
            rect.bottom() - ROOMY.dialog.control - 8,
        );
    }
}
