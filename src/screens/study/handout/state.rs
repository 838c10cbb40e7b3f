//! The commands for diagrams and worksheets.

use std::path::Path;
use std::sync::Arc;

use super::choices::{Choices, Source, action};
use super::command::HandoutCommand::{self, *};
use super::command::Row;
use super::worksheet;
use crate::record::{Format, Move, NodeId, Record};
use crate::screens::{Context, Errand};
use crate::seam::Handout;
use crate::settings::Language;
use crate::study::{Added, MOST_PROBLEMS, Problem, Study, WORKSHEET};
use crate::widgets::{DiagramStyle, Item, Section, Text, diagram};

#[derive(Default)]
pub struct Handouts {
    choices: Choices,
    added: Added,
    /// The study's, when `added` was found.
    revision: u32,
}

pub fn items(study: &Study) -> [Item; 3] {
    let item = |label, command| Item::new(Section::Handout, label, action(command));
    [
        item(Text::DiagramItem, Diagram),
        item(Text::AddToWorksheet, ToggleProblem).checked_if(is_added(study)),
        item(Text::WorksheetItem, Worksheet),
    ]
}

/// The engine's line is no part of the record, so it can hold no problem.
pub fn enabled(command: HandoutCommand, study: &Study) -> bool {
    command != ToggleProblem || !study.is_in_trial()
}

fn is_added(study: &Study) -> bool {
    study.record().tree.properties.get(study.node(), WORKSHEET).is_some() && !study.is_in_trial()
}

fn shown(study: &Study) -> Problem {
    Problem { game: study.game(), node: study.node() }
}

fn show(study: &mut Study, Problem { game, node }: Problem) {
    if game != study.game() {
        study.open_game(game);
    }
    study.go_to(node);
}

impl Handouts {
    pub fn settle(&mut self, study: &Study) {
        if is_added(study) {
            self.find_added(study);
        }
    }

    /// Looks through all the games, so only once they have changed.
    fn find_added(&mut self, study: &Study) {
        if self.revision != study.revision() {
            (self.added, self.revision) = (Added::of(study.records()), study.revision());
        }
    }

    /// Says which problem the shown position is.
    pub fn note(&self, study: &Study, language: Language) -> Option<String> {
        let place = self.added.place_of(shown(study)).filter(|_| is_added(study))?;
        Some(Text::OnWorksheet.fill(language, &[&(place + 1), &self.added.problems.len()]))
    }

    pub fn run(&mut self, command: HandoutCommand, study: &mut Study, context: &mut Context) {
        let (language, here) = (context.situation.language, shown(study));
        self.find_added(study);
        let added = &self.added.problems;
        match command {
            Diagram => context.open(self.choices.diagram_sheet(language)),
            Worksheet => {
                let is_set_up = |game: &Record| game.setup(NodeId::ROOT).next().is_some();
                let source = match study.records() {
                    _ if !added.is_empty() => Source::Added,
                    games @ [_, _, ..] if games.iter().all(is_set_up) => Source::Starts,
                    _ => Source::Shown,
                };
                self.choices.choose(Row::Problems, source as u8);
                self.ask_for_worksheet(study, context);
            }
            Choose(row, option) => {
                self.choices.choose(row, option);
                if (row as usize) < Row::Problems as usize {
                    return context.open(self.choices.diagram_sheet(language));
                }
                self.ask_for_worksheet(study, context);
            }
            SaveDiagram => self.save_diagram(study, context),
            SaveWorksheet => self.save_worksheet(study, context),
            ToggleProblem if is_added(study) => study.write(here.node, WORKSHEET, &[]),
            ToggleProblem if added.len() >= MOST_PROBLEMS => {
                let limit = Text::WorksheetLimit.fill(language, &[&MOST_PROBLEMS]);
                context.tell(Text::Worksheet, vec![limit]);
            }
            ToggleProblem => {
                study.write(here.node, WORKSHEET, &[self.added.next_rank().to_string()]);
            }
            NextProblem => {
                let next = self.added.place_of(here).and_then(|place| added.get(place + 1));
                next.or(added.first()).into_iter().for_each(|&next| show(study, next));
            }
            ClearProblems => study.as_one_edit(|study| {
                for &problem in added {
                    show(study, problem);
                    study.write(problem.node, WORKSHEET, &[]);
                }
                show(study, here);
            }),
        }
    }

    /// There may be one more than a worksheet holds.
    fn problems(&self, study: &Study) -> Vec<Problem> {
        let games = study.records().len();
        match self.choices.source() {
            Source::Shown => vec![shown(study)],
            Source::Added => self.added.problems.clone(),
            Source::Starts => (if games > MOST_PROBLEMS { study.game() } else { 0 }..games)
                .take(MOST_PROBLEMS + 1)
                .map(|game| Problem { game, node: NodeId::ROOT })
                .collect(),
        }
    }

    fn ask_for_worksheet(&self, study: &Study, context: &mut Context) {
        let (count, has_added) = (self.problems(study).len(), !self.added.problems.is_empty());
        context.open(self.choices.worksheet_sheet(count, has_added, context.situation.language));
    }

    fn save_diagram(&self, study: &Study, context: &mut Context) {
        let (is_usual, position) = (|row| self.choices.is_usual(row), study.position());
        // The study counts stones, and a diagram passes too.
        let (line, first) = (study.shown_line(), position.moves.get(study.unnumbered()).copied());
        let is_first = |played: &Move| played.point.is_some() && played.point == first;
        let numbers_after = line.main_line().moves.iter().rposition(is_first);
        let style = DiagramStyle {
            numbers_after: numbers_after.filter(|_| is_usual(Row::Numbers)),
            has_markup: is_usual(Row::Markup),
            has_coordinates: is_usual(Row::Coordinates),
            theme: is_usual(Row::Colours).then_some(context.situation.preferences.theme),
        };
        let make = Arc::new(move |format| diagram(&line, style, format));
        let handout = Handout { formats: &[Format::Png, Format::Svg], make };
        let format = if is_usual(Row::Format) { Format::Png } else { Format::Svg };
        let ending = match study.records().len() {
            1 => format!("-{}", position.number),
            _ => format!("-{}-{}", study.game() + 1, position.number),
        };
        context.send(Errand::HandOut(handout, format, ending));
    }

    fn save_worksheet(&self, study: &Study, context: &mut Context) {
        let (language, mut problems) = (context.situation.language, self.problems(study));
        problems.truncate(MOST_PROBLEMS);
        let name = Path::new(&study.document.name).file_stem().unwrap_or_default();
        let worksheet = worksheet::Worksheet {
            games: study.games(),
            problems,
            name: name.to_string_lossy().into(),
            language,
            has_tasks: self.choices.is_usual(Row::Tasks),
            has_markup: !self.choices.is_usual(Row::ProblemMarkup),
        };
        let make = Arc::new(move |_| worksheet.html().into_bytes());
        let handout = Handout { formats: &[Format::Html], make };
        context.send(Errand::HandOut(handout, Format::Html, Text::WorksheetEnding.say(language)));
    }
}
