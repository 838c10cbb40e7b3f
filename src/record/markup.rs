//! The meaning of the properties that show on a board: setup stones, the side to move, comments
//! and labels.

use super::text::{narrow, plain};
use super::{NodeId, Record};
use crate::collect::CollectVec;
use crate::game::{Colour, Point};

/// Reads two letters, column then row, with `aa` at the top left.
pub fn parse_point(text: &str) -> Option<Point> {
    match *plain(text).as_bytes() {
        [x @ b'a'..=b'z', y @ b'a'..=b'z'] => Some(Point::new(x - b'a', y - b'a')),
        _ => None,
    }
}

pub fn sgf_point(point: Point) -> String {
    [point.x, point.y].map(|line| char::from(b'a' + line)).iter().collect()
}

/// Reads one item of a list of points: `aa`, or two opposite corners as in `aa:cc`.
pub fn parse_area(text: &str) -> Option<(Point, Point)> {
    let (from, to) = split_pair(text).unwrap_or((text, text));
    let (from, to) = (parse_point(from)?, parse_point(to)?);
    let top_left = Point::new(from.x.min(to.x), from.y.min(to.y));
    Some((top_left, Point::new(from.x.max(to.x), from.y.max(to.y))))
}

pub fn parse_colour(text: &str) -> Option<Colour> {
    match &*plain(text) {
        "b" | "1" | "black" => Some(Colour::Black),
        "w" | "2" | "white" => Some(Colour::White),
        _ => None,
    }
}

pub fn split_pair(text: &str) -> Option<(&str, &str)> {
    text.split_once(|character| narrow(character) == ':')
}

/// What a setup property leaves on its points, if `name` is one.
pub fn setup_stone(name: &str) -> Option<Option<Colour>> {
    match name {
        "AB" => Some(Some(Colour::Black)),
        "AW" => Some(Some(Colour::White)),
        "AE" => Some(None),
        _ => None,
    }
}

impl Record {
    /// The points that a node fills or empties before its move.
    pub fn setup(&self, node: NodeId) -> impl Iterator<Item = (Point, Option<Colour>)> {
        self.points_of(node, setup_stone)
    }

    /// The points in those of a node's properties that have a `meaning`.
    pub(super) fn points_of<T: Copy>(
        &self,
        node: NodeId,
        meaning: fn(&str) -> Option<T>,
    ) -> impl Iterator<Item = (Point, T)> {
        let areas = self.tree.properties.escaped(node);
        areas
            .filter_map(move |(name, value)| Some((meaning(name)?, parse_area(value)?)))
            .flat_map(|(meant, (from, to))| {
                let row = move |y| (from.x..=to.x).map(move |x| (Point::new(x, y), meant));
                (from.y..=to.y).flat_map(row)
            })
            .filter(|&(point, _)| self.holds(point))
    }

    /// Whether any line has setup stones.
    pub fn has_setup(&self) -> bool {
        // Most games have none, and looking at each node's properties is slow.
        self.tree.properties.names().any(|name| setup_stone(name).is_some())
            && self.tree.nodes().any(|node| self.setup(node).next().is_some())
    }

    /// Whom a node gives the next move, if it says.
    pub fn player(&self, node: NodeId) -> Option<Colour> {
        parse_colour(&self.tree.properties.get(node, "PL")?)
    }

    pub fn comment(&self, node: NodeId) -> String {
        self.tree.properties.values(node, "C").collect_vec().join("\n")
    }

    pub fn has_comment(&self, node: NodeId) -> bool {
        self.tree
            .properties
            .escaped(node)
            .any(|(name, text)| name == "C" && !text.trim().is_empty())
    }

    pub fn labels(&self, node: NodeId) -> impl Iterator<Item = (Point, String)> {
        self.tree.properties.values(node, "LB").filter_map(|label| {
            let (point, text) = split_pair(&label)?;
            Some((parse_point(point).filter(|&point| self.holds(point))?, text.to_owned()))
        })
    }

    pub(super) fn holds(&self, point: Point) -> bool {
        point.x.max(point.y) < self.size
    }
}
