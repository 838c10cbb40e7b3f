use crate::widgets::Text;

pub const TIPS: [Text; 10] = [
    Text::TipOpenThree,
    Text::TipCentre,
    Text::TipFourThree,
    Text::TipDiagonals,
    Text::TipSaveFours,
    Text::TipUsefulBlock,
    Text::TipGaps,
    Text::TipTwos,
    Text::TipLookFirst,
    Text::TipEdge,
];
