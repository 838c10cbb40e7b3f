#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandoutCommand {
    /// Opens the choices for a diagram.
    Diagram,
    SaveDiagram,
    /// Puts the shown position on the worksheet, or takes it off.
    ToggleProblem,
    NextProblem,
    ClearProblems,
    /// Opens the choices for a worksheet.
    Worksheet,
    SaveWorksheet,
    /// Chooses the option with this index.
    Choose(Row, u8),
}

/// A row of options: first the diagram's, and then the worksheet's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Format,
    Colours,
    Numbers,
    Markup,
    Coordinates,
    Problems,
    Tasks,
    ProblemMarkup,
}
