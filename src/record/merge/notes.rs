//! What the merged games say of their moves, with each thing said once.

use crate::game::{Colour, Symmetry};
use crate::record::properties::escape;
use crate::record::{NodeId, Properties, Record, Symbol, Verdict, sgf_point};

/// Properties of which a node has one value. The first game to give one decides.
const SINGLE: [&str; 6] = ["HO", "PL", "TE", "BM", "IT", "DO"];
/// The length of `aa:`.
const LABEL_POINT: usize = 3;

/// In the order of the games, until all are there.
#[derive(Default)]
pub struct Notes {
    values: Properties,
    /// The hashes of the values so far, in a table with open addressing, where 0 is free.
    seen: Vec<u64>,
    count: usize,
}

impl Notes {
    /// Takes over the comment, labels, marks and judgement of `node`. Fails if memory is short.
    pub fn copy(
        &mut self,
        game: &Record,
        node: NodeId,
        to: NodeId,
        symmetry: Symmetry,
    ) -> Option<()> {
        let mut has_any = false;
        for (name, value) in game.tree.properties.escaped(node) {
            has_any |= name == "LB" || Symbol::of_property(name).is_some();
            if SINGLE.contains(&name) || name == "C" && !value.trim().is_empty() {
                self.add(to, name, value)?;
            }
        }
        if !has_any {
            return Some(());
        }
        let letters = |point| sgf_point(symmetry.apply(point, game.size));
        for (point, text) in game.labels(node) {
            self.add(to, "LB", &(letters(point) + ":" + &escape(&text)))?;
        }
        game.marks(node).try_for_each(|(at, symbol)| self.add(to, symbol.property(), &letters(at)))
    }

    /// Says whose game ends at `to`, and how: `Li - Wang, Spring Cup, 2025-04-05, 1-0`.
    pub fn sign(&mut self, game: &Record, index: usize, to: NodeId) -> Option<()> {
        let stated = |name| game.tree.properties.get(NodeId::ROOT, name).unwrap_or_default();
        let mut text = match [stated("PB"), stated("PW")].each_ref().map(|name| name.trim()) {
            ["", ""] => format!("#{}", index + 1),
            names => names.map(|name| if name.is_empty() { "?" } else { name }).join(" - "),
        };
        let result = stated("RE");
        let result = match game.stated_verdict().or_else(|| game.main_line().verdict) {
            Some(Verdict::Won(Colour::Black)) => "1-0",
            Some(Verdict::Won(Colour::White)) => "0-1",
            Some(Verdict::Draw) => "1/2-1/2",
            None => &result,
        };
        for part in [&*stated("GN"), &stated("EV"), &stated("DT"), result].map(str::trim) {
            if !part.is_empty() {
                text.extend([", ", part]);
            }
        }
        self.add(to, "C", &escape(&text))
    }

    fn add(&mut self, node: NodeId, name: &str, value: &str) -> Option<()> {
        let key = if SINGLE.contains(&name) { "" } else { value };
        let mut hash = u64::from(node.number());
        for byte in name.bytes().chain(key.bytes()).chain([0]) {
            hash = (hash.wrapping_mul(0x9E37_79B9_7F4A_7C15)).rotate_left(29) ^ u64::from(byte);
        }
        if self.count >= self.seen.len() / 2 {
            let old = std::mem::replace(&mut self.seen, vec![0; 4 * self.count.max(16)]);
            old.into_iter().filter(|&hash| hash != 0).for_each(|hash| _ = self.is_new(hash));
        }
        if self.is_new(hash.max(1)) {
            self.count += 1;
            self.values.reserve(name, value).ok()?;
            self.values.append(node, name, value);
        }
        Some(())
    }

    fn is_new(&mut self, hash: u64) -> bool {
        let mut place = (hash % self.seen.len() as u64) as usize;
        while self.seen[place] != 0 && self.seen[place] != hash {
            place = (place + 1) % self.seen.len();
        }
        std::mem::replace(&mut self.seen[place], hash) == 0
    }

    /// A node's comments become one, and so do the labels of a point.
    pub fn put_into(mut self, properties: &mut Properties) {
        self.values.sort();
        let mut values = self.values.all().peekable();
        // Those of one name stay together, as SGF wants.
        let mut joined: Vec<(&str, String)> = Vec::new();
        while let Some((node, name, value)) = values.next() {
            let key = if name == "LB" { &value[..LABEL_POINT] } else { "" };
            match joined.iter_mut().find(|it| it.0 == name && it.1.starts_with(key)) {
                Some((_, text)) if name == "C" => text.extend(["\n", value]),
                Some((_, text)) if name == "LB" => text.extend(["/", &value[LABEL_POINT..]]),
                _ => {
                    let last = joined.iter().rposition(|it| it.0 == name);
                    joined.insert(last.map_or(joined.len(), |at| at + 1), (name, value.into()));
                }
            }
            if values.peek().is_none_or(|next| next.0 != node) {
                joined.drain(..).for_each(|(name, value)| properties.append(node, name, &value));
            }
        }
    }
}
