use super::Seat;

/// A new total limit that would leave a player less than this is counted from zero instead.
const LEAST_FAIR_MILLIS: u64 = 10_000;

/// Time limits in seconds; 0 is no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub per_move: u32,
    pub total: u32,
    /// Added to a player's total for each turn that they end.
    pub increment: u32,
}

impl Limits {
    pub const NONE: Limits = Limits { per_move: 0, total: 0, increment: 0 };

    /// Without a total there is nothing to add an increment to.
    pub fn in_effect(self) -> Limits {
        if self.total == 0 { Limits { increment: 0, ..self } } else { self }
    }

    /// The looser of each pair of limits.
    fn loosest(self, other: Limits) -> Limits {
        let looser = |a: u32, b: u32| if a == 0 || b == 0 { 0 } else { a.max(b) };
        Limits {
            per_move: looser(self.per_move, other.per_move),
            total: looser(self.total, other.total),
            increment: self.increment.max(other.increment),
        }
        .in_effect()
    }
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { per_move: 20, total: 0, increment: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timeout {
    Move,
    Total,
}

/// What the increment has given each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Earnings {
    pub millis: [u64; 2],
    /// The last turn of this round that it was given for.
    pub turns: [u32; 2],
}

/// The move clock and both players' total clocks, in milliseconds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clocks {
    limits: Limits,
    used: [u64; 2],
    pub earnings: Earnings,
    this_move: u64,
}

impl Clocks {
    pub fn new(limits: Limits, used: [u64; 2]) -> Clocks {
        Clocks { limits, used, earnings: Earnings::default(), this_move: 0 }
    }

    /// The limits in force now.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    pub fn used(&self, seat: Seat) -> u64 {
        self.used[seat as usize]
    }

    pub fn move_left(&self) -> Option<u64> {
        left(self.limits.per_move, 0, self.this_move)
    }

    pub fn total_left(&self, seat: Seat) -> Option<u64> {
        left(self.limits.total, self.earnings.millis[seat as usize], self.used(seat))
    }

    /// How long `seat` has until the nearer limit.
    pub fn time_left(&self, seat: Seat) -> Option<u64> {
        self.move_left().into_iter().chain(self.total_left(seat)).min()
    }

    /// How long until a running clock shows another second. Every deadline is such a moment.
    pub fn until_next_second(&self, seat: Seat) -> u64 {
        let until = |elapsed: u64| 1000 - elapsed % 1000;
        match (self.move_left(), self.total_left(seat)) {
            // The two clocks are out of step. Waking for both would double the wake-ups, so the
            // total is redrawn on the move clock's beat.
            (Some(_), total) => until(self.this_move).min(total.unwrap_or(u64::MAX)),
            (None, _) => until(self.used(seat)),
        }
    }

    /// Charges `seat` for `millis`, or up to the first limit reached.
    pub(super) fn spend(&mut self, seat: Seat, millis: u64) -> Option<Timeout> {
        let spent = self.time_left(seat).map_or(millis, |left| left.min(millis));
        self.used[seat as usize] += spent;
        self.this_move += spent;
        if self.total_left(seat) == Some(0) {
            Some(Timeout::Total)
        } else if self.move_left() == Some(0) {
            self.restart_move();
            Some(Timeout::Move)
        } else {
            None
        }
    }

    /// Adds the increment for the seat's `turn` of this round. A turn that is played again after
    /// Undo has had it; taking it back instead could lose the match on the spot.
    pub(super) fn end_turn(&mut self, seat: Seat, turn: u32) {
        let Earnings { millis, turns } = &mut self.earnings;
        if turn > turns[seat as usize] {
            turns[seat as usize] = turn;
            millis[seat as usize] += u64::from(self.limits.increment) * 1000;
        }
    }

    pub(super) fn restart_move(&mut self) {
        self.this_move = 0;
    }

    /// Takes on whichever of `limits` are looser than those in force.
    pub(super) fn loosen(&mut self, limits: Limits) {
        self.limits = self.limits.loosest(limits);
    }

    /// Starts a round under `limits`. A new limit never ends a match on the spot.
    pub(super) fn start_round(&mut self, limits: Limits) {
        let total_changed = limits.total != self.limits.total;
        (self.limits, self.earnings.turns) = (limits, [0; 2]);
        self.restart_move();
        let short = |seat| self.total_left(seat).is_some_and(|left| left < LEAST_FAIR_MILLIS);
        if total_changed && Seat::BOTH.into_iter().any(short) {
            (self.used, self.earnings.millis) = ([0; 2], [0; 2]);
        }
    }
}

fn left(limit_seconds: u32, earned: u64, used: u64) -> Option<u64> {
    (limit_seconds > 0).then(|| (u64::from(limit_seconds) * 1000 + earned).saturating_sub(used))
}
