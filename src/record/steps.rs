//! A game's swaps, declaration and offered fifth moves, which the properties of its root hold.

use super::text::plain;
use super::{NodeId, Record};
use crate::collect::CollectVec;
use crate::game::{Opening, Point, Rule};

pub const OPENING: &str = "HGOPENING";
pub const ROUND: &str = "HGROUND";
/// A sign for each chance to swap, as the file has them.
pub const SWAPS: &str = "HGSWAPS";
pub const DECLARED: &str = "HGDECLARED";
/// The offers, as the file has them. Other programs leave out the one that was picked.
pub const FIFTHS: &str = "HGFIFTHS";
pub const EXTENDED: &str = "HGEXTENDED";
pub const BLACK: &str = "HGBLACK";
/// The moves that all these belong to, once the main line begins with others.
pub const PLAYED: &str = "HGPLAYED";

/// So many stones are down when fifth moves are offered.
pub const BEFORE_OFFERS: usize = 4;
/// As many as there are letters for.
const MOST_OFFERS: usize = 26;
/// How the names of rules begin, and the moves after which they allow a swap.
const RULES: [(&str, Opening, &[usize]); 5] = [
    ("swap1", Opening::Swap1, &[1]),
    ("rif", Opening::Rif, &[3]),
    ("yamaguchi", Opening::Yamaguchi, &[3]),
    ("soos", Opening::Soosyrv8, &[3, 4]),
    ("taraguchi", Opening::Taraguchi10, &[1, 2, 3, 4, 5]),
];

/// What a game's opening adds to its stones. A step follows the move whose number it bears.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct OpeningSteps {
    /// The game's first stones, up to the fifth.
    pub played: Vec<Point>,
    /// Each chance to swap, and whether colours were swapped then.
    pub swaps: Vec<(usize, bool)>,
    /// Whether Swap2's second player laid two more stones.
    pub has_two_more: bool,
    /// When the number of fifth moves was declared, and that number.
    pub declared: Option<(usize, usize)>,
    /// With the one that was picked.
    pub offers: Vec<Point>,
    /// What the file says of swaps, if its meaning is not certain.
    pub unclear_swaps: Option<String>,
    pub unclear_offers: Option<String>,
}

impl OpeningSteps {
    /// The offers, if `moves` are the game's first four, or those and one of the offers.
    pub fn offers_after(&self, moves: &[Point]) -> &[Point] {
        let is_due = moves.split_at_checked(BEFORE_OFFERS).is_some_and(|(first, rest)| {
            let is_offer = || matches!(rest, [fifth] if self.offers.contains(fifth));
            self.played.starts_with(first) && (rest.is_empty() || is_offer())
        });
        if is_due { &self.offers } else { &[] }
    }
}

impl Record {
    pub fn opening_steps(&self) -> OpeningSteps {
        let stated = |name| self.root_value(name).unwrap_or_default();
        let played = match self.root_value(PLAYED) {
            Some(names) => self.points_in(&names).0,
            None => self.first_stones(),
        };
        let mut steps = OpeningSteps { played, ..OpeningSteps::default() };
        let rule = self.root_value(OPENING).unwrap_or_else(|| stated("RU"));
        let rule = plain(&rule);
        let known = RULES.iter().find(|known| rule.starts_with(known.0));
        let is_unnamed = rule.is_empty() || Rule::from_name(&rule).is_some();
        let opening = known.map_or(Opening::None, |known| known.1);
        let (is_extended, black) = (!stated(EXTENDED).is_empty(), stated(BLACK));

        let fifths = stated(FIFTHS);
        // RenLib writes a database's fifth move with a column I, and reads it without.
        let is_ambiguous = known.is_none() && fifths.starts_with(|c| matches!(c, 'J'..='P'));
        let (offers, mut is_clear) = self.points_in(&fifths);
        for offer in offers.into_iter().filter(|_| !is_ambiguous) {
            match steps.played.get(..BEFORE_OFFERS) {
                Some(first) if !first.contains(&offer) => steps.offers.push(offer),
                _ => is_clear = false,
            }
        }
        steps.unclear_offers = (is_ambiguous || !is_clear).then_some(fifths);
        let has_offers = !steps.offers.is_empty();
        let picked = steps.played.get(BEFORE_OFFERS);
        steps.offers.extend(picked.filter(|&it| has_offers && !steps.offers.contains(it)));

        let counted = (has_offers && is_clear && picked.is_some()).then_some(steps.offers.len());
        let declared = stated(DECLARED).parse().ok().or(counted);
        steps.declared = match opening {
            Opening::Yamaguchi => declared.map(|count| (3, count)),
            Opening::Soosyrv8 => declared.map(|count| (4, count)),
            Opening::Taraguchi10 => is_extended.then_some((4, 10)),
            _ => None,
        };

        steps.has_two_more = is_extended && known.is_none();
        let chances: &[usize] = match known {
            Some(known) => known.2,
            None if is_extended => &[5],
            // PlayOK's and RenLib's games name no opening, and swap after three stones.
            None if !black.is_empty() || is_unnamed => &[3],
            None => &[],
        };
        let signs = match (stated(SWAPS), &*black) {
            (signs, _) if !signs.is_empty() => signs,
            (_, "first") => "-".into(),
            (_, "second") => "R".into(),
            (signs, _) => signs,
        };
        let swaps = signs.bytes().map_while(parse_sign).take(chances.len()).collect_vec();
        // With fewer signs than chances, only the game's end or ten offers tell which are missing.
        let is_complete = chances.get(swaps.len()).is_none_or(|&next| {
            let has_ten = opening == Opening::Taraguchi10 && has_offers;
            steps.played.len() <= next || has_ten && next >= BEFORE_OFFERS
        });
        if swaps.len() == signs.len() && is_complete {
            steps.swaps = chances.iter().copied().zip(swaps).collect_vec();
        } else if !matches!(&*signs, "" | "-") {
            steps.unclear_swaps = Some(signs);
        }
        steps
    }

    /// The value for [`PLAYED`] that would keep the steps with the moves that they belong to now, if
    /// there are steps and it has none yet.
    pub fn steps_anchor(&self) -> Option<String> {
        let has = |name| self.root_value(name).is_some();
        ([SWAPS, DECLARED, FIFTHS, EXTENDED, BLACK].into_iter().any(has) && !has(PLAYED)).then(
            || self.first_stones().iter().map(|it| it.name(self.size)).collect_vec().join(","),
        )
    }

    fn root_value(&self, name: &str) -> Option<String> {
        let mut values = self.tree.properties.values(NodeId::ROOT, name);
        let mut text = String::from(values.next()?.trim());
        // A PlayOK game that ends before the pick has a value for each offer.
        values.for_each(|value| text.extend([",", &value]));
        Some(text)
    }

    fn first_stones(&self) -> Vec<Point> {
        let moves = self.tree.main_line().filter_map(|node| self.tree.played(node));
        moves.map_while(|played| played.point).take(BEFORE_OFFERS + 1).collect_vec()
    }

    /// The points that `text` names, each once, and whether it says nothing else.
    fn points_in(&self, text: &str) -> (Vec<Point>, bool) {
        let (mut points, mut is_clear) = (Vec::new(), true);
        for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
            match Point::from_name(word, self.size) {
                Some(point) if points.contains(&point) => {}
                Some(point) if points.len() + 1 < MOST_OFFERS => points.push(point),
                _ => is_clear = false,
            }
        }
        (points, is_clear)
    }
}

/// A match names its opening once, but a round that is taken alone needs it to place its steps.
pub fn share_opening(games: &mut [Record]) {
    let [first, later @ ..] = games else { return };
    let Some(opening) = first.tree.properties.get(NodeId::ROOT, OPENING) else { return };
    for game in later {
        let has = |name| game.tree.properties.get(NodeId::ROOT, name).is_some();
        if has(ROUND) && (has(SWAPS) || has(DECLARED)) && !has(OPENING) {
            game.tree.properties.add(NodeId::ROOT, OPENING, &opening);
        }
    }
}

/// Whether the sign stands for a swap.
fn parse_sign(sign: u8) -> Option<bool> {
    match sign {
        b'R' | b'r' | b'+' => Some(true),
        b'-' => Some(false),
        _ => None,
    }
}
