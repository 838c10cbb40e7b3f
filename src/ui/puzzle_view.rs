//! The puzzle screen.

use super::board_view::{self, BoardView};
use super::painter::{Align, Emphasis, Painter};
use super::sidebar::{self, Tool};
use super::study_view::{FOOTER, HEADER, SIDEBAR};
use super::wording::colour_name;
use super::{Action, Language, Preferences, PuzzleCommand, Screen, Text, View, compact, texture};
use crate::gfx::{Rect, Rgba, TextStyle};
use crate::puzzle::{Puzzle, Puzzles, Status};

/// The footer has a square for each puzzle, in rows of this many.
const COLUMNS: usize = 34;
const SQUARE: (i32, i32) = (13, 11);
pub const SOLVED: Rgba = Rgba::rgb(0x2f9455);

pub fn draw(painter: &mut Painter, view: &View) {
    let (puzzles, position) = (view.puzzles, view.puzzles.position());
    texture::backdrop(painter);
    if painter.layout.is_compact() {
        compact::puzzle_bar::draw(painter, puzzles);
    } else {
        surroundings(painter, puzzles);
    }
    let board = BoardView {
        board: &position.board,
        moves: &puzzles.played,
        winning_stones: &puzzles.winning_stones(),
        forbidden: &[],
        takes_clicks: puzzles.awaits_player(),
    };
    board_view::draw(painter, &board, &Preferences { move_numbers: true, ..view.preferences });
}

fn surroundings(painter: &mut Painter, puzzles: &Puzzles) {
    heading(painter, puzzles);
    progress(painter, puzzles);
    let rest = sidebar::tools(painter, SIDEBAR, &puzzle_tools(puzzles));
    let paragraphs = [
        (news(painter, puzzles), painter.palette.accent),
        (painter.say(Text::PuzzleHelp).to_string(), painter.palette.text),
    ];
    sidebar::notes(painter, rest, &paragraphs, 0);
}

/// The sidebar's buttons. Their letters work from this same list.
pub fn puzzle_tools(puzzles: &Puzzles) -> [Tool; 5] {
    let (index, status) = (puzzles.index(), puzzles.status);
    let previous = index.checked_sub(1).unwrap_or(Puzzle::all().count() - 1);
    let tool = |label, key, command, is_main| {
        let emphasis = if is_main { Emphasis::Main } else { Emphasis::Plain };
        Tool { label, key, action: Action::Puzzle(command), emphasis }
    };
    let has_failed = matches!(status, Status::Wrong { .. } | Status::Shown);
    let action = Action::Show(Screen::Match);
    [
        tool(Text::TryAgain, 'r', PuzzleCommand::Retry, has_failed),
        tool(Text::ShowSolution, 's', PuzzleCommand::ShowSolution, false),
        tool(Text::PreviousPuzzle, 'p', PuzzleCommand::Open(previous), false),
        tool(Text::NextPuzzle, 'n', PuzzleCommand::Open(index + 1), status == Status::Solved),
        Tool { label: Text::BackToMatch, key: 'm', action, emphasis: Emphasis::Plain },
    ]
}

/// The puzzle's number, how many are solved, and what is asked.
pub fn captions(puzzles: &Puzzles, language: Language) -> [String; 3] {
    let solved = Puzzle::all().filter(|&puzzle| puzzles.is_solved(puzzle)).count();
    let side = colour_name(puzzles.player()).get(language);
    [
        Text::PuzzleNumber.fill(language, &[&(puzzles.index() + 1)]),
        Text::PuzzlesSolved.fill(language, &[&solved, &Puzzle::all().count()]),
        Text::WinIn.fill(language, &[&side, &puzzles.puzzle().moves()]),
    ]
}

fn heading(painter: &mut Painter, puzzles: &Puzzles) {
    let (palette, player) = (painter.palette, puzzles.player());
    let [number, tally, goal] = captions(puzzles, painter.language);
    painter.framed_panel(HEADER, palette.sheet.with_alpha(235));
    let (row, small) = (Rect { height: 28, ..HEADER.inset(18, 12) }, TextStyle::regular(15));
    painter.label(row, Align::Left, number, TextStyle::bold(20), palette.accent);
    painter.label(row, Align::Right, tally, small, palette.text);

    let row = Rect::new(row.x + 44, row.y + 38, row.width - 44, 38);
    painter.stone((row.x - 28, row.centre().1), 32, player);
    painter.label(row, Align::Left, goal, TextStyle::bold(24), palette.text);
}

fn progress(painter: &mut Painter, puzzles: &Puzzles) {
    let (palette, (width, height)) = (painter.palette, SQUARE);
    painter.framed_panel(FOOTER, palette.panel);
    for (index, puzzle) in Puzzle::all().enumerate() {
        let (column, row) = ((index % COLUMNS) as i32, (index / COLUMNS) as i32);
        let corner = (FOOTER.x + 11 + column * width, FOOTER.y + 7 + row * height);
        let square = Rect::new(corner.0, corner.1, width, height);
        let hovered = painter.control(square, Action::Puzzle(PuzzleCommand::Open(index)));
        let fill = if puzzles.is_solved(puzzle) { SOLVED } else { Rgba::CLEAR };
        painter.panel(square.inset(2, 1), 2, fill, palette.border);
        if hovered || index == puzzles.index() {
            painter.panel(square.inset(1, 0), 2, Rgba::CLEAR, palette.accent);
            painter.panel(square.inset(0, -1), 3, Rgba::CLEAR, palette.accent);
        }
    }
}

pub fn news(painter: &Painter, puzzles: &Puzzles) -> String {
    let (text, number) = match puzzles.status {
        Status::Fresh => (Text::YourMove, 0),
        Status::Judging | Status::Refuting => (Text::Thinking, 0),
        Status::Winning(1) => (Text::MakeFive, 0),
        Status::Winning(moves) => (Text::StillWinning, moves),
        Status::Wrong { lost: true } => (Text::MoveLoses, puzzles.played.len()),
        Status::Wrong { lost: false } => (Text::WinSlipped, puzzles.played.len()),
        Status::Solved => (Text::PuzzleSolved, puzzles.played.len().div_ceil(2)),
        Status::Shown => (Text::SolutionShown, 0),
    };
    text.fill(painter.language, &[&number])
}
