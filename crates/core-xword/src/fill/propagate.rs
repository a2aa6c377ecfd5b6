//! The state of a dictionary fill, and the reasoning that narrows it.
//!
//! A line's list always holds every word that still fits it, and may hold more. In a hunt for one
//! fill, sifting a long list seldom repays its cost, so that waits for a cell with few letters.

use fearless_simd::{Level, dispatch};
use rustc_hash::FxHashMap;

use super::branch::Taste;
use super::dictionary::byte_at;
use super::layout::{Layout, List};
use super::rules::Rules;
use super::sift::{LAST_CLASS, Lanes, SLACK, sift};
use crate::search::{Branch, Space, ones};

/// Only the latest entries of the queue compete to be next, so that a huge grid stays linear.
const QUEUE_WINDOW: usize = 32;
const LONG_LIST: u32 = 200;
const FEW_CLASSES: u32 = 8;
/// A list this long is copied only if it has shrunk by a quarter, which bounds the memory in use.
const COPY_ALWAYS_BELOW: u32 = 2048;

#[derive(Clone, Copy)]
pub(super) enum Choice {
    /// The lane holds one of these classes.
    Classes { lane: u32, classes: u32 },
    /// The lane holds this letter, which shares its class with others.
    Rare { lane: u32, letter: u8 },
}

#[derive(Clone, Copy)]
struct Mark {
    lanes: usize,
    lists: usize,
    top: usize,
}

#[derive(Clone)]
pub(super) struct Search<'a> {
    pub(super) layout: &'a Layout,
    pub(super) rules: Rules<'a>,
    level: Level,
    pub(super) lanes: Vec<Lanes>,
    pub(super) lists: Vec<List>,
    /// A stack of lists, in use up to `top`.
    store: Vec<u64>,
    top: usize,
    seen: Vec<Lanes>,
    lane_trail: Vec<(u32, u32)>,
    list_trail: Vec<(u32, List)>,
    marks: Vec<Mark>,
    queue: Vec<u32>,
    is_queued: Vec<bool>,
    /// The least total of the lines' qualities' scores that a solution may have.
    pub(super) target: Option<i64>,
    pub(super) taste: Option<Taste>,
    pub(super) failures: Vec<f32>,
    /// Working space for `branch`, by line.
    pub(super) room: Vec<f32>,
    pub(super) work: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(layout: &'a Layout, rules: Rules<'a>, taste: Option<Taste>) -> Self {
        let lines = layout.lines.len();
        Self {
            layout,
            rules,
            level: Level::new(),
            lanes: vec![[u32::MAX; 8]; layout.line_of.len()],
            lists: layout.lines.iter().map(|line| line.candidates).collect(),
            store: Vec::new(),
            top: 0,
            seen: vec![[0; 8]; layout.lines.iter().map(|line| line.chunks).max().unwrap_or(0)],
            lane_trail: Vec::new(),
            list_trail: Vec::new(),
            marks: Vec::new(),
            queue: Vec::new(),
            is_queued: vec![false; lines],
            target: None,
            taste,
            failures: vec![0.0; lines],
            room: vec![0.0; lines],
            work: layout.store.len() as u64,
        }
    }

    #[inline(always)]
    pub(super) fn lane(&self, lane: u32) -> u32 {
        self.lanes.as_flattened()[lane as usize]
    }

    #[inline(always)]
    pub(super) fn words(&self, line: usize) -> &[u64] {
        let List { start, len } = self.lists[line];
        let size = len as usize * self.layout.lines[line].chunks;
        match (start as usize).checked_sub(self.layout.store.len()) {
            Some(own) => &self.store[own..][..size],
            None => &self.layout.store[start as usize..][..size],
        }
    }

    /// The letters at `lane` of each word in its line's list, with the word.
    #[inline(always)]
    pub(super) fn letters_at(&self, lane: u32) -> impl Iterator<Item = (u8, &[u64])> {
        let index = self.layout.line_of[lane as usize / 8] as usize;
        let line = &self.layout.lines[index];
        let words = self.words(index).chunks_exact(line.chunks);
        words.map(move |word| (byte_at(word, lane as usize - 8 * line.chunk), word))
    }

    #[inline(always)]
    fn enqueue(&mut self, line: u32) {
        if !std::mem::replace(&mut self.is_queued[line as usize], true) {
            self.queue.push(line);
        }
    }

    /// Sets a lane and its twin, and tells the twin's line.
    #[inline(always)]
    fn set_lane(&mut self, lane: u32, classes: u32) {
        let twin = self.layout.twin[lane as usize];
        let lanes = self.lanes.as_flattened_mut();
        self.lane_trail.push((lane, lanes[lane as usize]));
        (lanes[lane as usize], lanes[twin as usize]) = (classes, classes);
        let line = self.layout.line_of[twin as usize / 8];
        let can_wait = self.taste.is_some()
            && self.lists[line as usize].len > LONG_LIST
            && classes.count_ones() > FEW_CLASSES;
        if twin != lane && !can_wait {
            self.enqueue(line);
        }
    }

    /// Allows only `classes` at a lane, and has both of its lines sifted.
    #[inline(always)]
    pub(super) fn narrow(&mut self, lane: u32, classes: u32) {
        self.set_lane(lane, self.lane(lane) & classes);
        for lane in [lane, self.layout.twin[lane as usize]] {
            self.enqueue(self.layout.line_of[lane as usize / 8]);
        }
    }

    #[inline(always)]
    fn make_room(&mut self, size: usize) {
        if self.store.len() < self.top + size + SLACK {
            self.store.resize(self.top + size + SLACK, 0);
        }
    }

    /// Makes the `len` words at the top of the store the line's list.
    #[inline(always)]
    fn adopt(&mut self, line: usize, len: u32) {
        let list = List { start: (self.layout.store.len() + self.top) as u32, len };
        self.list_trail.push((line as u32, std::mem::replace(&mut self.lists[line], list)));
        self.top += len as usize * self.layout.lines[line].chunks;
    }

    /// Gives a line these words and no others.
    pub(super) fn replace_words(&mut self, line: usize, words: &[u64]) {
        self.make_room(words.len());
        self.store[self.top..][..words.len()].copy_from_slice(words);
        self.adopt(line, (words.len() / self.layout.lines[line].chunks) as u32);
        self.enqueue(line as u32);
    }

    /// Sifts a line's list to the top of the store, and returns how many words are left.
    #[inline(always)]
    fn sift(&mut self, index: usize) -> u32 {
        let (line, List { start, len }) = (&self.layout.lines[index], self.lists[index]);
        let size = len as usize * line.chunks;
        self.make_room(size);
        self.work += 40 + size as u64 * 2 / 3;
        let (lists, free) = self.store.split_at_mut(self.top);
        let words = match (start as usize).checked_sub(self.layout.store.len()) {
            Some(own) => &lists[own..][..size],
            None => &self.layout.store[start as usize..][..size],
        };
        let allowed = &self.lanes[line.chunk..][..line.chunks];
        sift(self.level, words, allowed, free, &mut self.seen[..line.chunks]) as u32
    }

    /// Narrows a line's lanes to the classes in `seen`.
    #[inline(always)]
    fn tighten(&mut self, index: usize) {
        let line = &self.layout.lines[index];
        for chunk in 0..line.chunks {
            let (allowed, seen) = (self.lanes[line.chunk + chunk], self.seen[chunk]);
            let changed =
                (0..8).fold(0u8, |set, at| set | u8::from(allowed[at] & !seen[at] != 0) << at);
            for at in ones(changed) {
                self.set_lane((8 * (line.chunk + chunk) + at) as u32, allowed[at] & seen[at]);
            }
        }
    }

    #[inline(always)]
    fn revise(&mut self, line: usize) -> bool {
        let (before, left) = (self.lists[line].len, self.sift(line));
        if left == 0 {
            return false;
        }
        if left < before && (left < COPY_ALWAYS_BELOW || left < before - before / 4) {
            self.adopt(line, left);
        }
        self.tighten(line);
        left > 1 || self.is_unlike_others(line)
    }

    /// Sifts the queued lines, shortest list first, until nothing more follows.
    #[inline(always)]
    fn settle(&mut self) -> bool {
        while !self.queue.is_empty() {
            let from = self.queue.len().saturating_sub(QUEUE_WINDOW);
            let keys = (from..).zip(&self.queue[from..]);
            let keys =
                keys.map(|(at, &line)| u64::from(self.lists[line as usize].len) << 32 | at as u64);
            let line = self.queue.swap_remove(keys.min().unwrap_or(0) as u32 as usize) as usize;
            self.is_queued[line] = false;
            if !self.revise(line) {
                self.failures[line] += 1.0;
                return false;
            }
        }
        true
    }

    /// Draws the consequences of every change so far. False at a contradiction.
    pub(super) fn propagate(&mut self) -> bool {
        let consistent = loop {
            if !dispatch!(self.level, _ => self.settle()) || !self.can_reach_target() {
                break false;
            }
            if self.queue.is_empty() {
                break true;
            }
        };
        self.queue.drain(..).for_each(|line| self.is_queued[line as usize] = false);
        consistent
    }
}

impl Space for Search<'_> {
    type Choice = Choice;

    fn start(&mut self) -> bool {
        if let Some(line) = self.lists.iter().position(|list| list.len == 0) {
            self.failures[line] += 1.0;
            return false;
        }
        // Lines that share a list share its letters, so each list is read once.
        let (mut letters_of, mut scratch) = (FxHashMap::default(), Vec::new());
        for (index, line) in self.layout.lines.iter().enumerate() {
            let letters = letters_of.entry(line.candidates).or_insert_with(|| {
                let open = vec![[u32::MAX; 8]; line.chunks];
                let (words, mut seen) = (self.words(index), open.clone());
                scratch.resize(scratch.len().max(words.len() + SLACK), 0);
                sift(self.level, words, &open, &mut scratch, &mut seen);
                seen
            });
            self.seen[..line.chunks].copy_from_slice(letters);
            self.tighten(index);
        }
        for (index, line) in (0..).zip(&self.layout.lines) {
            let lanes = &self.lanes.as_flattened()[8 * line.chunk..][..line.length];
            if line.candidates.len <= LONG_LIST || lanes.iter().any(|set| set.is_power_of_two()) {
                self.enqueue(index);
            }
        }
        self.propagate()
    }

    fn choose(&mut self) -> Option<Branch<Choice>> {
        dispatch!(self.level, _ => self.branch())
    }

    fn assume(&mut self, choice: Choice, holds: bool) -> bool {
        match choice {
            Choice::Classes { lane, classes } => {
                self.narrow(lane, if holds { classes } else { !classes })
            }
            Choice::Rare { lane, letter } => {
                debug_assert!(letter >= LAST_CLASS);
                for lane in [lane, self.layout.twin[lane as usize]] {
                    let kept = self.letters_at(lane).filter(|&(own, _)| (own == letter) == holds);
                    let kept: Vec<u64> = kept.flat_map(|(_, word)| word).copied().collect();
                    self.replace_words(self.layout.line_of[lane as usize / 8] as usize, &kept);
                }
            }
        }
        self.propagate()
    }

    fn save(&mut self) {
        let (lanes, lists) = (self.lane_trail.len(), self.list_trail.len());
        self.marks.push(Mark { lanes, lists, top: self.top });
    }

    fn restore(&mut self) {
        let Some(mark) = self.marks.pop() else { return };
        let lanes = self.lanes.as_flattened_mut();
        for (lane, classes) in self.lane_trail.drain(mark.lanes..).rev() {
            lanes[lane as usize] = classes;
            lanes[self.layout.twin[lane as usize] as usize] = classes;
        }
        for (line, list) in self.list_trail.drain(mark.lists..).rev() {
            self.lists[line as usize] = list;
        }
        self.top = mark.top;
    }

    fn begin_dive(&mut self, scout: u64, dive: u64) -> u64 {
        self.prepare_dive(scout, dive)
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn failures(&self) -> Vec<u64> {
        let mut by_slot = vec![0; self.layout.slot_count];
        for (line, failures) in self.layout.lines.iter().zip(&self.failures) {
            by_slot[line.slot] = failures.ceil() as u64;
        }
        by_slot
    }
}
