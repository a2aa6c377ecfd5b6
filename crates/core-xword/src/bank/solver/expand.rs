//! Turning a solution of the model into filled grids.
//!
//! A solution gives each slot a word group. The words of a group can go into its slots in any
//! order, so one solution stands for many grids.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::model::Model;
use super::space::FillInSpace;
use crate::grid::Grid;
use crate::slots::Slot;
use crate::split::Split;

/// How many different grids each solution stands for.
///
/// This is the product of a multinomial coefficient for each group: the number of orders of its
/// words, divided by the number of orders of each word's copies.
pub(crate) fn grids_per_solution(model: &Model) -> BigUint {
    let mut numerator = Vec::new();
    let mut denominator = Vec::new();
    for words in model.buckets.iter().flat_map(|bucket| &bucket.groups) {
        numerator.extend(2..=words.len());
        for copies in words.chunk_by(|a, b| a == b) {
            denominator.extend(2..=copies.len());
        }
    }
    product(&numerator) / product(&denominator)
}

/// Multiplies the two halves separately. Taking one factor at a time would need quadratic time.
fn product(factors: &[usize]) -> BigUint {
    if factors.len() < 2 {
        return factors.iter().product();
    }
    let (low, high) = factors.split_at(factors.len() / 2);
    product(low) * product(high)
}

/// The words of one group, and the slots that they go into, in the same order.
struct PlacedGroup<'a> {
    words: Vec<&'a str>,
    slots: Vec<&'a Slot>,
}

/// Visits each grid that a solved space stands for, until `visit` breaks.
///
/// The orders of the groups advance like the digits of a counter, with the first group fastest.
pub(crate) fn for_each_grid(
    puzzle: &Grid,
    slots: &[Slot],
    solved: &FillInSpace,
    mut visit: impl FnMut(&Grid) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let domains = &solved.domains;
    let mut groups = Vec::new();
    for bucket in &domains.model.buckets {
        let first_of_bucket = groups.len();
        for words in &bucket.groups {
            groups.push(PlacedGroup { words: words.clone(), slots: Vec::new() });
        }
        for &slot in &bucket.slots {
            let group = domains.groups(slot).next().expect("a solved slot has one group");
            groups[first_of_bucket + group.index()].slots.push(&slots[slot.index()]);
        }
    }

    let mut grid = puzzle.clone();
    let mut changed_count = groups.len();
    loop {
        for group in &groups[..changed_count] {
            group.write(puzzle, domains.model.split, &mut grid);
        }
        visit(&grid)?;

        let advanced = groups.iter_mut().position(|group| next_permutation(&mut group.words));
        let Some(advanced) = advanced else { return ControlFlow::Continue(()) };
        changed_count = advanced + 1;
    }
}

impl PlacedGroup<'_> {
    /// Writes the words into those cells of `grid` that are empty in `puzzle`.
    fn write(&self, puzzle: &Grid, split: Split, grid: &mut Grid) {
        for (word, slot) in self.words.iter().zip(&self.slots) {
            for (place, letter) in puzzle.slot_letters(slot).into_iter().zip(split.letters(word)) {
                if let Some(at) = place.empty_cell() {
                    grid[at].write(letter);
                }
            }
        }
    }
}

/// Puts the words into their next order, lexicographically. After the last order, this sorts them
/// again and returns false.
fn next_permutation(words: &mut [&str]) -> bool {
    let Some(pivot) = words.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        words.reverse();
        return false;
    };
    let larger = words.iter().rposition(|word| *word > words[pivot]);
    words.swap(pivot, larger.expect("the word after the pivot is larger"));
    words[pivot + 1..].reverse();
    true
}
