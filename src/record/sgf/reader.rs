//! Builds records from SGF tokens. Whatever is skipped or repaired leaves a warning.

use std::borrow::Cow;

use super::header::{canonical_name, parse_rule, parse_size, stated};
use super::{Lexer, Token};
use crate::game::{Colour, Point, Rule, SIZES};
use crate::record::markup::{parse_area, parse_colour, parse_point, setup_stone};
use crate::record::report::excerpt;
use crate::record::{
    MAX_NODES, Move, NodeId, Overrides, ReadError, Record, Tree, Warnings, check, decode,
};

// Games and values cost far more memory than the few bytes that can spell one.
const MAX_GAMES: usize = 500_000;
const MAX_VALUES: usize = 10_000_000;

/// `tt`, which is a pass on boards too small to have that point.
const OLD_PASS: Point = Point::new(19, 19);

/// Takes a text that holds at least one game.
pub fn read_sgf(text: &str, overrides: Overrides) -> Result<Vec<Record>, ReadError> {
    let mut lexer = Lexer::new(text);
    let mut records: Vec<Record> = Vec::new();
    let mut totals = Totals::default();
    loop {
        let line = lexer.line();
        let skipped = lexer.skip_to_game();
        let mut game = Game::new(lexer.line());
        if skipped.contains(['[', ']']) && skipped.contains(';') || skipped.trim_end() == "(" {
            let warnings = records.last_mut().map_or(&mut game.warnings, |last| &mut last.warnings);
            let skipped = excerpt(skipped);
            warnings.add(format_args!("Line {line}: {skipped} is outside any game, and skipped."));
        }
        if lexer.is_at_end() {
            break;
        }
        totals.games += 1;
        game.read(&mut lexer, &mut totals)?;
        records.push(game.finish(overrides)?);
    }
    Ok(records)
}

/// What the file has held so far.
#[derive(Default)]
struct Totals {
    games: usize,
    nodes: usize,
    values: usize,
}

impl Totals {
    fn check(&self, line: usize) -> Result<(), ReadError> {
        let limits = [
            (self.games, MAX_GAMES, "games"),
            (self.nodes, MAX_NODES, "nodes"),
            (self.values, MAX_VALUES, "property values"),
        ];
        match limits.into_iter().find(|(count, most, _)| count > most) {
            Some((_, most, what)) => Err(ReadError::at(line, format!("more than {most} {what}"))),
            None => Ok(()),
        }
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
    /// The line to name if the size is wrong.
    size_line: usize,
    place: Place,
    /// The node that properties go to. There is none just after a parenthesis.
    node: Option<NodeId>,
    has_root: bool,
    /// For each open parenthesis, the node that it branches from.
    branches: Vec<NodeId>,
    unreadable_moves: Vec<NodeId>,
    old_passes: Vec<(NodeId, Colour)>,
    /// The furthest line that a move or setup stone is on.
    furthest: u8,
    furthest_setup: u8,
}

impl Game {
    fn new(line: usize) -> Game {
        Game {
            tree: Tree::default(),
            warnings: Warnings::default(),
            size_line: line,
            place: Place { parent: NodeId::ROOT, elder: None },
            node: None,
            has_root: false,
            branches: Vec::new(),
            unreadable_moves: Vec::new(),
            old_passes: Vec::new(),
            furthest: 0,
            furthest_setup: 0,
        }
    }

    /// Reads from the game's opening parenthesis to its closing one.
    fn read(&mut self, lexer: &mut Lexer, totals: &mut Totals) -> Result<(), ReadError> {
        let mut name: Option<Cow<str>> = None;
        let mut in_stray_text = false;
        let mut after_variation = false;
        loop {
            let line = lexer.line();
            let token = lexer.next().unwrap_or(Token::Unfinished);
            if !matches!(token, Token::Value(_)) {
                name = None;
            }
            let was_stray = std::mem::take(&mut in_stray_text);
            let closes = token == Token::Close;
            match token {
                Token::Open => {
                    self.branches.push(self.place.parent);
                    self.node = None;
                }
                Token::Close if self.branches.len() == 1 => return Ok(()),
                Token::Close => self.close_variation(),
                Token::Node => {
                    if after_variation {
                        self.warnings.add(format_args!(
                            "Line {line}: a node after a variation is read as another variation."
                        ));
                    }
                    self.start_node(totals);
                }
                Token::Name(written) => name = Some(canonical_name(written)),
                Token::Value(value) => match &name {
                    Some(name) => self.property(name, &value, line, totals),
                    None => self.warnings.add(format_args!(
                        "Line {line}: the value {} has no property, and is skipped.",
                        excerpt(&value)
                    )),
                },
                Token::Stray(text) => {
                    in_stray_text = true;
                    if !was_stray {
                        let text = excerpt(text);
                        self.warnings.add(format_args!("Line {line}: stray {text} is skipped."));
                    }
                }
                Token::Unfinished => {
                    self.warnings.add(format_args!("Line {line}: the file ends inside a game."));
                    return Ok(());
                }
            }
            after_variation = closes;
            totals.check(line)?;
        }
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

    fn start_node(&mut self, totals: &mut Totals) -> NodeId {
        totals.nodes += 1;
        if std::mem::replace(&mut self.has_root, true) {
            let node = self.tree.insert(self.place.parent, self.place.elder, None);
            self.place = Place { parent: node, elder: None };
        }
        *self.node.insert(self.place.parent)
    }

    fn property(&mut self, name: &str, value: &str, line: usize, totals: &mut Totals) {
        let node = self.node.unwrap_or_else(|| self.start_node(totals));
        match name {
            "B" => return self.play(node, Colour::Black, value, line, totals),
            "W" => return self.play(node, Colour::White, value, line, totals),
            "SZ" => self.size_line = line,
            "PL" if parse_colour(value).is_none() => {
                let value = excerpt(value);
                self.warnings.add(format_args!("Line {line}: the player {value} is no colour."));
            }
            _ if setup_stone(name).is_some() && !value.trim().is_empty() => match parse_area(value)
            {
                Some((near, far)) => {
                    self.furthest_setup = self.furthest_setup.max(far.x.max(far.y));
                    // Playing through an area costs as much as a list of its points.
                    totals.values +=
                        usize::from(far.x - near.x + 1) * usize::from(far.y - near.y + 1) - 1;
                }
                None => self.warnings.add(format_args!(
                    "Line {line}: the setup stone {} is not a point, and is skipped.",
                    excerpt(value)
                )),
            },
            _ => {}
        }
        totals.values += 1;
        self.tree.properties.add_escaped(node, name, value);
    }

    fn play(
        &mut self,
        node: NodeId,
        colour: Colour,
        value: &str,
        line: usize,
        totals: &mut Totals,
    ) {
        let taken = self.tree.played(node).is_some();
        if taken {
            self.warnings.add(format_args!("Line {line}: two moves in one node are read in turn."));
        }
        let node = if taken || node == NodeId::ROOT { self.start_node(totals) } else { node };
        let point = parse_point(value);
        match point {
            Some(OLD_PASS) => self.old_passes.push((node, colour)),
            Some(point) => self.furthest = self.furthest.max(point.x.max(point.y)),
            None if matches!(&*decode::plain(value), "" | "pass") => {}
            None => {
                self.warnings.add(format_args!(
                    "Line {line}: the move {} is not a point, so its variation ends before it.",
                    excerpt(value)
                ));
                self.unreadable_moves.push(node);
            }
        }
        self.tree.set_played(node, Move { colour, point });
    }

    fn size(&self) -> Result<u8, ReadError> {
        let Some(stated) = stated(&self.tree, "SZ") else {
            return Ok(check::smallest_size(self.furthest.max(self.furthest_setup)));
        };
        let size = parse_size(&stated).filter(|size| SIZES.contains(size));
        size.ok_or_else(|| ReadError::bad_size(self.size_line, &stated))
    }

    fn rule(&mut self) -> Rule {
        let Some(stated) = stated(&self.tree, "RU") else { return Rule::Freestyle };
        parse_rule(&stated).unwrap_or_else(|| {
            let stated = excerpt(&stated);
            self.warnings.add(format_args!("The rule {stated} is unknown, and read as freestyle."));
            Rule::Freestyle
        })
    }

    fn finish(mut self, overrides: Overrides) -> Result<Record, ReadError> {
        let size = overrides.size.map_or_else(|| self.size(), Ok)?;
        let rule = overrides.rule.unwrap_or_else(|| self.rule());
        // What `tt` means was settled by the board that the file was written for.
        if self.size().unwrap_or(size) <= OLD_PASS.x {
            for &(node, colour) in &self.old_passes {
                self.tree.set_played(node, Move { colour, point: None });
            }
        }
        for &node in &self.unreadable_moves {
            self.tree.cut(node);
        }
        if self.furthest_setup >= size {
            self.warnings.add(format_args!("Setup stones off the board are skipped."));
        }
        self.tree.shrink_to_fit();
        let mut record = Record { size, rule, tree: self.tree, warnings: self.warnings };
        check::cut_impossible_moves(&mut record);
        check::check_turns(&mut record);
        Ok(record)
    }
}
