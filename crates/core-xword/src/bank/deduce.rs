//! Solving a fill-in as a person does, and grading it by the hardest deduction that it needs.
//!
//! The *easy* rules use only the letters written so far: one unplaced word fits a slot, or a word
//! fits only as many slots as it has unplaced copies. The *medium* rules first make pencil marks:
//! where few words fit a slot, a word that agrees with none of them is struck from a crossing slot.
//! Marks are never made from other marks.
//!
//! Invariant: each step holds in every solution. Placing a word only ever shortens the lists, so no
//! step is lost by taking another first, and a whole round of them can be taken at once.

use std::collections::BTreeMap;
use std::fmt;

use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashMap;

use super::puzzle::FillIn;
use crate::budget::Budget;
use crate::ids::{SlotId, WordId};
use crate::slots::Spot;

/// The most words that a person pencils in for a slot.
const SHORT_MARK: usize = 3;
/// With more pairs of a slot and a word of its length, the lists would take too much memory.
const MAX_PAIRS: usize = 20_000_000;

/// What a person needs in order to solve a fill-in from its givens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grade {
    /// Only the letters written so far.
    Easy,
    /// Also pencil marks of up to three words.
    Medium,
    /// More than that.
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
    /// The grade of a puzzle that has one solution. `None` if the budget runs out, or the puzzle
    /// has tens of thousands of words.
    pub fn grade(&self, budget: &Budget) -> Option<Grade> {
        Pencil::new(self)?.grade(budget)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) slot: SlotId,
    pub(super) word: WordId,
    /// Whether the word has no other place, rather than the slot no other word.
    pub(super) is_only_place: bool,
}

#[derive(Clone)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    pub(super) letters: Vec<&'a str>,
    pub(super) unplaced: usize,
}

/// For each slot, some words.
pub(super) type Lists = IndexVec<SlotId, Vec<WordId>>;

/// A puzzle, part solved.
#[derive(Clone)]
pub(super) struct Pencil<'a> {
    pub(super) words: IndexVec<WordId, Word<'a>>,
    /// The letters written in each slot.
    pub(super) written: IndexVec<SlotId, Vec<Option<&'a str>>>,
    /// For each slot: the index of a letter, the slot that crosses there, and its index in that.
    pub(super) crossings: IndexVec<SlotId, Vec<(usize, SlotId, usize)>>,
    /// The unplaced words that fit each slot. A slot that has its word has none.
    pub(super) fitting: Lists,
    pub(super) is_placed: IndexVec<SlotId, bool>,
}

impl<'a> Pencil<'a> {
    pub(super) fn new(puzzle: &FillIn<'a>) -> Option<Self> {
        let mut copies: BTreeMap<&str, usize> = BTreeMap::new();
        puzzle.words.iter().for_each(|word| *copies.entry(word).or_default() += 1);
        let word = |(text, unplaced)| Word {
            text,
            letters: puzzle.words.split().letters(text).collect(),
            unplaced,
        };
        let words = IndexVec::<WordId, _>::from_iter(copies.into_iter().map(word));
        let mut by_length: FxHashMap<usize, Vec<WordId>> = FxHashMap::default();
        words
            .iter_enumerated()
            .for_each(|(id, word)| by_length.entry(word.letters.len()).or_default().push(id));

        let (mut written, mut fitting, mut pairs) = (IndexVec::new(), Lists::new(), 0);
        let (mut crossings, mut first_through) =
            (index_vec![Vec::new(); puzzle.slots.len()], FxHashMap::default());
        for slot in &puzzle.slots {
            let (id, spots): (SlotId, _) = (written.next_idx(), puzzle.grid.spots(slot));
            for (index, spot) in spots.iter().enumerate() {
                if let Spot::Open(at) | Spot::Deferred(at) = spot
                    && let Some((other, theirs)) = first_through.insert(*at, (id, index))
                {
                    crossings[id].push((index, other, theirs));
                    crossings[other].push((theirs, id, index));
                }
            }
            let given =
                |spot: &Spot<'a>| if let Spot::Given(letter) = *spot { Some(letter) } else { None };
            written.push(Vec::from_iter(spots.iter().map(given)));
            let mut own = by_length.get(&spots.len()).cloned().unwrap_or_default();
            pairs += own.len();
            (pairs <= MAX_PAIRS).then_some(())?;
            own.retain(|&word| agrees(&words[word], &written[id]));
            fitting.push(own);
        }
        Some(Self {
            words,
            written,
            crossings,
            fitting,
            is_placed: index_vec![false; puzzle.slots.len()],
        })
    }

    pub(super) fn grade(mut self, budget: &Budget) -> Option<Grade> {
        for grade in [Grade::Easy, Grade::Medium] {
            if self.advance(grade, budget)? {
                return Some(grade);
            }
        }
        Some(Grade::Hard)
    }

    /// Takes every step that the grade allows, and says if that fills the grid.
    pub(super) fn advance(&mut self, grade: Grade, budget: &Budget) -> Option<bool> {
        while !budget.is_spent() {
            let mut steps = self.steps(&self.fitting);
            if steps.is_empty() && grade > Grade::Easy {
                steps = self.steps(&self.marked());
            }
            if steps.is_empty() {
                return Some(self.is_placed.iter().all(|&is_placed| is_placed));
            }
            self.take(&steps);
        }
        None
    }

    /// What the easy rules make of these lists.
    pub(super) fn steps(&self, lists: &Lists) -> Vec<Step> {
        let mut places: IndexVec<WordId, usize> = index_vec![0; self.words.len()];
        lists.iter().flatten().for_each(|&word| places[word] += 1);
        let mut steps = Vec::new();
        for (slot, list) in lists.iter_enumerated() {
            let has_no_other =
                |&&word: &&WordId| list.len() == 1 || places[word] == self.words[word].unplaced;
            steps.extend(list.iter().find(has_no_other).map(|&word| Step {
                slot,
                word,
                is_only_place: list.len() > 1,
            }));
        }
        steps
    }

    /// The lists, less what the pencil marks strike out.
    pub(super) fn marked(&self) -> Lists {
        let unstruck = |(slot, list): (SlotId, &Vec<WordId>)| {
            list.iter()
                .copied()
                .filter(|&word| self.strikers(slot, word).next().is_none())
                .collect()
        };
        self.fitting.iter_enumerated().map(unstruck).collect()
    }

    /// The crossing slots whose pencil marks strike a word from a slot.
    pub(super) fn strikers(&self, slot: SlotId, word: WordId) -> impl Iterator<Item = SlotId> {
        self.crossings[slot].iter().filter_map(move |&(index, other, theirs)| {
            let (marks, letter) = (&self.fitting[other], self.words[word].letters[index]);
            let strikes = (1..=SHORT_MARK).contains(&marks.len())
                && marks.iter().all(|&mark| self.words[mark].letters[theirs] != letter);
            strikes.then_some(other)
        })
    }

    /// Steps contradict each other only if there is no solution. Then the first stands.
    pub(super) fn take(&mut self, steps: &[Step]) {
        let mut is_touched: IndexVec<SlotId, bool> = index_vec![false; self.fitting.len()];
        for &Step { slot, word, .. } in steps {
            let word = &mut self.words[word];
            self.fitting[slot].clear();
            if word.unplaced > 0 && agrees(word, &self.written[slot]) {
                (word.unplaced, self.is_placed[slot]) = (word.unplaced - 1, true);
                for &(index, other, theirs) in &self.crossings[slot] {
                    (self.written[other][theirs], is_touched[other]) =
                        (Some(word.letters[index]), true);
                }
            }
        }
        for (slot, list) in self.fitting.iter_mut_enumerated() {
            let fits = |word: &Word| {
                word.unplaced > 0 && (!is_touched[slot] || agrees(word, &self.written[slot]))
            };
            list.retain(|&word| fits(&self.words[word]));
        }
    }
}

fn agrees(word: &Word, written: &[Option<&str>]) -> bool {
    word.letters
        .iter()
        .zip(written)
        .all(|(own, written)| written.is_none_or(|letter| letter == *own))
}
