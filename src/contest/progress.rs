//! Follows a round's acts through its opening's steps.

use super::opening::Step;
use super::{Act, Choice, Seat};
use crate::game::Colour;

/// What a round is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// One player is laying out stones of both colours, up to this many.
    Laying(usize),
    /// A player must take a colour, or if allowed may lay more stones instead.
    Choosing {
        may_extend: bool,
    },
    Playing,
}

/// How far an opening has come.
#[derive(Clone, Copy, Debug)]
pub(super) struct Progress {
    remaining: &'static [Step],
    /// Not counted beyond the opening.
    stones: usize,
    black: Seat,
}

impl Progress {
    /// Reads no further than the opening, so a long round costs no more than a short one.
    pub fn after(steps: &'static [Step], acts: &[Act]) -> Progress {
        Progress::before_stone(steps, acts, usize::MAX)
    }

    /// Who places, or placed, the stone `index`, if nobody swaps after `acts`.
    pub fn placer(steps: &'static [Step], acts: &[Act], index: usize) -> Seat {
        let progress = Progress::before_stone(steps, acts, index);
        let layer = progress.layings().find(|&(_, until)| index < until);
        progress.seat_of(layer.map_or(Colour::of_move(index), |(by, _)| by))
    }

    fn before_stone(steps: &'static [Step], acts: &[Act], index: usize) -> Progress {
        let mut progress = Progress { remaining: steps, stones: 0, black: Seat::First };
        for &act in acts {
            let is_that_stone = matches!(act, Act::Place(_)) && progress.stones == index;
            if is_that_stone || !progress.advance(act) {
                break;
            }
        }
        progress
    }

    /// Tells whether a step was waiting for `act`.
    fn advance(&mut self, act: Act) -> bool {
        let Some((&step, rest)) = self.remaining.split_first() else { return false };
        match (step, act) {
            (Step::Lay { until, .. }, Act::Place(_)) => {
                self.stones += 1;
                if self.stones == until {
                    self.remaining = rest;
                }
            }
            (Step::Choose { by, .. }, Act::Choose(Choice::Take(colour))) => {
                if colour != by {
                    self.black = self.black.other();
                }
                self.remaining = rest;
            }
            (Step::Choose { extension: Some(steps), .. }, Act::Choose(Choice::Extend)) => {
                self.remaining = steps;
            }
            _ => return false,
        }
        true
    }

    pub fn stage(self) -> Stage {
        match self.remaining.first() {
            Some(&Step::Lay { until, .. }) => Stage::Laying(until),
            Some(Step::Choose { extension, .. }) => {
                Stage::Choosing { may_extend: extension.is_some() }
            }
            None => Stage::Playing,
        }
    }

    pub fn seat_of(self, colour: Colour) -> Seat {
        if colour == Colour::Black { self.black } else { self.black.other() }
    }

    /// Who takes the next step, if there is one.
    pub fn actor(self) -> Option<Seat> {
        let (Step::Lay { by, .. } | Step::Choose { by, .. }) = *self.remaining.first()?;
        Some(self.seat_of(by))
    }

    /// How many stones the opening has, if it is not extended further.
    pub fn length(self) -> usize {
        self.layings().last().map_or(self.stones, |(_, until)| until)
    }

    fn layings(self) -> impl Iterator<Item = (Colour, usize)> {
        self.remaining.iter().filter_map(|step| match *step {
            Step::Lay { by, until } => Some((by, until)),
            Step::Choose { .. } => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Seat::{First, Second};
    use super::*;
    use crate::contest::Opening;
    use crate::game::Colour::{Black, White};
    use crate::game::Point;

    const STONE: Act = Act::Place(Point::new(0, 0));
    const EXTEND: Act = Act::Choose(Choice::Extend);
    const CHOOSING: Stage = Stage::Choosing { may_extend: false };

    /// As Soosyrv begins: three stones, a swap, White's fourth, and another swap.
    const TWO_SWAPS: &[Step] = &[
        Step::Lay { by: Black, until: 3 },
        Step::Choose { by: White, extension: None },
        Step::Lay { by: White, until: 4 },
        Step::Choose { by: Black, extension: None },
    ];

    fn take(colour: Colour) -> Act {
        Act::Choose(Choice::Take(colour))
    }

    fn placers<const N: usize>(steps: &'static [Step], acts: &[Act]) -> [Seat; N] {
        std::array::from_fn(|index| Progress::placer(steps, acts, index))
    }

    #[test]
    fn without_steps_the_players_alternate() {
        let progress = Progress::after(&[], &[STONE; 3]);
        assert_eq!((progress.stage(), progress.actor()), (Stage::Playing, None));
        assert_eq!(progress.length(), 0);
        assert_eq!(placers(&[], &[STONE; 3]), [First, Second, First, Second]);
    }

    #[test]
    fn an_extension_replaces_the_steps_that_remain() {
        let steps = Opening::Swap2.steps();
        let acts = [STONE, STONE, STONE, EXTEND, STONE, STONE, take(White), STONE];
        for (count, expected) in [
            (2, (Stage::Laying(3), Some(First), 3)),
            (3, (Stage::Choosing { may_extend: true }, Some(Second), 3)),
            (4, (Stage::Laying(5), Some(Second), 5)),
            (6, (CHOOSING, Some(First), 5)),
            (8, (Stage::Playing, None, 5)),
        ] {
            let progress = Progress::after(steps, &acts[..count]);
            assert_eq!((progress.stage(), progress.actor(), progress.length()), expected);
        }
        assert_eq!(placers(steps, &acts), [First, First, First, Second, Second, First, Second]);
    }

    #[test]
    fn a_stone_keeps_its_placer_through_later_swaps() {
        for (colours, fourth, black) in [
            ([White, Black], Second, First),
            ([White, White], Second, Second),
            ([Black, Black], First, Second),
            ([Black, White], First, First),
        ] {
            let acts = [STONE, STONE, STONE, take(colours[0]), STONE, take(colours[1]), STONE];
            let after = |count: usize| Progress::after(TWO_SWAPS, &acts[..count]);
            assert_eq!((after(4).stage(), after(4).actor()), (Stage::Laying(4), Some(fourth)));
            assert_eq!((after(5).stage(), after(5).actor()), (CHOOSING, Some(fourth.other())));
            assert_eq!((after(7).stage(), after(7).seat_of(Black)), (Stage::Playing, black));
            assert_eq!([0, 7].map(|count| after(count).length()), [4, 4]);
            let expected = [First, First, First, fourth, black, black.other()];
            assert_eq!(placers(TWO_SWAPS, &acts), expected);
        }
    }

    #[test]
    fn an_act_that_no_step_waits_for_leads_nowhere() {
        for wrong in [STONE, EXTEND] {
            let acts = [STONE, STONE, STONE, wrong, take(Black)];
            assert_eq!(Progress::after(Opening::Swap.steps(), &acts).stage(), CHOOSING);
        }
    }
}
