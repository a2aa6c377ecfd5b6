//! A crossword with everything that files keep beside its grid. No solver sees these.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use core_xword::bank::WordBank;
use core_xword::{Cell, Grid, Position, Slot};

use super::clue::{Clue, Entries, Place, pattern};
use super::extras::Extras;
use super::findings::report;
use super::layout::Layout;
use super::style::Style;
use crate::text::counted;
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
    pub(super) clues: BTreeMap<Place, Clue>,
    pub(super) circles: BTreeSet<Position>,
    pub(super) shaded: BTreeSet<Position>,
    pub(super) styles: BTreeMap<Position, Style>,
    /// The other letters that a cell accepts.
    pub(super) alternatives: BTreeMap<Position, Vec<String>>,
    /// The file's own cell labels, if they are not the usual numbers.
    pub(super) labels: BTreeMap<Position, String>,
    pub(super) extras: Extras,
    /// What the file held that a document cannot, and so every conversion loses.
    pub(super) unread: BTreeSet<String>,
    pub(super) remarks: Vec<String>,
    pub(super) warnings: Vec<String>,
    pub(super) layout: Layout,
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
            alternatives: BTreeMap::new(),
            labels: BTreeMap::new(),
            extras: Extras::default(),
            unread: BTreeSet::new(),
            remarks: Vec::new(),
            warnings: Vec::new(),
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

    /// A slot's clue, as plain text.
    pub fn clue(&self, slot: &Slot) -> Option<&str> {
        self.clues.get(&(slot.start, slot.direction)).map(|clue| clue.prose.text.as_str())
    }

    /// A slot's clue, with its styling and its details.
    #[allow(dead_code)] // TEMPORARY
    pub(super) fn full_clue(&self, slot: &Slot) -> Option<&Clue> {
        self.clues.get(&(slot.start, slot.direction))
    }

    /// The same, unless it is blank.
    pub fn written_clue(&self, slot: &Slot) -> Option<&str> {
        self.clue(slot).filter(|clue| !clue.trim().is_empty())
    }

    /// The layout that it was read from.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// What the reader should be told, such as that the solution was scrambled.
    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }

    /// Where the file is at fault, though it could be read, such as a wrong checksum.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Whether every slot is filled.
    pub fn is_finished(&self) -> bool {
        self.grid.slots().iter().all(|slot| slot.cells().all(|at| self.grid[at].text().is_some()))
    }

    /// The same crossword with the letters of `solution`, and no words left to place.
    ///
    /// An entry that is no longer the answer that its clue was written for loses the clue. A
    /// remark, added after those that there were, names such entries.
    pub fn solved(&self, solution: Grid) -> Self {
        let mut solved = Self { grid: solution, words: None, ..self.clone() };
        let (before, after) = (&self.grid, &solved.grid);
        let holds = |at: Position| if after.is_white(at) { after[at].text() } else { None };
        let is_rewritten =
            |&at: &Position| before[at].text().is_some_and(|old| Some(old) != holds(at));
        let rewritten: HashSet<Position> = before.positions().filter(is_rewritten).collect();
        if !solved.labels.is_empty() && before.slots() != after.slots() {
            solved.labels.clear();
        }
        solved.alternatives.retain(|at, _| !rewritten.contains(at));
        if before != after && solved.extras.fields.shift_remove("checksum").is_some() {
            solved.note_unread("the checksum of the old answers");
        }

        let mut changed = solved.drop_outdated_clues(before);
        let loose = solved.extras.forget(&rewritten, |place| solved.clues.contains_key(place));
        changed.extend((loose > 0).then(|| format!("{} in other lists", counted(loose, "clue"))));
        solved.remarks.extend(report("an entry that has changed loses its clue", &changed));
        solved
    }

    /// Drops the clues that were right for `before` and no longer are, and names their entries.
    fn drop_outdated_clues(&mut self, before: &Grid) -> Vec<String> {
        if self.clues.is_empty() {
            return Vec::new();
        }
        let (entries, after, mut changed) = (Entries::of(before), &self.grid, Vec::new());
        self.clues.retain(|&place, clue| {
            let answer = clue.written_for(before, place);
            if clue.outlasts(before, after, place) {
                let is_shown = pattern(after, &clue.cells(after, place)) == answer;
                clue.hidden_answer = (!is_shown).then_some(answer);
                return true;
            }
            if let Some(slot) = entries.get(place).filter(|_| !clue.prose.text.is_empty()) {
                changed.push(format!("{slot}, written for {answer}"));
            }
            false
        });
        changed
    }

    /// A slot's clue, unless `solution` has changed the entry.
    pub(super) fn clue_in(&self, solution: &Grid, slot: &Slot) -> Option<&str> {
        let place = (slot.start, slot.direction);
        let clue = self.clues.get(&place)?;
        clue.outlasts(&self.grid, solution, place).then_some(&clue.prose.text)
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
        let split = self.grid.split();
        let words = words.unwrap_or_else(|| {
            let mut answers: Vec<_> =
                self.grid.slots().iter().map(|slot| self.grid.pattern(slot)).collect();
            answers.sort_by_cached_key(|word| (split.letters(word).count(), word.clone()));
            let mut words = WordBank::from_iter(answers);
            words.set_split(split);
            words
        });
        let in_slots: BTreeSet<Position> = self.grid.slots().iter().flat_map(Slot::cells).collect();
        let is_rebus =
            |at| self.grid[at].text().is_some_and(|text| split.letters(text).nth(1).is_some());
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

    /// The crossword as its solver gets it. A draft, or a drawn grid, keeps its letters.
    pub fn unsolved(&self) -> Self {
        let is_secret = (self.layout.is_file() || !self.clues.is_empty()) && self.is_finished();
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
        for (&place, clue) in &mut hidden.clues {
            clue.hidden_answer = Some(clue.written_for(&self.grid, place));
        }
        hidden.alternatives.retain(|&at, _| hidden.grid[at].text().is_some());
        hidden.extras.answer_fields.retain(|&at, _| hidden.grid[at].text().is_some());
        hidden
    }

    pub(super) fn with_words(mut self, words: WordBank) -> Self {
        self.givens = self.grid.positions().filter(|&at| self.grid[at].text().is_some()).collect();
        self.words = Some(words);
        self
    }

    /// Records something that the file held and no conversion will keep.
    pub(super) fn note_unread(&mut self, what: impl Into<String>) {
        self.unread.insert(what.into());
    }

    pub(super) fn show_diagram(&mut self) {
        self.note_unread("that it is diagramless");
        self.remarks.push("it is diagramless, but its blocks and numbers are shown".to_owned());
    }

    /// What a file prints in each cell's corner: its own labels, or else the usual numbers.
    pub(super) fn cell_labels(&self) -> BTreeMap<Position, String> {
        if !self.labels.is_empty() {
            return self.labels.clone();
        }
        self.grid.slots().iter().map(|slot| (slot.start, slot.number.to_string())).collect()
    }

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
    }
}
