//! Games of the engine against itself, kept one to a line.

use std::error::Error;
use std::fs::OpenOptions;
use std::io::Write;
use std::path::Path;

use happy_gomoku::unstable::engine::{
    Chance, Engine, Request, Thought, Unhurried, plies_to_end, surroundings,
};
use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};

pub const TABLE_BYTES: usize = 1 << 20;
/// A game still open after this many moves is called a draw.
const MAX_MOVES: usize = 130;
/// One move in this many is random: the search mostly judges positions that bad moves led to.
const WANDER: usize = 14;

pub struct Turn {
    pub played: Point,
    /// The search's choice and score. The opening's stones have none.
    pub judged: Option<(Point, i32)>,
}

pub struct Game {
    pub rule: Rule,
    pub size: u8,
    pub winner: Option<Colour>,
    pub turns: Vec<Turn>,
}

/// A few random stones that a short search finds roughly even.
pub fn random_opening(
    engine: &mut Engine,
    rule: Rule,
    size: u8,
    chance: &mut Chance,
) -> (Request, Vec<Point>) {
    loop {
        let mut request = Request::new(Board::new(size), Colour::Black, rule);
        let (mut stones, count) = (Vec::new(), 3 + chance.below(6));
        let corner = [0; 2].map(|_| chance.below(usize::from(size) - 5));
        while stones.len() < count {
            let [x, y] = corner.map(|from| (from + chance.below(6)) as u8);
            if request.board.allows(Point::new(x, y), request.to_move, rule) {
                request.advance(Point::new(x, y));
                stones.push(Point::new(x, y));
            }
        }
        request.max_nodes = Some(3000);
        engine.clear();
        if engine.search(&request, &mut Unhurried).is_some_and(|t| t.score.abs() < 120) {
            return (request, stones);
        }
    }
}

/// Plays on until a side sees a short forced win, and gives that side. `choose` may play another
/// move than the one that was found.
pub fn play_out(
    mut request: Request,
    mut think: impl FnMut(&Request) -> Option<Thought>,
    mut choose: impl FnMut(&Request, &Thought) -> Point,
) -> Option<Colour> {
    for _ in 0..MAX_MOVES {
        let thought = think(&request)?;
        let point = choose(&request, &thought);
        if plies_to_end(thought.score).is_some_and(|plies| (1..=9).contains(&plies)) {
            return Some(request.to_move);
        }
        request.advance(point);
    }
    None
}

fn play(engine: &mut Engine, number: usize, nodes: u64) -> Game {
    let mut chance = Chance::new(number as u64);
    // In runs of one rule, as changing the rule rebuilds the engine's tables.
    let (rule, size) = [
        (Rule::Freestyle, 15),
        (Rule::Renju, 15),
        (Rule::Freestyle, 19),
        (Rule::Standard, 15),
        (Rule::Renju, 15),
        (Rule::Freestyle, 15),
    ][number / 20 % 6];
    let (opening, stones) = random_opening(engine, rule, size, &mut chance);
    let mut turns: Vec<_> =
        stones.into_iter().map(|played| Turn { played, judged: None }).collect();
    let choose = |request: &Request, thought: &Thought| {
        let mut played = thought.best;
        // Only a side that is ahead wanders, which also keeps the game open for longer.
        if (0..1000).contains(&thought.score) && chance.below(WANDER) == 0 {
            let near = surroundings(&request.board).into_iter().map(|cell| cell.point());
            let legal: Vec<_> =
                near.filter(|&p| request.board.allows(p, request.to_move, rule)).collect();
            played = legal.get(chance.below(legal.len())).map_or(played, |&point| point);
        }
        turns.push(Turn { played, judged: Some((thought.best, thought.score)) });
        played
    };
    let request = Request { max_nodes: Some(nodes), ..opening };
    let winner = play_out(request, |request| engine.search(request, &mut Unhurried), choose);
    Game { rule, size, winner, turns }
}

/// The games in `path`, after playing as many more as it takes to have `count`.
pub fn collect(path: &Path, count: usize, nodes: u64) -> Result<Vec<Game>, Box<dyn Error>> {
    let mut file = OpenOptions::new().create(true).append(true).open(path)?;
    let text = std::fs::read_to_string(path)?;
    let whole_lines = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
    file.set_len(whole_lines.len() as u64)?;
    let read = |(index, line)| {
        Game::read(line).ok_or(format!("line {} of {} is not a game", index + 1, path.display()))
    };
    let mut games = whole_lines.lines().enumerate().map(read).collect::<Result<Vec<_>, _>>()?;
    let mut engine = Engine::new(TABLE_BYTES);
    while games.len() < count {
        let game = play(&mut engine, games.len(), nodes);
        file.write_all(game.line().as_bytes())?;
        games.push(game);
        if games.len().is_multiple_of(100) {
            eprint!("\r{} of {count} games", games.len());
        }
    }
    eprintln!();
    Ok(games)
}

const WINNERS: [(&str, Option<Colour>); 3] =
    [("black", Some(Colour::Black)), ("white", Some(Colour::White)), ("draw", None)];

impl Game {
    /// The rule, size and winner, and then `played` or `played:best:score` for each turn.
    fn line(&self) -> String {
        let winner = WINNERS[self.winner.map_or(2, |colour| colour as usize)].0;
        let mut line = format!("{} {} {winner}", self.rule.name(), self.size);
        for turn in &self.turns {
            line += &format!(" {}", turn.played.name(self.size));
            if let Some((best, score)) = turn.judged {
                line += &format!(":{}:{score}", best.name(self.size));
            }
        }
        line + "\n"
    }

    fn read(line: &str) -> Option<Game> {
        let mut words = line.split_whitespace();
        let (rule, size) = (Rule::from_name(words.next()?)?, words.next()?.parse().ok()?);
        let winner =
            words.next().and_then(|word| WINNERS.iter().find(|(name, _)| *name == word))?.1;
        let turn = |word: &str| {
            let mut parts = word.split(':');
            let played = Point::from_name(parts.next()?, size)?;
            let judged = match parts.next() {
                Some(best) => Some((Point::from_name(best, size)?, parts.next()?.parse().ok()?)),
                None => None,
            };
            Some(Turn { played, judged })
        };
        Some(Game { rule, size, winner, turns: words.map(turn).collect::<Option<_>>()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interrupted_run_ends_with_the_same_games() {
        let path = std::env::temp_dir().join(format!("happy-gomoku-games-{}", std::process::id()));
        collect(&path, 3, 200).unwrap();
        let whole = std::fs::read_to_string(&path).unwrap();
        std::fs::write(&path, &whole[..whole.len() - 9]).unwrap();
        let games = collect(&path, 3, 200).unwrap();
        assert_eq!(games.iter().map(Game::line).collect::<String>(), whole);
        assert_eq!(std::fs::read_to_string(&path).unwrap(), whole);
        std::fs::remove_file(path).unwrap();
    }
}
