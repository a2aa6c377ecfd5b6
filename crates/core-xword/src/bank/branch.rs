//! What a fill-in's walk branches on.
//!
//! It prefers a cell to a slot: one symbol decides something for two slots at once, and for all
//! the kinds that share it. The best cell is where the search is likeliest to fail soon. Its slots
//! have few kinds, it has caused contradictions before (as in dom/wdeg), and its slots have many
//! other open cells to pass the consequences on to.

use index_vec::{IndexVec, index_vec};

use super::domains::Domains;
use super::model::Model;
use crate::ids::{CellId, SlotId, WordGroupId};
use crate::search::Branch;

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Symbol(CellId, u8),
    Kind(SlotId, WordGroupId),
}

/// Working space for choosing.
#[derive(Clone)]
pub(super) struct Brancher {
    /// Each cell's two slots.
    slots_of: IndexVec<CellId, [SlotId; 2]>,
    undecided: Vec<CellId>,
    open_cells: IndexVec<SlotId, u32>,
}

impl Brancher {
    pub(super) fn new(model: &Model) -> Self {
        let slots = model.cells.iter().map(|lanes| lanes.map(|lane| model.lanes[lane].slot));
        Self {
            slots_of: slots.collect(),
            undecided: vec![CellId(0); model.cells.len()],
            open_cells: index_vec![0; model.slots.len()],
        }
    }

    /// The next choice, or none at a solution.
    pub(super) fn choose(&mut self, domains: &mut Domains) -> Option<Branch<Choice>> {
        if let Some(cell) = self.tightest_cell(domains) {
            let symbols = domains.symbols(cell);
            let choice = Choice::Symbol(cell, symbols.trailing_zeros() as u8);
            return Some(Branch { choice, share: 1.0 / f64::from(symbols.count_ones()) });
        }
        // What is left are kinds that differ only where their slot is not crossed.
        let undecided = domains.sizes.iter_enumerated().filter(|&(_, &size)| size > 1);
        let (slot, &size) = undecided.min_by_key(|&(_, size)| size)?;
        let kind = domains.kinds(slot).next().expect("an undecided slot has kinds");
        Some(Branch { choice: Choice::Kind(slot, kind), share: 1.0 / f64::from(size) })
    }

    fn tightest_cell(&mut self, domains: &mut Domains) -> Option<CellId> {
        // Whether a cell is decided is hard to predict, so this loop does not branch on it.
        let mut count = 0;
        for cell in self.slots_of.indices() {
            self.undecided[count] = cell;
            count += usize::from(!domains.is_decided(cell));
        }
        domains.meter.work += (self.slots_of.len() + self.open_cells.len() + 4 * count) as u64;
        let undecided = &self.undecided[..count];
        self.open_cells.raw.fill(0);
        for &cell in undecided {
            self.slots_of[cell].iter().for_each(|&slot| self.open_cells[slot] += 1);
        }
        let keys = undecided.iter().map(|&cell| {
            let [a, b] = self.slots_of[cell];
            let room = domains.sizes[a] as f32 * domains.sizes[b] as f32;
            let reach = (self.open_cells[a] + self.open_cells[b]) as f32;
            let key = room / (reach * (domains.cell_failures[cell] + 1.0));
            // Positive floats order as their bits do.
            u64::from(key.to_bits()) << 32 | u64::from(cell.0)
        });
        keys.min().map(|key| CellId(key as u32))
    }
}
