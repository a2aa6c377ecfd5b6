//! Keeping a clue such as `Like a 38-Across` true when the grid is renumbered.

use core_xword::{Grid, Slot};

use crate::xword::clue_text::{Reference, references};

/// A clue after the grid has changed.
pub(super) struct Followed {
    /// The clue, with each reference renumbered to name the entry that it named before.
    pub(super) text: String,
    /// Whether some reference could not be followed, and may now name another entry.
    pub(super) has_lost_reference: bool,
}

/// The slots of a grid before and after an edit.
pub(super) struct Renumbering<'a> {
    before: &'a Grid,
    after: &'a Grid,
    old_slots: Vec<Slot>,
    new_slots: Vec<Slot>,
}

impl<'a> Renumbering<'a> {
    /// Returns `None` if the edit has left every slot and its number as they were.
    pub(super) fn between(before: &'a Grid, after: &'a Grid) -> Option<Self> {
        let old_slots = before.slots();
        let new_slots = after.slots();
        (old_slots != new_slots).then_some(Self { before, after, old_slots, new_slots })
    }

    pub(super) fn follow(&self, clue: &str) -> Followed {
        let mut followed = Followed { text: clue.to_owned(), has_lost_reference: false };
        // Later references go first, so that the places of the earlier ones stay right.
        for reference in references(clue).into_iter().rev() {
            let Some(old_slot) = self.named_slot(&reference) else { continue };
            match self.successor(old_slot) {
                Some(new_slot) if new_slot.number == reference.number => {}
                Some(new_slot) if reference.is_certain => {
                    followed.text.replace_range(reference.span, &new_slot.number.to_string());
                }
                _ => followed.has_lost_reference = true,
            }
        }
        followed
    }

    fn named_slot(&self, reference: &Reference) -> Option<&Slot> {
        self.old_slots.iter().find(|slot| {
            slot.number == reference.number
                && reference.direction.is_none_or(|direction| direction == slot.direction)
        })
    }

    /// The slot that has the same cells as `old`, or else the same answer.
    fn successor(&self, old: &Slot) -> Option<&Slot> {
        let same_way = || self.new_slots.iter().filter(|new| new.direction == old.direction);
        let same_cells = same_way().find(|new| new.start == old.start && new.length == old.length);
        same_cells.or_else(|| {
            let answer = self.before.entry(old)?;
            same_way().find(|new| self.after.entry(new).as_ref() == Some(&answer))
        })
    }
}
