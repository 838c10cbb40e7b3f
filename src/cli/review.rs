//! `review`: the mistakes of each game, as a line of JSON.

use super::json::Json;
use super::print;
use super::record_argument::RecordArgument;
use crate::coach::{Mistake, Reason};
use crate::collect::CollectVec;
use crate::engine::Engine;
use crate::game::Point;
use crate::host::{self, Failure};
use crate::record::{NodeId, Record};
use crate::study::Review;

/// As large as the window's, so that both give the same review.
const TABLE_BYTES: usize = 10 << 20;

pub fn run(file: RecordArgument) -> Result<(), Failure> {
    // First, so that a file too large to leave room for it is refused.
    let mut engine = Engine::new(host::table_bytes(TABLE_BYTES));
    for game in &file.games()? {
        // Under a rule that we lack, no move can be called wrong.
        let length = if game.foreign_rule().is_some() { 0 } else { usize::MAX };
        let line = game.tree.main_line().take(length).collect_vec();
        let mut review = Review::new(game, &line, NodeId::ROOT);
        review.found.finish(&mut engine);
        print(&format!("{}\n", describe(game, &review)))?;
    }
    Ok(())
}

fn describe(game: &Record, Review { found, numbers, .. }: &Review) -> Json {
    let number = |mistake: &Mistake| Json::Number(numbers[mistake.index] as i64);
    let names = |points: &[Point]| Json::texts(points.iter().map(|point| point.name(game.size)));
    let entry = |mistake: &Mistake| {
        let estimated = [
            (mistake.reason == Reason::PositionWeakened).then_some("reason"),
            mistake.is_better_estimated.then_some("better"),
        ];
        Json::Object(vec![
            ("move", number(mistake)),
            ("reason", Json::text(mistake.reason.name())),
            ("better", names(&mistake.better)),
            ("colour", Json::colour(mistake.colour)),
            ("played", Json::text(mistake.played.name(game.size))),
            ("line", names(&mistake.line)),
            ("estimated", Json::texts(estimated.into_iter().flatten())),
        ])
    };
    let list = |was_lost| {
        Json::List(
            found.mistakes.iter().filter(|it| it.was_lost == was_lost).map(entry).collect_vec(),
        )
    };
    let mut members = vec![
        ("mistakes", list(false)),
        ("decisive", found.decisive().map_or(Json::Null, number)),
        ("oversights", list(true)),
    ];
    let warnings = game.warnings.sentences();
    members.extend((!warnings.is_empty()).then(|| ("warnings", Json::texts(warnings.iter()))));
    Json::Object(members)
}
