//! The part of a record that `convert` is asked for.

use crate::record::{Format, LIBRARY_SIZE, Merger, NodeId, Record, WriteError};

#[derive(Default, PartialEq)]
pub struct Selection {
    /// Counted from 1.
    pub game: Option<usize>,
    /// Of each main line.
    pub moves: Option<usize>,
    pub merges: bool,
    /// Whether games are turned to fit those that they are merged with.
    pub aligns: bool,
}

impl Selection {
    pub fn choose_game(&self, games: &mut Vec<Record>) -> Result<(), String> {
        let Some(number) = self.game else { return Ok(()) };
        if number > games.len() {
            return Err(format!("there is no game {number}: the last is game {}", games.len()));
        }
        *games = vec![games.swap_remove(number - 1)];
        Ok(())
    }

    /// Ends the games that will be written. Some of them may be shorter, but not all.
    pub fn cut(&self, games: &mut [Record], format: Format) -> Result<(), String> {
        let Some(wanted) = self.moves else { return Ok(()) };
        let written = if self.merges || format.holds_trees() { games.len() } else { 1 };
        let mut longest = 0;
        for game in &mut games[..written] {
            let (mut path, mut moves) = (Vec::<NodeId>::new(), 0);
            for node in game.tree.main_line() {
                moves += usize::from(game.tree.played(node).is_some());
                path.extend((moves <= wanted).then_some(node));
            }
            longest = longest.max(moves);
            // In a merged tree, it tells what came of the line.
            let keeps_result = moves <= wanted || self.merges;
            *game = game.branch(&path, &|name| keeps_result || name != "RE");
        }
        if wanted > longest {
            return Err(format!("there is no move {wanted}: the main line ends at move {longest}"));
        }
        Ok(())
    }

    pub fn merge(
        &self,
        games: &mut Vec<Record>,
        format: Format,
        warnings: &mut Vec<String>,
    ) -> Result<(), String> {
        if !self.merges {
            return Ok(());
        }
        let fits = |game: &&Record| {
            !game.has_setup() && (format != Format::Lib || game.size == LIBRARY_SIZE)
        };
        let model = games.iter().find(fits).unwrap_or(&games[0]);
        let mut merger = Merger::like(model, self.aligns);
        let merged = merger.merge(games).ok_or_else(|| WriteError::TooLarge.to_string())?;
        let (left_out, size) = (merger.left_out, merged.size);
        if left_out == games.len() {
            return Err("games with setup stones cannot be merged".into());
        }
        if left_out > 0 {
            warnings.push(format!(
                "games left out, because they have setup stones or another size than {size}: {left_out}."
            ));
        }
        if games.iter().any(|game| game.size == size && game.rule != merged.rule) {
            warnings.push(format!(
                "the games differ in their rule, and the tree has {}.",
                merged.rule.name()
            ));
        }
        *games = vec![merged];
        Ok(())
    }
}
