use std::num::NonZeroU32;

/// A node's place in its tree. It stays valid through every edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    pub const ROOT: NodeId = NodeId(NonZeroU32::MIN);

    pub(super) fn at(index: usize) -> NodeId {
        NodeId(NonZeroU32::MIN.saturating_add(index as u32))
    }

    /// The inverse of [`NodeId::number`], which is never 0.
    pub(super) fn from_number(number: u32) -> Option<NodeId> {
        NonZeroU32::new(number).map(NodeId)
    }

    pub(super) fn number(self) -> u32 {
        self.0.get()
    }

    pub(super) fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}
