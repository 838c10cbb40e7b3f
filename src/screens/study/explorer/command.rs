#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExplorerCommand {
    /// The next move of this rank, counted from 0.
    Play(usize),
    /// Lists the games that have the next move of this rank, or else all that reach the position.
    Games(Option<usize>),
    /// Brings the move of this rank to the top of the pane.
    Scroll(usize),
}
