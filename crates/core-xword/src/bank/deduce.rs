//! Solving a fill-in as a person does, and grading it by the hardest deduction that it needs.
//!
//! The *easy* rules use only the letters that have been written so far. Either just one unplaced
//! word fits a slot, or a word fits only as many slots as it has unplaced copies.
//!
//! The *medium* rules first make pencil marks, which list the candidates of a slot that has few. A
//! word that agrees with none of those is struck from a crossing slot. Marks are never made from
//! other marks.
//!
//! Invariant: each step holds in every solution. Placing a word only ever removes candidates, so no
//! step is lost by taking another first, and a whole round of steps can be taken at once.

use std::collections::BTreeMap;
use std::fmt;

use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashMap;

use super::puzzle::FillIn;
use super::words::WordBank;
use crate::budget::Budget;
use crate::ids::{SlotId, WordId};
use crate::slots::SlotLetter;

/// The most words that a person pencils in for one slot.
const MAX_PENCIL_MARKS: usize = 3;
/// With more pairs of a slot and a word of its length, the candidates would take too much memory.
const MAX_PAIRS: usize = 20_000_000;

/// What a person needs in order to solve a fill-in from its givens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grade {
    /// The letters that have been written so far are always enough.
    Easy,
    /// Pencil marks of up to three words are needed too.
    Medium,
    /// More than that is needed.
    Hard,
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

impl FillIn<'_> {
    /// Grades a puzzle that has one solution.
    ///
    /// Returns `None` if the budget runs out, or if the puzzle has tens of thousands of words.
    pub fn grade(&self, budget: &Budget) -> Option<Grade> {
        Deducer::new(self)?.grade(budget)
    }
}

/// A deduction that one word goes into one slot.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) slot: SlotId,
    pub(super) word: WordId,
    pub(super) rule: Rule,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rule {
    /// No other word fits the slot.
    OnlyWord,
    /// The word cannot do without this slot.
    OnlyPlace,
}

/// One of the different words in the list.
#[derive(Clone)]
pub(super) struct ListedWord<'a> {
    pub(super) text: &'a str,
    pub(super) letters: Vec<&'a str>,
    /// How many of its copies are still to be placed.
    pub(super) unplaced: usize,
}

/// A cell that a slot shares with another.
#[derive(Clone, Copy)]
struct Crossing {
    /// Which letter of the slot's own word is in the cell.
    index: usize,
    other_slot: SlotId,
    other_index: usize,
}

/// For each slot, the words that may go into it.
pub(super) type Candidates = IndexVec<SlotId, Vec<WordId>>;

/// A puzzle that is being solved by a person's rules.
#[derive(Clone)]
pub(super) struct Deducer<'a> {
    pub(super) words: IndexVec<WordId, ListedWord<'a>>,
    /// The letters that are known in each slot.
    pub(super) written: IndexVec<SlotId, Vec<Option<&'a str>>>,
    crossings: IndexVec<SlotId, Vec<Crossing>>,
    /// The unplaced words that agree with each slot's letters. A slot that has its word has none.
    pub(super) candidates: Candidates,
    pub(super) is_placed: IndexVec<SlotId, bool>,
}

impl<'a> Deducer<'a> {
    /// Returns `None` if the puzzle is too large.
    pub(super) fn new(puzzle: &FillIn<'a>) -> Option<Self> {
        let words = distinct_words(puzzle.words);
        let mut words_by_length: FxHashMap<usize, Vec<WordId>> = FxHashMap::default();
        for (id, word) in words.iter_enumerated() {
            words_by_length.entry(word.letters.len()).or_default().push(id);
        }

        let mut written = IndexVec::new();
        let mut candidates = Candidates::new();
        let mut pair_count = 0;
        for slot in &puzzle.slots {
            let letters: Vec<Option<&str>> =
                puzzle.grid.slot_letters(slot).into_iter().map(SlotLetter::given).collect();
            let mut fitting = words_by_length.get(&letters.len()).cloned().unwrap_or_default();
            pair_count += fitting.len();
            if pair_count > MAX_PAIRS {
                return None;
            }
            fitting.retain(|&word| agrees(&words[word].letters, &letters));
            candidates.push(fitting);
            written.push(letters);
        }

        let is_placed = index_vec![false; puzzle.slots.len()];
        Some(Self { words, written, crossings: find_crossings(puzzle), candidates, is_placed })
    }

    /// The lowest grade whose rules fill the grid. Returns `None` if the budget runs out.
    pub(super) fn grade(mut self, budget: &Budget) -> Option<Grade> {
        for grade in [Grade::Easy, Grade::Medium] {
            if self.advance(grade, budget)? {
                return Some(grade);
            }
        }
        Some(Grade::Hard)
    }

    /// Takes every step that the grade allows, and says whether that fills the grid. Returns `None`
    /// if the budget runs out.
    pub(super) fn advance(&mut self, grade: Grade, budget: &Budget) -> Option<bool> {
        while !budget.is_spent() {
            let mut steps = self.easy_steps();
            if steps.is_empty() && grade > Grade::Easy {
                steps = self.medium_steps();
            }
            if steps.is_empty() {
                return Some(self.is_placed.iter().all(|&is_placed| is_placed));
            }
            self.take_steps(&steps);
        }
        None
    }

    pub(super) fn easy_steps(&self) -> Vec<Step> {
        self.forced_steps(&self.candidates)
    }

    /// The steps that the easy rules give once the pencil marks have struck candidates out.
    pub(super) fn medium_steps(&self) -> Vec<Step> {
        let mut remaining = self.candidates.clone();
        for (slot, words) in remaining.iter_mut_enumerated() {
            words.retain(|&word| self.slot_that_strikes(slot, word).is_none());
        }
        self.forced_steps(&remaining)
    }

    /// Applies the easy rules to some candidates. There is at most one step for each slot.
    fn forced_steps(&self, candidates: &Candidates) -> Vec<Step> {
        let mut place_counts: IndexVec<WordId, usize> = index_vec![0; self.words.len()];
        for &word in candidates.iter().flatten() {
            place_counts[word] += 1;
        }
        let needs_every_place = |word: WordId| place_counts[word] == self.words[word].unplaced;

        let mut steps = Vec::new();
        for (slot, words) in candidates.iter_enumerated() {
            if let [word] = words[..] {
                steps.push(Step { slot, word, rule: Rule::OnlyWord });
            } else if let Some(&word) = words.iter().find(|&&word| needs_every_place(word)) {
                steps.push(Step { slot, word, rule: Rule::OnlyPlace });
            }
        }
        steps
    }

    /// The first crossing slot whose pencil marks strike `word` from `slot`, if there is one.
    pub(super) fn slot_that_strikes(&self, slot: SlotId, word: WordId) -> Option<SlotId> {
        let strikes = |crossing: &&Crossing| {
            let letter = self.words[word].letters[crossing.index];
            let marks = &self.candidates[crossing.other_slot];
            (1..=MAX_PENCIL_MARKS).contains(&marks.len())
                && marks
                    .iter()
                    .all(|&mark| self.words[mark].letters[crossing.other_index] != letter)
        };
        Some(self.crossings[slot].iter().find(strikes)?.other_slot)
    }

    /// Writes the words in, and removes the candidates that no longer fit.
    ///
    /// Steps can contradict one another only if the puzzle has no solution. The first then stands.
    pub(super) fn take_steps(&mut self, steps: &[Step]) {
        let mut has_new_letter: IndexVec<SlotId, bool> = index_vec![false; self.candidates.len()];
        for step in steps {
            let word = &mut self.words[step.word];
            self.candidates[step.slot].clear();
            if word.unplaced == 0 || !agrees(&word.letters, &self.written[step.slot]) {
                continue;
            }

            word.unplaced -= 1;
            self.is_placed[step.slot] = true;
            for crossing in &self.crossings[step.slot] {
                let letter = word.letters[crossing.index];
                self.written[crossing.other_slot][crossing.other_index] = Some(letter);
                has_new_letter[crossing.other_slot] = true;
            }
        }

        for (slot, candidates) in self.candidates.iter_mut_enumerated() {
            candidates.retain(|&id| {
                let word = &self.words[id];
                word.unplaced > 0
                    && (!has_new_letter[slot] || agrees(&word.letters, &self.written[slot]))
            });
        }
    }
}

/// The different words of a list, in alphabetical order.
fn distinct_words(bank: &WordBank) -> IndexVec<WordId, ListedWord<'_>> {
    let mut copies: BTreeMap<&str, usize> = BTreeMap::new();
    for word in bank.iter() {
        *copies.entry(word).or_default() += 1;
    }

    let mut words = IndexVec::new();
    for (text, unplaced) in copies {
        words.push(ListedWord { text, letters: bank.split().letters(text).collect(), unplaced });
    }
    words
}

/// The empty cells that each slot shares with others.
fn find_crossings(puzzle: &FillIn) -> IndexVec<SlotId, Vec<Crossing>> {
    let mut crossings = index_vec![Vec::new(); puzzle.slots.len()];
    let mut first_slot_through = FxHashMap::default();
    for (slot_index, slot) in puzzle.slots.iter().enumerate() {
        let id = SlotId::new(slot_index);
        for (index, letter) in puzzle.grid.slot_letters(slot).into_iter().enumerate() {
            if let Some(at) = letter.empty_cell()
                && let Some((other_slot, other_index)) = first_slot_through.insert(at, (id, index))
            {
                crossings[id].push(Crossing { index, other_slot, other_index });
                let mirrored = Crossing { index: other_index, other_slot: id, other_index: index };
                crossings[other_slot].push(mirrored);
            }
        }
    }
    crossings
}

/// Whether a word has each of the letters that are known.
pub(super) fn agrees(word: &[&str], known: &[Option<&str>]) -> bool {
    word.iter().zip(known).all(|(letter, known)| known.is_none_or(|known| known == *letter))
}
