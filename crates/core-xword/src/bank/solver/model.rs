//! A fill-in as tables of bits. A model is built once, and is shared by every thread.
//!
//! Words of one length that agree wherever a slot of that length is crossed or has a given letter
//! are interchangeable. They form a *word group*, and the search places groups instead of words.
//!
//! The only cells of the model are the empty ones where two slots cross. A cell holds a *symbol*,
//! which is a letter's number in the alphabet. A set of symbols is one `u64`. If the alphabet has
//! more than 64 letters, each crossing becomes several cells, one for each base-64 digit.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::Range;

use index_vec::{IndexVec, index_vec};
use rustc_hash::FxHashMap;

use crate::alphabet::Alphabet;
use crate::bank::puzzle::FillIn;
use crate::bits;
use crate::grid::Grid;
use crate::ids::{BucketId, CellId, SlotCellId, SlotId, WordGroupId};
use crate::slots::{Slot, SlotLetter};
use crate::split::Split;

const SYMBOL_BITS: u32 = 6;
pub(super) const MAX_SYMBOLS: usize = 1 << SYMBOL_BITS;

/// The slots and the words of one length. There are equally many of each.
pub(super) struct LengthBucket<'w> {
    pub(super) slots: Vec<SlotId>,
    /// The words of each group, sorted, with any repeats.
    pub(super) groups: IndexVec<WordGroupId, Vec<&'w str>>,
    /// The numbers of the letters of one word from each group.
    pub(super) group_letters: IndexVec<WordGroupId, Vec<u32>>,
    /// How many chunks a set of these groups takes.
    pub(super) width: usize,
}

pub(super) struct SlotInfo {
    pub(super) bucket: BucketId,
    /// Where the slot's domain starts among the chunks of the search's state.
    pub(super) first_chunk: usize,
    /// How many chunks its domain takes.
    pub(super) width: usize,
    cells: Range<SlotCellId>,
    pub(super) givens: Vec<GivenLetter>,
}

pub(super) struct GivenLetter {
    /// Where it is in the slot's word.
    pub(super) index: usize,
    /// Its number in the alphabet, or `None` if no word has this letter.
    pub(super) letter: Option<u32>,
}

/// A cell as one of its two slots sees it.
#[derive(Clone, Copy)]
pub(super) struct SlotCell {
    pub(super) slot: SlotId,
    pub(super) cell: CellId,
    /// The same cell as the other slot sees it.
    pub(super) crossing: SlotCellId,
    column: Column,
}

/// Where the tables for one letter position of a bucket start. The slots of a bucket share them.
#[derive(Clone, Copy)]
struct Column {
    supports_start: u32,
    symbols_start: u32,
}

#[derive(Default)]
pub(crate) struct Model<'w> {
    pub(super) buckets: IndexVec<BucketId, LengthBucket<'w>>,
    pub(super) slots: IndexVec<SlotId, SlotInfo>,
    pub(super) slot_cells: IndexVec<SlotCellId, SlotCell>,
    /// The two views of each cell.
    pub(super) cells: IndexVec<CellId, [SlotCellId; 2]>,

    /// The tables of [`Self::supports`], one column after another.
    supports: Vec<u64>,
    /// The tables of [`Self::group_symbols`], one column after another.
    group_symbols: Vec<u8>,

    /// How many different symbols a cell can hold.
    pub(super) symbol_count: usize,
    /// How many chunks the search's state takes: one for each cell, and then each slot's domain.
    pub(super) chunk_count: usize,
    /// Whether every slot's domain fits in one chunk. Faster code is used if so.
    pub(super) is_narrow: bool,
    pub(super) split: Split,
}

/// What a slot requires of one letter of its word.
#[derive(Clone, Copy, PartialEq)]
enum Constraint {
    Free,
    /// It must be the letter with this number. With `None`, no word can fit.
    Given(Option<u32>),
    /// It must agree with the other slot through the cell of the grid that has this offset.
    Crossing(usize),
}

/// For each slot, the constraint on each letter of its word.
type Constraints = IndexVec<SlotId, Vec<Constraint>>;

struct EncodedWord<'w> {
    text: &'w str,
    /// The numbers of its letters in the alphabet.
    letters: Vec<u32>,
}

impl<'w> Model<'w> {
    /// Builds the model of a puzzle that has as many words as slots of each length.
    pub(crate) fn new(puzzle: &FillIn<'w>) -> Self {
        Self::relaxed(puzzle, &vec![true; puzzle.slots.len()])
    }

    /// Builds a model in which only some slots must agree with the grid and with one another. Each
    /// of the others takes any word of its length.
    pub(crate) fn relaxed(puzzle: &FillIn<'w>, is_constrained: &[bool]) -> Self {
        let split = puzzle.words.split();
        let mut alphabet = Alphabet::default();
        let mut words_by_length: BTreeMap<usize, Vec<EncodedWord>> = BTreeMap::new();
        for text in puzzle.words.iter() {
            let letters: Vec<u32> =
                split.letters(text).map(|letter| alphabet.intern(letter)).collect();
            words_by_length.entry(letters.len()).or_default().push(EncodedWord { text, letters });
        }

        let constraints = find_constraints(puzzle.grid, &puzzle.slots, is_constrained, &alphabet);
        let mut slots_by_length: BTreeMap<usize, Vec<SlotId>> = BTreeMap::new();
        for (slot, letters) in constraints.iter_enumerated() {
            slots_by_length.entry(letters.len()).or_default().push(slot);
        }

        let symbol_count = alphabet.len().clamp(1, MAX_SYMBOLS);
        let mut model = Self { symbol_count, split, ..Self::default() };
        let mut bucket_of = index_vec![BucketId::new(0); puzzle.slots.len()];
        for (slots, words) in slots_by_length.into_values().zip(words_by_length.into_values()) {
            for &slot in &slots {
                bucket_of[slot] = model.buckets.next_idx();
            }
            model.buckets.push(LengthBucket::new(slots, words, &constraints));
        }
        model.is_narrow = model.buckets.iter().all(|bucket| bucket.width == 1);

        let largest_letter = alphabet.len().max(2) - 1;
        let digit_count = largest_letter.ilog2() / SYMBOL_BITS + 1;
        model.add_slots(&constraints, &bucket_of, digit_count);
        model
    }

    /// The cells of a slot, in order.
    #[inline(always)]
    pub(super) fn cells_of(&self, slot: SlotId) -> &[SlotCell] {
        self.slot_cells[self.slots[slot].cells.clone()].as_raw_slice()
    }

    /// For each symbol in turn, the set of the slot's groups that have that symbol in this cell.
    /// The slice runs on past the last of these sets.
    #[inline(always)]
    pub(super) fn supports(&self, slot_cell: SlotCell) -> &[u64] {
        &self.supports[slot_cell.column.supports_start as usize..]
    }

    /// The symbol that each of the slot's groups has in this cell. The slice runs on past the last.
    pub(super) fn group_symbols(&self, slot_cell: SlotCell) -> &[u8] {
        &self.group_symbols[slot_cell.column.symbols_start as usize..]
    }

    /// How many pairs there are of a slot and a group of its length. Memory grows with this.
    pub(crate) fn pair_count(&self) -> usize {
        self.buckets.iter().map(|bucket| bucket.slots.len() * bucket.groups.len()).sum()
    }

    /// Adds the slots with their cells. A letter's number has `digit_count` base-64 digits.
    fn add_slots(
        &mut self,
        constraints: &Constraints,
        bucket_of: &IndexVec<SlotId, BucketId>,
        digit_count: u32,
    ) {
        // The cells come first in the state. Each crossing is in the constraints of two slots.
        let is_crossing = |constraint: &&Constraint| matches!(constraint, Constraint::Crossing(_));
        let crossing_count = constraints.iter().flatten().filter(is_crossing).count() / 2;
        self.chunk_count = crossing_count * digit_count as usize;

        let mut columns = FxHashMap::default();
        let mut first_views = FxHashMap::default();
        for (slot, letters) in constraints.iter_enumerated() {
            let bucket = bucket_of[slot];
            let first_cell = self.slot_cells.next_idx();
            let mut givens = Vec::new();

            for (index, &constraint) in letters.iter().enumerate() {
                match constraint {
                    Constraint::Free => {}
                    Constraint::Given(letter) => givens.push(GivenLetter { index, letter }),
                    Constraint::Crossing(offset) => {
                        for digit in 0..digit_count {
                            let column = *columns
                                .entry((bucket, index, digit))
                                .or_insert_with(|| self.add_column(bucket, index, digit));
                            let view = self.slot_cells.next_idx();
                            let earlier_view = first_views.insert((offset, digit), view);
                            self.add_slot_cell(slot, column, earlier_view);
                        }
                    }
                }
            }

            let width = self.buckets[bucket].width;
            let cells = first_cell..self.slot_cells.next_idx();
            self.slots.push(SlotInfo {
                bucket,
                first_chunk: self.chunk_count,
                width,
                cells,
                givens,
            });
            self.chunk_count += width;
        }
    }

    /// Adds the tables for one digit of the letter at `index` in a bucket's words.
    fn add_column(&mut self, bucket: BucketId, index: usize, digit: u32) -> Column {
        let LengthBucket { group_letters, width, .. } = &self.buckets[bucket];
        let supports_start = self.supports.len();
        let symbols_start = self.group_symbols.len();

        self.supports.resize(supports_start + self.symbol_count * width, 0);
        for (group, letters) in group_letters.iter().enumerate() {
            let symbol = (letters[index] >> (digit * SYMBOL_BITS)) as usize % MAX_SYMBOLS;
            bits::insert(&mut self.supports[supports_start + symbol * width..], group);
            self.group_symbols.push(symbol as u8);
        }
        Column { supports_start: supports_start as u32, symbols_start: symbols_start as u32 }
    }

    /// Adds one slot's view of a cell. The cell itself is made when its second view is added, and
    /// until then the first view's `cell` and `crossing` mean nothing.
    fn add_slot_cell(&mut self, slot: SlotId, column: Column, earlier_view: Option<SlotCellId>) {
        let view = self.slot_cells.next_idx();
        let cell = self.cells.next_idx();
        let crossing = earlier_view.unwrap_or(view);
        self.slot_cells.push(SlotCell { slot, cell, crossing, column });

        if let Some(earlier_view) = earlier_view {
            self.slot_cells[earlier_view].crossing = view;
            self.slot_cells[earlier_view].cell = cell;
            self.cells.push([earlier_view, view]);
        }
    }
}

impl<'w> LengthBucket<'w> {
    /// Groups the words that agree at every letter on which any of the slots has a constraint.
    fn new(slots: Vec<SlotId>, mut words: Vec<EncodedWord<'w>>, constraints: &Constraints) -> Self {
        debug_assert_eq!(slots.len(), words.len());
        let length = words[0].letters.len();
        let constrained_indices: Vec<usize> = (0..length)
            .filter(|&index| slots.iter().any(|&slot| constraints[slot][index] != Constraint::Free))
            .collect();
        let compare = |a: &EncodedWord, b: &EncodedWord| -> Ordering {
            let a_letters = constrained_indices.iter().map(|&index| a.letters[index]);
            let b_letters = constrained_indices.iter().map(|&index| b.letters[index]);
            a_letters.cmp(b_letters)
        };
        words.sort_unstable_by(|a, b| compare(a, b).then(a.text.cmp(b.text)));

        let mut groups = IndexVec::new();
        let mut group_letters = IndexVec::new();
        for group in words.chunk_by(|a, b| compare(a, b).is_eq()) {
            groups.push(group.iter().map(|word| word.text).collect());
            group_letters.push(group[0].letters.clone());
        }
        Self { slots, width: bits::chunks_for(groups.len()), groups, group_letters }
    }
}

fn find_constraints(
    grid: &Grid,
    slots: &[Slot],
    is_constrained: &[bool],
    alphabet: &Alphabet,
) -> Constraints {
    let mut constrained_slots_through = vec![0u8; grid.cells().len()];
    for (slot, &is_constrained) in slots.iter().zip(is_constrained) {
        if is_constrained {
            for at in slot.cells() {
                constrained_slots_through[grid.offset(at)] += 1;
            }
        }
    }

    let mut constraints = Constraints::new();
    for (slot, &is_constrained) in slots.iter().zip(is_constrained) {
        let constraint_on = |letter: SlotLetter| match letter {
            SlotLetter::Given(letter) if is_constrained => Constraint::Given(alphabet.find(letter)),
            SlotLetter::Open(at) | SlotLetter::Deferred(at)
                if constrained_slots_through[grid.offset(at)] == 2 =>
            {
                Constraint::Crossing(grid.offset(at))
            }
            _ => Constraint::Free,
        };
        constraints.push(grid.slot_letters(slot).into_iter().map(constraint_on).collect());
    }
    constraints
}
