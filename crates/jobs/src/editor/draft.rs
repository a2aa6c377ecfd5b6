//! The puzzle that is being made, and the changes that can be made to its cells.
//!
//! A letter is either *typed* by the constructor or *filled* by a search. A search may change what
//! an earlier search placed, but it leaves typed letters and typed blocks alone.

use std::collections::{BTreeSet, HashSet};

use core_xword::fill::Lexicon;
use core_xword::rules::{Rules, Symmetry};
use core_xword::{Cell, Direction, Grid, Position, Slot};
use formats::xword::Document;
use serde::{Deserialize, Serialize};

use super::clues::Clues;
use super::metadata::Metadata;
use crate::phrases::Phrases;
use crate::xword::drafting::stored_rules;
use crate::xword::lengths::phrases_of;

/// Everything about a puzzle that the editor can change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// The cells and the bars.
    pub grid: Grid,
    /// The circled cells.
    pub circles: BTreeSet<Position>,
    /// The shaded cells.
    pub shaded: BTreeSet<Position>,
    /// The title and its like.
    pub metadata: Metadata,
    /// The house rules that the grid is held to.
    pub rules: Rules,
    /// The answers that are the theme. One that leaves the grid stays here, in case it comes back.
    pub(super) theme: BTreeSet<String>,
    /// The cells whose letter or block was placed by a search. No theme entry has such a cell.
    pub(super) placed_by_search: BTreeSet<Position>,
    pub(super) clues: Clues,
    /// Where the words of its entries break, as far as the file or the constructor has said.
    pub(super) phrases: Phrases,
}

impl Draft {
    /// Makes a draft of a document. Unless that says otherwise, every letter counts as typed.
    pub(super) fn from_document(document: &Document) -> Self {
        let mut draft = Self {
            grid: document.grid().clone(),
            circles: document.circles().clone(),
            shaded: document.shaded().clone(),
            phrases: phrases_of(document),
            metadata: Metadata::from_document(document),
            rules: stored_rules(document),
            theme: document.decisions().theme.clone(),
            placed_by_search: document.decisions().placed_by_search.clone(),
            clues: Clues::from_document(document),
        };
        draft.lock(&draft.theme_cells());
        draft
    }

    /// Makes a document of this draft, which takes from `original` all that a draft does not hold.
    pub(super) fn to_document(&self, original: &Document) -> Document {
        let clues = self.clues.by_slot(&self.grid);
        let texts: Vec<(Slot, &str)> =
            clues.iter().map(|(&slot, clue)| (slot, clue.text.as_str())).collect();
        let mut document = original.retyped(self.grid.clone(), self.circles.clone(), &texts);
        document.set_shaded(self.shaded.clone());
        self.metadata.copy_to(&mut document);

        for (slot, clue) in clues {
            document.set_staleness(&slot, clue.staleness(&self.grid, &slot));
        }
        let mut decisions = original.decisions().clone();
        decisions.theme.clone_from(&self.theme);
        decisions.placed_by_search.clone_from(&self.placed_by_search);
        decisions.style = self.rules.style;
        decisions.symmetry = self.rules.symmetry;
        document.set_decisions(decisions);
        document
    }

    /// Returns whether the two drafts would be saved as the same file.
    pub(super) fn saves_same_as(&self, other: &Self) -> bool {
        // The rules are left out. They may have been chosen for this run alone, which is no edit.
        self.is_same_puzzle_as(other)
            && self.placed_by_search == other.placed_by_search
            && self.theme_slots() == other.theme_slots()
    }

    /// Returns whether the two drafts agree in all that every crossword file holds.
    pub(super) fn is_same_puzzle_as(&self, other: &Self) -> bool {
        self.grid == other.grid
            && self.circles == other.circles
            && self.shaded == other.shaded
            && self.metadata == other.metadata
            && self.clues.is_equivalent_to(&other.clues)
    }

    /// Returns the slots that hold theme entries.
    pub fn theme_slots(&self) -> Vec<Slot> {
        let mut slots = if self.theme.is_empty() { Vec::new() } else { self.grid.slots() };
        slots.retain(|slot| self.grid.entry(slot).is_some_and(|word| self.theme.contains(&word)));
        slots
    }

    pub(super) fn theme_cells(&self) -> Vec<Position> {
        self.theme_slots().iter().flat_map(Slot::cells).collect()
    }

    /// Returns whether the cell holds a letter that the constructor typed or locked.
    pub fn is_typed(&self, cell: Position) -> bool {
        self.has_letter(cell) && !self.placed_by_search.contains(&cell)
    }

    /// Returns whether the cell holds a letter that a search may change.
    pub(super) fn is_filled(&self, cell: Position) -> bool {
        self.has_letter(cell) && self.placed_by_search.contains(&cell)
    }

    pub(super) fn has_letter(&self, cell: Position) -> bool {
        self.grid[cell].text().is_some()
    }

    /// Returns the grid as a search should take it, with every deferred cell open.
    pub(super) fn grid_to_search(&self) -> Grid {
        let mut grid = self.grid.clone();
        for cell in grid.positions() {
            if grid[cell] == Cell::Deferred {
                grid[cell] = Cell::Open;
            }
        }
        grid
    }

    /// Sets a cell by hand. If that changes its colour, its symmetric twin takes that colour too.
    pub(super) fn set_cell(&mut self, cell: Position, content: Cell, symmetry: Symmetry) {
        let twin = symmetry.twin(&self.grid, cell);
        let is_white = content.is_white();
        if is_white != self.grid.is_white(cell) && is_white != self.grid.is_white(twin) {
            self.grid[twin] = if is_white { Cell::Open } else { Cell::Block };
            self.placed_by_search.remove(&twin);
        }

        self.grid[cell] = content;
        self.placed_by_search.remove(&cell);
    }

    /// Adds or removes the bar after a cell, and does the same to its symmetric twin.
    pub(super) fn toggle_bar(&mut self, cell: Position, direction: Direction, symmetry: Symmetry) {
        let had_bar = self.grid.has_bar(cell, direction);
        let twin = symmetry.twin_bar(&self.grid, cell, direction);
        for cell in twin.into_iter().chain([cell]) {
            if had_bar {
                self.grid.remove_bar(cell, direction);
            } else {
                self.grid.add_bar(cell, direction);
            }
        }
    }

    /// Puts the cells and their marks into a grid of another size, from the top left corner on.
    pub(super) fn resize(&mut self, mut grid: Grid) {
        grid.set_split(self.grid.split());
        let is_kept = |cell: &Position| cell.row < grid.height() && cell.column < grid.width();
        let kept: Vec<Position> = self.grid.positions().filter(is_kept).collect();
        for marked in [&mut self.circles, &mut self.shaded, &mut self.placed_by_search] {
            marked.retain(is_kept);
        }

        for &cell in &kept {
            grid[cell] = self.grid[cell].clone();
        }
        for cell in kept {
            for direction in Direction::BOTH {
                if self.grid.has_bar(cell, direction) && grid.is_white(cell.ahead(direction, 1)) {
                    grid.add_bar(cell, direction);
                }
            }
        }
        self.grid = grid;
    }

    /// Makes the letters of these cells count as typed.
    pub(super) fn lock(&mut self, cells: &[Position]) {
        for cell in cells {
            self.placed_by_search.remove(cell);
        }
    }

    /// Makes the letters of these cells count as filled. Those of the theme are locked again when the
    /// invariants are restored.
    pub(super) fn unlock(&mut self, cells: &[Position]) {
        self.placed_by_search.extend(cells);
    }

    /// Empties those of the cells that are white.
    pub(super) fn erase(&mut self, cells: &[Position]) {
        for &cell in cells {
            if self.grid.is_white(cell) {
                self.clear_cell(cell);
            }
        }
    }

    /// Empties those of the cells that hold filled letters.
    pub(super) fn erase_filled(&mut self, cells: &[Position]) {
        for &cell in cells {
            if self.is_filled(cell) {
                self.clear_cell(cell);
            }
        }
    }

    /// Empties every cell that holds a letter or a block from a search.
    pub(super) fn erase_search_results(&mut self) {
        for cell in std::mem::take(&mut self.placed_by_search) {
            self.grid[cell] = Cell::Open;
        }
    }

    fn clear_cell(&mut self, cell: Position) {
        self.grid[cell] = Cell::Open;
        self.placed_by_search.remove(&cell);
    }

    /// Copies these cells from the result of a search. Those that change count as placed by it.
    pub(super) fn copy_from_search(&mut self, result: &Grid, cells: &[Position]) {
        for &cell in cells {
            if self.grid[cell] != result[cell] {
                self.grid[cell] = result[cell].clone();
                self.placed_by_search.insert(cell);
            }
        }
    }

    /// Puts a word in a slot, as if the whole of it had been typed.
    pub(super) fn place_word(&mut self, slot: &Slot, word: &str) {
        self.grid.enter(slot, word);
        for cell in slot.cells() {
            self.placed_by_search.remove(&cell);
        }
    }

    /// Brings the rest of the draft into line after an edit. `before` is the grid before it.
    pub(super) fn restore_invariants(&mut self, before: &Grid, lexicon: &Lexicon) {
        self.lock(&self.theme_cells());
        if self.grid == *before {
            return;
        }

        self.erase_filled_non_words(before, lexicon);
        self.placed_by_search.retain(|&cell| self.grid[cell] != Cell::Open);

        // A cell that has just become a block loses its circle and its shading.
        for marked in [&mut self.circles, &mut self.shaded] {
            marked.retain(|&cell| self.grid.is_white(cell) || !before.is_white(cell));
        }
        self.clues.update_answers(&self.grid);
        self.clues.follow_references(before, &self.grid);
    }

    /// Erases the filled letters of each entry that the edit has turned into a non-word.
    ///
    /// A complete entry is accepted even if no list has it. Without this step, a non-word that
    /// nobody chose would be accepted in the same way.
    fn erase_filled_non_words(&mut self, before: &Grid, lexicon: &Lexicon) {
        let old_entries: HashSet<String> =
            before.slots().iter().filter_map(|slot| before.entry(slot)).collect();

        let mut cells = Vec::new();
        for slot in self.grid.slots() {
            if let Some(entry) = self.grid.entry(&slot)
                && !old_entries.contains(&entry)
                && lexicon.score(&entry).is_none()
            {
                cells.extend(slot.cells());
            }
        }
        self.erase_filled(&cells);
    }
}
