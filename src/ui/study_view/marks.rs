//! What a study draws over the stones.

use super::MOVES_OF_MAIN_LINE;
use crate::game::{Colour, Point};
use crate::gfx::{Rect, Rgba, Shape, TextStyle};
use crate::study::win_chance;
use crate::ui::painter::{Align, Painter};
use crate::ui::{BoardGeometry, Hint, View};

// The same in every theme, and each with white on it.
pub const BAD: Rgba = Rgba::rgb(0xd42a1e);
const GOOD: Rgba = Rgba::rgb(0x14803c);
const FAIR: Rgba = Rgba::rgb(0x3a6ea5);
const BLACK: Rgba = Rgba::rgb(0x34363b);
const WHITE: Rgba = Rgba::rgb(0xffffff);
/// As many as the largest board has points.
const MOST_MARKS: usize = 676;

pub fn draw(painter: &mut Painter, geometry: BoardGeometry, view: &View) {
    let (study, palette) = (view.study, painter.palette);
    let (record, node) = (study.record(), study.node());
    if record.tree.children(node).nth(1).is_some() {
        let children = record.tree.children(node).take(MOST_MARKS);
        for (index, point) in children.filter_map(|n| record.tree.played(n)?.point).enumerate() {
            let letter = ('A'..='Z').nth(index).unwrap_or('·').to_string();
            badge(painter, geometry, point, &letter, palette.sheet, palette.accent);
        }
    }
    for (point, label) in record.labels(node).take(MOST_MARKS) {
        badge(painter, geometry, point, &label, palette.sheet, palette.text);
    }
    let best = study.analysis.as_ref().map_or(&[][..], |analysis| &analysis.moves);
    let aim = painter.pointing.aim(geometry);
    if let Some(thought) = best.iter().find(|thought| Some(thought.best) == aim) {
        return preview(painter, geometry, &thought.line, study.position().to_move);
    }
    for (rank, thought) in best.iter().enumerate() {
        let (chance, fill) = (win_chance(thought.score), if rank == 0 { GOOD } else { FAIR });
        badge(painter, geometry, thought.best, &chance.to_string(), fill, WHITE);
    }
    if let Some(review) = &study.review
        && let Some(mistake) = review.mistake
        && review.nodes[mistake.index - 1..=mistake.index].contains(&node)
    {
        suggestion(painter, geometry, mistake.better);
        if review.nodes[mistake.index] == node {
            let (centre, diameter) = (geometry.centre_of(mistake.played), geometry.pitch + 3);
            painter.add(Shape::Ring { centre, diameter, width: 3, colour: BAD });
        }
    }
    if let Some(Hint::At(point)) = view.hint {
        suggestion(painter, geometry, point);
    }
}

/// The moves that the engine expects, as flat, numbered stones.
fn preview(painter: &mut Painter, geometry: BoardGeometry, line: &[Point], first: Colour) {
    for (index, &point) in line.iter().take(MOVES_OF_MAIN_LINE).enumerate() {
        let (fill, ink) = [(BLACK, WHITE), (WHITE, BLACK)][(first as usize + index) % 2];
        badge(painter, geometry, point, &(index + 1).to_string(), fill, ink);
    }
}

/// Marks a point as the one to play.
pub fn suggestion(painter: &mut Painter, geometry: BoardGeometry, point: Point) {
    let centre = geometry.centre_of(point);
    painter.add(Shape::disc(centre, geometry.scaled(29), GOOD.with_alpha(70)));
    badge(painter, geometry, point, "!", GOOD, WHITE);
}

/// A mark with the first few characters of `text`.
fn badge(
    painter: &mut Painter,
    geometry: BoardGeometry,
    point: Point,
    text: &str,
    fill: Rgba,
    ink: Rgba,
) {
    let (centre, diameter) =
        (geometry.centre_of(point), geometry.scaled(painter.layout.pick(21, 26)));
    // The record's own marks are square, so that none is taken for a stone.
    if fill == painter.palette.sheet {
        painter.panel(Rect::around(centre, diameter * 2 / 5), 3, fill, ink);
    } else {
        painter.add(Shape::disc(centre, diameter, fill));
        painter.add(Shape::Ring { centre, diameter, width: 1, colour: ink });
    }
    let text: String = text.chars().filter(|c| !c.is_control()).take(3).collect();
    let mut style = TextStyle::bold((diameter * 2 / 3) as u8);
    while style.size > 7 && style.width(&text) > diameter * 4 / 5 {
        style.size -= 1;
    }
    painter.label(Rect::around(centre, 40), Align::Centre, text, style, ink);
}
