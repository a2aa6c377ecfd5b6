//! The questions that a constructor asks of a grid.

use std::ops::ControlFlow;
use std::sync::OnceLock;

use super::deal::{Deal, deal};
use super::dictionary::{Dictionary, TooManyLetters};
use super::domains::Fill;
use super::improve::improve;
use super::lexicon::Lexicon;
use super::model::Model;
use super::options::{Options, Shard};
use super::packed::byte_at;
use super::pattern::Pattern;
use super::score::require_score;
use super::space::Search;
use super::tuning::Tuning;
use crate::budget::Budget;
use crate::explain::conclude;
use crate::grid::{Cell, Grid};
use crate::ids::SlotId;
use crate::outcome::{Ending, Obstacle, Outcome};
use crate::search::{
    SearchEnd, SearchPlan, SearchReport, SharedVisitor, SolutionLimit, Stopped, run_search,
    shard_subtrees,
};
use crate::slots::Slot;

/// The scores of a fill's entries.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scores {
    /// Their mean.
    pub mean: f64,
    /// The lowest.
    pub lowest: i32,
}

/// A grid and the dictionary to fill it from.
///
/// No entry appears twice. A finished entry stays even if it is not listed. A slot with some
/// deferred cells must have a word that fits its other cells.
pub struct Filler<'a> {
    pub(super) grid: &'a Grid,
    /// Those with a cell that is not deferred.
    pub(super) slots: Vec<Slot>,
    pub(super) lexicon: Lexicon,
    pub(super) options: Options,
    pub(super) tuning: Tuning,
}

impl<'a> Filler<'a> {
    /// Prepares the words that the grid can use. For several grids, see [`Self::with_lexicon`].
    pub fn new(
        grid: &'a Grid,
        dictionary: Dictionary,
        options: Options,
    ) -> Result<Self, TooManyLetters> {
        let filler =
            Self::with_lexicon(grid, &Lexicon::new(dictionary, options.min_score), options)?;
        filler.slots.iter().for_each(|slot| _ = filler.lexicon.stock(grid.spots(slot).len()));
        Ok(filler)
    }

    /// Pairs a grid with a lexicon, whose words are shared and not copied.
    ///
    /// A [`min_score`](Options::min_score) above the lexicon's own is obeyed, at the cost of a copy.
    pub fn with_lexicon(
        grid: &'a Grid,
        lexicon: &Lexicon,
        options: Options,
    ) -> Result<Self, TooManyLetters> {
        let lexicon = lexicon.for_grid(grid, options.min_score)?;
        Ok(Self { grid, slots: slots_to_fill(grid), lexicon, options, tuning: Tuning::DEFAULT })
    }

    /// The same words and options on a grid that has no letter that this one lacks.
    pub(super) fn on<'g>(&self, grid: &'g Grid) -> Filler<'g> {
        let (lexicon, options) = (self.lexicon.clone(), self.options.clone());
        Filler { grid, slots: slots_to_fill(grid), lexicon, options, tuning: self.tuning }
    }

    /// Finds one fill, leaning to high scores.
    pub fn first(&self, budget: &Budget) -> Outcome<Grid> {
        let Ok(model) = self.model(&self.slots, budget) else {
            return Outcome::Stopped(Vec::new());
        };
        let effort = self.tuning.preference_effort_per_slot * self.slots.len() as u64;
        let subsearch = budget.subsearch(effort.max(self.tuning.preference_effort));
        for &score in &self.options.preferred_scores {
            let fill = match self.deal(&model, Some(score), budget) {
                Deal::Own(fill) => Some(self.drawn(&model, &fill)),
                Deal::TooFew => None,
                Deal::Unknown => self.hunt(&model, Some(score), &subsearch).0,
            };
            if let Some(fill) = fill {
                return Outcome::Solved(fill);
            }
        }
        if let Deal::Own(fill) = self.deal(&model, None, budget) {
            return Outcome::Solved(self.drawn(&model, &fill));
        }
        self.any_fill(&model, budget)
    }

    pub(super) fn any_fill(&self, model: &Model, budget: &Budget) -> Outcome<Grid> {
        match self.hunt(model, None, budget) {
            (Some(fill), _) => Outcome::Solved(fill),
            (None, report) => {
                let ending = self.conclude(&report, budget, self.tuning.thorough_reason);
                ending.map(|()| unreachable!("a search that found no fill is not solved"))
            }
        }
    }

    /// One fill, or else how often each slot failed. No time goes on finding a reason.
    pub(crate) fn probe(&self, budget: &Budget) -> Result<Grid, Vec<(Slot, u64)>> {
        let model = self.model(&self.slots, budget).map_err(|Stopped| Vec::new())?;
        let (fill, report) = self.hunt(&model, None, budget);
        fill.ok_or_else(|| self.slots.iter().copied().zip(report.failures).collect())
    }

    /// Looks for better fills than `fill` until the budget is spent, and returns the best: that with
    /// the most letters in [preferred](Dictionary::prefer) words, and then the highest score.
    ///
    /// # Panics
    ///
    /// If `fill` is not one of this filler's fills.
    pub fn improve(&self, fill: &Grid, budget: &Budget) -> Grid {
        let mut grid = fill.clone();
        if let Ok(model) = self.model(&self.slots, budget)
            && let Some(first) = self.words_of(&model, fill, budget)
        {
            let best = improve(&model, first, self.options.seed, budget);
            draw(&model, &mut grid, |slot| &best[slot]);
        }
        grid
    }

    /// Visits each fill once, until `visit` breaks. A shard with no fill ends as impossible.
    pub fn for_each(
        &self,
        shard: Option<Shard>,
        budget: &Budget,
        visit: impl FnMut(&Grid) -> ControlFlow<()> + Send,
    ) -> Ending {
        let relay = SharedVisitor::new((self.grid.clone(), visit), budget);
        let mut report = self.exhaust(shard, budget, &|Search { domains, .. }| {
            relay.visit(|(grid, visit)| {
                draw(domains.model, grid, |slot| domains.word(slot));
                visit(grid)
            })
        });
        relay.correct_report(&mut report);
        self.conclude_all(shard, &report, budget)
    }

    /// Counts the fills, up to `limit`. A stopped search gives the count so far.
    pub fn count(
        &self,
        shard: Option<Shard>,
        limit: Option<u64>,
        budget: &Budget,
    ) -> (u64, Ending) {
        let quota = SolutionLimit::new(limit);
        let report = self.exhaust(shard, budget, &|_| quota.count_solution());
        (report.found.min(limit.unwrap_or(u64::MAX)), self.conclude_all(shard, &report, budget))
    }

    /// The scores of those entries of `fill` that are complete and usable, if there are any.
    pub fn scores(&self, fill: &Grid) -> Option<Scores> {
        let score = |slot| self.lexicon.score(&fill.entry(&slot)?);
        let scores: Vec<i32> = self.grid.slots().into_iter().filter_map(score).collect();
        let mean = scores.iter().map(|&score| f64::from(score)).sum::<f64>() / scores.len() as f64;
        Some(Scores { mean, lowest: *scores.iter().min()? })
    }

    pub(super) fn model(&self, slots: &[Slot], budget: &Budget) -> Result<Model<'_>, Stopped> {
        Model::new((self.grid, slots), &self.lexicon, (self.tuning, &self.options), budget)
    }

    /// Searches for one fill, if need be only among the words that reach a score.
    pub(super) fn hunt(
        &self,
        model: &Model,
        score: Option<i32>,
        budget: &Budget,
    ) -> (Option<Grid>, SearchReport) {
        let (mut root, found) =
            (search_from(model, Some(self.options.seed), score, budget), OnceLock::new());
        root.thrifty_after = self.tuning.proving_after;
        let report = run_search(
            root,
            SearchPlan::whole_tree(crate::search::Goal::FirstSolution, Some(0), self.tuning.driver),
            budget,
            &|search| {
                let _ = found.set(self.drawn(model, &search.domains.fill()));
                ControlFlow::Break(())
            },
        );
        (found.into_inner(), report)
    }

    /// The seed's own fill among those that reach a score, if the grid is small.
    fn deal(&self, model: &Model, score: Option<i32>, budget: &Budget) -> Deal {
        let Options { seed, ref preferred_scores, .. } = self.options;
        if seed == 0 || model.cells.len() > self.tuning.small_grid {
            return Deal::Unknown;
        }
        // Variety is worth a later preferred score, but no less than the last.
        let must_repeat = score.is_none() || score.as_ref() == preferred_scores.last();
        deal(|seed| search_from(model, seed, score, budget), seed, must_repeat)
            .unwrap_or(Deal::Unknown)
    }

    pub(super) fn drawn(&self, model: &Model, fill: &Fill) -> Grid {
        let mut grid = self.grid.clone();
        draw(model, &mut grid, |slot| &fill[slot]);
        grid
    }

    pub(super) fn exhaust(
        &self,
        shard: Option<Shard>,
        budget: &Budget,
        visit: &(dyn Fn(&Search) -> ControlFlow<()> + Sync),
    ) -> SearchReport {
        let Ok(model) = self.model(&self.slots, budget) else { return SearchReport::default() };
        let seed = Some(self.options.seed).filter(|&seed| seed > 0 && shard.is_none());
        let root = Search::new(&model, seed, budget);
        let mut plan = SearchPlan::whole_tree(
            crate::search::Goal::AllSolutions,
            Some(self.tuning.scout_for_all_after),
            self.tuning.driver,
        );
        if let Some(Shard { part, parts }) = shard {
            let tasks = shard_subtrees(root.clone(), part - 1, parts, &plan.tuning, budget);
            let Ok(tasks) = tasks else { return SearchReport::default() };
            (plan.subtrees, plan.restarts_after) = (tasks, None);
        }
        run_search(root, plan, budget, visit)
    }

    fn conclude_all(&self, shard: Option<Shard>, report: &SearchReport, budget: &Budget) -> Ending {
        match (shard, report.end, report.found) {
            // No slot is to blame for an empty shard.
            (Some(_), SearchEnd::Exhausted, 0) => Outcome::Impossible(Obstacle::Exhausted),
            _ => self.conclude(report, budget, self.tuning.quick_reason),
        }
    }

    fn conclude(&self, report: &SearchReport, budget: &Budget, effort: u64) -> Ending {
        conclude(self.grid, &self.slots, report, budget, effort, &|chosen, budget| {
            let model =
                self.model(&Vec::from_iter(chosen.iter().map(|&at| self.slots[at])), budget);
            model.map(|model| self.hunt(&model, None, budget).1).unwrap_or_default()
        })
    }

    /// Finds each entry of `fill` in its slot's stock, unless the budget runs out.
    pub(super) fn words_of(&self, model: &Model, fill: &Grid, budget: &Budget) -> Option<Fill> {
        let words = self.slots.iter().zip(&model.slots).map(|(slot, info)| {
            let entry = Pattern::new(&fill.spots(slot), &self.lexicon.alphabet).filter(|entry| {
                entry.length == info.length && (entry.is_finished || info.is_partial)
            });
            let word = entry.and_then(|entry| entry.matches(&info.stock.words).next());
            (!budget.is_spent()).then_some(word.expect("a fill of this grid").to_vec())
        });
        words.collect()
    }
}

/// A search among the words that reach `score`, which is a hunt if there is a seed.
fn search_from<'m>(
    model: &'m Model,
    seed: Option<u64>,
    score: Option<i32>,
    budget: &Budget<'m>,
) -> Search<'m> {
    let mut search = Search::new(model, seed, budget);
    score.inspect(|&score| require_score(&mut search.domains, score));
    search
}

fn slots_to_fill(grid: &Grid) -> Vec<Slot> {
    let mut slots = grid.slots();
    slots.retain(|slot| slot.cells().any(|at| grid[at] != Cell::Deferred));
    slots
}

/// Writes each slot's word into the open cells.
pub(super) fn draw<'w>(model: &Model, grid: &mut Grid, word_of: impl Fn(SlotId) -> &'w [u64]) {
    for (cell, &at) in model.cells.iter().zip(&model.positions) {
        let byte = model.slots[cell.slots[0]].byte_of(cell.lanes[0]);
        grid[at].write(model.lexicon.alphabet.spell(byte_at(word_of(cell.slots[0]), byte).into()));
    }
}
