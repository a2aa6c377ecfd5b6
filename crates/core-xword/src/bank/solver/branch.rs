//! What the complete search of a fill-in branches on.
//!
//! It prefers a cell to a slot, because one symbol decides something for two slots at once, and for
//! all the word groups that share it. The best cell is the one where the search is most likely to
//! fail soon. Its slots have small domains, it has caused contradictions before (as in the dom/wdeg
//! heuristic), and its slots have many other undecided cells to pass the consequences on to.

use index_vec::{IndexVec, index_vec};

use super::domains::Domains;
use super::model::Model;
use crate::argmin::ArgMin;
use crate::ids::{CellId, SlotId, WordGroupId};
use crate::search::Branch;

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    /// The cell holds this symbol.
    Symbol(CellId, u8),
    /// The slot takes a word of this group.
    Group(SlotId, WordGroupId),
}

#[derive(Clone)]
pub(super) struct Brancher {
    /// The two slots of each cell.
    slots_of: IndexVec<CellId, [SlotId; 2]>,
    /// Working space for listing the undecided cells.
    undecided: Vec<CellId>,
    /// Working space for counting each slot's undecided cells.
    undecided_counts: IndexVec<SlotId, u32>,
}

impl Brancher {
    pub(super) fn new(model: &Model) -> Self {
        let slots_of =
            model.cells.iter().map(|views| views.map(|view| model.slot_cells[view].slot));
        Self {
            slots_of: slots_of.collect(),
            undecided: vec![CellId(0); model.cells.len()],
            undecided_counts: index_vec![0; model.slots.len()],
        }
    }

    /// The next choice, or `None` at a solution.
    pub(super) fn choose(&mut self, domains: &mut Domains) -> Option<Branch<Choice>> {
        if let Some(cell) = self.most_constrained_cell(domains) {
            let symbols = domains.symbols(cell);
            let choice = Choice::Symbol(cell, symbols.trailing_zeros() as u8);
            return Some(Branch { choice, share: 1.0 / f64::from(symbols.count_ones()) });
        }

        // Every crossing is decided. A slot may still have groups that differ in other letters.
        let undecided = domains.sizes.iter_enumerated().filter(|&(_, &size)| size > 1);
        let (slot, &size) = undecided.min_by_key(|&(_, size)| size)?;
        let group = domains.groups(slot).next().expect("an undecided slot has groups");
        Some(Branch { choice: Choice::Group(slot, group), share: 1.0 / f64::from(size) })
    }

    fn most_constrained_cell(&mut self, domains: &mut Domains) -> Option<CellId> {
        // A processor cannot predict which cells are decided, so this loop does not branch on that.
        // It writes every cell, and moves on only past the undecided ones.
        let mut count = 0;
        for cell in self.slots_of.indices() {
            self.undecided[count] = cell;
            count += usize::from(!domains.is_decided(cell));
        }
        let undecided = &self.undecided[..count];
        domains.meter.work +=
            (self.slots_of.len() + self.undecided_counts.len() + 4 * count) as u64;

        self.undecided_counts.raw.fill(0);
        for &cell in undecided {
            for slot in self.slots_of[cell] {
                self.undecided_counts[slot] += 1;
            }
        }

        let mut best = ArgMin::new();
        for &cell in undecided {
            let [first, second] = self.slots_of[cell];
            let pairs = domains.sizes[first] as f32 * domains.sizes[second] as f32;
            let degree = (self.undecided_counts[first] + self.undecided_counts[second]) as f32;
            best.offer(cell.index(), pairs / (degree * (domains.cell_failures[cell] + 1.0)));
        }
        best.index().map(CellId::new)
    }
}
