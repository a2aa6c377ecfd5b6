//! One attempt at a design: place the theme, anneal a pattern, and repair it until it can be filled.
//!
//! The result of an attempt depends only on the request and the attempt's number, unless it is
//! stopped. A high number shows that the request is hard, so later attempts are less particular.

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::anneal::Annealer;
use super::constraints::Constraints;
use super::cost::PatternCost;
use super::lattice::add_lattice;
use super::pattern::BlockPattern;
use super::results::Design;
use super::statistics::LexiconStatistics;
use super::theme::{ScatteredEntries, Theme};
use super::tuning::Tuning;
use crate::budget::Budget;
use crate::fill::{Filler, Options};
use crate::grid::{Grid, Position};
use crate::rules::{ProblemKind, Style};

/// What all the attempts share.
pub(super) struct Designer<'a> {
    /// The constraints that come from the draft. Each attempt adds the theme to a copy of them.
    pub(super) constraints: Constraints,
    pub(super) theme: Theme<'a>,
    pub(super) scattered: ScatteredEntries<'a>,
    pub(super) pattern_cost: PatternCost,
    pub(super) options: &'a Options,
    pub(super) patterns_wanted: usize,
}

/// A placement of the theme, with the pattern that annealing starts from.
struct StartingPoint {
    constraints: Constraints,
    pattern: BlockPattern,
    /// A quick and partly random guess at how well it will turn out. Lower is better.
    rough_cost: f32,
}

/// An attempt that is under way.
pub(super) struct Attempt<'a, 'words> {
    pub(super) designer: &'a Designer<'a>,
    number: usize,
    pub(super) statistics: &'a mut LexiconStatistics<'words>,
    pub(super) rng: Pcg64Mcg,
    budget: &'a Budget<'a>,
    should_stop: &'a dyn Fn() -> bool,
}

/// A pattern that has been filled.
#[derive(Clone)]
pub(super) struct Filled {
    pub(super) constraints: Constraints,
    pub(super) pattern: BlockPattern,
    pub(super) fill: Grid,
}

impl Attempt<'_, '_> {
    /// Tries up to `tries` times to fill the annealer's pattern, and repairs it after each failure.
    pub(super) fn fill_or_repair(
        &mut self,
        mut annealer: Annealer,
        tries: usize,
    ) -> Option<Filled> {
        let designer = self.designer;
        for _ in 0..tries {
            if (self.should_stop)() {
                return None;
            }

            let grid = annealer.constraints.grid_with(&annealer.pattern);
            if designer.keeps_rules(&grid, &annealer.pattern) {
                let options = Options { seed: self.rng.next_u64(), ..designer.options.clone() };
                let filler =
                    Filler::with_lexicon(&grid, self.statistics.lexicon(), options).ok()?;
                match filler.probe(&self.budget.subsearch(designer.fill_work(self.number))) {
                    Ok(fill) => {
                        let Annealer { constraints, pattern, .. } = annealer;
                        return Some(Filled { constraints, pattern, fill });
                    }
                    Err(failures) => annealer.learn_from_failures(&failures),
                }
            }
            annealer.run(designer.tuning().repair_schedule, self.statistics, &mut self.rng);
        }
        None
    }
}

impl Designer<'_> {
    pub(super) fn tuning(&self) -> &Tuning {
        &self.pattern_cost.tuning
    }

    /// Returns whether an attempt may use words that score below all the preferred scores. After
    /// the strict attempts, every second one may.
    pub(super) fn uses_all_words(&self, number: usize) -> bool {
        !self.options.preferred_scores.is_empty()
            && number >= self.tuning().strict_attempts
            && number % 2 == 1
    }

    /// Makes the attempt with this number, using the words that `statistics` describes.
    ///
    /// Returns `None` if no pattern could be filled, or if `should_stop` ended the attempt.
    pub(super) fn attempt(
        &self,
        number: usize,
        statistics: &mut LexiconStatistics,
        budget: &Budget,
        should_stop: &dyn Fn() -> bool,
    ) -> Option<Design> {
        let tuning = self.tuning();
        let mut rng = self.rng_for(number);
        statistics.clear_if_too_large();

        let mut annealer = self.choose_annealer(number, statistics, &mut rng, should_stop)?;
        annealer.run(tuning.main_schedule, statistics, &mut rng);

        let mut attempt = Attempt { designer: self, number, statistics, rng, budget, should_stop };
        let mut filled = attempt.fill_or_repair(annealer, tuning.fills_per_attempt)?;
        if self.scattered.has_optional() {
            let wanted = self.constraints.cell_count().div_ceil(tuning.cells_per_optional_entry);
            filled = attempt.add_optional_entries(filled, wanted);
        }

        let Filled { pattern, constraints, .. } = &filled;
        Some(Design {
            pattern: constraints.grid_with(pattern),
            fill: filled.fill.clone(),
            cost: self.pattern_cost.total(pattern, constraints),
            is_usual: self.pattern_cost.is_usual(pattern, constraints),
        })
    }

    fn rng_for(&self, number: usize) -> Pcg64Mcg {
        // The seed is scrambled first, so that neighbouring seeds do not share their attempts.
        let scrambled_seed = Pcg64Mcg::seed_from_u64(self.options.seed).next_u64();
        Pcg64Mcg::seed_from_u64(scrambled_seed ^ number as u64)
    }

    /// Returns the work that one fill may take. Later attempts are given more.
    fn fill_work(&self, number: usize) -> u64 {
        let tuning = self.tuning();
        let cell_count = self.constraints.cell_count() as u64;
        let multiplier = (1 + number / tuning.strict_attempts) as u64;
        tuning.fill_work_per_cell * cell_count * multiplier
    }

    /// Checks a pattern against the rules themselves. To the annealer, most of them are only costs.
    fn keeps_rules(&self, grid: &Grid, pattern: &BlockPattern) -> bool {
        if !self.pattern_cost.is_within_limits(pattern, &self.constraints)
            || grid.slots().is_empty()
        {
            return false;
        }
        let problems = self.constraints.rules.review(grid);
        problems.iter().all(|problem| problem.kind == ProblemKind::Related)
    }

    /// Anneals a few starting points briefly, and returns the annealer that did best.
    fn choose_annealer(
        &self,
        number: usize,
        statistics: &mut LexiconStatistics,
        rng: &mut Pcg64Mcg,
        should_stop: &dyn Fn() -> bool,
    ) -> Option<Annealer> {
        let tuning = self.tuning();
        let mut pattern_cost = self.pattern_cost;
        let steps = (number % tuning.shortfall_cycle) as f32;
        pattern_cost.tuning.shortfall_cost *= 1.0 + tuning.shortfall_growth * steps;

        let mut annealers = Vec::new();
        for _ in 0..tuning.starts_per_attempt {
            if should_stop() {
                return None;
            }
            if let Some(start) = self.choose_starting_point(number, rng) {
                let mut annealer = Annealer::new(start.constraints, start.pattern, pattern_cost);
                annealer.run(tuning.trial_schedule, statistics, rng);
                annealers.push(annealer);
            }
        }
        annealers.into_iter().min_by(|a, b| a.cost.total_cmp(&b.cost))
    }

    /// Returns the most promising of a few random starting points.
    fn choose_starting_point(&self, number: usize, rng: &mut Pcg64Mcg) -> Option<StartingPoint> {
        (0..self.tuning().draws_per_start)
            .filter_map(|_| self.random_starting_point(number, rng))
            .min_by(|a, b| a.rough_cost.total_cmp(&b.rough_cost))
    }

    /// Places the theme at random. Returns `None` if the places that were drawn do not fit together.
    fn random_starting_point(&self, number: usize, rng: &mut Pcg64Mcg) -> Option<StartingPoint> {
        let tuning = self.tuning();
        let mut theme = self.theme.clone();
        if number >= tuning.strict_attempts {
            theme.shuffle(rng);
        }

        let mut constraints = self.constraints.clone();
        let seam_blocks = match constraints.rules.style {
            Style::British => add_lattice(&mut constraints, tuning, rng),
            Style::American => Vec::new(),
        };

        let max_leeway = tuning.max_leeway + number as f32 * tuning.leeway_growth;
        let leeway = rng.random_range(tuning.min_leeway..max_leeway);
        let constraints = theme.place(constraints, leeway, rng)?;
        let mut constraints = self.scattered.place(constraints, tuning, rng)?;
        if self.needs_variety(number) {
            require_random_blocks(&mut constraints, rng);
        }

        let mut pattern = constraints.required_blocks;
        for at in seam_blocks {
            // A block that a letter is in the way of is left out.
            let _ = constraints.add_block(&mut pattern, at);
        }
        constraints.add_forced_blocks(&mut pattern).ok()?;

        let rough_cost = pattern.cheater_count() as f32
            + self.pattern_cost.of_theme(&constraints)
            + rng.random_range(0.0..tuning.start_noise);
        Some(StartingPoint { constraints, pattern, rough_cost })
    }

    /// Returns whether an attempt should be forced away from the best pattern.
    ///
    /// On a small grid, every attempt would otherwise end at the same one.
    fn needs_variety(&self, number: usize) -> bool {
        let tuning = self.tuning();
        self.patterns_wanted > 1
            && number >= tuning.min_attempts
            && number.is_multiple_of(tuning.variety_period)
    }
}

/// Requires one or two blocks at random, with their twins.
fn require_random_blocks(constraints: &mut Constraints, rng: &mut Pcg64Mcg) {
    for _ in 0..rng.random_range(1..=2) {
        let row = rng.random_range(0..constraints.height());
        let column = rng.random_range(0..constraints.width());
        // A block that a letter is in the way of is left out.
        let _ = constraints.require_block(Position::new(row, column));
    }
}
