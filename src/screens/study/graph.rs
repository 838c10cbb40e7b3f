//! The review's graph: Black's share of each position from below, and White's from above.

use super::StudyCommand;
use crate::collect::CollectVec;
use crate::game::Colour;
use crate::gfx::{Rect, Rgba, Shape, TextStyle};
use crate::record::NodeId;
use crate::study::Review;
use crate::widgets::{Align, BAD, Painter, Part, Text};

const DARK: Rgba = Rgba::rgb(0x34363b);
const LIGHT: Rgba = Rgba::rgb(0xfdfcf7);
const MIDDLE: Rgba = Rgba::rgb(0x96938a);
const CURSOR: Rgba = Rgba::rgb(0xe09a1c);

const CAPTION: TextStyle = TextStyle::bold(14);
/// A caption narrower than this has room for one thing.
const TWO_THINGS: i32 = 360;
/// In less, the review's words need all the room.
const LEAST_ROOM: i32 = 96;
const FINGER: i32 = 36;

pub struct Graph {
    /// How many positions there are.
    count: i32,
    /// Black's, in those that have been judged.
    chances: Vec<i32>,
    /// In percent, until the review is finished.
    progress: Option<usize>,
    /// The indices of the shown position, and of those that the turning points led to.
    shown: Option<usize>,
    mistakes: Vec<i32>,
    is_touch: bool,
}

impl Graph {
    pub fn of(review: &Review, shown: NodeId, is_touch: bool) -> Graph {
        Graph {
            is_touch,
            count: review.nodes.len() as i32,
            chances: review.found.chances.clone(),
            progress: review.found.asking.as_ref().map(|_| review.found.progress()),
            shown: review.nodes.iter().position(|&node| node == shown),
            mistakes: review.turning_points().iter().map(|it| it.index as i32).collect_vec(),
        }
    }
}

impl Part for Graph {
    fn height(&self, painter: &Painter, room: Rect) -> i32 {
        if room.height < LEAST_ROOM && !painter.metrics.is_tiny {
            return 0;
        }
        (room.height * 2 / 5).clamp(painter.metrics.usual_or_tiny(56, 36), 150)
    }

    fn draw(&self, painter: &mut Painter, rect: Rect) {
        let mut inside = painter.card(rect);
        if painter.metrics.is_tiny {
            inside = inside.inset(1, 2);
        } else {
            caption(self, painter, inside.cut_top(16, 5));
            inside.cut_bottom(3, 0);
        }
        inside.cut_left(22, 0);
        plot(self, painter, inside);
    }
}

fn caption(graph: &Graph, painter: &mut Painter, mut line: Rect) {
    let (palette, chances) = (painter.palette, &graph.chances);
    if line.width >= TWO_THINGS || graph.progress.is_none() && graph.shown.is_none() {
        let title = painter.say(Text::WhoStoodBetter);
        let rect = line.cut_left(CAPTION.width(title), 12);
        painter.label(rect, Align::Left, title, CAPTION, palette.accent);
    }
    if let Some(percent) = graph.progress {
        let bar = line.inset(0, 4);
        let done = Rect { width: 8 + (bar.width - 8) * percent as i32 / 100, ..bar };
        painter.panel(bar, 4, palette.button, palette.border);
        painter.panel(done, 4, palette.accent, Rgba::CLEAR);
    } else if let Some(index) = graph.shown {
        let odds = Text::Odds.fill(painter.language, &[&chances[index], &(100 - chances[index])]);
        let line = Rect { x: line.x - 6, width: line.width + 8, ..line };
        painter.label(line, Align::Right, odds, painter.metrics.small, palette.text);
    }
}

fn plot(graph: &Graph, painter: &mut Painter, plot: Rect) {
    let (palette, count, chances) = (painter.palette, graph.count, &graph.chances);
    let gaps = (count - 1).max(1);
    let x_of = |index: i32| plot.x + index * (plot.width - 1) / gaps;
    let y_of = |chance: i32| plot.bottom() - chance * plot.height / 100;

    let side = (plot.height / 2 - 1).min(14);
    painter.stone((plot.x - 15, plot.y + side / 2), side, Colour::White);
    painter.stone((plot.x - 15, plot.bottom() - side / 2 - 1), side, Colour::Black);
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

    // A turning point is what is looked for, so it takes a finger's width from its neighbours.
    let dots = if graph.is_touch { &graph.mistakes[..] } else { &[] };
    for index in 0..count {
        let [mut left, mut right] = [-1, 1].map(|side| (x_of(index) + x_of(index + side) + 1) / 2);
        let is_dot = dots.contains(&index);
        if is_dot {
            (left, right) =
                (left.min(x_of(index) - FINGER / 2), right.max(x_of(index) + FINGER / 2));
        }
        for &dot in dots.iter().filter(|&&dot| dot != index) {
            let edge = match is_dot {
                true => (x_of(dot) + x_of(index) + 1) / 2,
                false => x_of(dot) + (index - dot).signum() * FINGER / 2,
            };
            (left, right) =
                if dot < index { (left.max(edge), right) } else { (left, right.min(edge)) };
        }
        let column = Rect::from_edges(left, plot.y, right, plot.bottom()).intersection(plot);
        let action = StudyCommand::Reviewed(index as usize).into();
        if !column.is_empty() && painter.control(column, action) {
            painter.fill(column, CURSOR.with_alpha(80));
        }
    }
    if let Some(index) = graph.shown {
        painter.fill(Rect::new(x_of(index as i32) - 1, plot.y - 3, 2, plot.height + 6), CURSOR);
    }
    for &index in &graph.mistakes {
        let centre = (x_of(index), y_of(chances[index as usize]));
        painter.add(Shape::disc(centre, 13, LIGHT));
        painter.add(Shape::disc(centre, 9, BAD));
    }
}
