//! A grid as the solver sees it. A model is built once for a search, and its threads share it.
//!
//! This is the usual constraint model of a crossword, with two kinds of variable: a slot has a list
//! of words, and an open cell has a set of letters.
//!
//! A word is *packed* as one byte for each letter, then one byte for its *band*, which is the range
//! that its score falls in, and then padding up to a whole *chunk* of eight bytes:
//!
//! ```text
//! [C] [R] [A] [N] [E] [band] [padding] [padding]
//! ```
//!
//! Slots and cells meet in *slot cells*. A slot has one slot cell for each of those bytes, so byte
//! `i` of any of its words lines up with its `i`th slot cell. For each slot cell, the search keeps
//! the set of *classes* that are still allowed there. A class is one value of the byte, except that
//! the rarest letters of a large alphabet share one. All slot cells are numbered in one flat array.
//!
//! Invariant: where two slots cross at an open cell, their slot cells there are each other's *twin*.
//! Every other slot cell is its own twin. That includes a given letter, which all the words of both
//! slots have anyway.

use std::ops::Range;
use std::sync::Arc;

use index_vec::IndexVec;
use rustc_hash::FxHashMap;

use super::pigeonhole::{PigeonholeGroup, pigeonhole_groups};
use crate::budget::Budget;
use crate::fill::options::Options;
use crate::fill::tuning::Tuning;
use crate::fill::words::lexicon::Lexicon;
use crate::fill::words::packed::{CHUNK_BYTES, PackedWord, byte_at, chunks_per_word};
use crate::fill::words::pattern::SlotPattern;
use crate::fill::words::table::WordTable;
use crate::grid::{Grid, Position};
use crate::ids::{CellId, SlotCellId, SlotId};
use crate::search::{Stopped, WorkMeter};
use crate::slots::{Slot, SlotLetter};

// What building a model costs, in the units of work that decide when the budget is checked.
const WORK_PER_GRID_CELL: u64 = 2;
const WORK_PER_SLOT: u64 = 400;
const WORK_PER_LETTER: u64 = 20;
const WORK_PER_MATCHED_CHUNK: u64 = 1;
const WORK_PER_MERGED_CHUNK: u64 = 20;

/// A whole fill in the solver's terms: a packed word for each slot.
pub(crate) type Assignment = IndexVec<SlotId, PackedWord>;

/// What never changes about a slot.
pub(crate) struct SlotInfo {
    /// The length in letters.
    pub(crate) length: usize,
    /// The chunk at which its slot cells start, in the row of all slot cells.
    pub(super) first_chunk: usize,
    /// How many chunks each of its words has.
    pub(super) chunks_per_word: usize,
    /// The words that have its given letters.
    pub(crate) table: Arc<WordTable>,
    /// Whether there is memory to spare for the indexes of that table.
    pub(super) may_be_indexed: bool,
    /// Whether so many slots have its length that they use up a fair share of those words.
    pub(super) may_run_short: bool,
    /// Whether it has *deferred* cells, which the user has left for later by marking them `*`. Such
    /// a slot is not a whole entry, so it may repeat another.
    pub(crate) is_partial: bool,
    /// Whether every letter was given.
    pub(crate) is_finished: bool,
}

impl SlotInfo {
    /// The slot cell for one byte of the slot's words.
    #[inline(always)]
    pub(super) fn slot_cell(&self, byte: usize) -> SlotCellId {
        SlotCellId::new(CHUNK_BYTES * self.first_chunk + byte)
    }

    /// The byte of the slot's words that one of its slot cells stands for.
    #[inline(always)]
    pub(crate) fn byte_of(&self, slot_cell: SlotCellId) -> usize {
        slot_cell.index() - CHUNK_BYTES * self.first_chunk
    }

    /// The slot cells of its letters, in order.
    #[inline(always)]
    pub(super) fn letter_cells(&self) -> impl Iterator<Item = SlotCellId> {
        (0..self.length).map(|byte| self.slot_cell(byte))
    }

    /// The byte of the slot's words that holds their score band.
    #[inline(always)]
    pub(super) fn band_byte(&self) -> usize {
        self.length
    }

    /// The slot cell that holds the score bands which the slot allows.
    #[inline(always)]
    pub(crate) fn band_cell(&self) -> SlotCellId {
        self.slot_cell(self.band_byte())
    }

    /// The score band of one of the slot's words.
    pub(crate) fn band_of(&self, word: &[u64]) -> usize {
        byte_at(word, self.band_byte()).into()
    }
}

/// An open cell, and the two slots that pass through it. If only one does, both name that slot.
#[derive(Clone, Copy)]
pub(crate) struct CellInfo {
    pub(crate) slots: [SlotId; 2],
    /// The slot cell that each of those slots has here.
    pub(super) slot_cells: [SlotCellId; 2],
}

impl CellInfo {
    /// The slot cell of its first slot. Twins allow the same classes, so one can speak for both.
    #[inline(always)]
    pub(crate) fn slot_cell(&self) -> SlotCellId {
        self.slot_cells[0]
    }

    #[inline(always)]
    pub(super) fn is_crossed(&self) -> bool {
        self.slots[0] != self.slots[1]
    }
}

/// The open cells of one slot that no other slot crosses. Most slots of a British grid have some.
pub(super) struct UncrossedCells {
    pub(super) slot: SlotId,
    /// Where those cells are among the model's.
    pub(super) cells: Range<usize>,
}

/// What a model is built from.
pub(crate) struct ModelInput<'input, 'm> {
    pub(crate) grid: &'input Grid,
    /// The slots to model. They need not be all of the grid's.
    pub(crate) slots: &'input [Slot],
    /// Its alphabet must have every letter that is given in the grid.
    pub(crate) lexicon: &'m Lexicon,
    pub(crate) options: &'input Options,
    pub(crate) tuning: Tuning,
}

/// The slots and open cells of a grid, with the words that each slot starts from.
pub(crate) struct Model<'m> {
    pub(crate) lexicon: &'m Lexicon,
    pub(crate) tuning: Tuning,
    /// The longest run of letters that two entries may share.
    pub(super) max_shared_substring: Option<usize>,
    /// Whether to forbid two entries that are forms of one word, such as RUN and RUNS.
    pub(super) no_related: bool,
    /// How to find the words within an entry, if no two entries may share one.
    pub(super) words_within: Option<fn(&str) -> Vec<String>>,
    /// What one point of score adds to a fill's total.
    pub(crate) point_value: i64,

    pub(crate) slots: IndexVec<SlotId, SlotInfo>,
    /// The slot that owns each chunk of slot cells.
    slot_of_chunk: Vec<SlotId>,
    pub(super) twins: IndexVec<SlotCellId, SlotCellId>,

    /// The open cells. The crossed ones come first. The others follow slot by slot, beginning with
    /// the slot that has the smallest table.
    pub(crate) cells: IndexVec<CellId, CellInfo>,
    /// Where each of those cells is in the grid.
    pub(crate) positions: IndexVec<CellId, Position>,
    /// How many of those cells are crossed.
    pub(super) crossed_count: usize,
    /// The other cells, slot by slot.
    pub(super) uncrossed_cells: Vec<UncrossedCells>,

    /// The sets of slots that compete for the same few words.
    pub(crate) pigeonhole_groups: Vec<PigeonholeGroup>,
    /// The most chunks that a search's stack of word lists should take. Past this, the search
    /// saves memory by filtering long lists again in place of keeping copies of them.
    pub(super) stack_limit: usize,
    /// The work that it took to build this model.
    pub(super) build_work: u64,
}

impl<'m> Model<'m> {
    /// Builds a model, unless the budget runs out first.
    pub(crate) fn new(input: &ModelInput<'_, 'm>, budget: &Budget) -> Result<Self, Stopped> {
        let ModelInput { grid, slots, lexicon, tuning, .. } = *input;
        let mut model = Self::empty(input);
        let mut meter = WorkMeter::new(budget, WORK_PER_GRID_CELL * grid.cells().len() as u64);
        let mut tables = TableCache::new(lexicon, tuning.max_merged_chunks);
        let mut cell_at_offset = vec![None; grid.cells().len()];

        for slot in slots {
            let letters = grid.slot_letters(slot);
            let pattern = SlotPattern::new(&letters, &lexicon.alphabet)
                .expect("the alphabet has the grid's letters");
            let table = tables.table_for(pattern.clone(), &mut meter);
            let id = model.add_slot(&pattern, table);

            for (byte, letter) in letters.iter().enumerate() {
                if let SlotLetter::Open(at) = letter {
                    model.connect(&mut cell_at_offset[grid.offset(*at)], id, byte);
                }
            }

            meter.work += WORK_PER_SLOT + WORK_PER_LETTER * letters.len() as u64;
            meter.check()?;
        }

        let cells = grid.positions().zip(cell_at_offset);
        model.set_cells(cells.filter_map(|(at, cell)| Some((at, cell?))).collect());
        model.allow_indexes();
        model.find_slots_that_may_run_short();
        model.pigeonhole_groups = pigeonhole_groups(&model);
        model.stack_limit =
            tuning.stack_chunks.max(tuning.tables_per_stack * tables.largest_size());
        model.point_value = model.value_of_a_point();
        model.build_work = meter.work;
        Ok(model)
    }

    /// The slot that a slot cell belongs to.
    #[inline(always)]
    pub(super) fn slot_of(&self, slot_cell: SlotCellId) -> SlotId {
        self.slot_of_chunk[slot_cell.index() / CHUNK_BYTES]
    }

    /// Whether another slot crosses at this slot cell.
    #[inline(always)]
    pub(super) fn has_twin(&self, slot_cell: SlotCellId) -> bool {
        self.twins[slot_cell] != slot_cell
    }

    /// How many slot cells all the slots have together.
    pub(super) fn slot_cell_count(&self) -> usize {
        self.twins.len()
    }

    /// The slots that cross `slot` at an open cell.
    pub(crate) fn crossing_slots(&self, slot: SlotId) -> impl Iterator<Item = SlotId> {
        let twins = self.slots[slot].letter_cells().map(|slot_cell| self.twins[slot_cell]);
        twins.map(|twin| self.slot_of(twin)).filter(move |&other| other != slot)
    }

    /// Writes a letter into each open cell of `grid`. `word_of` gives the word of each slot.
    pub(crate) fn write_words<'w>(&self, grid: &mut Grid, word_of: impl Fn(SlotId) -> &'w [u64]) {
        for (cell, &at) in self.cells.iter().zip(&self.positions) {
            let slot = cell.slots[0];
            let byte = self.slots[slot].byte_of(cell.slot_cell());
            let symbol = byte_at(word_of(slot), byte);
            grid[at].write(self.lexicon.alphabet.spell(symbol.into()));
        }
    }

    fn empty(input: &ModelInput<'_, 'm>) -> Self {
        Self {
            lexicon: input.lexicon,
            tuning: input.tuning,
            max_shared_substring: input.options.max_shared_substring,
            no_related: input.options.no_related,
            words_within: input.options.words_within,
            point_value: 1,
            slots: IndexVec::new(),
            slot_of_chunk: Vec::new(),
            twins: IndexVec::new(),
            cells: IndexVec::new(),
            positions: IndexVec::new(),
            crossed_count: 0,
            uncrossed_cells: Vec::new(),
            pigeonhole_groups: Vec::new(),
            stack_limit: 0,
            build_work: 0,
        }
    }

    /// Adds a slot. Each of its slot cells starts as its own twin.
    fn add_slot(&mut self, pattern: &SlotPattern, table: Arc<WordTable>) -> SlotId {
        let first_chunk = self.slot_of_chunk.len();
        let chunks_per_word = chunks_per_word(pattern.length);
        let id = self.slots.push(SlotInfo {
            length: pattern.length,
            first_chunk,
            chunks_per_word,
            table,
            may_be_indexed: false,
            may_run_short: false,
            is_partial: pattern.is_partial,
            is_finished: pattern.is_finished,
        });

        let end_chunk = first_chunk + chunks_per_word;
        self.slot_of_chunk.resize(end_chunk, id);
        let slot_cells = CHUNK_BYTES * first_chunk..CHUNK_BYTES * end_chunk;
        self.twins.extend(slot_cells.map(SlotCellId::new));
        id
    }

    /// Records that one byte of a slot lies in `cell`. If another slot was there first, their slot
    /// cells become twins.
    fn connect(&mut self, cell: &mut Option<CellInfo>, slot: SlotId, byte: usize) {
        let slot_cell = self.slots[slot].slot_cell(byte);
        match cell {
            None => *cell = Some(CellInfo { slots: [slot; 2], slot_cells: [slot_cell; 2] }),
            Some(cell) => {
                let twin = cell.slot_cells[0];
                cell.slots[1] = slot;
                cell.slot_cells[1] = slot_cell;
                self.twins[twin] = slot_cell;
                self.twins[slot_cell] = twin;
            }
        }
    }

    /// Stores the open cells, in the order that [`Self::cells`] describes.
    fn set_cells(&mut self, mut cells: Vec<(Position, CellInfo)>) {
        // `None` sorts before everything else, so the crossed cells come first.
        cells.sort_by_key(|(_, cell)| {
            let slot = cell.slots[0];
            if cell.is_crossed() { None } else { Some((self.slots[slot].table.chunks.len(), slot)) }
        });
        self.crossed_count = cells.partition_point(|(_, cell)| cell.is_crossed());
        (self.positions, self.cells) = cells.into_iter().unzip();

        let mut start = self.crossed_count;
        for cells in self.cells.raw[start..].chunk_by(|one, next| one.slots == next.slots) {
            let end = start + cells.len();
            self.uncrossed_cells
                .push(UncrossedCells { slot: cells[0].slots[0], cells: start..end });
            start = end;
        }

        debug_assert!(self.twins.iter_enumerated().all(|(own, &twin)| self.twins[twin] == own));
    }

    fn find_slots_that_may_run_short(&mut self) {
        let mut slots_by_length = FxHashMap::<usize, usize>::default();
        for info in &self.slots {
            *slots_by_length.entry(info.length).or_default() += 1;
        }
        for info in &mut self.slots {
            let word_count = self.lexicon.table(info.length).words().len();
            let slot_count = slots_by_length[&info.length];
            info.may_run_short = word_count < slot_count * self.tuning.ample_words_per_slot;
        }
    }

    /// Lets one table after another be indexed, for as long as all their indexes would fit in memory.
    fn allow_indexes(&mut self) {
        let mut chunks_left = self.tuning.max_index_chunks;
        // A table is known by its address, because slots with the same pattern share one.
        let mut is_table_allowed = FxHashMap::default();
        for info in &mut self.slots {
            info.may_be_indexed =
                *is_table_allowed.entry(Arc::as_ptr(&info.table)).or_insert_with(|| {
                    let left_after = chunks_left.checked_sub(info.length * info.table.chunks.len());
                    chunks_left = left_after.unwrap_or(chunks_left);
                    left_after.is_some()
                });
        }
    }
}

/// Selects the table for each pattern once, so that slots with the same pattern share it.
struct TableCache<'m> {
    lexicon: &'m Lexicon,
    tables: FxHashMap<SlotPattern, Arc<WordTable>>,
    /// Words that differ only in deferred cells are merged into one, which is only for speed. This
    /// is how many more chunks may be read to do that.
    merge_allowance: usize,
}

impl<'m> TableCache<'m> {
    fn new(lexicon: &'m Lexicon, merge_allowance: usize) -> Self {
        Self { lexicon, tables: FxHashMap::default(), merge_allowance }
    }

    fn table_for(&mut self, mut pattern: SlotPattern, meter: &mut WorkMeter) -> Arc<WordTable> {
        if self.merge_allowance == 0 {
            pattern.disable_merging();
        }

        let table = self.tables.entry(pattern).or_insert_with_key(|pattern| {
            let all_words = self.lexicon.table(pattern.length);
            let chunks_read = all_words.chunks.len();
            if pattern.is_partial {
                self.merge_allowance = self.merge_allowance.saturating_sub(chunks_read);
                meter.work += WORK_PER_MERGED_CHUNK * chunks_read as u64;
            } else {
                meter.work += WORK_PER_MATCHED_CHUNK * chunks_read as u64;
            }
            pattern.select(all_words)
        });
        Arc::clone(table)
    }

    /// The size of the largest table, in chunks.
    fn largest_size(&self) -> usize {
        self.tables.values().map(|table| table.chunks.len()).max().unwrap_or(0)
    }
}
