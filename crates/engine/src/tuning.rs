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
    aspiration: 26,
    /// Per ply: a position this far above beta is taken to hold.
    futility: 86,
    /// Per ply: a position this far below alpha gets only the search for fours.
    razoring: 82,
    /// How many moves are searched: this many sixteenths, and the next for each ply left.
    move_count: 30,
    move_count_growth: 35,
    /// Scales the reduction by the logarithms of the depth and the move's rank.
    late_reduction: 9,
    /// The reduction for each logit by which a move's policy is below the best move's.
    policy_reduction: 5,
    /// The depth that answering an open three or a four-three costs.
    defence_cost: 10,
    /// The depth that making a four costs. The forced reply is free.
    four_cost: 11,
    /// Per ply: a transposition table's move this much better than all others is searched deeper.
    singular_margin: 5,
    singular_extension: 22,
    /// The longest chain of fours that a leaf looks for.
    leaf_fours: 8,
    /// Games are decided early, so each move takes a large share of the clock: one in this many.
    shares: 16,
}

impl Tuning {
    /// What one move may take of the time or nodes that are `left` for a game.
    pub fn share_of(&self, left: u64) -> u64 {
        left / self.shares.max(1) as u64
    }
}
