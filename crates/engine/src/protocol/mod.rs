//! The Gomocup protocol, as a state machine: a line in, and perhaps an answer out.

mod command;
mod game;
mod manager;
mod settings;
mod yixin;

use self::game::{Game, name};
use super::{Engine, Request, Thought, Watch};
use ::game::Choice;
use ::game::{Colour, Point, Rule, SIZES};
pub use command::{Command, LONGEST_LINE};
use command::{NO_DATABASE, Purpose, numbers, quoted};
pub use manager::Manager;
use settings::{SMALLEST_TABLE_BYTES, Settings};
use yixin::{Blocks, Commentary};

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
    /// What to say once the name of a file has come.
    after_file: Option<&'static str>,
    blocks: Blocks,
}

impl Brain {
    pub fn new(default_seed: u64) -> Brain {
        // The table stays small until the first move, since a limit on memory may yet come.
        let table_bytes = SMALLEST_TABLE_BYTES;
        let (engine, settings) = (Engine::new(table_bytes), Settings::default());
        let (game, list, after_file, blocks) = (None, None, None, Blocks::default());
        Brain { engine, table_bytes, settings, default_seed, game, list, after_file, blocks }
    }

    /// The lines that answer `command`. One that gets `ERROR` leaves the position as it was.
    /// `manager`'s clock counts from when the command arrived.
    pub fn handle(&mut self, command: Command, manager: &mut dyn Manager) -> Option<String> {
        if let Some(remark) = self.after_file.take() {
            return Some(format!("MESSAGE {remark}"));
        }
        let answer = match command {
            Command::Blank | Command::Stop | Command::End => return None,
            Command::Info { key, value } => return silently(|| self.set(key, value)),
            Command::ShowInfo => Ok(self.greet_yixin_board()),
            Command::ClearTable => return silently(|| self.clear_table()),
            Command::List(purpose) => return silently(|| self.begin_list(purpose)),
            Command::Other(line) if self.list.is_some() => {
                return silently(|| self.list_stone(line));
            }
            Command::Other(line) => return Some(format!("UNKNOWN command {}", quoted(line))),
            Command::Done => self.end_list(manager)?,
            Command::About => Ok(ABOUT.into()),
            Command::Start(text) => read_size(text).map(|size| self.start(size)),
            Command::Restart => self.game().map(|old| self.start(old.board.size())),
            Command::Begin => self.game().and_then(|game| self.reply(game, manager)),
            Command::Turn(text) => self.turn(text, manager),
            Command::TakeBack(text) => self.take_back(text),
            Command::ShowForbidden => self.show_forbidden(),
            Command::Extension(extension) => self.extend(extension, manager)?,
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
        let old_size = self.game.replace(Game::new(size)).map(|old| old.board.size());
        self.default_seed = self.default_seed.wrapping_add(1);
        self.settings.start_game();
        // Yixin-Board starts anew for each position, and clears the table only when the user asks.
        if !self.settings.for_yixin_board || old_size != Some(size) {
            self.clear_table();
        }
        self.warm_up();
        "OK".into()
    }

    fn clear_table(&mut self) {
        match self.settings.for_yixin_board {
            // Wiping a table of its size would make the system supply every page.
            true => self.engine.resize(self.table_bytes),
            false => self.engine.clear(),
        }
    }

    fn set(&mut self, key: &str, value: &str) {
        let old_rule = self.settings.rule();
        self.settings.set(key, value);
        if self.settings.rule() != old_rule {
            if self.settings.for_yixin_board {
                self.clear_table();
            }
            self.warm_up();
        }
    }

    /// Has the engine make the rule's pattern tables now, so that they cost the first move nothing.
    fn warm_up(&mut self) {
        if let (Some(game), Ok(rule)) = (&self.game, self.settings.rule()) {
            self.engine.position(&game.request(rule));
        }
    }

    fn turn(&mut self, text: &str, manager: &mut dyn Manager) -> Answer {
        let mut game = self.game()?;
        game.play(game.read_point(text)?)?;
        self.reply(game, manager)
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

    fn end_list(&mut self, manager: &mut dyn Manager) -> Option<Answer> {
        let (purpose, mut game) = match self.list.take() {
            Some((Purpose::LookUp, _)) => return Some(Ok(yixin::NOTHING_FOUND.into())),
            Some((Purpose::Database, _)) => return Some(Ok(format!("MESSAGE {NO_DATABASE}"))),
            // To block all moves but one, Yixin-Board lists even those that cannot be played.
            Some((Purpose::BlockPath { .. }, Err(_))) => return None,
            Some((purpose, Ok(game))) => (purpose, game),
            Some((_, Err(mistake))) => return Some(Err(mistake)),
            None => return Some(Err("DONE must follow BOARD".into())),
        };
        game.end_list(purpose);
        match purpose {
            Purpose::Move => Some(self.reply(game, manager)),
            Purpose::Swap2 => Some(self.swap2(game, manager)),
            Purpose::SetUp => silently(|| self.game = Some(game)),
            Purpose::Soosyrv { step, fifths } => Some(self.soosyrv(game, step, fifths, manager)),
            Purpose::Block { is_undo } => {
                silently(|| self.blocks.set_points(game.moves(), is_undo))
            }
            Purpose::BlockPath { is_undo } => {
                silently(|| self.blocks.set_path(game.moves(), is_undo))
            }
            Purpose::LookUp | Purpose::Database => None,
        }
    }

    fn reply(&mut self, game: Game, manager: &mut dyn Manager) -> Answer {
        let request = self.prepare(&game)?;
        let mut shown = Commentary { manager, size: game.board.size() };
        let watch: &mut dyn Watch =
            if self.settings.for_yixin_board { &mut shown } else { shown.manager };
        let thought = match self.settings.level {
            Some(_) => self.engine.play(&request, watch),
            None => self.engine.checked_search(&request, watch),
        };
        let thought = thought.or_else(|| self.best_unblocked(&request, manager)).ok_or(NO_POINT)?;
        self.play_out(game, &thought, 1, manager)
    }

    /// Makes the first `stones` moves of the thought's line, and names each on a line of its own.
    fn play_out(
        &mut self,
        game: Game,
        thought: &Thought,
        stones: usize,
        manager: &mut dyn Manager,
    ) -> Answer {
        let moves = thought.line.get(..stones).unwrap_or(std::slice::from_ref(&thought.best));
        let points = self.commit(game, moves, manager)?.replace(' ', "\n");
        let Thought { depth, score, nodes, .. } = thought;
        Ok(format!("MESSAGE depth {depth} score {score} nodes {nodes}\n{points}"))
    }

    fn swap2(&mut self, game: Game, manager: &mut dyn Manager) -> Answer {
        let mut request = self.prepare(&game)?;
        request.seed = request.seed.or(Some(self.default_seed));
        let count = match game.moves().len() {
            0 => 3,
            stones @ (3 | 5) => {
                // The other half of the time is for the stones that the choice may call for.
                let half = Request { millis: request.millis.map(|all| all / 2), ..request.clone() };
                match self.engine.choose_colour(&half, stones == 3, manager) {
                    Choice::Take(Colour::White) => return self.reply(game, manager),
                    Choice::Take(Colour::Black) => {
                        return self.commit(game, &[], manager).map(|_| "SWAP".into());
                    }
                    Choice::Extend => 2,
                }
            }
            _ => return Err("SWAP2BOARD takes 0, 3 or 5 points".into()),
        };
        let points = self.engine.lay_opening(&request, count, manager);
        self.commit(game, &points, manager)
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
            excluded: self.blocks.at(game, &request),
            ..request
        })
    }

    /// Makes the engine's moves, and names them.
    fn commit(&mut self, mut game: Game, moves: &[Point], manager: &mut dyn Manager) -> Answer {
        moves.iter().try_for_each(|&point| game.play(point))?;
        self.game = Some(game);
        self.settings.spend(manager.elapsed_millis());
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
