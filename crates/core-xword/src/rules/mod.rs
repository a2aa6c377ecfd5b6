//! The house rules: what an editor asks of a constructor's grid.
//!
//! This module uses no search code, so it is an independent test of what the designer makes.
//!
//! ```
//! use core_xword::rules::{ProblemKind, Rules};
//! use core_xword::{Cell, Grid, Position};
//!
//! let mut grid = Grid::new(5, 5)?;
//! grid[Position::new(0, 0)] = Cell::Block;
//! assert_eq!(Rules::default().review(&grid)[0].kind, ProblemKind::Asymmetric);
//!
//! grid[Position::new(4, 4)] = Cell::Block;
//! assert_eq!(Rules::default().review(&grid), []);
//! # Ok::<(), core_xword::SizeError>(())
//! ```

mod review;
mod symmetry;

use self::review::GridReview;
pub use self::symmetry::Symmetry;
pub use crate::compat::rules::*;
use crate::grid::{Grid, Position};
pub use crate::related::{are_related, roots};
use crate::slots::Slot;

/// The fewest cells that an entry may have.
pub(crate) const MIN_ENTRY_LENGTH: usize = 3;

/// The rule for how entries must cross. A cell that is in two entries is *crossed*, or *checked*.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Style {
    /// Every white cell is crossed.
    #[default]
    American,
    /// At least half of each entry's cells, rounded down, are crossed. No entry has two uncrossed
    /// cells in a row.
    British,
}

/// The rules that a grid is held to. The default is the usual American set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rules {
    /// How the entries must cross.
    pub style: Style,
    /// The symmetry that the blocks and bars must have.
    pub symmetry: Symmetry,
    /// The most entries that are allowed. If this is set, it replaces the style's own limit.
    pub max_words: Option<usize>,
}

/// A way in which a grid can fall short of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProblemKind {
    /// The blocks or bars are not symmetric.
    Asymmetric,
    /// Some white cells cannot be reached from the others.
    Disconnected,
    /// Some cells are not crossed as the style asks.
    Unchecked,
    /// An entry has fewer than three cells.
    Short,
    /// There are more entries than the limit.
    TooManyWords,
    /// An entry appears twice.
    Duplicate,
    /// Two entries are forms of one word. This is only a warning, and breaks no rule.
    Related,
}

/// One place where a grid falls short of the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// What is wrong.
    pub kind: ProblemKind,
    /// A sentence that tells a person what is wrong, and where.
    pub message: String,
    /// The slots that are concerned.
    pub slots: Vec<Slot>,
    /// The cells to mark when the problem is shown on the grid.
    pub cells: Vec<Position>,
}

impl Rules {
    /// Returns the most entries that a grid of this size may have, or `None` if there is no limit.
    ///
    /// That is [`Self::max_words`] if it is set. Otherwise an American grid may have 78 entries at
    /// 15×15 and 140 at 21×21, and the limits for other areas lie on the line through those two. A
    /// British grid has no limit of its own, and nor does a grid with a smaller area than 11×11.
    pub fn word_limit(&self, width: usize, height: usize) -> Option<usize> {
        if self.max_words.is_some() {
            return self.max_words;
        }
        match self.style {
            Style::American => american_word_limit(width * height),
            Style::British => None,
        }
    }

    /// Returns every way in which a grid falls short of the rules. The grid need not be filled.
    ///
    /// The problems come in the order in which [`ProblemKind`] lists their kinds.
    pub fn review(&self, grid: &Grid) -> Vec<Problem> {
        let mut review = GridReview::new(grid);
        review.check_symmetry(self.symmetry);
        review.check_connectivity();
        review.check_crossings(self.style);
        review.check_entry_lengths();
        if let Some(limit) = self.word_limit(grid.width(), grid.height()) {
            review.check_entry_count(limit);
        }
        review.check_repeated_words();
        review.into_problems()
    }
}

/// Interpolates between the limits of a daily and a Sunday puzzle, and rounds up.
fn american_word_limit(area: usize) -> Option<usize> {
    const SMALLEST_LIMITED_AREA: usize = 11 * 11;
    const DAILY_AREA: usize = 15 * 15;
    const DAILY_LIMIT: usize = 78;
    const SUNDAY_AREA: usize = 21 * 21;
    const SUNDAY_LIMIT: usize = 140;

    if area < SMALLEST_LIMITED_AREA {
        return None;
    }

    // This is `DAILY_LIMIT + (area - DAILY_AREA) * extra_words / extra_area`, arranged so that no
    // step is negative or a fraction.
    let extra_area = SUNDAY_AREA - DAILY_AREA;
    let extra_words = SUNDAY_LIMIT - DAILY_LIMIT;
    let numerator = DAILY_LIMIT * extra_area + area * extra_words - DAILY_AREA * extra_words;
    Some(numerator.div_ceil(extra_area))
}
