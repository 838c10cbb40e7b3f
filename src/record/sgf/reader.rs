//! Builds records from SGF tokens. Whatever is skipped or repaired leaves a warning.

use std::borrow::Cow;

use super::header::{canonical_name, parse_size, stated};
use super::rules::parse_rule;
use super::value::{ends_in_move, tidy};
use super::{Lexer, Token};
use crate::game::{Colour, Point, Rule, SIZES};
use crate::record::markup::{parse_area, parse_colour, parse_point, setup_stone};
use crate::record::text::plain;
use crate::record::{
    At, Context, Excerpt, Fault, Move, NodeId, ReadError, Record, Tree, Warnings, check, memory,
};

/// `tt`, which is a pass on boards too small to have that point.
const OLD_PASS: Point = Point::new(19, 19);
const TOKENS_A_REPORT: usize = 4096;

pub fn read_sgf(text: &str, context: &mut Context) -> Result<(), ReadError> {
    let mut lexer = Lexer::new(text);
    // A game is held back, since it is warned of what follows it.
    let mut last: Option<Record> = None;
    loop {
        let line = lexer.line();
        let skipped = lexer.skip_to_game();
        let mut game = Game::new(lexer.line());
        if skipped.contains(['[', ']']) && skipped.contains(';') || skipped.trim_end() == "(" {
            let warnings = last.as_mut().map_or(&mut game.warnings, |last| &mut last.warnings);
            warnings.add(At::Line(line), Fault::OutsideGame, &[&Excerpt(skipped)]);
        }
        if let Some(record) = last.take() {
            context.keep(record).map_err(|error| error.at(At::Line(line)))?;
        }
        if lexer.is_at_end() {
            return Ok(());
        }
        game.read(&mut lexer, text.len(), context)
            .map_err(|error| error.at(At::Line(game.line)))?;
        last = Some(game.finish(context)?);
    }
}

/// Where the next node goes: under `parent`, after its child `elder`.
#[derive(Clone, Copy)]
struct Place {
    parent: NodeId,
    elder: Option<NodeId>,
}

/// One game while it is read.
struct Game {
    tree: Tree,
    warnings: Warnings,
    /// Where the token being read starts.
    line: usize,
    /// The line to name if the size is wrong.
    size_line: usize,
    place: Place,
    /// The node that properties go to. There is none just after a parenthesis.
    node: Option<NodeId>,
    has_root: bool,
    /// For each open parenthesis, the node that it branches from.
    branches: Vec<NodeId>,
    unreadable_moves: Vec<NodeId>,
    old_passes: Vec<NodeId>,
    /// The furthest line that a move or setup stone is on.
    furthest: u8,
    furthest_setup: u8,
    setup_stones: usize,
}

impl Game {
    fn new(line: usize) -> Game {
        Game {
            tree: Tree::default(),
            warnings: Warnings::default(),
            line,
            size_line: line,
            place: Place { parent: NodeId::ROOT, elder: None },
            node: None,
            has_root: false,
            branches: Vec::new(),
            unreadable_moves: Vec::new(),
            old_passes: Vec::new(),
            furthest: 0,
            furthest_setup: 0,
            setup_stones: 0,
        }
    }

    /// Reads from the game's opening parenthesis to its closing one.
    fn read(
        &mut self,
        lexer: &mut Lexer,
        length: usize,
        context: &mut Context,
    ) -> Result<(), ReadError> {
        let mut name: Option<Cow<str>> = None;
        let mut in_stray_text = false;
        let mut after_variation = false;
        for count in 0_usize.. {
            if count % TOKENS_A_REPORT == 0 {
                context.advance(length - lexer.remaining(), length)?;
            }
            self.line = lexer.line();
            let token = lexer.next().unwrap_or(Token::Unfinished);
            if !matches!(token, Token::Value(_)) {
                name = None;
            }
            let was_stray = std::mem::take(&mut in_stray_text);
            let closes = token == Token::Close;
            match token {
                Token::Open => {
                    memory::push(&mut self.branches, self.place.parent)?;
                    self.node = None;
                }
                Token::Close if self.branches.len() == 1 => break,
                Token::Close => self.close_variation(),
                Token::Node => {
                    if after_variation {
                        self.warn(Fault::NodeAfterVariation, "");
                    }
                    self.start_node(context)?;
                }
                Token::Name(written) => name = Some(canonical_name(written)),
                Token::Value(value) => match &name {
                    Some(name) => self.property(name, &tidy(value)?, context)?,
                    None => self.warn(Fault::NamelessValue, &tidy(value)?),
                },
                Token::Stray(text) => {
                    in_stray_text = true;
                    if !was_stray {
                        self.warn(Fault::Stray, text);
                    }
                }
                Token::Unfinished => {
                    self.warn(Fault::UnfinishedGame, "");
                    break;
                }
            }
            after_variation = closes;
        }
        Ok(())
    }

    fn warn(&mut self, fault: Fault, text: &str) {
        self.warnings.add(At::Line(self.line), fault, &[&Excerpt(text)]);
    }

    /// Climbs back to where the variation branched. No node is climbed past twice.
    fn close_variation(&mut self) {
        let Some(branch) = self.branches.pop() else { return };
        while self.place.parent != branch {
            let child = self.place.parent;
            self.place =
                Place { parent: self.tree.parent(child).unwrap_or(branch), elder: Some(child) };
        }
        self.node = None;
    }

    fn start_node(&mut self, context: &mut Context) -> Result<NodeId, ReadError> {
        if std::mem::replace(&mut self.has_root, true) {
            let node = context.insert(&mut self.tree, self.place.parent, self.place.elder, None)?;
            self.place = Place { parent: node, elder: None };
        }
        Ok(*self.node.insert(self.place.parent))
    }

    fn property(
        &mut self,
        name: &str,
        value: &str,
        context: &mut Context,
    ) -> Result<(), ReadError> {
        let node = self.node.map_or_else(|| self.start_node(context), Ok)?;
        // A comment is only kept, but other values are looked into.
        if name != "C" {
            memory::ensure_copies(value)?;
        }
        if ends_in_move(value) {
            self.warn(Fault::UnclosedValue, value);
        }
        match name {
            "B" => return self.play(node, Colour::Black, value, context),
            "W" => return self.play(node, Colour::White, value, context),
            "SZ" => self.size_line = self.line,
            "PL" if parse_colour(value).is_none() => self.warn(Fault::BadPlayer, value),
            _ if setup_stone(name).is_some() && !value.trim().is_empty() => match parse_area(value)
            {
                Some((near, far)) => {
                    self.furthest_setup = self.furthest_setup.max(far.x.max(far.y));
                    // Playing through an area costs as much as a list of its points.
                    let points = usize::from(far.x - near.x + 1) * usize::from(far.y - near.y + 1);
                    context.count_values(points - 1)?;
                    self.setup_stones += points;
                }
                None => self.warn(Fault::BadSetupStone, value),
            },
            _ => {}
        }
        context.add_escaped(&mut self.tree, node, name, value)
    }

    fn play(
        &mut self,
        node: NodeId,
        colour: Colour,
        value: &str,
        context: &mut Context,
    ) -> Result<(), ReadError> {
        let taken = self.tree.played(node).is_some();
        if taken {
            self.warn(Fault::TwoMoves, "");
        }
        let node = if taken || node == NodeId::ROOT { self.start_node(context)? } else { node };
        let point = parse_point(value);
        match point {
            Some(OLD_PASS) => memory::push(&mut self.old_passes, node)?,
            Some(point) => self.furthest = self.furthest.max(point.x.max(point.y)),
            None if matches!(&*plain(value), "" | "pass") => {}
            None => {
                self.warn(Fault::BadMove, value);
                memory::push(&mut self.unreadable_moves, node)?;
            }
        }
        self.tree.set_played(node, Move { colour, point });
        Ok(())
    }

    fn size(&self) -> Result<u8, ReadError> {
        let Some(stated) = stated(&self.tree, "SZ") else {
            return Ok(check::smallest_size(self.furthest.max(self.furthest_setup)));
        };
        let size = parse_size(&stated).filter(|size| SIZES.contains(size));
        size.ok_or_else(|| ReadError::bad_size(self.size_line, &stated))
    }

    fn rule(&mut self) -> Option<Rule> {
        let stated = stated(&self.tree, "RU")?;
        parse_rule(&stated).or_else(|| {
            self.warnings.add(At::Nowhere, Fault::UnknownRule, &[&Excerpt(&stated)]);
            Some(Rule::Freestyle)
        })
    }

    fn finish(mut self, context: &Context) -> Result<Record, ReadError> {
        let size = context.overrides.size.map_or_else(|| self.size(), Ok)?;
        let rule = context.overrides.rule.unwrap_or_else(|| context.rule(self.rule()));
        // What `tt` means was settled by the board that the file was written for.
        if self.size().unwrap_or(size) <= OLD_PASS.x {
            for &node in &self.old_passes {
                if let Some(played) = self.tree.played(node) {
                    self.tree.set_played(node, Move { point: None, ..played });
                }
            }
        }
        for &node in &self.unreadable_moves {
            self.tree.cut(node);
        }
        if self.furthest_setup >= size {
            self.warnings.add(At::Nowhere, Fault::SetupOffBoard, &[]);
        }
        if self.setup_stones > memory::STRIDE / check::SETUP_STONE_BYTES {
            memory::ensure(self.setup_stones * check::SETUP_STONE_BYTES)?;
        }
        let mut record =
            Record { size, rule, tree: self.tree, warnings: self.warnings, ending: None };
        check::cut_impossible_moves(&mut record);
        check::check_turns(&mut record);
        Ok(record)
    }
}
