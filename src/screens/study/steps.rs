//! What a game holds besides its stones, in words: swaps, declarations, offers and passes.

use std::fmt::Display;

use crate::collect::CollectVec;
use crate::record::{BEFORE_OFFERS, Move, OpeningSteps, is_agreed_draw};
use crate::settings::Language;
use crate::study::Study;
use crate::widgets::{Text, first_printable, offer_letter};

const LONGEST_QUOTE: usize = 60;

/// What happened at the shown move, and at the start what happened in the whole opening.
pub fn sentences(study: &Study, language: Language) -> String {
    let (record, position) = (study.record(), study.position());
    let mut text = String::new();
    let mut say = |words: Text, value: &dyn Display| text += &words.fill(language, &[value]);
    if position.number == position.moves.len() {
        of_opening(&record.opening_steps(), study, language, &mut say);
    }
    if !study.is_in_trial() {
        if let Some(Move { colour, point: None }) = record.tree.played(study.node()) {
            say(Text::StepPassed, &Text::of_colour(colour).get(language));
        }
        if study.is_at_end() && is_agreed_draw(record) && study.is_on_main_line() {
            say(Text::StepDrawAgreed, &"");
        }
    }
    text.trim_end().into()
}

fn of_opening(
    steps: &OpeningSteps,
    study: &Study,
    language: Language,
    say: &mut dyn FnMut(Text, &dyn Display),
) {
    let (moves, size) = (&study.position().moves, study.record().size);
    let separator = Text::LossSeparator.get(language);
    let is_start = study.path().len() == 1 && moves.is_empty();
    let is_played = steps.played.starts_with(moves);
    let is_due = |number| is_start || is_played && number == moves.len();

    if steps.has_two_more && is_due(3) {
        say(Text::StepTwoMore, &"");
    }
    let after = |was_swap| {
        let found = steps.swaps.iter().filter(|swap| swap.1 == was_swap && is_due(swap.0));
        found.map(|swap| swap.0.to_string()).collect_vec().join(separator)
    };
    match (after(true), after(false)) {
        (swaps, _) if !swaps.is_empty() => {
            say(if swaps.len() > 1 { Text::StepSwappedOften } else { Text::StepSwapped }, &swaps);
        }
        (_, stays) if !stays.is_empty() => {
            say(if is_start { Text::StepNeverSwapped } else { Text::StepStayed }, &stays);
        }
        _ => {}
    }
    if let Some(signs) = steps.unclear_swaps.as_ref().filter(|_| is_due(3)) {
        say(Text::StepSwapsAsWritten, &first_printable(signs, LONGEST_QUOTE));
    }
    if let Some((_, count)) = steps.declared.filter(|declared| is_due(declared.0)) {
        say(Text::StepDeclared, &count);
    }

    let offers = if is_start { &steps.offers } else { steps.offers_after(moves) };
    let mut names = Vec::new();
    for (index, offer) in offers.iter().enumerate() {
        let name = offer.name(size);
        names.push(if is_start { name } else { format!("{}={name}", offer_letter(index)) });
    }
    let picked = offers.iter().position(|it| Some(it) == steps.played.get(BEFORE_OFFERS));
    if let Some(picked) = picked.filter(|_| moves.len() > BEFORE_OFFERS) {
        say(Text::StepPicked, &names[picked]);
    }
    if !names.is_empty() {
        say(Text::StepOffers, &names.join(separator));
    }
    if let Some(written) = steps.unclear_offers.as_ref().filter(|_| is_due(BEFORE_OFFERS)) {
        say(Text::StepOffersAsWritten, &first_printable(written, LONGEST_QUOTE));
    }
}
