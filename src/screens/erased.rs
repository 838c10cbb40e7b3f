//! Screens with different commands, behind one type.

use std::any::Any;

use super::{Context, Handover, Question, Screen, Situation};
use crate::contest::Moment;
use crate::game::Point;
use crate::record::{Reader, Record};
use crate::seam::{Answer, Keystroke, Start, Store};
use crate::settings::{Language, Progress};
use crate::study::{Document, FileVersion, Games};
use crate::widgets::{Action, AnyCommand, Field, Item, List, Page, Sheet};

/// A screen in an executable's list.
#[derive(Clone, Copy)]
pub struct Listing {
    pub open: fn(&Start, &mut Context) -> Box<dyn AnyScreen>,
    reader: Option<Reader>,
    /// The home screen's. It is named in the list, so that one without it links no puzzles or lessons.
    pub progress_page: Option<ProgressPage>,
}

pub type ProgressPage = fn(&Progress, Language) -> Sheet;

impl Listing {
    pub const fn of<S: Screen>() -> Listing {
        Listing {
            open: |start, context| Box::new(S::restore(start, context)),
            reader: S::READER,
            progress_page: None,
        }
    }

    pub const fn with_progress_page(self, page: ProgressPage) -> Listing {
        Listing { progress_page: Some(page), ..self }
    }

    /// That of the screen that studies records, if the list has one.
    pub fn reader(screens: &[Listing]) -> Option<Reader> {
        screens.iter().find_map(|screen| screen.reader)
    }
}

/// Declares `AnyScreen`, and passes each of the listed methods on to [`Screen`] as it is.
macro_rules! any_screen {
    ($(fn $name:ident($this:ident: $receiver:ty $(, $argument:ident: $kind:ty)*) $(-> $result:ty)?;)*) => {
        pub trait AnyScreen: Any {
            fn action_at(&self, point: Point) -> Action;
            /// `None` for a command that is not this screen's.
            fn is_enabled(&self, command: &AnyCommand, situation: &Situation) -> Option<bool>;
            fn run_own(&mut self, command: &AnyCommand, context: &mut Context);
            $(fn $name($this: $receiver $(, $argument: $kind)*) $(-> $result)?;)*
        }

        impl<S: Screen> AnyScreen for S {
            fn action_at(&self, point: Point) -> Action {
                S::command_at(point).into()
            }

            fn is_enabled(&self, command: &AnyCommand, situation: &Situation) -> Option<bool> {
                Some(self.enabled(command.get()?, situation))
            }

            fn run_own(&mut self, command: &AnyCommand, context: &mut Context) {
                if let Some(command) = command.get() {
                    self.run(command, context);
                }
            }

            $(fn $name($this: $receiver $(, $argument: $kind)*) $(-> $result)? {
                Screen::$name($this $(, $argument)*)
            })*
        }
    };
}

any_screen! {
    fn view(self: &Self, situation: &Situation) -> Page;
    fn menu(self: &Self, situation: &Situation) -> Vec<Item>;
    fn key(self: &Self, stroke: Keystroke, is_aiming: bool) -> Option<Action>;
    fn field(self: &mut Self) -> Option<&mut Field>;
    fn list(self: &mut Self) -> Option<&mut List>;
    fn spend(self: &mut Self, millis: u64, context: &mut Context);
    fn settle(self: &mut Self, context: &mut Context);
    fn next_wake(self: &Self, now: Moment) -> Option<Moment>;
    fn wants(self: &Self, situation: &Situation) -> Option<Question>;
    fn hear(self: &mut Self, answer: Answer, context: &mut Context);
    fn unstored(self: &mut Self, situation: &Situation) -> Option<Store>;
    fn prepare_to_end(self: &mut Self);
    fn has_records(self: &Self) -> bool;
    fn games(self: &Self) -> Games;
    fn shown_line(self: &Self) -> Record;
    fn document(self: &Self) -> Option<&Document>;
    fn mark_saved(self: &mut Self, file: FileVersion, edition: u32);
    fn close(self: &mut Self);
    fn receive(self: &mut Self, handover: Handover, context: &mut Context) -> Option<Handover>;
}
