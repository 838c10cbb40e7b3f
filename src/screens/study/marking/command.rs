use crate::game::Point;
use crate::record::Judgement;
use crate::study::Pen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkCommand {
    /// Starts or stops marking.
    Toggle,
    Take(Pen),
    /// Gives a point the label that was typed.
    Label(Point),
    Clear,
    AskJudgement,
    /// From the dialog, which stays open.
    Judge(Option<Judgement>),
    Hotspot(bool),
    /// Goes round the judgements that begin with this sign.
    NextJudgement(char),
}
