//! Finding the one mistyped word that leaves a fill-in with no solution.
//!
//! If one word is wrong, then all the others fit once its slot is let off its crossings. So each
//! suspect slot is let off in turn, and the word that is left over is set beside the letters that
//! the others put there. A mend comes with a whole solution, so it is proved; but where two words
//! disagree at a crossing, nothing in the puzzle says which of them is the wrong one.

use std::ops::ControlFlow;
use std::sync::Mutex;

use super::model::{Model, check_lengths};
use super::puzzle::FillIn;
use super::spell::for_each_spelling;
use super::words::WordBank;
use crate::budget::Budget;
use crate::grid::Grid;
use crate::outcome::Obstacle;
use crate::search::{SearchEnd, into_inner, lock};
use crate::slots::{Slot, Spot};

const MAX_MENDS: usize = 8;
/// The fillings of the other slots that are looked at, for one suspect.
const MAX_FILLINGS: usize = 50;
/// The work of building a model, for each slot.
const MODEL_WORK: u64 = 2_000;

/// A change to one word that gives a fill-in a solution: a letter changed, added or dropped, or two
/// neighbours swapped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mend {
    /// The word as it is listed.
    pub typed: String,
    /// What it should be, with `?` for an added letter that could be any.
    pub mended: String,
}

impl FillIn<'_> {
    /// Some mends for a puzzle that `obstacle` rules out. It gives up soon, unless `is_thorough`.
    pub fn mends(&self, obstacle: &Obstacle, is_thorough: bool, budget: &Budget) -> Vec<Mend> {
        let (mut effort, each) =
            if is_thorough { self.tuning.thorough_mending } else { self.tuning.quick_mending };
        let mut mends = Vec::new();
        // Every set of slots that cannot be filled holds the slot of the mistyped word.
        let suspects = match obstacle {
            Obstacle::NothingFits(slot) => std::slice::from_ref(slot),
            Obstacle::Conflict(slots) => slots,
            _ => &self.slots[..],
        };
        for (words, length) in self.balanced_lists() {
            for slot in suspects
                .iter()
                .filter(|slot| length.is_none_or(|own| own == self.grid.spots(slot).len()))
            {
                let Some(left) = effort.checked_sub(MODEL_WORK * self.slots.len() as u64) else {
                    return mends;
                };
                let (found, end, work) =
                    self.let_off(slot, &words, &budget.subsearch(each.min(left)));
                for mend in found {
                    mends.extend((!mends.contains(&mend)).then_some(mend));
                }
                effort = left.saturating_sub(work);
                let is_enough =
                    mends.len() >= MAX_MENDS || !mends.is_empty() && suspects.len() > 2 * MAX_MENDS;
                if is_enough || budget.is_spent() || end == SearchEnd::Stopped && !is_thorough {
                    return mends;
                }
            }
        }
        mends
    }

    /// The list itself if its lengths add up. If one word is a letter too long or too short, then
    /// for each that it could be, the list with a blank in its place, and the blank's length.
    fn balanced_lists(&self) -> Box<dyn Iterator<Item = (WordBank, Option<usize>)> + '_> {
        let mismatches = match check_lengths(self.grid, &self.slots, self.words) {
            Err(Obstacle::Lengths(mismatches)) => mismatches,
            _ => return Box::new(std::iter::once((self.words.clone(), None))),
        };
        let surplus =
            mismatches.iter().find(|own| own.words == own.slots + 1).map(|own| own.length);
        let lacking =
            mismatches.iter().find(|own| own.slots == own.words + 1).map(|own| own.length);
        let lengths =
            surplus.zip(lacking).filter(|(a, b)| mismatches.len() == 2 && a.abs_diff(*b) == 1);
        Box::new(self.words.iter().enumerate().filter_map(move |(suspect, word)| {
            let (_, lacking) =
                lengths.filter(|lengths| lengths.0 == self.words.split().count(word))?;
            let blank = "\0".repeat(lacking);
            let words = self
                .words
                .iter()
                .enumerate()
                .map(|(index, own)| if index == suspect { &blank } else { own });
            let mut words = WordBank::from_iter(words);
            words.set_split(self.words.split());
            Some((words, Some(lacking)))
        }))
    }

    /// Fills every slot but one from `words`. Returns the mends, how the search ended, and its work.
    fn let_off(
        &self,
        free: &Slot,
        words: &WordBank,
        budget: &Budget,
    ) -> (Vec<Mend>, SearchEnd, u64) {
        let bound = Vec::from_iter(self.slots.iter().map(|slot| slot != free));
        let model = Model::new(self.grid, &self.slots, words, &bound);
        // With no cells, the free slot writes nothing over the others' letters.
        let written = Vec::from_iter(
            self.slots
                .iter()
                .map(|&slot| Slot { length: if slot == *free { 0 } else { slot.length }, ..slot }),
        );
        let state = Mutex::new((Vec::new(), 0));
        let report = self.explore(&model, false, budget, &|search| {
            for_each_spelling(self.grid, &written, &search.domains, |grid| {
                let (mends, fillings) = &mut *lock(&state);
                (*mends, *fillings) = (self.mends_in(grid, free), *fillings + 1);
                if mends.is_empty() && *fillings < MAX_FILLINGS {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })
        });
        (into_inner(state).0, report.end, report.work)
    }

    /// The mend for the word that `grid` leaves over, and for any one word that it disagrees with.
    fn mends_in(&self, grid: &Grid, free: &Slot) -> Vec<Mend> {
        let mut left = Vec::from_iter(self.words.iter());
        for entry in self.slots.iter().filter(|slot| *slot != free).map(|slot| grid.pattern(slot)) {
            let Some(index) = left.iter().position(|word| *word == entry) else {
                return Vec::new();
            };
            left.swap_remove(index);
        }
        let letters = Vec::from_iter(self.words.split().letters(left[0]));
        let wanted = Vec::from_iter(
            grid.spots(free)
                .iter()
                .map(|spot| if let Spot::Given(letter) = *spot { Some(letter) } else { None }),
        );
        let unslipped = one_slip_from(&letters, &wanted);
        let Some(mended) = unslipped.first() else { return Vec::new() };
        let mend = |word: &Vec<&str>| Mend { typed: left[0].to_owned(), mended: word.concat() };
        let mut mends = Vec::from_iter(unslipped.iter().map(mend));

        let mut differing = self
            .grid
            .spots(free)
            .into_iter()
            .zip(letters.iter().zip(mended))
            .filter(|(_, (a, b))| a != b);
        if let (Some((Spot::Open(at), (letter, _))), None) = (differing.next(), differing.next())
            && let Some(other) =
                self.slots.iter().find(|slot| *slot != free && slot.cells().any(|own| own == at))
            && letters.len() == mended.len()
        {
            let mut changed = grid.clone();
            changed[at].write(letter);
            mends.push(Mend { typed: grid.pattern(other), mended: changed.pattern(other) });
        }
        mends
    }
}

/// The ways to undo one slip of the fingers that give the word the wanted letters.
fn one_slip_from<'a>(typed: &[&'a str], wanted: &[Option<&'a str>]) -> Vec<Vec<&'a str>> {
    let fits = |word: &Vec<&str>| {
        word.len() == wanted.len()
            && word
                .iter()
                .zip(wanted)
                .all(|(own, wanted)| wanted.is_none_or(|letter| letter == *own))
    };
    let at = |index: usize, taken: usize, put: &[&'a str]| {
        Some([typed.get(..index)?, put, typed.get(index + taken..)?].concat())
    };
    let letter = |index: usize| wanted.get(index).copied().flatten().unwrap_or("?");
    let places = || 0..=typed.len();
    let changed = places().filter_map(|index| at(index, 1, &[letter(index)]));
    let swapped = places().filter_map(|index| at(index, 2, &[typed.get(index + 1)?, typed[index]]));
    let dropped = places().filter_map(|index| at(index, 1, &[]));
    let added = places().filter_map(|index| at(index, 0, &[letter(index)]));
    changed.chain(swapped).chain(dropped).chain(added).filter(fits).collect()
}
