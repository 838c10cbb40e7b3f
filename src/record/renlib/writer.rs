//! Writes a tree as a RenLib file.

use super::code_page::CodePage;
use super::entries::{
    CENTRE, COMMENT, EXTENDED, HAS_SIBLING, HEADER_BYTES, LABEL, LEAF, MAGIC, MARK, NO_MOVE, SIZE,
    TITLE_END,
};
use crate::game::{Colour, Point};
use crate::record::{Merger, NodeId, Record, Step, WriteError};

/// Version 3.4 has an empty root. Version 3.0 starts with the centre, and more programs read it.
const VERSION: [u8; 2] = [3, 4];
/// RenLib shows a comment's title in a field of one line.
const LONGEST_TITLE: usize = 60;
/// Of a move's followers, for a label's place. Only a file that repeats points has more.
const MOST_SEARCHED: usize = 512;

/// An entry that is still to be written.
#[derive(Default)]
struct Pending {
    /// One that is no move has none. It may hold a label.
    node: Option<NodeId>,
    point: Option<Point>,
    flags: u8,
    label: String,
    /// To move after it.
    is_white_next: bool,
}

#[derive(Default)]
struct Writer {
    code_page: Option<CodePage>,
    bytes: Vec<u8>,
    /// All of them, as a reader gathers them.
    texts: String,
    /// The next is last.
    pending: Vec<Pending>,
    /// Entries with no point, such as the root and passes.
    pointless: usize,
}

/// A library is one tree, so several games are merged.
pub fn write(records: &[Record]) -> Result<Vec<u8>, WriteError> {
    if records.iter().any(|record| record.size != SIZE) {
        return Err(WriteError::Size);
    }
    if records.iter().any(Record::has_setup) {
        return Err(WriteError::SetupStones);
    }
    let merged;
    let record = match records {
        [] => return Err(WriteError::NoMoves),
        [only] => only,
        [first, ..] => {
            merged = Merger::like(first, false).merge(records).ok_or(WriteError::TooLarge)?;
            &merged
        }
    };
    let plain = Writer::default().write(record)?;
    Ok(match CodePage::for_texts(&plain.texts) {
        None => plain.bytes,
        code_page => Writer { code_page, ..Writer::default() }.write(record)?.bytes,
    })
}

impl Writer {
    fn write(mut self, record: &Record) -> Result<Writer, WriteError> {
        self.bytes = [MAGIC, &VERSION].concat();
        self.bytes.resize(HEADER_BYTES, 0xFF);
        self.pending.push(Pending { node: Some(NodeId::ROOT), ..Pending::default() });
        while let Some(mut entry) = self.pending.pop() {
            let (first, mut comment) = (self.pending.len(), String::new());
            if let Some(node) = entry.node {
                self.gather(record, node, &mut entry, &mut comment)?;
            }
            let children = &mut self.pending[first..];
            children.reverse();
            match children {
                [] => entry.flags |= LEAF,
                [_, elders @ ..] => elders.iter_mut().for_each(|it| it.flags |= HAS_SIBLING),
            }
            self.put(entry, comment.trim_matches('\n'));
        }
        if let [0, 0, CENTRE, flags, ..] = self.bytes[HEADER_BYTES..]
            && flags & (HAS_SIBLING | NO_MOVE) == 0
            && self.pointless == 1
        {
            self.bytes.drain(HEADER_BYTES..HEADER_BYTES + 2);
            self.bytes[MAGIC.len() + 1] = 0;
        }
        Ok(self)
    }

    /// Takes in what `top` says, and queues the moves that follow it. RenLib has no step without a
    /// move, so such nodes count as part of the move before them.
    fn gather(
        &mut self,
        record: &Record,
        top: NodeId,
        entry: &mut Pending,
        comment: &mut String,
    ) -> Result<(), WriteError> {
        let (tree, first) = (&record.tree, self.pending.len());
        let due = if entry.is_white_next { Colour::White } else { Colour::Black };
        let (mut labels, mut marks) = (Vec::new(), Vec::new());
        let mut step = Step::Enter(top);
        while step != Step::Leave(top) {
            if let Step::Enter(node) = step {
                if let Some(played) = tree.played(node).filter(|_| node != top) {
                    if played.colour != due {
                        return Err(WriteError::OutOfTurn);
                    }
                    let (point, is_white_next) = (played.point, !entry.is_white_next);
                    let child = Pending { point, is_white_next, ..Pending::default() };
                    self.pending.push(Pending { node: Some(node), ..child });
                    step = Step::Leave(node);
                } else if tree.properties.escaped(node).next().is_some() {
                    if record.player(node) == Some(due.other()) {
                        return Err(WriteError::OutOfTurn);
                    }
                    for text in tree.properties.values(node, "C") {
                        comment.extend(["\n", &text]);
                    }
                    entry.flags |= if record.is_hotspot(node) { MARK } else { 0 };
                    labels.extend(record.labels(node).filter(|label| !label.1.is_empty()));
                    marks.extend(record.marks(node).map(|mark| Some(mark.0)));
                }
                if node != top && tree.played(node).is_none() && tree.first_child(node).is_none() {
                    self.pending.push(Pending { flags: NO_MOVE, ..Pending::default() });
                }
            }
            step = tree.step_after(step).unwrap_or(Step::Leave(top));
        }
        for (point, label) in labels {
            self.place_label(first, point, label);
        }
        for marked in self.pending[first..].iter_mut().chain([entry]) {
            if marked.node.is_some() && marks.contains(&marked.point) {
                marked.flags |= MARK;
            }
        }
        // An empty end is needed only to keep a variation beside it from becoming the main line.
        let is_empty = |it: &mut Pending| it.node.is_none() && it.label.is_empty();
        if self.pending.len() > first {
            self.pending.extract_if(first + 1.., is_empty).for_each(drop);
        }
        if self.pending.len() == first + 1 {
            self.pending.pop_if(is_empty);
        }
        Ok(())
    }

    /// A label goes with the move on its point, among those from `first` on, or else with an entry
    /// that is no move.
    fn place_label(&mut self, first: usize, point: Point, label: String) {
        let children = &self.pending[first..];
        let free = |at: Option<Point>, is_move: bool| {
            let fits = |it: &Pending| it.point == at && it.node.is_some() == is_move;
            children.iter().take(MOST_SEARCHED).position(|it| fits(it) && it.label.is_empty())
        };
        let index = free(Some(point), true).or_else(|| free(None, false)).unwrap_or(children.len());
        if index == children.len() {
            self.pending.push(Pending { flags: NO_MOVE, ..Pending::default() });
        }
        let holder = &mut self.pending[first + index];
        (holder.point, holder.label) = (Some(point), label);
    }

    fn put(&mut self, Pending { point, mut flags, label, .. }: Pending, comment: &str) {
        flags |= if comment.is_empty() { 0 } else { COMMENT };
        flags |= if label.is_empty() { 0 } else { EXTENDED };
        self.pointless += usize::from(point.is_none());
        self.bytes.push(point.map_or(0, |Point { x, y }| (y << 4) + x + 1));
        self.bytes.push(flags);
        if !label.is_empty() {
            self.bytes.extend([0, LABEL]);
        }
        if !comment.is_empty() {
            let (title, body) = comment.split_once('\n').unwrap_or((comment, ""));
            let (title, body) =
                if title.len() > LONGEST_TITLE { ("", comment) } else { (title, body) };
            self.put_text(title, body);
        }
        if !label.is_empty() {
            self.put_text(&label, "");
        }
    }

    fn put_text(&mut self, title: &str, body: &str) {
        let start = self.texts.len();
        for (part, end) in [(title, (!body.is_empty()).then_some(TITLE_END)), (body, Some('\0'))] {
            for character in part.chars() {
                match character {
                    '\n' => self.texts.push_str("\r\n"),
                    '\0' | TITLE_END => self.texts.push(' '),
                    _ => self.texts.push(character),
                }
            }
            self.texts.extend(end);
        }
        match &self.code_page {
            Some(page) => _ = page.encode(&self.texts[start..], &mut self.bytes),
            None => self.bytes.extend_from_slice(&self.texts.as_bytes()[start..]),
        }
        self.bytes.resize(self.bytes.len().next_multiple_of(2), 0);
    }
}
