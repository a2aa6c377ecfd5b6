//! Deprecated names of the [`fill`](crate::fill) module.

use crate::budget::Budget;
use crate::fill::{Filler, ProofRequest, Standing, Suggestion};
use crate::grid::Grid;
use crate::slots::Slot;

impl Filler<'_> {
    /// The same as [`Self::prove_candidates`], with the fields of the request given as two pairs.
    ///
    /// # Panics
    ///
    /// Panics in the same cases as [`Self::prove_candidates`].
    #[deprecated(note = "use `Filler::prove_candidates`")]
    pub fn vet(
        &self,
        (slot, known_fill): (&Slot, &Grid),
        (candidates, wanted): (Vec<Suggestion>, usize),
        budget: &Budget,
        observer: &(dyn Fn(usize, Standing) + Sync),
    ) {
        let request = ProofRequest { slot, known_fill, candidates, wanted };
        self.prove_candidates(request, budget, observer);
    }
}
