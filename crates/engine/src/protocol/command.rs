//! What one line of input says.

/// No command is longer. A host keeps only this much of a line, and a mark that there was more.
pub const LONGEST_LINE: usize = 1024;

/// What a list of stones, ended by `DONE`, asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Move,
    SetUp,
    Swap2,
    /// One of Soosõrv's steps, from 2 to 6, and the number of fifth moves if that is given.
    Soosyrv {
        step: u8,
        fifths: Option<u8>,
    },
    /// To block points, or to free them again.
    Block {
        is_undo: bool,
    },
    /// The same for the last move of a line of play.
    BlockPath {
        is_undo: bool,
    },
    /// What the database has on each move of a position.
    LookUp,
    /// Anything else about a position in the database.
    Database,
}

impl Purpose {
    /// Whether each line says whose stone it is. Otherwise the stones alternate, from Black.
    pub fn names_owners(self) -> bool {
        matches!(self, Purpose::Move | Purpose::SetUp)
    }
}

/// What Yixin-Board asks in one line, beyond the commands that have a counterpart in Gomocup's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extension<'a> {
    BestMoves(&'a str),
    Defences,
    Balance {
        stones: u8,
        score: &'a str,
    },
    /// One of Swap2's steps, from 1 to 3.
    Swap2(u8),
    LaySoosyrv,
    Forbid(&'a str),
    ResetBlocks,
    ResetPaths,
    ShowUsage,
    /// Something that gets only this remark.
    Remark(&'static str),
    /// The same, once the name of a file has come on the next line.
    File(&'static str),
}

pub const NO_DATABASE: &str = "this engine has no database";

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
    Extension(Extension<'a>),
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
            (word, _) => (word.strip_prefix("yx"))
                .and_then(|word| Command::parse_extension(word, rest))
                .unwrap_or(Command::Other(line)),
        }
    }

    fn parse_extension<'a>(word: &str, rest: &'a str) -> Option<Command<'a>> {
        let list = |purpose| Some(Command::List(purpose));
        let step = |name, steps: u8| {
            word.strip_prefix(name)?.parse().ok().filter(|step| (1..=steps).contains(step))
        };
        let is_undo = word.ends_with("undo");
        Some(Command::Extension(match word {
            "nbest" => Extension::BestMoves(rest),
            "searchdefend" => Extension::Defences,
            "balanceone" => Extension::Balance { stones: 1, score: rest },
            "balancetwo" => Extension::Balance { stones: 2, score: rest },
            "block" | "blockundo" => return list(Purpose::Block { is_undo }),
            "blockpath" | "blockpathundo" => return list(Purpose::BlockPath { is_undo }),
            "blockreset" => Extension::ResetBlocks,
            "blockpathreset" => Extension::ResetPaths,
            "forbid" => Extension::Forbid(rest),
            "showhashusage" => Extension::ShowUsage,
            "draw" => Extension::Remark("the engine plays on"),
            "resign" => Extension::Remark("thank you for the game"),
            "printfeature" => Extension::Remark("this engine has no features to print"),
            "hashdump" | "hashload" => Extension::File("this engine keeps no hash files"),
            "setdatabase" | "dbtopos" | "dbtotxt" | "txttodb" => Extension::File(NO_DATABASE),
            "dbcheck" | "dbfix" => Extension::Remark(NO_DATABASE),
            "querydatabaseall" => return list(Purpose::LookUp),
            "querydatabaseone"
            | "deletedatabaseone"
            | "deletedatabaseall"
            | "setbestmovedatabase"
            | "clearbestmovedatabase"
            | "editlabeldatabase"
            | "edittvddatabase" => return list(Purpose::Database),
            _ => match step("soosorvstep", 6) {
                Some(1) => Extension::LaySoosyrv,
                Some(step) => return list(Purpose::Soosyrv { step, fifths: rest.parse().ok() }),
                None => Extension::Swap2(step("swap2step", 3)?),
            },
        }))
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

pub fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}
