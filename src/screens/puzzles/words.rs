//! What is said about a puzzle, and about the attempt at it.

use crate::puzzle::{Motif, Puzzles, Standing, Status};
use crate::settings::Language;
use crate::widgets::{Text, Tone};

/// Each motif's name, and what to look for in it.
const MOTIFS: [[Text; 2]; Motif::ALL.len()] = [
    [Text::MotifFive, Text::SeekFive],
    [Text::MotifBlockFour, Text::SeekBlockFour],
    [Text::MotifOpenFour, Text::SeekOpenFour],
    [Text::MotifStopThree, Text::SeekStopThree],
    [Text::MotifDoubleFour, Text::SeekDoubleFour],
    [Text::MotifDoubleThree, Text::SeekDoubleThree],
    [Text::MotifFourThree, Text::SeekFourThree],
    [Text::MotifFours, Text::SeekFours],
    [Text::MotifThreats, Text::SeekThreats],
    [Text::MotifOnlyDefence, Text::SeekOnlyDefence],
    [Text::MotifRenjuBlack, Text::SeekRenjuBlack],
    [Text::MotifRenjuWhite, Text::SeekRenjuWhite],
];

pub fn theme(theme: Option<Motif>) -> Text {
    theme.map_or(Text::AllMotifs, |motif| MOTIFS[motif as usize][0])
}

pub fn notes(puzzles: &Puzzles, language: Language) -> Vec<(String, Tone)> {
    let (motif, mut notes) = (puzzles.puzzle().motif, Vec::new());
    let opponent = Text::of_colour(puzzles.player().other()).get(language);
    let mut say = |text: Text, number: usize, tone| {
        notes.push((text.fill(language, &[&number, &opponent]), tone));
    };
    // The task comes first, since a small panel shows only the first lines.
    if puzzles.status == Status::Fresh && puzzles.refusal.is_none() {
        say(MOTIFS[motif as usize][1], 0, Tone::News);
        if !motif.is_defence() && motif != Motif::Five {
            say(Text::AnyWinIsRight, 0, Tone::Plain);
        }
    } else {
        let (text, number) = news(puzzles);
        say(text, number, Tone::News);
    }
    if puzzles.status == Status::Solved && puzzles.standing() != Standing::Solved {
        say(Text::PuzzleComesBack, 0, Tone::Plain);
    }
    say(Text::PuzzleNumber, puzzles.index() + 1, Tone::Plain);
    if puzzles.theme.is_some() {
        let theme = theme(puzzles.theme).get(language);
        notes.push((Text::MotifChosen.fill(language, &[&theme]), Tone::Plain));
    }
    notes
}

fn news(puzzles: &Puzzles) -> (Text, usize) {
    let (motif, stones) = (puzzles.puzzle().motif, puzzles.played.len());
    let text = match (puzzles.refusal, puzzles.status) {
        (Some(reason), _) => Text::of_forbidden(reason),
        (_, Status::Fresh | Status::Judging | Status::Refuting) => Text::Thinking,
        (_, Status::Winning(1)) => Text::MakeFive,
        (_, Status::Winning(moves)) => return (Text::StillWinning, moves),
        (_, Status::Slow) => Text::FiveIsQuicker,
        (_, Status::Wrong { .. }) if motif.is_defence() => Text::DefenceFails,
        (_, Status::Wrong { .. }) if motif == Motif::Five => Text::NotYetFive,
        (_, Status::Wrong { lost: true }) => Text::MoveLoses,
        (_, Status::Wrong { lost: false }) => Text::WinSlipped,
        (_, Status::Solved) if motif.is_defence() => Text::DefenceHolds,
        (_, Status::Solved) if stones == 1 => Text::FiveIsMade,
        (_, Status::Solved) => return (Text::PuzzleSolved, stones.div_ceil(2)),
        (_, Status::Shown) if motif.is_defence() => Text::DefenceShown,
        (_, Status::Shown) => Text::SolutionShown,
    };
    (text, stones)
}
