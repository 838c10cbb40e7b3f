//! Links that carry their moves: gomocalc's, Renju Note's and PlayOK's.

use percent_encoding::percent_decode_str;

use super::lexer::{Notation, Token};

#[derive(Default)]
pub struct Link {
    pub moves: String,
    /// Renju Note's free stones, Black's and White's.
    pub stones: [String; 2],
    pub is_white_first: bool,
}

/// Takes the links out of a line in lower case. Those that carry no moves are empty.
pub fn take_links(line: &str) -> Option<(Vec<Link>, String)> {
    let is_link = |text: &str| {
        ["://", "www.", "%2f", "#/", "#g:", "?g=gm"].iter().any(|mark| text.contains(mark))
    };
    if !is_link(line) {
        return None;
    }
    let (mut links, mut rest) = (Vec::new(), String::new());
    // Chinese has no spaces, so a link ends with its ASCII.
    for part in line.split_inclusive(|c: char| !c.is_ascii_graphic() || c == '"') {
        if is_link(part) {
            // A link within a link is encoded twice.
            links.push(parse(&decode(&decode(part))));
        } else {
            rest += part;
        }
    }
    Some((links, rest))
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().to_ascii_lowercase()
}

fn parse(address: &str) -> Link {
    let mut link = Link::default();
    let after = |mark| Some(address.split_once(mark)?.1);
    let Some(data) = after("g=gm+").or(after("g=gm ")).or(after("moves=")).or(after("#")) else {
        return link;
    };
    let data = data.trim_start_matches('/').split(['#', '&', '?', '<', '>', ')', ']']).next();
    // Renju Note's fields are like `g:h8i9,c:2`. The other sites have only the moves.
    let mut key = "g";
    for field in data.unwrap_or_default().split([',', '/']) {
        let value;
        (key, value) = field.split_once(':').unwrap_or((key, field));
        link.is_white_first |= key == "o" && value.starts_with('i');
        let list = match key {
            "g" => &mut link.moves,
            "b" => &mut link.stones[0],
            "w" => &mut link.stones[1],
            _ => continue,
        };
        let first = Notation::LetterFirst.tokens(value).next();
        if !list.is_empty() || matches!(first, Some((Token::Move(_), _))) {
            list.extend([value, " "]);
        }
    }
    link
}

impl Link {
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty() && self.stones.iter().all(String::is_empty)
    }
}
