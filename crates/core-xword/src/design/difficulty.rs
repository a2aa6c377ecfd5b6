//! Estimates how hard a pattern will be to fill, from the word list alone and with no search.
//!
//! This is the first-moment method. Suppose that each slot's word were drawn at random. Then the
//! expected number of fills would be the product of every slot's number of words, and every cell's
//! chance that its two words agree.
//!
//! The logarithm of that product is shared out among the open cells, and each cell's part is called
//! its *surplus*. A region whose cells have little surplus has few fills, however easy the rest of
//! the grid is. So each cell has a target surplus. The amount by which a slot's cells together miss
//! their targets is its *shortfall*, and that is what the slot is charged for.

use super::constraints::Constraints;
use super::pattern::{BlockPattern, LINE_CAPACITY, Line, runs};
use super::statistics::{CellStatisticsId, LexiconStatistics, NO_STATISTICS, SlotStatistics};
use super::tuning::Tuning;
use crate::grid::{Cell, Direction, Grid};
use crate::slots::Slot;

/// The surpluses of one pattern. Tables with an item for each cell are indexed by [`Grid::offset`].
#[derive(Clone)]
pub(super) struct Estimate {
    /// The pattern that is described, or `None` before the first update.
    pattern: Option<BlockPattern>,
    /// The statistics of each cell, across and down.
    cell_statistics: Vec<[CellStatisticsId; 2]>,
    /// The surplus of each cell, or `None` if its two slots have no letter in common.
    surpluses: Vec<Option<f32>>,
    /// For each direction and line, the number of its slots that no word fits.
    unfillable_slots: [[u8; LINE_CAPACITY]; 2],
}

impl Estimate {
    pub(super) fn new(cell_count: usize) -> Self {
        Self {
            pattern: None,
            cell_statistics: vec![[NO_STATISTICS; 2]; cell_count],
            surpluses: vec![Some(0.0); cell_count],
            unfillable_slots: [[0; LINE_CAPACITY]; 2],
        }
    }

    /// Copies an estimate for the same grid, without allocating.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.pattern = other.pattern;
        self.cell_statistics.copy_from_slice(&other.cell_statistics);
        self.surpluses.copy_from_slice(&other.surpluses);
        self.unfillable_slots = other.unfillable_slots;
    }
}

/// Makes and prices the estimates for patterns that share one set of constraints.
pub(super) struct DifficultyEstimator {
    /// The statistics of each slot that has been met, indexed by [`slot_index`]. This saves spelling
    /// the slot out and hashing that text.
    slot_statistics: Vec<Option<SlotStatistics>>,
    /// The surplus that each cell should have, or `None` if the cell has a letter.
    targets: Vec<Option<f32>>,
}

impl DifficultyEstimator {
    pub(super) fn new(constraints: &Constraints, tuning: &Tuning) -> Self {
        let letters = &constraints.letters;
        let target_of = |cell: &Cell| (*cell == Cell::Open).then_some(tuning.target_surplus);
        let targets = letters.cells().iter().map(target_of).collect();

        // A given entry has its word, whether or not the lexicon lists it.
        let given = SlotStatistics { has_words: true, first_open_cell: NO_STATISTICS };
        let mut slot_statistics = vec![None; constraints.cell_count() * SLOTS_PER_CELL];
        for entry in &constraints.given_entries {
            slot_statistics[slot_index(entry, letters)] = Some(given);
        }

        Self { slot_statistics, targets }
    }

    /// Raises the target surplus of a slot's open cells, so that a hard slot there costs more.
    pub(super) fn raise_target(&mut self, slot: &Slot, increase: f32, constraints: &Constraints) {
        for at in slot.cells() {
            if let Some(target) = &mut self.targets[constraints.letters.offset(at)] {
                *target += increase;
            }
        }
    }

    /// Makes an estimate describe `pattern`. Only the lines that have changed are looked at.
    pub(super) fn update(
        &mut self,
        estimate: &mut Estimate,
        pattern: &BlockPattern,
        constraints: &Constraints,
        statistics: &mut LexiconStatistics,
    ) {
        for direction in Direction::BOTH {
            for line in pattern.lines(direction) {
                let old_white = estimate.pattern.as_ref().map(|old| old.white_cells(line));
                if old_white != Some(pattern.white_cells(line)) {
                    self.update_line(estimate, pattern, line, &constraints.letters, statistics);
                }
            }
        }
        estimate.pattern = Some(*pattern);
    }

    fn update_line(
        &mut self,
        estimate: &mut Estimate,
        pattern: &BlockPattern,
        line: Line,
        letters: &Grid,
        statistics: &mut LexiconStatistics,
    ) {
        let direction = line.direction as usize;
        let offset_of = |cell: usize| letters.offset(line.position(cell));

        // First find the statistics that each cell of the line has in the line's direction.
        let mut ids = [NO_STATISTICS; LINE_CAPACITY];
        let mut unfillable_slots = 0;
        for run in runs(pattern.white_cells(line)) {
            let slot = line.slot(run);
            let slot_statistics = *self.slot_statistics[slot_index(&slot, letters)]
                .get_or_insert_with(|| statistics.of_slot(&slot, letters));
            if !slot_statistics.has_words {
                unfillable_slots += 1;
                continue;
            }

            let open_cells = run.cells().filter(|&cell| self.targets[offset_of(cell)].is_some());
            for (open_cells_before, cell) in (0..).zip(open_cells) {
                ids[cell] = slot_statistics.first_open_cell + open_cells_before;
            }
        }
        estimate.unfillable_slots[direction][line.index] = unfillable_slots;

        // Then work out the surplus again wherever those have changed.
        for (cell, &id) in ids[..pattern.line_length(line.direction)].iter().enumerate() {
            let offset = offset_of(cell);
            if estimate.cell_statistics[offset][direction] != id {
                estimate.cell_statistics[offset][direction] = id;
                estimate.surpluses[offset] = statistics.surplus(estimate.cell_statistics[offset]);
            }
        }
    }

    /// Returns the cost of a pattern's shortfalls and dead ends. The estimate must describe it.
    pub(super) fn cost(&self, estimate: &Estimate, pattern: &BlockPattern, tuning: &Tuning) -> f32 {
        let width = pattern.line_length(Direction::Across);
        let mut cost = 0.0;

        for direction in Direction::BOTH {
            // These are the distances between the offsets of two lines, and of two cells of a line.
            let (line_stride, cell_stride) = match direction {
                Direction::Across => (width, 1),
                Direction::Down => (1, width),
            };

            for line in pattern.lines(direction) {
                let unfillable_slots = estimate.unfillable_slots[direction as usize][line.index];
                cost += tuning.dead_end_cost * f32::from(unfillable_slots);

                for run in runs(pattern.white_cells(line)) {
                    let mut shortfall = 0.0f32;
                    let mut open_cells = 0.0f32;
                    for cell in run.cells() {
                        let offset = line.index * line_stride + cell * cell_stride;
                        let Some(target) = self.targets[offset] else { continue };
                        if let Some(surplus) = estimate.surpluses[offset] {
                            shortfall = shortfall + target - surplus;
                            open_cells += 1.0;
                        } else {
                            // The slot that crosses this one adds the other half.
                            cost += tuning.dead_end_cost / 2.0;
                        }
                    }
                    cost +=
                        tuning.shortfall_cost * shortfall.max(0.0).powi(2) / open_cells.max(1.0);
                }
            }
        }
        cost
    }
}

/// The number of different slots that can start at one cell: one for each direction and length.
const SLOTS_PER_CELL: usize = 2 * LINE_CAPACITY;

/// Returns a number that is different for each slot that a grid of this size could have.
fn slot_index(slot: &Slot, grid: &Grid) -> usize {
    grid.offset(slot.start) * SLOTS_PER_CELL + slot.direction as usize * LINE_CAPACITY + slot.length
}
