//! The options for playing, which is what the program does when no subcommand is named.

use std::ffi::OsStr;
use std::path::PathBuf;

use lexopt::Arg::{Long, Short, Value};
use lexopt::{Error, Parser};

use super::{Command, value};
use crate::host::{FramebufferOptions, Launch, Source};
use crate::record::Encoding;
use crate::settings::Options;

/// Reads the value of `--encoding`. An executable that opens no records has none.
type ReadEncoding = Option<fn(&mut Parser, &str) -> Result<Encoding, Error>>;

const NO_RECORDS: &str = "the mini only plays: records and subcommands need happy-gomoku";

pub fn parse(parser: &mut Parser, encoding: ReadEncoding) -> Result<Command<Launch>, Error> {
    let mut launch = Launch::default();
    let options = &mut launch.options;
    let mut question = None;
    let (mut framebuffer, mut quarter_turns, mut calibrate) = (None, None, false);
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => question = Some(Command::Help),
            Short('V') | Long("version") => question = question.or(Some(Command::Version)),
            Long("lang") => options.language = Some(value::language(parser, "--lang")?),
            Long("theme") => options.theme = Some(value::theme(parser, "--theme")?),
            Long("size") => options.size = Some(value::size(parser, "--size")?),
            Long("rule") => options.rule = Some(value::rule(parser, "--rule")?),
            Long("opening") => options.opening = Some(value::opening(parser, "--opening")?),
            Long("undo") => options.undo = Some(value::undo(parser, "--undo")?),
            Long("computer") => options.computer = Some(value::computer(parser, "--computer")?),
            Long("level") => options.level = Some(value::level(parser, "--level")?),
            Long("encoding") => {
                launch.encoding = Some(encoding.ok_or(NO_RECORDS)?(parser, "--encoding")?)
            }
            Long("puzzles") if encoding.is_none() => return Err(NO_RECORDS.into()),
            Long("puzzles") => launch.as_puzzles = true,
            Long("seed") => launch.seed = Some(value::seed(parser, "--seed")?),
            Long("scale") => launch.scale = Some(value::scale(parser, "--scale")?),
            Long("fbdev") => framebuffer = Some(device(parser)?),
            Long("rotate") => quarter_turns = Some(value::quarter_turns(parser, "--rotate")?),
            Long("calibrate") => calibrate = true,
            Long("mute") => options.mute = true,
            Long("move-time") => options.move_time = Some(value::seconds(parser, "--move-time")?),
            Long("total-time") => {
                options.total_time = Some(value::seconds(parser, "--total-time")?)
            }
            Long("increment") => options.increment = Some(value::seconds(parser, "--increment")?),
            Long("data-dir") => launch.data_dir = Some(value::path(parser, "--data-dir")?),
            Value(_) if encoding.is_none() => return Err(NO_RECORDS.into()),
            Value(path) if launch.file.is_none() => launch.file = Some(Source::named(path.into())),
            _ => return Err(argument.unexpected()),
        }
    }
    check_opening(options)?;
    if quarter_turns.is_some() && framebuffer.is_none() {
        return Err("--rotate needs --fbdev".into());
    }
    if launch.as_puzzles && launch.file.is_none() {
        return Err("--puzzles needs a FILE".into());
    }
    if calibrate && framebuffer.is_none() {
        return Err("--calibrate needs --fbdev".into());
    }
    launch.framebuffer =
        framebuffer.map(|device| FramebufferOptions { device, quarter_turns, calibrate });
    Ok(question.unwrap_or(Command::Run(launch)))
}

fn check_opening(options: &Options) -> Result<(), Error> {
    let Some(opening) = options.opening else { return Ok(()) };
    let need = if options.rule.is_some_and(|rule| !opening.suits_rule(rule)) {
        "--rule renju"
    } else if options.size.is_some_and(|size| !opening.suits_size(size)) {
        "a board with a centre: an odd --size of 9 or more"
    } else {
        return Ok(());
    };
    Err(format!("--opening {} needs {need}", opening.name()).into())
}

/// What follows `--fbdev` is its device only if it is joined by `=` or lies in /dev, so that a
/// record can follow too.
fn device(parser: &mut Parser) -> Result<Option<PathBuf>, Error> {
    let is_device = |next: &OsStr| next.as_encoded_bytes().starts_with(b"/dev/");
    match parser.try_raw_args() {
        Some(mut rest) => Ok(rest.next_if(is_device).map(PathBuf::from)),
        None => value::path(parser, "--fbdev").map(Some),
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::contest::{Computer, Opening, UndoRule};
    use crate::game::Rule;
    use crate::settings::{Language, Theme};

    fn launch(line: &str) -> Launch {
        match parse(&mut Parser::from_args(line.split_whitespace()), Some(value::encoding)) {
            Ok(Command::Run(launch)) => launch,
            _ => panic!("`{line}` does not start a game"),
        }
    }

    #[test]
    fn every_option_reaches_its_field() {
        let Launch { options, scale, data_dir, .. } =
            launch("--lang zh --scale=1.5 --mute --move-time ３０ --total-time 0 --data-dir 棋/谱");
        assert!(options.language == Some(Language::Chinese) && options.mute);
        assert_eq!((options.move_time, options.total_time), (Some(30), Some(0)));
        assert_eq!((scale, data_dir.as_deref()), (Some(1.5), Some(Path::new("棋/谱"))));
    }

    #[test]
    fn a_device_is_told_from_a_record() {
        for (line, device, quarter_turns, has_file) in [
            ("--fbdev", None, None, false),
            ("--fbdev a.sgf --rotate 270", None, Some(3), true),
            ("--rotate=0 --fbdev /dev/fb1", Some("/dev/fb1"), Some(0), false),
            ("--fbdev=fb a.sgf", Some("fb"), None, true),
        ] {
            let Launch { framebuffer, file, .. } = launch(line);
            let expected = FramebufferOptions {
                device: device.map(PathBuf::from),
                quarter_turns,
                calibrate: false,
            };
            assert_eq!((framebuffer, file.is_some()), (Some(expected), has_file), "{line}");
        }
        assert!(launch("--calibrate --fbdev").framebuffer.unwrap().calibrate);
        for line in ["--rotate 90", "--calibrate", "--fbdev --rotate 45", "--fbdev="] {
            assert!(
                parse(&mut Parser::from_args(line.split(' ')), Some(value::encoding)).is_err(),
                "{line}"
            );
        }
    }

    #[test]
    fn the_opponent_is_read() {
        let Launch { options, seed, .. } = launch("--computer White --level 8 --seed 7");
        assert_eq!(
            (options.computer, options.level, seed),
            (Some(Computer::White), Some(8), Some(7))
        );
    }

    #[test]
    fn names_are_read_in_any_letter_case() {
        let options = launch(
            "--lang ZH-tw --theme Night --size 26 --rule renju --opening swap2 --undo unlimited",
        )
        .options;
        assert_eq!(options.language.map(Language::name), Some("zh-TW"));
        assert_eq!((options.theme, options.size), (Some(Theme::Night), Some(26)));
        assert_eq!((options.rule, options.opening), (Some(Rule::Renju), Some(Opening::Swap2)));
        assert_eq!(options.undo, Some(UndoRule::Unlimited));
    }

    #[test]
    fn what_is_not_given_stays_unset() {
        let Launch { options, scale, data_dir, seed, file, encoding, framebuffer, as_puzzles } =
            launch("");
        assert_eq!((encoding, framebuffer, as_puzzles), (None, None, false));
        assert!(options.language.is_none() && !options.mute);
        assert_eq!((options.move_time, options.total_time), (None, None));
        assert_eq!((scale, data_dir, seed, file), (None, None, None, None));
    }

    #[test]
    fn the_last_value_wins_and_ranges_include_their_ends() {
        assert_eq!(launch("--scale 4 --scale 0.5").scale, Some(0.5));
        assert_eq!(launch("--move-time 86400").options.move_time, Some(86_400));
    }
}
