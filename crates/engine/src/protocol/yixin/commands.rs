//! The answers to Yixin-Board's one-line commands.

use super::analysis::Analysis;
use super::commentary::Commentary;
use crate::protocol::command::{Extension, first_word, numbers, quoted};
use crate::protocol::manager::Manager;
use crate::protocol::settings::LARGEST_HASH_SIZE;
use crate::protocol::{Answer, Brain, NO_POINT, silently};
use crate::score::WIN;
use crate::{MAX_THREADS, Request, Thought};
use game::Colour;

impl Brain {
    pub(in crate::protocol) fn greet_yixin_board(&mut self) -> String {
        self.settings.for_yixin_board = true;
        format!(
            "MESSAGE INFO MAX_THREAD_NUM {MAX_THREADS}\nMESSAGE INFO MAX_HASH_SIZE {LARGEST_HASH_SIZE}"
        )
    }

    pub(in crate::protocol) fn extend(
        &mut self,
        extension: Extension,
        manager: &mut dyn Manager,
    ) -> Option<Answer> {
        let skips_mirror_images = self.settings.skips_mirror_images;
        Some(match extension {
            Extension::BestMoves(text) => read_number(text, 2).and_then(|count| {
                let count = count.max(1) as usize;
                self.analyse(1, &|it| it.best_moves(count, skips_mirror_images), manager)
            }),
            Extension::Defences => self.analyse(1, &|it| it.defences(), manager),
            Extension::Balance { stones, score } => read_number(score, 0).and_then(|score| {
                self.analyse(stones.into(), &|it| it.nearest(stones.into(), score), manager)
            }),
            Extension::Swap2(step) => self.swap2_step(step, manager),
            Extension::LaySoosyrv => {
                self.game().and_then(|game| self.soosyrv(game, 1, None, manager))
            }
            Extension::Forbid(text) => Err(self.forbid(text).err()?),
            Extension::ResetBlocks => return silently(|| self.blocks.reset_points()),
            Extension::ResetPaths => return silently(|| self.blocks.reset_paths()),
            Extension::ShowUsage => {
                let (kibibytes, threads) =
                    (self.settings.table_bytes() >> 10, self.settings.threads());
                Ok(format!("MESSAGE hash {kibibytes} KB, threads {threads}"))
            }
            Extension::Remark(remark) => Ok(format!("MESSAGE {remark}")),
            Extension::File(remark) => return silently(|| self.after_file = Some(remark)),
        })
    }

    /// The best move, for when every one that the search would consider is blocked.
    pub(in crate::protocol) fn best_unblocked(
        &mut self,
        request: &Request,
        manager: &mut dyn Manager,
    ) -> Option<Thought> {
        let shown = Commentary { manager, size: request.board.size() };
        Analysis::new(&mut self.engine, request, shown).nearest(1, WIN)
    }

    /// Plays the first `stones` of the line that `work` finds, as the board will.
    fn analyse(
        &mut self,
        stones: usize,
        work: &dyn Fn(Analysis) -> Option<Thought>,
        manager: &mut dyn Manager,
    ) -> Answer {
        let game = self.game()?;
        let request = self.prepare(&game)?;
        let shown = Commentary { manager, size: game.board.size() };
        let thought = work(Analysis::new(&mut self.engine, &request, shown));
        let thought = thought.or_else(|| self.best_unblocked(&request, manager)).ok_or(NO_POINT)?;
        self.play_out(game, &thought, stones, manager)
    }

    /// Reads `add` or `del`, a point, and 0 for Black or 1 for White.
    fn forbid(&mut self, text: &str) -> Result<(), String> {
        let (change, rest) = first_word(text);
        let is_undo = change.eq_ignore_ascii_case("del");
        let fields = numbers(rest).filter(|_| is_undo || change.eq_ignore_ascii_case("add"));
        let Some([x, y, side @ 0..=1]) = fields else {
            return Err(format!("{} is not add or del, x y, and 0 or 1", quoted(text)));
        };
        let colour = if side == 0 { Colour::Black } else { Colour::White };
        self.blocks.set_for(colour, self.game()?.point(x, y)?, is_undo);
        Ok(())
    }
}

fn read_number(text: &str, default: i32) -> Result<i32, String> {
    match numbers(text) {
        Some([number]) => Ok(number),
        None if text.is_empty() => Ok(default),
        None => Err(format!("{} is not a number", quoted(text))),
    }
}
