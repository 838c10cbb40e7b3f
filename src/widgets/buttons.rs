//! A screen's tools, as rows of buttons.

use super::metrics::least_size;
use super::{Action, Align, Emphasis, Painter, Text};
use crate::gfx::{Rect, TextStyle};

/// A label shrinks to this before its button takes a row of its own.
const SMALLEST: TextStyle = TextStyle::bold(12);
/// Wider than any column beside a tiny board.
const TINY_ROW: i32 = 200;
/// Around the label of a dense button, with room for its key.
const DENSE_MARGINS: i32 = 22;
pub(super) const KEY: TextStyle = TextStyle::regular(11);

#[derive(Clone)]
pub struct Tool {
    pub label: Text,
    pub action: Action,
    /// The letter that presses it.
    pub key: Option<char>,
    pub emphasis: Emphasis,
    pub rank: Rank,
}

/// What becomes of a tool where room is short.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rank {
    Kept,
    /// It moves into a menu of tools.
    Folded,
    /// It is left to the menus.
    Spare,
    /// It is a tab of the page's aside, and in the menu of tools.
    Tab,
}

impl Tool {
    pub fn new(label: Text, action: Action) -> Tool {
        Tool { label, action, key: None, emphasis: Emphasis::Plain, rank: Rank::Kept }
    }
}

/// Fills rows of `width` with the tools, in order.
pub fn rows<'a>(painter: &Painter, mut tools: &'a [Tool], width: i32) -> Vec<&'a [Tool]> {
    let (gap, mut rows) = (painter.metrics.gap, Vec::new());
    // Under a tiny board there is room for one row, whose labels shrink if they must.
    if painter.metrics.is_tiny && width > TINY_ROW && !tools.is_empty() {
        return vec![tools];
    }
    while !tools.is_empty() {
        let mut left = width + gap;
        let fits = |tool: &&Tool| {
            left -= need(
                painter,
                tool,
                if painter.metrics.is_dense { painter.metrics.button } else { SMALLEST },
            )
            .max(painter.metrics.least_button)
                + gap;
            left >= 0
        };
        let (row, rest) = tools.split_at(tools.iter().take_while(fits).count().max(1));
        rows.push(row);
        tools = rest;
    }
    rows
}

pub fn height(painter: &Painter, rows: usize) -> i32 {
    rows as i32 * (painter.metrics.control + painter.metrics.gap) - painter.metrics.gap
}

pub fn draw(painter: &mut Painter, mut room: Rect, rows: &[&[Tool]], are_stops: bool) {
    for row in rows {
        let rect = room.cut_top(painter.metrics.control, painter.metrics.gap);
        button_row(painter, rect, row, are_stops);
    }
}

fn need(painter: &Painter, tool: &Tool, style: TextStyle) -> i32 {
    style.width(painter.say(tool.label)) + if painter.metrics.is_dense { DENSE_MARGINS } else { 6 }
}

/// Buttons side by side in `rect`: of one width, if their labels allow it.
pub fn button_row(painter: &mut Painter, mut rect: Rect, tools: &[Tool], are_stops: bool) {
    let (count, gap) = (tools.len() as i32, painter.metrics.gap);
    let room = rect.width - (count - 1) * gap;
    let spare = |style| room - tools.iter().map(|tool| need(painter, tool, style)).sum::<i32>();
    let mut style = painter.metrics.button;
    let least = painter.metrics.usual_or_tiny(SMALLEST.size, least_size(painter.say(Text::Menu)));
    while style.size > least && spare(style) < 4 * count && !painter.metrics.is_dense {
        style.size -= 1;
    }
    let share = spare(style) / count;
    let is_even = tools.iter().all(|tool| {
        need(painter, tool, style) + 4 * i32::from(!painter.metrics.is_dense) <= room / count
    });
    for (later, tool) in (0..count).rev().zip(tools) {
        let width = if is_even { room / count } else { need(painter, tool, style) + share };
        let face = rect.cut_left(if later == 0 { rect.width } else { width }, gap);
        let (ink, label) =
            (painter.button_face(face, &tool.action, tool.emphasis), painter.say(tool.label));
        match tool.key.filter(|_| painter.metrics.has_bar) {
            Some(key) => {
                let inside = face.inset(if painter.metrics.is_dense { 6 } else { 10 }, 0);
                let key = key.to_ascii_uppercase().to_string();
                let before_key = Rect { width: inside.width - 10, ..inside };
                painter.label(before_key, Align::Left, label, style, ink);
                painter.label(inside, Align::Right, key, KEY, ink.with_alpha(170));
            }
            None => painter.label(face.inset(2, 0), Align::Centre, label, style, ink),
        }
        if are_stops {
            painter.ring_if_focused(face.inset(1, 1), &tool.action);
        }
    }
}
