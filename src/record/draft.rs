//! A game without variations while it is read. Its board's size may be known only at its end.

use super::markup::sgf_point;
use super::sgf::parse_rule;
use super::steps::SWAPS;
use super::{
    At, Context, Excerpt, Fault, Move, NodeId, ReadError, Record, Tree, Verdict, Warnings, check,
    memory,
};
use crate::game::{Colour, Point, Rule, SIZES};

/// A column from the left and a row from the bottom, both from 0.
pub type Place = (u8, u8);
/// A stone, or with no place a pass.
pub type Turn = (Colour, Option<Place>);

#[derive(Default)]
pub struct Sheet {
    pub size: Option<u8>,
    pub rule: Option<Rule>,
    pub turns: Vec<Turn>,
    /// Stones that stand before the first move.
    pub setup: Vec<Turn>,
    pub warnings: Warnings,
    /// So far only properties. The node of move `n` will be the `n`th.
    tree: Tree,
}

pub struct Draft<'a, 'b> {
    pub context: &'a mut Context<'b>,
    pub game: Sheet,
    /// A limit that was met, which [`Draft::keep`] reports.
    refusal: Option<ReadError>,
}

impl<'a, 'b> Draft<'a, 'b> {
    pub fn new(context: &'a mut Context<'b>) -> Self {
        Draft { context, game: Sheet::default(), refusal: None }
    }

    /// Tells that reading has come to `part`, which is a slice of `text`.
    pub fn advance(&mut self, text: &str, part: &str) -> Result<(), ReadError> {
        self.context.advance(offset(text, part), text.len())
    }

    pub fn count(&self) -> usize {
        self.game.turns.len()
    }

    pub fn due(&self) -> Colour {
        self.game.turns.last().map_or(Colour::Black, |turn| turn.0.other())
    }

    pub fn play(&mut self, place: Option<Place>) {
        self.play_as(self.due(), place);
    }

    pub fn play_as(&mut self, colour: Colour, place: Option<Place>) {
        if self.refusal.is_none() {
            self.refusal = memory::reserve(&mut self.game.turns, 1).err();
        }
        if self.refusal.is_none() {
            self.game.turns.push((colour, place));
        }
    }

    /// Gives the game a property, unless the value is blank or a mark for "not known".
    pub fn describe(&mut self, name: &str, value: &str) {
        let value = value.trim();
        if !matches!(value, "" | "?" | "??" | "-") {
            self.annotate(0, name, value);
        }
    }

    /// Here a dash does say something: that nobody swapped.
    pub fn describe_swaps(&mut self, signs: &str) {
        if signs == "-" { self.annotate(0, SWAPS, signs) } else { self.describe(SWAPS, signs) }
    }

    /// Gives a property to the move of this number.
    pub fn annotate(&mut self, number: usize, name: &str, value: &str) {
        if self.refusal.is_none() {
            let node = NodeId::at(number);
            self.refusal = self.context.add(&mut self.game.tree, node, name, value).err();
        }
    }

    pub fn conclude(&mut self, verdict: Option<Verdict>) {
        self.describe("RE", verdict.map_or("", Verdict::as_sgf));
    }

    /// Takes the file's name for its rule, which may be one that we lack.
    pub fn name_rule(&mut self, name: &str) {
        let rule = parse_rule(name);
        if rule.is_none() && self.context.overrides.rule.is_none() {
            self.warn(At::Nowhere, Fault::UnknownRule, name);
        }
        self.game.rule = Some(rule.unwrap_or(Rule::Freestyle));
        self.describe("RU", name);
    }

    /// The fault's words may quote `text`, and give the number of the next move.
    pub fn warn(&mut self, at: At, fault: Fault, text: &str) {
        self.game.warnings.add(at, fault, &[&Excerpt(text), &(self.game.turns.len() + 1)]);
    }

    /// Adds the game to the file's, and starts another.
    pub fn keep(&mut self) -> Result<(), ReadError> {
        let Sheet { size, rule, turns, setup, warnings, mut tree } = std::mem::take(&mut self.game);
        self.refusal.take().map_or(Ok(()), Err)?;
        let context = &mut *self.context;
        let size = context.overrides.size.or(size);
        let size = size.unwrap_or(check::smallest_size(furthest(&turns).max(furthest(&setup))));
        // A row above the board wraps to one far below it, which is cut like any other.
        let point = |(column, row): Place| Point::new(column, (size - 1).wrapping_sub(row));
        for (colour, place) in setup {
            if let Some(point) = place.map(point).filter(|at| at.x.max(at.y) < size) {
                let letters = sgf_point(point);
                context.add(&mut tree, NodeId::ROOT, ["AB", "AW"][colour as usize], &letters)?;
            }
        }
        tree.reserve(turns.len())?;
        let mut last = NodeId::ROOT;
        for (colour, place) in turns {
            let played = Move { colour, point: place.map(point) };
            last = context.insert(&mut tree, last, None, Some(played))?;
        }
        let mut record = Record { size, rule: context.rule(rule), tree, warnings, ending: None };
        check::cut_impossible_moves(&mut record);
        check::check_turns(&mut record);
        context.keep(record)
    }
}

/// Where in `text` its slice `part` starts.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr().saturating_sub(text.as_ptr().addr())
}

/// Makes sure that memory can hold the few copies that reading makes of a long line.
pub fn make_room(line: &str) -> Result<(), ReadError> {
    if line.len() < memory::STRIDE / 4 {
        Ok(())
    } else {
        memory::ensure(line.len().saturating_mul(4))
    }
}

/// The furthest column or row in use.
pub fn furthest(turns: &[Turn]) -> u8 {
    turns.iter().filter_map(|turn| turn.1).map(|(column, row)| column.max(row)).max().unwrap_or(0)
}

/// Reads `h8` or `H8`, and nothing more.
pub fn parse_place(name: &str) -> Option<Place> {
    let largest = *SIZES.end();
    Point::from_name(name, largest).map(|point| (point.x, largest - 1 - point.y))
}
