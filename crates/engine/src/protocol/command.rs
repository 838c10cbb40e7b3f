//! What one line of input says.

/// No command is longer. A host keeps only this much of a line, and a mark that there was more.
pub const LONGEST_LINE: usize = 1024;

/// What a list of stones, ended by `DONE`, asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Move,
    SetUp,
    Swap2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<'a> {
    Blank,
    About,
    Start(&'a str),
    Restart,
    Begin,
    Turn(&'a str),
    TakeBack(&'a str),
    List(Purpose),
    Done,
    Info {
        key: &'a str,
        value: &'a str,
    },
    End,
    Stop,
    ShowInfo,
    ShowForbidden,
    ClearTable,
    /// A stone of a list, or nothing that we know.
    Other(&'a str),
}

impl Command<'_> {
    pub fn parse(line: &str) -> Command<'_> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = first_word(line);
        match (word.to_ascii_lowercase().as_str(), rest) {
            ("", _) => Command::Blank,
            ("about", "") => Command::About,
            ("start" | "rectstart", _) => Command::Start(rest),
            ("restart", "") => Command::Restart,
            ("begin", "") => Command::Begin,
            ("turn", _) => Command::Turn(rest),
            ("takeback", _) => Command::TakeBack(rest),
            ("board", "") => Command::List(Purpose::Move),
            ("yxboard", "") => Command::List(Purpose::SetUp),
            ("swap2board", "") => Command::List(Purpose::Swap2),
            ("done", "") => Command::Done,
            ("info", _) => {
                let (key, value) = first_word(rest);
                Command::Info { key, value }
            }
            ("end", "") => Command::End,
            ("yxstop", "") => Command::Stop,
            ("yxshowinfo", "") => Command::ShowInfo,
            ("yxshowforbid", "") => Command::ShowForbidden,
            ("yxhashclear", "") => Command::ClearTable,
            _ => Command::Other(line),
        }
    }

    /// Whether whatever was asked before this must be answered at once.
    pub fn interrupts(self) -> bool {
        matches!(self, Command::Stop | Command::End)
    }
}

/// Exactly `N` numbers, between commas or spaces.
pub fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    let words: Vec<_> = match text.contains(',') {
        true => text.split(',').collect(),
        false => text.split_whitespace().collect(),
    };
    let numbers: Option<Vec<_>> = words.iter().map(|word| word.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

/// The start of `text`, fit to be part of a one-line reply.
pub fn quoted(text: &str) -> String {
    let printable = |c: char| if c == ' ' || c.is_ascii_graphic() { c } else { '?' };
    format!("'{}'", text.chars().take(40).map(printable).collect::<String>())
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}
