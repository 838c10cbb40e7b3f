use super::{Browse, PageTask, Platform, Setting};
use crate::contest::{Choice, Contest, Outcome, Stage};
use crate::game::{Colour, Point};
use crate::study::{Mode, Study};

/// What fills the window. The match waits, untouched, while another is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Match,
    Study,
    Puzzles,
}

/// What a click or a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Place(Point),
    Choose(Choice),
    NewMatch,
    RestartRound,
    HowToPlay,
    Settings,
    Resign,
    Undo,
    Pause,
    Hint,
    Review,
    Show(Screen),
    Study(Command),
    Puzzle(PuzzleCommand),
    Keys,
    WhatsNew,
    About,
    Exit,
    /// Close the window and keep the match for next time.
    Leave,
    Open,
    SaveAs,
    CopyMoves,
    Paste,
    WebVersion,
    AskPage(PageTask),
    Browse(Browse),
    Set(Setting),
    OpenMenu(usize),
    /// Opens a menu from a button, as it is let go.
    PopUp(usize),
    /// An item of the open menu.
    MenuItem(usize),
    /// The open dialog's main button.
    Confirm,
    Cancel,
    /// One of the open dialog's text fields.
    EditField(usize),
    /// Turns to a page of the open dialog.
    Page(usize),
    /// Brings a line of the study's notes to the top.
    Scroll(usize),
}

/// What only a study can be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Step(isize),
    Sibling {
        forward: bool,
    },
    /// To a later or earlier game of the file.
    Game(isize),
    /// To a position of the review's graph.
    Reviewed(usize),
    Delete,
    Analyse,
    Solve,
    /// Starts or stops the computer's replies.
    Oppose,
    SetUp,
    Brush(Option<Colour>),
    ToMove(Colour),
    Clear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleCommand {
    Open(usize),
    Retry,
    ShowSolution,
}

/// All that decides which actions are enabled.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub platform: Platform,
    pub screen: Screen,
    pub contest: &'a Contest,
    pub study: &'a Study,
}

impl Situation<'_> {
    pub fn can_hint(self) -> bool {
        let round = self.contest.round();
        if self.screen == Screen::Study {
            return !self.study.position().is_over() && !self.study.awaits_reply;
        }
        self.screen == Screen::Match
            && round.outcome.is_none()
            && round.stage() == Stage::Playing
            && !self.contest.is_computers_turn()
    }
}

impl Command {
    fn is_enabled(self, study: &Study) -> bool {
        match self {
            Command::Step(..0) | Command::Delete => study.path().len() > 1,
            Command::Step(_) => !study.is_at_end(),
            Command::Sibling { .. } => study.sibling(true).is_some(),
            Command::Game(step) => {
                study.game().checked_add_signed(step).is_some_and(|n| n < study.records().len())
            }
            Command::Solve => study.proof.is_some() || !study.position().is_over(),
            Command::Oppose => study.mode != Mode::Explore || !study.position().is_over(),
            _ => true,
        }
    }
}

impl Action {
    fn concerns_the_match(self) -> bool {
        use {Action::*, Setting::*};
        matches!(
            self,
            Choose(_)
                | NewMatch
                | RestartRound
                | Settings
                | Resign
                | Action::Undo
                | Pause
                | Set(Size(_) | Opening(_) | Computer(_) | Setting::Undo(_) | Limits(_))
        )
    }

    /// The one answer for buttons, menu items and shortcuts alike.
    pub fn is_enabled(self, situation: Situation) -> bool {
        let Situation { platform, screen, contest, study } = situation;
        match self {
            Action::Hint => situation.can_hint(),
            Action::Study(command) => screen == Screen::Study && command.is_enabled(study),
            Action::Review if screen == Screen::Study => study.length() > 0,
            Action::Review => screen == Screen::Match && contest.has_stones(),
            Action::CopyMoves if screen == Screen::Study => study.path().len() > 1,
            Action::CopyMoves => screen == Screen::Match && !contest.round().moves().is_empty(),
            Action::SaveAs | Action::Set(Setting::Rule(_)) => screen != Screen::Puzzles,
            Action::Exit if platform == Platform::Page => screen == Screen::Match,
            Action::Show(other) => other != screen,
            _ if screen != Screen::Match => !self.concerns_the_match(),
            Action::Place(_) | Action::Choose(_) => !contest.is_computers_turn(),
            Action::Resign | Action::RestartRound | Action::Pause => contest.is_under_way(),
            Action::Undo => {
                !matches!(contest.round().outcome, Some(Outcome::Resignation(_) | Outcome::Time(_)))
            }
            _ => true,
        }
    }
}
