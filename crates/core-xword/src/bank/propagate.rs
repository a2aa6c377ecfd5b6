//! The state of a fill-in search, and the reasoning that narrows it.
//!
//! `NARROW` marks the copy of each routine that is compiled for sets of one `u64`.

use std::collections::VecDeque;

use fearless_simd::{Level, dispatch};

use super::belief::Belief;
use super::matching::Matching;
use super::model::{Link, Model};
use crate::search::{Branch, Space, ones};

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Symbol { crossing: u32, symbol: u8 },
    Kind { slot: u32, kind: u32 },
}

#[derive(Clone)]
pub(super) struct Search<'m> {
    pub(super) model: &'m Model<'m>,
    level: Level,
    /// Each crossing's symbols, then each slot's kinds.
    pub(super) bits: Vec<u64>,
    /// How many kinds each slot has left.
    pub(super) sizes: Vec<u32>,
    /// The index in `bits`, the old value, and the slot that it belongs to, if any.
    trail: Vec<(u32, u64, u32)>,
    saved: Vec<usize>,
    changed_slots: VecDeque<u32>,
    slot_is_queued: Vec<bool>,
    changed_classes: VecDeque<u32>,
    class_is_queued: Vec<bool>,
    pub(super) matching: Matching,
    pub(super) failures: Vec<u64>,
    /// Present in a scout, which branches by it.
    belief: Option<Box<Belief>>,
    pub(super) work: u64,
}

const NO_SLOT: u32 = u32::MAX;

impl<'m> Search<'m> {
    pub(super) fn new(model: &'m Model<'m>) -> Self {
        let (slots, classes) = (model.places.len(), model.classes.len());
        let size = |domain: &[u64]| domain.iter().map(|chunk| chunk.count_ones()).sum();
        Self {
            model,
            level: Level::new(),
            bits: model.initial.clone(),
            sizes: model
                .places
                .iter()
                .map(|p| size(&model.initial[p.domain..][..p.width]))
                .collect(),
            trail: Vec::new(),
            saved: Vec::new(),
            changed_slots: (0..slots as u32).collect(),
            slot_is_queued: vec![true; slots],
            changed_classes: (0..classes as u32).collect(),
            class_is_queued: vec![true; classes],
            matching: Matching::new(model),
            failures: vec![0; slots],
            belief: None,
            work: 200 * model.links.len() as u64 + 1000 * slots as u64,
        }
    }

    #[inline(always)]
    pub(super) fn domain<const NARROW: bool>(&self, slot: usize) -> &[u64] {
        let place = &self.model.places[slot];
        &self.bits[place.domain..][..if NARROW { 1 } else { place.width }]
    }

    pub(super) fn is_at_root(&self) -> bool {
        self.saved.is_empty()
    }

    /// The kinds that a slot may still take.
    #[inline(always)]
    pub(super) fn kinds(&self, slot: usize) -> impl Iterator<Item = usize> {
        let chunks = self.domain::<false>(slot).iter().enumerate();
        chunks.flat_map(|(index, &chunk)| ones(chunk).map(move |bit| index * 64 + bit))
    }

    /// Keeps the kinds of `slot` that `keep` gives for each chunk. False if none is left.
    #[inline(always)]
    pub(super) fn restrict<const NARROW: bool>(
        &mut self,
        slot: usize,
        keep: impl Fn(&Self, usize) -> u64,
    ) -> bool {
        let place = &self.model.places[slot];
        let before = self.sizes[slot];
        for chunk in 0..if NARROW { 1 } else { place.width } {
            let index = place.domain + chunk;
            let old = self.bits[index];
            let lost = if !NARROW && old == 0 { 0 } else { old & !keep(self, chunk) };
            if lost != 0 {
                self.trail.push((index as u32, old, slot as u32));
                self.bits[index] = old ^ lost;
                self.sizes[slot] -= lost.count_ones();
            }
        }
        self.work += 4 + place.width as u64;
        if self.sizes[slot] != before {
            if !std::mem::replace(&mut self.slot_is_queued[slot], true) {
                self.changed_slots.push_back(slot as u32);
            }
            if !std::mem::replace(&mut self.class_is_queued[place.class], true) {
                self.changed_classes.push_back(place.class as u32);
            }
        }
        self.sizes[slot] > 0
    }

    #[inline(always)]
    fn set_symbols(&mut self, crossing: u32, symbols: u64) {
        let old = std::mem::replace(&mut self.bits[crossing as usize], symbols);
        self.trail.push((crossing, old, NO_SLOT));
    }

    /// Removes the kinds that have one of the `lost` symbols at the link.
    #[inline(always)]
    fn lose_symbols<const NARROW: bool>(&mut self, link: Link, lost: u64) -> bool {
        let slot = link.slot as usize;
        let width = if NARROW { 1 } else { self.model.places[slot].width };
        let supports = &self.model.supports[link.supports as usize..];
        let kept = self.bits[link.crossing as usize];
        let (symbols, flip) = if kept.is_power_of_two() { (kept, 0) } else { (lost, u64::MAX) };
        self.restrict::<NARROW>(slot, |_, chunk| {
            ones(symbols).fold(0, |kinds, symbol| kinds | supports[symbol * width + chunk]) ^ flip
        })
    }

    /// Passes a slot's narrowing on to the slots that cross it.
    #[inline(always)]
    fn revise<const NARROW: bool>(&mut self, slot: usize) -> bool {
        let model = self.model;
        let links = &model.links[model.places[slot].links.clone()];
        self.work += 20 + 4 * links.len() as u64;
        for link in links {
            let symbols = self.bits[link.crossing as usize];
            if symbols.is_power_of_two() {
                continue;
            }
            let domain = self.domain::<NARROW>(slot);
            let supports =
                &model.supports[link.supports as usize..][..model.symbols * domain.len()];
            let mut lost = 0;
            if NARROW {
                for (symbol, support) in supports.iter().enumerate() {
                    lost |= u64::from(support & domain[0] == 0) << symbol;
                }
            } else {
                for symbol in ones(symbols) {
                    let support = &supports[symbol * domain.len()..];
                    lost |=
                        u64::from(domain.iter().zip(support).all(|(a, b)| a & b == 0)) << symbol;
                }
            }
            self.work += 5 + u64::from(symbols.count_ones()) * (1 + domain.len() as u64 / 2);
            lost &= symbols;
            if lost != 0 {
                self.set_symbols(link.crossing, symbols ^ lost);
                let twin = model.links[link.twin as usize];
                if !self.lose_symbols::<NARROW>(twin, lost) {
                    self.failures[slot] += 1;
                    self.failures[twin.slot as usize] += 1;
                    return false;
                }
            }
        }
        true
    }

    #[inline(always)]
    fn propagate<const NARROW: bool>(&mut self) -> bool {
        loop {
            let consistent = if let Some(slot) = self.changed_slots.pop_front() {
                self.slot_is_queued[slot as usize] = false;
                self.revise::<NARROW>(slot as usize)
            } else if let Some(class) = self.changed_classes.pop_front() {
                let consistent = self.use_each_word_once::<NARROW>(class as usize);
                self.class_is_queued[class as usize] = false;
                consistent
            } else {
                return true;
            };
            if !consistent {
                return false;
            }
        }
    }

    #[inline(always)]
    fn apply<const NARROW: bool>(&mut self, choice: Choice, holds: bool) -> bool {
        let flip = if holds { 0 } else { u64::MAX };
        let possible = match choice {
            Choice::Symbol { crossing, symbol } => {
                let old = self.bits[crossing as usize];
                let kept = old & (1 << symbol ^ flip);
                self.set_symbols(crossing, kept);
                let [a, b] = self.model.crossings[crossing as usize];
                self.lose_symbols::<NARROW>(self.model.links[a as usize], old ^ kept)
                    && self.lose_symbols::<NARROW>(self.model.links[b as usize], old ^ kept)
            }
            Choice::Kind { slot, kind } => self.restrict::<NARROW>(slot as usize, |_, chunk| {
                u64::from(chunk == kind as usize / 64) << (kind % 64) ^ flip
            }),
        };
        possible && self.propagate::<NARROW>()
    }
}

impl Space for Search<'_> {
    type Choice = Choice;

    fn start(&mut self) -> bool {
        if let Some(slot) = self.sizes.iter().position(|&size| size == 0) {
            self.failures[slot] += 1;
            return false;
        }
        self.propagate::<false>()
    }

    fn choose(&mut self) -> Option<Branch<Choice>> {
        if let Some(mut belief) = self.belief.take() {
            let branch = belief.branch(self);
            self.belief = Some(belief);
            if branch.is_some() {
                return branch;
            }
        }
        // Otherwise the slot with the fewest kinds for the trouble that it has caused.
        self.work += 2 * self.sizes.len() as u64;
        let keys =
            (0..).zip(self.sizes.iter().zip(&self.failures)).map(|(slot, (&size, &failures))| {
                // Positive floats order as their bits do, which keeps this loop free of branches.
                let key =
                    u64::from((size as f32 / (failures as i64 + 1) as f32).to_bits()) << 32 | slot;
                if size > 1 { key } else { u64::MAX }
            });
        let slot = keys.min().filter(|&key| key != u64::MAX)? as u32;
        let choice = Choice::Kind { slot, kind: self.kinds(slot as usize).next()? as u32 };
        Some(Branch { choice, share: 1.0 / f64::from(self.sizes[slot as usize]) })
    }

    fn assume(&mut self, choice: Choice, holds: bool) -> bool {
        // Dispatching lets bit counts compile to single instructions.
        let consistent = match self.model.narrow {
            true => dispatch!(self.level, _ => self.apply::<true>(choice, holds)),
            false => dispatch!(self.level, _ => self.apply::<false>(choice, holds)),
        };
        self.changed_slots.drain(..).for_each(|slot| self.slot_is_queued[slot as usize] = false);
        self.changed_classes
            .drain(..)
            .for_each(|class| self.class_is_queued[class as usize] = false);
        consistent
    }

    fn save(&mut self) {
        self.saved.push(self.trail.len());
    }

    fn restore(&mut self) {
        let mark = self.saved.pop().unwrap_or(0);
        dispatch!(self.level, _ => for &(index, old, slot) in self.trail[mark..].iter().rev() {
            let newer = std::mem::replace(&mut self.bits[index as usize], old);
            if let Some(size) = self.sizes.get_mut(slot as usize) {
                *size += (old ^ newer).count_ones();
            }
        });
        self.trail.truncate(mark);
    }

    fn begin_dive(&mut self, scout: u64, dive: u64) -> u64 {
        let mut belief =
            self.belief.take().unwrap_or_else(|| Box::new(Belief::new(self.model, scout)));
        let patience = belief.begin_dive(dive);
        self.belief = Some(belief);
        patience
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn failures(&self) -> Vec<u64> {
        self.failures.clone()
    }
}
