#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WritingCommand {
    Comment,
    Done,
    Details,
    /// The form's texts come with it.
    SetDetails,
}
