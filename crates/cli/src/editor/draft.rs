//! The puzzle as it is being made, and the changes that can be made to its cells.

use std::collections::{BTreeSet, HashSet};

use core_xword::fill::Lexicon;
use core_xword::rules::Symmetry;
use core_xword::{Cell, Direction, Grid, Position, Slot};
use formats::xword::Document;

use super::clues::Clues;

pub(super) const HEADINGS: [&str; 4] = ["Title", "Author", "Copyright", "Notes"];

#[derive(Clone, PartialEq)]
pub(super) struct Draft {
    pub(super) grid: Grid,
    /// The letters and blocks that a search placed. No search changes any other.
    pub(super) placed: BTreeSet<Position>,
    pub(super) circles: BTreeSet<Position>,
    pub(super) clues: Clues,
    /// In the order of [`HEADINGS`].
    pub(super) headings: [String; 4],
}

impl Draft {
    /// Every letter of a file counts as typed.
    pub(super) fn of(document: &Document) -> Self {
        let headings =
            [document.title(), document.author(), document.copyright(), document.notes()];
        Self {
            grid: document.grid().clone(),
            placed: BTreeSet::new(),
            circles: document.circles().clone(),
            clues: Clues::of(document),
            headings: headings.map(str::to_owned),
        }
    }

    /// This draft, with whatever else `original` holds.
    pub(super) fn onto(&self, original: &Document) -> Document {
        let clues = self.clues.by_slot(&self.grid);
        let clues = Vec::from_iter(clues.iter().map(|(&slot, clue)| (slot, clue.text.as_str())));
        let mut document = original.revised(self.grid.clone(), self.circles.clone(), &clues);
        let [title, author, copyright, notes] = &self.headings;
        document.set_title(title);
        document.set_author(author);
        document.set_copyright(copyright);
        document.set_notes(notes);
        document
    }

    /// No file holds which letters were typed, so that alone is no difference.
    pub(super) fn saves_as(&self, other: &Self) -> bool {
        let Self { grid, circles, clues, headings, placed: _ } = self;
        (grid, circles, headings) == (&other.grid, &other.circles, &other.headings)
            && clues.agree(&other.clues)
    }

    pub(super) fn is_typed(&self, at: Position) -> bool {
        self.grid[at].text().is_some() && !self.placed.contains(&at)
    }

    pub(super) fn is_filled(&self, at: Position) -> bool {
        self.grid[at].text().is_some() && self.placed.contains(&at)
    }

    /// Sets a cell by hand. If that changes its colour, its twin's follows.
    pub(super) fn set(&mut self, at: Position, cell: Cell, symmetry: Symmetry) {
        let twin = symmetry.twin(&self.grid, at);
        if cell.is_white() != self.grid.is_white(at) && cell.is_white() != self.grid.is_white(twin)
        {
            self.grid[twin] = if cell.is_white() { Cell::Open } else { Cell::Block };
            self.placed.remove(&twin);
        }
        self.grid[at] = cell;
        self.placed.remove(&at);
    }

    pub(super) fn toggle_bar(&mut self, at: Position, direction: Direction, symmetry: Symmetry) {
        let change =
            if self.grid.has_bar(at, direction) { Grid::remove_bar } else { Grid::add_bar };
        let twin = symmetry.twin_bar(&self.grid, at, direction);
        twin.into_iter().chain([at]).for_each(|at| change(&mut self.grid, at, direction));
    }

    /// Empties those of the cells that are white.
    pub(super) fn erase(&mut self, cells: impl IntoIterator<Item = Position>) {
        for at in cells {
            if self.grid.is_white(at) {
                self.grid[at] = Cell::Open;
                self.placed.remove(&at);
            }
        }
    }

    /// Takes the letters that a search placed out of these cells.
    pub(super) fn unfill(&mut self, cells: &[Position]) {
        self.erase(Vec::from_iter(cells.iter().copied().filter(|&at| self.is_filled(at))));
    }

    /// Takes on a search's result in these cells.
    pub(super) fn adopt(&mut self, found: &Grid, cells: &[Position]) {
        for &at in cells {
            if self.grid[at] != found[at] {
                self.grid[at] = found[at].clone();
                self.placed.insert(at);
            }
        }
    }

    /// Puts a word in a slot as if it were typed.
    pub(super) fn enter(&mut self, slot: &Slot, word: &str) {
        self.grid.enter(slot, word);
        slot.cells().for_each(|at| _ = self.placed.remove(&at));
    }

    /// Restores what must hold after any edit of `before`. A search vouches for its letters, so an
    /// entry that an edit has turned into no word gives them up.
    pub(super) fn settle(&mut self, before: &Grid, lexicon: &Lexicon) {
        if self.grid == *before {
            return;
        }
        let old =
            HashSet::<String>::from_iter(before.slots().iter().filter_map(|s| before.entry(s)));
        let is_spoilt = |slot: &Slot| {
            self.grid
                .entry(slot)
                .is_some_and(|new| !old.contains(&new) && lexicon.score(&new).is_none())
        };
        let spoilt = self.grid.slots().into_iter().filter(is_spoilt);
        self.unfill(&Vec::from_iter(spoilt.flat_map(|slot| slot.cells())));
        self.placed.retain(|&at| self.grid[at] != Cell::Open);
        self.circles.retain(|&at| self.grid.is_white(at) || !before.is_white(at));
        self.clues.learn_answers(&self.grid);
    }
}

/// The grid as a search should take it: an editor leaves no cell for later.
pub(super) fn undeferred(grid: &Grid) -> Grid {
    let mut open = grid.clone();
    grid.positions().filter(|&at| grid[at] == Cell::Deferred).for_each(|at| open[at] = Cell::Open);
    open
}
