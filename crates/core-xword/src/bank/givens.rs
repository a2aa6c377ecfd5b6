//! Choosing given letters that leave a fill-in with one solution.
//!
//! Givens are added until the intended solution is the only one. Then each is taken away again, and
//! is put back only if another solution appears, or if that would take too long to find out.

use super::puzzle::FillIn;
use super::tuning::Tuning;
use crate::budget::Budget;
use crate::grid::{Grid, Position};
use crate::outcome::Outcome;

/// Stepping through the cells by a large prime scatters the givens over the grid.
const SCATTERING_STRIDE: usize = 7919;

pub(super) struct Givens {
    pub(super) cells: Vec<Position>,
    /// How many of them were kept without proof that they are needed.
    pub(super) unproved_count: usize,
}

/// Whether the intended solution of a puzzle is its only one.
enum Uniqueness {
    Proved,
    /// Another solution has a different letter in this cell.
    DiffersAt(Position),
    Unknown,
}

impl FillIn<'_> {
    /// Chooses cells of `solution` that would leave no other solution if they were givens.
    ///
    /// Each of the cells is needed, unless that was very hard to prove. Returns `None` if the budget
    /// runs out, or if `solution` does not solve the puzzle.
    pub fn settling_givens(&self, solution: &Grid, budget: &Budget) -> Option<Vec<Position>> {
        Some(self.choose_givens(solution, budget)?.cells)
    }

    pub(super) fn choose_givens(&self, solution: &Grid, budget: &Budget) -> Option<Givens> {
        let mut grid = self.grid.clone();
        let added = self.add_givens(&mut grid, solution, budget)?;
        self.remove_needless_givens(grid, added, solution, budget)
    }

    /// Copies letters from `solution` into `grid` until it has no other. Returns their cells.
    fn add_givens(
        &self,
        grid: &mut Grid,
        solution: &Grid,
        budget: &Budget,
    ) -> Option<Vec<Position>> {
        let trial_budget = budget.subsearch(self.tuning.work_to_add_given);
        let mut added = Vec::new();
        loop {
            let at = match self.uniqueness(grid, solution, &trial_budget) {
                Uniqueness::Proved => return Some(added),
                _ if budget.is_spent() => return None,
                Uniqueness::DiffersAt(at) => at,
                Uniqueness::Unknown => {
                    let empty: Vec<Position> =
                        grid.positions().filter(|&at| grid[at] != solution[at]).collect();
                    if empty.is_empty() {
                        return None;
                    }
                    empty[added.len() * SCATTERING_STRIDE % empty.len()]
                }
            };
            grid[at] = solution[at].clone();
            added.push(at);
        }
    }

    fn remove_needless_givens(
        &self,
        mut grid: Grid,
        added: Vec<Position>,
        solution: &Grid,
        budget: &Budget,
    ) -> Option<Givens> {
        let &Tuning { work_to_add_given, work_to_remove_given, max_slow_givens, .. } = self.tuning;
        let mut givens = Givens { cells: Vec::new(), unproved_count: 0 };
        for at in added {
            grid[at] = self.grid[at].clone();
            let is_patient = givens.unproved_count < max_slow_givens;
            let work = if is_patient { work_to_remove_given } else { work_to_add_given };
            match self.uniqueness(&grid, solution, &budget.subsearch(work)) {
                Uniqueness::Proved => continue,
                _ if budget.is_spent() => return None,
                Uniqueness::DiffersAt(_) => {}
                Uniqueness::Unknown => givens.unproved_count += 1,
            }
            grid[at] = solution[at].clone();
            givens.cells.push(at);
        }

        givens.cells.sort_unstable();
        Some(givens)
    }

    /// Tests whether `solution` is the only way to put this puzzle's words into `grid`.
    fn uniqueness(&self, grid: &Grid, solution: &Grid, budget: &Budget) -> Uniqueness {
        if budget.is_spent() {
            return Uniqueness::Unknown;
        }
        let (found, ending) = FillIn::new(grid, self.words).try_solving(2, budget);
        for other in &found {
            if let Some(at) = solution.positions().find(|&at| solution[at] != other[at]) {
                return Uniqueness::DiffersAt(at);
            }
        }
        if ending == Outcome::Solved(()) { Uniqueness::Proved } else { Uniqueness::Unknown }
    }
}
