//! A round's result, and guidance while play goes on. Neither hides a stone.

use super::PlayCommand;
use super::narrator::Narrator;
use crate::collect::CollectVec;
use crate::contest::{Choice, Contest, Outcome, Stage, UndoRule};
use crate::game::{Colour, Forbidden};
use crate::screens::Hint;
use crate::settings::Language;
use crate::widgets::{Action, Sheet, SheetKind, Text};

/// Why the last click did not do what the player may have expected.
#[derive(Clone, Copy)]
pub enum Remark {
    Forbidden(Forbidden),
    Overline,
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

/// The remark, or else what a swap opening asks of the player.
pub fn guidance(narrator: Narrator, remark: Option<Remark>) -> Option<Sheet> {
    let (contest, round) = (narrator.contest, narrator.contest.round());
    let mut buttons = Vec::new();
    let text = match (remark, round.stage()) {
        _ if round.outcome.is_some() => return None,
        (Some(Remark::Overline), _) => Text::OverlinePlaysOn,
        (Some(Remark::Forbidden(reason)), _) => Text::of_forbidden(reason),
        (None, Stage::Laying(3)) => Text::LayThree,
        (None, Stage::Laying(_)) => Text::LayTwoMore,
        (None, Stage::Choosing { .. }) if contest.is_computers_turn() => Text::ChooseColour,
        (None, Stage::Choosing { may_extend }) => {
            let mut offer =
                |label, choice| buttons.push((label, PlayCommand::Choose(choice).into()));
            offer(Text::TakeBlack, Choice::Take(Colour::Black));
            offer(Text::TakeWhite, Choice::Take(Colour::White));
            if may_extend {
                offer(Text::TwoMore, Choice::Extend);
            }
            Text::ChooseColour
        }
        (None, Stage::Playing) if colours_are_news(contest) => Text::ColoursChosen,
        (None, Stage::Playing) => return None,
    };
    Some(Sheet { buttons, ..Sheet::prompt(narrator.about_turn(text)) })
}

/// From the choice of colours until a person places a stone.
fn colours_are_news(contest: &Contest) -> bool {
    let (round, computer) = (contest.round(), contest.terms().computer.seat());
    let mut since = round.opening_length()..round.moves().len();
    round.black().is_some() && since.all(|index| Some(round.placer(index)) == computer)
}
