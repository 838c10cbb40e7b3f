//! What a click or a key asks for.

use std::any::Any;
use std::fmt;
use std::rc::Rc;

use crate::game::Point;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Command(AnyCommand),
    Place(Point),
    /// Shows the red frame on a point, or hides it.
    Aim(Option<Point>),
    OpenMenu(usize),
    /// Opens a menu from a button, as it is let go.
    PopUp(usize),
    /// An item of the open menu.
    MenuItem(usize),
    /// The open dialog's main button.
    Confirm,
    Cancel,
    /// One of the open dialog's text fields. They are the first stops of the focus.
    EditField(usize),
    /// Moves the number in a field to its next rung, up or else down.
    Nudge {
        field: usize,
        is_up: bool,
    },
    /// Chooses an option in a row of the open dialog's choices.
    Pick {
        row: usize,
        option: usize,
    },
    /// Chooses the next option in such a row, or else the one before.
    Step {
        row: usize,
        is_on: bool,
    },
    /// Turns to a page of the open dialog.
    Page(usize),
    /// Brings a line of the notes to the top.
    Scroll(usize),
    /// A row of the list.
    Row(usize),
    Scrollbar,
}

/// The commands of one screen, or of one part of the shell.
pub trait Command: Any + Copy + PartialEq {}

/// A command that widgets can carry and compare, and that only its owner can read.
#[derive(Clone)]
pub struct AnyCommand(Rc<dyn Comparable>);

trait Comparable: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<C: Command> Comparable for C {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl AnyCommand {
    pub fn get<C: Command>(&self) -> Option<C> {
        (&*self.0 as &dyn Any).downcast_ref().copied()
    }
}

impl PartialEq for AnyCommand {
    fn eq(&self, other: &AnyCommand) -> bool {
        self.0.equals(&*other.0)
    }
}

impl fmt::Debug for AnyCommand {
    /// Printing the command itself would link every command's name into the game.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("..")
    }
}

impl<C: Command> From<C> for Action {
    fn from(command: C) -> Action {
        Action::Command(AnyCommand(Rc::new(command)))
    }
}
