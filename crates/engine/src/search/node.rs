//! Principal-variation alpha-beta, with the pruning and reductions of [`Tuning`].
//!
//! [`Tuning`]: crate::Tuning

use super::moves::{Ranked, next_best};
use super::{MAX_PLY, PLY, Search};
use crate::cell::{Cell, CellSet};
use crate::score::{DECISIVE, WIN, ending_in, rebased};
use crate::transposition::{Bound, Entry};
use crate::weights::POLICY_PER_LOGIT;

/// A node whose moves are being searched.
struct Node {
    alpha: i32,
    beta: i32,
    depth: i32,
    ply: usize,
    /// On the principal variation: the window is open, and nothing is pruned.
    is_pv: bool,
    /// The opponent wins soon unless this move stops it.
    threatened: bool,
    searched: usize,
    best_score: i32,
    best: Cell,
}

impl Search<'_> {
    /// The score of the position. `skip` is a move to leave out, or none.
    pub(super) fn node(
        &mut self,
        alpha: i32,
        beta: i32,
        depth: i32,
        ply: usize,
        skip: Cell,
    ) -> i32 {
        if depth <= 0 || ply >= MAX_PLY {
            return self.leaf(alpha, beta, ply);
        }
        if ply > 0
            && let Some(score) = self.without_choice(alpha, beta, depth, ply)
        {
            return score;
        }
        let key = self.position.key();
        let tt_entry = if skip == Cell::NONE { self.tt.probe(key) } else { None };
        let mut node = Node {
            alpha,
            beta,
            depth,
            ply,
            is_pv: beta - alpha > 1,
            threatened: false,
            searched: 0,
            best_score: -WIN,
            best: Cell::NONE,
        };
        if !node.is_pv
            && skip == Cell::NONE
            && let Some(score) = self.prune(&node, tt_entry)
        {
            return score;
        }
        let tt_move =
            if ply == 0 { self.root_best.0 } else { tt_entry.map_or(Cell::NONE, Entry::best) };
        let defences = self.position.defences();
        node.threatened = defences.is_some();
        let mut cells = if ply == 0 { self.root_moves } else { defences.unwrap_or(self.near[ply]) };
        cells.intersect(self.position.empty());
        if cells.contains(skip) {
            cells.toggle_if(skip, true);
        }
        if let Some(entry) = tt_entry.filter(|entry| cells.contains(entry.best())) {
            self.keep_known_win(&mut node, entry);
        }
        if node.alpha < beta && cells.contains(tt_move) && self.position.allows(tt_move) {
            cells.toggle_if(tt_move, true);
            let extension = tt_entry.map_or(0, |entry| self.singular_extension(&node, entry));
            self.try_move(&mut node, tt_move, extension, 0);
        }
        if node.alpha < beta && !self.stopped {
            self.try_listed_moves(&mut node, cells);
        }

        if node.best_score == -WIN && skip == Cell::NONE {
            return if node.threatened { ending_in(-4, ply) } else { 0 };
        }
        // The best of only some moves is not the position's score.
        let is_whole = skip == Cell::NONE && (ply > 0 || self.request.excluded.is_empty());
        if is_whole && !self.stopped {
            let bound = match node.best {
                Cell::NONE => Bound::Upper,
                _ if node.best_score >= beta => Bound::Lower,
                _ => Bound::Exact,
            };
            self.tt.store(key, rebased(node.best_score, ply as i32), bound, node.depth, node.best);
        }
        node.best_score
    }

    /// The score of a position that is decided, beyond a known win, or has one forced move.
    #[inline(always)]
    fn without_choice(&mut self, alpha: i32, beta: i32, depth: i32, ply: usize) -> Option<i32> {
        if let Some(plies) = self.position.decided() {
            return Some(ending_in(plies, ply));
        } else if ending_in(3, ply) <= alpha {
            return Some(alpha);
        }
        let block = self.forced_block()?;
        if !self.position.allows(block) {
            return Some(ending_in(-2, ply));
        }
        self.descend(block, ply);
        let score = -self.node(-beta, -alpha, depth, ply + 1, Cell::NONE);
        self.unmake();
        Some(score)
    }

    /// A score that settles a null window without searching any move.
    #[inline(always)]
    fn prune(&mut self, node: &Node, tt_entry: Option<Entry>) -> Option<i32> {
        let Node { alpha, beta, depth, ply, .. } = *node;
        let score = tt_entry.map_or(0, |entry| rebased(entry.score(), -(ply as i32)));
        let proves = |limit| {
            let bound = if score >= limit { Bound::Lower } else { Bound::Upper };
            tt_entry.is_some_and(|entry| entry.is(bound))
        };
        let is_final = score.abs() > DECISIVE && proves(0);
        if proves(beta) && (is_final || tt_entry.is_some_and(|entry| entry.depth() >= depth)) {
            return Some(score);
        } else if beta.abs() > DECISIVE {
            return None;
        }
        let eval = self.static_eval();
        let eval = if proves(eval) { score } else { eval };
        if eval + self.tuning.razoring * (depth + PLY / 2) / PLY <= alpha {
            return Some(self.leaf(alpha, beta, ply));
        }
        let other = self.position.tally(self.position.side().other());
        let holds = other.open_fours() == 0 && eval - self.tuning.futility * depth / PLY >= beta;
        holds.then_some((eval + beta) / 2)
    }

    /// Starts from a win that was found before, so that only a shorter one can replace it. Another
    /// depth prunes differently, and could miss it.
    fn keep_known_win(&mut self, node: &mut Node, entry: Entry) {
        let score = rebased(entry.score(), -(node.ply as i32));
        if score > DECISIVE && entry.is(Bound::Lower) && self.position.allows(entry.best()) {
            self.record(node, entry.best(), score);
        }
    }

    fn singular_extension(&mut self, node: &Node, entry: Entry) -> i32 {
        let Node { depth, ply, .. } = *node;
        let trusted = entry.is(Bound::Lower) && entry.depth() >= depth - 3 * PLY;
        if ply == 0
            || depth < 7 * PLY
            || !trusted
            || entry.score().abs() > DECISIVE
            || self.tuning.singular_extension == 0
        {
            return 0;
        }
        let bar = entry.score() - self.tuning.singular_margin * depth / PLY;
        let others = self.node(bar - 1, bar, depth / 2, ply, entry.best());
        if others < bar { self.tuning.singular_extension } else { 0 }
    }

    fn try_listed_moves(&mut self, node: &mut Node, cells: CellSet) {
        let (tuning, start) = (self.tuning, self.moves.len());
        self.list(&cells, node.ply);
        let enough = (tuning.move_count + tuning.move_count_growth * node.depth / PLY) / 16;
        let (mut last, mut most_policy) = (Ranked::ABOVE_ALL, None);
        while let Some(ranked) = next_best(&self.moves[start..], last) {
            last = ranked;
            let shortfall = *most_policy.get_or_insert(ranked.policy()) - ranked.policy();
            if !self.position.allows(ranked.cell()) {
                continue;
            }
            let logarithm = |n: usize| self.logarithms[n.min(127)];
            let lateness =
                logarithm((node.depth / PLY) as usize + 1) * logarithm(node.searched + 1);
            let reduction = lateness * tuning.late_reduction / 256
                + shortfall * tuning.policy_reduction / POLICY_PER_LOGIT
                - i32::from(node.is_pv) * PLY;
            self.try_move(node, ranked.cell(), 0, reduction);
            // Moves are dropped only once one is known that does not lose.
            let may_drop = node.ply > 0 && node.best_score > -DECISIVE;
            if node.alpha >= node.beta
                || self.stopped
                || (may_drop && node.searched as i32 >= enough)
            {
                break;
            }
        }
        self.moves.truncate(start);
    }

    fn try_move(&mut self, node: &mut Node, cell: Cell, extension: i32, reduction: i32) {
        let cost = match self.position.shape(cell, self.position.side()).has_four() {
            true => self.tuning.four_cost,
            false if node.threatened => self.tuning.defence_cost,
            false => PLY,
        };
        let bonus =
            if node.ply == 0 && node.alpha.abs() < DECISIVE { self.variety(cell) } else { 0 };
        let depth = node.depth - (cost - extension).max(1);

        self.descend(cell, node.ply);
        let (alpha, beta, ply) = (node.alpha, node.beta, node.ply + 1);
        let mut child = |beta: i32, depth| {
            let score = -self.node(bonus - beta, bonus - alpha, depth, ply, Cell::NONE);
            if score.abs() > DECISIVE { score } else { score + bonus }
        };
        let score = if node.searched == 0 {
            child(beta, depth)
        } else {
            let mut score = child(alpha + 1, depth - reduction.max(0));
            if score > alpha && reduction > 0 && depth > 0 {
                score = child(alpha + 1, depth);
            }
            if score > alpha && node.is_pv { child(beta, depth) } else { score }
        };
        self.unmake();
        if self.stopped {
            return;
        }
        node.searched += 1;
        self.record(node, cell, score);
    }

    #[inline(always)]
    fn record(&mut self, node: &mut Node, cell: Cell, score: i32) {
        node.best_score = node.best_score.max(score);
        if score > node.alpha {
            (node.alpha, node.best) = (score, cell);
            if node.ply == 0 {
                self.root_best = (cell, score);
            }
        }
    }

    #[inline(always)]
    fn descend(&mut self, cell: Cell, ply: usize) {
        self.tt.prefetch(self.position.key_after(cell));
        self.make(cell);
        (self.path[ply + 2], self.near[ply + 1]) = (cell, self.near[ply]);
        self.near[ply + 1].insert_around(cell);
    }
}
