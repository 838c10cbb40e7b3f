//! The results file: a line that says what is being played, then a line for each finished pair.
//!
//! A pair is its number and two games, between tabs. A game is the first engine's half points, the
//! ending, five figures of [`Usage`] for each engine, and the moves.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs::{File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::Path;

use happy_gomoku::unstable::game::Point;

use super::referee::{Ending, Game, Usage};

const ENDINGS: [Ending; 5] =
    [Ending::Five, Ending::Draw, Ending::Illegal, Ending::Crash, Ending::Timeout];

#[derive(Debug)]
pub struct Ledger {
    pub pairs: BTreeMap<usize, [Game; 2]>,
    file: Option<File>,
    size: u8,
}

impl Ledger {
    pub fn in_memory(size: u8) -> Ledger {
        Ledger { pairs: BTreeMap::new(), file: None, size }
    }

    /// Reads what `path` holds, unless it began with another `heading`.
    pub fn open(path: &Path, heading: &str, size: u8) -> Result<Ledger, Box<dyn Error>> {
        let (file, pairs) = resume(path, heading, |line| read_pair(line, size))?;
        let pairs = pairs.into_iter().collect();
        Ok(Ledger { pairs, file: Some(file), size })
    }

    pub fn add(&mut self, number: usize, games: [Game; 2]) -> io::Result<()> {
        let [first, second] = games.each_ref().map(|game| write_game(game, self.size));
        self.pairs.insert(number, games);
        let line = format!("{number}\t{first}\t{second}\n");
        self.file.as_mut().map_or(Ok(()), |file| file.write_all(line.as_bytes()))
    }
}

/// Opens a results file to add to, and reads the lines after its `heading`.
pub fn resume<T>(
    path: &Path,
    heading: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<(File, Vec<T>), Box<dyn Error>> {
    let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
    let mut text = String::new();
    file.read_to_string(&mut text)?;
    if text.is_empty() {
        file.write_all(format!("{heading}\n").as_bytes())?;
        return Ok((file, Vec::new()));
    }
    // An interrupted match may have left half a line.
    let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
    if whole.lines().next() != Some(heading) {
        return Err("it is not of this match: the engines or conditions differ".into());
    }
    let lines = whole.lines().zip(1..).skip(1);
    let results = lines.map(|(line, n)| read(line).ok_or(format!("line {n} is damaged")));
    let results = results.collect::<Result<_, _>>()?;
    file.set_len(whole.len() as u64)?;
    Ok((file, results))
}

fn write_game(game: &Game, size: u8) -> String {
    let mut words = vec![game.half_points.to_string(), format!("{:?}", game.ending)];
    for Usage { moves, late_moves, micros, longest_micros, peak_kibibytes } in game.usage {
        words.push(format!("{moves} {late_moves} {micros} {longest_micros} {peak_kibibytes}"));
    }
    words.extend(game.moves.iter().map(|point| point.name(size)));
    words.join(" ")
}

fn read_pair(line: &str, size: u8) -> Option<(usize, [Game; 2])> {
    let (number, games) = line.split_once('\t')?;
    let (first, second) = games.split_once('\t')?;
    Some((number.parse().ok()?, [read_game(first, size)?, read_game(second, size)?]))
}

fn read_game(text: &str, size: u8) -> Option<Game> {
    let mut words = text.split(' ');
    let half_points = words.next()?.parse().ok().filter(|&half_points| half_points <= 2)?;
    let name = words.next()?;
    let ending = ENDINGS.into_iter().find(|ending| format!("{ending:?}") == name)?;
    let mut usage = [Usage::default(); 2];
    for Usage { moves, late_moves, micros, longest_micros, peak_kibibytes } in &mut usage {
        for figure in [moves, late_moves, micros, longest_micros, peak_kibibytes] {
            *figure = words.next()?.parse().ok()?;
        }
    }
    let moves = words.map(|name| Point::from_name(name, size)).collect::<Option<_>>()?;
    Some(Game { half_points, ending, usage, moves })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interrupted_match_resumes_and_another_is_refused() {
        let path = std::env::temp_dir().join(format!("gomoku-ledger-{}", std::process::id()));
        let spent =
            Usage { moves: 1, late_moves: 2, micros: 3, longest_micros: 4, peak_kibibytes: 5 };
        let games = [(2, Ending::Five), (0, Ending::Crash)].map(|(half_points, ending)| Game {
            half_points,
            ending,
            usage: [spent, Usage::default()],
            moves: vec![Point::new(7, 7), Point::new(0, 14)],
        });
        let open = |heading| Ledger::open(&path, heading, 15);
        open("a match").unwrap().add(3, games.clone()).unwrap();
        OpenOptions::new().append(true).open(&path).unwrap().write_all(b"4\t2 Fi").unwrap();
        assert!(open("another").unwrap_err().to_string().contains("not of this match"));
        open("a match").unwrap().add(5, games.clone()).unwrap();
        let pairs = open("a match").unwrap().pairs;
        std::fs::remove_file(&path).unwrap();
        assert_eq!(pairs, BTreeMap::from([(3, games.clone()), (5, games)]));
    }
}
