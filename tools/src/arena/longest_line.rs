//! The yardstick for level 1: a protocol engine that plays wherever either colour would have the
//! most stones in a row.

use happy_gomoku::unstable::engine::Rng;
use happy_gomoku::unstable::game::{Board, Colour, DIRECTIONS, Point};

use super::referee::point_of;
use crate::{Outcome, expect_no_arguments};

const OWN: Colour = Colour::Black;

/// Speaks as much of the protocol as `cargo tools match` does.
pub fn run(args: &[String]) -> Outcome {
    expect_no_arguments(args)?;
    let (mut board, mut rng) = (Board::new(15), Rng::new(1));
    for line in std::io::stdin().lines() {
        let line = line?;
        let (command, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
        match command {
            "START" => {
                board = Board::new(rest.parse()?);
                println!("OK");
            }
            "ABOUT" => println!("name=\"longest line\""),
            "END" => break,
            "INFO" | "BOARD" => {}
            "TURN" | "DONE" => {
                point_of(rest).into_iter().for_each(|point| board.set(point, Some(OWN.other())));
                let point = choose(&board, &mut rng).ok_or("the board is full")?;
                board.set(point, Some(OWN));
                println!("{},{}", point.x, point.y);
            }
            stone => {
                let parts = stone
                    .rsplit_once(',')
                    .and_then(|(point, owner)| Some((point_of(point)?, owner)));
                let (point, owner) = parts.ok_or(format!("unknown command {line:?}"))?;
                board.set(point, Some(if owner == "1" { OWN } else { OWN.other() }));
            }
        }
    }
    Ok(())
}

/// Its own row goes before an equal one of the opponent's, and other ties go by chance.
fn choose(board: &Board, rng: &mut Rng) -> Option<Point> {
    board.points().filter(|&point| board.at(point).is_none()).max_by_key(|&point| {
        let longest = |colour| {
            (
                DIRECTIONS.map(|d| board.row_length(point, d, colour)).into_iter().max(),
                colour == OWN,
            )
        };
        (longest(OWN).max(longest(OWN.other())), rng.bits())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_goes_to_the_longest_row_of_either_colour() {
        let mut board = Board::new(15);
        (0..2).for_each(|x| board.set(Point::new(x, 0), Some(OWN)));
        (0..3).for_each(|x| board.set(Point::new(x, 9), Some(OWN.other())));
        assert_eq!(choose(&board, &mut Rng::new(0)), Some(Point::new(3, 9)));
        board.set(Point::new(2, 0), Some(OWN));
        assert_eq!(choose(&board, &mut Rng::new(0)), Some(Point::new(3, 0)));
    }
}
