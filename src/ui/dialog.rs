//! The dialogs, and what each one says and offers.

use super::wording::Narrator;
use super::{Action, Alert, Browser, Field, Language, Message, PageTask, Setting, Text};
use crate::contest::{Contest, Limits, Outcome, UndoRule, parse_seconds};
use crate::record::Format;

/// Room for a wrong entry to be seen as typed.
const FIELD_CHARACTERS: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    Message(Message),
    Question(Question),
    Limits(LimitsForm),
    Browser(Box<Browser>),
    /// Which format a page is to save in.
    Formats,
    /// The result of a match that the player has ended.
    Farewell,
}

/// Something that happens only if the player confirms it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    NewMatch,
    NewMatchWithLimits,
    NewMatchAfterTimeout,
    /// A change of terms that needs a new match.
    Change(Setting),
    RestartRound,
    Resign,
    /// Another study would take the place of one with unsaved changes.
    DiscardStudy,
    DeleteMoves,
    Exit,
    EndMatch,
}

/// The move limit and the total limit as they are being typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LimitsForm {
    pub fields: [Field; 2],
}

impl LimitsForm {
    pub fn new(limits: Limits) -> LimitsForm {
        let field = |seconds: u32| Field::new(seconds.to_string(), FIELD_CHARACTERS);
        LimitsForm { fields: [field(limits.per_move), field(limits.total)] }
    }

    /// The limits, or which field is wrong.
    pub fn limits(&self) -> Result<Limits, usize> {
        let seconds = |index: usize| parse_seconds(self.fields[index].text()).ok_or(index);
        Ok(Limits { per_move: seconds(0)?, total: seconds(1)? })
    }
}

/// A dialog's contents, ready to lay out.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub title: String,
    pub paragraphs: Vec<String>,
    pub fields: Vec<SheetField>,
    /// The main one first.
    pub buttons: Vec<(Text, Action)>,
    pub kind: SheetKind,
    /// Lies under the rest, which is empty unless the browser has an alert.
    pub browser: Option<Box<Browser>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SheetKind {
    #[default]
    Centred,
    /// A strip above the board, so that every stone stays in view.
    Banner,
    /// Like a banner, but not modal.
    Prompt,
}

#[derive(Clone, Debug)]
pub struct SheetField {
    pub label: Text,
    pub field: Field,
    pub complaint: Option<Text>,
}

impl Sheet {
    /// What Tab moves between, in order.
    pub fn controls(&self) -> Vec<Action> {
        let buttons = self.buttons.iter().map(|&(_, action)| action);
        (0..self.fields.len()).map(Action::EditField).chain(buttons).collect()
    }

    pub(super) fn is_wide_banner(&self) -> bool {
        self.kind == SheetKind::Banner && self.buttons.len() > 2
    }

    /// The result of a round that has ended while its match goes on.
    pub fn of_round_result(contest: &Contest, language: Language) -> Option<Sheet> {
        let narrator = Narrator { contest, language };
        let (title, detail) = match contest.round().outcome? {
            Outcome::Five(winner) => {
                (narrator.about(Text::Wins, winner), narrator.say(Text::WonByFive))
            }
            Outcome::Resignation(winner) => (
                narrator.about(Text::Wins, winner),
                narrator.about(Text::WonByResignation, winner.other()),
            ),
            Outcome::Draw => (narrator.say(Text::Draw), narrator.say(Text::BoardFull)),
            Outcome::Time(_) => return None,
        };
        let mut buttons = vec![(Text::NextRound, Action::Confirm)];
        let lost_to_computer = contest
            .person()
            .is_some_and(|person| contest.round().outcome == Some(Outcome::Five(person.other())));
        if (lost_to_computer || contest.terms().undo == UndoRule::Unlimited)
            && contest.undo_target().is_ok()
        {
            buttons.push((Text::Undo, Action::Undo));
        }
        buttons.push((Text::Review, Action::Review));
        Some(Sheet {
            title,
            paragraphs: vec![detail],
            buttons,
            kind: SheetKind::Banner,
            ..Sheet::default()
        })
    }

    pub fn of_dialog(dialog: &Dialog, contest: &Contest, language: Language) -> Sheet {
        let narrator = Narrator { contest, language };
        let sheet = |title, paragraphs, labels: &[Text]| Sheet {
            title: narrator.say(title),
            paragraphs,
            buttons: labels.iter().copied().zip([Action::Confirm, Action::Cancel]).collect(),
            ..Sheet::default()
        };
        match dialog {
            Dialog::Message(message) => {
                let (title, paragraphs) = narrator.message(message);
                let label = if *message == Message::Paused { Text::Resume } else { Text::Ok };
                sheet(title, paragraphs, &[label])
            }
            Dialog::Question(question) => {
                let (title, paragraphs, labels) = ask(*question, narrator);
                let mut sheet = sheet(title, paragraphs, &labels);
                if *question == Question::Exit {
                    sheet.buttons.insert(1, (Text::Leave, Action::Leave));
                }
                sheet
            }
            Dialog::Limits(form) => {
                let row = |(label, field): (Text, &Field)| SheetField {
                    label,
                    field: field.clone(),
                    complaint: parse_seconds(field.text()).is_none().then_some(Text::BadSeconds),
                };
                let labels = [Text::MoveLimit, Text::TotalLimit];
                let hint = vec![narrator.say(Text::LimitsHint)];
                Sheet {
                    fields: labels.into_iter().zip(&form.fields).map(row).collect(),
                    ..sheet(Text::Settings, hint, &[Text::Ok, Text::Cancel])
                }
            }
            Dialog::Browser(browser) => {
                let over = browser.alert.as_ref().map(|alert| {
                    let (title, paragraphs) = alert.words(language);
                    match alert {
                        Alert::Replace(_) => sheet(title, paragraphs, &[title, Text::Cancel]),
                        _ => sheet(title, paragraphs, &[Text::Ok]),
                    }
                });
                Sheet { browser: Some(browser.clone()), ..over.unwrap_or_default() }
            }
            Dialog::Formats => {
                let labels = [Text::AsSgf, Text::AsPsq, Text::AsText, Text::AsPicture];
                let actions = Format::ALL.map(|format| Action::AskPage(PageTask::Save(format)));
                let formats = labels.into_iter().zip(actions);
                Sheet {
                    buttons: formats.chain([(Text::Cancel, Action::Cancel)]).collect(),
                    ..sheet(Text::SaveTitle, vec![narrator.say(Text::AskFormat)], &[])
                }
            }
            Dialog::Farewell => {
                sheet(Text::MatchOver, vec![narrator.match_result()], &[Text::Close])
            }
        }
    }
}

/// A question's title, its paragraphs, and the labels for yes and no.
fn ask(question: Question, narrator: Narrator) -> (Text, Vec<String>, [Text; 2]) {
    let turn = narrator.contest.round().turn();
    let plain = |title, text| (title, vec![narrator.about(text, turn)], [title, Text::Cancel]);
    match question {
        Question::NewMatch => plain(Text::NewMatch, Text::AskNewMatch),
        Question::Resign => {
            let question = narrator.about(Text::AskResign, narrator.contest.resigner());
            (Text::Resign, vec![question], [Text::Resign, Text::Cancel])
        }
        Question::Exit => {
            (Text::Exit, vec![narrator.say(Text::AskExit)], [Text::EndMatch, Text::Cancel])
        }
        Question::DiscardStudy => (
            Text::Unsaved,
            vec![narrator.say(Text::AskDiscard)],
            [Text::Discard, Text::BackToStudy],
        ),
        Question::EndMatch => plain(Text::EndMatch, Text::AskEndMatch),
        Question::DeleteMoves => plain(Text::DeleteMove, Text::AskDelete),
        Question::Change(_) => plain(Text::NewMatch, Text::AskChange),
        Question::RestartRound => plain(Text::RestartRound, Text::AskRestart),
        Question::NewMatchWithLimits => (
            Text::LimitsChanged,
            vec![narrator.say(Text::AskMatchWithLimits)],
            [Text::NewMatch, Text::PlayOn],
        ),
        Question::NewMatchAfterTimeout => (
            Text::MatchOver,
            vec![narrator.about(Text::TotalTimeout, turn), narrator.match_result()],
            [Text::NewMatch, Text::Close],
        ),
    }
}
