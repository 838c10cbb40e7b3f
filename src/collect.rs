//! Collects an iterator in less machine code.

pub trait CollectVec: IntoIterator + Sized {
    /// Like `collect`, which puts the iterator's code in twice and works out a capacity. That costs
    /// some 200 bytes for each call, and pays only for a long list.
    fn collect_vec(self) -> Vec<Self::Item> {
        let mut items = Vec::new();
        for item in self {
            items.push(item);
        }
        items
    }
}

impl<I: IntoIterator> CollectVec for I {}
