use crate::record::Symbol;

/// What a click marks a point with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    /// The first that the position lacks.
    Letter,
    Number,
    /// A label that is typed.
    Words,
    Symbol(Symbol),
}
