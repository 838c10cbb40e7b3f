//! What a coach's puzzle shows.

use super::set::Set;
use super::{ExerciseCommand, words};
use crate::collect::CollectVec;
use crate::game::{Board, Rule};
use crate::puzzle::Standing;
use crate::record::{LIBRARY_SIZE, NodeId};
use crate::screens::puzzles::Progress;
use crate::screens::study::StudyCommand;
use crate::screens::{General, Situation};
use crate::settings::Language;
use crate::study::Stage;
use crate::widgets::{
    Action, BoardView, Emphasis, Fact, Heading, Mark, MarkLook, Page, Text, Tone, Tool,
};

/// In characters. A longer name of a game is no title.
const LONGEST_TITLE: usize = 24;
/// Of a larger set, only the part with the shown puzzle gets squares.
const MOST_SQUARES: usize = 80;

pub fn page(set: Option<&Set>, situation: &Situation) -> Page {
    let Some(set) = set else {
        return Page::new(BoardView::new(&Board::new(LIBRARY_SIZE), &[], &situation.preferences));
    };
    let position = set.attempt.position();
    let mut view = BoardView {
        takes_clicks: set.attempt.awaits_player(),
        move_numbers: true,
        marks: marks(set, &position.board),
        winning_stones: position.winning_stones,
        ..BoardView::new(&position.board, &position.moves, &situation.preferences)
    };
    // White needs to see them as much as Black does.
    if position.rule == Rule::Renju {
        view.forbidden = position.board.forbidden_points();
    }
    Page {
        heading: heading(set, situation.language),
        navigator: Some(Box::new(progress(set))),
        tools: tools(set),
        notes: words::notes(set, situation.language),
        ..Page::new(view)
    }
}

fn progress(set: &Set) -> Progress {
    let squares = set.standings.iter().copied().enumerate();
    Progress {
        squares: squares
            .skip(set.index - set.index % MOST_SQUARES)
            .take(MOST_SQUARES)
            .collect_vec(),
        shown: set.index,
        most: MOST_SQUARES as i32,
        legend: Text::CoachLegend,
        open: |index| ExerciseCommand::Open(index).into(),
    }
}

/// While a move is sought, a mark on a free point might give it away. Labels stay if the task
/// offers a choice between them.
fn marks(set: &Set, board: &Board) -> Vec<Mark> {
    let (record, attempt) = (set.record(), &set.attempt);
    let node = attempt.played.last().map_or(Some(attempt.node), |stone| stone.0);
    let Some(node) = node.filter(|_| attempt.stage != Stage::Judging) else { return Vec::new() };
    let mut marks = Mark::of_node(record, node, board);
    if !matches!(attempt.stage, Stage::Solved | Stage::Shown) {
        let task = words::comment(record, node, attempt.played.is_empty());
        let is_named = |mark: &Mark| {
            let mut words = task.split(|character: char| !character.is_ascii_alphanumeric());
            mark.look == MarkLook::Label && words.any(|word| word == mark.text)
        };
        let is_choice = marks.iter().filter(|mark| is_named(mark)).count() > 1;
        marks.retain(|mark| board.at(mark.point).is_some() || is_choice && is_named(mark));
    }
    marks
}

pub fn tools(set: &Set) -> Vec<Tool> {
    let tool = |label, key, action: Action, is_main| Tool {
        key: Some(key),
        emphasis: Emphasis::main_if(is_main),
        ..Tool::new(label, action)
    };
    let (stage, turn) = (set.attempt.stage, |step| ExerciseCommand::Turn(step).into());
    let may_retry = set.attempt.has_failed() || stage == Stage::Shown;
    let is_over = matches!(stage, Stage::Solved | Stage::NoAnswer | Stage::Unplayable);
    let mut tools = vec![
        tool(Text::TryAgain, 'r', ExerciseCommand::Retry.into(), may_retry),
        tool(Text::ShowSolution, 's', ExerciseCommand::ShowSolution.into(), false),
        tool(Text::PreviousPuzzle, 'p', turn(-1), false),
        tool(Text::NextPuzzle, 'n', turn(1), is_over && set.neighbour(1).is_some()),
    ];
    tools.extend(
        set.is_studied.then(|| tool(Text::ToStudy, 'b', StudyCommand::Enter.into(), false)),
    );
    tools.push(tool(Text::BackToMatch, 'm', General::Home.into(), false));
    tools
}

fn heading(set: &Set, language: Language) -> Heading {
    let (player, count) = (set.attempt.player(), set.problems.len());
    let name = set.record().tree.properties.get(NodeId::ROOT, "GN").unwrap_or_default();
    let title = match words::printable(&name).replace('\n', " ") {
        name if (1..=LONGEST_TITLE).contains(&name.chars().count()) => name,
        _ => Text::CoachPuzzles.say(language),
    };
    let number = Text::PuzzleOf.fill(language, &[&(set.index + 1), &count]);
    let goal = Text::SideToPlay.fill(language, &[&Text::of_colour(player).get(language)]);
    let tally = Text::PuzzlesSolved.fill(language, &[&set.solved(), &count]);
    let lines = vec![
        vec![Fact::new(title, Tone::Title), Fact::new(number, Tone::Plain)],
        vec![
            Fact { stone: Some(player), ..Fact::new(goal, Tone::Strong) },
            Fact {
                is_ticked: set.standings[set.index] == Standing::Solved,
                ..Fact::new(tally, Tone::Plain)
            },
        ],
    ];
    Heading { lines, pager: None }
}
