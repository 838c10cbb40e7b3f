//! Beside a puzzle.

use super::{Columns, MENU, STRONG, TEXT, button_row, cut_top, slip};
use crate::gfx::{Rect, TextStyle};
use crate::puzzle::{Puzzles, Status};
use crate::ui::painter::{Align, Painter};
use crate::ui::puzzle_view::{self, SOLVED};
use crate::ui::{Text, menu_view, puzzle_tools};

pub fn draw(painter: &mut Painter, puzzles: &Puzzles) {
    let (palette, layout) = (painter.palette, painter.layout);
    let mut columns = Columns::of(layout, layout.sidebar());
    let [number, tally, goal] = puzzle_view::captions(puzzles, painter.language);
    let mut inside = slip(painter, cut_top(&mut columns.notes, 88));
    let title = cut_top(&mut inside, 22);
    painter.label(title, Align::Left, number, TextStyle::bold(16), palette.accent);
    if puzzles.is_solved(puzzles.puzzle()) {
        menu_view::check_mark(painter, (title.right() - 8, title.centre().1), SOLVED);
    }
    let row = cut_top(&mut inside, 12);
    painter.label(row, Align::Left, tally, TEXT, palette.text);
    painter.stone((inside.x + 9, inside.y + 10), 18, puzzles.player());
    let beside = Rect { x: inside.x + 24, width: inside.width - 24, ..inside };
    painter.paragraph(beside, &goal, STRONG, palette.text);

    let [retry, solution, previous, next, back] =
        puzzle_tools(puzzles).map(|tool| (tool.label, tool.action, tool.emphasis));
    for row in [[back, MENU], [previous, next]] {
        button_row(painter, columns.row(), &row);
    }
    columns.stack(painter, [retry, solution]);
    let body = slip(painter, columns.notes).inset(0, 2);
    let top = painter.paragraph(body, &puzzle_view::news(painter, puzzles), TEXT, palette.accent);
    if puzzles.status == Status::Fresh {
        let rest = Rect::from_edges(body.x, top + 4, body.right(), body.bottom());
        painter.paragraph(rest, painter.say(Text::AnyWinIsRight), TEXT, palette.text);
    }
}
