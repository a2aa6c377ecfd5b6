//! The questions that can be asked of a fill-in.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::WordBank;
use super::belief::Belief;
use super::givens::settling_givens;
use super::model::{Model, check_lengths};
use super::propagate::Search;
use super::spell::{for_each_spelling, spellings};
use crate::budget::Budget;
use crate::explain::conclude;
use crate::grid::{Grid, Position};
use crate::outcome::{Ending, Outcome};
use crate::search::{Plan, Quota, Relay, Report, explore};
use crate::slots::Slot;

/// Most puzzles are solved within this much work a slot, and never need a scout.
const SCOUT_AFTER_PER_SLOT: u64 = 5_000;
/// With this few slots the walk is the better bet even when the puzzle is hard.
const SMALL_PUZZLE: u64 = 64;
const SCOUT_SMALL_AFTER: u64 = 50_000_000;
/// Work spent on a reason for "no solution": in passing, and when that is the question.
const QUICK_REASON: u64 = 300_000;
const THOROUGH_REASON: u64 = 1_000_000_000;

/// A grid and the words that must each go into it exactly once.
pub struct FillIn<'a> {
    grid: &'a Grid,
    words: &'a WordBank,
    slots: Vec<Slot>,
}

/// How many solutions a solvable fill-in has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This one, and provably no other.
    Unique(Grid),
    /// These two, and maybe more.
    Ambiguous(Grid, Grid),
}

/// Whether the search is for one solution, for many, or for a verdict.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    First,
    Many,
    Verdict,
    /// Many, with no use for a reason if there is none.
    Trial,
}

impl<'a> FillIn<'a> {
    /// Pairs a grid, which may have given letters, with its words.
    pub fn new(grid: &'a Grid, words: &'a WordBank) -> Self {
        Self { grid, words, slots: grid.slots() }
    }

    /// Finds one solution.
    pub fn solve(&self, budget: &Budget) -> Outcome<Grid> {
        let (mut grids, ending) = self.first_few(1, Aim::First, budget);
        ending.map(|()| grids.remove(0))
    }

    /// Decides whether there is exactly one solution. With none, looks hard for a small reason.
    pub fn judge(&self, budget: &Budget) -> Outcome<Verdict> {
        let (mut grids, ending) = self.first_few(2, Aim::Verdict, budget);
        ending.map(|()| match (grids.remove(0), grids.pop()) {
            (first, Some(second)) => Verdict::Ambiguous(first, second),
            (only, None) => Verdict::Unique(only),
        })
    }

    /// Cells of `solution` that, as givens, would leave no other solution. None could be left
    /// out, unless proving so is very hard. `None` if the budget runs out.
    pub fn settling_givens(&self, solution: &Grid, budget: &Budget) -> Option<Vec<Position>> {
        settling_givens(self.grid, self.words, solution, budget).map(|(givens, _)| givens)
    }

    /// Visits each solution once, until `visit` breaks.
    pub fn for_each(
        &self,
        budget: &Budget,
        visit: impl FnMut(&Grid) -> ControlFlow<()> + Send,
    ) -> Ending {
        self.visit_grids(Aim::Many, budget, visit)
    }

    /// Counts the solutions, up to `limit`. A stopped search gives the count so far.
    pub fn count(&self, limit: Option<u64>, budget: &Budget) -> (BigUint, Ending) {
        let mut count = BigUint::ZERO;
        let ending = self.with_model(Aim::Many, budget, |model| {
            let each = spellings(model);
            let placings = |limit: u64| limit.div_ceil(u64::try_from(&each).unwrap_or(u64::MAX));
            let quota = Quota::new(limit.map(placings));
            let report = self.explore(model, false, budget, &|_| quota.take());
            count = each * report.found;
            report
        });
        (limit.map_or(count.clone(), |limit| count.min(limit.into())), ending)
    }

    pub(super) fn first_few(
        &self,
        wanted: usize,
        aim: Aim,
        budget: &Budget,
    ) -> (Vec<Grid>, Ending) {
        let mut grids = Vec::new();
        let ending = self.visit_grids(aim, budget, |grid| {
            grids.push(grid.clone());
            if grids.len() < wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        (grids, ending)
    }

    fn visit_grids(
        &self,
        aim: Aim,
        budget: &Budget,
        visit: impl FnMut(&Grid) -> ControlFlow<()> + Send,
    ) -> Ending {
        let relay = Relay::new(visit);
        self.with_model(aim, budget, |model| {
            let mut report = self.explore(model, aim == Aim::First, budget, &|search| {
                // One placing can stand for more grids than could ever be listed.
                for_each_spelling(self.grid, &self.slots, search, |grid| {
                    relay.pass(|visit| visit(grid))?;
                    if aim == Aim::Many && budget.is_spent() {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                })
            });
            relay.settle(&mut report);
            report
        })
    }

    fn with_model(
        &self,
        aim: Aim,
        budget: &Budget,
        search: impl FnOnce(&Model) -> Report,
    ) -> Ending {
        if let Err(obstacle) = check_lengths(self.grid, &self.slots, self.words) {
            return Outcome::Impossible(obstacle);
        }
        let model = |bound: &[bool]| Model::new(self.grid, &self.slots, self.words, bound);
        let report = search(&model(&vec![true; self.slots.len()]));
        let effort = match aim {
            Aim::Trial => 0,
            Aim::Verdict => THOROUGH_REASON,
            Aim::First | Aim::Many => QUICK_REASON + report.work / 50,
        };
        conclude(self.grid, &self.slots, &report, budget, effort, &|slots, budget| {
            let mut bound = vec![false; self.slots.len()];
            slots.iter().for_each(|&slot| bound[slot] = true);
            self.explore(&model(&bound), true, budget, &|_| ControlFlow::Break(()))
        })
    }

    fn explore(
        &self,
        model: &Model,
        first_only: bool,
        budget: &Budget,
        visit: &(dyn Fn(&Search) -> ControlFlow<()> + Sync),
    ) -> Report {
        let scout_after = match self.slots.len() as u64 {
            ..=SMALL_PUZZLE => SCOUT_SMALL_AFTER,
            slots => SCOUT_AFTER_PER_SLOT * slots,
        };
        let scout_after = Belief::is_affordable(model).then_some(scout_after);
        explore(Search::new(model), Plan::whole(first_only, scout_after), budget, visit)
    }
}
