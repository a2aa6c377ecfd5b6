//! Variable ordering: which cell to decide next.
//!
//! The crossed cells are decided first, and among them the most constrained one. A cell is highly
//! constrained if its slots have few words for the number of crossings that they still have open. A
//! letter there has the most consequences.
//!
//! All that can go wrong in an uncrossed cell is a repeated word. So a search of the whole tree leaves
//! those cells until last. But a search for one fill finishes each slot as soon as its crossings are
//! decided. Otherwise many regions of a grid would come to count on the same few words, and would
//! find that out only at the very end.
//!
//! Every cost here is a logarithm, so a product of powers is computed as a weighted sum.

use index_vec::{IndexVec, index_vec};

use super::domains::Domains;
use super::model::{CellInfo, Model};
use super::neighbourhood::Neighbourhood;
use crate::argmin::ArgMin;
use crate::fill::words::classes::{CLASS_COUNT, SHARED_CLASS, is_single};
use crate::fill::words::packed::byte_at;
use crate::ids::SlotId;

/// Adding this makes every cost positive, as [`ArgMin`] requires.
const COST_OFFSET: f32 = 1000.0;

/// A slot that is postponed costs this much more, which outweighs nearly any difference in words.
const POSTPONED_COST: f32 = 20.0;

// The work that is counted for choosing a cell.
const WORK_PER_CHOICE: u64 = 30;
const WORK_PER_CROSSED_CELL: u64 = 4;
const WORK_PER_UNCROSSED_CELL: u64 = 3;
const WORK_PER_SLOT_TO_FINISH: u64 = 2;

/// What makes a slot count as constrained.
#[derive(Clone, Copy)]
pub(super) enum Heuristic {
    /// Only its number of words counts. This is the faster way through the whole tree.
    WordsOnly,
    /// A slot that has often failed counts as having fewer words, as in the *dom/wdeg* heuristic.
    /// This is the faster way to one fill.
    WordsAndFailures,
}

/// A cell that can still hold more than one letter.
pub(super) enum UndecidedCell {
    /// The cell allows several classes.
    SeveralClasses(CellInfo),
    /// The cell is down to the shared class, but its words disagree on which of those letters it
    /// holds. `symbol` is the one to try first.
    SeveralRareLetters { cell: CellInfo, symbol: u8 },
}

#[derive(Clone)]
pub(super) struct VariableOrder {
    /// What each slot costs before its words are considered.
    base_costs: IndexVec<SlotId, f32>,
    /// Scratch space for the number of undecided cells that each slot has.
    open_counts: IndexVec<SlotId, f32>,
    /// Scratch space for the cost of each slot.
    slot_costs: IndexVec<SlotId, f32>,
    /// Scratch space, whose first `open_count` items are the undecided crossed cells.
    open_cells: Vec<CellInfo>,
    open_count: usize,
}

impl VariableOrder {
    pub(super) fn new(model: &Model) -> Self {
        Self {
            base_costs: index_vec![0.0; model.slots.len()],
            open_counts: index_vec![0.0; model.slots.len()],
            slot_costs: index_vec![0.0; model.slots.len()],
            open_cells: model.cells.raw[..model.crossed_count].to_vec(),
            open_count: 0,
        }
    }

    /// Postpones every slot that is not in `focus`.
    pub(super) fn focus_on(&mut self, focus: &Neighbourhood) {
        for (slot, cost) in self.base_costs.iter_mut_enumerated() {
            *cost = if focus.contains(slot) { 0.0 } else { POSTPONED_COST };
        }
    }

    /// The cell to branch on, or `None` if every cell is decided.
    #[inline(always)]
    pub(super) fn next_cell(
        &mut self,
        domains: &mut Domains,
        heuristic: Heuristic,
    ) -> Option<UndecidedCell> {
        let model = domains.model;
        let first = advance_to_undecided(domains)?;
        let failures_exponent = match heuristic {
            Heuristic::WordsOnly => 0.0,
            Heuristic::WordsAndFailures => model.tuning.failures_exponent,
        };

        let best = if domains.decided_cells < model.crossed_count {
            self.count_open_crossings(domains);
            if let Heuristic::WordsAndFailures = heuristic {
                if let Some(cell) = self.cell_to_finish_slot(domains) {
                    return Some(UndecidedCell::SeveralClasses(cell));
                }
                self.count_uncrossed_cells(model);
            }
            self.best_crossed_cell(domains, failures_exponent)
        } else if matches!(first, UndecidedCell::SeveralClasses(_)) && !domains.is_stack_full() {
            best_uncrossed_cell(domains, failures_exponent)
        } else {
            // A slot that has been begun must be finished before the next, or both may count on the
            // same word. Usually its short list sees to that. When the stack is too full to store
            // that list, taking the cells in their order does.
            None
        };

        Some(match best {
            Some(cell) => UndecidedCell::SeveralClasses(cell),
            None => first,
        })
    }

    /// Lists the undecided crossings, and counts them for each slot.
    #[inline(always)]
    fn count_open_crossings(&mut self, domains: &mut Domains) {
        let model = domains.model;
        domains.meter.work += WORK_PER_CHOICE + WORK_PER_CROSSED_CELL * model.crossed_count as u64;

        // A processor cannot predict which cells are decided, so this loop does not branch on that.
        // It writes every cell, and moves on only past the undecided ones.
        let mut open_count = 0;
        for &cell in &model.cells.raw[domains.decided_cells..model.crossed_count] {
            self.open_cells[open_count] = cell;
            open_count += usize::from(!domains.is_decided(cell.slot_cell()));
        }
        self.open_count = open_count;

        self.open_counts.raw.fill(0.0);
        for cell in &self.open_cells[..open_count] {
            for slot in cell.slots {
                self.open_counts[slot] += 1.0;
            }
        }
    }

    /// An undecided cell of a slot whose crossings are all decided. The open crossings must have just
    /// been counted.
    #[inline(always)]
    fn cell_to_finish_slot(&self, domains: &mut Domains) -> Option<CellInfo> {
        let model = domains.model;
        domains.meter.work += WORK_PER_SLOT_TO_FINISH * model.uncrossed_cells.len() as u64;
        for uncrossed in &model.uncrossed_cells {
            if self.open_counts[uncrossed.slot] > 0.0
                || domains.lists.word_count(uncrossed.slot) == 1
            {
                continue;
            }
            let mut cells = model.cells.raw[uncrossed.cells.clone()].iter().copied();
            if let Some(cell) = cells.find(|cell| !domains.is_decided(cell.slot_cell())) {
                return Some(cell);
            }
        }
        None
    }

    /// Adds each slot's uncrossed cells to its count. Without them, a slot that has one crossing left
    /// would look so unconstrained that the search would leave it, and begin somewhere else.
    #[inline(always)]
    fn count_uncrossed_cells(&mut self, model: &Model) {
        for uncrossed in &model.uncrossed_cells {
            self.open_counts[uncrossed.slot] += uncrossed.cells.len() as f32;
        }
    }

    /// The most constrained crossed cell. The open crossings must have just been counted.
    #[inline(always)]
    fn best_crossed_cell(&mut self, domains: &Domains, failures_exponent: f32) -> Option<CellInfo> {
        let model = domains.model;
        let tuning = &model.tuning;
        let word_counts = domains.lists.word_counts();
        for (cost, base_cost, word_count, &failures, open_cells) in itertools::izip!(
            &mut self.slot_costs,
            &self.base_costs,
            word_counts,
            &domains.failures,
            &self.open_counts
        ) {
            *cost = base_cost
                + list_cost(word_count, failures, failures_exponent)
                + tuning.open_cells_exponent * approximate_log2(open_cells.max(1.0));
        }

        cheapest_cell(domains, &self.open_cells[..self.open_count], |cell| {
            let [first, second] = cell.slots.map(|slot| self.slot_costs[slot]);
            first + second + tuning.imbalance_exponent * (first - second).abs()
        })
    }
}

#[inline(always)]
fn best_uncrossed_cell(domains: &mut Domains, failures_exponent: f32) -> Option<CellInfo> {
    let model = domains.model;
    let remaining = &model.cells.raw[domains.decided_cells..];
    let window = &remaining[..remaining.len().min(model.tuning.uncrossed_window)];
    domains.meter.work += WORK_PER_CHOICE + WORK_PER_UNCROSSED_CELL * window.len() as u64;

    cheapest_cell(domains, window, |cell| {
        let slot = cell.slots[0];
        list_cost(domains.lists.word_count(slot), domains.failures[slot], failures_exponent)
    })
}

/// The part of a slot's cost that comes from its words and its failures.
#[inline(always)]
fn list_cost(word_count: u32, failures: f32, failures_exponent: f32) -> f32 {
    approximate_log2(word_count as f32) + failures_exponent * approximate_log2(1.0 + failures)
}

/// The cheapest of the cells that allow several classes. `cost_of_slots` gives the part of a cell's
/// cost that comes from its slots.
#[inline(always)]
fn cheapest_cell(
    domains: &Domains,
    cells: &[CellInfo],
    cost_of_slots: impl Fn(&CellInfo) -> f32,
) -> Option<CellInfo> {
    let classes_exponent = domains.model.tuning.classes_exponent;

    let mut cheapest = ArgMin::new();
    for (index, cell) in cells.iter().enumerate() {
        let class_count = domains.classes(cell.slot_cell()).count_ones();
        let cost = cost_of_slots(cell) + classes_exponent * approximate_log2(class_count as f32);
        cheapest.offer_if(class_count > 1, index, COST_OFFSET + cost);
    }
    Some(cells[cheapest.index()?])
}

/// Moves `decided_cells` on to the first undecided cell, and returns that cell.
#[inline(always)]
fn advance_to_undecided(domains: &mut Domains) -> Option<UndecidedCell> {
    loop {
        let &cell = domains.model.cells.raw.get(domains.decided_cells)?;
        let classes = domains.classes(cell.slot_cell());
        if !is_single(classes) {
            return Some(UndecidedCell::SeveralClasses(cell));
        }

        if classes == 1 << SHARED_CLASS
            && domains.model.lexicon.alphabet.len() > CLASS_COUNT
            && let Some(symbol) = rare_letter_to_try(domains, cell)
        {
            return Some(UndecidedCell::SeveralRareLetters { cell, symbol });
        }
        domains.decided_cells += 1;
    }
}

/// If the words through a cell disagree on its letter, returns one of their letters. The letter of
/// an unused word is preferred.
fn rare_letter_to_try(domains: &mut Domains, cell: CellInfo) -> Option<u8> {
    for slot in cell.slots {
        domains.meter.work += u64::from(domains.lists.word_count(slot));
    }

    let words = || words_through(domains, cell);
    let unused = words().find(|word| domains.is_unused(word.packed, word.length));
    let symbol = unused.or_else(|| words().next())?.symbol;

    let do_words_disagree = words().any(|word| word.symbol != symbol);
    do_words_disagree.then_some(symbol)
}

/// A word that passes through a cell.
struct WordThroughCell<'d> {
    packed: &'d [u64],
    length: usize,
    /// The symbol that it has in that cell.
    symbol: u8,
}

/// The words that the slots of a cell can still take.
fn words_through<'d>(
    domains: &'d Domains,
    cell: CellInfo,
) -> impl Iterator<Item = WordThroughCell<'d>> {
    cell.slots.into_iter().zip(cell.slot_cells).flat_map(move |(slot, slot_cell)| {
        let info = &domains.model.slots[slot];
        let byte = info.byte_of(slot_cell);
        domains.words(slot).map(move |packed| WordThroughCell {
            packed,
            length: info.length,
            symbol: byte_at(packed, byte),
        })
    })
}

/// The logarithm to base 2, to within a tenth.
///
/// The exponent of a float is the whole part of its logarithm, and the mantissa is close to the
/// fractional part. So the bits of the float are the logarithm in fixed point, plus a bias.
#[inline(always)]
fn approximate_log2(value: f32) -> f32 {
    const MANTISSA_SCALE: f32 = (1 << 23) as f32;
    const EXPONENT_BIAS: f32 = 127.0;
    value.to_bits() as i32 as f32 / MANTISSA_SCALE - EXPONENT_BIAS
}
