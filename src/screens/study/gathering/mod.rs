//! What is made of a whole collection: one tree of its games, or puzzles.

use super::chore::Chore;
use crate::record::{Merger, NodeId, Record};
use crate::screens::{Context, Errand, Handover, Purpose};
use crate::study::{Document, Listed, Study};
use crate::widgets::Text;

/// Steps of the walk through the games, two for each move.
const STEPS_A_SLICE: usize = 100_000;

pub fn solve(study: &Study, context: &mut Context) {
    let (games, purpose) = (study.games(), Purpose::Solve(Some(study.game())));
    context.send(Errand::Lend(Handover { games, document: Document::default(), purpose }));
}

/// Adds a game that holds the `listed` ones, on the board of the shown game if that is among them.
pub fn merge(study: &Study, listed: &[Listed]) -> Chore {
    let games: Vec<_> = listed.iter().map(|it| it.game).collect();
    let model = games.first().filter(|_| !games.contains(&study.game()));
    let mut merger = Merger::like(model.map_or(study.record(), |&it| &study.records()[it]), true);
    let mut done = 0;
    let slice = move |study: &mut Study, context: &mut Context| {
        let mut budget = STEPS_A_SLICE;
        while let Some(&game) = games.get(done) {
            if budget == 0 {
                return Some((done * 100 / games.len()) as u8);
            }
            match merger.add(&study.records()[game], game, &mut budget) {
                Ok(is_added) => done += usize::from(is_added),
                Err(_) => break,
            }
        }
        let merged = (done == games.len()).then(|| merger.finish());
        conclude(merged, [done - merger.left_out, merger.left_out], study, context);
        None
    };
    Chore::new(Text::Merging, Box::new(slice))
}

/// There is no `merged` game if memory ran short.
fn conclude(
    merged: Option<Record>,
    [count, left_out]: [usize; 2],
    study: &mut Study,
    context: &mut Context,
) {
    let language = context.situation.language;
    let size = merged.as_ref().map_or(0, |merged| merged.size);
    let news = merged.map_or(Text::TooLargeToMerge, |mut merged| {
        merged.tree.properties.add(NodeId::ROOT, "GN", &Text::MergedName.fill(language, &[&count]));
        match count {
            0 | 1 => Text::TooFewToMerge,
            _ if study.add_games(vec![merged]) => Text::GamesMerged,
            _ => Text::TooLargeToMerge,
        }
    });
    let mut paragraphs = vec![news.fill(language, &[&count])];
    if left_out > 0 && size > 0 {
        paragraphs.push(Text::GamesNotMerged.fill(language, &[&left_out, &size]));
    }
    context.tell(Text::MergeGames, paragraphs);
}
