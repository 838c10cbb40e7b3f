//! The choice of an opening, and what is offered when it does not suit the rule or the board.

use super::PlayCommand;
use super::setup::Setup;
use crate::collect::CollectVec;
use crate::contest::{Contest, Opening, Terms};
use crate::settings::{Language, Setting};
use crate::widgets::{Action, Sheet, Text};

/// So many are always in the menu, and the others in a dialog.
pub const IN_THE_MENU: usize = 3;

/// Its name, and what it is in a line.
pub fn words_for(opening: Opening) -> (Text, Text) {
    match opening {
        Opening::None => (Text::OpeningNone, Text::AboutFree),
        Opening::Swap => (Text::OpeningSwap, Text::AboutSwap),
        Opening::Swap2 => (Text::OpeningSwap2, Text::AboutSwap2),
        Opening::Swap1 => (Text::OpeningSwap1, Text::AboutSwap1),
        Opening::Rif => (Text::OpeningRif, Text::AboutRif),
        Opening::Yamaguchi => (Text::OpeningYamaguchi, Text::AboutYamaguchi),
        Opening::Soosyrv8 => (Text::OpeningSoosyrv8, Text::AboutSoosyrv8),
        Opening::Taraguchi10 => (Text::OpeningTaraguchi10, Text::AboutTaraguchi10),
    }
}

/// Those for which the menu has no room.
pub fn more(language: Language) -> Sheet {
    let mut sheet = Sheet { title: Text::RowOpening.say(language), ..Sheet::default() };
    for &opening in &Opening::ALL[IN_THE_MENU..] {
        let (name, about) = words_for(opening);
        sheet.paragraphs.push([name.get(language), about.get(language)].join("\t"));
        sheet.buttons.push((name, PlayCommand::Set(Setting::Opening(opening)).into()));
    }
    sheet.buttons.push((Text::Cancel, Action::Cancel));
    sheet
}

/// Says why `setup` cannot be played, and offers to change what the player has not just picked.
/// On the card, where nothing is `picked`, that may be either.
pub fn unsuited(
    setup: Setup,
    picked: Option<Setting>,
    contest: &Contest,
    language: Language,
) -> Sheet {
    let (terms, ends_match) = (setup.terms, !contest.is_blank() && !contest.is_over());
    let paragraphs = [
        (!terms.opening.suits_rule(terms.rule), Text::NeedsRenju),
        (!terms.opening.suits_size(terms.size), Text::NeedsCentre),
        (ends_match, Text::StartEndsMatch),
    ];
    let paragraphs = paragraphs.iter().filter(|it| it.0).map(|it| it.1.say(language)).collect_vec();
    let start = |terms: Terms| PlayCommand::Start(Setup { terms, ..setup }).into();
    let mut buttons = vec![
        (Text::UseRenju, start(terms.for_tournament())),
        (Text::OpeningNone, start(terms.without_unsuited_opening())),
        (Text::Cancel, Action::Cancel),
    ];
    if let Some(picked) = picked {
        buttons.remove(usize::from(matches!(picked, Setting::Opening(_))));
    }
    Sheet {
        focus: if ends_match { buttons.len() - 1 } else { 0 },
        buttons,
        cancel: picked.is_none().then(|| PlayCommand::Consider(setup).into()),
        ..Sheet::message(words_for(terms.opening).0, paragraphs, language)
    }
}
