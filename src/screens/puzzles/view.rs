//! What a puzzle shows.

use super::PuzzleCommand;
use super::progress::Progress;
use crate::puzzle::{Puzzle, Puzzles, Status};
use crate::screens::{General, Situation};
use crate::settings::Language;
use crate::widgets::{BoardView, Emphasis, Fact, Heading, Page, Text, Tone, Tool};

pub fn page(puzzles: &Puzzles, situation: &Situation) -> Page {
    let language = situation.language;
    let board = BoardView {
        winning_stones: puzzles.winning_stones(),
        takes_clicks: puzzles.awaits_player(),
        move_numbers: true,
        ..BoardView::new(&puzzles.position().board, &puzzles.played, &situation.preferences)
    };
    let solved: Vec<_> = Puzzle::all().map(|puzzle| puzzles.is_solved(puzzle)).collect();
    let mut notes = vec![(news(puzzles, language), Tone::News)];
    if puzzles.status == Status::Fresh {
        notes.push((Text::AnyWinIsRight.say(language), Tone::Plain));
    }
    Page {
        heading: heading(puzzles, &solved, language),
        navigator: Some(Box::new(Progress { solved, shown: puzzles.index() })),
        tools: tools(puzzles),
        notes,
        ..Page::new(board)
    }
}

pub fn tools(puzzles: &Puzzles) -> Vec<Tool> {
    let (status, turn) = (puzzles.status, |forward| PuzzleCommand::Turn { forward }.into());
    let tool = |label, key, action, is_main| Tool {
        key: Some(key),
        emphasis: Emphasis::main_if(is_main),
        ..Tool::new(label, action)
    };
    let has_failed = matches!(status, Status::Wrong { .. } | Status::Shown);
    vec![
        tool(Text::TryAgain, 'r', PuzzleCommand::Retry.into(), has_failed),
        tool(Text::ShowSolution, 's', PuzzleCommand::ShowSolution.into(), false),
        tool(Text::PreviousPuzzle, 'p', turn(false), false),
        tool(Text::NextPuzzle, 'n', turn(true), status == Status::Solved),
        tool(Text::BackToMatch, 'm', General::Home.into(), false),
    ]
}

/// The puzzle's number, how many are solved, and what is asked.
fn heading(puzzles: &Puzzles, solved: &[bool], language: Language) -> Heading {
    let (index, player) = (puzzles.index(), puzzles.player());
    let number = Text::PuzzleNumber.fill(language, &[&(index + 1)]);
    let count = solved.iter().filter(|&&is_solved| is_solved).count();
    let tally = Text::PuzzlesSolved.fill(language, &[&count, &solved.len()]);
    let side = Text::of_colour(player).get(language);
    let goal = Text::WinIn.fill(language, &[&side, &puzzles.puzzle().moves()]);
    let lines = vec![
        vec![
            Fact { is_ticked: solved[index], ..Fact::new(number, Tone::Title) },
            Fact::new(tally, Tone::Plain),
        ],
        vec![Fact { stone: Some(player), ..Fact::new(goal, Tone::Strong) }],
    ];
    Heading { lines, pager: None }
}

fn news(puzzles: &Puzzles, language: Language) -> String {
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
    text.fill(language, &[&number])
}
