//! Variable ordering: which cell to decide next.
//!
//! The crossed cells are decided first, and among them the most constrained one. A cell is highly
//! constrained if its slots have few words for the number of crossings that they still have open. A
//! letter there has the most consequences. The uncrossed cells come last, because all that can go
//! wrong there is a repeated word.
//!
//! Every cost here is a logarithm, so a product of powers is computed as a weighted sum.

use index_vec::{IndexVec, index_vec};

use super::argmin::ArgMin;
use super::domains::Domains;
use super::model::{CellInfo, Model};
use crate::fill::words::classes::{CLASS_COUNT, SHARED_CLASS, is_single};
use crate::fill::words::packed::byte_at;
use crate::ids::SlotId;

/// Adding this makes every cost positive, as [`ArgMin`] requires.
const COST_OFFSET: f32 = 1000.0;

// The work that is counted for choosing a cell.
const WORK_PER_CHOICE: u64 = 30;
const WORK_PER_CROSSED_CELL: u64 = 4;
const WORK_PER_UNCROSSED_CELL: u64 = 3;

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
    /// Scratch space for the cost of each slot.
    slot_costs: IndexVec<SlotId, f32>,
}

impl VariableOrder {
    pub(super) fn new(model: &Model) -> Self {
        Self { slot_costs: index_vec![0.0; model.slots.len()] }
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

    #[inline(always)]
    fn best_crossed_cell(
        &mut self,
        domains: &mut Domains,
        failures_exponent: f32,
    ) -> Option<CellInfo> {
        let model = domains.model;
        let tuning = &model.tuning;
        let cells = &model.cells.raw[domains.decided_cells..model.crossed_count];
        domains.meter.work += WORK_PER_CHOICE + WORK_PER_CROSSED_CELL * model.crossed_count as u64;

        // First the scratch space counts the undecided crossings of each slot.
        self.slot_costs.raw.fill(0.0);
        for cell in cells {
            let one_if_open = f32::from(!domains.is_decided(cell.slot_cell()));
            for slot in cell.slots {
                self.slot_costs[slot] += one_if_open;
            }
        }

        // Then each count is turned into the cost of its slot.
        let slots = self.slot_costs.iter_mut().zip(domains.lists.word_counts());
        for ((cost, word_count), &failures) in slots.zip(&domains.failures) {
            let open_cells = cost.max(1.0);
            *cost = list_cost(word_count, failures, failures_exponent)
                + tuning.open_cells_exponent * approximate_log2(open_cells);
        }

        cheapest_cell(domains, cells, |cell| {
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
