//! Branches and games that come into a study from the clipboard or a file.

use std::slice;
use std::sync::Arc;

use crate::record::{MAX_GAMES, Record, write_sgf};
use crate::screens::study::warnings;
use crate::screens::{Context, Errand, General, Purpose};
use crate::seam::MAX_PASTED_BYTES;
use crate::settings::Language;
use crate::study::{Games, Misfit, Study, WORKSHEET};
use crate::widgets::Text;

/// The last branch that was copied, for when the system's clipboard has none to give.
#[derive(Default)]
pub struct Copied {
    branch: Option<Record>,
    /// Whether it was too large to be put there.
    is_only_here: bool,
}

impl Copied {
    /// The worksheet's problems move with a branch that is cut, but a copy does not double them.
    pub fn copy(&mut self, study: &Study, is_cut: bool, context: &mut Context) {
        let branch = self.branch.insert(study.copy_branch());
        if !is_cut {
            branch.tree.properties.remove_everywhere(WORKSHEET);
        }
        let may_fit = branch.tree.capacity() <= MAX_PASTED_BYTES / ";B[aa]".len();
        let text = may_fit.then(|| write_sgf(slice::from_ref(branch)));
        let text = text.filter(|text| text.len() <= MAX_PASTED_BYTES);
        self.is_only_here = text.is_none();
        context.send(text.map_or(Errand::Remark(Text::CopiedHere), Errand::Copy));
    }

    pub fn ask_to_paste(&self, study: &mut Study, context: &mut Context) {
        match self.is_only_here {
            true => self.paste(study, &[], context),
            false => context.send(Errand::Fetch(General::Paste, Purpose::Graft)),
        }
    }

    /// `pasted` is what the clipboard gave.
    pub fn paste(&self, study: &mut Study, pasted: &[Record], context: &mut Context) {
        let language = context.situation.language;
        let paragraphs = match pasted.first().or(self.branch.as_ref()) {
            None => Some(vec![Text::NoBranch.say(language)]),
            Some(branch) => match study.paste_branch(branch) {
                Ok(()) => warnings::paragraphs(pasted, language),
                Err(misfit) => Some(vec![say(misfit, branch.size, language)]),
            },
        };
        paragraphs.into_iter().for_each(|paragraphs| context.tell(Text::PasteBranch, paragraphs));
    }
}

fn say(misfit: Misfit, size: u8, language: Language) -> String {
    let (text, value) = match misfit {
        Misfit::Size(size) => (Text::MisfitSize, size.to_string()),
        Misfit::Turn(colour) => (Text::MisfitTurn, Text::of_colour(colour).say(language)),
        Misfit::Occupied(point) => (Text::MisfitOccupied, point.name(size)),
        Misfit::Setup => (Text::MisfitSetup, String::new()),
        Misfit::GameOver => (Text::MisfitOver, String::new()),
        Misfit::TooLarge => (Text::NoRoomInStudy, String::new()),
        Misfit::NothingNew => (Text::BranchIsThere, String::new()),
    };
    text.fill(language, &[&value])
}

pub fn add_games(study: &mut Study, games: Games, context: &mut Context) {
    let language = context.situation.language;
    let mut paragraphs = warnings::paragraphs(&games.0, language);
    if study.records().len() + games.0.len() > MAX_GAMES {
        paragraphs = Some(vec![Text::NoRoomInStudy.say(language)]);
    }
    study.add_games(Arc::unwrap_or_clone(games.0));
    paragraphs.into_iter().for_each(|paragraphs| context.tell(Text::NoticeTitle, paragraphs));
}
