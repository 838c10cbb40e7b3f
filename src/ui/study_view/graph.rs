//! The review's graph: Black's share of each position from below, and White's from above.

use super::marks::BAD;
use crate::game::Colour;
use crate::gfx::{Rect, Rgba, Shape, TextStyle};
use crate::record::NodeId;
use crate::study::Review;
use crate::ui::painter::{Align, Painter};
use crate::ui::{Action, Command, Text};

const DARK: Rgba = Rgba::rgb(0x34363b);
const LIGHT: Rgba = Rgba::rgb(0xfdfcf7);
const MIDDLE: Rgba = Rgba::rgb(0x96938a);
const CURSOR: Rgba = Rgba::rgb(0xe09a1c);

pub fn draw(painter: &mut Painter, panel: Rect, review: &Review, shown: NodeId) {
    let (palette, language, style) = (painter.palette, painter.language, TextStyle::bold(14));
    let layout = painter.layout;
    let caption = layout
        .pick(Rect { height: 22, ..panel.inset(14, 6) }, Rect { height: 20, ..panel.inset(7, 2) });
    let bottom = panel.bottom() - layout.pick(11, 8);
    let plot = Rect::from_edges(caption.x + 22, caption.bottom() + 3, caption.right(), bottom);
    let (count, chances) = (review.nodes.len() as i32, &review.chances);
    let gaps = (count - 1).max(1);
    let x_of = |index: i32| plot.x + index * (plot.width - 1) / gaps;
    let y_of = |chance: i32| plot.bottom() - chance * plot.height / 100;

    let here = review.nodes.iter().position(|&node| node == shown);
    // A compact caption has room for one thing.
    if !layout.is_compact() || (review.asking.is_none() && here.is_none()) {
        painter.label(
            caption,
            Align::Left,
            painter.say(Text::WhoStoodBetter),
            style,
            palette.accent,
        );
    }
    painter.stone((plot.x - 15, plot.y + 8), 14, Colour::White);
    painter.stone((plot.x - 15, plot.bottom() - 9), 14, Colour::Black);
    painter.panel(plot.inset(-2, -2), 2, MIDDLE.with_alpha(60), palette.border);
    for (index, pair) in (0..).zip(chances.windows(2)) {
        let (left, right) = (x_of(index), x_of(index + 1));
        painter.fill(Rect { x: left, width: right - left + 1, ..plot }, LIGHT);
        for x in left..=right {
            let top = y_of(pair[0] + (pair[1] - pair[0]) * (x - left) / (right - left).max(1));
            painter.fill(Rect::from_edges(x, top, x + 1, plot.bottom()), DARK);
        }
    }
    for (index, pair) in (0..).zip(chances.windows(2)) {
        let [from, to] =
            [0, 1].map(|n| (x_of(index + n), y_of(pair[n as usize]).min(plot.bottom() - 1)));
        painter.add(Shape::Line { from, to, width: 2, colour: DARK });
    }
    painter.fill(Rect { y: y_of(50), height: 1, ..plot }, MIDDLE);

    for index in 0..count {
        let [left, right] = [-1, 1].map(|side| (x_of(index) + x_of(index + side) + 1) / 2);
        let column = Rect::from_edges(left, plot.y, right, plot.bottom()).intersection(plot);
        let action = Action::Study(Command::Reviewed(index as usize));
        if !column.is_empty() && painter.control(column, action) {
            painter.fill(column, CURSOR.with_alpha(80));
        }
    }
    if let Some(index) = here {
        painter.fill(Rect::new(x_of(index as i32) - 1, plot.y - 3, 2, plot.height + 6), CURSOR);
    }
    if let Some(mistake) = review.mistake {
        let centre = (x_of(mistake.index as i32), y_of(chances[mistake.index]));
        painter.add(Shape::disc(centre, 13, LIGHT));
        painter.add(Shape::disc(centre, 9, BAD));
    }

    if review.asking.is_some() {
        let width = layout.pick(180, caption.width);
        let bar = Rect::new(caption.right() - width, caption.y + 7, width, 8);
        let done = Rect { width: 8 + (width - 8) * chances.len() as i32 / count, ..bar };
        painter.panel(bar, 4, palette.button, palette.border);
        painter.panel(done, 4, palette.accent, Rgba::CLEAR);
    } else if let Some(index) = here {
        let odds = Text::Odds.fill(language, &[&chances[index], &(100 - chances[index])]);
        let (rect, align, size) =
            layout.pick((caption, Align::Right, 14), (caption.inset(-6, 0), Align::Centre, 12));
        painter.label(rect, align, odds, TextStyle::regular(size), palette.text);
    }
}
