//! What a search in the background can report.

use std::collections::BTreeMap;

use core_xword::fill::{Standing, Suggestion};
use core_xword::{Grid, Position, Slot};

use super::draft::Draft;
use jobs::Summary;

pub(super) enum Finding {
    Fact(Fact),
    Done(anyhow::Result<Achieved>),
}

/// About the grid as it stands.
pub(super) enum Fact {
    Letters(BTreeMap<Position, Vec<String>>),
    /// There is no fill, and the reason is still to come.
    Contradiction,
    Concluded(Result<Grid, Summary>),
    Listed(Vec<Suggestion>),
    Decided(usize, Standing),
    Vetted,
}

/// The result of a search that changes the grid.
pub(super) enum Achieved {
    /// The draft's new cells, and what to say of them.
    Changed(Box<Draft>, String),
    /// This entry cannot be replaced while every typed letter stays.
    BlockedByTyped(Slot),
}
