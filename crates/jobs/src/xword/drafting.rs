//! Obeying and recording what a constructor has decided about a draft.

use core_xword::rules::{Rules, Style, Symmetry};
use core_xword::{Grid, Position, Slot};
use formats::xword::{Document, Layout, Staleness};

use super::lengths::add_lengths;
use super::reasons::cells_of;
use crate::Format;
use crate::phrases::Phrases;

/// The house rules that the user has chosen for this run. They override those of the draft.
#[derive(Clone, Copy, Debug, Default)]
pub struct RuleChoices {
    /// How the entries must cross.
    pub style: Option<Style>,
    /// The symmetry that the blocks must have.
    pub symmetry: Option<Symmetry>,
    /// The most entries that are allowed.
    pub max_words: Option<usize>,
}

impl RuleChoices {
    /// The rules to hold a draft to. Where the user has chosen none, they are the draft's own.
    pub fn for_draft(self, draft: &Document) -> Rules {
        self.over(stored_rules(draft))
    }

    /// `rules`, with these choices in place of its own.
    pub(crate) fn over(self, mut rules: Rules) -> Rules {
        rules.style = self.style.unwrap_or(rules.style);
        rules.symmetry = self.symmetry.unwrap_or(rules.symmetry);
        rules.max_words = self.max_words;
        rules
    }
}

pub(crate) fn stored_rules(draft: &Document) -> Rules {
    let mut rules = Rules::default();
    rules.style = draft.decisions().style;
    rules.symmetry = draft.decisions().symmetry;
    rules
}

/// Whether the draft says which of its letters were typed, and which a search has filled in.
pub fn knows_typed_letters(draft: &Document) -> bool {
    draft.decisions().placed_by_search.iter().any(|&cell| draft.grid().is_white(cell))
}

/// What a search adds to the decisions of the draft that it works on.
#[derive(Default)]
pub struct SearchRecord {
    /// The theme entries that it places.
    pub theme: Vec<String>,
    /// The rules that it keeps to, if it keeps to any.
    pub rules: Option<Rules>,
    /// Where the words of its entries break.
    pub phrases: Phrases,
}

impl SearchRecord {
    /// Records the search in `result`, which it has made from the grid `before`.
    pub fn write_into(&self, result: &mut Document, before: &Grid, format: Format) {
        let grid = result.grid();
        let mut decisions = result.decisions().clone();
        decisions.theme.extend(self.theme.iter().cloned());
        if let Some(rules) = self.rules {
            decisions.style = rules.style;
            decisions.symmetry = rules.symmetry;
        }

        // In any other format, this would only bring a note that it is not kept.
        if format.layout().is_some_and(Layout::remembers_decisions) {
            let theme_cells: Vec<Position> = cells_of(&decisions.theme_slots(grid));
            let changed = grid.positions().filter(|&cell| grid[cell] != before[cell]);
            decisions.placed_by_search.extend(changed.filter(|cell| !theme_cells.contains(cell)));
        }
        result.set_decisions(decisions);
        if format.layout().is_some_and(Layout::remembers_decisions) {
            // Only an entry with a clue can need a guess, and a search writes no clue.
            let _ = add_lengths(result, &[&self.phrases], true);
        }
    }
}

/// Says what is wrong with a stale clue.
pub(super) fn describe_stale_clue(grid: &Grid, slot: &Slot, staleness: &Staleness) -> String {
    let word = grid.pattern(slot);
    match staleness {
        Staleness::WrittenFor(answer) => {
            format!("the clue for {word} at {slot} was written for {answer}")
        }
        Staleness::LostReference => {
            format!("the clue for {word} at {slot} refers to an entry that has changed since")
        }
    }
}
