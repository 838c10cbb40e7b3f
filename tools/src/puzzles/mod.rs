//! Fills the book of puzzles from the engine's games against itself, and proves it again.

mod attack;
mod defence;
mod entry;
mod games;

use std::error::Error;

use happy_gomoku::unstable::engine::Engine;
use happy_gomoku::unstable::game::{Point, Rule};
use happy_gomoku::unstable::puzzle::{HARDEST, Motif};

use crate::{Outcome, asset_path, expect_no_arguments};
use entry::{Entry, outline, points};

/// How many puzzles the book should have at least: a row for each motif, by difficulty.
const WANTED: [[usize; HARDEST as usize]; Motif::ALL.len()] = [
    [36, 14, 0, 0, 0, 0, 0, 0],
    [30, 14, 0, 0, 0, 0, 0, 0],
    [0, 32, 14, 0, 0, 0, 0, 0],
    [0, 28, 14, 6, 0, 0, 0, 0],
    [0, 0, 1, 18, 0, 0, 0, 0],
    [0, 0, 22, 16, 0, 0, 0, 0],
    [0, 0, 18, 22, 0, 0, 0, 0],
    [0, 0, 0, 18, 14, 10, 6, 0],
    [0, 0, 0, 0, 24, 22, 18, 16],
    [0, 0, 0, 12, 14, 10, 8, 6],
    [0, 0, 0, 8, 14, 10, 4, 0],
    [0, 0, 0, 12, 12, 8, 4, 0],
];
const MAX_GAMES: u64 = 8000;

/// An engine makes its tables anew whenever the rule changes.
struct Engines([Engine; 2]);

impl Engines {
    fn new() -> Engines {
        Engines([(); 2].map(|()| Engine::new(1 << 20)))
    }

    fn of(&mut self, rule: Rule) -> &mut Engine {
        &mut self.0[usize::from(rule == Rule::Renju)]
    }
}

struct Book(Vec<Entry>);

impl Book {
    /// A line with no label, as version 0.1.0 wrote them, is a freestyle win, and is given one.
    fn read(engines: &mut Engines) -> Result<Book, Box<dyn Error>> {
        let mut read = |line: &str| {
            let mut words = line.split(' ');
            let (stones, solution) = (points(words.next()?)?, points(words.next()?)?);
            let Some(&[letter, digit @ b'1'..=b'9']) = words.next().map(str::as_bytes) else {
                return attack::label(engines, &stones, solution, Rule::Freestyle);
            };
            Some(Entry::new(&stones, solution, Motif::from_letter(letter)?, (digit - b'0').into()))
        };
        let text = std::fs::read_to_string(asset_path("puzzles.txt"))?;
        let entries = text.lines().map(|line| read(line).ok_or(format!("cannot read {line:?}")));
        Ok(Book(entries.collect::<Result<_, _>>()?))
    }

    fn write(&mut self) -> Outcome {
        self.0.sort_by_key(|entry| (entry.difficulty, entry.motif as u8, entry.stones.len()));
        let text: String = self.0.iter().map(Entry::line).collect();
        Ok(std::fs::write(asset_path("puzzles.txt"), text)?)
    }

    fn counts(&self, motif: Motif) -> [usize; HARDEST as usize] {
        let mut counts = [0; _];
        for entry in self.0.iter().filter(|entry| entry.motif == motif) {
            counts[usize::from(entry.difficulty) - 1] += 1;
        }
        counts
    }

    fn lacks(&self, motif: Motif, difficulty: u8) -> bool {
        let column = usize::from(difficulty.clamp(1, HARDEST)) - 1;
        self.counts(motif)[column] < WANTED[motif as usize][column]
    }

    fn lacks_any(&self, rule: Rule) -> bool {
        let mut motifs = Motif::ALL.into_iter().filter(|motif| motif.rule() == rule);
        motifs.any(|motif| (1..=HARDEST).any(|difficulty| self.lacks(motif, difficulty)))
    }

    fn wants(&self, entry: &Entry) -> bool {
        let is_alike = |other: &Entry| {
            other.stones.len() == entry.stones.len()
                && outline(&other.stones) == outline(&entry.stones)
        };
        self.lacks(entry.motif, entry.difficulty) && !self.0.iter().any(is_alike)
    }

    /// Two puzzles from one game would look alike.
    fn has_one_from(&self, game: &[Point]) -> bool {
        self.0.iter().any(|entry| game.starts_with(&entry.stones))
    }
}

/// Keeps every puzzle that the book has, since players' progress names them, and adds what it lacks.
pub fn run(args: &[String]) -> Outcome {
    expect_no_arguments(args)?;
    let mut engines = Engines::new();
    let mut book = Book::read(&mut engines)?;
    for seed in 0..MAX_GAMES {
        let rule = [Rule::Freestyle, Rule::Renju][seed as usize % 2];
        if book.lacks_any(rule)
            && let Some(entry) = games::search(&mut engines, seed, rule, &book)
        {
            print!("game {seed}: {}", entry.line());
            book.0.push(entry);
            book.write()?;
        }
    }
    book.write()?;
    Motif::ALL.iter().for_each(|&motif| println!("{:?} {motif:?}", book.counts(motif)));
    println!("{} puzzles", book.0.len());
    Ok(())
}

/// Works every label and every defence out again, with the long try that the tests leave out.
pub fn prove(args: &[String]) -> Outcome {
    expect_no_arguments(args)?;
    let mut engines = Engines::new();
    let book = Book::read(&mut engines)?;
    for entry in &book.0 {
        let (rule, stones) = (entry.motif.rule(), &entry.stones);
        let again = if entry.motif.is_defence() {
            let engine = engines.of(rule);
            // A better solver may find a distant win, but a puzzle that players know must stay.
            defence::examine(engine, stones)
                .filter(|again| defence::holds(engine, again, defence::LONGEST_REFUTATION))
        } else {
            let is_proved = attack::is_shortest(engines.of(rule), entry);
            attack::label(&mut engines, stones, entry.solution.clone(), rule).filter(|_| is_proved)
        };
        if again.as_ref() != Some(entry) {
            return Err(format!("not proved: {}", entry.line().trim_end()).into());
        }
    }
    println!("{} puzzles proved", book.0.len());
    Ok(())
}
