//! The lists from which a prompt lets the user choose.

use core_xword::Slot;
use serde::{Deserialize, Serialize};

use super::draft::Draft;
use crate::word_search::Match;

/// Some items, of which one is selected. There is always at least one.
#[derive(Debug)]
pub struct Choices<T> {
    items: Vec<T>,
    selected: usize,
}

impl<T> Choices<T> {
    /// Selects the first item. Returns `None` if there is none.
    pub(super) fn new(items: Vec<T>) -> Option<Self> {
        (!items.is_empty()).then_some(Self { items, selected: 0 })
    }

    /// Returns the items, best first.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// Returns the index of the selected item.
    pub fn selected_index(&self) -> usize {
        self.selected
    }

    /// Returns the selected item.
    pub fn selected(&self) -> &T {
        &self.items[self.selected]
    }

    pub(super) fn into_selected(mut self) -> T {
        self.items.swap_remove(self.selected)
    }

    pub(super) fn move_selection(&mut self, steps: isize) {
        self.selected = self.selected.saturating_add_signed(steps).min(self.items.len() - 1);
    }
}

/// One way to replace an entry.
#[derive(Debug, Serialize, Deserialize)]
pub struct Alternative {
    /// The draft with the replacement made.
    pub draft: Draft,
    /// The slot whose entry is replaced.
    pub slot: Slot,
    /// Each entry that would change, as `1 across CAT to BAT`.
    pub changes: Vec<String>,
    /// The lowest score among the new entries.
    pub lowest_score: Option<i32>,
    /// Whether it changes letters that the constructor typed.
    pub changes_typed_letters: bool,
}

/// What a word search has found.
#[derive(Debug)]
pub struct FoundWords {
    /// The best of the matches.
    pub matches: Choices<Match>,
    /// How many there are in all.
    pub total: usize,
}
