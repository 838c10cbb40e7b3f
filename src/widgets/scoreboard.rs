//! How a match stands. This draws it in any room; the original's table has places of its own for it.

use super::{Align, Painter, Text, Tone, WIDE};
use crate::game::Colour;
use crate::gfx::{Rect, Rgba, TextStyle};

const CARD_HEIGHT: i32 = 40;
const TINY_CLOCK: TextStyle = TextStyle::regular(11);
const FIGURES: TextStyle = TextStyle::bold(13);

pub struct Scoreboard {
    /// Black's and White's, or the first and second player's.
    pub cards: [Card; 2],
    pub progress: String,
    pub countdown: String,
    pub is_urgent: bool,
    pub to_move: Option<&'static str>,
    /// What the computer is, if it plays, and whether it is thinking.
    pub opponent: Option<(String, bool)>,
    pub tip: Text,
    /// Then the original's table gains a button for hints.
    pub is_coached: bool,
}

pub struct Card {
    /// What the player is called, if not by their colour.
    pub player: Option<&'static str>,
    /// None until a swap opening has settled it.
    pub colour: Option<Colour>,
    pub points: String,
    pub clock: String,
    pub is_to_move: bool,
}

impl Scoreboard {
    pub(super) fn countdown_ink(&self, painter: &Painter) -> Rgba {
        if self.is_urgent { painter.palette.accent } else { painter.palette.text }
    }

    /// Draws it at the top of `panel`, and leaves that at least `spared` high. A result displaces
    /// the countdown first, and a prompt the points.
    pub(super) fn draw(&self, painter: &mut Painter, panel: &mut Rect, spared: i32) {
        let (gap, is_wide) = (painter.metrics.gap, panel.width >= WIDE);
        let (status, rows) = if is_wide { (24, 1) } else { (40, 2) };
        let reserved = spared + (status + gap) * i32::from(self.to_move.is_some());
        if panel.height - rows * (CARD_HEIGHT + gap) >= reserved {
            let mut first = panel.cut_top(CARD_HEIGHT, gap);
            let second = match is_wide {
                true => first.cut_right((first.width - gap) / 2, gap),
                false => panel.cut_top(CARD_HEIGHT, gap),
            };
            for (card, rect) in self.cards.iter().zip([first, second]) {
                card.draw(painter, rect);
            }
        }
        if panel.height - status - gap < spared {
            return;
        }
        let mut inside = painter.card(panel.cut_top(status, gap));
        let (upper, (style, ink)) = (Rect { height: 16, ..inside }, painter.voice(Tone::Plain));
        painter.label(upper, Align::Left, self.progress.clone(), style, ink);
        let (align, ink) =
            (if is_wide { Align::Right } else { Align::Left }, self.countdown_ink(painter));
        painter.label(inside.cut_bottom(16, 0), align, self.countdown.clone(), FIGURES, ink);
    }

    /// The round and the countdown, on one line of a tiny panel. A short one has only the countdown.
    pub(super) fn draw_status(&self, painter: &mut Painter, rect: Rect) {
        let (inside, ink) = (painter.card(rect), self.countdown_ink(painter));
        let countdown = (&*self.countdown, painter.metrics.strong, ink);
        if rect.width < WIDE / 2 {
            return painter.label(inside, Align::Centre, self.countdown.clone(), countdown.1, ink);
        }
        at_both_ends(painter, inside, &self.progress, countdown);
    }
}

impl Card {
    /// What it is headed, and what stands under that.
    pub(super) fn names(&self, painter: &Painter) -> (&'static str, Option<&'static str>) {
        match self.colour {
            Some(colour) => (painter.say(Text::of_colour(colour)), self.player),
            None => (self.player.unwrap_or_default(), None),
        }
    }

    pub(super) fn draw(&self, painter: &mut Painter, panel: Rect) {
        let (palette, metrics, mut inside) =
            (painter.palette, painter.metrics, painter.card(panel));
        if self.is_to_move {
            painter.panel(panel, 6, Rgba::CLEAR, palette.accent);
            painter.panel(panel.inset(1, 1), 5, Rgba::CLEAR, palette.accent);
        }
        let ink = if self.is_to_move { palette.accent } else { palette.text };
        let (heading, player) = self.names(painter);
        if metrics.is_tiny {
            // The stone tells the colour, so one name is enough.
            inside = panel.inset(5, 2);
            let mut name = inside.cut_top(inside.height / 2, 0);
            if let Some(colour) = self.colour {
                painter.stone(name.cut_left(11, 4).centre(), 11, colour);
            }
            painter.label(name, Align::Left, player.unwrap_or(heading), metrics.strong, ink);
            return at_both_ends(
                painter,
                inside,
                &self.points,
                (&self.clock, TINY_CLOCK, palette.text),
            );
        }
        if let Some(colour) = self.colour {
            painter.stone(inside.cut_left(16, 6).centre(), 18, colour);
        }
        let upper = Rect { height: 16, ..inside };
        let lower = upper.shifted(0, 16);
        let name = if player.is_some() { upper } else { inside };
        painter.label(name, Align::Left, heading, metrics.strong, ink);
        painter.label(lower, Align::Left, player.unwrap_or_default(), metrics.small, ink);
        painter.label(upper, Align::Right, self.points.clone(), FIGURES, palette.text);
        painter.label(lower, Align::Right, self.clock.clone(), metrics.body, palette.text);
    }
}

/// Shares a line between two texts, by their lengths. At worst, the left loses its last word.
fn at_both_ends(
    painter: &mut Painter,
    mut line: Rect,
    left: &str,
    (right, style, ink): (&str, TextStyle, Rgba),
) {
    let (body, wanted) = (painter.metrics.body, style.width(right));
    let share = (line.width - 3) * wanted / (wanted + body.width(left));
    let style = painter.metrics.squeezed(right, style, share);
    painter.label(
        line.cut_right(style.width(right), 3),
        Align::Right,
        right.to_string(),
        style,
        ink,
    );
    let body = painter.metrics.squeezed(left, body, line.width);
    let left = body.wrap(left, line.width)[0].to_string();
    painter.label(line, Align::Left, left, body, painter.palette.text);
}
