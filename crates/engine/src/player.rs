use super::position::Position;
use super::search::Setup;
use super::solve::{self, Advice, Aim, Attack, Means, Solution};
use super::tables::Tables;
use super::transposition::TranspositionTable;
use super::{Request, Thought, Tuning, Unit, Watch, lazy_smp, weights};
use game::{Point, Rule};

/// Part of a move's working memory, like the search's lists, and freed before those are made.
const ADVICE_BYTES: usize = 512 << 10;

/// What is kept from one search to the next. The tables are made when a rule is first played.
pub struct Engine {
    pub tuning: Tuning,
    knowledge: Knowledge,
    tt: TranspositionTable,
    table_bytes: usize,
}

impl Engine {
    pub fn new(table_bytes: usize) -> Engine {
        Engine::with_weights(table_bytes, weights::built_in())
    }

    pub fn with_weights(table_bytes: usize, weights: Vec<i16>) -> Engine {
        Engine {
            tuning: Tuning::default(),
            knowledge: Knowledge { weights, unit: Unit::fastest(), tables: None },
            tt: TranspositionTable::new(table_bytes),
            table_bytes,
        }
    }

    /// Every unit gives the same answers; only the speed differs.
    pub fn on(mut self, unit: Unit) -> Engine {
        (self.knowledge.unit, self.knowledge.tables) = (unit, None);
        self
    }

    /// Forgets earlier searches, so that the next one depends only on its request.
    pub fn clear(&mut self) {
        self.tt.clear();
    }

    pub fn resize(&mut self, table_bytes: usize) {
        // The old table goes first, to make room.
        self.tt = TranspositionTable::new(0);
        (self.tt, self.table_bytes) = (TranspositionTable::new(table_bytes), table_bytes);
    }

    /// The best move at full strength, or none if no point is legal.
    pub fn search(&mut self, request: &Request, watch: &mut dyn Watch) -> Option<Thought> {
        let tables = self.knowledge.tables(request.rule);
        lazy_smp::search(Setup::new(tables, &mut self.tt, self.tuning), request, watch)
    }

    /// Proves a win or a loss within the request's time and nodes. Forgets earlier searches.
    pub fn solve(&mut self, request: &Request, watch: &mut dyn Watch) -> Solution {
        self.solve_for(Aim::default(), request, watch)
    }

    /// Like [`Engine::solve`], for one kind of win, or the shortest.
    pub fn solve_for(&mut self, aim: Aim, request: &Request, watch: &mut dyn Watch) -> Solution {
        self.lend(request.rule, |means| solve::solve(means, aim, request, watch))
    }

    /// The moves after which no win by `attack` is found for the opponent, if one is after a pass.
    pub fn defences(
        &mut self,
        attack: Attack,
        request: &Request,
        watch: &mut dyn Watch,
    ) -> Option<Vec<Point>> {
        self.lend(request.rule, |means| solve::defences(means, attack, request, watch))
    }

    /// The fewest moves, up to the request's depth, in which the side to move is proved to win.
    pub fn shortest_win(&mut self, request: &Request, watch: &mut dyn Watch) -> Option<u8> {
        self.lend(request.rule, |means| solve::shortest_win(means, request, watch))
    }

    /// What the exact search over fours says of the request's move.
    pub(super) fn advice(&mut self, request: &Request, watch: &mut dyn Watch) -> Advice {
        solve::advice(self.means_in_play(request.rule), request, watch)
    }

    /// Whether the side to move is proved to win within the request's limits. Adds to `nodes`.
    pub(super) fn wins_by_threats(
        &mut self,
        request: &Request,
        nodes: &mut u64,
        watch: &mut dyn Watch,
    ) -> bool {
        solve::wins_by_threats(self.means_in_play(request.rule), request, nodes, watch)
    }

    /// With small tables of the solver's own, so that the search's is kept.
    fn means_in_play(&mut self, rule: Rule) -> Means<'_> {
        Means {
            tables: self.knowledge.tables(rule),
            tuning: self.tuning,
            table_bytes: ADVICE_BYTES,
        }
    }

    /// The solver's tables take the place of the search's for as long as it works.
    fn lend<T>(&mut self, rule: Rule, work: impl FnOnce(Means) -> T) -> T {
        self.tt = TranspositionTable::new(0);
        let tables = self.knowledge.tables(rule);
        let outcome = work(Means { tables, tuning: self.tuning, table_bytes: self.table_bytes });
        self.resize(self.table_bytes);
        outcome
    }

    /// The request's position as the search sees it.
    pub fn position(&mut self, request: &Request) -> Position<'_> {
        let tables = self.knowledge.tables(request.rule);
        Position::new(tables, &request.board, request.to_move)
    }
}

struct Knowledge {
    weights: Vec<i16>,
    unit: Unit,
    tables: Option<Tables>,
}

impl Knowledge {
    fn tables(&mut self, rule: Rule) -> &Tables {
        self.tables.take_if(|tables| tables.rule != rule);
        self.tables.get_or_insert_with(|| Tables::new(rule, &self.weights, self.unit))
    }
}
