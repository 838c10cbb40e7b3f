//! Turns the state of a match into sentences.

use crate::contest::{Contest, Opening, Seat, UndoRule};
use crate::game::Rule;
use crate::settings::Language;
use crate::widgets::Text;

fn seat_name(seat: Seat) -> Text {
    [Text::PlayerOne, Text::PlayerTwo][seat as usize]
}

fn help_of(opening: Opening) -> Option<Text> {
    Some(match opening {
        Opening::None => return None,
        Opening::Swap => Text::HelpSwap,
        Opening::Swap2 => Text::HelpSwap2,
        Opening::Swap1 => Text::HelpSwap1,
        Opening::Rif => Text::HelpRif,
        Opening::Yamaguchi => Text::HelpYamaguchi,
        Opening::Soosyrv8 => Text::HelpSoosyrv8,
        Opening::Taraguchi10 => Text::HelpTaraguchi10,
    })
}

pub fn level_name(level: u8) -> Text {
    use Text::*;
    [Level1, Level2, Level3, Level4, Level5, Level6, Level7, Level8][usize::from(level) - 1]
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
    fn say(self, text: Text) -> String {
        text.get(self.language).to_string()
    }

    /// A player goes by their colour, unless colours can change hands or one is the computer.
    pub fn name(self, seat: Seat) -> &'static str {
        let round = self.contest.round();
        let name = match (self.contest.person(), self.contest.terms().opening) {
            (Some(person), _) if person == seat => Text::You,
            (Some(_), _) => Text::Computer,
            (None, Opening::None) => Text::of_colour(round.colour_of(seat)),
            _ => seat_name(seat),
        };
        name.get(self.language)
    }

    /// `text` with `seat` as `{0}` and the opponent as `{1}`.
    pub fn about(self, text: Text, seat: Seat) -> String {
        match self.contest.person() {
            Some(person) if text == Text::ColoursChosen => self.colours_for(person),
            _ => self
                .personal(text, seat)
                .fill(self.language, &[&self.name(seat), &self.name(seat.other())]),
        }
    }

    /// `text`, about whoever is to move.
    pub fn about_turn(self, text: Text) -> String {
        self.about(text, self.contest.round().turn())
    }

    /// Against the computer, sentences speak to the person. `text` is about `seat`.
    fn personal(self, text: Text, seat: Seat) -> Text {
        let Some(person) = self.contest.person() else { return text };
        let either = |yours, computers| if seat == person { yours } else { computers };
        match text {
            Text::Wins => either(Text::YouWin, Text::ComputerWins),
            Text::MatchWon => either(Text::YouWinMatch, Text::ComputerWinsMatch),
            Text::LayThree => either(Text::YouLayThree, Text::ComputerLaysThree),
            Text::LayTwoMore => either(Text::YouLayTwoMore, Text::ComputerLaysTwoMore),
            Text::ChooseColour => either(Text::YouChoose, Text::ComputerChooses),
            Text::AskResign => Text::AskYouResign,
            Text::WonByResignation => either(Text::YouResigned, text),
            Text::MoveTimeout => either(Text::YourMoveTimeout, text),
            Text::TotalTimeout => either(Text::YourTotalTimeout, text),
            Text::UndoUsed => Text::YourUndoUsed,
            Text::UndoUsedUp => Text::YourUndoUsedUp,
            _ => text,
        }
    }

    fn colours_for(self, person: Seat) -> String {
        let round = self.contest.round();
        let computer_chose = round.actors()[round.opening_acts() - 1] != person;
        let text = if computer_chose { Text::ComputerChose } else { Text::YouChose };
        let colour = |seat| Text::of_colour(round.colour_of(seat)).get(self.language);
        text.fill(self.language, &[&colour(person), &colour(person.other())])
    }

    pub fn match_result(self) -> String {
        let points = |seat| self.contest.points(seat);
        match self.contest.leader() {
            Some(seat) => self
                .personal(Text::MatchWon, seat)
                .fill(self.language, &[&self.name(seat), &points(seat), &points(seat.other())]),
            None => Text::MatchTied.fill(self.language, &[&points(Seat::First)]),
        }
    }

    pub fn rules_in_force(self) -> Vec<String> {
        let limits = self.contest.clocks().limits();
        let terms = self.contest.terms();
        let mut rules = vec![self.say(match terms.rule {
            Rule::Freestyle => Text::HelpFreestyle,
            Rule::Standard => Text::HelpStandard,
            Rule::Renju => Text::HelpRenju,
        })];
        rules.extend(help_of(terms.opening).map(|help| self.say(help)));
        if let Some(person) = self.contest.person() {
            let side = match terms.opening {
                Opening::None => Text::of_colour(self.contest.round().colour_of(person)),
                _ => seat_name(person),
            };
            rules.push(
                Text::HelpComputer.fill(self.language, &[&side.get(self.language), &terms.level]),
            );
        }
        rules.push(self.say(Text::HelpPoints));
        if limits.per_move > 0 {
            rules.push(Text::HelpMoveLimit.fill(self.language, &[&limits.per_move]));
        }
        if limits.total > 0 {
            rules.push(Text::HelpTotalLimit.fill(self.language, &[&duration(limits.total.into())]));
        } else if limits.per_move == 0 {
            rules.push(self.say(Text::HelpNoLimits));
        }
        if limits.increment > 0 {
            rules.push(Text::HelpIncrement.fill(self.language, &[&limits.increment]));
        }
        rules.push(self.say(match terms.undo {
            UndoRule::Once => Text::HelpUndoOnce,
            UndoRule::Unlimited => Text::HelpUndoUnlimited,
        }));
        rules.push(self.say(Text::HelpPassAndDraw));
        rules
    }
}
