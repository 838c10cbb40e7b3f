//! The tools and menu items for marks.

use super::MarkCommand::{self, *};
use crate::collect::CollectVec;
use crate::record::Symbol;
use crate::screens::study::StudyCommand;
use crate::study::{Pen, Study};
use crate::widgets::{Emphasis, Item, Rank, Section, Text, Tool};

const TOOLS: [(Text, char, MarkCommand); 10] = [
    (Text::PenLetters, 'a', Take(Pen::Letter)),
    (Text::PenNumbers, '1', Take(Pen::Number)),
    (Text::PenWords, 'l', Take(Pen::Words)),
    (Text::PenTriangle, 't', Take(Pen::Symbol(Symbol::Triangle))),
    (Text::PenSquare, 's', Take(Pen::Symbol(Symbol::Square))),
    (Text::PenCircle, 'c', Take(Pen::Symbol(Symbol::Circle))),
    (Text::PenCross, 'x', Take(Pen::Symbol(Symbol::Cross))),
    (Text::JudgeMove, 'j', AskJudgement),
    (Text::ClearMarks, 'n', Clear),
    (Text::Done, 'k', Toggle),
];

/// They take the place of the study's other tools.
pub fn tools(pen: Pen) -> Vec<Tool> {
    let tool = |&(label, key, command): &(Text, char, MarkCommand)| Tool {
        label,
        action: StudyCommand::Mark(command).into(),
        key: Some(key),
        emphasis: Emphasis::main_if(command == Take(pen)),
        rank: if command == Toggle { Rank::Kept } else { Rank::Folded },
    };
    TOOLS.iter().map(tool).collect_vec()
}

pub fn items(items: &mut Vec<Item>) {
    for (label, command) in [
        (Text::Marks, StudyCommand::Mark(Toggle)),
        (Text::JudgeMove, StudyCommand::Mark(AskJudgement)),
        (Text::KeepFindings, StudyCommand::KeepFindings),
    ] {
        items.push(Item::new(Section::Annotate, label, command.into()));
    }
}

pub fn enabled(command: MarkCommand, study: &Study) -> bool {
    let (record, node) = (study.record(), study.node());
    match command {
        Toggle | Take(_) | Label(_) => true,
        Clear => record.labels(node).next().is_some() || record.marks(node).next().is_some(),
        _ => record.tree.played(node).is_some() && !study.is_in_trial(),
    }
}
