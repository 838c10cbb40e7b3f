//! A game of the engine against itself, and its line in a file.

use happy_gomoku::unstable::engine::weights::SCORE_PER_LOGIT;
use happy_gomoku::unstable::game::{Colour, Point, Rule};

/// The share of a position's label that comes from how the game went on.
const TD_LAMBDA: f32 = 0.8;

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

const WINNERS: [(&str, Option<Colour>); 3] =
    [("black", Some(Colour::Black)), ("white", Some(Colour::White)), ("draw", None)];

impl Game {
    /// The rule, size and winner, and then `played` or `played:best:score` for each turn.
    pub fn line(&self) -> String {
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

    pub fn read(line: &str) -> Option<Game> {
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

    /// For each turn, the chance that the side to move wins: its search's score, corrected by
    /// later scores and the result for as long as the best moves were played.
    pub fn win_chances(&self) -> Vec<f32> {
        let last_mover = Colour::BOTH[(self.turns.len() + 1) % 2];
        let mut later = self.winner.map_or(0.5, |winner| f32::from(winner == last_mover));
        let mut chances = vec![0.5; self.turns.len()];
        for (turn, chance) in self.turns.iter().zip(&mut chances).rev() {
            let Some((best, score)) = turn.judged else { continue };
            *chance = win_chance(score);
            if best == turn.played {
                *chance += TD_LAMBDA * (later - *chance);
            }
            later = 1.0 - *chance;
        }
        chances
    }
}

pub fn win_chance(score: i32) -> f32 {
    sigmoid(score as f32 / SCORE_PER_LOGIT as f32)
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn later_scores_reach_back_only_through_best_moves() {
        let game = Game::read("freestyle 15 black h8 a1:b2:0 h9:h9:0 a2:a2:0 h10:h10:29991");
        let percent =
            game.unwrap().win_chances().into_iter().map(|chance| (chance * 100.0).round());
        assert_eq!(percent.collect::<Vec<_>>(), [50.0, 50.0, 82.0, 10.0, 100.0]);
    }
}
