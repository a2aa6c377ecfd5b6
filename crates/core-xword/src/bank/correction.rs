//! Finding the one mistyped word that leaves a fill-in with no solution.
//!
//! If one word is wrong, all the others fit once its slot is freed from its crossings. So each
//! suspect slot is freed in turn, and the word that is left over is compared with the letters that
//! the other words put into that slot.
//!
//! A correction comes with a whole solution, so it is proved to work. But where two words disagree
//! at a crossing, nothing in the puzzle says which of them is wrong, so both are offered.

use std::ops::ControlFlow;
use std::sync::Mutex;

use super::deduce::agrees;
use super::puzzle::FillIn;
use super::solver::{Model, for_each_grid};
use super::words::WordBank;
use crate::budget::Budget;
use crate::grid::Grid;
use crate::outcome::{Mismatch, Obstacle};
use crate::search::{Goal, SearchEnd, SearchReport, into_inner, lock};
use crate::slots::{Slot, SlotLetter};

/// The search ends once it has this many corrections.
const ENOUGH_CORRECTIONS: usize = 8;
/// With more suspect slots than this, it ends at the first slot that gives any.
const MANY_SUSPECTS: usize = 16;
/// For each suspect, at most this many ways of filling the other slots are looked at.
const MAX_FILLINGS: usize = 50;
/// The work of building a model, for each of its slots.
const MODEL_WORK_PER_SLOT: u64 = 2_000;

/// A change to one word that gives a fill-in a solution.
///
/// One letter is changed, added or dropped, or two neighbouring letters are swapped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Correction {
    /// The word as it is listed.
    pub typed: String,
    /// What it should be. An added letter that could be any letter is shown as `?`.
    pub corrected: String,
}

/// How hard to look for a mistyped word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Give up within about a tenth of a second.
    Quick,
    /// Give up within a few seconds.
    Thorough,
}

/// A word whose length is one letter off.
struct WrongLength {
    /// Its index in the list.
    word_index: usize,
    right_length: usize,
}

impl FillIn<'_> {
    /// Looks for mistyped words in a puzzle that `obstacle` shows to have no solution.
    ///
    /// Any one of the corrections makes the puzzle solvable. There may be others that are not found.
    pub fn corrections(
        &self,
        obstacle: &Obstacle,
        effort: Effort,
        budget: &Budget,
    ) -> Vec<Correction> {
        let tuning = self.tuning;
        let (mut work_left, work_per_slot) = match effort {
            Effort::Quick => (tuning.quick_correction_work, tuning.quick_correction_work_per_slot),
            Effort::Thorough => {
                (tuning.thorough_correction_work, tuning.thorough_correction_work_per_slot)
            }
        };
        // Any set of slots that cannot be filled includes the slot of the mistyped word.
        let suspects = match obstacle {
            Obstacle::NothingFits(slot) => std::slice::from_ref(slot),
            Obstacle::Conflict(slots) => slots,
            _ => &self.slots,
        };
        let enough = if suspects.len() > MANY_SUSPECTS { 1 } else { ENOUGH_CORRECTIONS };
        let model_work = MODEL_WORK_PER_SLOT * self.slots.len() as u64;

        let mut corrections = Vec::new();
        for wrong_length in self.possible_wrong_lengths() {
            let words = self.words_with_balanced_lengths(wrong_length.as_ref());
            for slot in suspects {
                if let Some(wrong_length) = &wrong_length
                    && self.grid.slot_letters(slot).len() != wrong_length.right_length
                {
                    continue;
                }
                if work_left < model_work {
                    return corrections;
                }
                work_left -= model_work;

                let slot_budget = budget.subsearch(work_per_slot.min(work_left));
                let (found, report) = self.corrections_for_slot(slot, &words, &slot_budget);
                work_left = work_left.saturating_sub(report.work);
                for correction in found {
                    if !corrections.contains(&correction) {
                        corrections.push(correction);
                    }
                }

                let is_too_slow = effort == Effort::Quick && report.end == SearchEnd::Stopped;
                if corrections.len() >= enough || is_too_slow || budget.is_spent() {
                    return corrections;
                }
            }
        }
        corrections
    }

    /// Each way in which one typing mistake could explain the lengths of the words. If the lengths
    /// already match the slots, the only item is `None`.
    fn possible_wrong_lengths(&self) -> Vec<Option<WrongLength>> {
        let mismatches = self.length_mismatches();
        let [shorter, longer] = mismatches.as_slice() else {
            return if mismatches.is_empty() { vec![None] } else { Vec::new() };
        };

        let has_moved = |from: &Mismatch, to: &Mismatch| {
            from.slots == from.words + 1 && to.words == to.slots + 1
        };
        let (right_length, typed_length) = if longer.length != shorter.length + 1 {
            return Vec::new();
        } else if has_moved(shorter, longer) {
            (shorter.length, longer.length)
        } else if has_moved(longer, shorter) {
            (longer.length, shorter.length)
        } else {
            return Vec::new();
        };

        let mut possibilities = Vec::new();
        for (word_index, word) in self.words.iter().enumerate() {
            if self.words.split().count(word) == typed_length {
                possibilities.push(Some(WrongLength { word_index, right_length }));
            }
        }
        possibilities
    }

    /// The list, with any word of the wrong length replaced by a placeholder of the right length.
    /// The placeholder shares no letter with a real word, so it can go only into the freed slot.
    fn words_with_balanced_lengths(&self, wrong_length: Option<&WrongLength>) -> WordBank {
        let mut words = WordBank::default();
        words.set_split(self.words.split());
        for (index, word) in self.words.iter().enumerate() {
            match wrong_length {
                Some(wrong) if wrong.word_index == index => {
                    words.push(&"\0".repeat(wrong.right_length))
                }
                _ => words.push(word),
            }
        }
        words
    }

    /// Fills every slot except `freed` from `words`, until a filling suggests some corrections.
    fn corrections_for_slot(
        &self,
        freed: &Slot,
        words: &WordBank,
        budget: &Budget,
    ) -> (Vec<Correction>, SearchReport) {
        #[derive(Default)]
        struct Findings {
            corrections: Vec<Correction>,
            fillings_seen: usize,
        }

        let is_constrained: Vec<bool> = self.slots.iter().map(|slot| slot != freed).collect();
        let model = Model::relaxed(&FillIn::new(self.grid, words), &is_constrained);
        // The freed slot is given no cells, so that its word is not written over the others.
        let mut slots_to_write = self.slots.clone();
        for slot in slots_to_write.iter_mut().filter(|slot| *slot == freed) {
            slot.length = 0;
        }

        let findings = Mutex::new(Findings::default());
        let report = self.search(&model, Goal::AllSolutions, budget, &|solved| {
            for_each_grid(self.grid, &slots_to_write, solved, |filling| {
                let mut findings = lock(&findings);
                findings.corrections = self.corrections_in(filling, freed);
                findings.fillings_seen += 1;
                if findings.corrections.is_empty() && findings.fillings_seen < MAX_FILLINGS {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })
        });
        (into_inner(findings).corrections, report)
    }

    /// The corrections that would let the word that `filling` leaves over go into the freed slot.
    fn corrections_in(&self, filling: &Grid, freed: &Slot) -> Vec<Correction> {
        let Some(typed) = self.word_left_over(filling, freed) else { return Vec::new() };
        let typed_letters: Vec<&str> = self.words.split().letters(typed).collect();
        let required: Vec<Option<&str>> =
            filling.slot_letters(freed).into_iter().map(SlotLetter::given).collect();
        let edits = single_edits_that_fit(&typed_letters, &required);

        let mut corrections = Vec::new();
        for edit in &edits {
            corrections.push(Correction { typed: typed.to_owned(), corrected: edit.concat() });
        }
        if let Some(edit) = edits.first() {
            corrections.extend(self.crossing_correction(filling, freed, &typed_letters, edit));
        }
        corrections
    }

    /// The listed word that is in none of the slots besides `freed`.
    fn word_left_over(&self, filling: &Grid, freed: &Slot) -> Option<&str> {
        let mut unused: Vec<&str> = self.words.iter().collect();
        for slot in self.slots.iter().filter(|slot| *slot != freed) {
            let entry = filling.pattern(slot);
            let index = unused.iter().position(|word| *word == entry)?;
            unused.swap_remove(index);
        }
        unused.first().copied()
    }

    /// If the `typed` and `corrected` words of a slot differ in one crossed letter, the mistake
    /// could as well be in the crossing word. This is the correction of that word.
    fn crossing_correction(
        &self,
        filling: &Grid,
        slot: &Slot,
        typed: &[&str],
        corrected: &[&str],
    ) -> Option<Correction> {
        if typed.len() != corrected.len() {
            return None;
        }
        let differences: Vec<usize> =
            (0..typed.len()).filter(|&i| typed[i] != corrected[i]).collect();
        let [index] = differences[..] else { return None };
        let SlotLetter::Open(at) = self.grid.slot_letters(slot)[index] else { return None };
        let crossing = self
            .slots
            .iter()
            .find(|other| *other != slot && other.cells().any(|cell| cell == at))?;

        let mut changed = filling.clone();
        changed[at].write(typed[index]);
        Some(Correction { typed: filling.pattern(crossing), corrected: changed.pattern(crossing) })
    }
}

/// The words that are one edit away from `typed` and have the `required` letters.
fn single_edits_that_fit<'a>(typed: &[&'a str], required: &[Option<&'a str>]) -> Vec<Vec<&'a str>> {
    let required_at = |index: usize| required.get(index).copied().flatten().unwrap_or("?");
    let mut edits = Vec::new();
    let mut replace = |start: usize, length: usize, replacement: &[&'a str]| {
        edits.push([&typed[..start], replacement, &typed[start + length..]].concat());
    };

    for index in 0..typed.len() {
        replace(index, 1, &[required_at(index)]);
    }
    for (index, pair) in typed.windows(2).enumerate() {
        replace(index, 2, &[pair[1], pair[0]]);
    }
    for index in 0..typed.len() {
        replace(index, 1, &[]);
    }
    for index in 0..=typed.len() {
        replace(index, 0, &[required_at(index)]);
    }

    edits.retain(|word| word.len() == required.len() && agrees(word, required));
    edits
}
