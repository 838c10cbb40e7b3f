//! Generated records of any size.

use std::fmt::Write;

const DEPTH: u8 = 14;
const MOVES_A_GAME: usize = 50;

/// A RenLib file of `moves` moves, with a label on one in `label_every` and a comment on some.
pub fn library(moves: usize, label_every: usize) -> Vec<u8> {
    let mut file = [&b"\xFFRenLib\xFF\x03\x00"[..], &[0xFF; 10]].concat();
    branch(&mut file, &mut { moves }, label_every, 0, 8);
    file
}

/// Writes a node and its variations, four to a move, while moves are `left`. Each depth has a row
/// to itself, so that no point is played twice.
fn branch(file: &mut Vec<u8>, left: &mut usize, label_every: usize, depth: u8, column: u8) {
    let flags = file.len() + 1;
    file.extend([depth * 16 + column, 0]);
    if left.is_multiple_of(label_every) {
        let has_comment = (*left / label_every).is_multiple_of(16);
        file[flags] |= if has_comment { 0x09 } else { 0x01 };
        file.extend([0, 1]);
        if has_comment {
            // 黑必胜 in GBK.
            file.extend(b"\xBA\xDA\xB1\xD8\xCA\xA4\0\0");
        }
        file.extend(b"a\0");
    }
    *left -= 1;
    let mut elder: Option<usize> = None;
    for column in 7..11 {
        if depth == DEPTH || *left == 0 {
            break;
        }
        if let Some(elder) = elder.replace(file.len() + 1) {
            file[elder] |= 0x80;
        }
        branch(file, left, label_every, depth + 1, column);
    }
    if elder.is_none() {
        file[flags] |= 0x40;
    }
}

/// An SGF file of `games` games of 50 moves, each with a tournament's details.
pub fn collection(games: usize) -> Vec<u8> {
    let mut file = String::new();
    for game in 0..games {
        let (black, white, event) = (game % 5003, game % 4999, game / 100);
        let _ = write!(
            file,
            "(;SZ[15]RU[renju]PB[Black Player {black}]PW[White Player {white}]\
             EV[Open Championship {event}]RO[{}]DT[2020-01-01]RE[B+R]",
            game % 9 + 1
        );
        for index in 0..MOVES_A_GAME {
            let place = (game + index * 7) % 225;
            let [x, y] = [place % 15, place / 15].map(|line| char::from(b'a' + line as u8));
            let _ = write!(file, ";{}[{x}{y}]", ["B", "W"][index % 2]);
        }
        file += ")\n";
    }
    file.into_bytes()
}
