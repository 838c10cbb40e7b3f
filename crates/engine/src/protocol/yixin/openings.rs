//! Swap2 and Soosõrv, which Yixin-Board asks for a step at a time.

use crate::protocol::game::Game;
use crate::protocol::manager::Manager;
use crate::protocol::{Answer, Brain, NO_POINT};
use game::{Act, Choice, Colour, Opening, Point, Progress, Stage};

const MOST_DECLARED: u8 = 8;

impl Brain {
    /// The stones are those of the last `yxboard`.
    pub(super) fn swap2_step(&mut self, step: u8, manager: &mut dyn Manager) -> Answer {
        let acts = [0, 3, 6][usize::from(step - 1)];
        let (game, progress) = replay(&self.game()?, Opening::Swap2, acts, 0)?;
        self.take_step(game, progress, manager)
    }

    pub(in crate::protocol) fn soosyrv(
        &mut self,
        listed: Game,
        step: u8,
        declared: Option<u8>,
        manager: &mut dyn Manager,
    ) -> Answer {
        let fifths = match step {
            4 | 5 => declared.map_or(0, usize::from),
            6 => listed.moves().len().saturating_sub(4),
            _ => 1,
        };
        if !(1..=MOST_DECLARED.into()).contains(&fifths) {
            return Err(format!("there must be 1 to {MOST_DECLARED} fifth moves"));
        }
        let acts = [0, 3, 4, 6, 7, 7 + fifths][usize::from(step - 1)];
        let (game, progress) = replay(&listed, Opening::Soosyrv8, acts, fifths as u8)?;
        self.take_step(game, progress, manager)
    }

    /// Acts until the board or its user has something to do. The stones stay in the game, since
    /// the board may go on with `TURN`.
    fn take_step(
        &mut self,
        mut game: Game,
        mut progress: Progress,
        manager: &mut dyn Manager,
    ) -> Answer {
        let prefix = match progress.opening {
            Opening::Swap2 => "\nMESSAGE SWAP2",
            _ => "\nMESSAGE SOOSORV",
        };
        let is_offering = matches!(progress.stage(), Stage::Offering(_));
        let mut lines = String::new();
        loop {
            let mut request = self.prepare(&game)?;
            request.seed = request.seed.or(Some(self.default_seed));
            request.excluded.clear();
            // The other half of the time is for the two stones or the number that may follow.
            let may_go_on = Stage::Choosing { may_extend: true };
            if progress.stage() == may_go_on || progress.stage() == Stage::Laying(4) {
                request.millis = request.millis.map(|all| all / 2);
            }
            let acts = self.engine.open(&progress, &request, manager);
            for &act in &acts {
                lines += &word(act, &progress, prefix);
                progress.advance(act);
                if let Act::Place(point) = act {
                    game.play(point)?;
                }
            }
            let has_extended = *acts.last().ok_or(NO_POINT)? == Act::Choose(Choice::Extend);
            if !has_extended && !matches!(progress.stage(), Stage::Declaring(_)) {
                break;
            }
        }
        // The board asks for the first step without a `START`, which would vary the seed.
        self.default_seed = self.default_seed.wrapping_add(1);
        self.commit(game, &[], manager)?;
        if is_offering {
            lines = format!("{prefix} MOVE5 REFRESH{lines}{prefix} MOVE5 DONE");
        }
        Ok(lines.trim_start().into())
    }
}

/// The game and the opening after its first `acts`, which must use up the stones of `listed`. Who
/// has swapped makes no difference to a later step.
fn replay(
    listed: &Game,
    opening: Opening,
    acts: usize,
    fifths: u8,
) -> Result<(Game, Progress), String> {
    let wrong_count = || format!("this step cannot follow {} stones", listed.moves().len());
    let (mut game, mut progress) = (Game::new(listed.board.size()), Progress::new(opening));
    let mut points = listed.moves().iter().copied();
    for _ in 0..acts {
        let act = match progress.stage() {
            Stage::Choosing { may_extend: true } => Act::Choose(Choice::Extend),
            Stage::Choosing { .. } => Act::Choose(Choice::Take(Colour::White)),
            Stage::Declaring(_) => Act::Declare(fifths),
            Stage::Offering(_) => Act::Offer(points.next().ok_or_else(wrong_count)?),
            _ => Act::Place(points.next().ok_or_else(wrong_count)?),
        };
        progress.advance(act);
        if let Act::Place(point) = act {
            game.play(point)?;
        }
    }
    // The first step comes while the engine still holds the last game.
    if acts > 0 && points.next().is_some() { Err(wrong_count()) } else { Ok((game, progress)) }
}

/// What tells the board of `act`: a line that begins with `prefix`, or the end of the last one.
fn word(act: Act, before: &Progress, prefix: &str) -> String {
    let stone =
        |kind: &str, Point { x, y }| format!("{prefix} MOVE{}{kind} {x} {y}", before.stones + 1);
    match act {
        Act::Place(point) if before.stage() == Stage::Picking => stone("C", point),
        Act::Place(point) | Act::Offer(point) => stone("", point),
        Act::Declare(count) => format!(" {count}"),
        Act::Choose(Choice::Take(colour)) => {
            // In Swap2's last step the board reads YES as Black, which is no swap.
            let yes = if before.stones == 4 { Colour::White } else { Colour::Black };
            let number = if before.stones == 3 { 1 } else { 2 };
            format!("{prefix} SWAP{number} {}", if colour == yes { "YES" } else { "NO" })
        }
        Act::Choose(Choice::Extend) | Act::Pass => String::new(),
    }
}
