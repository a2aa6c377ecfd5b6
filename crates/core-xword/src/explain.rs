//! Turns a search's report into an outcome, and "no solution" into a reason that a person can use.
//!
//! The reason is a small *unsatisfiable core*: a few slots that cannot be filled together, even
//! when the rest of the grid is ignored. It is found by solving ever smaller sets of slots, so it
//! is proved like any other verdict. The work for this is limited, so a core need not be minimal.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::budget::Budget;
use crate::grid::Grid;
use crate::outcome::{Ending, Obstacle, Outcome};
use crate::search::{SearchEnd, SearchReport};
use crate::slots::Slot;

/// A core of more slots than this is no help to a reader.
const MAX_CORE_SLOTS: usize = 16;
/// A core that is the whole grid says nothing, unless the grid has at most this many slots.
const TINY_GRID_SLOTS: usize = 4;
/// How many of the hardest slots are named when a search runs out of time.
const MAX_HARDEST_SLOTS: usize = 5;
/// One trial may take the work that is left, divided by this.
const TRIAL_WORK_DIVISOR: u64 = 4;

/// A function that searches the puzzle made of only some slots, which are given by index.
pub(crate) type SubsetSearch<'a> = dyn Fn(&[usize], &Budget) -> SearchReport + 'a;

/// Says what the report of a search of the whole grid means.
///
/// If the search proved that there is no solution, this spends up to `work_limit` on calls of
/// `search_subset`, to find a reason.
pub(crate) fn conclude(
    grid: &Grid,
    slots: &[Slot],
    report: &SearchReport,
    budget: &Budget,
    work_limit: u64,
    search_subset: &SubsetSearch,
) -> Ending {
    match report.end {
        SearchEnd::Satisfied => Outcome::Solved(()),
        SearchEnd::Stopped => Outcome::Stopped(hardest_slots(slots, &report.failures)),
        SearchEnd::Exhausted if report.found > 0 => Outcome::Solved(()),
        SearchEnd::Exhausted => {
            let suspects = most_suspect_first(grid, slots, &report.failures);
            let mut finder = CoreFinder { budget, work_left: work_limit, search_subset };
            let core = finder.find_core(&suspects);
            Outcome::Impossible(obstacle_of_core(slots, core))
        }
    }
}

/// The few slots that failed most often, worst first.
fn hardest_slots(slots: &[Slot], failures: &[u64]) -> Vec<Slot> {
    let mut failed: Vec<(&Slot, &u64)> =
        slots.iter().zip(failures).filter(|&(_, &count)| count > 0).collect();
    failed.sort_by_key(|&(_, &count)| Reverse(count));
    failed.into_iter().take(MAX_HARDEST_SLOTS).map(|(&slot, _)| slot).collect()
}

/// Describes a core, which is given as indices into `slots`.
fn obstacle_of_core(slots: &[Slot], mut core: Vec<usize>) -> Obstacle {
    let is_whole_grid = core.len() == slots.len() && slots.len() > TINY_GRID_SLOTS;
    if core.is_empty() || core.len() > MAX_CORE_SLOTS || is_whole_grid {
        return Obstacle::Exhausted;
    }
    if let [only] = core[..] {
        return Obstacle::NothingFits(slots[only]);
    }
    core.sort_unstable();
    Obstacle::Conflict(core.iter().map(|&index| slots[index]).collect())
}

/// A slot in the queue of [`most_suspect_first`]. The fields are compared in order, and the
/// greatest is taken first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Suspect {
    failures: u64,
    /// How many crossings lie between it and a slot that failed.
    distance: Reverse<usize>,
    slot: Reverse<usize>,
}

/// Orders the indices of the slots by how likely they are to be in a core.
///
/// The slots that failed come first, worst first. The others follow breadth first from those.
fn most_suspect_first(grid: &Grid, slots: &[Slot], failures: &[u64]) -> Vec<usize> {
    /// Slots with givens come early wherever they are, as they may compete for the same words.
    const DISTANCE_WITH_GIVENS: usize = 2;
    const FAR_AWAY: usize = usize::MAX / 2;

    // For each cell, the slot that runs through it in each direction.
    let mut slots_through = vec![[None; 2]; grid.cells().len()];
    for (index, slot) in slots.iter().enumerate() {
        for at in slot.cells() {
            slots_through[grid.offset(at)][slot.direction as usize] = Some(index);
        }
    }

    let suspect = |slot: usize, distance: usize| Suspect {
        failures: failures[slot],
        distance: Reverse(distance),
        slot: Reverse(slot),
    };
    let mut queue = BinaryHeap::new();
    for (index, slot) in slots.iter().enumerate() {
        let has_givens = slot.cells().any(|at| grid[at].text().is_some());
        queue.push(suspect(index, if has_givens { DISTANCE_WITH_GIVENS } else { FAR_AWAY }));
    }

    let mut order = Vec::new();
    let mut is_ordered = vec![false; slots.len()];
    while let Some(next) = queue.pop() {
        let Reverse(slot) = next.slot;
        if is_ordered[slot] {
            continue;
        }
        is_ordered[slot] = true;
        order.push(slot);

        let distance = if next.failures > 0 { 0 } else { next.distance.0 };
        for at in slots[slot].cells() {
            for neighbour in slots_through[grid.offset(at)].into_iter().flatten() {
                queue.push(suspect(neighbour, distance + 1));
            }
        }
    }
    order
}

/// Shrinks a set of slots that cannot be filled, within a limit on work.
struct CoreFinder<'a> {
    budget: &'a Budget<'a>,
    work_left: u64,
    search_subset: &'a SubsetSearch<'a>,
}

impl CoreFinder<'_> {
    /// A subset of `suspects` that cannot be filled. All of them together must have no solution.
    fn find_core(&mut self, suspects: &[usize]) -> Vec<usize> {
        let mut core = self.unsolvable_prefix(suspects).to_vec();

        // Slots are removed in blocks: a quarter of them at a time at first, and singly at last.
        let mut block_size = core.len().div_ceil(4);
        while block_size > 0 && self.work_left > 0 {
            self.remove_needless_blocks(&mut core, block_size);
            block_size /= 2;
        }
        core
    }

    /// Doubles the length of a prefix of `suspects` until it has no solution.
    fn unsolvable_prefix<'s>(&mut self, suspects: &'s [usize]) -> &'s [usize] {
        let mut length = 1;
        while length < suspects.len() {
            if self.is_proved_unsolvable(&suspects[..length]) {
                return &suspects[..length];
            }
            length *= 2;
        }
        suspects
    }

    /// Removes each block of slots without which the rest still has no solution. It starts from the
    /// back, where the least suspect slots are.
    fn remove_needless_blocks(&mut self, core: &mut Vec<usize>, block_size: usize) {
        let mut end = core.len();
        while end > 0 && self.work_left > 0 {
            let start = end.saturating_sub(block_size);
            let rest = [&core[..start], &core[end..]].concat();
            if !rest.is_empty() && self.is_proved_unsolvable(&rest) {
                *core = rest;
            }
            end = start;
        }
    }

    /// Searches these slots alone. Returns false if they can be filled, or if the work ran out.
    fn is_proved_unsolvable(&mut self, slots: &[usize]) -> bool {
        if self.work_left == 0 || self.budget.is_spent() {
            self.work_left = 0;
            return false;
        }

        let trial_budget = self.budget.subsearch(self.work_left / TRIAL_WORK_DIVISOR);
        let report = (self.search_subset)(slots, &trial_budget);
        self.work_left = self.work_left.saturating_sub(report.work);
        report.end == SearchEnd::Exhausted && report.found == 0
    }
}
