//! Remembers how many words of the lexicon fit each kind of slot, and which letters they have.
//!
//! Two slots are of one kind if they have the same length and the same given letters. The annealer
//! meets the same few kinds again and again, so each thread keeps one cache for all its attempts.

use rustc_hash::FxHashMap;

use crate::fill::{Lexicon, Shares};
use crate::grid::Grid;
use crate::slots::{Slot, SlotLetter};

/// The number of [`CellStatistics`] at which the cache is cleared. They take some tens of megabytes.
const MAX_CACHED_CELLS: usize = 200_000;

/// The index of a [`CellStatistics`] in its [`LexiconStatistics`].
pub(super) type CellStatisticsId = u32;

/// Stands for a cell that has no statistics in some direction. Either it has a letter, or no slot
/// runs through it that way, or no word fits that slot.
///
/// It is an index past the end of the cache, and not an `Option`, to keep estimates small to copy.
pub(super) const NO_STATISTICS: CellStatisticsId = CellStatisticsId::MAX;

/// What the lexicon offers for one kind of slot.
#[derive(Clone, Copy)]
pub(super) struct SlotStatistics {
    pub(super) has_words: bool,
    /// The statistics of the slot's first open cell. Those of its other open cells follow in order.
    pub(super) first_open_cell: CellStatisticsId,
}

/// What one slot's words say about one of its open cells.
struct CellStatistics {
    /// The logarithm of the slot's number of words, divided equally among its open cells.
    log_word_count: f32,
    /// The share of those words that has each letter in this cell.
    letter_shares: Shares,
}

/// A lexicon, with the statistics of each kind of slot that has been asked about.
pub(super) struct LexiconStatistics<'a> {
    lexicon: &'a Lexicon,
    /// The key is the text of the slot, as [`Grid::pattern`] gives it.
    slots: FxHashMap<String, SlotStatistics>,
    cells: Vec<CellStatistics>,
}

impl<'a> LexiconStatistics<'a> {
    pub(super) fn new(lexicon: &'a Lexicon) -> Self {
        Self { lexicon, slots: FxHashMap::default(), cells: Vec::new() }
    }

    pub(super) fn lexicon(&self) -> &'a Lexicon {
        self.lexicon
    }

    /// Empties the cache if it has grown too large. That makes every [`CellStatisticsId`] stale, so
    /// it may only be done between attempts.
    pub(super) fn clear_if_too_large(&mut self) {
        if self.cells.len() > MAX_CACHED_CELLS {
            *self = Self::new(self.lexicon);
        }
    }

    /// Returns the statistics of a slot, whose given letters are read from `letters`.
    pub(super) fn of_slot(&mut self, slot: &Slot, letters: &Grid) -> SlotStatistics {
        *self.slots.entry(letters.pattern(slot)).or_insert_with(|| {
            let slot_letters = letters.slot_letters(slot);
            let profile = self.lexicon.profile(&slot_letters);

            let is_open = |letter: &SlotLetter| matches!(letter, SlotLetter::Open(_));
            let open_count = slot_letters.iter().filter(|letter| is_open(letter)).count();
            let log_word_count = (profile.words.max(1) as f32).ln() / open_count as f32;

            let first_open_cell = self.cells.len() as CellStatisticsId;
            for (letter, letter_shares) in slot_letters.iter().zip(profile.shares) {
                if is_open(letter) {
                    self.cells.push(CellStatistics { log_word_count, letter_shares });
                }
            }
            SlotStatistics { has_words: profile.words > 0, first_open_cell }
        })
    }

    /// Returns the surplus of a cell, given its statistics across and down.
    ///
    /// Returns `None` if its two slots have no letter in common there.
    pub(super) fn surplus(&self, ids: [CellStatisticsId; 2]) -> Option<f32> {
        match ids.map(|id| self.cells.get(id as usize)) {
            [Some(across), Some(down)] => {
                let agreement = chance_of_agreement(&across.letter_shares, &down.letter_shares);
                if agreement > 0.0 {
                    Some(across.log_word_count + down.log_word_count + agreement.ln())
                } else {
                    None
                }
            }
            [Some(only), None] | [None, Some(only)] => Some(only.log_word_count),
            [None, None] => Some(0.0),
        }
    }
}

/// Returns the chance that a random across word and a random down word have the same letter in a
/// cell. That is the dot product of their letter shares.
fn chance_of_agreement(across: &Shares, down: &Shares) -> f32 {
    // The compiler may not reorder one sum of floats, but it can add several with one instruction.
    const PARTIAL_SUMS: usize = 8;
    let (across_chunks, _) = across.as_chunks::<PARTIAL_SUMS>();
    let (down_chunks, _) = down.as_chunks::<PARTIAL_SUMS>();

    let mut sums = [0.0; PARTIAL_SUMS];
    for (across_chunk, down_chunk) in across_chunks.iter().zip(down_chunks) {
        sums = std::array::from_fn(|i| sums[i] + across_chunk[i] * down_chunk[i]);
    }
    sums.iter().sum()
}
