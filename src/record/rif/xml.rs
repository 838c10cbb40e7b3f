//! The little of XML that a database needs. An entity that the file defines stays as it is written.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::events::{BytesEnd, BytesStart, Event};

/// The library keeps the name of every open element, and would abort where memory is short.
const MOST_OPEN: usize = 1 << 14;
const LONGEST_NAME: usize = 128;
/// A longer value stays as it is written, so that it needs no copy.
const LONGEST_UNESCAPED: usize = 1 << 16;

pub enum Item<'a> {
    Start(Element<'a>),
    End(BytesEnd<'a>),
    Text(Cow<'a, str>),
    /// What follows is not XML.
    Damage,
}

pub struct Element<'a>(BytesStart<'a>);

impl Element<'_> {
    pub fn name(&self) -> &str {
        self.0.name().0
    }

    /// The values of these attributes. A missing one is empty.
    pub fn read<'a>(&'a self, names: &[&str], values: &mut [Cow<'a, str>]) {
        for attribute in self.0.attributes().with_checks(false).map_while(Result::ok) {
            if let Some(index) = names.iter().position(|&name| name == attribute.key.0) {
                values[index] = unescape(attribute.value);
            }
        }
    }
}

pub struct Items<'a> {
    reader: Reader<&'a [u8]>,
    open: usize,
    is_damaged: bool,
}

impl Items<'_> {
    pub fn new(text: &str) -> Items<'_> {
        let mut reader = Reader::from_str(text);
        let config = reader.config_mut();
        // People's notes in the database are not always escaped.
        (config.allow_dangling_amp, config.allow_unmatched_ends) = (true, true);
        (config.check_end_names, config.expand_empty_elements) = (false, true);
        Items { reader, open: 0, is_damaged: false }
    }

    /// How many bytes have been read.
    pub fn position(&self) -> usize {
        self.reader.buffer_position() as usize
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        while !self.is_damaged {
            return Some(match self.reader.read_event() {
                Ok(Event::Start(start))
                    if self.open < MOST_OPEN && start.name().0.len() <= LONGEST_NAME =>
                {
                    self.open += 1;
                    Item::Start(Element(start))
                }
                Ok(Event::End(end)) => {
                    self.open = self.open.saturating_sub(1);
                    Item::End(end)
                }
                Ok(Event::Text(text)) => Item::Text(text.into_inner()),
                Ok(Event::CData(text)) => Item::Text(text.into_inner()),
                Ok(Event::GeneralRef(name)) => Item::Text(unescape(format!("&{};", &*name).into())),
                Ok(Event::Eof) => return None,
                Ok(Event::Start(_)) | Err(_) => {
                    self.is_damaged = true;
                    Item::Damage
                }
                Ok(_) => continue,
            });
        }
        None
    }
}

/// Each reference by itself, so that one that is not XML's own spoils no other.
fn unescape(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.len() > LONGEST_UNESCAPED || !text.contains('&') {
        return text;
    }
    let (mut plain, mut rest) = (String::new(), &*text);
    while let Some(end) = rest.find(';') {
        let (before, reference) = rest[..=end].split_at(rest[..end].rfind('&').unwrap_or(0));
        plain.extend([before, &quick_xml::escape::unescape(reference).unwrap_or(reference.into())]);
        rest = &rest[end + 1..];
    }
    (plain + rest).into()
}
