//! Plays one game between two engines, by the game's own rules.

use std::time::Duration;

use happy_gomoku::unstable::game::{Board, Colour, Point};

use super::options::Conditions;
use super::player::{Player, Silence};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Five,
    /// The side to move has no legal point.
    Draw,
    Illegal,
    Crash,
    Timeout,
}

/// What an engine spent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub moves: u64,
    pub late_moves: u64,
    pub micros: u64,
    pub longest_micros: u64,
    pub peak_kibibytes: u64,
}

impl Usage {
    pub fn add(&mut self, other: Usage) {
        self.moves += other.moves;
        self.late_moves += other.late_moves;
        self.micros += other.micros;
        self.longest_micros = self.longest_micros.max(other.longest_micros);
        self.peak_kibibytes = self.peak_kibibytes.max(other.peak_kibibytes);
    }

    fn add_move(&mut self, took: Duration, limit: Duration) {
        let (micros, late_moves) = (took.as_micros() as u64, u64::from(took > limit));
        self.add(Usage { moves: 1, late_moves, micros, longest_micros: micros, peak_kibibytes: 0 });
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The first engine's: 0, 1 or 2.
    pub half_points: u8,
    pub ending: Ending,
    pub usage: [Usage; 2],
    /// With the opening.
    pub moves: Vec<Point>,
}

/// Keeps the two processes from game to game, and replaces one that has misbehaved.
pub struct Referee<'a> {
    conditions: &'a Conditions,
    players: [Option<Player>; 2],
}

impl<'a> Referee<'a> {
    pub fn new(conditions: &'a Conditions) -> Self {
        Referee { conditions, players: [None, None] }
    }

    /// Plays with engine number `black` as Black. An engine that cannot start is an error.
    pub fn play(&mut self, opening: &[Point], black: usize) -> Result<Game, String> {
        let Conditions { ref entrants, size, rule, grace_millis } = *self.conditions;
        let mut players = [self.ready(0)?, self.ready(1)?];
        let mut board = Board::new(size);
        for (index, &point) in opening.iter().enumerate() {
            board.set(point, Some(Colour::of_move(index)));
        }
        let mut moves = opening.to_vec();
        let mut usage = [Usage::default(); 2];
        let (ending, mover) = loop {
            let (colour, mover) = (Colour::of_move(moves.len()), (black + moves.len()) % 2);
            if !board.points().any(|point| board.allows(point, colour, rule)) {
                break (Ending::Draw, mover);
            }
            let request = match moves.last() {
                Some(last) if usage[mover].moves > 0 => format!("TURN {},{}\n", last.x, last.y),
                _ => whole_board(&moves),
            };
            let limit = Duration::from_millis(entrants[mover].move_millis());
            let patience = limit + Duration::from_millis(grace_millis);
            let (answer, took) = match players[mover].ask(&request, patience) {
                Ok(answered) => answered,
                Err(Silence::Exited) => break (Ending::Crash, mover),
                Err(Silence::TimedOut) => break (Ending::Timeout, mover),
            };
            usage[mover].add_move(took, limit);
            let Some(point) = point_of(&answer).filter(|&p| board.allows(p, colour, rule)) else {
                eprintln!("\n{} answered {answer:?}", entrants[mover].program.display());
                break (Ending::Illegal, mover);
            };
            board.set(point, Some(colour));
            moves.push(point);
            if !board.winning_stones(point, rule).is_empty() {
                break (Ending::Five, mover);
            }
        };
        for (usage, player) in usage.iter_mut().zip(&players) {
            usage.peak_kibibytes = player.peak_kibibytes().unwrap_or(0);
        }
        self.players = players.map(Some);
        let movers_half_points = match ending {
            Ending::Five => 2,
            Ending::Draw => 1,
            Ending::Illegal | Ending::Crash | Ending::Timeout => {
                self.players[mover] = None;
                0
            }
        };
        let half_points = if mover == 0 { movers_half_points } else { 2 - movers_half_points };
        Ok(Game { half_points, ending, usage, moves })
    }

    fn ready(&mut self, index: usize) -> Result<Player, String> {
        let Conditions { ref entrants, size, rule, .. } = *self.conditions;
        let entrant = &entrants[index];
        let player = self.players[index].take().map_or_else(|| Player::spawn(entrant), Ok);
        (player.and_then(|mut player| player.start_game(entrant, size, rule).map(|()| player)))
            .map_err(|why| format!("{} {why}", entrant.program.display()))
    }
}

pub fn whole_board(moves: &[Point]) -> String {
    let stone = |(index, point): (usize, &Point)| {
        format!("{},{},{}\n", point.x, point.y, 1 + (moves.len() - index) % 2)
    };
    format!("BOARD\n{}DONE\n", moves.iter().enumerate().map(stone).collect::<String>())
}

pub fn point_of(answer: &str) -> Option<Point> {
    let (x, y) = answer.split_once(',')?;
    Some(Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
}

#[cfg(all(test, unix))]
mod tests {
    use happy_gomoku::unstable::game::Rule;

    use super::super::options::Entrant;
    use super::*;

    /// An engine that runs `on_move` for each request, with `n` counting them from 0.
    fn scripted(on_move: &str) -> Entrant {
        let script = format!(
            "while read -r word rest; do case $word in START) n=0; echo OK;; ABOUT) echo a;; \
             END) exit;; DONE|TURN) echo MESSAGE hm; {on_move}; n=$((n+1));; esac; done"
        );
        let arguments = vec!["-c".into(), script];
        Entrant { program: "sh".into(), arguments, millis: Some(0), ..Entrant::default() }
    }

    fn play_pair(second: &str, grace_millis: u64) -> [(u8, Ending); 2] {
        let entrants = [scripted("echo $n,0"), scripted(second)];
        let conditions = Conditions { entrants, size: 15, rule: Rule::Freestyle, grace_millis };
        let mut referee = Referee::new(&conditions);
        let games = [0, 1].map(|black| referee.play(&[Point::new(7, 7)], black).unwrap());
        assert!(games.iter().all(|game| game.usage[0].late_moves == game.usage[0].moves));
        games.map(|game| (game.half_points, game.ending))
    }

    #[test]
    fn the_first_to_five_wins() {
        assert_eq!(play_pair("echo $n,1", 30_000), [(0, Ending::Five), (2, Ending::Five)]);
    }

    #[test]
    fn a_fault_loses_and_the_match_goes_on() {
        for illegal in ["echo 7,7", "echo 15,0", "echo ERROR no"] {
            assert_eq!(play_pair(illegal, 30_000), [(2, Ending::Illegal); 2]);
        }
        assert_eq!(play_pair("exit", 30_000), [(2, Ending::Crash); 2]);
        assert_eq!(play_pair(":", 1000), [(2, Ending::Timeout); 2]);
    }

    #[test]
    fn the_side_to_move_owns_the_stones_marked_1() {
        let moves = [Point::new(1, 2), Point::new(3, 4), Point::new(5, 6)];
        assert_eq!(whole_board(&moves), "BOARD\n1,2,2\n3,4,1\n5,6,2\nDONE\n");
    }
}
