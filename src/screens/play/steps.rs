//! What the strip and the board say during a tournament opening.

use super::PlayCommand;
use super::narrator::Narrator;
use crate::collect::CollectVec;
use crate::contest::{Act, Choice, Contest, Objection, Round, Stage};
use crate::game::Point;
use crate::record::NamedOpening;
use crate::widgets::{Action, Mark, MarkLook, Sheet, Text, offer_letter};

/// Whose step it is and what it asks for. `fifths` is the number that a person is about to declare.
pub fn prompt(narrator: Narrator, fifths: u8) -> Sheet {
    let (contest, language) = (narrator.contest, narrator.language);
    let (round, is_computers) = (contest.round(), contest.is_computers_turn());
    let (progress, seat) = (round.progress(), round.turn());
    let (stone, width) = next_stone_and_area(contest);
    let task = match round.stage() {
        Stage::Laying(_) if width == 1 => Text::LayOnCentre.say(language),
        Stage::Laying(_) if width > 1 => Text::LayWithin
            .fill(language, &[&stone, &width, &Text::of_colour(round.next_colour()).get(language)]),
        Stage::Laying(_) => Text::LayAnywhere.fill(language, &[&stone]),
        Stage::Choosing { may_extend: true } => Text::MaySwapOrOffer.say(language),
        Stage::Choosing { .. } => match round.acts().last() {
            Some(Act::Declare(count)) => Text::MaySwapDeclared.fill(language, &[count]),
            _ => Text::MaySwap.say(language),
        },
        Stage::Declaring(_) if is_computers => Text::DeclareFifths.fill(language, &[&"…"]),
        Stage::Declaring(_) => Text::DeclareFifths.fill(language, &[&fifths]),
        Stage::Offering(count) => {
            Text::OfferFifth.fill(language, &[&(progress.offers().count() + 1), &count])
        }
        Stage::Picking => Text::PickFifth.say(language),
        Stage::Playing => Text::OpeningIsOver.say(language),
    };
    let colour = Text::of_colour(round.colour_of(seat)).get(language);
    let step = Text::StepOf.fill(language, &[&narrator.name(seat), &colour, &task]);
    let buttons = if is_computers { Vec::new() } else { buttons(round, fifths) };
    // Above buttons there is room for one line only.
    let has_room = buttons.is_empty();
    let is_short = has_room || matches!(round.acts(), [.., Act::Place(_)]) && buttons.len() == 2;
    let name = opening_name(narrator).filter(|_| is_short).unwrap_or_default();
    let news = last_swap(narrator).filter(|_| has_room).unwrap_or_default();
    Sheet { buttons, ..Sheet::prompt(name + &news + &step) }
}

/// The next stone's number, and the width of the square that it must be in, or 0 for anywhere.
fn next_stone_and_area(contest: &Contest) -> (usize, u8) {
    (contest.moves().len() + 1, contest.round().progress().reach().map_or(0, |reach| 2 * reach + 1))
}

fn buttons(round: &Round, fifths: u8) -> Vec<(Text, Action)> {
    let (held, choose) = (round.colour_of(round.turn()), PlayCommand::Choose);
    let (buttons, count) = match round.stage() {
        Stage::Choosing { may_extend } => (
            [
                (Text::SwapColours, choose(Choice::Take(held.other()))),
                (Text::KeepColours, choose(Choice::Take(held))),
                (Text::OfferTen, choose(Choice::Extend)),
            ],
            2 + usize::from(may_extend),
        ),
        Stage::Declaring(_) => (
            [
                (Text::FewerFifths, PlayCommand::CountFifths(-1)),
                (Text::MoreFifths, PlayCommand::CountFifths(1)),
                (Text::Declare, PlayCommand::Declare(fifths)),
            ],
            3,
        ),
        _ => return Vec::new(),
    };
    buttons[..count].iter().map(|&(label, command)| (label, command.into())).collect_vec()
}

/// Whether the other player has swapped, since the one who is told last acted.
fn last_swap(narrator: Narrator) -> Option<String> {
    let round = narrator.contest.round();
    let other = narrator.contest.person().unwrap_or(round.turn()).other();
    let acts = round.acts().iter().zip(round.actors()).rev();
    let mut since = acts.take_while(|&(_, seat)| seat == other);
    since.find(|(act, _)| matches!(act, Act::Choose(_)))?;
    let text = if round.swaps().last()? { Text::HasSwapped } else { Text::HasStayed };
    Some(narrator.about(text, other))
}

fn opening_name(Narrator { contest, language }: Narrator) -> Option<String> {
    let stones = contest.moves().try_into().ok()?;
    let name = NamedOpening::of(stones, contest.terms().size)?.name(language);
    Some(Text::OpeningIsNamed.fill(language, &[&name]))
}

/// Why the opening does not allow a click.
pub fn refusal(Narrator { contest, language }: Narrator, objection: Objection) -> Option<String> {
    let (stone, width) = next_stone_and_area(contest);
    Some(match objection {
        Objection::OutOfStep => return None,
        Objection::TooFar(0) => Text::NotOnCentre.say(language),
        Objection::TooFar(_) => Text::OutsideArea.fill(language, &[&stone, &width]),
        Objection::AlreadyOffered => Text::AlreadyOffered.say(language),
        Objection::Mirrors(offer) => {
            let index = contest.round().progress().offers().position(|it| it == offer)?;
            Text::MirrorsOffer.fill(language, &[&offer_letter(index)])
        }
        Objection::NotOffered => Text::NotOffered.say(language),
    })
}

/// The area that the next stone must be in, and the offers until one is picked.
pub fn marks(contest: &Contest) -> Vec<Mark> {
    let (round, middle) = (contest.round(), contest.terms().size / 2);
    let mut marks = Vec::new();
    if round.outcome.is_none() && round.stage() != Stage::Playing {
        if let Some(reach) = round.progress().reach() {
            marks.push(Mark::new(Point::new(middle, middle), String::new(), MarkLook::Area(reach)));
        }
        for (index, offer) in round.progress().offers().enumerate() {
            marks.push(Mark::offer(offer, index));
        }
    }
    marks
}
