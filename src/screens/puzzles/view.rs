//! What a puzzle shows.

use super::progress::Progress;
use super::{PuzzleCommand, words};
use crate::collect::CollectVec;
use crate::engine::Request;
use crate::game::Rule;
use crate::puzzle::{HARDEST, Motif, Puzzles, Standing, Status};
use crate::screens::{General, Situation};
use crate::settings::Language;
use crate::widgets::{
    Action, BoardView, CHOICES_MENU, Emphasis, Fact, Heading, Item, Mark, Page, Section, Text,
    Tone, Tool,
};

pub fn page(puzzles: &Puzzles, situation: &Situation) -> Page {
    let (Request { board, rule, .. }, puzzle) = (puzzles.position(), puzzles.puzzle());
    let mut view = BoardView {
        winning_stones: puzzles.winning_stones(),
        takes_clicks: puzzles.awaits_player(),
        move_numbers: true,
        ..BoardView::new(&board, &puzzles.played, &situation.preferences)
    };
    // White needs to see them as much as Black does.
    if rule == Rule::Renju {
        view.forbidden = board.forbidden_points();
    }
    if puzzles.status == Status::Shown && puzzle.motif.is_defence() {
        view.marks = puzzle.solution().into_iter().map(Mark::suggestion).collect_vec();
    }
    Page {
        heading: heading(puzzles, situation.language),
        navigator: Some(Box::new(Progress::of(puzzles))),
        tools: tools(puzzles),
        choices: themes(puzzles),
        notes: words::notes(puzzles, situation.language),
        ..Page::new(view)
    }
}

pub fn tools(puzzles: &Puzzles) -> Vec<Tool> {
    let (status, turn) = (puzzles.status, |forward| PuzzleCommand::Turn { forward }.into());
    let tool = |label, key, action, is_main| Tool {
        key: Some(key),
        emphasis: Emphasis::main_if(is_main),
        ..Tool::new(label, action)
    };
    let has_failed = matches!(status, Status::Slow | Status::Wrong { .. } | Status::Shown);
    vec![
        tool(Text::TryAgain, 'r', PuzzleCommand::Retry.into(), has_failed),
        tool(Text::ShowSolution, 's', PuzzleCommand::ShowSolution.into(), false),
        tool(Text::PreviousPuzzle, 'p', turn(false), false),
        tool(Text::NextPuzzle, 'n', turn(true), status == Status::Solved),
        tool(Text::ChooseMotif, 't', Action::PopUp(CHOICES_MENU), false),
        tool(Text::BackToMatch, 'm', General::Home.into(), false),
    ]
}

fn themes(puzzles: &Puzzles) -> Vec<Item> {
    let item = |theme| Item {
        checked: theme == puzzles.theme,
        enabled: true,
        starts_group: matches!(theme, Some(Motif::Five | Motif::FourThree | Motif::RenjuBlack)),
        ..Item::new(Section::Round, words::theme(theme), PuzzleCommand::KeepTo(theme).into())
    };
    [None].into_iter().chain(Motif::ALL.map(Some)).map(item).collect_vec()
}

/// The theme, the difficulty, what is asked, and how many are solved of those that Next keeps to.
fn heading(puzzles: &Puzzles, language: Language) -> Heading {
    let (puzzle, player, mut counts) = (puzzles.puzzle(), puzzles.player(), [0, 0]);
    for (other, standing) in &puzzles.skill.standings {
        if puzzles.theme.is_none_or(|theme| theme == other.motif) {
            counts = [counts[0] + usize::from(*standing == Standing::Solved), counts[1] + 1];
        }
    }
    let tally = Text::PuzzlesSolved.fill(language, &[&counts[0], &counts[1]]);
    let difficulty = Text::PuzzleDifficulty.fill(language, &[&puzzle.difficulty, &HARDEST]);
    let goal = if puzzle.motif.is_defence() { Text::PlayAndDefend } else { Text::WinIn };
    let goal = goal.fill(language, &[&Text::of_colour(player).get(language), &puzzle.moves()]);
    let title = Fact::new(words::theme(Some(puzzle.motif)).say(language), Tone::Title);
    let is_ticked = puzzles.standing() == Standing::Solved;
    let lines = vec![
        vec![title, Fact::new(difficulty, Tone::Plain)],
        vec![
            Fact { stone: Some(player), ..Fact::new(goal, Tone::Strong) },
            Fact { is_ticked, ..Fact::new(tally, Tone::Plain) },
        ],
    ];
    Heading { lines, pager: None }
}
