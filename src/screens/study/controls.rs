//! The study's tools, menu items and keys.

use super::StudyCommand::{self, *};
use super::collection::ListCommand;
use super::editing;
use super::handout::{self, HandoutCommand};
use super::marking::{self, MarkCommand};
use super::pane::Pane;
use super::writing::WritingCommand;
use crate::game::{self, Colour};
use crate::screens::General;
use crate::seam::{Key, Keystroke};
use crate::study::{Mode, Study};
use crate::widgets::Shortcut::{Ctrl, Function, Letter};
use crate::widgets::{Emphasis, Item, Rank, Section, Text, Tool};

/// The letters that do what a menu's item does.
const LETTERS: [(Text, char); 7] = [
    (Text::WriteComment, 'W'),
    (Text::GameDetails, 'I'),
    (Text::Marks, 'K'),
    (Text::KeepFindings, 'L'),
    (Text::MakeMainLine, 'U'),
    (Text::DiagramItem, 'P'),
    (Text::AddToWorksheet, 'Q'),
];

pub fn tools(study: &Study) -> Vec<Tool> {
    let to_move = study.position().to_move;
    let rows = match study.mode {
        Mode::Mark(pen) => return marking::tools(pen),
        Mode::SetUp(brush) => {
            let stone = |label, key, stone| (label, key, Brush(stone), brush == stone);
            let side = |label, key, side| (label, key, ToMove(side), to_move == side);
            [
                stone(Text::BlackStones, 'b', Some(Colour::Black)),
                stone(Text::WhiteStones, 'w', Some(Colour::White)),
                stone(Text::Erase, 'x', None),
                (Text::ClearBoard, 'c', Clear, false),
                side(Text::BlackToMove, '1', Colour::Black),
                side(Text::WhiteToMove, '2', Colour::White),
                (Text::Done, 'e', SetUp, false),
            ]
        }
        mode => [
            (Text::Hint, 'h', Hint, false),
            (Text::Analyse, 'a', Analyse, study.analysis.is_some()),
            (Text::Review, 'r', Review, study.review.is_some()),
            (Text::Solve, 's', Solve, study.proof.is_some()),
            (Text::PlayComputer, 'c', Oppose, mode != Mode::Explore),
            (Text::SetUp, 'e', SetUp, false),
            (Text::DeleteMove, 'd', Delete, false),
        ],
    };
    let mut tools = Vec::new();
    if study.review.as_ref().is_some_and(|it| !it.turning_points().is_empty())
        && !study.is_setting_up()
    {
        let kept = |label, key, command: StudyCommand| Tool {
            key: Some(key),
            ..Tool::new(label, command.into())
        };
        tools =
            vec![kept(Text::TryFromHere, 't', TryAgain), kept(Text::NextMistake, 'n', NextMistake)];
    }
    let mut add = |label, key, action, is_on| {
        let emphasis = Emphasis::main_if(is_on);
        tools.push(Tool { label, action, key: Some(key), emphasis, rank: Rank::Folded });
    };
    for (label, key, command, is_on) in rows {
        add(label, key, command.into(), is_on);
        if command == Solve {
            add(Text::Solver, 'x', OpenSolver.into(), false);
        }
    }
    if !study.is_setting_up() {
        add(Text::WriteComment, 'w', Write(WritingCommand::Comment).into(), false);
        add(Text::Marks, 'k', Mark(MarkCommand::Toggle).into(), false);
        add(Text::KeepFindings, 'l', KeepFindings.into(), false);
    }
    add(Text::BackToMatch, 'm', General::Home.into(), false);
    // Whoever came only for the review must see the way out.
    if let [first, .., back] = &mut tools[..] {
        back.rank = first.rank;
    }
    tools
}

pub fn items(study: &Study, is_shown: bool) -> Vec<Item> {
    let (mut items, position) = (Vec::new(), study.position());
    for (section, label, command, key) in [
        (Section::Round, Text::Hint, Hint, Ctrl('h')),
        (Section::Copy, Text::CopyMoves, CopyMoves, Ctrl('c')),
        (Section::Screens, Text::Review, Review, Ctrl('d')),
        (Section::Screens, Text::Study, Enter, Ctrl('e')),
        (Section::Help, Text::Keys, Keys, Function(2)),
    ] {
        items.push(Item::new(section, label, command.into()).with_key(key));
    }
    items.extend(editing::items(is_shown));
    for rule in game::Rule::ALL {
        let item = Item::new(Section::Rule, Text::of_rule(rule), Rule(rule).into());
        items.push(item.checked_if(position.rule == rule && position.foreign_rule.is_none()));
    }
    if is_shown {
        let list = Item::new(Section::Browse, Text::GameList, List(ListCommand::Toggle).into());
        items.push(list.with_key(Ctrl('g')));
        items.extend(super::writing::items());
        marking::items(&mut items);
        let item = Item::new(Section::Browse, Text::TabNextMoves, ShowPane(Pane::NextMoves).into());
        items.push(item.with_key(Ctrl('f')));
        items.extend(handout::items(study));
        items.push(Item::new(Section::Games, Text::MergeGames, Merge.into()));
        items.push(Item::new(Section::Games, Text::SolveAsPuzzles, SolveAsPuzzles.into()));
        let item = Item::new(Section::Size, Text::Lines, Size.into());
        items.push(Item { number: study.record().size, checked: true, ..item });
        items.push(Item::new(Section::Numbers, Text::NumberFromHere, NumberFromHere.into()));
        let undo = Item::new(Section::Numbers, Text::ResetNumbers, ResetNumbers.into());
        items.extend(study.numbered_from.map(|_| undo));
    }
    for item in &mut items {
        let letter = LETTERS.iter().find(|it| it.0 == item.label);
        item.shortcut = item.shortcut.or(letter.map(|it| Letter(it.1)));
    }
    items
}

/// The arrows step, except while the frame is shown.
pub fn key(stroke: Keystroke, is_aiming: bool) -> Option<StudyCommand> {
    let Keystroke { key, repeat, held } = stroke;
    if let Some(command) = editing::key(stroke) {
        return Some(Edit(command));
    }
    Some(match key {
        Key::Left | Key::Right | Key::Up | Key::Down if is_aiming => return None,
        Key::Left | Key::Backspace => Step(-1),
        Key::Right => Step(1),
        Key::Home => Step(isize::MIN),
        Key::End => Step(isize::MAX),
        Key::Up | Key::Down => Sibling { forward: key == Key::Down },
        Key::Char('p' | 'P' | 'q' | 'Q') if held.ctrl || held.alt => return None,
        Key::Char('p' | 'P') if !repeat => Handout(HandoutCommand::Diagram),
        Key::Char('q' | 'Q') if !repeat => Handout(HandoutCommand::ToggleProblem),
        Key::Char('[') => Game(-1),
        Key::Char(']') => Game(1),
        Key::Char(sign @ ('!' | '?')) if !repeat => Mark(MarkCommand::NextJudgement(sign)),
        Key::Delete if !repeat => Delete,
        _ => return None,
    })
}
