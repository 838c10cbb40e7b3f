use super::{Context, Handover, Situation};
use crate::contest::Moment;
use crate::engine::Request;
use crate::game::Point;
use crate::record::{Reader, Record};
use crate::seam::{Answer, Keystroke, Start, Store, Task};
use crate::study::{Document, FileVersion, Games};
use crate::widgets::{Action, Command, Field, Item, List, Page};

/// The least time between a stone and the computer's next in a study or a puzzle.
pub(super) const PAUSE_MILLIS: u64 = 550;

/// Work for the engine.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub task: Task,
    pub request: Request,
}

/// All that the shell knows of a screen. No method has a default, so none can be forgotten.
pub trait Screen: Sized + 'static {
    type Command: Command;

    /// That of a screen that studies records. With no such screen the shell offers to open none.
    const READER: Option<Reader>;

    fn restore(start: &Start, context: &mut Context) -> Self;

    fn view(&self, situation: &Situation) -> Page;

    /// Its items and their shortcuts, also while it is hidden. Of items that read the same, the
    /// menu has one, and prefers one that is enabled.
    fn menu(&self, situation: &Situation) -> Vec<Item>;

    /// A key's meaning here. One that has none goes to the tools' letters and then to the board,
    /// whose frame shows while the player `is_aiming`.
    fn key(&self, stroke: Keystroke, is_aiming: bool) -> Option<Action>;

    /// Its own field, while that has the keyboard. The shell edits it, and `settle` finds what
    /// follows. Meanwhile `key` is asked only about Up, Down, the page keys, Enter, Esc and Tab.
    fn field(&mut self) -> Option<&mut Field>;

    /// Its own list, while that is shown. The shell scrolls it, and moves its selection.
    fn list(&mut self) -> Option<&mut List>;

    /// What a click on the board means.
    fn command_at(point: Point) -> Self::Command;

    /// The one answer for buttons, menu items and keys alike.
    fn enabled(&self, command: Self::Command, situation: &Situation) -> bool;

    fn run(&mut self, command: Self::Command, context: &mut Context);

    /// Called before each event, with the time that the screen has been in view since the last.
    fn spend(&mut self, millis: u64, context: &mut Context);

    /// Called after each event, shown or not, to do whatever has become due.
    fn settle(&mut self, context: &mut Context);

    /// When something next becomes due, if the screen stays in view.
    fn next_wake(&self, now: Moment) -> Option<Moment>;

    /// What the engine should be working on. The shell compares it with the running job after each
    /// event, so no answer can land on another position.
    fn wants(&self, situation: &Situation) -> Option<Question>;

    fn hear(&mut self, answer: Answer, context: &mut Context);

    /// What storage has yet to be told. Asked after each event until there is nothing more, so no
    /// command can forget to save.
    fn unstored(&mut self, situation: &Situation) -> Option<Store>;

    /// Called before `unstored` when the game may be about to end, for what is not worth a write
    /// of its own at other times.
    fn prepare_to_end(&mut self);

    /// Whether Save is offered. It is asked for every frame of a menu, so it makes no records.
    fn has_records(&self) -> bool;

    /// What is saved as SGF.
    fn games(&self) -> Games;

    /// The game as far as it is on the board, which is what the other formats get.
    fn shown_line(&self) -> Record;

    /// The shell asks before it replaces or closes one that has unsaved changes.
    fn document(&self) -> Option<&Document>;

    /// Takes note that `file` holds that `edition` of its document.
    fn mark_saved(&mut self, file: FileVersion, edition: u32);

    /// Gives up its document.
    fn close(&mut self);

    /// Takes games that it has a use for, and gives back any others.
    fn receive(&mut self, handover: Handover, context: &mut Context) -> Option<Handover>;
}

/// The methods that concern games and documents, for a screen that has none.
macro_rules! holds_no_games {
    () => {
        holds_no_games!(of its own);

        fn receive(&mut self, games: super::Handover, _: &mut Context) -> Option<super::Handover> {
            Some(games)
        }
    };
    (of its own) => {
        fn list(&mut self) -> Option<&mut crate::widgets::List> {
            None
        }

        fn prepare_to_end(&mut self) {}

        fn has_records(&self) -> bool {
            false
        }

        fn games(&self) -> crate::study::Games {
            Default::default()
        }

        fn shown_line(&self) -> crate::record::Record {
            Default::default()
        }

        fn document(&self) -> Option<&crate::study::Document> {
            None
        }

        fn mark_saved(&mut self, _: crate::study::FileVersion, _: u32) {}

        fn close(&mut self) {}
    };
}
pub(super) use holds_no_games;
