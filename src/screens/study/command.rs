use super::collection::ListCommand;
use super::editing::command::Editing;
use super::explorer::ExplorerCommand;
use super::handout::HandoutCommand;
use super::marking::MarkCommand;
use super::pane::Pane;
use super::writing::WritingCommand;
use crate::game::{Colour, Point, Rule};
use crate::record::NodeId;
use crate::study::Quest;
use crate::widgets::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyCommand {
    /// Shows the study.
    Enter,
    Place(Point),
    Step(isize),
    Sibling {
        forward: bool,
    },
    /// To a later or earlier game of the file.
    Game(isize),
    /// To a position of the review's graph.
    Reviewed(usize),
    NextMistake,
    /// Plays on from just before the shown turning point.
    TryAgain,
    /// Asks first, if more than a bare move would go.
    Delete,
    DeleteAnyway,
    Hint,
    Review,
    Analyse,
    Solve,
    /// Opens the solver's card, as it was last used.
    OpenSolver,
    /// Opens it again with this chosen.
    Consider(Quest),
    Seek(Quest),
    /// Starts or stops the computer's replies.
    Oppose,
    SetUp,
    Brush(Option<Colour>),
    ToMove(Colour),
    Clear,
    Rule(Rule),
    Mark(MarkCommand),
    /// Writes the proof, the line or the review that is shown into the record.
    KeepFindings,
    Explorer(ExplorerCommand),
    CopyMoves,
    Edit(Editing),
    List(ListCommand),
    Write(WritingCommand),
    Handout(HandoutCommand),
    /// Adds a game that holds all the listed ones.
    Merge,
    SolveAsPuzzles,
    CancelChore,
    ShowPane(Pane),
    ShowNotes,
    /// To a node of the move tree.
    GoTo(NodeId),
    /// Puts in the tree's middle the cell that lies so far from the shown move.
    Pan((i32, i32)),
    NumberFromHere,
    ResetNumbers,
    Keys,
    /// Only says which size the shown game has.
    Size,
}

impl Command for StudyCommand {}
