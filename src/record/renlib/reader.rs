//! Builds a record from a RenLib file, in two passes: its size and texts, then its tree.

use super::entries::{Entries, HAS_SIBLING, LEAF, MARK, NO_MOVE, SIZE, TITLE_END};
use crate::game::{Colour, Point, Rule};
use crate::record::properties::escape;
use crate::record::{
    At, Context, Fault, MAX_NODES, Move, NodeId, Overrides, ReadError, Record, Tree, Warnings,
    check, memory,
};

const ENTRIES_A_REPORT: usize = 4096;

pub fn read(bytes: &[u8], context: &mut Context) -> Result<(), ReadError> {
    let mut entries = Entries::of(bytes)?;
    let mut tree = {
        let (count, texts) = survey(entries.clone())?;
        build(&mut entries, count, &context.decode(&texts)?, context)?
    };
    tree.properties.sort();
    let mut warnings = Warnings::default();
    if let Some(fault) = entries.fault() {
        warnings.add(At::Byte(bytes.len() - entries.rest.len()), fault, &[]);
    }
    let Overrides { size, rule, unstated_rule, .. } = context.overrides;
    let rule = rule.or(unstated_rule.and(Some(Rule::Renju))).unwrap_or_default();
    let mut record = Record { size: size.unwrap_or(SIZE), rule, tree, warnings, ending: None };
    check::cut_impossible_moves(&mut record);
    context.keep(record)
}

/// Counts the entries, and gathers their texts with a NUL after each. They are decoded together,
/// because one alone is too short to tell its encoding by.
fn survey(entries: Entries) -> Result<(usize, Vec<u8>), ReadError> {
    let (mut count, mut texts) = (0, Vec::new());
    for entry in entries {
        count += 1;
        for text in entry.comment.into_iter().chain(entry.label) {
            memory::reserve(&mut texts, text.len() + 1)?;
            texts.extend_from_slice(text);
            texts.push(0);
        }
        // One of them may be the root.
        if count > MAX_NODES + 1 {
            return Err(ReadError::new(Fault::TooManyNodes, &[&MAX_NODES]));
        }
    }
    Ok((count, texts))
}

/// Leaves the properties unsorted, since a label belongs to an earlier node than its own.
fn build(
    entries: &mut Entries,
    count: usize,
    texts: &str,
    context: &mut Context,
) -> Result<Tree, ReadError> {
    let mut tree = Tree::default();
    tree.reserve(count)?;
    let mut texts = texts.split('\0');
    let (mut parent, mut elder, mut colour) = (NodeId::ROOT, None, Colour::Black);
    // The nodes whose next sibling is still to come, each with the colour to move there.
    let mut waiting = Vec::new();
    for (index, entry) in entries.enumerate() {
        if index % ENTRIES_A_REPORT == 0 {
            // Checking the moves afterwards takes about half as long as this.
            context.advance(index, count + count / 2)?;
        }
        let point = entry.point();
        let is_root = index == 0 && point.is_none();
        let played = (!is_root && !entry.has(NO_MOVE)).then_some(Move { colour, point });
        let node =
            if is_root { parent } else { context.insert(&mut tree, parent, elder, played)? };
        if let Some(text) = entry.comment.and_then(|_| texts.next()) {
            annotate(&mut tree, node, "C", None, text, context)?;
        }
        if entry.has(MARK) {
            annotate(&mut tree, node, "HO", None, "1", context)?;
        }
        // A label shows on its move's point while that move is still to be chosen.
        if let Some(text) = entry.label.and_then(|_| texts.next())
            && point.is_some_and(|point| point.x < SIZE)
        {
            annotate(&mut tree, parent, "LB", point, text, context)?;
        }
        if entry.has(HAS_SIBLING) {
            memory::push(&mut waiting, (node, colour))?;
        }
        if !entry.has(LEAF) {
            (parent, elder) = (node, None);
            colour = if played.is_some() { colour.other() } else { colour };
        } else if let Some((sibling, to_move)) = waiting.pop() {
            colour = to_move;
            (parent, elder) = match tree.parent(sibling) {
                Some(above) => (above, Some(sibling)),
                None => (sibling, tree.children(sibling).last()),
            };
        }
    }
    Ok(tree)
}

/// Gives a node a property with this text, after a point if it is a label.
fn annotate(
    tree: &mut Tree,
    node: NodeId,
    name: &str,
    point: Option<Point>,
    text: &str,
    context: &mut Context,
) -> Result<(), ReadError> {
    let text = text.trim_matches(['\r', '\n', TITLE_END]);
    if text.is_empty() {
        return Ok(());
    }
    memory::ensure_copies(text)?;
    let mut value = String::with_capacity(text.len() + 3);
    if let Some(Point { x, y }) = point {
        value.extend([b'a' + x, b'a' + y, b':'].map(char::from));
    }
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        if character != '\r' || characters.peek() != Some(&'\n') {
            value.push(if matches!(character, '\r' | TITLE_END) { '\n' } else { character });
        }
    }
    let value = escape(&value);
    context.count_values(1)?;
    tree.properties.reserve(name, &value)?;
    tree.properties.append(node, name, &value);
    Ok(())
}
