//! Changing what a crossword says.

use std::collections::{BTreeSet, HashMap};

use core_xword::{Grid, Position, Slot};

use serde_json::Value;

use super::clue::Clue;
use super::document::Document;
use super::layout::Layout;
use super::markup::Prose;
use super::words::WordList;
use crate::word::takes_a_cell;

impl Document {
    /// A grid with no title, clues or words.
    pub fn of_grid(grid: Grid) -> Self {
        Self::new(grid, Layout::Grid)
    }

    /// Sets the title, as plain text.
    pub fn set_title(&mut self, title: &str) {
        title.clone_into(&mut self.title);
    }

    /// Sets the author.
    pub fn set_author(&mut self, author: &str) {
        author.clone_into(&mut self.author);
    }

    /// Sets the copyright line.
    pub fn set_copyright(&mut self, copyright: &str) {
        copyright.clone_into(&mut self.copyright);
    }

    /// Sets the note to the solver.
    pub fn set_notes(&mut self, notes: &str) {
        notes.clone_into(&mut self.notes);
    }

    /// The same crossword with this grid, these circles and just these clues, in plain text.
    ///
    /// A clue keeps its styling if its text is the same, and its details if its answer is. All else
    /// stays where it can, unless the grid has another size.
    pub fn revised(&self, grid: Grid, circles: BTreeSet<Position>, clues: &[(Slot, &str)]) -> Self {
        let mut revised =
            match (grid.width(), grid.height()) == (self.grid.width(), self.grid.height()) {
                true => self.solved(grid),
                false => Self::new(grid, self.layout),
            };
        let styled: HashMap<&str, &Prose> =
            self.clues.values().map(|clue| (clue.prose.text.as_str(), &clue.prose)).collect();
        let mut still_right = std::mem::take(&mut revised.clues);
        for &(slot, text) in clues {
            let place = (slot.start, slot.direction);
            let mut clue = still_right.remove(&place).unwrap_or_default();
            if clue.prose.text != text {
                clue.prose =
                    styled.get(text).map_or_else(|| Prose::plain(text), |&own| own.clone());
            }
            revised.clues.insert(place, clue);
        }
        revised
            .clues
            .extend(still_right.into_iter().filter(|(_, clue)| clue.prose.text.is_empty()));
        revised.circles = circles;
        revised.givens.retain(|&at| revised.grid[at].text().is_some());
        match &self.words {
            Some(words) => revised.with_words(words.clone()),
            None => revised,
        }
    }

    /// Gives each entry its clue from `list`, with lengths such as `3,4` if it is a phrase. A word
    /// that is listed twice takes its clues in turn.
    pub fn take_clues(&mut self, list: &WordList) {
        let mut unused: HashMap<&str, Vec<(&str, &str)>> = HashMap::new();
        for (word, typed, clue) in list.clues() {
            unused.entry(word).or_default().insert(0, (typed, clue));
        }
        for slot in self.grid.slots() {
            let word = self.grid.pattern(&slot);
            let Some((typed, text)) = unused.get_mut(word.as_str()).and_then(Vec::pop) else {
                continue;
            };
            let mut clue = Clue::from(Prose::plain(text));
            let length = |part: &str| {
                self.grid.split().letters(&part.replace(|c| !takes_a_cell(c), "")).count()
            };
            let hyphenated = |word: &str| {
                let lengths = word.split('-').map(length).filter(|&length| length > 0);
                Vec::from_iter(lengths.map(|length| length.to_string())).join("-")
            };
            let lengths =
                Vec::from_iter(typed.split(' ').map(hyphenated).filter(|part| !part.is_empty()))
                    .join(",");
            // Spelling a letter out, as SS for ß, would make the typed lengths wrong.
            if lengths.contains([',', '-']) && length(typed) == slot.length && !text.ends_with(')')
            {
                clue.details.insert("enumeration".to_owned(), lengths.into());
            }
            self.clues.insert((slot.start, slot.direction), clue);
        }
    }

    /// Moves each clue's lengths, such as (3,4), into its text, for a layout that has no place for them.
    pub fn spell_out_lengths(&mut self) {
        for clue in self.clues.values_mut().filter(|clue| !clue.prose.is_styled()) {
            if let Some(Value::String(lengths)) = clue.details.shift_remove("enumeration") {
                clue.prose = Prose::plain(format!("{} ({lengths})", clue.prose.text));
            }
        }
    }
}
