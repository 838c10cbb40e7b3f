//! Openings in the Gomocup format: one a line, as `x,y` offsets from the centre, Black first.

use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};

pub fn parse(text: &str, size: u8, rule: Rule) -> Result<Vec<Vec<Point>>, String> {
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let openings: Vec<_> = lines
        .map(|(line, n)| parse_line(line, size, rule).map_err(|why| format!("line {n}: {why}")))
        .collect::<Result<_, _>>()?;
    if openings.is_empty() { Err("it holds no opening".into()) } else { Ok(openings) }
}

fn parse_line(line: &str, size: u8, rule: Rule) -> Result<Vec<Point>, String> {
    let numbers: Vec<i8> = (line.split(',').map(str::trim))
        .map(|word| word.parse().map_err(|_| format!("{word:?} is not an offset")))
        .collect::<Result<_, _>>()?;
    let (pairs, []) = numbers.as_chunks::<2>() else { return Err("an x has no y".into()) };
    let mut board = Board::new(size);
    let centre = i32::from(size / 2);
    let play = |(index, &[x, y]): (usize, &[i8; 2])| {
        let colour = Colour::of_move(index);
        let point = Point::on_board(centre + i32::from(x), centre + i32::from(y), size)
            .filter(|&point| board.allows(point, colour, rule))
            .ok_or_else(|| format!("{x},{y} cannot be played"))?;
        board.set(point, Some(colour));
        let open = board.winning_stones(point, rule).is_empty();
        if open { Ok(point) } else { Err(format!("{x},{y} ends the game")) }
    };
    pairs.iter().enumerate().map(play).collect()
}

pub fn line(moves: &[Point], size: u8) -> String {
    let offset = |line: u8| i32::from(line) - i32::from(size / 2);
    let words: Vec<_> = moves.iter().map(|p| format!("{},{}", offset(p.x), offset(p.y))).collect();
    words.join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_count_from_the_centre() {
        let openings = parse("0,0, -7,7\r\n\n1,-2\n", 15, Rule::Renju).unwrap();
        assert_eq!(openings, [vec![Point::new(7, 7), Point::new(0, 14)], vec![Point::new(8, 5)]]);
        assert_eq!(line(&openings[0], 15), "0,0, -7,7");
    }

    #[test]
    fn a_bad_opening_is_named_by_its_line() {
        for (text, error) in [
            ("0,0\n8,0", "line 2: 8,0 cannot be played"),
            ("0,0, 0,0", "line 1: 0,0 cannot be played"),
            ("0,0, 1", "line 1: an x has no y"),
            ("h8", "line 1: \"h8\" is not an offset"),
            ("0,0, 0,1, 1,0, 1,1, 2,0, 2,1, 3,0, 3,1, 4,0", "line 1: 4,0 ends the game"),
            ("\n", "it holds no opening"),
        ] {
            assert_eq!(parse(text, 15, Rule::Freestyle).unwrap_err(), error);
        }
    }
}
