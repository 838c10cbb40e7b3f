use crate::game::{Rule, Symmetry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Editing {
    Undo,
    Redo,
    MakeMainLine,
    /// Moves the shown variation down among its siblings, or up.
    Shift(isize),
    CutBranch,
    CopyBranch,
    PasteBranch,
    Turn(Symmetry),
    AddGame,
    AddFromFile,
    AddPasted,
    RemoveGame,
    SaveGame,
    /// Opens the card of a new study, with this size and rule chosen or else the present ones.
    ConsiderStudy(Option<(u8, Rule)>),
    NewStudy(u8, Rule),
}
