//! What a lesson shows.

use super::LessonCommand;
use super::contents::Contents;
use crate::game::{Colour, Rule};
use crate::lesson::{Attempt, Mistake, Status};
use crate::screens::puzzles::PuzzleCommand;
use crate::screens::{General, Situation};
use crate::settings::Language;
use crate::widgets::{
    Action, BoardView, Emphasis, Fact, Heading, Mark, MarkLook, Page, Text, Tone, Tool,
};

pub fn page(attempt: &Attempt, is_listing: bool, situation: &Situation) -> Page {
    let (language, mut page) = (situation.language, Page::new(board(attempt, situation)));
    let contents = Box::new(Contents::new(attempt.index, is_listing, situation));
    if is_listing {
        // The arrow keys start from the main tool.
        let open = tool(Text::Lessons, 'l', LessonCommand::Open(attempt.index).into());
        page.tools.push(Tool { key: None, emphasis: Emphasis::Main, ..open });
        page.cover = Some(contents);
        return page;
    }
    page.navigator = Some(contents);
    page.heading = heading(attempt, language);
    page.tools = vec![
        first_tool(attempt),
        tool(Text::Lessons, 'l', LessonCommand::List(true).into()),
        tool(Text::BackToMatch, 'm', General::Home.into()),
    ];
    let mut note = |text: &str, tone| page.notes.push((text.into(), tone));
    let (goal, line) = (attempt.exercise.goal(), language as usize);
    match attempt.status {
        Status::Fresh | Status::Doubted => {}
        Status::Going => note(Text::KeepGoing.get(language), Tone::Strong),
        Status::Helped => note(Text::AnswerShown.get(language), Tone::Strong),
        Status::Wrong(mistake) => {
            let opponent = Text::of_colour(attempt.player().other()).get(language);
            note(&reason(mistake).fill(language, &[&opponent]), Tone::News);
            note(goal.tip(line), Tone::News);
        }
        Status::Done => note(goal.praise(line), Tone::Strong),
    }
    if !attempt.ends_lesson() {
        note(attempt.lesson.text(line), Tone::Plain);
    } else if attempt.next().is_some() {
        note(Text::LessonLearnt.get(language), Tone::News);
    } else {
        note(Text::LastLessonLearnt.get(language), Tone::News);
    }
    page
}

fn tool(label: Text, key: char, action: Action) -> Tool {
    Tool { key: Some(key), ..Tool::new(label, action) }
}

/// Helps with a task, and once that is done leads on.
pub fn first_tool(attempt: &Attempt) -> Tool {
    let (label, action) = match attempt.next() {
        _ if attempt.status != Status::Done => {
            return tool(Text::ShowAnswer, 's', LessonCommand::ShowAnswer.into());
        }
        Some(next) if next.task > 0 => (Text::NextTask, LessonCommand::Next.into()),
        Some(_) => (Text::NextLesson, LessonCommand::Next.into()),
        None => (Text::Puzzles, PuzzleCommand::Enter.into()),
    };
    Tool { emphasis: Emphasis::Main, ..tool(label, 'n', action) }
}

fn board(attempt: &Attempt, situation: &Situation) -> BoardView {
    let position = attempt.position();
    let mut view = BoardView::new(&position.board, &attempt.played, &situation.preferences);
    (view.takes_clicks, view.move_numbers) = (attempt.awaits_player(), attempt.played.len() > 1);
    view.winning_stones = attempt.telling_stones();
    let is_secret = attempt.is_search() && attempt.status != Status::Done;
    let concerns_player = attempt.player() == Colour::White || attempt.played.is_empty();
    if position.rule == Rule::Renju && !is_secret && concerns_player {
        view.forbidden = position.board.forbidden_points();
    }
    let wrong = attempt.wrong_move().map(|at| Mark::new(at, "?".into(), MarkLook::Mistake));
    let right = attempt.right_move().filter(|_| attempt.status == Status::Helped);
    view.marks.extend(wrong.or(right.map(Mark::suggestion)));
    view
}

/// The lesson's title, which task this is, and what it asks.
fn heading(attempt: &Attempt, language: Language) -> Heading {
    let (line, is_done) = (language as usize, attempt.status == Status::Done);
    let count = attempt.lesson.exercises().count();
    let number = Text::TaskNumber.fill(language, &[&(attempt.task + 1), &count]);
    let title = Fact::new(attempt.lesson.title(line).into(), Tone::Title);
    let mut demand = Fact::new(attempt.exercise.goal().demand(line).into(), Tone::Strong);
    (demand.stone, demand.is_ticked) = ((!is_done).then(|| attempt.player()), is_done);
    Heading { lines: vec![vec![title, Fact::new(number, Tone::Plain)], vec![demand]], pager: None }
}

fn reason(mistake: Mistake) -> Text {
    match mistake {
        Mistake::Astray => Text::NotQuite,
        Mistake::Blocked => Text::FourIsBlocked,
        Mistake::Loses => Text::OpponentThenWins,
        Mistake::Slow => Text::WinsMoreSlowly,
        Mistake::Forbidden(reason) => Text::of_forbidden(reason),
    }
}
