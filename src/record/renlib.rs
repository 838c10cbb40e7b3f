//! RenLib's opening libraries: a header, then a tree of two-byte nodes, depth first.

use super::{
    At, Context, Fault, Move, NodeId, Overrides, ReadError, Record, Tree, Warnings, check,
};
use crate::game::{Colour, Point, Rule};

const MAGIC: &[u8] = b"\xFFRenLib\xFF";
const HEADER_BYTES: usize = 20;
const NEWEST_VERSION: u8 = 3;
const SIZE: u8 = 15;
const CENTRE: u8 = 0x78;

const HAS_SIBLING: u8 = 0x80;
const LEAF: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARK: u8 = 0x10;
const COMMENT: u8 = 0x08;
const NO_MOVE: u8 = 0x02;
const EXTENDED: u8 = 0x01;
/// In the second byte of the extension.
const LABEL: u8 = 0x01;
/// Parts a comment's title from its body.
const TITLE_END: char = '\x08';

#[derive(Clone, Copy)]
enum Note {
    Comment,
    Mark,
    Label(Point),
}

struct Entry<'a> {
    place: u8,
    flags: u8,
    comment: Option<&'a [u8]>,
    label: Option<&'a [u8]>,
}

/// Takes one node from the front of `rest`, unless the file ends inside it.
fn entry<'a>(rest: &mut &'a [u8]) -> Option<Entry<'a>> {
    let &[place, flags] = rest.split_off(..2)? else { return None };
    let extension = if flags & EXTENDED != 0 { rest.split_off(..2)?[1] } else { 0 };
    let mut text = || {
        let length = rest.iter().position(|&byte| byte == 0)?;
        let padded = (length + 1).next_multiple_of(2).min(rest.len());
        Some(&rest.split_off(..padded)?[..length])
    };
    let comment = if flags & (COMMENT | OLD_COMMENT) != 0 { Some(text()?) } else { None };
    let label = if extension & LABEL != 0 { Some(text()?) } else { None };
    Some(Entry { place, flags, comment, label })
}

/// The texts of a whole file, which are decoded together: one alone is too short to tell its
/// encoding by.
#[derive(Default)]
struct Notes {
    /// With the start of each one's text, which a NUL ends.
    owners: Vec<(NodeId, u32, Note)>,
    bytes: Vec<u8>,
}

impl Notes {
    fn add(&mut self, node: NodeId, note: Note, text: &[u8]) {
        self.owners.push((node, 0, note));
        self.bytes.extend_from_slice(text);
        self.bytes.push(0);
    }

    fn attach(mut self, record: &mut Record, context: &mut Context) -> Result<(), ReadError> {
        let decoded = context.decode(&self.bytes)?;
        let mut start = 0;
        for (owner, text) in self.owners.iter_mut().zip(decoded.split('\0')) {
            owner.1 = start;
            start += text.len() as u32 + 1;
        }
        // Properties are only cheap to add in the order of their nodes.
        self.owners.sort_unstable_by_key(|&(node, start, _)| (node, start));
        for (node, start, note) in self.owners {
            let text = decoded[start as usize..].split('\0').next().unwrap_or_default();
            let text = text.replace("\r\n", "\n").replace(['\r', TITLE_END], "\n");
            let (properties, text) = (&mut record.tree.properties, text.trim_matches('\n'));
            match note {
                Note::Mark => properties.add(node, "HO", "1"),
                _ if text.is_empty() => {}
                Note::Comment => properties.add(node, "C", text),
                Note::Label(Point { x, y }) => {
                    let [x, y] = [x, y].map(|line| char::from(b'a' + line));
                    properties.add(node, "LB", &format!("{x}{y}:{text}"));
                }
            }
        }
        Ok(())
    }
}

pub fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// The oldest files start with their first move, in the centre. With no other sign to go by, all
/// of the file must be one tree of moves on the board.
pub fn is_headerless(mut rest: &[u8]) -> bool {
    if rest.first() != Some(&CENTRE) {
        return false;
    }
    let mut open_lines = 1_usize;
    while open_lines > 0 {
        match entry(&mut rest) {
            Some(Entry { place, flags, .. })
                if place == 0 || place & 15 != 0 && place >> 4 < SIZE =>
            {
                open_lines += usize::from(flags & HAS_SIBLING != 0);
                open_lines -= usize::from(flags & LEAF != 0);
            }
            _ => return false,
        }
    }
    rest.is_empty()
}

pub fn read(bytes: &[u8], context: &mut Context) -> Result<(), ReadError> {
    let mut rest = bytes;
    if has_header(bytes) {
        let header = rest.split_off(..HEADER_BYTES);
        let version =
            header.ok_or_else(|| ReadError::new(Fault::UnfinishedHeader, &[]))?[MAGIC.len()];
        if version > NEWEST_VERSION {
            return Err(ReadError::new(Fault::UnknownVersion, &[&version]));
        }
    }
    let (mut tree, mut warnings, mut notes) =
        (Tree::default(), Warnings::default(), Notes::default());
    let (mut parent, mut elder, mut colour) = (NodeId::ROOT, None, Colour::Black);
    // The nodes whose next sibling is still to come, each with the colour to move there.
    let mut waiting = Vec::new();
    for count in 0.. {
        let at = bytes.len() - rest.len();
        if count % 4096 == 0 {
            context.advance(at, bytes.len())?;
        }
        let Some(Entry { place, flags, comment, label }) = entry(&mut rest) else {
            if bytes.len() > HEADER_BYTES {
                warnings.add(At::Byte(at), Fault::UnfinishedTree, &[]);
            }
            break;
        };
        // Column 0 wraps off the board, and its variation is cut.
        let point = (place != 0).then(|| Point::new((place & 15).wrapping_sub(1), place >> 4));
        let is_root = count == 0 && place == 0;
        let played = (!is_root && flags & NO_MOVE == 0).then_some(Move { colour, point });
        let node =
            if is_root { parent } else { context.insert(&mut tree, parent, elder, played)? };
        if let Some(text) = comment {
            notes.add(node, Note::Comment, text);
        }
        if flags & MARK != 0 {
            notes.add(node, Note::Mark, &[]);
        }
        // A label shows on its move's point while that move is still to be chosen.
        if let Some((text, point)) = label.zip(point.filter(|point| point.x < SIZE)) {
            notes.add(parent, Note::Label(point), text);
        }
        if flags & HAS_SIBLING != 0 {
            waiting.push((node, colour));
        }
        if flags & LEAF == 0 {
            (parent, elder) = (node, None);
            colour = if played.is_some() { colour.other() } else { colour };
        } else if let Some((sibling, to_move)) = waiting.pop() {
            colour = to_move;
            (parent, elder) = match tree.parent(sibling) {
                Some(above) => (above, Some(sibling)),
                None => (sibling, tree.children(sibling).last()),
            };
        } else {
            if !rest.iter().all(|byte| b"\0\r\n\x1a ".contains(byte)) {
                let at = bytes.len() - rest.len();
                warnings.add(At::Byte(at), Fault::AfterTree, &[]);
            }
            break;
        }
    }
    let Overrides { size, rule, unstated_rule, .. } = context.overrides;
    let rule = rule.or(unstated_rule.and(Some(Rule::Renju))).unwrap_or_default();
    let mut record = Record { size: size.unwrap_or(SIZE), rule, tree, warnings };
    notes.attach(&mut record, context)?;
    check::cut_impossible_moves(&mut record);
    context.keep(record)
}
