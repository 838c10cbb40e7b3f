//! Every kind of thing that can be wrong with a file, in English.
//!
//! These are the words of `inspect`, which scripts may match. `{0}`, `{1}` and so on stand for a
//! remark's values. The translations are in `widgets/strings`.

macro_rules! faults {
    ($($name:ident => $english:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Fault { $($name),* }

        impl Fault {
            pub const ALL: &[Fault] = &[$(Fault::$name),*];

            pub fn english(self) -> &'static str {
                match self { $(Fault::$name => $english),* }
            }
        }
    };
}

include!("import_faults.rs");

import_faults! { faults
    // Where
    AtLine => "Line {0}: {1}";
    AtByte => "Byte {0}: {1}";
    // Why a file is refused
    Empty => "it is empty";
    UnknownFormat => "it holds no SGF game, PSQ game, RenLib tree or list of moves like 'h8 i9'";
    NotText =>
        "it holds no SGF game, PSQ game, RenLib tree or list of moves like 'h8 i9'; if it is \
         UTF-16 without a byte order mark, give --encoding utf-16le or utf-16be";
    BadSize => "the size {0} is not a square of {1} to {2} lines";
    TooManyBytes => "it is larger than {0} MiB";
    TooManyGames => "more than {0} games";
    TooManyNodes => "more than {0} nodes";
    TooManyValues => "more than {0} property values";
    OutOfMemory => "there is not enough memory to open it";
    Cancelled => "reading was cancelled";
    // Encodings
    DamagedUtf8 => "The file's UTF-8 is damaged, so some characters are lost.";
    DamagedUtf16 => "The file's UTF-16 is damaged, so some characters are lost.";
    DamagedText => "The file is not sound UTF-8, GBK or Big5, so some characters are lost.";
    UnfitEncoding => "The file does not fit its encoding, so some characters are lost.";
    UnknownEncoding => "The file's encoding is unknown, so its text may be wrong.";
    // Any game
    MoreFaults => "There are more faults than these.";
    UnlistedFaults => "This game has faults too, but the file has too many to list.";
    OffBoard => "Move {0} is off the board of {1} lines, so its variation ends before it.";
    Occupied => "Move {0} is on the occupied point {1}, so its variation ends before it.";
    BlackOutOfTurn => "Move {0} is Black's, out of turn.";
    WhiteOutOfTurn => "Move {0} is White's, out of turn.";
    UnknownRule => "The rule {0} is unknown, and read as freestyle.";
    // SGF
    OutsideGame => "{0} is outside any game, and skipped.";
    NodeAfterVariation => "a node after a variation is read as another variation.";
    NamelessValue => "the value {0} has no property, and is skipped.";
    Stray => "stray {0} is skipped.";
    UnfinishedGame => "the file ends inside a game.";
    BadPlayer => "the player {0} is no colour.";
    BadSetupStone => "the setup stone {0} is not a point, and is skipped.";
    TwoMoves => "two moves in one node are read in turn.";
    BadMove => "the move {0} is not a point, so its variation ends before it.";
    SetupOffBoard => "Setup stones off the board are skipped.";
    // RenLib
    UnfinishedHeader => "it ends inside its RenLib header";
    UnknownVersion => "RenLib version {0} is unknown";
    UnfinishedTree => "the file ends inside the tree.";
    AfterTree => "what follows the tree's end is skipped.";
}
