//! What `INFO` lines have said, and the limits that follow from it.

use crate::{MAX_THREADS, move_budget};
use game::Rule;

const MIB: u64 = 1 << 20;
const DEFAULT_MOVE_MILLIS: u64 = 3000;
const NO_TIME_LIMIT: u64 = i32::MAX as u64;
const DEFAULT_TABLE_BYTES: u64 = 16 * MIB;
const LARGEST_TABLE_BYTES: u64 = 256 * MIB;
/// A table that a move has no time to fill only makes it slower.
const TABLE_BYTES_A_MILLI: u64 = 16 << 10;
/// Code, stacks and pattern tables, of which renju has most.
const OTHER_BYTES: u64 = 5 * MIB;
/// For each thread after the first.
const THREAD_BYTES: u64 = MIB;
pub const SMALLEST_TABLE_BYTES: usize = 64 << 10;
/// As a power of two, in KiB. Yixin-Board falls back to this one whenever it starts.
pub const LARGEST_HASH_SIZE: u32 = 21;

#[derive(Debug, Default)]
pub struct Settings {
    /// Yixin-Board numbers the rules in its own way, sizes the table, and shows the thinking.
    pub for_yixin_board: bool,
    /// Whether a list of the best moves leaves out their mirror images.
    pub skips_mirror_images: bool,
    pub level: Option<u8>,
    pub seed: Option<u64>,
    pub max_nodes: Option<u64>,
    pub max_depth: Option<u8>,
    rule: u64,
    extra_threads: u64,
    max_memory: Option<u64>,
    hash_bytes: Option<u64>,
    move_millis: Option<u64>,
    match_millis: Option<u64>,
    time_left: Option<u64>,
    /// Since `time_left` was last given, or else since the game began.
    spent_millis: Option<u64>,
}

impl Settings {
    /// `INFO` is never answered, so what cannot be understood changes nothing. A rule is the
    /// exception: playing on under the old one would be wrong.
    pub fn set(&mut self, key: &str, value: &str) {
        let key = key.to_ascii_lowercase();
        if key == "rule" {
            self.rule = value.parse().unwrap_or(u64::MAX);
        }
        let Ok(signed) = value.parse::<i128>() else { return };
        let number = signed.clamp(0, u64::MAX.into()) as u64;
        let limit = (number > 0).then_some(number);
        match key.as_str() {
            "timeout_turn" => self.move_millis = Some(number),
            "timeout_match" => self.match_millis = Some(number),
            "time_left" => (self.time_left, self.spent_millis) = (Some(number), None),
            "max_memory" => self.max_memory = limit,
            "hash_size" => self.hash_bytes = Some(number.min(1 << LARGEST_HASH_SIZE) << 10),
            "nbestsym" => self.skips_mirror_images = number > 0,
            "max_node" => self.max_nodes = limit,
            "max_depth" => self.max_depth = limit.map(|depth| depth.min(255) as u8),
            "thread_num" => self.extra_threads = number.clamp(1, MAX_THREADS.into()) - 1,
            "level" if (0..=8).contains(&signed) => self.level = limit.map(|level| level as u8),
            "seed" => self.seed = Some(signed as u64),
            _ => {}
        }
    }

    pub fn rule(&self) -> Result<Rule, String> {
        match self.rule {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::Standard),
            2 if self.for_yixin_board => Ok(Rule::Renju),
            4 | 5 => Ok(Rule::Renju),
            _ => Err("the rule must be 0 (freestyle), 1 (exactly five) or 4 (renju)".into()),
        }
    }

    pub fn budget_millis(&self) -> Option<u64> {
        let otherwise_limited = self.max_nodes.is_some() || self.max_depth.is_some();
        let per_move = self.move_millis.or((!otherwise_limited).then_some(DEFAULT_MOVE_MILLIS));
        let left = (self.time_left.or(self.match_millis))
            .filter(|&left| left < NO_TIME_LIMIT && self.match_millis != Some(0))
            .map(|left| left.saturating_sub(self.spent_millis.unwrap_or(0)));
        move_budget(per_move, left)
    }

    /// As many as were asked for, if they take no more than half of the spare memory.
    pub fn threads(&self) -> u8 {
        let spare = self.max_memory.unwrap_or(u64::MAX).saturating_sub(OTHER_BYTES);
        1 + self.extra_threads.min(spare / 2 / THREAD_BYTES) as u8
    }

    pub fn table_bytes(&self) -> usize {
        let useful = self.move_millis.unwrap_or(0).saturating_mul(TABLE_BYTES_A_MILLI);
        let asked = self.hash_bytes.filter(|_| self.for_yixin_board);
        let bytes = self.max_memory.map_or(asked.unwrap_or(DEFAULT_TABLE_BYTES), |limit| {
            let helpers = u64::from(self.threads() - 1);
            let room = limit.saturating_sub(OTHER_BYTES + helpers * THREAD_BYTES);
            asked.unwrap_or(useful.clamp(DEFAULT_TABLE_BYTES, LARGEST_TABLE_BYTES)).min(room)
        });
        (bytes as usize).max(SMALLEST_TABLE_BYTES)
    }

    pub fn spend(&mut self, millis: u64) {
        *self.spent_millis.get_or_insert(0) += millis;
    }

    /// Forgets a time left that belonged to the last game.
    pub fn start_game(&mut self) {
        if self.spent_millis.take().is_some() {
            self.time_left = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(lines: &[(&str, &str)]) -> Settings {
        let mut settings = Settings::default();
        lines.iter().for_each(|(key, value)| settings.set(key, value));
        settings
    }

    #[test]
    fn the_budget_keeps_both_clocks() {
        let budget = |lines: &[_]| after(lines).budget_millis();
        let turn = ("TIMEOUT_TURN", "1000");
        assert_eq!(budget(&[]), move_budget(Some(3000), None));
        assert_eq!(budget(&[("max_node", "500")]), None);
        assert_eq!(budget(&[("timeout_turn", "0")]), Some(0));
        assert_eq!(budget(&[turn, ("time_left", "-20")]), Some(0));
        assert_eq!(budget(&[turn, ("time_left", "2000")]), move_budget(None, Some(2000)));
        assert_eq!(budget(&[turn, ("timeout_match", "0"), ("time_left", "0")]), budget(&[turn]));
        assert_eq!(budget(&[turn, ("time_left", "2147483647")]), budget(&[turn]));
        assert_eq!(budget(&[turn, ("timeout_turn", "soon")]), budget(&[turn]));
    }

    #[test]
    fn time_is_counted_when_nobody_reports_it() {
        let mut settings = after(&[("timeout_match", "9000"), ("time_left", "5000")]);
        settings.spend(1000);
        assert_eq!(settings.budget_millis(), move_budget(None, Some(4000)));
        settings.start_game();
        assert_eq!(settings.budget_millis(), move_budget(None, Some(9000)));
    }

    #[test]
    fn the_table_leaves_room_for_the_rest_of_the_process() {
        let mebibytes = |limit: u64, millis| {
            let settings = after(&[("max_memory", &limit.to_string()), ("timeout_turn", millis)]);
            settings.table_bytes() as f64 / MIB as f64
        };
        assert_eq!(mebibytes(0, "30000"), 16.0);
        assert_eq!(mebibytes(1, "30000"), 0.0625);
        assert_eq!(mebibytes(16 * MIB, "30000"), 11.0);
        assert_eq!(mebibytes(u64::MAX, "100"), 16.0);
        assert_eq!(mebibytes(u64::MAX, "30000"), 256.0);
    }

    #[test]
    fn threads_are_paid_for_out_of_the_memory_limit() {
        let shared = |threads, limit: u64| {
            let settings = after(&[("thread_num", threads), ("max_memory", &limit.to_string())]);
            (settings.threads(), settings.table_bytes() as u64 / MIB)
        };
        assert_eq!(after(&[]).threads(), 1);
        assert_eq!(shared("0", 0), (1, 16));
        assert_eq!(shared("1000", 0), (MAX_THREADS, 16));
        assert_eq!(shared("3", 16 * MIB), (3, 9));
        assert_eq!(shared("64", 16 * MIB), (6, 6));
    }
}
