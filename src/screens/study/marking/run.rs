//! Carries out the commands for marks.

use super::MarkCommand::{self, *};
use crate::game::Point;
use crate::record::{Judgement, Symbol};
use crate::screens::Context;
use crate::screens::study::StudyCommand;
use crate::settings::Language;
use crate::study::{Marking, Mode, Pen, Study};
use crate::widgets::{Action, Sheet, SheetChoice, SheetField, Text};

/// The board shows only the first three.
const LONGEST_LABEL: usize = 40;
/// In the order of [`Judgement::ALL`].
const MEANINGS: [Text; 6] = {
    use Text::*;
    [JudgedGood, JudgedBrilliant, JudgedInteresting, JudgedDoubtful, JudgedBad, JudgedBlunder]
};

pub fn run(command: MarkCommand, study: &mut Study, context: &mut Context) {
    let node = study.node();
    match command {
        Toggle if matches!(study.mode, Mode::Mark(_)) => study.mode = Mode::Explore,
        Toggle => {
            // Marks belong to a move of the record, and not to the engine's line.
            study.show_node(node);
            study.mode = Mode::Mark(Pen::Symbol(Symbol::Triangle));
        }
        Take(pen) => study.mode = Mode::Mark(pen),
        Label(point) => {
            let text = context.entries.first().map(|it| it.trim()).filter(|it| !it.is_empty());
            study.mark(&|at| at == point, text.map(|it| (point, Marking::Label(it.into()))));
        }
        Clear => study.mark(&|_| true, None),
        AskJudgement => {}
        Judge(judgement) => study.judge(node, judgement),
        Hotspot(is_on) => study.write(node, "HO", is_on.then(|| "1".to_string()).as_slice()),
        NextJudgement(sign) => {
            use Judgement::*;
            let round =
                if sign == '!' { [Good, Brilliant, Interesting] } else { [Bad, Blunder, Doubtful] };
            let now = round.iter().position(|&it| Some(it) == study.record().judgement(node));
            study.judge(node, round.get(now.map_or(0, |index| index + 1)).copied());
        }
    }
    if matches!(command, AskJudgement | Judge(_) | Hotspot(_)) {
        let sheet = judgement_sheet(study, context.situation.language);
        context.open(sheet);
    }
}

pub fn click(pen: Pen, point: Point, study: &mut Study, context: &mut Context) {
    if pen != Pen::Words {
        return study.mark_with(pen, point);
    }
    let old =
        if let Some(Marking::Label(text)) = study.marking_at(point) { text } else { "".into() };
    let name = point.name(study.record().size);
    let sheet = Sheet {
        title: Text::LabelAt.fill(context.situation.language, &[&name]),
        fields: vec![SheetField::text(Text::PenWords, old, LONGEST_LABEL)],
        ..Sheet::default()
    };
    context.open(sheet.asking([Text::Ok, Text::Cancel], StudyCommand::Mark(Label(point)).into()));
}

fn judgement_sheet(study: &Study, language: Language) -> Sheet {
    let (record, node) = (study.record(), study.node());
    let option =
        |name: &str, command| (name.to_string(), Action::from(StudyCommand::Mark(command)));
    let row = |label, options, chosen, note| SheetChoice {
        label,
        options,
        chosen: Some(chosen),
        note: Some(note),
        is_idle: false,
    };
    let mut signs = vec![option("-", Judge(None))];
    signs.extend(Judgement::ALL.map(|it| option(it.sign(), Judge(Some(it)))));
    let (chosen, meaning) = match record.judgement(node) {
        Some(judgement) => (judgement as usize + 1, MEANINGS[judgement as usize]),
        None => (0, Text::NotJudged),
    };
    let rings = [(Text::NotKeyMove, false), (Text::IsKeyMove, true)];
    let rings = rings.map(|(name, is_on)| option(name.get(language), Hotspot(is_on)));
    Sheet {
        choices: vec![
            row(Text::RowJudgement, signs, chosen, meaning),
            row(Text::RowKeyMove, rings.into(), record.is_hotspot(node).into(), Text::AboutKeyMove),
        ],
        ..Sheet::message(Text::JudgeMove, Vec::new(), language)
    }
}
