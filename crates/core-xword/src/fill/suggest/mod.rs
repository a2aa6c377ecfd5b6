//! Asking for the best words for one slot.

mod docket;

pub(super) use self::docket::{Docket, Goal, ranked};
pub use self::docket::{Standing, Suggestion};
use super::filler::Filler;
use super::model::Model;
use super::space::Search;
use crate::budget::Budget;
use crate::grid::{Cell, Grid};
use crate::ids::SlotId;
use crate::outcome::{Ending, Outcome};
use crate::search::Space;
use crate::slots::Slot;

impl Filler<'_> {
    /// The words for a slot that are proved to extend to a whole fill, best first: all, or the best
    /// `limit`. If the search is stopped, the words still undecided that could be among them are
    /// there too. The slot's own deferred cells count as open.
    ///
    /// # Panics
    ///
    /// If the slot is not one of the grid's.
    pub fn suggest(
        &self,
        slot: &Slot,
        limit: Option<usize>,
        budget: &Budget,
    ) -> (Vec<Suggestion>, Ending) {
        let mut grid = self.grid.clone();
        slot.cells()
            .filter(|&at| self.grid[at] == Cell::Deferred)
            .for_each(|at| grid[at] = Cell::Open);
        let filler = self.on(&grid);
        let Ok(model) = filler.model(&filler.slots, budget) else {
            return (Vec::new(), Outcome::Stopped(Vec::new()));
        };
        let (id, limit) = (filler.id_of(slot), limit.unwrap_or(usize::MAX).max(1));
        let mut docket = Docket::new(ranked(&model, id), Goal::Best(limit), &|_, _| {});
        match filler.any_fill(&model, budget) {
            Outcome::Solved(fill) => docket = filler.decide(docket, (&model, id), &fill, budget),
            Outcome::Impossible(obstacle) => return (Vec::new(), Outcome::Impossible(obstacle)),
            stopped => return (docket.into_suggestions(limit), stopped.map(drop)),
        }
        let suggestions = docket.into_suggestions(limit);
        let is_whole = suggestions.iter().all(|word| word.standing == Standing::Proved);
        (suggestions, if is_whole { Outcome::Solved(()) } else { Outcome::Stopped(Vec::new()) })
    }

    pub(super) fn id_of(&self, slot: &Slot) -> SlotId {
        SlotId::new(self.slots.iter().position(|own| own == slot).expect("a slot of the grid"))
    }

    pub(super) fn decide<'d>(
        &self,
        docket: Docket<'d>,
        (model, slot): (&Model, SlotId),
        fill: &Grid,
        budget: &Budget,
    ) -> Docket<'d> {
        let mut root = Search::new(model, Some(self.options.seed), budget);
        match (self.words_of(model, fill, budget), root.start()) {
            (Some(known), Ok(true)) => {
                docket.decide(&root, slot, &known, self.options.seed, budget)
            }
            _ => docket,
        }
    }
}
