//! A round's result, and guidance while play goes on. Neither hides a stone.

use super::narrator::Narrator;
use super::{PlayCommand, openings, steps};
use crate::collect::CollectVec;
use crate::contest::{Act, Choice, Contest, Objection, Opening, Outcome, Stage, UndoRule};
use crate::game::{Colour, Forbidden};
use crate::screens::Hint;
use crate::settings::Language;
use crate::widgets::{Action, Sheet, SheetKind, Text};

/// Why the last click did not do what the player may have expected.
#[derive(Clone, Copy)]
pub enum Remark {
    Forbidden(Forbidden),
    Overline,
    Opening(Objection),
    /// The match began without it.
    LeftOut(Opening),
    Words(Text),
}

/// The result of a round that has ended while its match goes on.
pub fn result(narrator: Narrator, why_lost: Option<String>, has_study: bool) -> Option<Sheet> {
    let (contest, language) = (narrator.contest, narrator.language);
    let outcome = contest.round().outcome?;
    let (title, detail) = match outcome {
        Outcome::Five(winner) => {
            (narrator.about(Text::Wins, winner), Text::WonByFive.say(language))
        }
        Outcome::Resignation(winner) => (
            narrator.about(Text::Wins, winner),
            narrator.about(Text::WonByResignation, winner.other()),
        ),
        Outcome::AgreedDraw if contest.person().is_some() => {
            (Text::Draw.say(language), Text::ComputerAccepts.say(language))
        }
        Outcome::AgreedDraw => (Text::Draw.say(language), Text::DrawAgreed.say(language)),
        Outcome::Draw if contest.round().acts().last() == Some(&Act::Pass) => {
            (Text::Draw.say(language), Text::BothPassed.say(language))
        }
        Outcome::Draw => (Text::Draw.say(language), Text::BoardFull.say(language)),
        Outcome::Time(_) => return None,
    };
    let mut buttons = vec![(Text::NextRound, Action::Confirm)];
    let lost_to_computer =
        contest.person().is_some_and(|person| outcome == Outcome::Five(person.other()));
    if (lost_to_computer || contest.terms().undo == UndoRule::Unlimited)
        && contest.undo_target().is_ok()
    {
        buttons.push((Text::Undo, PlayCommand::Undo.into()));
    }
    buttons.extend(has_study.then(|| (Text::Review, PlayCommand::Review.into())));
    let next = Some(Action::from(PlayCommand::NextRound));
    let (confirm, cancel, kind) = (next.clone(), next, SheetKind::Banner);
    Some(Sheet {
        title,
        buttons,
        confirm,
        cancel,
        kind,
        ..Sheet::prompt(why_lost.unwrap_or(detail))
    })
}

pub fn hint(hint: &Hint, language: Language) -> Sheet {
    let has_more = hint.is_veiled && hint.point.is_some() && hint.text() != Text::IdeaTooLate;
    let buttons = has_more.then(|| (Text::ShowPoint, PlayCommand::Hint.into())).collect_vec();
    Sheet { buttons, ..Sheet::prompt(hint.text().say(language)) }
}

/// The remark, or else what the opening asks of the player.
pub fn guidance(narrator: Narrator, remark: Option<Remark>, fifths: u8) -> Option<Sheet> {
    let (contest, language) = (narrator.contest, narrator.language);
    contest.round().outcome.is_none().then_some(())?;
    // A remark leaves with the next click on the board, so it may not hide a step's only buttons.
    let has_buttons =
        matches!(contest.round().stage(), Stage::Choosing { .. } | Stage::Declaring(_));
    let words = match remark.filter(|_| !has_buttons) {
        Some(Remark::Overline) => Some(Text::OverlinePlaysOn.say(language)),
        Some(Remark::Forbidden(reason)) => Some(Text::of_forbidden(reason).say(language)),
        Some(Remark::Opening(objection)) => steps::refusal(narrator, objection),
        Some(Remark::LeftOut(opening)) => {
            let name = openings::words_for(opening).0.get(language);
            Some(Text::OpeningLeftOut.fill(language, &[&name]))
        }
        Some(Remark::Words(text)) => Some(text.say(language)),
        None if contest.round().acts().last() == Some(&Act::Pass) && contest.person().is_none() => {
            let buttons = vec![(Text::PassMove, PlayCommand::Pass.into())];
            return Some(Sheet { buttons, ..Sheet::prompt(narrator.about_turn(Text::HasPassed)) });
        }
        None => None,
    };
    match words {
        Some(words) => Some(Sheet::prompt(words)),
        None if contest.round().stage() == Stage::Playing && !colours_are_news(contest) => None,
        None if contest.terms().opening.starts_without_colours() => Some(swap_step(narrator)),
        None => Some(steps::prompt(narrator, fifths)),
    }
}

/// What Swap or Swap2 asks for.
fn swap_step(narrator: Narrator) -> Sheet {
    let mut buttons = Vec::new();
    let text = match narrator.contest.round().stage() {
        Stage::Laying(3) => Text::LayThree,
        Stage::Laying(_) => Text::LayTwoMore,
        Stage::Choosing { .. } if narrator.contest.is_computers_turn() => Text::ChooseColour,
        Stage::Choosing { may_extend } => {
            let mut offer =
                |label, choice| buttons.push((label, PlayCommand::Choose(choice).into()));
            offer(Text::TakeBlack, Choice::Take(Colour::Black));
            offer(Text::TakeWhite, Choice::Take(Colour::White));
            if may_extend {
                offer(Text::TwoMore, Choice::Extend);
            }
            Text::ChooseColour
        }
        _ => Text::ColoursChosen,
    };
    Sheet { buttons, ..Sheet::prompt(narrator.about_turn(text)) }
}

/// From the end of the opening until a person places a stone.
fn colours_are_news(contest: &Contest) -> bool {
    let (round, computer) = (contest.round(), contest.terms().computer.seat());
    round.black().is_some()
        && round.actors()[round.opening_acts()..].iter().all(|&seat| Some(seat) == computer)
}
