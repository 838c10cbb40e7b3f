use super::{Act, Choice, Opening, Progress, Seat, Stage};
use crate::collect::CollectVec;
use crate::game::{Colour, Point};

const POINTS_FOR_A_WIN: i32 = 2;

/// How a round ended, and who won it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Five(Seat),
    Resignation(Seat),
    /// The loser's total time ran out, which also ends the match.
    Time(Seat),
    /// No point is left, or both players passed.
    Draw,
    AgreedDraw,
}

impl Outcome {
    pub fn winner(self) -> Option<Seat> {
        match self {
            Outcome::Five(seat) | Outcome::Resignation(seat) | Outcome::Time(seat) => Some(seat),
            Outcome::Draw | Outcome::AgreedDraw => None,
        }
    }

    /// Whether the acts alone brought it about, so that taking one back undoes it.
    pub fn follows_from_acts(self) -> bool {
        matches!(self, Outcome::Five(_) | Outcome::Draw)
    }
}

/// What happened in one round. The stage, the colours and the turn all follow from its acts. The
/// arrays are by seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    acts: Vec<Act>,
    // These two follow from the acts, and are kept because every frame reads them.
    progress: Progress,
    next_colour: Colour,
    pub penalties: [u32; 2],
    pub undos: [u32; 2],
    pub outcome: Option<Outcome>,
    /// The lowest level that the person has faced, if that is not the present one.
    pub least_level: Option<u8>,
}

impl Round {
    pub fn new(opening: Opening) -> Round {
        Round {
            acts: Vec::new(),
            progress: Progress::new(opening),
            next_colour: Colour::Black,
            penalties: [0; 2],
            undos: [0; 2],
            outcome: None,
            least_level: None,
        }
    }

    pub fn acts(&self) -> &[Act] {
        &self.acts
    }

    /// Who did each of the acts.
    pub fn actors(&self) -> Vec<Seat> {
        let mut replay = Round::new(self.progress.opening);
        let actor = |&act: &Act| {
            let seat = replay.turn();
            replay.advance(act);
            seat
        };
        self.acts.iter().map(actor).collect_vec()
    }

    /// How many turns `seat` has had. All that it does before the other acts is one turn.
    pub(super) fn turns_of(&self, seat: Seat) -> u32 {
        self.actors().chunk_by(Seat::eq).filter(|turn| turn[0] == seat).count() as u32
    }

    pub fn has_stone(&self) -> bool {
        self.acts.iter().any(|act| matches!(act, Act::Place(_)))
    }

    /// The stones and the passes, with their colours.
    pub fn moves_and_passes(&self) -> impl Iterator<Item = (Colour, Option<Point>)> {
        let points = self.acts.iter().filter_map(|&act| match act {
            Act::Place(point) => Some(Some(point)),
            Act::Pass => Some(None),
            _ => None,
        });
        points.enumerate().map(|(index, point)| (Colour::of_move(index), point))
    }

    pub fn has_pass(&self) -> bool {
        self.acts.contains(&Act::Pass)
    }

    pub(super) fn is_blank(&self) -> bool {
        !self.has_stone() && self.penalties == [0; 2]
    }

    /// Notes an act. Whether it is allowed is for a `Contest` to judge.
    pub fn push(&mut self, act: Act) {
        self.acts.push(act);
        self.advance(act);
    }

    fn advance(&mut self, act: Act) {
        self.progress.advance(act);
        if matches!(act, Act::Place(_) | Act::Pass) {
            self.next_colour = self.next_colour.other();
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn stage(&self) -> Stage {
        self.progress.stage()
    }

    /// How many of the acts belong to the opening.
    pub fn opening_acts(&self) -> usize {
        let mut progress = Progress::new(self.progress.opening);
        let belongs = |&&act: &&Act| {
            let is_open = progress.stage() != Stage::Playing;
            progress.advance(act);
            is_open
        };
        self.acts.iter().take_while(belongs).count()
    }

    /// For each time that a colour was taken, whether that was a swap.
    pub fn swaps(&self) -> impl Iterator<Item = bool> {
        let mut progress = Progress::new(self.progress.opening);
        self.acts.iter().filter_map(move |&act| {
            let was_swapped = progress.is_swapped;
            progress.advance(act);
            matches!(act, Act::Choose(Choice::Take(_)))
                .then_some(progress.is_swapped != was_swapped)
        })
    }

    /// Who holds Black, once an opening has settled it.
    pub fn black(&self) -> Option<Seat> {
        let is_settled = self.progress.opening != Opening::None && self.stage() == Stage::Playing;
        is_settled.then(|| self.seat_of(Colour::Black))
    }

    /// Until somebody swaps, the first player counts as Black.
    pub fn seat_of(&self, colour: Colour) -> Seat {
        let is_first = (colour == Colour::Black) != self.progress.is_swapped;
        if is_first { Seat::First } else { Seat::Second }
    }

    pub fn colour_of(&self, seat: Seat) -> Colour {
        if self.seat_of(Colour::Black) == seat { Colour::Black } else { Colour::White }
    }

    /// The colour of the next stone.
    pub fn next_colour(&self) -> Colour {
        self.next_colour
    }

    /// Who acts next.
    pub fn turn(&self) -> Seat {
        self.seat_of(self.progress.actor().unwrap_or(self.next_colour))
    }

    pub fn points(&self, seat: Seat) -> i32 {
        let won = self.outcome.and_then(Outcome::winner) == Some(seat);
        i32::from(won) * POINTS_FOR_A_WIN - self.penalties[seat as usize] as i32
    }

    /// Goes back to when only `count` acts had been done.
    pub(super) fn rewind(&mut self, count: usize) {
        let Round { penalties, undos, least_level, .. } = *self;
        let fresh = Round { penalties, undos, least_level, ..Round::new(self.progress.opening) };
        for &act in &std::mem::replace(self, fresh).acts[..count] {
            self.push(act);
        }
    }
}
