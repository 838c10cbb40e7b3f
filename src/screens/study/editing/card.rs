//! The card that starts an empty study.

use super::command::Editing;
use crate::game::{Rule, SIZES};
use crate::screens::study::command::StudyCommand;
use crate::settings::Language;
use crate::widgets::{Sheet, SheetChoice, Text};

pub fn sheet(chosen: (u8, Rule), language: Language) -> Sheet {
    let row = |label| SheetChoice {
        label,
        options: Vec::new(),
        chosen: None,
        note: None,
        is_idle: false,
    };
    let mut choices = vec![row(Text::MenuBoard), row(Text::RowRule)];
    let mut offer = |row: usize, name, leads_to| {
        let row = &mut choices[row];
        if leads_to == chosen {
            row.chosen = Some(row.options.len());
        }
        row.options.push((name, StudyCommand::Edit(Editing::ConsiderStudy(Some(leads_to))).into()));
    };
    let (size, rule) = chosen;
    for size in SIZES {
        offer(0, Text::Lines.fill(language, &[&size]), (size, rule));
    }
    for rule in Rule::ALL {
        offer(1, Text::of_rule(rule).say(language), (size, rule));
    }
    let start = StudyCommand::Edit(Editing::NewStudy(size, rule));
    let sheet = Sheet::message(Text::NewStudyName, Vec::new(), language);
    Sheet {
        focus: choices.len(),
        choices,
        ..sheet.asking([Text::StartMatch, Text::Cancel], start.into())
    }
}
