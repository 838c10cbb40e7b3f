//! The Gomocup protocol, as a state machine: a line in, and perhaps an answer out.

mod command;
mod game;
mod settings;

use self::game::{Game, name};
use super::{Engine, Request, Watch};
use ::game::Choice;
use ::game::{Colour, Point, Rule, SIZES};
pub use command::{Command, LONGEST_LINE};
use command::{Purpose, numbers, quoted};
use settings::{SMALLEST_TABLE_BYTES, Settings};

const ABOUT: &str = concat!("name=\"Happy Gomoku\", version=\"", env!("CARGO_PKG_VERSION"), "\"");
const NOT_STARTED: &str = "START must come first";
const NO_POINT: &str = "there is no legal point";

/// The lines to send, or what to say after `ERROR`.
type Answer = Result<String, String>;

pub struct Brain {
    engine: Engine,
    table_bytes: usize,
    settings: Settings,
    /// Stands in for `INFO seed` where play must vary. It changes with each game.
    default_seed: u64,
    game: Option<Game>,
    /// A list that awaits its `DONE`, as the game so far or the first mistake.
    list: Option<(Purpose, Result<Game, String>)>,
}

impl Brain {
    pub fn new(default_seed: u64) -> Brain {
        // The table stays small until the first move, since a limit on memory may yet come.
        let table_bytes = SMALLEST_TABLE_BYTES;
        let (engine, settings) = (Engine::new(table_bytes), Settings::default());
        Brain { engine, table_bytes, settings, default_seed, game: None, list: None }
    }

    /// The lines that answer `command`. One that gets `ERROR` leaves the position as it was.
    /// `watch` counts from when the command arrived.
    pub fn handle(&mut self, command: Command, watch: &mut dyn Watch) -> Option<String> {
        let answer = match command {
            Command::Blank | Command::Stop | Command::End => return None,
            Command::Info { key, value } => return silently(|| self.set(key, value)),
            Command::ShowInfo => return silently(|| self.settings.for_yixin_board = true),
            Command::ClearTable => return silently(|| self.engine.clear()),
            Command::List(purpose) => return silently(|| self.begin_list(purpose)),
            Command::Other(line) if self.list.is_some() => {
                return silently(|| self.list_stone(line));
            }
            Command::Other(line) => return Some(format!("UNKNOWN command {}", quoted(line))),
            Command::Done => self.end_list(watch)?,
            Command::About => Ok(ABOUT.into()),
            Command::Start(text) => read_size(text).map(|size| self.start(size)),
            Command::Restart => self.game().map(|old| self.start(old.board.size())),
            Command::Begin => self.game().and_then(|game| self.reply(game, watch)),
            Command::Turn(text) => self.turn(text, watch),
            Command::TakeBack(text) => self.take_back(text),
            Command::ShowForbidden => self.show_forbidden(),
        };
        // Otherwise a list without its `DONE` would swallow mistakes for ever.
        self.list = None;
        Some(answer.unwrap_or_else(|cause| format!("ERROR {cause}")))
    }

    /// A copy, which replaces the game only once a command has succeeded.
    fn game(&self) -> Result<Game, String> {
        self.game.clone().ok_or_else(|| NOT_STARTED.into())
    }

    fn start(&mut self, size: u8) -> String {
        self.game = Some(Game::new(size));
        self.default_seed = self.default_seed.wrapping_add(1);
        self.settings.start_game();
        self.engine.clear();
        self.warm_up();
        "OK".into()
    }

    fn set(&mut self, key: &str, value: &str) {
        let old_rule = self.settings.rule();
        self.settings.set(key, value);
        if self.settings.rule() != old_rule {
            self.warm_up();
        }
    }

    /// Has the engine make the rule's pattern tables now, so that they cost the first move nothing.
    fn warm_up(&mut self) {
        if let (Some(game), Ok(rule)) = (&self.game, self.settings.rule()) {
            self.engine.position(&game.request(rule));
        }
    }

    fn turn(&mut self, text: &str, watch: &mut dyn Watch) -> Answer {
        let mut game = self.game()?;
        game.play(game.read_point(text)?)?;
        self.reply(game, watch)
    }

    fn take_back(&mut self, text: &str) -> Answer {
        let game = self.game.as_mut().ok_or(NOT_STARTED)?;
        game.take_back(game.read_point(text)?)?;
        Ok("OK".into())
    }

    fn show_forbidden(&self) -> Answer {
        let board = self.game()?.board;
        let rule = self.settings.rule().unwrap_or(Rule::Freestyle);
        let points: String = (board.points())
            .filter(|&point| board.at(point).is_none() && !board.allows(point, Colour::Black, rule))
            .map(|point| format!("{:02}{:02}", point.x, point.y))
            .collect();
        Ok(format!("FORBID {points}."))
    }

    fn begin_list(&mut self, purpose: Purpose) {
        self.list = Some((purpose, self.game().map(|old| Game::new(old.board.size()))));
    }

    fn list_stone(&mut self, line: &str) {
        if let Some((purpose, listed)) = &mut self.list
            && let Ok(game) = listed
            && let Err(mistake) = game.add_listed(line, *purpose)
        {
            *listed = Err(mistake);
        }
    }

    fn end_list(&mut self, watch: &mut dyn Watch) -> Option<Answer> {
        let (purpose, mut game) = match self.list.take() {
            Some((purpose, Ok(game))) => (purpose, game),
            Some((_, Err(mistake))) => return Some(Err(mistake)),
            None => return Some(Err("DONE must follow BOARD".into())),
        };
        game.end_list(purpose);
        match purpose {
            Purpose::Move => Some(self.reply(game, watch)),
            Purpose::Swap2 => Some(self.swap2(game, watch)),
            Purpose::SetUp => silently(|| self.game = Some(game)),
        }
    }

    fn reply(&mut self, game: Game, watch: &mut dyn Watch) -> Answer {
        let request = self.prepare(&game)?;
        let thought = match self.settings.level {
            Some(_) => self.engine.play(&request, watch),
            None => self.engine.search(&request, watch),
        };
        let thought = thought.ok_or(NO_POINT)?;
        let point = self.commit(game, &[thought.best], watch)?;
        let (depth, score, nodes) = (thought.depth, thought.score, thought.nodes);
        Ok(format!("MESSAGE depth {depth} score {score} nodes {nodes}\n{point}"))
    }

    fn swap2(&mut self, game: Game, watch: &mut dyn Watch) -> Answer {
        let mut request = self.prepare(&game)?;
        request.seed = request.seed.or(Some(self.default_seed));
        let count = match game.stone_count() {
            0 => 3,
            stones @ (3 | 5) => {
                // The other half of the time is for the stones that the choice may call for.
                let half = Request { millis: request.millis.map(|all| all / 2), ..request.clone() };
                match self.engine.choose_colour(&half, stones == 3, watch) {
                    Choice::Take(Colour::White) => return self.reply(game, watch),
                    Choice::Take(Colour::Black) => {
                        return self.commit(game, &[], watch).map(|_| "SWAP".into());
                    }
                    Choice::Extend => 2,
                }
            }
            _ => return Err("SWAP2BOARD takes 0, 3 or 5 points".into()),
        };
        let points = self.engine.lay_opening(&request, count, watch);
        self.commit(game, &points, watch)
    }

    /// Sizes the table, and says what to think about.
    fn prepare(&mut self, game: &Game) -> Result<Request, String> {
        let settings = &self.settings;
        let request = game.request(settings.rule()?);
        if self.table_bytes != settings.table_bytes() {
            self.table_bytes = settings.table_bytes();
            self.engine.resize(self.table_bytes);
        }
        Ok(Request {
            level: settings.level.unwrap_or(8),
            seed: settings.seed.or(settings.level.map(|_| self.default_seed)),
            millis: settings.budget_millis(),
            max_nodes: settings.max_nodes,
            max_depth: settings.max_depth,
            threads: settings.threads(),
            ..request
        })
    }

    /// Makes the engine's moves, and names them.
    fn commit(&mut self, mut game: Game, moves: &[Point], watch: &mut dyn Watch) -> Answer {
        moves.iter().try_for_each(|&point| game.play(point))?;
        self.game = Some(game);
        self.settings.spend(watch.elapsed_millis());
        Ok(moves.iter().map(|&point| name(point)).collect::<Vec<_>>().join(" "))
    }
}

/// Carries out a command that has no answer.
fn silently<T>(action: impl FnOnce()) -> Option<T> {
    action();
    None
}

fn read_size(text: &str) -> Result<u8, String> {
    let side = match (numbers(text), numbers(text)) {
        (Some([side]), _) => Some(side),
        (_, Some([width, height])) => (width == height).then_some(width),
        _ => None,
    };
    (side.and_then(|side| u8::try_from(side).ok()).filter(|side| SIZES.contains(side))).ok_or_else(
        || format!("the board must be square, with 5 to 26 lines, not {}", quoted(text)),
    )
}
