//! The coach's questions as jobs, and its findings as words and marks.

use super::Question;
use crate::coach::{Ask, Finding, Idea, Mistake, Reason, Row, keys, rows, rows_of_kind};
use crate::collect::CollectVec;
use crate::engine::Aim;
use crate::game::{Board, Colour, Point, Rule};
use crate::seam::{Answer, Task};
use crate::settings::{Language, Preferences};
use crate::widgets::{Mark, MarkLook, Text};

pub fn question(ask: &Ask) -> Question {
    let (task, request) = match ask {
        Ask::Search(request) => (Task::Judge, request),
        Ask::Prove(request) => (Task::Solve(Aim::default()), request),
    };
    Question { task, request: request.clone() }
}

pub fn finding(answer: Answer) -> Finding {
    match answer {
        Answer::Solved { line, .. } => Finding::of_proof(line),
        Answer::Moves { best, .. } => Finding::of_search(best.first()),
        Answer::Stones(_) | Answer::Acts(_) | Answer::Defences(_) => Finding::default(),
    }
}

/// What `who` did wrong.
pub fn sentence(mistake: &Mistake, who: &str, language: Language) -> String {
    let text = match mistake.reason {
        Reason::FiveMissed => Text::FiveMissed,
        Reason::FourNotBlocked => Text::FourNotBlocked,
        Reason::ThreeNotBlocked => Text::ThreeNotBlocked,
        Reason::OpenFourMissed => Text::OpenFourMissed,
        Reason::ForcedWinMissed => Text::ForcedWinMissed,
        Reason::WrongBlock => Text::WrongBlock,
        Reason::DoubleThreatAllowed => Text::DoubleThreatAllowed,
        Reason::ForbiddenTrapAllowed => Text::ForbiddenTrapAllowed,
        Reason::ForcedWinAllowed => Text::ForcedWinAllowed,
        Reason::PositionWeakened => Text::PositionWeakened,
    };
    text.fill(language, &[&who, &mistake.line.len().div_ceil(2)])
}

pub fn idea_text(idea: Idea) -> Text {
    match idea {
        Idea::MakeFive => Text::IdeaMakeFive,
        Idea::BlockFour => Text::IdeaBlockFour,
        Idea::TooLate => Text::IdeaTooLate,
        Idea::MakeOpenFour => Text::IdeaMakeOpenFour,
        Idea::MakeDoubleThreat => Text::IdeaMakeDoubleThreat,
        Idea::MakeFour => Text::IdeaMakeFour,
        Idea::BlockThree => Text::IdeaBlockThree,
        Idea::MakeThree => Text::IdeaMakeThree,
        Idea::PreventDoubleThreat => Text::IdeaPreventDoubleThreat,
        Idea::Build => Text::IdeaBuild,
    }
}

/// A band under every four and open three, if the player wants them.
pub fn threat_marks(board: &Board, rule: Rule, preferences: &Preferences) -> Vec<Mark> {
    let mut marks = Vec::new();
    for colour in Colour::BOTH.into_iter().filter(|_| preferences.coach && preferences.threat_marks)
    {
        marks.extend(rows(board, colour, rule).iter().map(band));
    }
    marks
}

fn band(row: &Row) -> Mark {
    let (to, is_four) = (row.stones[row.stones.len() - 1], row.is_four);
    Mark::new(row.stones[0], String::new(), MarkLook::Row { to, is_four })
}

/// Whose win the mistake's line is.
pub fn winner_of_line(mistake: &Mistake) -> Colour {
    if mistake.reason.is_missed_win() { mistake.colour } else { mistake.colour.other() }
}

/// The stones in question and the move itself, and with `has_line` the win on the free points.
pub fn marks(mistake: &Mistake, board: &Board, has_line: bool) -> Vec<Mark> {
    let mut marks = mistake.rows.iter().map(band).collect_vec();
    if board.at(mistake.played).is_some() {
        marks.push(Mark::new(mistake.played, "?".into(), MarkLook::Mistake));
    }
    let mut colour = winner_of_line(mistake);
    for (number, &point) in (1..).zip(mistake.line.iter().filter(|_| has_line)) {
        if board.at(point).is_none() || number == 1 && board.at(point) == Some(colour) {
            marks.push(Mark::new(point, usize::to_string(&number), MarkLook::Step(colour)));
        }
        colour = colour.other();
    }
    marks
}

/// Adds the better moves, around whatever is on their points.
pub fn mark_better(mistake: &Mistake, board: &Board, marks: &mut Vec<Mark>) {
    for &point in &mistake.better {
        let is_here = |mark: &Mark| mark.point == point && !mark.text.is_empty();
        marks.push(match board.at(point).is_some() || marks.iter().any(is_here) {
            true => Mark::new(point, String::new(), MarkLook::Better),
            false => Mark::suggestion(point),
        });
    }
}

/// A mistake as it stands after the computer's `reply`. Another line than the expected one shows
/// only if it is an open four, or else while all the expected one's points are free.
pub fn after_reply(mistake: &Mistake, board: &Board, rule: Rule, reply: Point) -> Mistake {
    let fives = keys(&rows_of_kind(board, mistake.colour.other(), rule, true));
    let line = match &mistake.line[..] {
        _ if fives.len() > 1 && !mistake.reason.is_missed_win() => vec![reply, fives[0], fives[1]],
        [first, ..] if *first == reply && !mistake.reason.is_missed_win() => mistake.line.clone(),
        line if line.contains(&reply) => Vec::new(),
        line => line.into(),
    };
    Mistake { line, ..mistake.clone() }
}
