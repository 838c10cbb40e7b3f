//! Labels, marks and judgements at the shown move.

use super::{Pen, Study};
use crate::collect::CollectVec;
use crate::game::Point;
use crate::record::{Judgement, NodeId, Symbol, sgf_point};

/// What a point can bear. It bears one at most.
#[derive(PartialEq)]
pub enum Marking {
    Label(String),
    Symbol(Symbol),
}

impl Study {
    pub fn marking_at(&self, point: Point) -> Option<Marking> {
        let (record, node) = (self.record(), self.node());
        let label = record.labels(node).find(|it| it.0 == point).map(|it| Marking::Label(it.1));
        label
            .or_else(|| record.marks(node).find(|it| it.0 == point).map(|it| Marking::Symbol(it.1)))
    }

    /// Marks a point, or unmarks it if it bears a mark of that kind.
    pub fn mark_with(&mut self, pen: Pen, point: Point) {
        let labels = self.record().labels(self.node()).collect_vec();
        let name = |count: u32| match (pen, char::from_u32(u32::from('A') + count)) {
            (Pen::Letter, Some(letter @ ..='Z')) => letter.to_string(),
            (Pen::Letter, _) => (count - 25).to_string(),
            _ => (count + 1).to_string(),
        };
        let new = match pen {
            Pen::Symbol(symbol) => Some(Marking::Symbol(symbol)),
            _ => {
                (0..).map(name).find(|it| labels.iter().all(|old| old.1 != *it)).map(Marking::Label)
            }
        };
        let is_there = match (self.marking_at(point), &new) {
            (Some(Marking::Label(_)), Some(Marking::Label(_))) => true,
            (old, new) => old == *new,
        };
        self.mark(&|at| at == point, new.filter(|_| !is_there).map(|it| (point, it)));
    }

    /// Unmarks the points that `are_cleared`, and then puts down `new`.
    pub fn mark(&mut self, are_cleared: &dyn Fn(Point) -> bool, new: Option<(Point, Marking)>) {
        let (record, node) = (self.record(), self.node());
        let mut all = Vec::new();
        all.extend(record.labels(node).map(|(point, text)| (point, Marking::Label(text))));
        all.extend(record.marks(node).map(|(point, symbol)| (point, Marking::Symbol(symbol))));
        let (mut changed, mut values) = (Vec::new(), Vec::new());
        let kept = all.into_iter().map(|old| (are_cleared(old.0), true, old));
        for (is_cleared, is_old, (point, marking)) in kept.chain(new.map(|new| (false, false, new)))
        {
            let (name, value) = match marking {
                Marking::Label(text) => ("LB", format!("{}:{text}", sgf_point(point))),
                Marking::Symbol(symbol) => (symbol.property(), sgf_point(point)),
            };
            changed.extend(((is_cleared || !is_old) && !changed.contains(&name)).then_some(name));
            values.extend((!is_cleared).then_some((name, value)));
        }
        self.as_one_edit(|study| {
            for &name in &changed {
                let own = values.iter().filter(|it| it.0 == name).map(|it| it.1.clone());
                study.write(node, name, &own.collect_vec());
            }
        });
    }

    pub fn judge(&mut self, node: NodeId, judgement: Option<Judgement>) {
        let new = judgement.map(Judgement::property);
        self.as_one_edit(|study| {
            for name in ["TE", "BM", "IT", "DO"] {
                let value = new.filter(|new| new.0 == name).map(|new| new.1.to_string());
                study.write(node, name, value.as_slice());
            }
        });
    }
}
