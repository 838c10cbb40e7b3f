//! Guidance shown above the board while play goes on.

use super::wording::Narrator;
use super::{Action, Language, Sheet, SheetKind, Text};
use crate::contest::{Choice, Contest, Stage};
use crate::game::{Colour, Forbidden, Point};

/// Why the last click did not do what the player may have expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Forbidden(Forbidden),
    Overline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Sought,
    At(Point),
}

impl Hint {
    pub(super) fn text(self) -> Text {
        if self == Hint::Sought { Text::HintSought } else { Text::HintFound }
    }
}

impl Sheet {
    pub fn of_hint(hint: Hint, language: Language) -> Sheet {
        let paragraphs = vec![hint.text().get(language).to_string()];
        Sheet { paragraphs, kind: SheetKind::Prompt, ..Sheet::default() }
    }

    /// The remark, or else what a swap opening asks of the player.
    pub fn of_prompt(
        contest: &Contest,
        remark: Option<Remark>,
        language: Language,
    ) -> Option<Sheet> {
        let (narrator, round) = (Narrator { contest, language }, contest.round());
        let mut buttons = Vec::new();
        let text = match (remark, round.stage()) {
            _ if round.outcome.is_some() => return None,
            (Some(Remark::Overline), _) => Text::OverlinePlaysOn,
            (Some(Remark::Forbidden(Forbidden::Overline)), _) => Text::ForbiddenOverline,
            (Some(Remark::Forbidden(Forbidden::DoubleFour)), _) => Text::ForbiddenDoubleFour,
            (Some(Remark::Forbidden(Forbidden::DoubleThree)), _) => Text::ForbiddenDoubleThree,
            (None, Stage::Laying(3)) => Text::LayThree,
            (None, Stage::Laying(_)) => Text::LayTwoMore,
            (None, Stage::Choosing { .. }) if contest.is_computers_turn() => Text::ChooseColour,
            (None, Stage::Choosing { may_extend }) => {
                buttons.push((Text::TakeBlack, Action::Choose(Choice::Take(Colour::Black))));
                buttons.push((Text::TakeWhite, Action::Choose(Choice::Take(Colour::White))));
                buttons
                    .extend(may_extend.then_some((Text::TwoMore, Action::Choose(Choice::Extend))));
                Text::ChooseColour
            }
            (None, Stage::Playing) if colours_are_news(contest) => Text::ColoursChosen,
            (None, Stage::Playing) => return None,
        };
        let paragraphs = vec![narrator.about(text, round.turn())];
        Some(Sheet { paragraphs, buttons, kind: SheetKind::Prompt, ..Sheet::default() })
    }
}

/// From the choice of colours until a person places a stone.
fn colours_are_news(contest: &Contest) -> bool {
    let (round, computer) = (contest.round(), contest.terms().computer.seat());
    let mut since = round.opening_length()..round.moves().len();
    round.black().is_some() && since.all(|index| Some(round.placer(index)) == computer)
}
