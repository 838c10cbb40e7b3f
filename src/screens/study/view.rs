//! What the study shows.

use super::collection::{self, ListCommand};
use super::explorer::{self, NextMovesView};
use super::graph::Graph;
use super::pane::Pane;
use super::panel;
use super::stepper::Stepper;
use super::tree::TreeView;
use super::{StudyCommand, StudyScreen, controls, marks, notes, writing};
use crate::collect::CollectVec;
use crate::game::Colour;
use crate::record::{NamedOpening, NodeId, Verdict};
use crate::screens::{Hint, Situation};
use crate::settings::Language;
use crate::study::Study;
use crate::widgets::{BoardView, Fact, Heading, Page, Pager, Part, Text, Tone};

pub fn page(screen: &StudyScreen, situation: &Situation) -> Page {
    let (study, hint, language) = (&screen.study, screen.hint.as_ref(), situation.language);
    let position = study.position();
    let mut board = BoardView::new(&position.board, &position.moves, &situation.preferences);
    let sheet = screen.chore.as_ref().map(|chore| chore.sheet());
    if screen.collection.is_shown {
        let cover = Some(collection::cover(&screen.collection, study, language));
        return Page { cover, sheet, ..Page::new(board) };
    }
    board.has_passes = position.number > position.moves.len();
    board.unnumbered = study.unnumbered();
    board.move_numbers |= study.numbered_from.is_some();
    board.winning_stones.clone_from(&position.winning_stones);
    board.forbidden.clone_from(&position.forbidden);
    board.marks = marks::of(study, &situation.preferences);
    explorer::marks(&screen.explorer, study, &mut board.marks);
    board.marks.extend(hint.and_then(Hint::mark));
    let pane: Box<dyn Part> = match screen.panel.pane {
        Pane::Tree => Box::new(TreeView::of(study, screen.panel.offset)),
        Pane::NextMoves => Box::new(NextMovesView::of(&screen.explorer, study, situation)),
    };
    let mut page = Page {
        aside: Some(screen.panel.aside(pane)),
        heading: heading(study, screen.collection.place(study), language),
        chart: study
            .review
            .as_ref()
            .map(|review| Box::new(Graph::of(review, study.node(), situation.is_touch)) as _),
        navigator: Some(Box::new(stepper(study, language))),
        tools: controls::tools(study),
        notes: notes::paragraphs(study, hint, &screen.explorer, situation),
        sheet,
        notepad: (!study.is_in_trial() && !study.is_setting_up() || screen.writing.is_some())
            .then(|| writing::notepad(screen.writing.as_ref(), situation)),
        wheel: Some(|notches| StudyCommand::Step(notches).into()),
        ..Page::new(board)
    };
    if let Some(note) = screen.handouts.note(study, language) {
        page.notes.insert(0, (note, Tone::News));
    }
    page.tools.extend(panel::tabs());
    page
}

/// The record's name, players, rule and result.
fn heading(study: &Study, listed: Option<(usize, usize)>, language: Language) -> Heading {
    let name = Some(&*study.document.name).filter(|name| !name.is_empty());
    let name = name.unwrap_or(Text::ThisMatch.get(language));
    let player = |colour, property| {
        let name = study.record().tree.properties.get(NodeId::ROOT, property);
        let name = name.filter(|name| !name.trim().is_empty());
        let name = name.map_or(Text::of_colour(colour).say(language), |name| name.to_string());
        Fact { stone: Some(colour), ..Fact::new(name, Tone::Strong) }
    };
    let foreign_rule = study.position().foreign_rule.clone();
    let mut facts = foreign_rule.unwrap_or(Text::of_rule(study.record().rule).say(language));
    if let Some(verdict) = study.result() {
        facts.extend([" · ", verdict_text(verdict).get(language)]);
    }
    let mut facts = vec![Fact::new(facts, Tone::Plain)];
    let state = if study.is_being_saved() { Text::PleaseWait } else { Text::Unsaved };
    facts.extend(study.document.is_changed().then(|| Fact::new(state.say(language), Tone::News)));
    let guess = study.document.guess.map(|it| Text::GuessedEncoding.fill(language, &[&it.label()]));
    facts.extend(guess.map(|guess| Fact::new(guess, Tone::News)));
    let mut players = vec![player(Colour::Black, "PB"), player(Colour::White, "PW")];
    players.extend(opening(study).map(|it| Fact::new(it.say(language), Tone::Plain)));
    let games = study.records().len();
    let occasion = writing::occasion(study.record()).map(|text| Fact::new(text, Tone::Faint));
    Heading {
        lines: vec![
            vec![Fact::new(name.into(), Tone::Title)],
            players,
            facts,
            occasion.collect_vec(),
        ],
        pager: (games > 1).then(|| Pager {
            text: match listed {
                Some((row, rows)) => Text::ListedGameOf.fill(language, &[&(row + 1), &rows]),
                None => Text::GameOf.fill(language, &[&(study.game() + 1), &games]),
            },
            list: StudyCommand::List(ListCommand::Toggle).into(),
            back: StudyCommand::Game(-1).into(),
            on: StudyCommand::Game(1).into(),
        }),
    }
}

/// That of the shown line, once no branch before its third move is still to be chosen.
fn opening(study: &Study) -> Option<NamedOpening> {
    let (record, shown) = (study.record(), study.path().len());
    let is_certain = |&(index, &node): &(usize, &NodeId)| {
        let siblings = record.tree.parent(node).map(|parent| record.tree.children(parent));
        index < shown || siblings.is_none_or(|mut siblings| siblings.nth(1).is_none())
    };
    record.opening_of(&mut study.line().iter().enumerate().take_while(is_certain).map(|it| *it.1))
}

fn stepper(study: &Study, language: Language) -> Stepper {
    let position = study.position();
    let state = match position.winner() {
        Some(winner) => verdict_text(Verdict::Won(winner)),
        None if position.is_over() => Text::Draw,
        None => [Text::BlackToMove, Text::WhiteToMove][position.to_move as usize],
    };
    Stepper {
        stone: position.winner().unwrap_or(position.to_move),
        state,
        is_over: position.is_over(),
        count: Text::MoveOf.fill(language, &[&position.number, &study.length()]),
    }
}

fn verdict_text(verdict: Verdict) -> Text {
    match verdict {
        Verdict::Won(Colour::Black) => Text::BlackWon,
        Verdict::Won(Colour::White) => Text::WhiteWon,
        Verdict::Draw => Text::Draw,
    }
}
