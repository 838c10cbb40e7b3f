//! What a stone on an empty point would make along one line, for both colours in one look-up.

use game::{Colour, Rule};

/// What one line holds through a point, counting a stone on the point itself. A pattern is named
/// for the best that one more stone can make of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// No room for five.
    Dead,
    /// Six or more, for Black under renju.
    Overline,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    /// One or two ways to an open three; the next two have three ways, and four.
    OpenTwo,
    WideTwo,
    WidestTwo,
    ClosedThree,
    /// A closed three with more than two ways to a four.
    BroadThree,
    /// One way to an open four; the next has two.
    OpenThree,
    WideThree,
    Four,
    /// Two separate fours on the one line.
    SplitFours,
    OpenFour,
    Five,
}

use Pattern::*;

impl Pattern {
    pub const ALL: [Pattern; 16] = [
        Dead,
        Overline,
        ClosedOne,
        OpenOne,
        ClosedTwo,
        OpenTwo,
        WideTwo,
        WidestTwo,
        ClosedThree,
        BroadThree,
        OpenThree,
        WideThree,
        Four,
        SplitFours,
        OpenFour,
        Five,
    ];

    pub fn is_open_three(self) -> bool {
        matches!(self, OpenThree | WideThree)
    }
}

/// Two bits a point: empty, black, white, or off the board.
pub const WALL: u64 = 3;
/// The number of ways that five points beside a stone can look to both colours.
const MAX_HALVES: usize = 364;

pub struct LineTable {
    /// How far a stone's influence goes: a fifth point matters only where six in a row is no win.
    pub reach: u32,
    /// From five points' bits to a row, and to a column, of `patterns`.
    before: [u32; 1024],
    after: [u16; 1024],
    /// Black's pattern in the low four bits, White's in the high.
    patterns: Vec<u8>,
}

impl LineTable {
    pub fn new(rule: Rule) -> LineTable {
        let reach = if rule == Rule::Freestyle { 4 } else { 5 };
        let mut halves: Vec<[u8; 2]> = Vec::with_capacity(MAX_HALVES);
        let mut index_of = |bits: usize, outwards: &dyn Fn(u32) -> u32| {
            let half = Colour::BOTH
                .map(|colour| half_line(colour, reach, |n| bits >> (2 * outwards(n)) & 3));
            place_in(&mut halves, half)
        };
        let after: [u16; 1024] = std::array::from_fn(|bits| index_of(bits, &|n| n) as u16);
        let before: [usize; 1024] = std::array::from_fn(|bits| index_of(bits, &|n| 4 - n));
        let mut judges = Colour::BOTH.map(|colour| Judge::new(rule, colour));
        let mut patterns = Vec::with_capacity(halves.len().pow(2));
        for left in &halves {
            for right in &halves {
                let [black, white] = [0, 1].map(|c| judges[c].pattern([left[c], right[c]]) as u8);
                patterns.push(black | white << 4);
            }
        }
        LineTable { reach, before: before.map(|row| (row * halves.len()) as u32), after, patterns }
    }

    /// The patterns at the middle of the eleven points in the low bits of `window`: Black's in
    /// bits 0 to 3 and White's in bits 16 to 19.
    #[inline(always)]
    pub fn look_up(&self, window: u64) -> u32 {
        let row = self.before[window as usize & 1023] as usize;
        let pair =
            u32::from(self.patterns[row + usize::from(self.after[(window >> 12) as usize & 1023])]);
        (pair | pair << 12) & 0x000f_000f
    }
}

/// Where `half` is in `halves`, after adding it if it is new.
pub fn place_in(halves: &mut Vec<[u8; 2]>, half: [u8; 2]) -> usize {
    halves.iter().position(|&known| known == half).unwrap_or_else(|| {
        halves.push(half);
        halves.len() - 1
    })
}

/// One side of a point as one colour sees it: a bit for each own stone, outwards, and then a
/// marker bit at the first point that is blocked.
pub fn half_line(colour: Colour, reach: u32, cell: impl Fn(u32) -> usize) -> u8 {
    let own = colour as usize + 1;
    let room = (0..reach).take_while(|&n| cell(n) == 0 || cell(n) == own).count() as u32;
    (0..room).fold(1 << room, |bits, n| bits | u8::from(cell(n) == own) << n)
}

/// Names patterns for one colour by trying every next stone.
pub struct Judge {
    rule: Rule,
    colour: Colour,
    known: [[Option<Pattern>; 64]; 64],
}

impl Judge {
    pub fn new(rule: Rule, colour: Colour) -> Judge {
        Judge { rule, colour, known: [[None; 64]; 64] }
    }

    pub fn pattern(&mut self, halves: [u8; 2]) -> Pattern {
        let [left, right] = halves.map(usize::from);
        self.known[left][right].unwrap_or_else(|| {
            let pattern = self.work_out(halves);
            *self.known[left][right].insert(pattern)
        })
    }

    fn work_out(&mut self, halves: [u8; 2]) -> Pattern {
        let restricted = self.rule == Rule::Renju && self.colour == Colour::Black;
        let length =
            1 + halves.iter().map(|half| half.trailing_ones().min(half.ilog2())).sum::<u32>();
        if self.rule.wins(self.colour, length as i32) {
            return Five;
        } else if length > 5 {
            return if restricted { Overline } else { Dead };
        }
        let mut ways = [0; 16];
        for side in 0..2 {
            for gap in (0..halves[side].ilog2()).filter(|gap| halves[side] >> gap & 1 == 0) {
                let mut next = halves;
                next[side] |= 1 << gap;
                ways[self.pattern(next) as usize] += 1;
            }
        }
        let to = |patterns: &[Pattern]| patterns.iter().map(|&p| ways[p as usize]).sum::<u32>();
        let unstoppable = to(if restricted { &[OpenFour] } else { &[OpenFour, SplitFours] });
        match (to(&[Five]), unstoppable, to(&[Four, SplitFours]), to(&[OpenThree, WideThree])) {
            (2.., ..) if length == 4 => OpenFour,
            (2.., ..) => SplitFours,
            (1, ..) => Four,
            (_, 2.., ..) => WideThree,
            (_, 1, ..) => OpenThree,
            (_, _, 3.., _) => BroadThree,
            (_, _, 1.., _) => ClosedThree,
            (.., 4..) => WidestTwo,
            (.., 3) => WideTwo,
            (.., 1..) => OpenTwo,
            _ if to(&[ClosedThree, BroadThree]) > 0 => ClosedTwo,
            _ if to(&[OpenTwo, WideTwo, WidestTwo]) > 0 => OpenOne,
            _ if to(&[ClosedTwo]) > 0 => ClosedOne,
            _ => Dead,
        }
    }
}
