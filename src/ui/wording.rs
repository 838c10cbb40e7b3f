//! Turns the state of a match into sentences.

use super::{Alert, Language, Text};
use crate::contest::{Contest, Opening, Seat, UndoRule};
use crate::game::{Colour, Rule};

const RELEASE_DATE: &str = "2026-12-25";
/// Bad lines beyond these are only counted, so that the notice fits the window.
const MAX_QUOTED_LINES: usize = 5;
const MAX_QUOTED_CHARACTERS: usize = 40;

/// Something to read and dismiss.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    HowToPlay,
    About,
    MoveTimeout(Seat),
    UndoUsed(Seat),
    UndoUsedUp(Seat),
    UndoNoStone,
    Paused,
    Keys,
    StudyKeys,
    WhatsNew,
    /// What was odd about a record, each with its game if the file has several.
    Warnings(Vec<(Option<usize>, String)>),
    Notice(Notice),
}

/// News from the host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// `file` could not be read, or is from a `newer` version, and was renamed.
    SetAside {
        file: String,
        kept_as: String,
        newer: bool,
    },
    CannotSave,
    SecondCopy,
    NoStorage,
    SecondTab,
    NoKeptGames,
    /// With the page's path, if it is installed.
    WebVersion(Option<String>),
    File(Alert),
    /// The lines of `settings.conf` that were skipped, with their numbers.
    BadSettings(Vec<(usize, String)>),
}

fn seat_name(seat: Seat) -> Text {
    [Text::PlayerOne, Text::PlayerTwo][seat as usize]
}

pub fn colour_name(colour: Colour) -> Text {
    match colour {
        Colour::Black => Text::Black,
        Colour::White => Text::White,
    }
}

pub fn level_name(level: u8) -> Text {
    use Text::*;
    [Level1, Level2, Level3, Level4, Level5, Level6, Level7, Level8][usize::from(level) - 1]
}

pub fn level(level: u8, language: Language) -> String {
    level_name(level).fill(language, &[&level])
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

    /// A player goes by their colour, unless colours can change hands or one is the computer.
    pub fn name(self, seat: Seat) -> &'static str {
        let round = self.contest.round();
        let name = match (self.contest.person(), round.opening) {
            (Some(person), _) if person == seat => Text::You,
            (Some(_), _) => Text::Computer,
            (None, Opening::None) => colour_name(round.colour_of(seat)),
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
        let computer_chose = round.placer(round.opening_length() - 1) == person;
        let text = if computer_chose { Text::ComputerChose } else { Text::YouChose };
        let colour = |seat| colour_name(round.colour_of(seat)).get(self.language);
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
            Message::Paused => (Text::Pause, vec![self.say(Text::Paused)]),
            Message::Keys => (Text::Keys, self.list(Text::KeysTable)),
            Message::StudyKeys => (Text::Keys, self.list(Text::StudyKeysTable)),
            Message::Warnings(ref warnings) => {
                let quoted = warnings.iter().take(MAX_QUOTED_LINES).map(|(game, sentence)| {
                    let sentence: String =
                        sentence.chars().filter(|c| !c.is_control()).take(120).collect();
                    match game {
                        Some(game) => Text::InGame.fill(self.language, &[game, &sentence]),
                        None => sentence,
                    }
                });
                let count = Text::RecordWarnings.fill(self.language, &[&warnings.len()]);
                (Text::NoticeTitle, [count].into_iter().chain(quoted).collect())
            }
            Message::WhatsNew => (Text::WhatsNew, self.list(Text::News)),
            Message::Notice(ref notice) => self.notice(notice),
        }
    }

    fn list(self, text: Text) -> Vec<String> {
        text.get(self.language).lines().map(String::from).collect()
    }

    fn notice(self, notice: &Notice) -> (Text, Vec<String>) {
        let paragraphs = match notice {
            Notice::File(alert) => return alert.words(self.language),
            Notice::SetAside { file, kept_as, newer } => {
                let text = if *newer { Text::FileIsNewer } else { Text::FileIsDamaged };
                vec![text.fill(self.language, &[file, kept_as])]
            }
            Notice::CannotSave => vec![self.say(Text::CannotSave)],
            Notice::SecondCopy => vec![self.say(Text::SecondCopy)],
            Notice::NoStorage => vec![self.say(Text::NoStorage)],
            Notice::SecondTab => vec![self.say(Text::SecondTab)],
            Notice::NoKeptGames => return (Text::MyGames, vec![self.say(Text::NoKeptGames)]),
            Notice::WebVersion(None) => {
                return (Text::WebVersion, self.list(Text::WebVersionMissing));
            }
            Notice::WebVersion(Some(path)) => {
                let path = path.replace(char::is_control, "?");
                return (Text::WebVersion, vec![self.say(Text::WebVersionOpens), path]);
            }
            Notice::BadSettings(lines) => {
                let quoted = lines.iter().take(MAX_QUOTED_LINES).map(|(number, line)| {
                    let printable = line.chars().map(|c| if c.is_control() { ' ' } else { c });
                    let line: String = printable.take(MAX_QUOTED_CHARACTERS).collect();
                    Text::QuotedLine.fill(self.language, &[number, &line])
                });
                [Text::BadSettings.fill(self.language, &[&lines.len()])]
                    .into_iter()
                    .chain(quoted)
                    .collect()
            }
        };
        (Text::NoticeTitle, paragraphs)
    }

    fn rules_in_force(self) -> Vec<String> {
        let limits = self.contest.clocks().limits();
        let terms = self.contest.terms();
        let mut rules = vec![self.say(match terms.rule {
            Rule::Freestyle => Text::HelpFreestyle,
            Rule::Standard => Text::HelpStandard,
            Rule::Renju => Text::HelpRenju,
        })];
        match terms.opening {
            Opening::None => {}
            Opening::Swap => rules.push(self.say(Text::HelpSwap)),
            Opening::Swap2 => rules.push(self.say(Text::HelpSwap2)),
        }
        if let Some(person) = self.contest.person() {
            let side = match terms.opening {
                Opening::None => colour_name(self.contest.round().colour_of(person)),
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
        rules.push(self.say(match terms.undo {
            UndoRule::Once => Text::HelpUndoOnce,
            UndoRule::Unlimited => Text::HelpUndoUnlimited,
        }));
        rules
    }
}
