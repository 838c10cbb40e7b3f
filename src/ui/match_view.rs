//! The main screen.

use super::board_view::{self, BoardView};
use super::layout::{self, BUTTONS};
use super::painter::{Align, Emphasis, Painter};
use super::wording::Narrator;
use super::{Hint, Language, TIPS, Text, View, compact, study_view, texture, wording};
use crate::contest::{Contest, Opening, Seat, Stage};
use crate::game::Colour;
use crate::gfx::{Rect, Rgba, TextStyle, Weight};

const STATUS_TEXT: TextStyle = TextStyle::bold(16);
const CARD_TEXT: TextStyle = TextStyle::bold(18);
/// The countdown turns red for this many seconds.
const HURRY_SECONDS: u64 = 5;

pub fn draw(painter: &mut Painter, view: &View) {
    let contest = view.contest;
    texture::backdrop(painter);
    if painter.layout.is_compact() {
        compact::match_bar::draw(painter, view);
    } else {
        surroundings(painter, view);
    }
    let forbidden =
        if contest.is_computers_turn() { Vec::new() } else { contest.forbidden_points() };
    let board = BoardView {
        board: contest.board(),
        moves: contest.round().moves(),
        forbidden: &forbidden,
        takes_clicks: !matches!(contest.round().stage(), Stage::Choosing { .. }),
        winning_stones: &contest.winning_stones(),
    };
    board_view::draw(painter, &board, &view.preferences);
    if let Some(Hint::At(point)) = view.hint {
        let geometry = painter.layout.board(contest.terms().size, view.preferences.coordinates);
        study_view::suggestion(painter, geometry, point);
    }
}

fn surroundings(painter: &mut Painter, view: &View) {
    let contest = view.contest;
    scenery(painter);
    // A banner of three buttons reaches over them.
    if !view.sheet.as_ref().is_some_and(|sheet| sheet.is_wide_banner()) {
        for (centre, colour) in layout::EMBLEM_STONES.into_iter().zip(Colour::BOTH) {
            painter.stone(centre, 54, colour);
        }
    }
    status(painter, contest);
    if contest.person().is_some() {
        computer_status(painter, contest);
    }
    for colour in Colour::BOTH {
        card(painter, contest, colour);
    }
    buttons(painter, view);
    tip(painter, tip_of(view));
}

fn scenery(painter: &mut Painter) {
    let palette = painter.palette;
    let title = painter.say(Text::Title);
    let style = TextStyle { size: if title.is_ascii() { 43 } else { 54 }, weight: Weight::Brush };
    painter.label(layout::TITLE, Align::Centre, title, style, palette.text);
    let title_end = layout::TITLE.centre().0 + style.width(title) / 2;
    let seal = Rect::new(title_end + 7, layout::TITLE.bottom() - 29, 23, 23);
    painter.panel(seal, 3, palette.accent, Rgba::CLEAR);
    painter.label(seal, Align::Centre, painter.say(Text::Seal), STATUS_TEXT, palette.on_accent);
}

pub fn tip_of(view: &View) -> Text {
    TIPS[(view.first_tip + view.contest.round_number() - 1) % TIPS.len()]
}

pub fn progress(contest: &Contest, language: Language) -> String {
    match contest.round().moves().len() {
        _ if contest.is_over() => Text::MatchOver.get(language).to_string(),
        0 => Text::RoundNumber.fill(language, &[&contest.round_number()]),
        moves => Text::RoundAndMove.fill(language, &[&contest.round_number(), &moves]),
    }
}

pub fn countdown(painter: &Painter, contest: &Contest) -> (String, Rgba) {
    let seconds = contest.clocks().move_left().map(|millis| millis.div_ceil(1000));
    let countdown = match seconds {
        Some(seconds) => Text::Countdown.fill(painter.language, &[&seconds]),
        None => painter.say(Text::CountdownUnlimited).to_string(),
    };
    let hurry = contest.is_under_way() && seconds.is_some_and(|left| left <= HURRY_SECONDS);
    (countdown, if hurry { painter.palette.accent } else { painter.palette.text })
}

/// The time that is left, or with no limit the time used.
pub fn clock(contest: &Contest, seat: Seat) -> String {
    let clocks = contest.clocks();
    let seconds = clocks.total_left(seat).map_or(clocks.used(seat) / 1000, |ms| ms.div_ceil(1000));
    wording::duration(seconds)
}

/// What a player is called, if not by their colour.
pub fn player_name(contest: &Contest, seat: Seat, language: Language) -> Option<&'static str> {
    (contest.round().opening != Opening::None || contest.person().is_some())
        .then(|| Narrator { contest, language }.name(seat))
}

fn status(painter: &mut Painter, contest: &Contest) {
    let (palette, language, round) = (painter.palette, painter.language, contest.round());
    let (progress, style) = (progress(contest, language), TextStyle::regular(15));
    painter.label(layout::ROUND_STATUS, Align::Left, progress, style, palette.text);

    let (countdown, ink) = countdown(painter, contest);
    let right = layout::BUTTON_PANEL.x;
    painter.text(layout::COUNTDOWN, right, countdown, STATUS_TEXT, ink);

    if round.outcome.is_some() {
        return;
    }
    let (label, side) =
        (painter.say(Text::ToMove), Narrator { contest, language }.name(round.turn()));
    painter.text(layout::TO_MOVE, layout::SIDE_TO_MOVE.0, label, STATUS_TEXT, palette.text);
    painter.text(layout::SIDE_TO_MOVE, right, side, STATUS_TEXT, palette.text);
}

/// Nothing here moves, so thinking costs no frames.
fn computer_status(painter: &mut Painter, contest: &Contest) {
    let (palette, language) = (painter.palette, painter.language);
    let (text, style, ink) = if contest.is_computers_turn() {
        (painter.say(Text::Thinking).to_string(), TextStyle::bold(15), palette.accent)
    } else {
        let level = wording::level(contest.terms().level, language);
        (Text::ComputerAtLevel.fill(language, &[&level]), TextStyle::regular(15), palette.text)
    };
    painter.label(layout::COMPUTER_STATUS, Align::Left, text, style, ink);
}

fn card(painter: &mut Painter, contest: &Contest, colour: Colour) {
    let (palette, round) = (painter.palette, contest.round());
    let (layout::Card { panel, points, time }, seat) =
        (&layout::CARDS[colour as usize], round.seat_of(colour));
    let to_move = round.outcome.is_none() && round.turn() == seat;
    painter.panel(*panel, 7, palette.panel, palette.border.with_alpha(70));
    if to_move {
        let underline = Rect::new(panel.x + 7, panel.bottom() - 3, panel.width - 14, 3);
        painter.panel(underline, 1, palette.accent, Rgba::CLEAR);
    }
    painter.stone((panel.x + 25, panel.centre().1), 28, colour);
    let mut name = Rect::from_edges(panel.x + 47, panel.y, time.0 - 2, panel.bottom());
    let ink = if to_move { palette.accent } else { palette.text };
    if let Some(label) = player_name(contest, seat, painter.language) {
        let player = Rect { y: name.y + 31, height: 18, ..name };
        let style = TextStyle::regular(if label.is_ascii() { 12 } else { 14 });
        painter.label(player, Align::Left, label, style, ink);
        name.height -= 20;
    }
    painter.label(name, Align::Left, painter.say(wording::colour_name(colour)), CARD_TEXT, ink);

    let score = wording::points(contest.points(seat), painter.language);
    painter.text(*points, panel.right(), score, CARD_TEXT, palette.text);
    painter.text(*time, panel.right(), clock(contest, seat), CARD_TEXT, palette.text);
}

fn buttons(painter: &mut Painter, view: &View) {
    painter.framed_panel(layout::BUTTON_PANEL, painter.palette.panel);
    for (label, action, rect) in BUTTONS {
        let emphasis =
            if action.is_enabled(view.situation()) { Emphasis::Plain } else { Emphasis::Disabled };
        painter.button(rect, view.platform.label(label), action, emphasis);
    }
}

fn tip(painter: &mut Painter, tip: Text) {
    let (palette, panel) = (painter.palette, layout::TIPS_PANEL);
    painter.framed_panel(panel, palette.panel);
    let heading = Rect::new(panel.x, panel.y + 10, panel.width, 26);
    painter.label(
        heading,
        Align::Centre,
        painter.say(Text::TipsTitle),
        STATUS_TEXT,
        palette.accent,
    );
    let rule = Rect::new(panel.x + 18, heading.bottom() + 3, panel.width - 36, 1);
    painter.fill(rule, palette.border.with_alpha(130));
    let body = Rect::from_edges(panel.x + 14, rule.y + 9, panel.right() - 12, panel.bottom() - 8);
    // Chinese says it in half the room, so it can be larger.
    let tip = painter.say(tip);
    painter.paragraph(
        body,
        tip,
        TextStyle::regular(if tip.is_ascii() { 15 } else { 17 }),
        palette.text,
    );
}
