// What can be wrong with a list of moves or another program's file. `faults.rs` includes this.

macro_rules! import_faults { ($next:ident $($rest:tt)*) => { $next! { $($rest)*
    // Move lists
    Title => "{0} is taken for a title, and skipped.";
    NotMove => "{0} is not move {1}";
    NotMoveSoEnds => "{0} is not move {1}, so the game ends before it.";
    BracketsSkipped => "{0} is in brackets, so its moves are skipped as a variation.";
    MayBeAnotherGame =>
        "{0} may start another game, but is read as move {1}. To part games, number each from 1.";
    ByColour => "The stones are listed by colour, and are read as played in turn.";
    ByColourSetUp =>
        "The stones are listed by colour and cannot have been played in turn, so they are set \
         up.";
    GoLetters =>
        "The list seems to have no column I, as on a Go board, so J is read as I and so on. If \
         the board is larger, state its size.";
    MayBeGoLetters => "The list may have no column I, as on a Go board, but is read as written.";
    OnlyNumbers =>
        "it holds only numbers, which do not tell from which corner they count; write moves \
         like 'h8 i9'";
    LinkWithoutMoves => "the link holds no list of moves; download the game and open its file";
    // Piskvork
    NotMoveOnBoard => "{0} is not a move on the board, so the game ends before it.";
    // RenjuNet
    DamagedGzip => "its gzip data is damaged or cut off";
    DamagedXml => "the XML is damaged or cut off, so the rest of the file is lost.";
    NoGames => "the database holds no games";
    UnlistedRule => "The file does not list the rule {0}, so it is read as renju.";
    // Yixin-Board
    WrongCount => "The file states {0} moves, but holds {1}.";
} } }
