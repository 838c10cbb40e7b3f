//! A dialog's row of options: buttons side by side if they fit, and else one between two arrows.

use super::{Action, Align, Emphasis, Painter, SheetChoice};
use crate::gfx::{Rect, TextStyle};

const MOST_SIDE_BY_SIDE: usize = 4;
/// Any number of signs this short may stand side by side, while each can still be hit.
const LONGEST_SIGN: usize = 2;

/// The height that a choice's note adds to its row.
pub fn note_height(painter: &Painter, choice: &SheetChoice) -> i32 {
    choice.note.map_or(0, |_| painter.line_height(painter.metrics.small))
}

/// The height of a row without its note: as much of `room` as a finger or a mouse can use.
pub fn pitch(painter: &Painter, choices: &[SheetChoice], room: i32) -> i32 {
    let notes: i32 = choices.iter().map(|choice| note_height(painter, choice)).sum();
    let (least, most) = painter.metrics.usual_or_tiny((34, 48), (25, 30));
    let most = if painter.metrics.has_bar { 40 } else { most };
    ((room - notes) / choices.len().max(1) as i32).clamp(least, most)
}

/// Draws the choice with the index `row` in `rect`, and its note below that.
pub fn draw(painter: &mut Painter, mut rect: Rect, choices: &[SheetChoice], row: usize) {
    let (choice, metrics, palette) = (&choices[row], painter.metrics, painter.palette);
    let (gap, whole) = (metrics.gap.min(6), rect);
    let ink = if choice.is_idle { palette.disabled } else { palette.text };
    rect.height -= gap;
    let widths = choices.iter().map(|choice| metrics.strong.width(painter.say(choice.label)));
    let label = rect.cut_left(widths.fold(0, i32::max), 2 * metrics.gap);
    let is_focused = painter.pointing.focus == Some(row);
    let label_ink = if is_focused { palette.accent } else { ink };
    painter.label(label, Align::Left, painter.say(choice.label), metrics.strong, label_ink);
    if let Some(note) = choice.note.map(|note| painter.say(note)) {
        let under = if metrics.small.width(note) <= rect.width { rect } else { whole };
        let line = Rect { y: rect.bottom() + 1, height: note_height(painter, choice), ..under };
        painter.label(line, Align::Centre, note, metrics.small, ink);
    }
    options(painter, rect, choice, row);
}

/// Draws the options alone.
pub fn options(painter: &mut Painter, mut rect: Rect, choice: &SheetChoice, row: usize) {
    let (metrics, palette) = (painter.metrics, painter.palette);
    let gap = metrics.gap.min(6);
    if painter.pointing.focus == Some(row) {
        painter.ring(rect);
    }
    let (count, style) = (choice.options.len(), metrics.body);
    let width = (rect.width + gap) / count as i32 - gap;
    let fits = |name: &str| metrics.squeezed(name, style, width - 6).width(name) <= width - 6;
    let are_signs = width >= metrics.control
        && choice.options.iter().all(|(name, _)| name.len() <= LONGEST_SIGN);
    if count > MOST_SIDE_BY_SIDE && !are_signs || !choice.options.iter().all(|(name, _)| fits(name))
    {
        return stepper(painter, rect, choice, row, style);
    }
    for (option, (name, _)) in choice.options.iter().enumerate() {
        let face = rect.cut_left(if option + 1 == count { rect.width } else { width }, gap);
        let is_chosen = choice.chosen == Some(option);
        let mut ink = painter.button_face(face, &Action::Pick { row, option }, Emphasis::Plain);
        if is_chosen {
            light(painter, face);
            ink = palette.accent;
        } else if choice.is_idle && ink == palette.text {
            ink = palette.disabled;
        }
        painter.label(face.inset(3, 0), Align::Centre, name.clone(), style, ink);
    }
}

/// What is chosen is tinted and not filled, so that only the dialog's main button stands out.
fn light(painter: &mut Painter, face: Rect) {
    let palette = painter.palette;
    let tint = palette.sheet.towards(palette.accent, 30);
    painter.panel(face, 6, tint, palette.accent);
    painter.panel(face.inset(1, 1), 5, tint, palette.accent);
}

fn stepper(painter: &mut Painter, rect: Rect, choice: &SheetChoice, row: usize, style: TextStyle) {
    let (palette, mut between) = (painter.palette, rect);
    let width = painter.metrics.usual_or_tiny(38, 22);
    let arrows = [(between.cut_left(width, 0), -1), (between.cut_right(width, 0), 1)];
    let (fill, ink) = match choice.is_idle {
        true => (palette.sheet, palette.disabled),
        false => (palette.sheet.towards(palette.accent, 30), palette.accent),
    };
    painter.panel(rect, 6, fill, palette.border.with_alpha(110));
    for (arrow, way) in arrows {
        let is_on = way > 0;
        let ink = match choice.neighbour(is_on) {
            Some(_) => painter.button_face(arrow, &Action::Step { row, is_on }, Emphasis::Plain),
            None => painter.disabled_face(arrow),
        };
        painter.chevron(arrow.centre(), (way, 0), false, ink);
    }
    if let Some(chosen) = choice.chosen {
        painter.label(between, Align::Centre, choice.options[chosen].0.clone(), style, ink);
    }
}
