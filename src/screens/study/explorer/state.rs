//! The searches for the shown position, and browsing by the moves that they find.

use super::ExplorerCommand;
use crate::contest::Moment;
use crate::game::{Board, Colour, Point};
use crate::record::NodeId;
use crate::screens::study::chore::Pace;
use crate::seam::{Key, Keystroke};
use crate::study::{NextMoves, STEPS_A_SLICE, Study, Transpositions};

/// A search that takes more slices than this shows its progress.
const QUICK_SLICES: usize = 3;

/// All that the searches depend on.
#[derive(PartialEq)]
struct Subject {
    revision: u32,
    board: Board,
    to_move: Colour,
    game: usize,
    node: Option<NodeId>,
}

#[derive(Default)]
pub struct Explorer {
    /// Only while the pane is open.
    pub(super) next: Option<NextMoves>,
    pub(super) others: Option<Transpositions>,
    /// The rank of the move at the top of the pane.
    pub(super) scroll: usize,
    /// Whether the moves that are being tried came from the pane, and not from the engine.
    pub is_browsing: bool,
    subject: Option<Subject>,
    slices: usize,
    pace: Pace,
}

impl Explorer {
    /// Begins again if the position or the games have changed, and does a slice of what is left.
    pub fn follow(&mut self, study: &Study, is_open: bool, now: Moment) {
        let (position, games) = (study.position(), study.records());
        let (board, to_move) = (&position.board, position.to_move);
        let node = Some(study.node()).filter(|_| !study.is_in_trial());
        let (revision, game) = (study.revision(), study.game());
        let subject = Subject { revision, board: board.clone(), to_move, game, node };
        if self.subject.as_ref() != Some(&subject) {
            self.others = Some(Transpositions::new(board, to_move, node));
            (self.subject, self.next, self.pace) = (Some(subject), None, Pace::default());
        }
        if !is_open {
            self.next = None;
        } else if self.next.is_none() {
            self.next = Some(NextMoves::new(board, to_move));
            (self.scroll, self.slices, self.pace) = (0, 0, Pace::default());
        }
        self.is_browsing &= study.is_in_trial() && study.proof.is_none();
        if self.next_wake(study).is_some() && self.pace.allows_slice(now) {
            self.others.iter_mut().for_each(|others| others.advance(study.record(), STEPS_A_SLICE));
            self.next.iter_mut().for_each(|next| next.advance(games, STEPS_A_SLICE));
            self.slices += 1;
        }
    }

    pub fn is_open(&self) -> bool {
        self.next.is_some()
    }

    pub fn has_results(&self) -> bool {
        self.next.as_ref().is_some_and(|next| next.moves.iter().any(|it| it.results != [0; 3]))
    }

    pub fn next_wake(&self, study: &Study) -> Option<Moment> {
        let is_busy = self.others.as_ref().is_some_and(|others| !others.is_finished());
        (is_busy || self.percent(study).is_some()).then(|| self.pace.next_wake())
    }

    fn percent(&self, study: &Study) -> Option<u8> {
        self.next.as_ref()?.percent(study.records())
    }

    /// That of a search which the player is waiting for.
    pub(super) fn progress(&self, study: &Study) -> Option<u8> {
        self.percent(study).filter(|_| self.slices > QUICK_SLICES)
    }

    /// The move of that rank, and its node if the shown game has it here. Of moves that are the
    /// same, that is then the one.
    pub(super) fn choice(
        &self,
        study: &Study,
        rank: usize,
    ) -> Option<(Option<Point>, Option<NodeId>)> {
        let (next, tree) = (self.next.as_ref()?, &study.record().tree);
        let own = tree.children(study.node()).filter(|_| !study.is_in_trial()).find_map(|child| {
            let point = tree.played(child)?.point;
            (next.rank_of(point) == Some(rank)).then_some((point, Some(child)))
        });
        own.or(Some((next.moves.get(rank)?.point, None)))
    }

    pub fn key(&self, stroke: Keystroke, study: &Study) -> Option<ExplorerCommand> {
        let Keystroke { key: Key::Char(key), held, repeat: false } = stroke else { return None };
        match key {
            _ if !self.is_open() || held.ctrl || held.alt => None,
            'j' | 'J' => Some(ExplorerCommand::Games(None)),
            // In a setup, digits choose the side to move.
            '1'..='9' if !study.is_setting_up() => {
                Some(ExplorerCommand::Play(key as usize - '1' as usize))
            }
            _ => None,
        }
    }

    pub fn enabled(&self, command: ExplorerCommand, study: &Study) -> bool {
        let Some(next) = &self.next else { return false };
        match command {
            ExplorerCommand::Play(rank) => self.choice(study, rank).is_some_and(|(point, node)| {
                node.is_some() || point.is_some_and(|point| study.position().allows(point))
            }),
            ExplorerCommand::Games(rank) => {
                !next.games.is_empty() && rank.is_none_or(|rank| rank < next.moves.len())
            }
            ExplorerCommand::Scroll(_) => true,
        }
    }

    /// Gives the games to list, if the command asks for some.
    pub fn run(
        &mut self,
        command: ExplorerCommand,
        study: &mut Study,
    ) -> Option<&[(usize, NodeId)]> {
        match command {
            ExplorerCommand::Play(rank) => match self.choice(study, rank)? {
                (_, Some(node)) => study.go_to(node),
                (point, None) => _ = self.browse(study, point?),
            },
            ExplorerCommand::Games(rank) => {
                let next = self.next.as_mut()?;
                let point = rank.map(|rank| next.moves[rank].point);
                next.advance(study.records(), usize::MAX);
                return Some(match point {
                    Some(point) => &next.moves[next.rank_of(point)?].games,
                    None => &next.games,
                });
            }
            ExplorerCommand::Scroll(rank) => self.scroll = rank,
        }
        None
    }

    /// Shows a listed move that the shown game lacks, and leaves the game as it is. Tells whether
    /// `point` is such a move.
    pub fn browse(&mut self, study: &mut Study, point: Point) -> bool {
        let (tree, was_in_trial) = (&study.record().tree, study.is_in_trial());
        let is_there = |child| tree.played(child).is_some_and(|it| it.point == Some(point));
        let is_own = !was_in_trial && tree.children(study.node()).any(is_there);
        let is_listed = self.next.as_ref().is_some_and(|it| it.rank_of(Some(point)).is_some());
        let is_shown = is_listed && !is_own && study.try_move(point);
        self.is_browsing |= is_shown && !was_in_trial;
        is_shown
    }
}
