//! The state of a dictionary fill: the classes that each lane allows, and a list for each slot.
//!
//! Invariants: twin lanes allow the same classes. A slot's list holds every word that the slot may
//! still take, and may hold more, as the lanes have the last say. A list is never changed in place:
//! a shorter one goes on top of a stack, so undoing is only a matter of pointing back.

use fearless_simd::Level;
use index_vec::{IndexVec, index_vec};

use super::blame::Blame;
use super::model::Model;
use super::packed::{Lanes, fits, hash};
use super::queue::{Queue, Waiting};
use super::sift::{SLACK, sift};
use super::taken::Taken;
use crate::bits::ones;
use crate::budget::Budget;
use crate::ids::{SlotCellId, SlotId};
use crate::search::WorkMeter;

/// A packed word for each slot.
pub(super) type Fill = IndexVec<SlotId, Vec<u64>>;

#[derive(Clone, Copy)]
pub(super) struct List {
    /// The chunk of the stack where it starts, or [`IN_STOCK`].
    start: u32,
    /// In words.
    pub(super) len: u32,
}

/// The list is still the slot's stock, which all searches share.
const IN_STOCK: u32 = u32::MAX;

/// How far everything that only grows had come at a saved state.
#[derive(Clone, Copy)]
struct Mark {
    lanes: usize,
    lists: usize,
    top: usize,
    taken: usize,
    decided_cells: usize,
}

#[derive(Clone)]
pub(super) struct Domains<'m> {
    pub(super) model: &'m Model<'m>,
    pub(super) level: Level,
    lanes: Vec<Lanes>,
    pub(super) lists: IndexVec<SlotId, List>,
    /// Lists, in use up to `top`. Each is padded to a multiple of [`SLACK`].
    stack: Vec<u64>,
    top: usize,
    /// The classes of the words that the latest sift left.
    seen: Vec<Lanes>,
    /// The whole entries that have been found to be down to one word.
    taken: Taken,
    /// So many of the model's cells, from the first on, are known to have just one letter.
    pub(super) decided_cells: usize,
    /// Old values, to be put back.
    lane_trail: Vec<(SlotCellId, u32)>,
    list_trail: Vec<(SlotId, List)>,
    marks: Vec<Mark>,
    /// The slots whose lists are to be sifted.
    pub(super) queue: Queue,
    pub(super) blame: Blame,
    /// The contradictions that each slot has had a part in. Backtracking does not undo them.
    pub(super) failures: IndexVec<SlotId, f32>,
    /// For each slot, a word that it has held, and that word's roots.
    pub(super) roots: IndexVec<SlotId, (Vec<u64>, Vec<String>)>,
    pub(super) meter: WorkMeter<'m>,
}

impl<'m> Domains<'m> {
    pub(super) fn new(model: &'m Model<'m>, waiting: Waiting, budget: &Budget<'m>) -> Self {
        let sizes = model.slots.iter().map(|slot| slot.stock.words.len() / slot.chunks);
        Self {
            model,
            level: Level::new(),
            lanes: vec![[u32::MAX; 8]; model.twins.len() / 8],
            lists: sizes.map(|len| List { start: IN_STOCK, len: len as u32 }).collect(),
            stack: Vec::new(),
            top: 0,
            seen: vec![[0; 8]; model.slots.iter().map(|slot| slot.chunks).max().unwrap_or(0)],
            taken: Taken::new(model.slots.len()),
            decided_cells: 0,
            lane_trail: Vec::new(),
            list_trail: Vec::new(),
            marks: Vec::new(),
            queue: Queue::new(model.slots.len(), waiting),
            blame: Blame::new(),
            failures: index_vec![0.0; model.slots.len()],
            roots: index_vec![Default::default(); if model.no_related { model.slots.len() } else { 0 }],
            meter: WorkMeter::new(budget, model.work),
        }
    }

    #[inline(always)]
    pub(super) fn classes(&self, lane: SlotCellId) -> u32 {
        self.lanes.as_flattened()[lane.index()]
    }

    /// The words of a slot's list, as one run of chunks.
    #[inline(always)]
    pub(super) fn list(&self, slot: SlotId) -> &[u64] {
        let (info, List { start, len }) = (&self.model.slots[slot], self.lists[slot]);
        match start {
            IN_STOCK => &info.stock.words,
            _ => &self.stack[start as usize..][..len as usize * info.chunks],
        }
    }

    #[inline(always)]
    pub(super) fn lanes(&self, slot: SlotId) -> &[Lanes] {
        &self.lanes[self.model.slots[slot].chunk..][..self.model.slots[slot].chunks]
    }

    /// The words that a slot may still take: those of its list that its lanes allow.
    pub(super) fn words(&self, slot: SlotId) -> impl Iterator<Item = &[u64]> {
        let lanes = self.lanes(slot);
        self.list(slot).chunks_exact(lanes.len()).filter(|word| fits(word, lanes))
    }

    /// A slot's word at a solution.
    #[inline(always)]
    pub(super) fn word(&self, slot: SlotId) -> &[u64] {
        match self.lists[slot].len {
            1 => self.list(slot),
            _ => self.words(slot).next().expect("a solution has a word for each slot"),
        }
    }

    /// Every slot's word at a solution.
    pub(super) fn fill(&self) -> Fill {
        self.lists.indices().map(|slot| self.word(slot).to_vec()).collect()
    }

    /// The slot that has taken `word`, which is as long as the words of `like`.
    #[inline(always)]
    pub(super) fn holder_of(&self, like: SlotId, word: &[u64]) -> Option<SlotId> {
        let length = |slot: SlotId| self.model.slots[slot].length;
        self.taken
            .suspects(hash(word))
            .find(|&slot| self.list(slot).iter().eq(word) && length(slot) == length(like))
    }

    /// Lets a slot take the one word of its list, or returns the other slot that has taken it.
    #[inline(always)]
    pub(super) fn take_word(&mut self, slot: SlotId) -> Option<SlotId> {
        let holder = self.holder_of(slot, self.list(slot));
        if holder.is_none() {
            self.taken.push(slot, hash(self.list(slot)));
        }
        holder.filter(|&holder| holder != slot)
    }

    /// Whether the lists take so much memory that long ones should no longer be copied.
    pub(super) fn is_full(&self) -> bool {
        self.top > self.model.max_stack
    }

    #[inline(always)]
    pub(super) fn dequeue(&mut self) -> Option<SlotId> {
        self.queue.pop(|slot| self.lists[slot].len, &self.model.tuning)
    }

    /// Sets a lane and its twin, and returns what they allowed before.
    #[inline(always)]
    fn set_classes(&mut self, lane: SlotCellId, classes: u32) -> u32 {
        let (twin, before) = (self.model.twins[lane], self.classes(lane));
        debug_assert_eq!(before, self.classes(twin));
        self.lane_trail.push((lane, before));
        let lanes = self.lanes.as_flattened_mut();
        (lanes[lane.index()], lanes[twin.index()]) = (classes, classes);
        before
    }

    /// Allows only `classes` at a lane, and queues the slots on both sides.
    #[inline(always)]
    pub(super) fn narrow(&mut self, lane: SlotCellId, classes: u32) {
        self.set_classes(lane, self.classes(lane) & classes);
        self.queue.push(self.model.slot_of(lane));
        self.queue.push(self.model.slot_of(self.model.twins[lane]));
    }

    /// Makes or rules out a choice of class. Nothing is queued for one class less of several, as
    /// that seldom repays any sifting.
    pub(super) fn choose(&mut self, lane: SlotCellId, class: u8, holds: bool) {
        self.blame.choose(self.lane_trail.len(), holds);
        let (before, chosen) = (self.classes(lane), 1 << class);
        if !holds && before.count_ones() > 2 && self.model.twins[lane] != lane {
            self.set_classes(lane, before & !chosen);
        } else {
            self.narrow(lane, if holds { chosen } else { !chosen });
        }
    }

    /// Marks a change at a cell that its lanes do not show, so that a dead end which it has a
    /// part in blames every choice before it.
    pub(super) fn trail_unknown_cause(&mut self, lane: SlotCellId) {
        self.blame.accuse_all();
        self.blame.choose(self.lane_trail.len(), false);
        self.set_classes(lane, self.classes(lane));
    }

    /// Narrows a slot's lanes to the classes that its stock has.
    pub(super) fn narrow_to_stock(&mut self, slot: SlotId) {
        let classes = &self.model.slots[slot].stock.classes;
        self.seen[..classes.len()].copy_from_slice(classes);
        self.narrow_to_sifted(slot);
    }

    /// Narrows a slot's lanes to the classes that the latest sift left.
    #[inline(always)]
    pub(super) fn narrow_to_sifted(&mut self, slot: SlotId) {
        let info = &self.model.slots[slot];
        for chunk in 0..info.chunks {
            let (allowed, seen) = (self.lanes[info.chunk + chunk], self.seen[chunk]);
            let changed =
                (0..8).fold(0u8, |set, at| set | u8::from(allowed[at] & !seen[at] != 0) << at);
            for at in ones(changed) {
                let (lane, left) = (info.lane(8 * chunk + at), allowed[at] & seen[at]);
                let (before, other) =
                    (self.set_classes(lane, left), self.model.slot_of(self.model.twins[lane]));
                if other != slot {
                    self.queue.tell(
                        (other, self.lists[other].len),
                        [before, left],
                        &self.model.tuning,
                    );
                }
            }
        }
    }

    /// Copies the words of a slot's list that its lanes allow to just above the top of the stack,
    /// and returns how many there are.
    #[inline(always)]
    pub(super) fn sift(&mut self, slot: SlotId) -> u32 {
        let (info, List { start, len }) = (&self.model.slots[slot], self.lists[slot]);
        let size = len as usize * info.chunks;
        self.make_room(size);
        self.meter.work += 60 + size as u64 / 2;
        let (lists, free) = self.stack.split_at_mut(self.top);
        let words = if start == IN_STOCK {
            &info.stock.words
        } else {
            &lists[start as usize..][..size.next_multiple_of(SLACK)]
        };
        let allowed = &self.lanes[info.chunk..][..info.chunks];
        sift(self.level, (words, size), allowed, free, &mut self.seen[..info.chunks]) as u32
    }

    /// The `len` words that the latest sift, which was of this slot, left.
    pub(super) fn sifted(&self, slot: SlotId, len: u32) -> &[u64] {
        &self.stack[self.top..][..len as usize * self.model.slots[slot].chunks]
    }

    /// Makes the `len` words just above the top of the stack the slot's list.
    #[inline(always)]
    pub(super) fn adopt(&mut self, slot: SlotId, len: u32) {
        let list = List { start: self.top as u32, len };
        self.list_trail.push((slot, std::mem::replace(&mut self.lists[slot], list)));
        self.top += (len as usize * self.model.slots[slot].chunks).next_multiple_of(SLACK);
    }

    /// Gives a slot these words and no others.
    pub(super) fn replace_list(&mut self, slot: SlotId, words: &[u64]) {
        self.make_room(words.len());
        self.stack[self.top..][..words.len()].copy_from_slice(words);
        self.adopt(slot, (words.len() / self.model.slots[slot].chunks) as u32);
        self.queue.push(slot);
    }

    /// Takes one word from a slot's list.
    pub(super) fn remove_word(&mut self, slot: SlotId, word: &[u64]) {
        let mut rest = self.list(slot).to_vec();
        if let Some(index) = rest.chunks_exact(word.len()).position(|other| other.iter().eq(word)) {
            rest.drain(index * word.len()..(index + 1) * word.len());
        }
        self.meter.work += rest.len() as u64;
        self.replace_list(slot, &rest);
    }

    #[inline(always)]
    fn make_room(&mut self, size: usize) {
        if self.stack.len() < self.top + size + SLACK {
            self.stack.resize(self.top + size + SLACK, 0);
        }
    }

    /// Keeps a share of each slot's failures, so that recent ones count for more.
    pub(super) fn fade_failures(&mut self, kept: f32) {
        self.failures.iter_mut().for_each(|failures| *failures *= kept);
    }

    pub(super) fn save(&mut self) {
        debug_assert!(self.queue.is_empty());
        self.blame.accuse_all();
        let (lanes, lists) = (self.lane_trail.len(), self.list_trail.len());
        let (taken, decided_cells) = (self.taken.len(), self.decided_cells);
        self.marks.push(Mark { lanes, lists, top: self.top, taken, decided_cells });
    }

    pub(super) fn restore(&mut self) {
        let mark = self.marks.pop().expect("a state was saved");
        let lanes = self.lanes.as_flattened_mut();
        for (place, (lane, classes)) in self.lane_trail.drain(mark.lanes..).enumerate().rev() {
            self.blame.undo(self.model, mark.lanes + place, lane);
            (lanes[lane.index()], lanes[self.model.twins[lane].index()]) = (classes, classes);
        }
        for (slot, list) in self.list_trail.drain(mark.lists..).rev() {
            self.lists[slot] = list;
        }
        (self.top, self.decided_cells) = (mark.top, mark.decided_cells);
        self.taken.truncate(mark.taken);
        self.queue.clear();
        // Only crossed cells make a list stale, so past the last there is none to forget.
        if self.decided_cells < self.model.crossed {
            self.queue.forget_staleness();
        }
    }
}
