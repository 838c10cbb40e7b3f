//! The pane of next moves, their marks on the board, and what is said by another order of moves.

use super::Explorer;
use super::ExplorerCommand::{self, Games, Play, Scroll};
use crate::gfx::{Rect, Rgba, TextStyle};
use crate::screens::Situation;
use crate::screens::study::StudyCommand;
use crate::screens::study::pane::Pane;
use crate::settings::Language;
use crate::study::Study;
use crate::widgets::{
    Action, Align, Emphasis, Mark, MarkLook, Painter, Panning, Part, Text, Tone, WIDE, elide,
};

/// Those beyond have no digit, on the keyboard or the board.
const NUMBERED_MOVES: usize = 9;
/// With less room than this, a bar is a thin line under its move.
const LEAST_BAR: i32 = 20;
/// The fill and the ink for Black's wins, the draws and White's wins, in every theme.
const RESULTS: [(u32, u32); 3] = [(0x2b2d31, 0xffffff), (0xa6a6a6, 0x111111), (0xffffff, 0x111111)];

fn action(command: ExplorerCommand) -> Action {
    StudyCommand::Explorer(command).into()
}

fn digit(rank: usize) -> String {
    if rank < NUMBERED_MOVES { (rank + 1).to_string() } else { String::new() }
}

/// Adds to the `marks` of the record, which keep their points.
pub fn marks(explorer: &Explorer, study: &Study, marks: &mut Vec<Mark>) {
    let mut add = |point, text, look| {
        marks.retain(|mark| mark.point != point || mark.look != MarkLook::Variation);
        if marks.iter().all(|mark| mark.point != point) {
            marks.push(Mark::new(point, text, look));
        }
    };
    if study.retry.is_none() {
        for (point, text) in explorer.others.iter().flat_map(|others| &others.labels) {
            add(*point, text.clone(), MarkLook::Transposed);
        }
        for (rank, (point, _)) in (0..).map_while(|rank| explorer.choice(study, rank)).enumerate() {
            point.into_iter().for_each(|point| add(point, digit(rank), MarkLook::Played));
        }
    }
}

pub fn paragraphs(explorer: &Explorer, language: Language) -> Vec<(String, Tone)> {
    let mut paragraphs = Vec::new();
    let mut say = |text: Text| paragraphs.push((text.say(language), Tone::Faint));
    if explorer.is_browsing {
        say(Text::Browsing);
    }
    let Some(others) = &explorer.others else { return paragraphs };
    if !others.labels.is_empty() {
        say(Text::OtherLabels);
    }
    for (comment, is_turned) in &others.comments {
        let heading = if *is_turned { Text::OtherTurn } else { Text::OtherOrder };
        paragraphs.extend([(heading.say(language), Tone::News), (comment.clone(), Tone::Plain)]);
    }
    paragraphs
}

struct Row {
    name: String,
    count: usize,
    results: [usize; 3],
    /// Whether the shown game has the move here.
    is_own: bool,
}

pub struct NextMovesView {
    rows: Vec<Row>,
    /// How many games reach the position. One tree is not counted in games.
    games: Option<usize>,
    scroll: usize,
    progress: Option<u8>,
    shows_keys: bool,
}

impl NextMovesView {
    pub fn of(explorer: &Explorer, study: &Study, situation: &Situation) -> NextMovesView {
        let (mut rows, language) = (Vec::new(), situation.language);
        for (rank, next) in explorer.next.iter().flat_map(|next| &next.moves).enumerate() {
            let (point, node) = explorer.choice(study, rank).unwrap_or_default();
            let name =
                point.map_or(Text::PassMove.say(language), |it| it.name(study.record().size));
            let (count, results) = (next.count, next.results);
            rows.push(Row { name, count, results, is_own: node.is_some() });
        }
        let games = explorer.next.as_ref().map_or(0, |next| next.games.len());
        NextMovesView {
            rows,
            games: Some(games).filter(|_| study.records().len() > 1),
            scroll: explorer.scroll,
            progress: explorer.progress(study),
            shows_keys: !situation.is_touch,
        }
    }

    fn heading(&self, painter: &mut Painter, rect: Rect) {
        let (metrics, mut ink) = (painter.metrics, painter.palette.text);
        let (one, many, count) = match self.games {
            Some(games) => (Text::OneGameHere, Text::GamesHere, games),
            None if self.rows.is_empty() => return,
            None => (Text::OneLineHere, Text::LinesHere, self.rows.iter().map(|it| it.count).sum()),
        };
        let text = if count == 1 { one } else { many }.fill(painter.language, &[&count]);
        let (style, mut face) = (TextStyle::bold(metrics.small.size), rect.inset(6, 0));
        if self.games.is_some() {
            ink = painter.button_face(rect, &action(Games(None)), Emphasis::Plain);
            painter.chevron(face.cut_right(10, 2).centre(), (1, 0), false, ink);
            if self.shows_keys && metrics.tray > 0 {
                let key = TextStyle::regular(11);
                painter.label(face.cut_right(12, 0), Align::Left, "J", key, ink.with_alpha(170));
            }
        }
        let text = if style.width(&text) > face.width { count.to_string() } else { text };
        painter.label(face, Align::Left, elide(&text, style, face.width), style, ink);
    }

    fn row(&self, painter: &mut Painter, mut rect: Rect, rank: usize) {
        let (palette, small, row) = (painter.palette, painter.metrics.small, &self.rows[rank]);
        let (faint, bold) = (palette.text.with_alpha(150), TextStyle::bold(small.size + 1));
        let control = |painter: &mut Painter, rect: Rect, command| {
            if painter.control(rect, action(command)) {
                painter.panel(rect.inset(0, 1), 4, palette.accent.with_alpha(36), Rgba::CLEAR);
            }
        };
        if self.games.is_some() {
            let button = rect.cut_right(rect.height, 0);
            control(painter, button, Games(Some(rank)));
            for line in -1..2 {
                painter.fill(button.centred(10, 2).shifted(0, 4 * line), faint);
            }
        }
        control(painter, rect, Play(rank));
        let under = Rect::new(rect.x + 15, rect.bottom() - 3, rect.width - 21, 2);
        painter.label(rect.cut_left(14, 1), Align::Centre, digit(rank), small, faint);
        let ink = if row.is_own { palette.accent } else { palette.text };
        let width = bold.width(&row.name).max(bold.width("m15"));
        painter.label(rect.cut_left(width, 0), Align::Left, row.name.clone(), bold, ink);
        let most = self.rows[0].count;
        let place = rect.cut_left(small.width(&most.to_string()) + 3, 6);
        painter.label(place, Align::Right, row.count.to_string(), small, palette.text);
        let beside = rect.centred(rect.width - 4, i32::from(small.size) + 3);
        bar(painter, if beside.width < LEAST_BAR { under } else { beside }, row, most);
    }
}

/// The results, or where none is known, the count beside the `most` that any move has.
fn bar(painter: &mut Painter, rect: Rect, row: &Row, most: usize) {
    let (palette, all) = (painter.palette, row.results.iter().sum::<usize>());
    let part = |count: usize, all: usize, whole: i32| {
        ((2 * count as u64 * whole as u64 / all.max(1) as u64).div_ceil(2)) as i32
    };
    if all == 0 {
        let filled = Rect {
            width: part(row.count, most, rect.width).max(4),
            ..rect.inset(0, rect.height / 4)
        };
        return painter.panel(filled, 2, palette.accent.with_alpha(130), Rgba::CLEAR);
    }
    let (mut rest, mut sum, style) = (rect, 0, TextStyle::regular(12));
    for (count, (fill, ink)) in row.results.into_iter().zip(RESULTS) {
        sum += count;
        let segment = rest.cut_left(rect.x + part(sum, all, rect.width) - rest.x, 0);
        painter.fill(segment, Rgba::rgb(fill));
        let share = format!("{}%", part(count, all, 100));
        if style.width(&share) + 4 <= segment.width && rect.height > i32::from(style.size) {
            painter.label(segment, Align::Centre, share, style, Rgba::rgb(ink));
        }
    }
    painter.panel(rect.inset(-1, -1), 2, Rgba::CLEAR, palette.border);
}

impl Part for NextMovesView {
    fn height(&self, _: &Painter, room: Rect) -> i32 {
        room.height
    }

    fn draw(&self, painter: &mut Painter, rect: Rect) {
        let (palette, metrics, mut body) = (painter.palette, painter.metrics, rect.inset(2, 0));
        let pitch = if metrics.is_phone { metrics.control } else { metrics.usual_or_tiny(25, 20) };
        // Where few rows fit, the heading and its button stand beside them.
        let is_flat = body.height < 2 * pitch + 2 || body.height < 4 * pitch && rect.width >= WIDE;
        let mut top = match is_flat {
            true => body.cut_left(body.width / 3, 2),
            false => body.cut_top(pitch, 2),
        };
        let mut button = || match top.height >= 2 * pitch + 2 {
            true => top.cut_bottom(pitch, 2),
            false => top.cut_right(pitch, 3),
        };
        let fitting = (body.height / pitch).max(1) as usize;
        let limit = self.rows.len().saturating_sub(fitting);
        let first = self.scroll.min(limit);
        if let Some(percent) = self.progress {
            let done = Rect { width: rect.width * i32::from(percent) / 100, height: 2, ..rect }
                .shifted(0, -2);
            painter.fill(done, palette.accent);
            let (button, cancel) = (button(), StudyCommand::ShowPane(Pane::Tree));
            let ink = painter.button_face(button, &cancel.into(), Emphasis::Plain);
            painter.cross(button.centre(), 4, ink);
        } else if limit > 0 {
            // After the last moves come the first again.
            let (to, way) = if first == limit { (0, -1) } else { (first + fitting, 1) };
            painter.arrow(button(), action(Scroll(to)), (0, way), false);
            let to = |(_, rank): (i32, i32)| action(Scroll(rank.max(0) as usize));
            painter.scene.panning =
                Some(Panning { rect, pitch, offset: (0, first as i32), to, takes_wheel: true });
        }
        self.heading(painter, Rect { height: top.height.min(pitch), ..top });
        if self.rows.is_empty() && self.progress.is_none() {
            let (place, ink) = (body.cut_top(pitch, 0).inset(6, 0), palette.text.with_alpha(170));
            let text = elide(painter.say(Text::NoNextMoves), metrics.small, place.width);
            painter.label(place, Align::Left, text, metrics.small, ink);
        }
        for rank in first..self.rows.len().min(first + fitting) {
            self.row(painter, body.cut_top(pitch, 0), rank);
        }
    }
}
