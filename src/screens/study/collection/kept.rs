//! My games: the kept matches as one collection. It is a copy, which belongs to no file.

use std::slice;

use crate::contest::Contest;
use crate::record::{NodeId, Overrides, Reader, Record, detach_round, read_match_with, write_sgf};
use crate::seam::{Alert, FileReply, Trouble};
use crate::settings::Language;
use crate::widgets::Text;

/// How the name of a match's file begins, with a digit for each 0 and anything for the space.
const STAMP: &[u8] = b"0000-00-00 00-00-00";

pub struct KeptFile {
    /// Without its folder. A time that it begins with is local.
    pub name: String,
    pub bytes: Result<Vec<u8>, Trouble>,
}

/// The date, the hour and the minute, if the game made up the name.
pub fn time_in_name(name: &str) -> Option<[&str; 3]> {
    let fits = |(&wanted, byte): (&u8, u8)| match wanted {
        b'0' => byte.is_ascii_digit(),
        _ => wanted == b' ' || byte == wanted,
    };
    (name.len() >= STAMP.len() && STAMP.iter().zip(name.bytes()).all(fits))
        .then(|| [&name[..10], &name[11..13], &name[14..16]])
}

/// The rounds of `files`, the newest first, as those are.
pub fn my_games(reader: Reader, files: Vec<KeptFile>, language: Language) -> FileReply {
    let (mut read, mut unread) = (Vec::new(), Vec::new());
    for KeptFile { name, bytes } in files {
        let found = bytes.and_then(|bytes| {
            let reading = reader.read(&bytes, Overrides::default(), &|_| true);
            Ok((
                reading.map_err(Trouble::NotARecord)?.records,
                read_match_with(reader, &bytes).ok(),
            ))
        });
        match found {
            Ok((records, contest)) => read.push((name, records, contest)),
            Err(why) => unread.push(Alert::CannotOpen(name, why)),
        }
    }
    // Version 0.1.0 filed studies beside the matches, often with copies of all that was there.
    let (text, mut known) = (|record: &Record| write_sgf(slice::from_ref(record)), Vec::new());
    if read.iter().any(|file| file.2.is_none()) {
        for (_, rounds, _) in read.iter().filter(|file| file.2.is_some()) {
            rounds.iter().for_each(|round| known.push(text(round)));
        }
    }
    let mut games = Vec::new();
    for (name, mut records, contest) in read {
        while let Some(mut record) = records.pop() {
            if contest.is_none() {
                let text = text(&record);
                if known.contains(&text) {
                    continue;
                }
                known.push(text);
            } else if record.tree.first_child(NodeId::ROOT).is_none() {
                continue;
            }
            describe(&mut record, &name, contest.as_ref(), records.len(), language);
            games.push(record);
        }
    }
    FileReply::KeptGames(games.into(), unread)
}

/// Says when the round `index` was played and by whom, unless its record does.
fn describe(
    record: &mut Record,
    name: &str,
    contest: Option<&Contest>,
    index: usize,
    language: Language,
) {
    detach_round(record);
    let mut state = |property, value: &str| {
        if record.tree.properties.get(NodeId::ROOT, property).is_none() {
            record.tree.properties.add(NodeId::ROOT, property, value);
        }
    };
    if let Some([date, hour, minute]) = time_in_name(name) {
        state("DT", date);
        state("EV", &Text::KeptRound.fill(language, &[&hour, &minute, &(index + 1)]));
    }
    if let Some(contest) = contest
        && let Some((person, round)) = contest.person().zip(contest.rounds().nth(index))
    {
        let (own, names) = (round.colour_of(person) as usize, ["PB", "PW"]);
        state(names[own], Text::You.get(language));
        state(names[1 - own], &Text::KeptComputer.fill(language, &[&contest.terms().level]));
    }
}
