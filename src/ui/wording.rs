//! Turns the state of a match into sentences.

use super::{Language, Text};
use crate::contest::{Contest, Seat};
use crate::game::Colour;

const RELEASE_DATE: &str = "2026-12-25";

/// Something to read and dismiss.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    HowToPlay,
    About,
    MoveTimeout(Seat),
    UndoUsed(Seat),
    UndoUsedUp(Seat),
    UndoNoStone,
}

pub fn colour_name(colour: Colour) -> Text {
    match colour {
        Colour::Black => Text::Black,
        Colour::White => Text::White,
    }
}

pub fn points(points: i32, language: Language) -> String {
    let text = if points.abs() == 1 { Text::OnePoint } else { Text::Points };
    text.fill(language, &[&points])
}

pub fn duration(seconds: u64) -> String {
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// Speaks of one match in one language.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub contest: &'a Contest,
    pub language: Language,
}

impl Narrator<'_> {
    pub fn say(self, text: Text) -> String {
        text.get(self.language).to_string()
    }

    pub fn name(self, seat: Seat) -> &'static str {
        colour_name(self.contest.round().colour_of(seat)).get(self.language)
    }

    /// `text` with `seat` as `{0}` and the opponent as `{1}`.
    pub fn about(self, text: Text, seat: Seat) -> String {
        text.fill(self.language, &[&self.name(seat), &self.name(seat.other())])
    }

    pub fn match_result(self) -> String {
        let points = |seat| self.contest.points(seat);
        match self.contest.leader() {
            Some(seat) => Text::MatchWon
                .fill(self.language, &[&self.name(seat), &points(seat), &points(seat.other())]),
            None => Text::MatchTied.fill(self.language, &[&points(Seat::First)]),
        }
    }

    /// A message's title and its paragraphs.
    pub fn message(self, message: &Message) -> (Text, Vec<String>) {
        match *message {
            Message::HowToPlay => (Text::HowToPlay, self.rules_in_force()),
            Message::About => {
                let version = env!("CARGO_PKG_VERSION");
                let version = Text::AboutVersion.fill(self.language, &[&version, &RELEASE_DATE]);
                let rest = [Text::AboutOrigin, Text::AboutLicences].map(|text| self.say(text));
                (Text::Title, [version].into_iter().chain(rest).collect())
            }
            Message::MoveTimeout(seat) => {
                (Text::TimeIsUp, vec![self.about(Text::MoveTimeout, seat)])
            }
            Message::UndoUsed(seat) => (Text::Undo, vec![self.about(Text::UndoUsed, seat)]),
            Message::UndoUsedUp(seat) => (Text::Undo, vec![self.about(Text::UndoUsedUp, seat)]),
            Message::UndoNoStone => (Text::Undo, vec![self.say(Text::UndoNoStone)]),
        }
    }

    fn rules_in_force(self) -> Vec<String> {
        let limits = self.contest.clocks().limits();
        let mut rules = vec![self.say(Text::HelpFreestyle), self.say(Text::HelpPoints)];
        if limits.per_move > 0 {
            rules.push(Text::HelpMoveLimit.fill(self.language, &[&limits.per_move]));
        }
        if limits.total > 0 {
            rules.push(Text::HelpTotalLimit.fill(self.language, &[&duration(limits.total.into())]));
        } else if limits.per_move == 0 {
            rules.push(self.say(Text::HelpNoLimits));
        }
        rules.push(self.say(Text::HelpUndoOnce));
        rules
    }
}
