//! "Each word exactly once", enforced in full by Régin's method.
//!
//! Keep some assignment of kinds to slots that uses every word. Let kind A point to kind B if a
//! slot that holds A could take B. A slot can switch to a kind only along a cycle of such arrows,
//! so it keeps just the kinds in the same strongly connected component as its own.

use super::model::Model;
use super::propagate::Search;
use crate::search::ones;

const UNMATCHED: u32 = u32::MAX;

/// The assignment stays valid on backtracking, since slots only regain kinds.
#[derive(Clone)]
pub(super) struct Matching {
    kind_of: Vec<u32>,
    /// For each class and kind, the slots that hold it.
    holders: Vec<Vec<Vec<u32>>>,
    /// For each class, the kinds with a word to spare.
    spare: Vec<Vec<u64>>,
    scratch: Scratch,
}

/// Working space. Each `u64` list holds one set of kinds, or one for each kind or stack frame.
#[derive(Clone, Default)]
struct Scratch {
    unseen: Vec<u64>,
    open: Vec<u64>,
    arrows: Vec<u64>,
    reached: Vec<u64>,
    open_before: Vec<u64>,
    components: Vec<u64>,
    component_of: Vec<u32>,
    reached_from: Vec<u32>,
    stack: Vec<u32>,
}

impl Matching {
    pub(super) fn new(model: &Model) -> Self {
        let all = |kinds: usize| {
            (0..kinds.div_ceil(64)).map(move |c| u64::MAX >> (64 - (kinds - c * 64).min(64)))
        };
        let most = model.classes.iter().map(|class| class.kinds.len()).max().unwrap_or(0);
        let (set, sets) = (vec![0; most.div_ceil(64)], vec![0; most * most.div_ceil(64)]);
        Self {
            kind_of: vec![UNMATCHED; model.places.len()],
            holders: model
                .classes
                .iter()
                .map(|class| vec![Vec::new(); class.kinds.len()])
                .collect(),
            spare: model.classes.iter().map(|class| all(class.kinds.len()).collect()).collect(),
            scratch: Scratch {
                unseen: set.clone(),
                open: set,
                arrows: sets.clone(),
                reached: sets.clone(),
                open_before: sets.clone(),
                components: sets,
                component_of: vec![0; most],
                reached_from: vec![0; most],
                stack: Vec::new(),
            },
        }
    }

    #[inline(always)]
    fn unmatch(&mut self, class: usize, slot: usize) {
        let kind = std::mem::replace(&mut self.kind_of[slot], UNMATCHED) as usize;
        if let Some(holders) = self.holders[class].get_mut(kind) {
            let index = holders.iter().position(|&holder| holder as usize == slot);
            holders.swap_remove(index.expect("a matched slot holds its kind"));
            self.spare[class][kind / 64] |= 1 << (kind % 64);
        }
    }

    #[inline(always)]
    fn assign(&mut self, model: &Model, class: usize, slot: usize, kind: usize) {
        self.unmatch(class, slot);
        self.kind_of[slot] = kind as u32;
        self.holders[class][kind].push(slot as u32);
        if self.holders[class][kind].len() == model.classes[class].kinds[kind].len() {
            self.spare[class][kind / 64] &= !(1 << (kind % 64));
        }
    }
}

#[inline(always)]
fn first_common(a: &[u64], b: &[u64]) -> Option<usize> {
    let mut common = a.iter().zip(b).map(|(a, b)| a & b).enumerate();
    common
        .find(|&(_, bits)| bits != 0)
        .map(|(chunk, bits)| chunk * 64 + bits.trailing_zeros() as usize)
}

#[inline(always)]
fn unite(set: &mut [u64], with: &[u64]) {
    set.iter_mut().zip(with).for_each(|(set, with)| *set |= with);
}

impl Search<'_> {
    /// Removes every kind that a slot cannot take without leaving some word unplaced.
    #[inline(always)]
    pub(super) fn use_each_word_once<const NARROW: bool>(&mut self, class: usize) -> bool {
        let model = self.model;
        let slots = &model.classes[class].slots;
        let width = if NARROW { 1 } else { model.classes[class].width };
        self.work += (slots.len() * (16 + 3 * width)) as u64;

        let mut broken = false;
        for &slot in slots {
            let kind = self.matching.kind_of[slot] as usize;
            if self
                .domain::<NARROW>(slot)
                .get(kind / 64)
                .is_none_or(|set| set >> (kind % 64) & 1 == 0)
            {
                self.matching.unmatch(class, slot);
                broken = true;
            }
        }
        for &slot in if broken { &slots[..] } else { &[] } {
            if self.matching.kind_of[slot] == UNMATCHED && !self.rematch::<NARROW>(class, slot) {
                // Which slot is left over is chance, so blaming it would only mislead the branching.
                self.failures[slot] += u64::from(self.is_at_root());
                return false;
            }
        }

        if self.find_components::<NARROW>(class) > 1 {
            for &slot in slots {
                if self.sizes[slot] > 1 {
                    let kind = self.matching.kind_of[slot] as usize;
                    let component = self.matching.scratch.component_of[kind] as usize * width;
                    self.restrict::<NARROW>(slot, |search, chunk| {
                        search.matching.scratch.components[component + chunk]
                    });
                }
            }
        }
        true
    }

    /// Finds `slot` a kind by moving other slots along, breadth first.
    #[inline(always)]
    fn rematch<const NARROW: bool>(&mut self, class: usize, slot: usize) -> bool {
        let (model, matching) = (self.model, &mut self.matching);
        let width = if NARROW { 1 } else { model.classes[class].width };
        let Scratch { unseen, reached_from, stack: queue, .. } = &mut matching.scratch;
        unseen[..width].fill(u64::MAX);
        queue.clear();
        queue.push(slot as u32);
        let mut next = 0;
        let (mut mover, mut kind) = loop {
            let Some(&mover) = queue.get(next) else { return false };
            let domain = &self.bits[model.places[mover as usize].domain..][..width];
            if let Some(kind) = first_common(domain, &matching.spare[class]) {
                break (mover as usize, kind);
            }
            for (chunk, (unseen, &kinds)) in unseen.iter_mut().zip(domain).enumerate() {
                for kind in ones(*unseen & kinds).map(|bit| chunk * 64 + bit) {
                    reached_from[kind] = mover;
                    queue.extend(&matching.holders[class][kind]);
                }
                *unseen &= !kinds;
            }
            next += 1;
        };
        self.work += 30 + 4 * (queue.len() + next * width) as u64;
        loop {
            let vacated = matching.kind_of[mover];
            matching.assign(model, class, mover, kind);
            if vacated == UNMATCHED {
                return true;
            }
            kind = vacated as usize;
            mover = matching.scratch.reached_from[kind] as usize;
        }
    }

    /// Finds the components that undecided slots hold, by depth-first search on whole sets.
    /// Returns 1 only if no slot can lose a kind.
    #[inline(always)]
    fn find_components<const NARROW: bool>(&mut self, class: usize) -> usize {
        let class = &self.model.classes[class];
        let width = if NARROW { 1 } else { class.width };
        let Scratch {
            unseen,
            open,
            arrows,
            reached,
            open_before,
            components,
            component_of,
            stack,
            ..
        } = &mut self.matching.scratch;
        let (unseen, open) = (&mut unseen[..width], &mut open[..width]);
        let set = |index: usize| index * width..(index + 1) * width;

        unseen.fill(0);
        open.fill(0);
        arrows[..class.kinds.len() * width].fill(0);
        for &slot in &class.slots {
            if self.sizes[slot] > 1 {
                let kind = self.matching.kind_of[slot] as usize;
                let domain = &self.bits[self.model.places[slot].domain..][..width];
                unite(&mut arrows[set(kind)], domain);
                unite(open, domain);
                unseen[kind / 64] |= 1 << (kind % 64);
            }
        }
        // Kinds that only decided slots hold are in no cycle.
        let dead_ends = usize::from(open != unseen);
        open.fill(0);

        let mut found = 0;
        stack.clear();
        loop {
            let from = stack.last().map_or(&*unseen, |&kind| &arrows[set(kind as usize)]);
            if let Some(kind) = first_common(from, unseen) {
                open_before[set(stack.len())].copy_from_slice(open);
                reached[set(stack.len())].copy_from_slice(&arrows[set(kind)]);
                stack.push(kind as u32);
                unseen[kind / 64] ^= 1 << (kind % 64);
                open[kind / 64] ^= 1 << (kind % 64);
                continue;
            }
            if stack.pop().is_none() {
                return found + dead_ends;
            }
            let (parents, own) = reached.split_at_mut(stack.len() * width);
            let before = &open_before[set(stack.len())];
            if first_common(&own[..width], before).is_some() {
                unite(&mut parents[set(stack.len() - 1)], own);
                continue;
            }
            for chunk in 0..width {
                let members = open[chunk] ^ before[chunk];
                components[found * width + chunk] = members;
                ones(members).for_each(|bit| component_of[chunk * 64 + bit] = found as u32);
            }
            open.copy_from_slice(before);
            found += 1;
        }
    }
}
