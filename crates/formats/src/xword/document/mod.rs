//! A crossword together with everything that files keep beside its grid.
//!
//! Every reader produces a [`Document`] and every writer takes one, so any layout converts to any
//! other. The solvers never see a document. They are given only its grid and its words.
//!
//! This file has the type and its accessors. Each module below adds one group of methods.

mod assemble;
mod drafting;
mod edit;
mod hide;
mod lengths;
mod messages;
mod solve;
mod word_lists;

use std::collections::{BTreeMap, BTreeSet};

use core_xword::bank::WordBank;
use core_xword::{Cell, Grid, Position, Slot};

use super::cell_style::CellStyle;
use super::clue::Clue;
use super::decisions::Decisions;
use super::entry_key::EntryKey;
use super::extras::Extras;
use super::layout::Layout;
use crate::spelling::Spelling;

pub(super) use self::messages::quoted_list;

/// A finished crossword, a draft, or a fill-in.
///
/// Get one from [`read`](super::read()), [`Document::of_grid`] or [`Document::fill_in`], and store
/// it with [`write`](super::write()).
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    /// The grid holds every known letter, whether it is an answer or a given.
    pub(super) grid: Grid,
    /// The cells whose letters the solver is shown.
    pub(super) givens: BTreeSet<Position>,
    /// The words to place. Only a fill-in has them.
    pub(super) words: Option<WordBank>,

    pub(super) title: String,
    pub(super) author: String,
    pub(super) copyright: String,
    pub(super) notes: String,
    /// The rest of the metadata, such as the editor and the date. The names are in lower case.
    pub(super) facts: BTreeMap<String, String>,
    pub(super) clues: BTreeMap<EntryKey, Clue>,

    pub(super) circles: BTreeSet<Position>,
    pub(super) shaded: BTreeSet<Position>,
    pub(super) styles: BTreeMap<Position, CellStyle>,
    /// The answers that a cell accepts besides the one in the grid.
    pub(super) alternatives: BTreeMap<Position, Vec<String>>,
    /// The file's own cell labels. This is empty if they are just the usual numbers.
    pub(super) labels: BTreeMap<Position, String>,
    /// What only ipuz can hold. It is kept so that it can be written back.
    pub(super) extras: Extras,
    /// What the constructor has decided, such as which entries are the theme.
    pub(super) decisions: Decisions,

    /// The parts of the file that could not be read, each described in a few words. Every
    /// conversion reports these as lost.
    pub(super) unread: BTreeSet<String>,
    pub(super) remarks: Vec<String>,
    pub(super) warnings: Vec<String>,
    /// The layout that the document was read from.
    pub(super) layout: Layout,
}

impl Document {
    /// Makes a document that has a grid and nothing else.
    pub fn of_grid(grid: Grid) -> Self {
        Self::new(grid, Layout::Grid)
    }

    /// Makes a fill-in. Any letters in the grid become its givens.
    pub fn fill_in(grid: Grid, words: WordBank) -> Self {
        Self::new(grid, Layout::FillIn).with_words(words)
    }

    pub(super) fn new(grid: Grid, layout: Layout) -> Self {
        Self {
            grid,
            givens: BTreeSet::new(),
            words: None,
            title: String::new(),
            author: String::new(),
            copyright: String::new(),
            notes: String::new(),
            facts: BTreeMap::new(),
            clues: BTreeMap::new(),
            circles: BTreeSet::new(),
            shaded: BTreeSet::new(),
            styles: BTreeMap::new(),
            alternatives: BTreeMap::new(),
            labels: BTreeMap::new(),
            extras: Extras::default(),
            decisions: Decisions::default(),
            unread: BTreeSet::new(),
            remarks: Vec::new(),
            warnings: Vec::new(),
            layout,
        }
    }

    /// Turns the document into a fill-in of `words`. Every letter in its grid becomes a given.
    pub(super) fn with_words(mut self, words: WordBank) -> Self {
        self.givens = self.grid.positions().filter(|&at| self.grid[at].text().is_some()).collect();
        self.words = Some(words);
        self
    }

    /// The grid, with every letter that is known.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The words to place, if the document is a fill-in.
    pub fn words(&self) -> Option<&WordBank> {
        self.words.as_ref()
    }

    /// The title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The author, which may be empty.
    pub fn author(&self) -> &str {
        &self.author
    }

    /// The copyright line, which may be empty.
    pub fn copyright(&self) -> &str {
        &self.copyright
    }

    /// The note to the solver, which may be empty.
    pub fn notes(&self) -> &str {
        &self.notes
    }

    /// The circled cells.
    pub fn circles(&self) -> &BTreeSet<Position> {
        &self.circles
    }

    /// The shaded cells.
    pub fn shaded(&self) -> &BTreeSet<Position> {
        &self.shaded
    }

    /// Whether the file numbers its cells in a way of its own.
    pub fn has_own_numbers(&self) -> bool {
        !self.labels.is_empty()
    }

    /// Whether most of its letters are in a right-to-left script. Across then runs to the left.
    pub fn is_right_to_left(&self) -> bool {
        super::picture::is_mostly_right_to_left(self)
    }

    /// A slot's clue as plain text. The text may be blank if the clue is still to be written.
    pub fn clue(&self, slot: &Slot) -> Option<&str> {
        self.full_clue(slot).map(|clue| clue.prose.text.as_str())
    }

    /// A slot's clue as plain text, unless that text is blank.
    pub fn written_clue(&self, slot: &Slot) -> Option<&str> {
        self.clue(slot).filter(|clue| !clue.trim().is_empty())
    }

    /// A slot's clue, with its styling and its details.
    pub(super) fn full_clue(&self, slot: &Slot) -> Option<&Clue> {
        self.clues.get(&EntryKey::of(slot))
    }

    /// The layout that the document was read from.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// What a user should be told about how the file was read, such as that its solution was
    /// scrambled.
    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }

    /// The faults that did not stop the file from being read, such as a wrong checksum.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Whether every slot is filled.
    pub fn is_finished(&self) -> bool {
        let is_filled = |slot: &Slot| slot.cells().all(|at| self.grid[at].text().is_some());
        self.grid.slots().iter().all(is_filled)
    }

    /// The title, the author, the copyright line and the value of each fact.
    pub(super) fn metadata_values(&self) -> impl Iterator<Item = &str> {
        let named = [&self.title, &self.author, &self.copyright];
        named.into_iter().chain(self.facts.values()).map(String::as_str)
    }

    /// The metadata, the notes and the plain text of each clue.
    pub(super) fn all_texts(&self) -> impl Iterator<Item = &str> {
        let clues = self.clues.values().map(|clue| clue.prose.text.as_str());
        self.metadata_values().chain([self.notes.as_str()]).chain(clues)
    }

    /// The text of each cell that has any, row by row.
    pub(super) fn cell_texts(&self) -> impl Iterator<Item = &str> {
        self.grid.cells().iter().filter_map(Cell::text)
    }

    /// Whether any cell has letters in it.
    pub(super) fn has_letters(&self) -> bool {
        self.cell_texts().next().is_some()
    }

    /// The letters that the solver is shown in a cell, if there are any.
    pub(super) fn given_letters(&self, at: Position) -> Option<&str> {
        if self.givens.contains(&at) { self.grid[at].text() } else { None }
    }

    /// Every answer that a cell accepts, starting with the one in the grid.
    ///
    /// # Panics
    ///
    /// May panic if the cell lies outside the grid.
    pub fn accepted_answers(&self, at: Position) -> Vec<&str> {
        let alternatives = self.alternatives.get(&at).into_iter().flatten().map(String::as_str);
        self.grid[at].text().into_iter().chain(alternatives).collect()
    }

    /// What is printed in the corners of cells: the file's own labels, or else the usual numbers.
    pub(super) fn cell_labels(&self) -> BTreeMap<Position, String> {
        if !self.labels.is_empty() {
            return self.labels.clone();
        }
        self.grid.slots().iter().map(|slot| (slot.start, slot.number.to_string())).collect()
    }

    /// Brings the text of every cell to the form in which the solvers compare it.
    pub(super) fn respell(&mut self, spelling: Spelling) {
        self.grid.set_split(spelling.split());
        for at in self.grid.positions() {
            if let Cell::Filled(text) = &mut self.grid[at] {
                *text = spelling.spell(text);
            }
        }
        for text in self.alternatives.values_mut().flatten() {
            *text = spelling.spell(text);
        }
        // A theme entry is respelled a cell at a time too, or L beside J could become one letter.
        let respell =
            |word: &String| core_xword::letters(word).map(|cell| spelling.word(cell)).collect();
        self.decisions.theme = self.decisions.theme.iter().map(respell).collect();
    }
}
