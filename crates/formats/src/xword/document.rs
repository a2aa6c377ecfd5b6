//! A crossword with everything that files keep beside its grid. No solver sees these.

use std::collections::{BTreeMap, BTreeSet};

use core_xword::bank::WordBank;
use core_xword::{Cell, Direction, Grid, Position, Slot, letters};
use serde_json::{Map, Value};

use super::Layout;
use super::markup::Prose;
use crate::word::Spelling;

/// A finished crossword, a draft, or a fill-in.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    /// Every stored letter, whether an answer or a given.
    pub(super) grid: Grid,
    /// The cells whose letters the solver is shown.
    pub(super) givens: BTreeSet<Position>,
    pub(super) words: Option<WordBank>,
    pub(super) title: String,
    pub(super) author: String,
    pub(super) copyright: String,
    pub(super) notes: String,
    /// Other named facts, such as the editor, by lower-case name.
    pub(super) facts: BTreeMap<String, String>,
    /// By the first cell and the direction of their entries.
    pub(super) clues: BTreeMap<(Position, Direction), Clue>,
    pub(super) circles: BTreeSet<Position>,
    pub(super) shaded: BTreeSet<Position>,
    /// What else ipuz says of a cell's look, kept so as to write it back.
    pub(super) styles: BTreeMap<Position, Map<String, Value>>,
    /// What the file held that a document cannot, and so every conversion loses.
    pub(super) unread: BTreeSet<String>,
    pub(super) remarks: Vec<String>,
    pub(super) layout: Layout,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Clue {
    pub(super) prose: Prose,
    /// ipuz's other fields, such as the enumeration.
    pub(super) details: Map<String, Value>,
}

impl From<Prose> for Clue {
    fn from(prose: Prose) -> Self {
        Self { prose, details: Map::new() }
    }
}

impl Document {
    /// A fill-in. The letters in its grid are givens.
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
            unread: BTreeSet::new(),
            remarks: Vec::new(),
            layout,
        }
    }

    /// The grid, with every letter that is stored.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The words to place, if it is a fill-in.
    pub fn words(&self) -> Option<&WordBank> {
        self.words.as_ref()
    }

    /// The title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// A slot's clue, as plain text.
    pub fn clue(&self, slot: &Slot) -> Option<&str> {
        self.clues.get(&(slot.start, slot.direction)).map(|clue| clue.prose.text.as_str())
    }

    /// The layout that it was read from.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// What the reader should be told, such as that the solution was scrambled.
    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }

    /// Whether every slot is filled.
    pub fn is_finished(&self) -> bool {
        self.grid.slots().iter().all(|slot| slot.cells().all(|at| self.grid[at].text().is_some()))
    }

    /// The same crossword with the letters of `solution`, and no words left to place.
    pub fn solved(&self, solution: Grid) -> Self {
        Self { grid: solution, words: None, ..self.clone() }
    }

    /// The crossword as a fill-in: of `words`, or of its own list, or of its answers if it is
    /// finished. A finished crossword shows only its givens and rebus cells; a draft shows all.
    pub fn to_fill_in(&self, words: Option<WordBank>) -> Option<Self> {
        if self.words.is_some() && words.is_none() {
            return Some(self.clone());
        }
        let is_drawn_with_words = self.layout == Layout::Grid && words.is_some();
        if self.words.is_some() || is_drawn_with_words || !self.is_finished() {
            return words.map(|words| self.clone().with_words(words));
        }
        let words = words.unwrap_or_else(|| {
            let mut answers: Vec<_> =
                self.grid.slots().iter().map(|slot| self.grid.pattern(slot)).collect();
            answers.sort_by_cached_key(|word| (letters(word).count(), word.clone()));
            WordBank::from_iter(answers)
        });
        let in_slots: BTreeSet<Position> = self.grid.slots().iter().flat_map(Slot::cells).collect();
        let is_rebus = |at| self.grid[at].text().is_some_and(|text| letters(text).nth(1).is_some());
        Some(self.hiding(|at| in_slots.contains(&at) && !is_rebus(at)).with_words(words))
    }

    /// The same fill-in with these cells of `solution` given too.
    pub fn with_givens(mut self, solution: &Grid, cells: &[Position]) -> Self {
        for &at in cells {
            self.grid[at] = solution[at].clone();
            self.givens.insert(at);
        }
        self
    }

    /// The crossword as its solver gets it. A draft, or a grid with no clues, keeps its letters.
    pub fn unsolved(&self) -> Self {
        let is_secret = !self.clues.is_empty() && self.is_finished();
        self.hiding(|_| is_secret)
    }

    fn hiding(&self, hide: impl Fn(Position) -> bool) -> Self {
        let mut hidden = self.clone();
        for at in
            self.grid.positions().filter(|at| self.grid.is_white(*at) && !self.givens.contains(at))
        {
            if hide(at) {
                hidden.grid[at] = Cell::Open;
            }
        }
        hidden
    }

    pub(super) fn with_words(mut self, words: WordBank) -> Self {
        self.givens = self.grid.positions().filter(|&at| self.grid[at].text().is_some()).collect();
        self.words = Some(words);
        self
    }

    pub(super) fn respell(&mut self, spelling: Spelling) {
        self.grid.set_split(spelling.split());
        for at in self.grid.positions() {
            if let Cell::Filled(text) = &mut self.grid[at] {
                *text = spelling.spell(text);
            }
        }
    }
}
