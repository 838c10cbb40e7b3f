//! Looks at a person's last move while play goes on, and at a round that a person has lost.
//! It gets the engine only when nothing else wants it, so no move waits for it.

use super::PlayCommand;
use super::narrator::Narrator;
use crate::coach::{Mistake, Review};
use crate::collect::CollectVec;
use crate::contest::{Contest, Outcome};
use crate::engine::Request;
use crate::game::{Board, Colour, Point};
use crate::screens::{Question, coaching};
use crate::seam::Answer;
use crate::settings::Preferences;
use crate::widgets::{Mark, Sheet, Text};

#[derive(Default)]
pub struct Coach {
    pub review: Option<Review>,
    /// The round, up to the last move that is looked at.
    moves: Vec<Point>,
    is_of_round: bool,
}

/// The empty board, and the round after each stone or pass.
fn positions(contest: &Contest) -> Vec<Request> {
    let terms = contest.terms();
    let mut position = Request::new(Board::new(terms.size), Colour::Black, terms.rule);
    let mut positions = vec![position.clone()];
    for (colour, point) in contest.round().moves_and_passes() {
        match point {
            Some(point) => position.advance(point),
            None => position.to_move = colour.other(),
        }
        positions.push(position.clone());
    }
    positions
}

impl Coach {
    /// Begins on the last stone, which a person has just placed in `before`.
    pub fn watch(&mut self, contest: &Contest, before: Request) {
        let moves = contest.moves().to_vec();
        let review = moves.last().map(|&played| Review::of_move(before, played));
        *self = Coach { review, moves, is_of_round: false };
    }

    /// Drops what is no longer on the board, and begins on a round that has been lost.
    pub fn follow(&mut self, contest: &Contest, is_on: bool) {
        let round = contest.round();
        let loser = match round.outcome {
            Some(Outcome::Five(winner) | Outcome::Resignation(winner)) => Some(winner.other()),
            _ => None,
        };
        let loser = loser.filter(|&loser| contest.person().map_or(is_on, |it| it == loser));
        if let Some(loser) = loser {
            if !self.is_of_round || self.moves != contest.moves() {
                let mut review = Review::new(positions(contest), Some(round.colour_of(loser)));
                review.unjudged = round.progress().stones.into();
                let (review, moves) = (Some(review), contest.moves().to_vec());
                *self = Coach { review, moves, is_of_round: true };
            }
        } else if self.is_of_round
            || !is_on
            || round.outcome.is_some()
            || !contest.moves().starts_with(&self.moves)
        {
            *self = Coach::default();
        }
    }

    /// Of a round, only the move that lost it is sought.
    pub fn question(&self) -> Option<Question> {
        let review = self.review.as_ref().filter(|review| review.decisive().is_none())?;
        review.asking.as_ref().map(coaching::question)
    }

    pub fn hear(&mut self, answer: Answer) {
        if let Some(review) = &mut self.review {
            review.hear(coaching::finding(answer));
        }
    }

    /// The plain mistake that a person has just made.
    pub fn slip(&self) -> Option<&Mistake> {
        let mistake = self.review.as_ref().filter(|_| !self.is_of_round)?.mistakes.first()?;
        mistake.reason.is_plain().then_some(mistake)
    }

    fn as_it_stands(&self, slip: &Mistake, contest: &Contest) -> Mistake {
        match contest.moves().get(self.moves.len()) {
            Some(&reply) => {
                coaching::after_reply(slip, contest.board(), contest.terms().rule, reply)
            }
            None => slip.clone(),
        }
    }

    pub fn why_lost(&self, Narrator { contest, language }: Narrator) -> Option<String> {
        let review = self.review.as_ref()?;
        let told = review.plainest_cause()?;
        let side = Text::of_colour(told.colour).get(language);
        let when = if contest.person().is_some() { Text::AtMoveYou } else { Text::AtMove };
        let who = when.fill(language, &[&told.index, &side]);
        let mut words = coaching::sentence(told, &who, language);
        words += &match review.decisive().filter(|&it| it != told) {
            Some(decisive) => Text::TroubleBegan.fill(language, &[&decisive.index]),
            None => Text::TryGreen.say(language),
        };
        Some(words)
    }

    pub fn offer(&self, narrator: Narrator) -> Option<Sheet> {
        let (slip, Narrator { contest, language }) = (self.slip()?, narrator);
        let who = narrator.name(contest.round().seat_of(slip.colour));
        let mut words = coaching::sentence(slip, who, language);
        if !self.as_it_stands(slip, contest).line.is_empty() {
            words += Text::SeeNumbers.get(language);
        }
        let take_back = contest.undo_target().map(|_| (Text::TakeBack, PlayCommand::Undo.into()));
        Some(Sheet { buttons: take_back.collect_vec(), ..Sheet::prompt(words) })
    }

    pub fn marks(
        &self,
        contest: &Contest,
        preferences: &Preferences,
        shows_slip: bool,
    ) -> Vec<Mark> {
        let (board, rule, mut marks) = (contest.board(), contest.terms().rule, Vec::new());
        if let Some(told) = self.review.as_ref().and_then(Review::plainest_cause) {
            marks = coaching::marks(told, board, false);
            coaching::mark_better(told, board, &mut marks);
        } else if contest.is_under_way() {
            marks = coaching::threat_marks(board, rule, preferences);
            if let Some(slip) = self.slip().filter(|_| shows_slip) {
                let mut slip = self.as_it_stands(slip, contest);
                // The bands of the position as it is now say more.
                slip.rows.retain(|_| marks.is_empty());
                marks.extend(coaching::marks(&slip, board, true));
            }
        }
        marks
    }
}
