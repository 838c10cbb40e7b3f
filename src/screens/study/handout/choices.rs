//! What is chosen for diagrams and worksheets, and the dialogs that choose it.

use super::command::HandoutCommand::{self, *};
use super::command::Row;
use crate::screens::study::StudyCommand;
use crate::settings::Language;
use crate::study::MOST_PROBLEMS;
use crate::widgets::{Action, Sheet, SheetChoice, Text};

/// Each row's label and options, of which the first is the usual one.
const ROWS: [(Row, Text, &[Text]); 8] = [
    (Row::Format, Text::FileFormat, &[Text::AsPicture, Text::AsSvg]),
    (Row::Colours, Text::DiagramColours, &[Text::AsOnScreen, Text::BlackAndWhite]),
    (Row::Numbers, Text::DiagramNumbers, &[Text::Drawn, Text::LeftOut]),
    (Row::Markup, Text::DiagramMarkup, &[Text::Drawn, Text::LeftOut]),
    (Row::Coordinates, Text::DiagramCoordinates, &[Text::Drawn, Text::LeftOut]),
    (Row::Problems, Text::Problems, &[Text::ThisPosition, Text::EveryStart, Text::AddedPositions]),
    (Row::Tasks, Text::ProblemComment, &[Text::AsTask, Text::WithAnswer]),
    (Row::ProblemMarkup, Text::DiagramMarkup, &[Text::LeftOut, Text::Drawn]),
];

/// Where a worksheet's problems come from, in the order of the options.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Shown,
    Starts,
    Added,
}

#[derive(Default)]
pub struct Choices([u8; ROWS.len()]);

impl Choices {
    pub fn choose(&mut self, row: Row, option: u8) {
        self.0[row as usize] = option;
    }

    /// Whether the row's first option is chosen.
    pub fn is_usual(&self, row: Row) -> bool {
        self.0[row as usize] == 0
    }

    pub fn source(&self) -> Source {
        [Source::Shown, Source::Starts, Source::Added][usize::from(self.0[Row::Problems as usize])]
    }

    pub fn diagram_sheet(&self, language: Language) -> Sheet {
        self.sheet(Text::Diagram, &ROWS[..Row::Problems as usize], SaveDiagram, language)
    }

    /// `count` problems come from the chosen source.
    pub fn worksheet_sheet(&self, count: usize, has_added: bool, language: Language) -> Sheet {
        let rows = &ROWS[Row::Problems as usize..];
        let mut sheet = self.sheet(Text::Worksheet, rows, SaveWorksheet, language);
        let words = match self.source() {
            Source::Starts if count > MOST_PROBLEMS => Text::StartsFromHere,
            _ if count > MOST_PROBLEMS => Text::WorksheetLimit,
            Source::Shown if !has_added => Text::HowToAdd,
            _ => Text::ProblemCount,
        };
        sheet.paragraphs.push(words.fill(language, &[&count.min(MOST_PROBLEMS)]));
        if has_added {
            sheet.buttons.insert(1, (Text::ShowNextProblem, action(NextProblem)));
            sheet.buttons.insert(2, (Text::ClearProblems, action(ClearProblems)));
        } else {
            sheet.choices[0].options.pop();
        }
        sheet
    }

    fn sheet(
        &self,
        title: Text,
        rows: &[(Row, Text, &[Text])],
        save: HandoutCommand,
        language: Language,
    ) -> Sheet {
        let mut sheet = Sheet::message(title, Vec::new(), language)
            .asking([Text::SaveButton, Text::Cancel], action(save));
        for &(row, label, names) in rows {
            let mut options = Vec::new();
            for (index, name) in (0..).zip(names) {
                options.push((name.say(language), action(Choose(row, index))));
            }
            let chosen = Some(self.0[row as usize].into());
            let note = (row == Row::ProblemMarkup).then_some(Text::MarksMayTell);
            sheet.choices.push(SheetChoice { label, options, chosen, note, is_idle: false });
        }
        // The focus is on Save, which follows the choices.
        Sheet { focus: rows.len(), ..sheet }
    }
}

pub fn action(command: HandoutCommand) -> Action {
    StudyCommand::Handout(command).into()
}
