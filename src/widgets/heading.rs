//! What a page is about: a few facts, which flow from line to line.

use super::{Action, Align, Emphasis, Painter, Tone, elide};
use crate::collect::CollectVec;
use crate::game::Colour;
use crate::gfx::{Rect, Rgba};

pub const SOLVED: Rgba = Rgba::rgb(0x2f9455);
/// Less than this beside the pager is not worth writing in. It is in sizes of the title's type.
const LEAST_WIDTH: i32 = 9;

#[derive(Default)]
pub struct Heading {
    /// Each begins a line, and wraps if it must.
    pub lines: Vec<Vec<Fact>>,
    pub pager: Option<Pager>,
}

pub struct Fact {
    pub text: String,
    pub tone: Tone,
    pub stone: Option<Colour>,
    pub is_ticked: bool,
}

/// Steps between the things that the page is one of.
pub struct Pager {
    pub text: String,
    pub back: Action,
    pub on: Action,
    /// Lists them all.
    pub list: Action,
}

/// A fact, or one line of a long one.
struct Piece<'a> {
    fact: &'a Fact,
    text: String,
    rect: Rect,
    is_first: bool,
}

/// The width and the height of a pager's.
fn arrow(painter: &Painter) -> (i32, i32) {
    let metrics = &painter.metrics;
    let side = if metrics.is_phone { metrics.dialog.control } else { 26 };
    metrics.usual_or_tiny((side, side), (17, 20))
}

impl Fact {
    pub fn new(text: String, tone: Tone) -> Fact {
        Fact { text, tone, stone: None, is_ticked: false }
    }

    fn indent(&self, painter: &Painter) -> i32 {
        let has_sign = self.stone.is_some() || self.is_ticked;
        i32::from(has_sign)
            * (i32::from(painter.voice(self.tone).0.size) + painter.metrics.usual_or_tiny(11, 7))
    }
}

impl Heading {
    pub(super) fn news(&self) -> Vec<(String, Tone)> {
        let news = self.lines.iter().flatten().filter(|fact| fact.tone == Tone::News);
        news.map(|fact| (fact.text.clone(), fact.tone)).collect_vec()
    }

    /// The height that it takes across `room`, and in it.
    pub(super) fn height(&self, painter: &Painter, room: Rect) -> i32 {
        let (across, down) = painter.metrics.padding;
        let inside = room.inset(across, down);
        let pieces = self.flow(painter, inside);
        let bottoms = pieces.iter().map(|piece| piece.rect.bottom());
        let bottom = bottoms.filter(|&bottom| bottom <= inside.bottom()).max();
        let pager = self.pager.as_ref().map(|_| inside.y + arrow(painter).1);
        bottom.max(pager).map_or(0, |bottom| bottom + down - room.y)
    }

    /// Gives the facts for which there was no room.
    pub(super) fn draw(&self, painter: &mut Painter, rect: Rect) -> Vec<(String, Tone)> {
        let spare = (rect.height - self.height(painter, rect)) / 2;
        let (inside, mut left_over) = (painter.card(rect).inset(0, spare), Vec::new());
        for Piece { fact, text, mut rect, is_first } in self.flow(painter, inside) {
            if rect.bottom() > inside.bottom() {
                left_over.extend((fact.tone != Tone::Faint).then_some((text, fact.tone)));
                continue;
            }
            let ((style, ink), indent) = (painter.voice(fact.tone), fact.indent(painter));
            let sign = rect.cut_left(indent, 0).shifted(-3, 0).centre();
            match fact.stone {
                Some(colour) if is_first => painter.stone(sign, indent - 8, colour),
                None if fact.is_ticked => painter.check_mark(sign, SOLVED),
                _ => {}
            }
            painter.label(rect, Align::Left, text, style, ink);
        }
        if let Some(pager) = &self.pager {
            let style = painter.metrics.body;
            let mut rect = self.pager_rect(painter, inside);
            painter.arrow(rect.cut_left(arrow(painter).0, 0), pager.back.clone(), (-1, 0), false);
            painter.arrow(rect.cut_right(arrow(painter).0, 0), pager.on.clone(), (1, 0), false);
            let face = rect.inset(painter.metrics.usual_or_tiny(2, 0), 0);
            let ink = painter.button_face(face, &pager.list, Emphasis::Plain);
            let rect = face.inset(1, 0);
            let style = painter.metrics.squeezed(&pager.text, style, rect.width);
            painter.label(rect, Align::Centre, elide(&pager.text, style, rect.width), style, ink);
        }
        left_over
    }

    fn pager_rect(&self, painter: &Painter, mut inside: Rect) -> Rect {
        let Some(pager) = &self.pager else { return Rect::default() };
        let width = painter.metrics.body.width(&pager.text) + 2 * arrow(painter).0 + 16;
        let least = LEAST_WIDTH * i32::from(painter.metrics.title.size);
        let width = if inside.width - width < least { inside.width } else { width };
        inside.cut_top(arrow(painter).1, 0).cut_right(width, 0)
    }

    fn flow(&self, painter: &Painter, inside: Rect) -> Vec<Piece<'_>> {
        let (pager, gap) = (self.pager_rect(painter, inside), 3 * painter.metrics.gap);
        let (height, mut pieces) = (painter.line_height(painter.metrics.strong), Vec::new());
        let mut below = inside;
        let mut next_line = || {
            if below.y < pager.bottom() {
                let beside = Rect { width: inside.width - pager.width - 6, ..inside };
                below.cut_top(pager.height, 0);
                if beside.width > 0 {
                    return Rect { height: pager.height, ..beside };
                }
            }
            below.cut_top(height, 0)
        };
        let mut beside_title: Option<Rect> = None;
        for facts in self.lines.iter().filter(|facts| !facts.is_empty()) {
            // Faint facts spare a line where they can.
            let width: i32 =
                facts.iter().map(|it| painter.metrics.body.width(&it.text) + gap).sum();
            let spare =
                beside_title.filter(|it| facts[0].tone == Tone::Faint && width - gap <= it.width);
            let mut line = spare.unwrap_or_else(&mut next_line);
            for (index, fact) in facts.iter().enumerate() {
                let (style, indent) = (painter.voice(fact.tone).0, fact.indent(painter));
                if index > 0 && indent + style.width(&fact.text) > line.width {
                    line = next_line();
                }
                // A title keeps to one line, and anything else to about two, or three tiny ones.
                let room = line.width - indent;
                let most = if fact.tone == Tone::Title {
                    room
                } else {
                    painter.metrics.usual_or_tiny(3, 5) * room / 2 + 20
                };
                let text = elide(&fact.text, style, most);
                for (number, text) in style.wrap(&text, room).into_iter().enumerate() {
                    if number > 0 {
                        line = next_line();
                    }
                    let rect = line.cut_left(indent + style.width(text), gap);
                    pieces.push(Piece { fact, text: text.into(), rect, is_first: number == 0 });
                }
            }
            beside_title.get_or_insert(line);
        }
        pieces
    }
}
