//! Beside a study. Its tools are in a menu of their own.

use super::{Columns, GAP, MENU, STRONG, TEXT, UPRIGHT_BUTTON_HEIGHT};
use super::{button_row, cut_bottom, cut_top, offer, slip};
use crate::gfx::Rect;
use crate::ui::menu::STUDY_TOOLS;
use crate::ui::painter::{Align, Painter};
use crate::ui::sidebar::{self, elide};
use crate::ui::study_view::{self, arrow, graph, notes};
use crate::ui::{Action, Command, Text, View};

pub fn draw(painter: &mut Painter, view: &View) {
    let (palette, study, layout) = (painter.palette, view.study, painter.layout);
    let mut room = layout.sidebar();
    let under_board = layout.is_upright().then(|| cut_top(&mut room, UPRIGHT_BUTTON_HEIGHT));
    let mut columns = Columns::of(layout, room);
    let buttons = [offer(Text::Tools, Action::PopUp(STUDY_TOOLS), view.situation()), MENU];
    if let Some(review) = &study.review {
        button_row(painter, columns.row(), &buttons);
        let panel = columns.head(84);
        slip(painter, panel);
        graph::draw(painter, panel, review, study.node());
    } else {
        columns.stack(painter, buttons);
        heading(painter, view, columns.head(28));
    }

    let row = under_board.unwrap_or_else(|| columns.row());
    let mut column = columns.notes;
    let mut rect = Rect { width: (row.width - 3 * GAP) / 4, ..row };
    for step in [isize::MIN, -1, 1, isize::MAX] {
        let direction = (step.signum() as i32, 0);
        arrow(painter, view, rect, Command::Step(step), direction, step.unsigned_abs() > 1);
        rect.x += rect.width + GAP;
    }

    let (stone, state) = study_view::state(study);
    let mut line = slip(painter, cut_bottom(&mut column, 24));
    painter.stone((line.x + 7, line.centre().1), 15, stone);
    (line.x, line.width) = (line.x + 20, line.width - 20);
    let count = Text::MoveOf.fill(painter.language, &[&study.position().number, &study.length()]);
    let text = if study.position().is_over() { painter.say(state) } else { &count };
    painter.label(line, Align::Left, elide(text, TEXT, line.width), TEXT, palette.text);

    let mut paragraphs = notes::paragraphs(painter, view);
    if study.edited {
        paragraphs.push((painter.say(Text::Unsaved).to_string(), palette.accent));
    }
    if study.path().len() == 1 {
        let players = study_view::players(painter, study).join(" · ");
        let facts = study_view::facts(painter, study);
        paragraphs.extend([elide(&players, TEXT, 400), facts].map(|text| (text, palette.text)));
    }
    sidebar::notes(painter, column, &paragraphs, study.scroll);
}

/// The record's name, or which of its games this is.
fn heading(painter: &mut Painter, view: &View, row: Rect) {
    let (study, ink) = (view.study, painter.palette.accent);
    let games = study.records().len();
    let (text, style, inside) = if games > 1 {
        let end = Rect { width: 26, ..row };
        arrow(painter, view, end, Command::Game(-1), (-1, 0), false);
        arrow(painter, view, end.shifted(row.width - 26, 0), Command::Game(1), (1, 0), false);
        let count = Text::GameOf.fill(painter.language, &[&(study.game() + 1), &games]);
        (count, TEXT, slip(painter, row.inset(26 + GAP, 0)).inset(-5, 0))
    } else {
        (study_view::name(painter, study).to_string(), STRONG, slip(painter, row))
    };
    painter.label(inside, Align::Centre, elide(&text, style, inside.width), style, ink);
}
