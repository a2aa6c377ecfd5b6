//! The current list of words of each slot.
//!
//! A slot's list starts as its table, which all searches share. A list is never changed in place.
//! Instead a shorter copy is pushed on a stack, and the slot points to that. So undoing a change
//! takes no more than pointing back to the older list and lowering the top of the stack.

use fearless_simd::Level;
use index_vec::{IndexSlice, IndexVec};

use super::model::SlotInfo;
use crate::fill::words::classes::{ChunkClasses, unite};
use crate::fill::words::filter::{PADDING, PaddedWords, filter_words};
use crate::ids::SlotId;

/// The start of a list that is not on the stack, because it is still the slot's table.
const IN_TABLE: u32 = u32::MAX;

/// Where a list is.
#[derive(Clone, Copy)]
struct ListSpan {
    /// The chunk of the stack at which the list starts, or [`IN_TABLE`].
    start: u32,
    word_count: u32,
    /// Whether words have left the list only because the slot's classes ruled them out.
    is_whole: bool,
}

/// A state that [`WordLists::restore`] can return to.
#[derive(Clone, Copy)]
pub(super) struct ListCheckpoint {
    trail_length: usize,
    top: usize,
}

#[derive(Clone)]
pub(super) struct WordLists<'m> {
    slots: &'m IndexSlice<SlotId, [SlotInfo]>,
    spans: IndexVec<SlotId, ListSpan>,
    /// The lists, each padded to a multiple of [`PADDING`] chunks.
    stack: Vec<u64>,
    /// How much of the stack is in use. The rest is scratch space, in which a new list is built.
    top: usize,
    /// Each slot whose list was replaced, with the list that it had before.
    trail: Vec<(SlotId, ListSpan)>,
    /// Scratch space for the classes of one group of an index.
    seen_in_group: Vec<ChunkClasses>,
}

impl<'m> WordLists<'m> {
    pub(super) fn new(slots: &'m IndexSlice<SlotId, [SlotInfo]>) -> Self {
        let whole_table = |info: &SlotInfo| ListSpan {
            start: IN_TABLE,
            word_count: info.table.words().len() as u32,
            is_whole: true,
        };
        let spans = slots.iter().map(whole_table).collect();
        Self {
            slots,
            spans,
            stack: Vec::new(),
            top: 0,
            trail: Vec::new(),
            seen_in_group: Vec::new(),
        }
    }

    #[inline(always)]
    pub(super) fn word_count(&self, slot: SlotId) -> u32 {
        self.spans[slot].word_count
    }

    /// The number of words of each slot, in order.
    #[inline(always)]
    pub(super) fn word_counts(&self) -> impl Iterator<Item = u32> {
        self.spans.iter().map(|span| span.word_count)
    }

    /// The size of a slot's list, in chunks.
    #[inline(always)]
    pub(super) fn chunk_count(&self, slot: SlotId) -> usize {
        self.spans[slot].word_count as usize * self.slots[slot].chunks_per_word
    }

    /// The words of a slot's list, one after another. For a list of one word, this is that word.
    #[inline(always)]
    pub(super) fn chunks(&self, slot: SlotId) -> &[u64] {
        match self.spans[slot].start {
            IN_TABLE => &self.slots[slot].table.chunks,
            start => &self.stack[start as usize..][..self.chunk_count(slot)],
        }
    }

    /// How many chunks the lists take on the stack.
    pub(super) fn stack_size(&self) -> usize {
        self.top
    }

    /// Copies the `allowed` words of a slot's list to the scratch space, and returns how many there
    /// are. `seen` is set to the classes that they have.
    #[inline(always)]
    pub(super) fn filter_into_scratch(
        &mut self,
        level: Level,
        slot: SlotId,
        allowed: &[ChunkClasses],
        seen: &mut [ChunkClasses],
    ) -> u32 {
        let start = self.spans[slot].start;
        let used = self.chunk_count(slot);
        self.reserve_scratch(used);

        let (lists, scratch) = self.stack.split_at_mut(self.top);
        let chunks: &[u64] = match start {
            IN_TABLE => &self.slots[slot].table.chunks,
            start => &lists[start as usize..][..used.next_multiple_of(PADDING)],
        };
        filter_words(level, PaddedWords { chunks, used }, allowed, scratch, seen) as u32
    }

    /// Whether a slot's list has every word of its table that its classes allow.
    #[inline(always)]
    pub(super) fn is_whole(&self, slot: SlotId) -> bool {
        self.spans[slot].is_whole
    }

    /// Does the same as [`Self::filter_into_scratch`], but reads the words from `groups`.
    #[inline(always)]
    pub(super) fn filter_groups_into_scratch<'g>(
        &mut self,
        level: Level,
        groups: impl Iterator<Item = &'g [u64]>,
        allowed: &[ChunkClasses],
        seen: &mut [ChunkClasses],
    ) -> u32 {
        seen.fill(ChunkClasses::default());
        self.seen_in_group.resize(seen.len(), ChunkClasses::default());

        let mut count = 0;
        for group in groups {
            let chunks_kept = count * allowed.len();
            self.reserve_scratch(chunks_kept + group.len());
            let scratch = &mut self.stack[self.top + chunks_kept..];
            let words = PaddedWords::without_padding(group);
            count += filter_words(level, words, allowed, scratch, &mut self.seen_in_group);

            unite(seen, &self.seen_in_group);
        }
        count as u32
    }

    /// The first words of the scratch space, which must be words of `slot`.
    pub(super) fn scratch(&self, slot: SlotId, word_count: u32) -> &[u64] {
        &self.stack[self.top..][..word_count as usize * self.slots[slot].chunks_per_word]
    }

    /// Makes the first words of the scratch space the slot's list.
    #[inline(always)]
    pub(super) fn store_scratch(&mut self, slot: SlotId, word_count: u32) {
        let new_span = ListSpan { start: self.top as u32, word_count, ..self.spans[slot] };
        let old_span = std::mem::replace(&mut self.spans[slot], new_span);
        self.trail.push((slot, old_span));
        self.top += self.chunk_count(slot).next_multiple_of(PADDING);
    }

    /// Makes a copy of `words` the slot's list.
    pub(super) fn replace(&mut self, slot: SlotId, words: &[u64]) {
        self.reserve_scratch(words.len());
        self.stack[self.top..][..words.len()].copy_from_slice(words);
        let word_count = words.len() / self.slots[slot].chunks_per_word;
        self.store_scratch(slot, word_count as u32);
        self.spans[slot].is_whole = false;
    }

    #[inline(always)]
    fn reserve_scratch(&mut self, chunks: usize) {
        let needed = self.top + chunks + PADDING;
        if self.stack.len() < needed {
            self.stack.resize(needed, 0);
        }
    }

    #[inline(always)]
    pub(super) fn checkpoint(&self) -> ListCheckpoint {
        ListCheckpoint { trail_length: self.trail.len(), top: self.top }
    }

    #[inline(always)]
    pub(super) fn restore(&mut self, checkpoint: ListCheckpoint) {
        for (slot, old_span) in self.trail.drain(checkpoint.trail_length..).rev() {
            self.spans[slot] = old_span;
        }
        self.top = checkpoint.top;
    }
}
