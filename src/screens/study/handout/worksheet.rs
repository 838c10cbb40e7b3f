//! A worksheet as one HTML file, which is also sound XML: the problems, and then the answers.

use super::answer::{self, Answer};
use crate::record::Record;
use crate::settings::Language;
use crate::study::{Attempt, Games, Problem};
use crate::widgets::{DiagramStyle, Text, as_xml_text, svg_diagram};

const STYLE_SHEET: &str = include_str!("worksheet.css");
/// A problem whose task has more bytes or lines takes the page's whole width, and may run over.
const LONG_TASK: (usize, usize) = (900, 12);

pub struct Worksheet {
    pub games: Games,
    pub problems: Vec<Problem>,
    /// The study's.
    pub name: String,
    pub language: Language,
    /// Whether a position's comment stands under its problem, or else with its answer.
    pub has_tasks: bool,
    /// Whether a problem has its labels and marks, which often point at the answer.
    pub has_markup: bool,
}

impl Worksheet {
    pub fn html(&self) -> String {
        let (mut problems, mut answers) = (String::new(), String::new());
        for (number, &problem) in (1..).zip(&self.problems) {
            self.add(number, problem, &mut problems, &mut answers);
        }
        let say = |text: Text| text.get(self.language);
        let (title, name) = (say(Text::WorksheetTitle), &as_xml_text(&self.name));
        let parts: &[&str] = &[
            "<!DOCTYPE html>\n<html lang='",
            self.language.name(),
            "'><head><meta charset='utf-8'/>\
             <meta name='viewport' content='width=device-width'/><title>",
            title,
            "</title><style>\n",
            STYLE_SHEET,
            "</style></head><body>\n<header><h1 contenteditable='true'>",
            title,
            " <small>",
            name,
            "</small></h1><div>",
            say(Text::PupilName),
            " <u></u></div></header>\n<main>",
            &problems,
            "</main>\n<section><header><h1>",
            say(Text::Answers),
            "</h1></header>\n",
            &answers,
            "</section></body></html>\n",
        ];
        parts.concat()
    }

    fn add(&self, number: usize, problem: Problem, problems: &mut String, answers: &mut String) {
        let (record, node, language) = (&self.games.0[problem.game], problem.node, self.language);
        let mut path = record.tree.path_to(node);
        let Attempt { start: position, solution, .. } = Attempt::new(record, node);
        let side = [Text::BlackToPlay, Text::WhiteToPlay][position.to_move as usize];
        let heading = ["<h2><i>", &number.to_string(), "</i>", side.get(language)].concat();
        let rule = position.foreign_rule.as_deref();
        let rule = as_xml_text(rule.unwrap_or(Text::of_rule(record.rule).get(language)));
        let task = if self.has_tasks { answer::comment(record, node) } else { String::new() };
        let is_long = task.len() > LONG_TASK.0 || task.lines().count() > LONG_TASK.1;
        let diagram = |record: &Record, numbers_after, has_markup| {
            let style =
                DiagramStyle { numbers_after, has_markup, has_coordinates: true, theme: None };
            svg_diagram(record, style)
        };
        let parts: &[&str] = &[
            if is_long { "<figure class='long'>" } else { "<figure>" },
            &heading,
            " <small>",
            &rule,
            "</small></h2>",
            &diagram(&record.branch(&path, &|_| true), None, self.has_markup),
            "<p>",
            &task,
            "</p></figure>",
        ];
        *problems += &parts.concat();

        let line = answer::line_to(
            record,
            path.len(),
            solution.last().and_then(|it| it.0).unwrap_or(node),
        );
        let mut answer = Answer { html: String::new(), record, player: position.to_move, language };
        if !self.has_tasks {
            answer.remark(node);
        }
        answer.line(node, &line);
        path.extend(line);
        let diagram = diagram(&record.branch(&path, &|_| true), Some(position.number), false);
        *answers +=
            &["<article>", &diagram, &heading, "</h2>", &answer.html, "</article>\n"].concat();
    }
}
