//! "Stones by the Water", a piece for guzheng in D, and the only music of the game.
//!
//! The notation is numbered, as guzheng music is. `1 2 3 5 6` are D E F♯ A B from the D above
//! middle C; each `'` raises a note by an octave and each `,` lowers it. A word is one beat, shared
//! evenly by its notes, `-` lets the strings ring on, and `|` is a bar line. After a note:
//!
//! | Sign | Technique |
//! |---|---|
//! | `~` | vibrato |
//! | `/` | pluck the string below, and press it up to the note |
//! | `v` | pluck the string pressed up to the next note, and let it sink |
//! | `^` | pluck, press up to the next note, and let go |
//! | `*` | tremolo for the length of the note |
//! | `&` | with the octave below |
//! | `<` `>` | led in by a glissando, rising or falling |

pub struct Phrase {
    /// Beats a minute. Every phrase slows towards its end.
    pub tempo: f32,
    pub force: f32,
    pub right_hand: &'static str,
    pub left_hand: &'static str,
}

pub const PIECE: [Phrase; 7] = [
    // Prelude.
    Phrase {
        tempo: 60.0,
        force: 0.7,
        right_hand: "-   5'<~ - 3'2' | 1'/ -6 5~ -",
        left_hand: " 1,, 5,   1 -    | 6,, 3, 5,, 2,5,",
    },
    // The theme asks,
    Phrase {
        tempo: 66.0,
        force: 0.82,
        right_hand: "3&  -5 6/  1'6 | 5&~ -   -6 53 | 2&  -3 5/  32 | 3~  -    - -",
        left_hand: " 1,, 5, 6,, 3,  | 1,, 5,1 2  -  | 2,, 6, 5,, 2, | 6,, 3,6, 1 6,",
    },
    // and answers.
    Phrase {
        tempo: 66.0,
        force: 0.86,
        right_hand: "3& -5 6/  1'2' | 3'&~ -    2'1' 6v | 5&  -6   32  6,2 | 1&~ -     -  -",
        left_hand: " 1, 5, 6,, 3,   | 6,,  3,6, 3    -  | 5,, 2,5, 2,, -   | 1,, 5,,1, 5,1 35",
    },
    // Running water, in the mode of B.
    Phrase {
        tempo: 74.0,
        force: 0.85,
        right_hand: "6>&   -1' 2'3' 2'1' | 6^    -5  3-56 1'6 | 2'&   -3' 5'/   3'2' | 1'2'1'6 5~   -  61'",
        left_hand: " 6,,3, 6,1 3    6,   | 3,,3, 6,2 6,,  3,  | 2,,2, 6,2 5,,2, 5,   | 6,,     5,,2, 5,2 -",
    },
    // The height of the piece, sung in tremolo.
    Phrase {
        tempo: 68.0,
        force: 1.0,
        right_hand: "3'<*  -   5'*   6'* | 5'*   -   3'*  2'* | 1'*   2'* 3'*   1'6 | 2'&~ -    -  -",
        left_hand: " 1,,1, 5,1 6,,3, 6,3 | 3,,3, 5,3 1,5, 1   | 6,,3, 6,  1,5,  3   | 5,,  2,5, 25 6",
    },
    // The theme returns an octave higher, and comes down.
    Phrase {
        tempo: 64.0,
        force: 0.8,
        right_hand: "3'>& -5' 6'/ 5'3' | 2'&~ -   1'2' 6v | 5& -6 1'/ 65 | 3~  -    2^  -",
        left_hand: " 1,,  5,1 6,, 3,6, | 2,,  6,2 6,,  3, | 1, 5, 6,, 3, | 3,, 3,6, 5,, 2,",
    },
    // Close.
    Phrase {
        tempo: 58.0,
        force: 0.68,
        right_hand: "3/  56 2~  6,2 | 1&~ -  5 1'~",
        left_hand: " 6,, 3, 5,, -   | 1,, 5, - -",
    },
];
