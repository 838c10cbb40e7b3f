//! What the 26 openings are worth. Weighing them all takes minutes, so it is done beforehand.

use super::worth::after_pick;
use game::{Board, Colour, MOST_FIFTHS, Point, Symmetry};

/// The table counts in this many points of score.
const UNIT: i32 = 10;

/// The second and third stones from the centre; and, after White's best fourth, the score of Black's
/// best fifth move, of the second best, and so on.
type Row = ([i8; 2], [i8; 2], [i8; MOST_FIFTHS as usize]);

/// Printed by `cargo tools weigh-26`.
static ROWS: [Row; 26] = [
    ([0, -1], [-2, -2], [7, 7, 4, 3, 1, -1, -6, -6, -6, -6, -6, -6]),
    ([0, -1], [-1, -2], [20, 20, 20, 16, 13, 11, 9, 3, -6, -6, -6, -6]),
    ([0, -1], [0, -2], [20, 17, 12, 10, 4, 2, 1, -6, -6, -6, -6, -6]),
    ([0, -1], [-2, -1], [20, 20, 14, 10, 5, 3, 2, 1, -6, -6, -6, -6]),
    ([0, -1], [-1, -1], [20, 20, 20, 20, 12, 6, 1, -1, -1, -1, -6, -6]),
    ([0, -1], [-2, 0], [20, 18, 2, 0, 0, -4, -6, -6, -6, -6, -6, -6]),
    ([0, -1], [-1, 0], [20, 20, 12, 2, -4, -4, -6, -6, -6, -6, -6, -6]),
    ([0, -1], [-2, 1], [20, 18, -6, -6, -6, -6, -6, -6, -6, -6, -6, -6]),
    ([0, -1], [-1, 1], [13, 13, 9, -6, -6, -6, -6, -6, -6, -6, -6, -6]),
    ([0, -1], [0, 1], [20, 18, 12, 0, -2, -5, -6, -6, -6, -6, -6, -6]),
    ([0, -1], [-2, 2], [-6, -6, -6, -6, -6, -6, -6, -6, -6, -6, -6, -6]),
    ([0, -1], [-1, 2], [20, 1, -6, -6, -6, -6, -6, -6, -6, -6, -6, -6]),
    ([0, -1], [0, 2], [20, 4, -6, -6, -6, -6, -6, -6, -6, -6, -6, -6]),
    ([1, -1], [-2, -2], [5, 0, -4, -6, -6, -6, -6, -6, -6, -6, -6, -6]),
    ([1, -1], [-1, -2], [20, 20, 20, 20, 15, 11, 2, -4, -6, -6, -6, -6]),
    ([1, -1], [0, -2], [20, 18, 9, 5, 4, 1, 0, -2, -4, -6, -6, -6]),
    ([1, -1], [1, -2], [20, 20, 20, 15, 11, 11, 10, 4, 3, 1, -6, -6]),
    ([1, -1], [2, -2], [6, 4, -3, -4, -6, -6, -6, -6, -6, -6, -6, -6]),
    ([1, -1], [-2, -1], [19, 14, -1, -1, -6, -6, -6, -6, -6, -6, -6, -6]),
    ([1, -1], [-1, -1], [20, 20, 15, 13, 11, 7, 4, -1, -3, -4, -6, -6]),
    ([1, -1], [0, -1], [20, 14, 11, 1, 0, -6, -6, -6, -6, -6, -6, -6]),
    ([1, -1], [-2, 0], [20, 16, 11, 5, -6, -6, -6, -6, -6, -6, -6, -6]),
    ([1, -1], [-1, 0], [20, 14, 13, 8, 0, -6, -6, -6, -6, -6, -6, -6]),
    ([1, -1], [-2, 1], [20, 4, 1, -6, -6, -6, -6, -6, -6, -6, -6, -6]),
    ([1, -1], [-1, 1], [14, 8, 6, -6, -6, -6, -6, -6, -6, -6, -6, -6]),
    ([1, -1], [-2, 2], [-5, -6, -6, -6, -6, -6, -6, -6, -6, -6, -6, -6]),
];

/// One of the 26, turned or mirrored in one way.
pub struct Named {
    pub stones: [Point; 3],
    scores: &'static [i8; MOST_FIFTHS as usize],
}

impl Named {
    /// All that begin with the stones on `board`.
    pub fn all_from(board: &Board) -> Vec<Named> {
        let (size, mut all) = (board.size(), Vec::new());
        let laid = board.stones().count();
        for (second, third, scores) in &ROWS {
            for symmetry in Symmetry::ALL {
                let stones = [[0, 0], *second, *third].map(|offset| {
                    let [x, y] = offset.map(|lines| (size / 2).wrapping_add_signed(lines));
                    symmetry.apply(Point::new(x, y), size)
                });
                let is_laid = |(index, &stone)| board.at(stone) == Some(Colour::of_move(index));
                if stones.iter().enumerate().take(laid).all(is_laid) {
                    all.push(Named { stones, scores });
                }
            }
        }
        all
    }

    /// Black's score, if this many fifth moves must be offered.
    pub fn worth(&self, fifths: u8) -> i32 {
        after_pick(UNIT * i32::from(self.scores[usize::from(fifths) - 1]), fifths)
    }

    pub fn evenest_count(&self) -> u8 {
        (1..=MOST_FIFTHS).min_by_key(|&count| self.worth(count).abs()).unwrap_or(1)
    }
}
