//! One game through an opening, and its line in the results file.

use happy_gomoku::unstable::engine::{Engine, Request, Rng, Unhurried};
use happy_gomoku::unstable::game::{
    Act, Board, Choice, Colour, MOST_FIFTHS, Opening, Point, Progress, Rule,
};

use crate::search_time::cpu_millis;

const TABLE_BYTES: usize = 10 << 20;
const DULL_STONES: usize = 60;
const DULL_SCORE: i32 = 60;
const DULL_PLIES: usize = 10;
const MOST_STONES: usize = 150;
/// A random seat's stones stay this near the centre, so that they are not plainly wasted.
const RANDOM_REACH: u8 = 3;

const CHOICES: [(&str, Choice); 3] = [
    ("black", Choice::Take(Colour::Black)),
    ("white", Choice::Take(Colour::White)),
    ("extend", Choice::Extend),
];

#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    pub opening: Opening,
    pub rule: Rule,
    pub size: u8,
    pub seed: u32,
    pub level: u8,
    pub step_nodes: u64,
    pub move_nodes: u64,
    /// 1 or 2.
    pub random_seat: Option<usize>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Game {
    /// 0, 1 or 2.
    pub blacks_half_points: u32,
    /// What the first search after the opening made of Black's position.
    pub forecast: i32,
    /// In processor time, or 0 where that is not known.
    pub longest_step_millis: u32,
    pub acts: Vec<Act>,
}

impl Conditions {
    pub fn play(&self, number: u64) -> Result<Game, String> {
        let mut engine = Engine::new(TABLE_BYTES);
        let mut rng = Rng::new(u64::from(self.seed) << 32 | number);
        let mut progress = Progress::new(self.opening);
        let mut request = Request::new(Board::new(self.size), Colour::Black, self.rule);
        (request.level, request.max_nodes) = (self.level, Some(self.step_nodes));
        let (mut acts, mut longest) = (Vec::new(), 0.0f64);
        while let Some(actor) = progress.actor() {
            let seat = 1 + usize::from((actor == Colour::White) != progress.is_swapped);
            // As in the window, no search learns from an earlier one.
            engine.clear();
            request.seed = Some(rng.bits());
            let start = cpu_millis();
            let step = match self.random_seat == Some(seat) {
                true => vec![random_act(&progress, &request, &mut rng)],
                false => engine.open(&progress, &request, &mut Unhurried),
            };
            longest = longest.max(cpu_millis().zip(start).map_or(0.0, |(end, start)| end - start));
            for act in step {
                if !allows(&progress, &request, act) {
                    return Err(format!("game {number}: {act:?} is not allowed after {acts:?}"));
                }
                progress.advance(act);
                acts.push(act);
                if let Act::Place(point) = act {
                    request.advance(point);
                }
            }
        }
        let (forecast, winner) = self.play_out(engine, request, &mut acts);
        let blacks_half_points = winner.map_or(1, |winner| 2 * u32::from(winner == Colour::Black));
        Ok(Game { blacks_half_points, forecast, longest_step_millis: longest as u32, acts })
    }

    /// The first score, for Black, and the winner.
    fn play_out(
        &self,
        mut engine: Engine,
        mut request: Request,
        acts: &mut Vec<Act>,
    ) -> (i32, Option<Colour>) {
        request.max_nodes = Some(self.move_nodes);
        let (mut forecast, mut dull_plies) = (None, 0);
        let winner = loop {
            engine.clear();
            let Some(thought) = engine.play(&request, &mut Unhurried) else { break None };
            let mover = request.to_move;
            forecast.get_or_insert(if mover == Colour::Black {
                thought.score
            } else {
                -thought.score
            });
            acts.push(Act::Place(thought.best));
            request.advance(thought.best);
            if !request.board.winning_stones(thought.best, self.rule).is_empty() {
                break Some(mover);
            }
            dull_plies = if thought.score.abs() <= DULL_SCORE { dull_plies + 1 } else { 0 };
            let stones = request.board.stones().count();
            if stones >= MOST_STONES || (stones >= DULL_STONES && dull_plies >= DULL_PLIES) {
                break None;
            }
        };
        (forecast.unwrap_or(0), winner)
    }
}

fn allows(progress: &Progress, Request { board, to_move, rule, .. }: &Request, act: Act) -> bool {
    let is_free = match act {
        Act::Place(point) | Act::Offer(point) => board.allows(point, *to_move, *rule),
        _ => true,
    };
    is_free && progress.objection(act, board).is_none()
}

fn random_act(progress: &Progress, request: &Request, rng: &mut Rng) -> Act {
    let centre = request.board.size() / 2;
    let is_near = |at: &Point| at.x.abs_diff(centre).max(at.y.abs_diff(centre)) <= RANDOM_REACH;
    let points =
        request.board.points().filter(|at| is_near(at) || progress.offered.contains(&Some(*at)));
    let acts: Vec<Act> = (points.flat_map(|point| [Act::Place(point), Act::Offer(point)]))
        .chain(CHOICES.map(|(_, choice)| Act::Choose(choice)))
        .chain((1..=MOST_FIFTHS).map(Act::Declare))
        .filter(|&act| allows(progress, request, act))
        .collect();
    acts[rng.below(acts.len())]
}

impl Game {
    /// The three figures, and then the acts: `h8`, `white`, `3` for a declaration, `?h9` for an offer.
    pub fn line(&self, size: u8) -> String {
        let word = |act: &Act| match *act {
            Act::Place(point) => point.name(size),
            Act::Offer(point) => format!("?{}", point.name(size)),
            Act::Declare(count) => count.to_string(),
            Act::Choose(made) => CHOICES.iter().filter(|it| it.1 == made).map(|it| it.0).collect(),
            Act::Pass => unreachable!("the engine does not pass"),
        };
        let Game { blacks_half_points, forecast, longest_step_millis, .. } = self;
        let words: Vec<String> = self.acts.iter().map(word).collect();
        format!("{blacks_half_points} {forecast} {longest_step_millis} {}\n", words.join(" "))
    }

    pub fn read(line: &str, size: u8) -> Option<Game> {
        let act = |word: &str| {
            (CHOICES.iter().find(|it| it.0 == word).map(|it| Act::Choose(it.1)))
                .or_else(|| word.parse().ok().map(Act::Declare))
                .or_else(|| Point::from_name(word, size).map(Act::Place))
                .or_else(|| Point::from_name(word.strip_prefix('?')?, size).map(Act::Offer))
        };
        let mut words = line.split_whitespace();
        Some(Game {
            blacks_half_points: words.next()?.parse().ok().filter(|&points| points <= 2)?,
            forecast: words.next()?.parse().ok()?,
            longest_step_millis: words.next()?.parse().ok()?,
            acts: words.map(act).collect::<Option<_>>()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_comes_back_from_its_line() {
        let (opening, rule, random_seat) = (Opening::Soosyrv8, Rule::Renju, Some(1));
        let (step_nodes, move_nodes) = (1000, 50);
        let conditions = Conditions {
            opening,
            rule,
            size: 9,
            seed: 1,
            level: 8,
            step_nodes,
            move_nodes,
            random_seat,
        };
        let game = conditions.play(0).unwrap();
        assert!(game.acts.iter().any(|act| matches!(act, Act::Offer(_))));
        assert_eq!(Game::read(&game.line(9), 9), Some(game));
        assert_eq!(Game::read("3 0 0 e5", 9), None);
    }
}
