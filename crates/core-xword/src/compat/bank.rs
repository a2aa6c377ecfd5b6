//! Deprecated names of the [`bank`](crate::bank) module.

#![allow(deprecated)]

use crate::bank::{Correction, Effort, FillIn};
use crate::budget::Budget;
use crate::outcome::Obstacle;

/// The same as a [`Correction`].
#[deprecated(note = "use `Correction`")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mend {
    /// The same as [`Correction::typed`].
    pub typed: String,
    /// The same as [`Correction::corrected`].
    pub mended: String,
}

impl FillIn<'_> {
    /// The same as [`Self::corrections`].
    #[deprecated(note = "use `FillIn::corrections`")]
    pub fn mends(&self, obstacle: &Obstacle, is_thorough: bool, budget: &Budget) -> Vec<Mend> {
        let effort = if is_thorough { Effort::Thorough } else { Effort::Quick };
        let corrections = self.corrections(obstacle, effort, budget).into_iter();
        corrections
            .map(|Correction { typed, corrected }| Mend { typed, mended: corrected })
            .collect()
    }
}
