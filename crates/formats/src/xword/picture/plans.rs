//! The ways to share a page out between a grid and its lists, from the roomiest.

use crate::page::Print;

/// One way to share out the first page.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) size: f64,
    /// With none, there are as many as the words allow, and no word stands beside another in one.
    pub(super) columns: usize,
    /// The columns that run down beside the grid.
    pub(super) beside: usize,
    /// The most of the page's height that the grid may take.
    pub(super) grid_share: f64,
}

const fn plan(size: f64, columns: usize, beside: usize, grid_share: f64) -> Plan {
    Plan { size, columns, beside, grid_share }
}

/// The first of these that gets everything on one page is taken.
pub(super) const CLUE_PLANS: [Plan; 8] = [
    plan(12.0, 2, 0, 0.68),
    plan(12.0, 2, 0, 0.58),
    plan(11.0, 2, 0, 0.52),
    plan(11.0, 4, 1, 0.6),
    plan(10.0, 4, 1, 0.6),
    plan(9.0, 4, 1, 0.6),
    plan(8.5, 4, 1, 0.6),
    plan(8.0, 4, 1, 0.6),
];
pub(super) const WORD_PLANS: [Plan; 11] = [
    plan(12.0, 0, 0, 0.6),
    plan(12.0, 0, 0, 0.52),
    plan(11.0, 0, 0, 0.48),
    plan(11.0, 0, 1, 0.6),
    plan(10.0, 0, 1, 0.6),
    plan(10.0, 0, 2, 0.6),
    plan(10.0, 4, 0, 0.56),
    plan(10.0, 4, 1, 0.6),
    plan(9.0, 4, 1, 0.6),
    plan(9.0, 5, 1, 0.6),
    plan(8.0, 5, 1, 0.6),
];
pub(super) const LARGE_PLANS: [Plan; 3] = [
    plan(Print::LARGE_TYPE, 2, 0, 0.7),
    plan(Print::LARGE_TYPE, 2, 0, 0.58),
    plan(Print::LARGE_TYPE, 3, 0, 0.58),
];
/// For lists that need another page anyway. The first of these that needs only one more is taken.
pub(super) const ROOMY_PLANS: [Plan; 4] =
    [plan(11.0, 3, 0, 0.85), plan(10.0, 4, 0, 0.85), plan(9.0, 4, 0, 0.85), plan(8.0, 4, 0, 0.7)];
pub(super) const LARGE_ROOMY_PLAN: Plan = plan(Print::LARGE_TYPE, 2, 0, 0.85);
