//! From placed kinds to filled grids.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::domains::Domains;
use super::model::Model;
use crate::grid::Grid;
use crate::slots::{Slot, Spot};

/// How many different grids each placing of the kinds stands for: the orders of each kind's words,
/// divided by the orders of each word's copies.
pub(super) fn spellings(model: &Model) -> BigUint {
    let kinds = model.shelves.iter().flat_map(|shelf| &shelf.kinds);
    let copies = kinds.clone().flat_map(|kind| kind.chunk_by(|a, b| a == b));
    let orders = Vec::from_iter(kinds.flat_map(|kind| 2..=kind.len()));
    product(&orders) / product(&Vec::from_iter(copies.flat_map(|same| 2..=same.len())))
}

/// Multiplies by halves. One factor at a time would take the square of the time.
fn product(factors: &[usize]) -> BigUint {
    match factors.split_at(factors.len() / 2) {
        ([], one_or_none) => one_or_none.iter().product(),
        (low, high) => product(low) * product(high),
    }
}

/// Visits each of those grids at a solution.
pub(super) fn for_each_spelling(
    puzzle: &Grid,
    slots: &[Slot],
    domains: &Domains,
    mut visit: impl FnMut(&Grid) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut groups: Vec<(Vec<&str>, Vec<&Slot>)> = Vec::new();
    for shelf in &domains.model.shelves {
        let first = groups.len();
        groups.extend(shelf.kinds.iter().map(|words| (words.clone(), Vec::new())));
        for &slot in &shelf.slots {
            domains
                .kinds(slot)
                .for_each(|kind| groups[first + kind.index()].1.push(&slots[slot.index()]));
        }
    }
    let mut grid = puzzle.clone();
    let mut changed = groups.len();
    loop {
        for (word, slot) in
            groups[..changed].iter().flat_map(|(words, slots)| words.iter().zip(slots))
        {
            for (spot, letter) in
                puzzle.spots(slot).into_iter().zip(domains.model.split.letters(word))
            {
                if let Spot::Open(at) | Spot::Deferred(at) = spot {
                    grid[at].write(letter);
                }
            }
        }
        visit(&grid)?;
        match groups.iter_mut().position(|(words, _)| next_permutation(words)) {
            Some(group) => changed = group + 1,
            None => return ControlFlow::Continue(()),
        }
    }
}

/// Steps to the next distinct order. After the last, returns false and to the sorted one.
fn next_permutation(words: &mut [&str]) -> bool {
    let pivot = words.windows(2).rposition(|pair| pair[0] < pair[1]);
    let Some(pivot) = pivot else {
        words.reverse();
        return false;
    };
    let larger = words.iter().rposition(|word| *word > words[pivot]).unwrap_or(pivot);
    words.swap(pivot, larger);
    words[pivot + 1..].reverse();
    true
}
