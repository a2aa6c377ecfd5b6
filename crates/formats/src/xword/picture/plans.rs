//! The ways to divide a page between a grid and its lists.
//!
//! Each table runs from the plan that is easiest to read to the one that holds the most.

use self::Columns::{OneWordWide, UpTo};
use crate::page::Print;

/// One way to divide the first page of a puzzle.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// The size of the type in the lists, in points.
    pub(super) type_size: f64,
    pub(super) columns: Columns,
    /// How many columns run down beside the grid. The others start below it.
    pub(super) beside_grid: usize,
    /// The largest share of the free height that the grid may take.
    pub(super) grid_share: f64,
}

/// How many columns the lists have, on paper of the usual width.
#[derive(Clone, Copy)]
pub(super) enum Columns {
    /// This many, or fewer if a fill-in's longest word needs wider ones. Short words share a line.
    UpTo(usize),
    /// As many as a fill-in's longest word allows, with one word on each line.
    OneWordWide,
}

/// The plans to try for one kind of sheet.
pub(super) struct Plans {
    /// The plans that may get everything onto one page.
    pub(super) one_page: &'static [Plan],
    /// The plan for a grid that has a page to itself, with all the lists on the next.
    pub(super) grid_alone: Plan,
    /// The plans for lists that need more room than that.
    pub(super) more_pages: &'static [Plan],
}

pub(super) const FOR_CLUES: Plans = Plans {
    one_page: &[
        Plan { type_size: 14.0, columns: UpTo(2), beside_grid: 0, grid_share: 0.72 },
        Plan { type_size: 12.0, columns: UpTo(2), beside_grid: 0, grid_share: 0.68 },
        Plan { type_size: 12.0, columns: UpTo(2), beside_grid: 0, grid_share: 0.58 },
        Plan { type_size: 11.0, columns: UpTo(2), beside_grid: 0, grid_share: 0.52 },
        Plan { type_size: 11.0, columns: UpTo(4), beside_grid: 1, grid_share: 0.6 },
        Plan { type_size: 10.0, columns: UpTo(4), beside_grid: 1, grid_share: 0.6 },
        Plan { type_size: 9.0, columns: UpTo(4), beside_grid: 1, grid_share: 0.6 },
        Plan { type_size: 8.5, columns: UpTo(4), beside_grid: 1, grid_share: 0.6 },
        Plan { type_size: 8.0, columns: UpTo(4), beside_grid: 1, grid_share: 0.6 },
        // On narrow paper, a column beside the grid makes the cells too small.
        Plan { type_size: 10.0, columns: UpTo(2), beside_grid: 0, grid_share: 0.6 },
        Plan { type_size: 9.0, columns: UpTo(2), beside_grid: 0, grid_share: 0.66 },
        Plan { type_size: 9.0, columns: UpTo(4), beside_grid: 0, grid_share: 0.56 },
        // This suits a tall grid with few clues.
        Plan { type_size: 11.0, columns: UpTo(4), beside_grid: 1, grid_share: 0.9 },
    ],
    grid_alone: Plan { type_size: 11.0, columns: UpTo(2), beside_grid: 0, grid_share: 1.0 },
    more_pages: WITH_LARGE_GRID,
};

/// A picture grows with the type, so these plans keep that large and add columns instead.
pub(super) const FOR_PICTURES: Plans = Plans {
    one_page: &[
        Plan { type_size: 13.0, columns: UpTo(2), beside_grid: 0, grid_share: 0.55 },
        Plan { type_size: 13.0, columns: UpTo(4), beside_grid: 0, grid_share: 0.55 },
        Plan { type_size: 12.0, columns: UpTo(4), beside_grid: 1, grid_share: 0.52 },
        Plan { type_size: 11.0, columns: UpTo(5), beside_grid: 1, grid_share: 0.52 },
        Plan { type_size: 10.0, columns: UpTo(5), beside_grid: 1, grid_share: 0.46 },
        // These suit a tall grid with few clues.
        Plan { type_size: 11.0, columns: UpTo(4), beside_grid: 0, grid_share: 0.74 },
        Plan { type_size: 11.0, columns: UpTo(4), beside_grid: 1, grid_share: 0.9 },
    ],
    grid_alone: Plan { type_size: 12.0, columns: UpTo(4), beside_grid: 0, grid_share: 1.0 },
    more_pages: WITH_LARGE_GRID,
};

pub(super) const FOR_WORDS: Plans = Plans {
    one_page: &[
        Plan { type_size: 12.0, columns: OneWordWide, beside_grid: 0, grid_share: 0.6 },
        Plan { type_size: 12.0, columns: OneWordWide, beside_grid: 0, grid_share: 0.52 },
        Plan { type_size: 11.0, columns: UpTo(4), beside_grid: 0, grid_share: 0.6 },
        Plan { type_size: 11.0, columns: OneWordWide, beside_grid: 0, grid_share: 0.48 },
        Plan { type_size: 11.0, columns: OneWordWide, beside_grid: 1, grid_share: 0.6 },
        Plan { type_size: 10.0, columns: OneWordWide, beside_grid: 1, grid_share: 0.6 },
        Plan { type_size: 10.0, columns: OneWordWide, beside_grid: 2, grid_share: 0.6 },
        Plan { type_size: 10.0, columns: UpTo(4), beside_grid: 0, grid_share: 0.56 },
        Plan { type_size: 10.0, columns: UpTo(4), beside_grid: 1, grid_share: 0.6 },
        Plan { type_size: 9.0, columns: UpTo(4), beside_grid: 1, grid_share: 0.6 },
        Plan { type_size: 9.0, columns: UpTo(5), beside_grid: 1, grid_share: 0.6 },
        Plan { type_size: 9.0, columns: UpTo(4), beside_grid: 0, grid_share: 0.55 },
        Plan { type_size: 8.0, columns: UpTo(5), beside_grid: 1, grid_share: 0.6 },
        Plan { type_size: 8.0, columns: UpTo(4), beside_grid: 0, grid_share: 0.55 },
    ],
    grid_alone: Plan { type_size: 12.0, columns: UpTo(3), beside_grid: 0, grid_share: 1.0 },
    more_pages: WITH_LARGE_GRID,
};

const WITH_LARGE_GRID: &[Plan] = &[
    Plan { type_size: 11.0, columns: UpTo(3), beside_grid: 0, grid_share: 0.85 },
    Plan { type_size: 10.0, columns: UpTo(4), beside_grid: 0, grid_share: 0.85 },
    Plan { type_size: 9.0, columns: UpTo(4), beside_grid: 0, grid_share: 0.85 },
    Plan { type_size: 8.0, columns: UpTo(4), beside_grid: 0, grid_share: 0.7 },
];

const LARGE: f64 = Print::LARGE_TYPE_SIZE;

pub(super) const FOR_LARGE_PRINT: Plans = Plans {
    one_page: &[
        Plan { type_size: LARGE, columns: UpTo(2), beside_grid: 0, grid_share: 0.7 },
        Plan { type_size: LARGE, columns: UpTo(2), beside_grid: 0, grid_share: 0.58 },
        Plan { type_size: LARGE, columns: UpTo(3), beside_grid: 0, grid_share: 0.58 },
    ],
    grid_alone: Plan { type_size: LARGE, columns: UpTo(2), beside_grid: 0, grid_share: 1.0 },
    more_pages: &[
        Plan { type_size: LARGE, columns: UpTo(2), beside_grid: 0, grid_share: 0.85 },
        Plan { type_size: LARGE, columns: UpTo(3), beside_grid: 0, grid_share: 0.66 },
    ],
};
