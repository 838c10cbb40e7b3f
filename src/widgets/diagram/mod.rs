//! A position as a picture. It is drawn once, as shapes, which become either pixels or SVG.

mod markup;
mod sketch;
mod svg;

pub use sketch::DiagramStyle;
pub use svg::as_xml_text;

use super::{Mark, MarkLook};
use crate::collect::CollectVec;
use crate::record::{self, Format, NodeId, Record, WriteError};
use sketch::Sketch;

/// Makes a file of a format. `record::losses` tells what it leaves out.
pub type Export = fn(&[Record], Format) -> Result<Vec<u8>, WriteError>;

/// The [`Export`] of every format.
pub fn export(records: &[Record], format: Format) -> Result<Vec<u8>, WriteError> {
    match records.first() {
        Some(first) if format.is_picture() => Ok(diagram(first, DiagramStyle::USUAL, format)),
        _ if format == Format::Lib => record::write_library(records),
        _ => record::write(records, format),
    }
}

/// That of [`Format::BASIC`], for matches, which have no labels or marks. It links less code.
pub fn export_match(records: &[Record], format: Format) -> Result<Vec<u8>, WriteError> {
    match records.first() {
        Some(first) if format == Format::Png => {
            Ok(Sketch::new(first, &first.main_line(), DiagramStyle::USUAL, &[]).png())
        }
        _ => record::write(records, format),
    }
}

/// The last position of the main line, as PNG or else SVG.
pub fn diagram(record: &Record, style: DiagramStyle, format: Format) -> Vec<u8> {
    match format {
        Format::Png => sketch(record, style).png(),
        _ => svg_diagram(record, style).into_bytes(),
    }
}

/// A whole file, and also an element for HTML.
pub fn svg_diagram(record: &Record, style: DiagramStyle) -> String {
    let Sketch { painter, side, .. } = sketch(record, style);
    svg::write(&painter.scene.drawing, side)
}

fn sketch(record: &Record, style: DiagramStyle) -> Sketch {
    let (line, last) = (record.main_line(), record.tree.main_line().last());
    let mut marks = Vec::new();
    if style.has_markup {
        marks = Mark::of_node(record, last.unwrap_or(NodeId::ROOT), &line.board);
        let stones = line.moves.iter().filter_map(|played| played.point).collect_vec();
        for offer in Mark::offers(record, &stones) {
            if marks.iter().all(|mark| mark.point != offer.point) {
                marks.insert(0, Mark { look: MarkLook::Label, ..offer });
            }
        }
    }
    let mut sketch = Sketch::new(record, &line, style, &marks);
    markup::draw(&mut sketch, &line.board, marks, style.theme.is_none());
    sketch
}
