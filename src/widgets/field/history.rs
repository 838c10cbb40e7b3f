//! Changes a text so that each change can be undone and redone.

use std::ops::Range;

/// The `length` bytes from `at` on took the place of `other`.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Step {
    at: usize,
    length: usize,
    other: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    steps: Vec<Step>,
    /// How many of them are in force.
    done: usize,
}

impl History {
    pub fn is_at_start(&self) -> bool {
        self.done == 0
    }

    /// A change that `goes_on` from where the last one ended is undone with it.
    pub fn replace(&mut self, text: &mut String, old: Range<usize>, new: &str, goes_on: bool) {
        self.steps.truncate(self.done);
        match self.steps.last_mut() {
            Some(last) if goes_on && last.at + last.length == old.end => {
                let at = last.at.min(old.start);
                last.other.insert_str(0, &text[at..last.at]);
                (last.at, last.length) = (at, old.start + new.len() - at);
            }
            _ => {
                let other = text[old.clone()].into();
                self.steps.push(Step { at: old.start, length: new.len(), other });
            }
        }
        self.done = self.steps.len();
        text.replace_range(old, new);
    }

    /// Redoes a step, or else undoes one. Gives the end of what that put back.
    pub fn step(&mut self, text: &mut String, is_on: bool) -> Option<usize> {
        let index = self.done.checked_sub(usize::from(!is_on))?;
        let step = self.steps.get_mut(index)?;
        let place = step.at..step.at + step.length;
        let back = std::mem::replace(&mut step.other, text[place.clone()].into());
        text.replace_range(place, &back);
        (step.length, self.done) = (back.len(), index + usize::from(is_on));
        Some(step.at + step.length)
    }
}
