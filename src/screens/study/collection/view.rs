//! Draws the list: its name and count, the filter, and the table.

use super::table::{Table, faint};
use super::words::{self, Row};
use super::{GameList, ListCommand};
use crate::collect::CollectVec;
use crate::gfx::Rect;
use crate::screens::study::command::StudyCommand;
use crate::settings::Language;
use crate::study::{Column, Sort, Study};
use crate::widgets::{Align, Field, List, Painter, Part, Text, Tone, Tool, button_row, elide};

/// More than fit in any window.
const MOST_ROWS: usize = 48;
const WIDEST: i32 = 1200;

struct Cover {
    title: String,
    tally: String,
    filter: Field,
    list: List,
    /// From the row `first` on.
    rows: Vec<Row>,
    first: usize,
    sort: Sort,
    is_filled: [bool; Column::ALL.len()],
    games: usize,
    is_narrowed: bool,
    /// What stands in the rows' place, if there are none.
    remark: String,
}

pub fn cover(games: &GameList, study: &Study, language: Language) -> Box<dyn Part> {
    let (listing, records, listed) = (&games.listing, study.records(), games.rows());
    let first = games.list.top().min(listed.len().saturating_sub(MOST_ROWS));
    let in_reach = listed[first..].iter().take(MOST_ROWS);
    let name = Some(&*study.document.name).filter(|name| !name.is_empty());
    let caption = games.caption.filter(|_| listing.scope().is_some());
    let is_narrowed = caption.is_some() || !games.filter.text().is_empty();
    let tally = if is_narrowed { Text::GamesFound } else { Text::GameCount };
    let (tally, remark) = match listing.rows() {
        Some(rows) => {
            (tally.fill(language, &[&rows.len(), &records.len()]), Text::NoGameFound.say(language))
        }
        None => {
            let percent = listing.progress(records).unwrap_or(0);
            (String::new(), format!("{} {percent}%", Text::PleaseWait.get(language)))
        }
    };
    Box::new(Cover {
        title: caption
            .map_or(name, |it| Some(it.get(language)))
            .map_or_else(|| Text::ThisMatch.say(language), String::from),
        tally,
        filter: games.filter.clone(),
        list: games.list.clone(),
        rows: in_reach
            .map_while(|it| Some(words::row(it.game, records.get(it.game)?, language)))
            .collect_vec(),
        first,
        sort: listing.sort(),
        is_filled: listing.filled_columns(),
        games: records.len(),
        is_narrowed,
        remark,
    })
}

impl Part for Cover {
    fn height(&self, _: &Painter, room: Rect) -> i32 {
        room.height
    }

    fn draw(&self, painter: &mut Painter, room: Rect) {
        let (palette, metrics, gap) = (painter.palette, painter.metrics, painter.metrics.gap);
        let inside = painter.card(room.centred(room.width.min(WIDEST), room.height));
        let mut rest = inside.inset(0, metrics.tray / 2);

        let (style, ink) = painter.voice(Tone::Title);
        let mut line = rest.cut_top(painter.line_height(style), gap).inset(2, 0);
        let tally = line.cut_right(metrics.body.width(&self.tally), 2 * gap);
        painter.label(tally, Align::Right, self.tally.clone(), metrics.body, faint(palette.text));
        painter.label(line, Align::Left, elide(&self.title, style, line.width), style, ink);

        let mut line = rest.cut_top(metrics.control.min(40), gap);
        let width = metrics.usual_or_tiny(if metrics.tray > 0 { 84 } else { 56 }, 42);
        let button = |label, command| [Tool::new(label, StudyCommand::List(command).into())];
        let back = button(Text::LeaveList, ListCommand::Toggle);
        button_row(painter, line.cut_left(width, gap), &back, false);
        if self.is_narrowed {
            let all = button(Text::ShowAllGames, ListCommand::ShowAll);
            button_row(painter, line.cut_right(width, gap), &all, false);
        }
        let hint = if line.width > 400 { Text::FilterHint } else { Text::ShortFilterHint };
        self.filter.draw_on_page(painter, line, painter.say(hint));

        painter.panel(rest, 5, palette.button, palette.border);
        let heads = rest.cut_top(if metrics.is_phone { 36 } else { metrics.control - 3 }, 0);
        painter.fill(Rect { height: 1, ..rest }, palette.border.with_alpha(130));
        let mut rest = rest.inset(3, 3);
        let table = Table::new(painter, rest.width - List::TRACK, self.is_filled, self.games);
        table.heads(painter, heads.inset(3, 0), self.sort);
        if self.rows.is_empty() {
            let mut line = rest.centred(rest.width, painter.line_height(metrics.body));
            line.y -= line.height / 2;
            for words in self.remark.lines() {
                let ink = faint(palette.text);
                painter.label(line, Align::Centre, words.to_string(), metrics.body, ink);
                line.y += line.height;
            }
        }
        let least = table.row_height(painter).max(rest.height / MOST_ROWS as i32 + 1);
        // The rows share what is left over.
        let height = rest.height / (rest.height / least).max(1);
        rest.height -= rest.height % height;
        let open = |row| StudyCommand::List(ListCommand::Open(row)).into();
        self.list.draw(painter, rest, height, &open, &|painter, rect, index, is_selected| {
            if index % 2 == 1 && !is_selected {
                painter.panel(rect, 4, palette.text.with_alpha(11), palette.text.with_alpha(0));
            }
            if let Some(row) = self.rows.get(index.wrapping_sub(self.first)) {
                table.row(painter, rect, row, is_selected);
            }
        });
    }
}
