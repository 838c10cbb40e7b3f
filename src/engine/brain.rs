use super::memory::Memory;
use super::position::Position;
use super::search::Search;
use super::tables::Tables;
use super::{Request, Thought, Tuning, Watch, weights};
use crate::game::Rule;

/// What is kept from one search to the next. The tables are made when a rule is first played.
pub struct Engine {
    pub tuning: Tuning,
    weights: Vec<i16>,
    tables: Option<Tables>,
    memory: Memory,
}

impl Engine {
    pub fn new(table_bytes: usize) -> Engine {
        Engine::with_weights(table_bytes, weights::built_in())
    }

    pub fn with_weights(table_bytes: usize, weights: Vec<i16>) -> Engine {
        Engine {
            tuning: Tuning::default(),
            weights,
            tables: None,
            memory: Memory::new(table_bytes),
        }
    }

    /// Forgets earlier searches, so that the next one depends only on its request.
    pub fn clear(&mut self) {
        self.memory.clear();
    }

    pub fn resize(&mut self, table_bytes: usize) {
        self.memory = Memory::new(table_bytes);
    }

    /// The best move at full strength, or none if no point is legal.
    pub fn search(&mut self, request: &Request, watch: &mut dyn Watch) -> Option<Thought> {
        let tables = tables_for(&mut self.tables, request.rule, &self.weights);
        let position = Position::new(tables, &request.board, request.to_move);
        Search::new(position, &mut self.memory, self.tuning, request, watch).run()
    }

    /// The request's position as the search sees it.
    pub fn position(&mut self, request: &Request) -> Position<'_> {
        let tables = tables_for(&mut self.tables, request.rule, &self.weights);
        Position::new(tables, &request.board, request.to_move)
    }
}

fn tables_for<'a>(slot: &'a mut Option<Tables>, rule: Rule, weights: &[i16]) -> &'a Tables {
    slot.take_if(|tables| tables.rule != rule);
    slot.get_or_insert_with(|| Tables::new(rule, weights.to_vec()))
}
