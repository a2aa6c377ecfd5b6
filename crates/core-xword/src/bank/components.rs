//! Strongly connected components of kinds, by Gabow's path-based depth-first search on bit sets.
//!
//! A kind is *open* from when the search enters it until its component is known. The open kinds,
//! in the order of entry, are cut into *groups*. Invariant: the kinds of a group all reach each
//! other, and each group reaches the next. So an arrow from the last group to an earlier one closes
//! a cycle, and merges those two with all between. When the search leaves the first kind of the
//! last group, nothing can join that group any more, and it is a component.
//!
//! Every set here has `width` chunks, and a list of sets is one run of chunks.

use index_vec::{IndexVec, index_vec};

use crate::bits::{self, ones};
use crate::ids::WordGroupId;

#[derive(Clone, Default)]
pub(super) struct Components {
    /// For each kind, the set that it has arrows to.
    arrows: Vec<u64>,
    unseen: Vec<u64>,
    open: Vec<u64>,
    /// The kinds that have been entered and not left.
    path: Vec<usize>,
    /// For each group, its first kind, and the set of the kinds of all earlier groups.
    firsts: Vec<usize>,
    earlier: Vec<u64>,
    /// The set of each component found, and for each kind, where its component starts there.
    found: Vec<u64>,
    start_of: IndexVec<WordGroupId, usize>,
}

impl Components {
    pub(super) fn new(most_kinds: usize) -> Self {
        let (set, start_of) = (vec![0; most_kinds.div_ceil(64)], index_vec![0; most_kinds]);
        Self { unseen: set.clone(), open: set, start_of, ..Self::default() }
    }

    /// Gives back the memory that grows with the square of the number of kinds.
    pub(super) fn free(&mut self) {
        (self.arrows, self.earlier, self.found) = Default::default();
    }

    /// Finds the components of the kinds that have `arrows`, each given with a set that it points
    /// to. Each set contains its own kind. False means that nothing can be pruned: there is no
    /// component, or one that no arrow leaves.
    pub(super) fn find<'s, const NARROW: bool>(
        &mut self,
        kinds: usize,
        width: usize,
        arrows: impl Iterator<Item = (WordGroupId, &'s [u64])>,
    ) -> bool {
        let width = if NARROW { 1 } else { width };
        self.arrows.clear();
        self.arrows.resize(kinds * width, 0);
        self.found.clear();
        // Both sets are empty between calls, and are borrowed here as working space.
        let (sources, targets) = (&mut self.unseen[..width], &mut self.open[..width]);
        for (kind, set) in arrows {
            bits::insert_all(&mut self.arrows[kind.index() * width..][..width], set);
            bits::insert(sources, kind.index());
            bits::insert_all(targets, set);
        }
        // A kind with no arrows of its own is on no cycle, and is never entered.
        let has_dead_end = targets != sources;
        targets.fill(0);

        loop {
            let unseen = &self.unseen[..width];
            let onward = self.path.last().map_or(unseen, |kind| &self.arrows[kind * width..]);
            if let Some(kind) = bits::first_common(onward, unseen) {
                self.enter(kind, width);
            } else if let Some(kind) = self.path.pop() {
                self.leave(kind, width);
            } else {
                debug_assert!(self.unseen.iter().chain(&self.open).all(|&chunk| chunk == 0));
                return has_dead_end || self.found.len() > width;
            }
        }
    }

    /// The component of a kind that had arrows.
    #[inline(always)]
    pub(super) fn around(&self, kind: WordGroupId, width: usize) -> &[u64] {
        &self.found[self.start_of[kind]..][..width]
    }

    /// Adds a kind to the earliest group that it has an arrow to, merging all later ones into that.
    /// With no such arrow it starts a group.
    #[inline(always)]
    fn enter(&mut self, kind: usize, width: usize) {
        let arrows = &self.arrows[kind * width..][..width];
        if bits::first_common(arrows, &self.open[..width]).is_none() {
            self.firsts.push(kind);
            self.earlier.extend_from_slice(&self.open[..width]);
        }
        while bits::first_common(arrows, &self.earlier[self.earlier.len() - width..]).is_some() {
            self.firsts.pop();
            self.earlier.truncate(self.earlier.len() - width);
        }
        self.path.push(kind);
        bits::remove(&mut self.unseen, kind);
        bits::insert(&mut self.open, kind);
    }

    /// Closes the last group as a component, if `kind` is its first.
    #[inline(always)]
    fn leave(&mut self, kind: usize, width: usize) {
        if self.firsts.pop_if(|first| *first == kind).is_some() {
            let (start, last) = (self.found.len(), self.earlier.len() - width);
            for (chunk, earlier) in self.earlier.drain(last..).enumerate() {
                let members = std::mem::replace(&mut self.open[chunk], earlier) & !earlier;
                self.found.push(members);
                ones(members)
                    .for_each(|bit| self.start_of[WordGroupId::new(chunk * 64 + bit)] = start);
            }
        }
    }
}
