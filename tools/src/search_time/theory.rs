//! Generated games that share their openings, as real ones do.

use std::fmt::Write;

use happy_gomoku::unstable::game::{Point, Symmetry};
use happy_gomoku::unstable::record::sgf_point;

const SIZE: u8 = 15;
/// How often each of a position's book moves is chosen, in percent.
const SHARES: [usize; 4] = [64, 20, 11, 5];

fn mixed(seed: u64) -> u64 {
    let seed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let seed = (seed ^ seed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (seed ^ seed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb) >> 8
}

/// The first is the centre. Later ones lie near a stone, so that other orders of them occur too.
fn book_moves(stones: &[Point]) -> [Point; 4] {
    let mut book = [Point::new(SIZE / 2, SIZE / 2); 4];
    let code = |(index, point): (usize, &Point)| {
        mixed(u64::from(point.y) << 6 | u64::from(point.x) << 1 | index as u64 & 1)
    };
    let mut seed = stones.iter().enumerate().map(code).fold(0, u64::wrapping_add);
    let mut count = if stones.is_empty() { book.len() } else { 0 };
    while count < book.len() {
        seed = mixed(seed);
        let reach = if seed >> 24 & 3 == 0 { 2 } else { 1 };
        let offset = |bits: u64| (bits % 255) as i32 % (2 * reach + 1) - reach;
        let near = stones[(seed >> 32) as usize % stones.len()];
        let point = near.step((offset(seed), offset(seed >> 12)), 1, SIZE);
        if let Some(point) = point.filter(|it| !stones.contains(it) && !book[..count].contains(it))
        {
            (book[count], count) = (point, count + 1);
        }
    }
    book
}

/// The start of the line that is played most.
pub fn main_line(length: usize) -> Vec<Point> {
    let mut stones = Vec::new();
    (0..length).for_each(|_| stones.push(book_moves(&stones)[0]));
    stones
}

/// An SGF file of games of 20 to 70 moves, each turned at random and with a tournament's details.
pub fn collection(games: usize) -> Vec<u8> {
    let (mut file, mut count) = (String::new(), 0);
    let mut below = |limit: usize| {
        count += 1;
        mixed(count) as usize % limit
    };
    for game in 0..games {
        let (black, white, event, round) = (below(8000), below(8000), game / 50, 1 + below(9));
        let (year, day) = (1990 + game * 35 / games, 10 + below(19));
        let result = ["B+R", "W+R", "B+", "W+T", "0"][below(5)];
        let _ = write!(
            file,
            "(;GM[4]SZ[15]RU[renju]PB[Player {black}]PW[Player {white}]\
             EV[Open Championship {event}]RO[{round}]DT[{year}-03-{day}]RE[{result}]"
        );
        let (mut stones, symmetry) = (Vec::new(), Symmetry::ALL[below(8)]);
        for index in 0..20 + below(51) {
            // A few keep to the main line, so that a late position is found too.
            let mut lot = if game % 1000 == 0 { 0 } else { below(100) as isize };
            let is_chosen = |&share: &usize| {
                lot -= share as isize;
                lot < 0
            };
            stones.push(book_moves(&stones)[SHARES.iter().position(is_chosen).unwrap_or(0)]);
            let letters = sgf_point(symmetry.apply(stones[index], SIZE));
            let _ = write!(file, ";{}[{letters}]", ["B", "W"][index % 2]);
        }
        file += ")\n";
    }
    file.into_bytes()
}

/// A RenLib file of so many `moves` of the same theory, with a label on about one in ten.
pub fn library(moves: usize) -> Vec<u8> {
    let mut file = [&b"\xFFRenLib\xFF\x03\x00"[..], &[0xFF; 10]].concat();
    branch(&mut file, &mut main_line(1), moves, false);
    file
}

/// Writes the last of `stones` and what follows it, which are so many `moves` together.
fn branch(file: &mut Vec<u8>, stones: &mut Vec<Point>, moves: usize, has_sibling: bool) {
    let (Point { x, y }, has_label) = (stones[stones.len() - 1], file.len().is_multiple_of(10));
    let has_label = has_label && mixed(file.len() as u64).is_multiple_of(2);
    let flags = u8::from(has_sibling) << 7 | u8::from(moves == 1) << 6 | u8::from(has_label);
    file.extend([y * 16 + x + 1, flags]);
    if has_label {
        file.extend(b"\0\x01a\0");
    }
    let mut sizes = SHARES.map(|share| (moves - 1) * share / 100);
    sizes[0] += moves - 1 - sizes.iter().sum::<usize>();
    for (rank, point) in book_moves(stones).into_iter().enumerate().filter(|it| sizes[it.0] > 0) {
        stones.push(point);
        branch(file, stones, sizes[rank], sizes.get(rank + 1).is_some_and(|&size| size > 0));
        stones.pop();
    }
}
