//! What the study says and marks of its review, and of a second try.

use crate::coach::Mistake;
use crate::collect::CollectVec;
use crate::screens::{Situation, coaching};
use crate::settings::{Language, Preferences};
use crate::study::{Retry, Review, Snapshot, Study};
use crate::widgets::{Mark, Text, Tone};

/// The turning point at the shown position, and whether its move has been played.
pub fn shown(study: &Study) -> Option<(&Mistake, bool)> {
    let review = study.review.as_ref().filter(|_| study.retry.is_none() && !study.is_in_trial())?;
    review.turning_point_at(study.node())
}

pub fn paragraphs(study: &Study, situation: &Situation) -> Vec<(String, Tone)> {
    let language = situation.language;
    let Some(review) = &study.review else { return Vec::new() };
    let side = |colour| Text::of_colour(colour).get(language);
    let count = review.turning_points().len();
    let news = match (&study.retry, shown(study)) {
        (_, Some((mistake, is_played))) => {
            return tell(study, review, mistake, is_played, situation);
        }
        (Some(Retry::Awaited(_)), _) => {
            Text::FindBetterMove.fill(language, &[&side(study.position().to_move)])
        }
        (Some(Retry::Found { was_lost: false }), _) => Text::RetryFound.say(language),
        (Some(Retry::Found { .. }), _) => Text::RetryBlocked.say(language),
        (Some(Retry::Browsed), _) => return Vec::new(),
        _ if study.unfinished_review().is_some() => Text::Reviewing.say(language),
        (Some(Retry::Judged(found)), _) => match found.mistakes.first() {
            Some(mistake) => coaching::sentence(mistake, side(mistake.colour), language),
            None => Text::RetryPassed.say(language),
        },
        _ if count > 0 => Text::TurningPointsFound.fill(language, &[&count]),
        _ => match review.found.already_lost() {
            Some(colour) => Text::AlreadyLost.fill(language, &[&side(colour)]),
            None => Text::NoLosingMove.say(language),
        },
    };
    vec![(news, Tone::News)]
}

fn tell(
    study: &Study,
    review: &Review,
    mistake: &Mistake,
    is_played: bool,
    situation: &Situation,
) -> Vec<(String, Tone)> {
    let language = situation.language;
    let side = |colour| Text::of_colour(colour).get(language);
    let what = reason(review, mistake, language);
    let names = mistake.better.iter().map(|point| point.name(study.record().size)).collect_vec();
    let better = match (mistake.was_lost, mistake.is_better_estimated) {
        (true, _) => Text::LongerMove,
        (_, true) => Text::LikelyBetterMove,
        _ => Text::BetterMove,
    };
    let names = situation.preferences.coordinates.then(|| format!(" ({})", names.join(", ")));
    let better = better.fill(language, &[&names.unwrap_or_default()]);
    let mut paragraphs = vec![(what, Tone::News), (better, Tone::Plain)];
    if shows_line(mistake, is_played) {
        let winner = side(coaching::winner_of_line(mistake));
        paragraphs.push((Text::NumbersWin.fill(language, &[&winner]), Tone::Plain));
    }
    let points = review.turning_points();
    let number = points.partition_point(|point| point.index <= mistake.index);
    let count = Text::TurningPoint.fill(language, &[&number, &points.len()]);
    paragraphs.extend((points.len() > 1).then_some((count, Tone::Plain)));
    paragraphs
}

pub fn reason(review: &Review, mistake: &Mistake, language: Language) -> String {
    let side = Text::of_colour(mistake.colour).get(language);
    let who = Text::AtMove.fill(language, &[&review.numbers[mistake.index], &side]);
    let mut what = coaching::sentence(mistake, &who, language);
    if mistake.was_lost {
        what += Text::WasLostAnyway.get(language);
    } else if review.found.decisive() == Some(mistake) && !mistake.line.is_empty() {
        what += Text::LostTheGame.get(language);
    }
    what
}

/// The opponent's win follows only once the move has been played.
fn shows_line(mistake: &Mistake, is_played: bool) -> bool {
    mistake.line.len() > 1 && (is_played || mistake.reason.is_missed_win())
}

pub fn marks(study: &Study, preferences: &Preferences) -> Vec<Mark> {
    let Snapshot { board, rule, moves, .. } = study.position();
    if let Some(retry) = study.retry.as_ref().filter(|_| study.is_in_trial()) {
        let mut marks = coaching::threat_marks(board, *rule, preferences);
        if let Retry::Judged(found) = retry
            && let (Some(mistake), Some(&last)) = (found.mistakes.first(), moves.last())
        {
            marks.extend(coaching::marks(
                &coaching::after_reply(mistake, board, *rule, last),
                board,
                true,
            ));
        }
        return marks;
    }
    let Some((mistake, is_played)) = shown(study) else { return Vec::new() };
    let mut marks = coaching::marks(mistake, board, shows_line(mistake, is_played));
    coaching::mark_better(mistake, board, &mut marks);
    marks
}
