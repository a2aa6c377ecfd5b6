//! Turning "no solution" into a few slots that cannot be filled together.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::budget::Budget;
use crate::grid::Grid;
use crate::outcome::{Ending, Obstacle, Outcome};
use crate::search::{SearchEnd, SearchReport};
use crate::slots::Slot;

/// More slots than this are no help to a reader.
const MAX_BLAMED: usize = 16;
/// Slots named when a search runs out of time.
const MAX_HARDEST: usize = 5;
/// One trial may take this share of the work that is left.
const TRIAL_SHARE: u64 = 4;

/// Searches the puzzle made of only some slots, given by index.
pub(crate) type Trial<'a> = dyn Fn(&[usize], &Budget) -> SearchReport + 'a;

/// Says what a finished search of the whole grid means, spending up to `effort` on a reason.
pub(crate) fn conclude(
    grid: &Grid,
    slots: &[Slot],
    report: &SearchReport,
    budget: &Budget,
    effort: u64,
    trial: &Trial,
) -> Ending {
    let mut suspects: Vec<usize> = (0..slots.len()).collect();
    match report.end {
        SearchEnd::Satisfied => Outcome::Solved(()),
        SearchEnd::Exhausted if report.found > 0 => Outcome::Solved(()),
        SearchEnd::Stopped => {
            suspects.retain(|&slot| report.failures.get(slot) > Some(&0));
            suspects.sort_by_key(|&slot| Reverse(report.failures[slot]));
            Outcome::Stopped(suspects.iter().take(MAX_HARDEST).map(|&slot| slots[slot]).collect())
        }
        SearchEnd::Exhausted => {
            let suspects = spread_from_worst(grid, slots, &report.failures);
            let mut blamed = Inquiry { budget, effort, trial }.shrink(&suspects);
            blamed.sort_unstable();
            Outcome::Impossible(match blamed[..] {
                [slot] => Obstacle::NothingFits(slots[slot]),
                _ if blamed.is_empty() || blamed.len() > MAX_BLAMED => Obstacle::Exhausted,
                _ => Obstacle::Conflict(blamed.iter().map(|&slot| slots[slot]).collect()),
            })
        }
    }
}

/// Orders the slots by failures, then by how near they are to one that came before.
fn spread_from_worst(grid: &Grid, slots: &[Slot], failures: &[u64]) -> Vec<usize> {
    let mut through = vec![[None; 2]; grid.cells().len()];
    for (index, slot) in slots.iter().enumerate() {
        slot.cells().for_each(|at| through[grid.offset(at)][slot.direction as usize] = Some(index));
    }
    // Slots with givens come early at any distance, as they may compete for the same words.
    let has_given = |slot: &Slot| slot.cells().any(|at| grid[at].text().is_some());
    let distance = |slot: &Slot| if has_given(slot) { 2 } else { usize::MAX / 2 };
    let entry = |slot: usize, distance: usize| (failures[slot], Reverse(distance), Reverse(slot));
    let mut open: BinaryHeap<_> = (0..slots.len()).map(|s| entry(s, distance(&slots[s]))).collect();
    let (mut order, mut taken) = (Vec::new(), vec![false; slots.len()]);
    while let Some((failures, Reverse(distance), Reverse(slot))) = open.pop() {
        if !std::mem::replace(&mut taken[slot], true) {
            order.push(slot);
            let next = if failures > 0 { 1 } else { distance + 1 };
            let crossing = slots[slot].cells().flat_map(|at| through[grid.offset(at)]).flatten();
            open.extend(crossing.map(|other| entry(other, next)));
        }
    }
    order
}

struct Inquiry<'a> {
    budget: &'a Budget<'a>,
    effort: u64,
    trial: &'a Trial<'a>,
}

impl Inquiry<'_> {
    /// Finds a short prefix of `suspects` that fails, then drops each slot that it does not need.
    fn shrink(&mut self, suspects: &[usize]) -> Vec<usize> {
        let mut size = 1;
        while size < suspects.len() && !self.refutes(&suspects[..size]) {
            size *= 2;
        }
        let mut blamed = suspects[..size.min(suspects.len())].to_vec();
        let mut stride = blamed.len().div_ceil(4);
        while stride > 0 && self.effort > 0 {
            let mut end = blamed.len();
            while end > 0 && self.effort > 0 {
                let start = end.saturating_sub(stride);
                let rest = [&blamed[..start], &blamed[end..]].concat();
                if !rest.is_empty() && self.refutes(&rest) {
                    blamed = rest;
                }
                end = start;
            }
            stride /= 2;
        }
        // Blaming a whole grid says nothing, unless it is tiny.
        if blamed.len() == suspects.len() && blamed.len() > 4 { Vec::new() } else { blamed }
    }

    fn refutes(&mut self, slots: &[usize]) -> bool {
        if self.effort == 0 || self.budget.is_spent() {
            self.effort = 0;
            return false;
        }
        let report = (self.trial)(slots, &self.budget.subsearch(self.effort / TRIAL_SHARE));
        self.effort = self.effort.saturating_sub(report.work);
        report.end == SearchEnd::Exhausted && report.found == 0
    }
}
