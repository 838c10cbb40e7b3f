// What can be wrong with a list of moves or another program's file. `faults.rs` includes this.

macro_rules! import_faults { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    // Move lists
    Title => "{0} is taken for a title, and skipped.";
    NotMove => "{0} is not move {1}";
    NotMoveSoEnds => "{0} is not move {1}, so the game ends before it.";
    // Piskvork
    NotMoveOnBoard => "{0} is not a move on the board, so the game ends before it.";
} } }
