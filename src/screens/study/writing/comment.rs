//! Keeps the record's comment the same as the one in the editor.

use crate::record::NodeId;
use crate::screens::Situation;
use crate::study::Study;
use crate::widgets::Field;

/// A comment while it is being written.
pub struct Writing {
    pub field: Field,
    /// Of its move.
    pub number: usize,
    game: usize,
    node: NodeId,
    /// The field's text when the study was last told of it.
    written: String,
}

impl Writing {
    pub fn begin(study: &mut Study) -> Writing {
        let (game, node) = (study.game(), study.node());
        study.end_run();
        // Or else the computer would move on from the position that is written about.
        (study.proof, study.awaits_reply) = (None, false);
        let (written, number) = (study.record().comment(node), study.position().number);
        Writing { field: Field::of_lines(written.clone()), number, game, node, written }
    }

    /// Whether the study has all of it. One that is being saved takes nothing meanwhile.
    pub fn is_written(&self) -> bool {
        self.written == self.field.text()
    }

    /// Writes what has been typed, and tells whether the editor stays open.
    pub fn goes_on(&mut self, study: &mut Study, situation: &Situation) -> bool {
        // Something else has changed it.
        if study.game() != self.game
            || study.record().comment(self.node).trim() != self.written.trim()
        {
            return false;
        }
        if !self.is_written() && !study.is_being_saved() {
            self.written = self.field.text().into();
            let values = std::slice::from_ref(&self.written);
            study.write(self.node, "C", if self.written.trim().is_empty() { &[] } else { values });
        }
        situation.is_in_view() || !self.is_written()
    }
}
