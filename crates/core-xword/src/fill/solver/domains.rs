//! The changing state of a search: the classes that each slot cell allows, and each slot's words.
//!
//! Invariants:
//!
//! - Twins allow the same classes.
//! - A slot's list holds every word that the slot can still take. It may hold more, because lists
//!   are filtered lazily. A word counts only if the slot's classes allow it.
//!
//! Every change is recorded on a *trail*, from which backtracking puts the old values back.

use fearless_simd::Level;
use index_vec::{IndexVec, index_vec};

use super::backjump::Backjumper;
use super::distinct::RootCache;
use super::model::{Assignment, Model};
use super::queue::{ClassLoss, Laziness, PropagationQueue};
use super::shortcut::smallest_groups;
use super::used_words::UsedWords;
use super::word_lists::{ListCheckpoint, WordLists};
use crate::bits::ones;
use crate::budget::Budget;
use crate::fill::words::classes::{ALL_CLASSES, ChunkClasses, ClassSet, fits, is_single};
use crate::fill::words::packed::{CHUNK_BYTES, byte_at, hash, is_same_word};
use crate::ids::{SlotCellId, SlotId};
use crate::search::WorkMeter;

// The work that is counted for filtering a list.
const WORK_PER_FILTER: u64 = 60;
const FILTERED_CHUNKS_PER_WORK: u64 = 2;

/// A state that [`Domains::restore`] can return to.
#[derive(Clone, Copy)]
struct Checkpoint {
    trail_length: usize,
    lists: ListCheckpoint,
    used_word_count: usize,
    decided_cells: usize,
}

/// What is still possible at one node of the search tree.
#[derive(Clone)]
pub(crate) struct Domains<'m> {
    pub(crate) model: &'m Model<'m>,
    /// The vector instructions that this processor has.
    pub(super) simd_level: Level,

    /// The classes that each slot cell allows.
    allowed: Vec<ChunkClasses>,
    pub(super) lists: WordLists<'m>,
    /// The whole entries that have been found to be down to one word.
    used_words: UsedWords,
    /// This many of the model's cells, from the first on, are known to have just one letter.
    pub(super) decided_cells: usize,

    /// Each slot cell that was changed, with the classes that it allowed before.
    trail: Vec<(SlotCellId, ClassSet)>,
    checkpoints: Vec<Checkpoint>,

    /// The slots whose lists are due to be filtered.
    pub(super) queue: PropagationQueue,
    /// The classes of the words that passed the latest filter.
    seen: Vec<ChunkClasses>,
    pub(super) backjumper: Backjumper,
    /// How many contradictions each slot has had a part in. Backtracking does not undo these.
    pub(super) failures: IndexVec<SlotId, f32>,
    /// This is empty unless related entries are forbidden.
    pub(super) root_caches: IndexVec<SlotId, RootCache>,
    pub(super) meter: WorkMeter<'m>,
}

/// Reading the state.
impl<'m> Domains<'m> {
    /// The state in which everything is allowed, and each slot has its whole table.
    pub(super) fn new(model: &'m Model<'m>, laziness: Laziness, budget: &Budget<'m>) -> Self {
        let slot_count = model.slots.len();
        let longest_word = model.slots.iter().map(|info| info.chunks_per_word).max().unwrap_or(0);
        let root_cache_count = if model.no_related { slot_count } else { 0 };
        Self {
            model,
            simd_level: Level::new(),
            allowed: vec![[ALL_CLASSES; CHUNK_BYTES]; model.slot_cell_count() / CHUNK_BYTES],
            lists: WordLists::new(&model.slots),
            used_words: UsedWords::new(slot_count),
            decided_cells: 0,
            trail: Vec::new(),
            checkpoints: Vec::new(),
            queue: PropagationQueue::new(slot_count, laziness),
            seen: vec![[0; CHUNK_BYTES]; longest_word],
            backjumper: Backjumper::new(),
            failures: index_vec![0.0; slot_count],
            root_caches: index_vec![RootCache::default(); root_cache_count],
            meter: WorkMeter::new(budget, model.build_work),
        }
    }

    /// The classes that a slot cell allows.
    #[inline(always)]
    pub(crate) fn classes(&self, slot_cell: SlotCellId) -> ClassSet {
        self.allowed.as_flattened()[slot_cell.index()]
    }

    /// Whether a slot cell is down to one class.
    #[inline(always)]
    pub(super) fn is_decided(&self, slot_cell: SlotCellId) -> bool {
        is_single(self.classes(slot_cell))
    }

    /// The classes that a slot allows at each byte of its words.
    #[inline(always)]
    pub(crate) fn slot_classes(&self, slot: SlotId) -> &[ChunkClasses] {
        let info = &self.model.slots[slot];
        &self.allowed[info.first_chunk..][..info.chunks_per_word]
    }

    /// The words that a slot can still take: those of its list that its classes allow.
    pub(crate) fn words(&self, slot: SlotId) -> impl Iterator<Item = &[u64]> {
        let allowed = self.slot_classes(slot);
        self.lists.chunks(slot).chunks_exact(allowed.len()).filter(|word| fits(word, allowed))
    }

    /// A slot's word. The state must be a solution.
    #[inline(always)]
    pub(crate) fn word(&self, slot: SlotId) -> &[u64] {
        if self.lists.word_count(slot) == 1 {
            self.lists.chunks(slot)
        } else {
            self.words(slot).next().expect("a solution has a word for each slot")
        }
    }

    /// Every slot's word. The state must be a solution.
    pub(crate) fn assignment(&self) -> Assignment {
        self.model.slots.indices().map(|slot| self.word(slot).to_vec()).collect()
    }

    /// The slot that has claimed `word`, which has `length` letters.
    #[inline(always)]
    pub(super) fn owner_of(&self, word: &[u64], length: usize) -> Option<SlotId> {
        self.used_words.possible_owners(hash(word)).find(|&slot| {
            is_same_word(self.lists.chunks(slot), word) && self.model.slots[slot].length == length
        })
    }

    /// Whether no slot has claimed `word`, which has `length` letters.
    #[inline(always)]
    pub(super) fn is_unused(&self, word: &[u64], length: usize) -> bool {
        self.owner_of(word, length).is_none()
    }

    /// Whether the lists take so much memory that no more long ones should be stored.
    pub(super) fn is_stack_full(&self) -> bool {
        self.lists.stack_size() > self.model.stack_limit
    }
}

/// Choices and assumptions. None of these propagates; they only queue the slots that they affect.
impl Domains<'_> {
    /// Removes from a slot cell all classes that are not in `classes`.
    #[inline(always)]
    pub(crate) fn narrow(&mut self, slot_cell: SlotCellId, classes: ClassSet) {
        self.set_classes(slot_cell, self.classes(slot_cell) & classes);
        self.queue.push(self.model.slot_of(slot_cell));
        self.queue.push(self.model.slot_of(self.model.twins[slot_cell]));
    }

    /// Chooses one class for a slot cell.
    pub(super) fn choose_class(&mut self, slot_cell: SlotCellId, class: u8) {
        self.backjumper.record_choice(self.trail.len());
        self.narrow(slot_cell, 1 << class);
    }

    /// Rules out a class whose choice has just been undone.
    pub(super) fn rule_out_class(&mut self, slot_cell: SlotCellId, class: u8) {
        self.backjumper.record_refutation(self.trail.len());

        let before = self.classes(slot_cell);
        let others: ClassSet = !(1 << class);
        if before.count_ones() > 2 && self.model.has_twin(slot_cell) {
            // Losing one class of several seldom repays any filtering, so nothing is queued.
            self.set_classes(slot_cell, before & others);
        } else {
            self.narrow(slot_cell, others);
        }
    }

    /// Keeps only the words through a cell whose letter there is accepted by `is_kept`.
    ///
    /// This is for the letters that share a class. A set of classes cannot tell them apart, so the
    /// lists of both slots are cut down instead.
    pub(super) fn retain_letters(&mut self, slot_cell: SlotCellId, is_kept: impl Fn(u8) -> bool) {
        self.record_unexplained_change(slot_cell);

        for side in [slot_cell, self.model.twins[slot_cell]] {
            let slot = self.model.slot_of(side);
            let byte = self.model.slots[slot].byte_of(side);
            let kept = self.words(slot).filter(|word| is_kept(byte_at(word, byte)));
            let kept: Vec<u64> = kept.flatten().copied().collect();
            self.set_words(slot, &kept);
        }
    }

    /// Gives a slot these packed words and no others.
    pub(crate) fn set_words(&mut self, slot: SlotId, words: &[u64]) {
        self.lists.replace(slot, words);
        self.queue.push(slot);
    }

    /// Removes one word from a slot's list, if it is there.
    pub(crate) fn remove_word(&mut self, slot: SlotId, word: &[u64]) {
        let mut rest = self.lists.chunks(slot).to_vec();
        let position = rest.chunks_exact(word.len()).position(|other| is_same_word(other, word));
        if let Some(position) = position {
            let start = position * word.len();
            rest.drain(start..start + word.len());
        }

        self.meter.work += rest.len() as u64;
        self.set_words(slot, &rest);
    }

    /// Tells the backjumper of a change at a slot cell whose cause is not on the trail. A dead end
    /// in which that change has a part then blames every earlier choice.
    pub(super) fn record_unexplained_change(&mut self, slot_cell: SlotCellId) {
        self.backjumper.record_unexplained_change(self.trail.len());
        // This changes nothing, but puts the slot cell on the trail.
        self.set_classes(slot_cell, self.classes(slot_cell));
    }

    /// Sets the classes of a slot cell and its twin, and returns what they allowed before.
    #[inline(always)]
    fn set_classes(&mut self, slot_cell: SlotCellId, classes: ClassSet) -> ClassSet {
        let twin = self.model.twins[slot_cell];
        let before = self.classes(slot_cell);
        debug_assert_eq!(before, self.classes(twin));

        self.trail.push((slot_cell, before));
        let allowed = self.allowed.as_flattened_mut();
        allowed[slot_cell.index()] = classes;
        allowed[twin.index()] = classes;
        before
    }
}

/// The steps of propagation.
impl Domains<'_> {
    /// Takes from the queue the slot whose list should be filtered next.
    #[inline(always)]
    pub(super) fn dequeue(&mut self) -> Option<SlotId> {
        self.queue.pop(&self.lists, &self.model.tuning)
    }

    /// Copies the words that a slot can still take to the scratch space of its lists, and returns
    /// how many there are. The slot's list itself does not change.
    #[inline(always)]
    pub(super) fn filter(&mut self, slot: SlotId) -> u32 {
        let info = &self.model.slots[slot];
        let allowed = &self.allowed[info.first_chunk..][..info.chunks_per_word];
        let seen = &mut self.seen[..info.chunks_per_word];
        let mut chunks_read = self.lists.chunk_count(slot);

        let tuning = &self.model.tuning;
        let may_use_index = chunks_read >= tuning.min_chunks_for_index
            && self.meter.work >= tuning.work_before_index
            && info.may_be_indexed
            && self.lists.is_whole(slot);
        let word_count = if may_use_index
            && let Some(groups) = smallest_groups(info, allowed, chunks_read, tuning)
        {
            chunks_read = groups.cost;
            self.lists.filter_groups_into_scratch(self.simd_level, groups.iter(), allowed, seen)
        } else {
            self.lists.filter_into_scratch(self.simd_level, slot, allowed, seen)
        };

        self.meter.work += WORK_PER_FILTER + chunks_read as u64 / FILTERED_CHUNKS_PER_WORK;
        word_count
    }

    /// Narrows a slot's classes to those that the words of its table have.
    pub(super) fn narrow_to_table(&mut self, slot: SlotId) {
        let classes = &self.model.slots[slot].table.classes;
        self.seen[..classes.len()].copy_from_slice(classes);
        self.narrow_to_seen(slot);
    }

    /// Narrows a slot's classes to those of the words that passed the latest filter, and tells the
    /// queue of each crossing slot that has lost a class.
    #[inline(always)]
    pub(super) fn narrow_to_seen(&mut self, slot: SlotId) {
        let info = &self.model.slots[slot];
        for chunk in 0..info.chunks_per_word {
            let allowed = self.allowed[info.first_chunk + chunk];
            let seen = self.seen[chunk];

            for byte in ones(bytes_that_lose_a_class(allowed, seen)) {
                let slot_cell = info.slot_cell(CHUNK_BYTES * chunk + byte);
                let after = allowed[byte] & seen[byte];
                let before = self.set_classes(slot_cell, after);

                let other = self.model.slot_of(self.model.twins[slot_cell]);
                if other != slot {
                    let word_count = self.lists.word_count(other);
                    let loss = ClassLoss { before, after };
                    self.queue.record_loss(other, word_count, loss, &self.model.tuning);
                }
            }
        }
    }

    /// Claims for a slot the one word that is left in its list. If another slot has claimed that
    /// word already, this returns that slot instead.
    #[inline(always)]
    pub(super) fn claim_word(&mut self, slot: SlotId) -> Option<SlotId> {
        let word = self.lists.chunks(slot);
        match self.owner_of(word, self.model.slots[slot].length) {
            None => {
                self.used_words.push(slot, hash(word));
                None
            }
            Some(owner) if owner == slot => None,
            Some(owner) => Some(owner),
        }
    }

    /// Counts a contradiction that a slot has had a part in.
    #[inline(always)]
    pub(super) fn record_failure(&mut self, slot: SlotId) {
        self.failures[slot] += 1.0;
    }

    /// Keeps only a share of each slot's failures, so that recent ones count for more.
    pub(super) fn decay_failures(&mut self, share_kept: f32) {
        for failures in &mut self.failures {
            *failures *= share_kept;
        }
    }
}

/// Backtracking.
impl Domains<'_> {
    /// Saves the current state, which must be fully propagated.
    pub(super) fn save(&mut self) {
        debug_assert!(self.queue.is_empty());
        self.backjumper.blame_all();
        self.checkpoints.push(Checkpoint {
            trail_length: self.trail.len(),
            lists: self.lists.checkpoint(),
            used_word_count: self.used_words.len(),
            decided_cells: self.decided_cells,
        });
    }

    /// Returns to the latest saved state, and forgets it.
    pub(super) fn restore(&mut self) {
        let checkpoint = self.checkpoints.pop().expect("a state was saved");

        let allowed = self.allowed.as_flattened_mut();
        let changes = self.trail.drain(checkpoint.trail_length..).enumerate();
        for (offset, (slot_cell, classes)) in changes.rev() {
            self.backjumper.undo(self.model, checkpoint.trail_length + offset, slot_cell);
            allowed[slot_cell.index()] = classes;
            allowed[self.model.twins[slot_cell].index()] = classes;
        }

        self.lists.restore(checkpoint.lists);
        self.used_words.truncate(checkpoint.used_word_count);
        self.decided_cells = checkpoint.decided_cells;

        self.queue.clear();
        // Only a crossed cell makes a list stale, so past the last one there is nothing to reset.
        if self.decided_cells < self.model.crossed_count {
            self.queue.reset_staleness();
        }
    }
}

/// A mask with one bit for each byte that allows a class which was not seen there.
#[inline(always)]
fn bytes_that_lose_a_class(allowed: ChunkClasses, seen: ChunkClasses) -> u8 {
    let mut mask = 0;
    for byte in 0..CHUNK_BYTES {
        mask |= u8::from(allowed[byte] & !seen[byte] != 0) << byte;
    }
    mask
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fill::tuning::Tuning;
    use crate::fill::{Filler, Options};
    use crate::testing::{filler, grid, random_words};

    #[test]
    fn an_index_brings_back_no_word_that_was_removed() {
        let (draft, words) = (grid(".../.../..."), random_words(40, 3, 4, 1));
        let tuning = Tuning {
            min_chunks_for_index: 2,
            work_before_index: 0,
            group_overhead: 0,
            ..Tuning::DEFAULT
        };
        let filler = Filler { tuning, ..filler(&draft, &words, Options::default()) };
        let budget = Budget::new();
        let model = filler.model(&budget).unwrap();
        let mut domains = Domains::new(&model, Laziness::Eager, &budget);

        let slot = SlotId::new(0);
        let word = domains.words(slot).next().unwrap().to_vec();
        domains.choose_class(model.slots[slot].slot_cell(0), byte_at(&word, 0));
        let count_before = domains.filter(slot);

        domains.remove_word(slot, &word);
        assert_eq!(domains.filter(slot), count_before - 1);
    }
}
