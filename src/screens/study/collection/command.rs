use crate::study::Column;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListCommand {
    /// Shows the list, or goes back to the board.
    Toggle,
    /// Shows the game of a row.
    Open(usize),
    /// By that column, or the other way round if it is so already.
    Sort(Column),
    /// Drops the filter and the scope.
    ShowAll,
}
