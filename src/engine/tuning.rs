//! The search's parameters. Depths are in sixteenths of a ply, and margins in points of score.

macro_rules! tuning {
    ($($(#[doc = $doc:literal])* $name:ident: $value:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning { $($(#[doc = $doc])* pub $name: i32),* }

        impl Default for Tuning {
            fn default() -> Tuning {
                Tuning { $($name: $value),* }
            }
        }

        impl Tuning {
            /// Every parameter by name, for the tools that try other values.
            pub fn fields(&mut self) -> Vec<(&'static str, &mut i32)> {
                vec![$((stringify!($name), &mut self.$name)),*]
            }
        }
    };
}

tuning! {
    /// Half the first window around the last iteration's score.
    aspiration: 40,
    /// Per ply: a position this far above beta is taken to hold.
    futility: 70,
    /// Per ply: a position this far below alpha gets only the search for fours.
    razoring: 130,
    /// How much shallower the search after a pass is, before its share of the depth.
    null_reduction: 48,
    /// What a node loses for having no remembered move.
    unknown_reduction: 16,
    /// How many moves are searched: this many sixteenths, and the next for each ply left.
    move_count: 48,
    move_count_growth: 28,
    /// Scales the reduction by the logarithms of the depth and the move's rank.
    late_reduction: 8,
    /// The reduction for each logit of promise less than the best move's.
    promise_reduction: 5,
    /// More reduction where a cut-off is expected.
    cut_reduction: 12,
    /// The depth that answering an open three or a four-three costs.
    defence_cost: 10,
    /// The depth that making a four costs. The forced reply is free.
    four_cost: 16,
    /// Per ply: a remembered move this much better than all others is searched deeper.
    singular_margin: 6,
    singular_extension: 16,
    /// How much past cut-offs on a point add to its promise, in hundredths of a logit at most.
    history: 100,
    /// The longest chain of fours that a leaf looks for.
    leaf_fours: 12,
}
