//! A dictionary fill as the search driver sees it: the state, the propagation and the branching.
//!
//! A search is either *plain* or *guided*. A plain search tries letters in the order of their
//! symbols, which is the quickest way to visit every fill. A guided search spends time on choosing
//! promising letters, so as to reach one good fill soon. Both cover the whole tree if they run on.

use fearless_simd::dispatch;
use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::domains::Domains;
use super::model::Model;
use super::propagate::{propagate, propagate_root};
use super::queue::Laziness;
use super::repair::IterativeRepair;
use super::score_bound::{choose_band, require_min_score};
use super::value_order::ValueOrder;
use super::variable_order::{Heuristic, UndecidedCell, VariableOrder};
use crate::budget::Budget;
use crate::fill::words::classes::{ClassSet, lowest_class};
use crate::fill::words::packed::CHUNK_BYTES;
use crate::ids::SlotCellId;
use crate::search::{Branch, Space, Stopped};

/// A thread's number goes this far up in a seed, well clear of the number of any restart.
const THREAD_SEED_SHIFT: u32 = 40;

/// Varies a seed so that each thread has its own. Thread 0 keeps the seed as it is.
pub(crate) fn seed_for_thread(seed: u64, thread: u64) -> u64 {
    seed ^ (thread << THREAD_SEED_SHIFT)
}

/// A statement about a fill that the search can branch on.
#[derive(Clone, Copy)]
pub(crate) enum Choice {
    /// The slot cell holds this class, which is a letter or a score band.
    Class(SlotCellId, u8),
    /// The slot cell holds the letter with this symbol, which is one of those that share a class.
    RareLetter(SlotCellId, u8),
}

/// The state of a dictionary fill, together with the heuristics that search it.
#[derive(Clone)]
pub(crate) struct FillSpace<'m> {
    pub(crate) domains: Domains<'m>,
    /// The least total that a fill must have, as [`Model::band_value`] counts it.
    pub(super) score_target: Option<i64>,
    variable_order: VariableOrder,
    /// This is present only in a guided search.
    pub(super) value_order: Option<ValueOrder>,
    /// This is present only in the copy that makes restarts.
    repair: Option<IterativeRepair>,
    /// The seed from which the restarts draw theirs.
    seed: u64,
    /// The cell at which a plain search has just ruled a class out, if nothing else has changed.
    /// Choosing a cell afresh would only find that one again.
    cell_to_revisit: Option<SlotCellId>,
}

impl<'m> FillSpace<'m> {
    /// A plain search.
    pub(crate) fn plain(model: &'m Model<'m>, budget: &Budget<'m>) -> Self {
        Self::new(model, Laziness::DelayFresh, budget)
    }

    /// A plain search whose propagation draws every consequence at once.
    pub(crate) fn eager(model: &'m Model<'m>, budget: &Budget<'m>) -> Self {
        Self::new(model, Laziness::Eager, budget)
    }

    /// A guided search.
    pub(crate) fn guided(model: &'m Model<'m>, seed: u64, budget: &Budget<'m>) -> Self {
        let mut value_order = ValueOrder::new(model, seed, model.tuning.score_bias);
        // Chance only serves to make seeds differ, so the usual seed goes without it.
        if seed == 0 {
            value_order = value_order.with_random_choices(0);
        }
        Self {
            value_order: Some(value_order),
            seed,
            ..Self::new(model, Laziness::DelayFreshAndLong, budget)
        }
    }

    fn new(model: &'m Model<'m>, laziness: Laziness, budget: &Budget<'m>) -> Self {
        Self {
            domains: Domains::new(model, laziness, budget),
            score_target: None,
            variable_order: VariableOrder::new(model),
            value_order: None,
            repair: None,
            seed: 0,
            cell_to_revisit: None,
        }
    }

    /// Allows only the score bands that reach `min_score`, if there is one. Call this before the
    /// search starts.
    pub(crate) fn with_min_score(mut self, min_score: Option<i32>) -> Self {
        if let Some(min_score) = min_score {
            require_min_score(&mut self.domains, min_score);
        }
        self
    }

    /// Makes a guided search take less care over its letters once it has done this much work.
    /// Restarts are not affected.
    pub(crate) fn with_small_samples_after(mut self, work: u64) -> Self {
        if let Some(value_order) = &mut self.value_order {
            value_order.small_samples_after = work;
        }
        self
    }

    pub(crate) fn is_guided(&self) -> bool {
        self.value_order.is_some()
    }

    /// The next choice to branch on, or `None` if the state is a solution.
    #[inline(always)]
    fn next_branch(&mut self) -> Option<Branch<Choice>> {
        // A restart begins by choosing again the letters that it keeps from earlier restarts.
        if let Some(repair) = &mut self.repair
            && let Some(choice) = repair.next_choice(&mut self.domains)
        {
            return Some(even_branch(choice));
        }

        // With a score target, the bands are chosen before the letters.
        if let Some(target) = self.score_target
            && let Some(value_order) = &mut self.value_order
            && let Some(choice) = choose_band(&mut self.domains, target, &mut value_order.rng)
        {
            return Some(even_branch(choice));
        }

        if let Some(slot_cell) = self.cell_to_revisit {
            let classes = self.domains.classes(slot_cell);
            return Some(class_branch(slot_cell, lowest_class(classes), classes));
        }

        let heuristic =
            if self.is_guided() { Heuristic::WordsAndFailures } else { Heuristic::WordsOnly };
        let cell = match self.variable_order.next_cell(&mut self.domains, heuristic)? {
            UndecidedCell::SeveralClasses(cell) => cell,
            UndecidedCell::SeveralRareLetters { cell, symbol } => {
                return Some(even_branch(Choice::RareLetter(cell.slot_cell(), symbol)));
            }
        };

        let classes = self.domains.classes(cell.slot_cell());
        let class = match &mut self.value_order {
            Some(value_order) => value_order.best_class(&mut self.domains, cell),
            None => lowest_class(classes),
        };
        Some(class_branch(cell.slot_cell(), class, classes))
    }
}

/// A branch on one of the `classes` that a slot cell allows.
#[inline(always)]
fn class_branch(slot_cell: SlotCellId, class: usize, classes: ClassSet) -> Branch<Choice> {
    let share = 1.0 / f64::from(classes.count_ones());
    Branch { choice: Choice::Class(slot_cell, class as u8), share }
}

/// A branch whose two sides are taken to be of equal size, for lack of a better estimate.
#[inline(always)]
fn even_branch(choice: Choice) -> Branch<Choice> {
    Branch { choice, share: 0.5 }
}

impl Space for FillSpace<'_> {
    type Choice = Choice;

    fn start(&mut self) -> Result<bool, Stopped> {
        propagate_root(&mut self.domains)
    }

    fn choose(&mut self) -> Result<Option<Branch<Choice>>, Stopped> {
        Ok(dispatch!(self.domains.simd_level, _ => self.next_branch()))
    }

    fn assume(&mut self, choice: Choice, holds: bool) -> Result<bool, Stopped> {
        if let Some(value_order) = &mut self.value_order {
            value_order.is_after_refutation = !holds;
        }

        self.cell_to_revisit = None;
        let domains = &mut self.domains;
        match choice {
            Choice::Class(slot_cell, class) if holds => domains.choose_class(slot_cell, class),
            Choice::Class(..) if domains.backjumper.can_jump() => return Ok(false),
            Choice::Class(slot_cell, class) => {
                domains.rule_out_class(slot_cell, class);
                if domains.queue.is_empty() && self.value_order.is_none() {
                    self.cell_to_revisit = Some(slot_cell);
                    return Ok(true);
                }
            }
            Choice::RareLetter(slot_cell, symbol) if holds => {
                domains.retain_letters(slot_cell, |other| other == symbol);
            }
            Choice::RareLetter(slot_cell, symbol) => {
                domains.retain_letters(slot_cell, |other| other != symbol);
            }
        }
        propagate(domains, self.score_target)
    }

    fn save(&mut self) {
        self.domains.save();
    }

    fn restore(&mut self) -> bool {
        self.cell_to_revisit = None;
        self.domains.restore();
        true
    }

    fn max_bytes(&self) -> usize {
        let model = self.domains.model;

        // Beyond its limit, the stack takes only short lists that have halved. So the lists that one
        // slot adds there come to less than twice the size of a short list.
        let chunks_per_fill = model.slot_cell_count() / CHUNK_BYTES;
        let short_lists = 2 * model.tuning.short_list_words as usize * chunks_per_fill;
        let stack_bytes = CHUNK_BYTES * (model.stack_limit + short_lists);

        // A vector may have room for twice what it holds.
        2 * stack_bytes
    }

    fn begin_restart(&mut self, worker: u64, restart: u64) -> u64 {
        let model = self.domains.model;
        let tuning = &model.tuning;

        // The seed is scrambled first, so that neighbouring seeds do not share their restarts.
        let scrambled_seed = Pcg64Mcg::seed_from_u64(self.seed).next_u64();
        let seed = seed_for_thread(scrambled_seed, worker) ^ restart;

        // A restart is always guided, even if the complete search is plain.
        let score_bias = tuning.score_bias / (1.0 + restart as f32 * tuning.score_bias_decay);
        let value_order = ValueOrder::new(model, seed, score_bias);
        self.value_order = Some(value_order.with_random_choices(tuning.restart_random_choices));
        self.domains.queue.laziness = Laziness::DelayFreshAndLong;

        let repair = self.repair.get_or_insert_with(|| IterativeRepair::new(model));
        let freed = repair.begin_restart(&mut self.domains, &mut Pcg64Mcg::seed_from_u64(!seed));
        self.variable_order.focus_on(&freed);
        self.domains.decay_failures(tuning.restart_failures_kept);
        tuning.restart_dead_ends
    }

    fn work(&self) -> u64 {
        self.domains.meter.work
    }

    fn failures(&self) -> Vec<u64> {
        // Each restart forgets some of the failures, so there they are not true counts.
        if self.repair.is_some() {
            return Vec::new();
        }
        self.domains.failures.iter().map(|failures| failures.ceil() as u64).collect()
    }
}
