//! Choosing givens that leave one solution.

use super::puzzle::{Aim, FillIn};
use super::tuning::Tuning;
use super::words::WordBank;
use crate::budget::Budget;
use crate::grid::{Grid, Position};
use crate::outcome::Outcome;

/// What stands between a puzzle and having only the wanted solution.
enum Rival {
    None,
    DiffersAt(Position),
    Unknown,
}

impl FillIn<'_> {
    /// Cells of `solution` that, as givens, would leave no other solution. None could be left
    /// out, unless proving so is very hard. `None` if the budget runs out, or that is no solution.
    pub fn settling_givens(&self, solution: &Grid, budget: &Budget) -> Option<Vec<Position>> {
        settling_givens(self.grid, self.words, solution, budget).map(|(givens, _)| givens)
    }
}

/// Adds givens until `key` is the only solution, then drops each that is not needed.
/// Also returns how many stay without proof that they are.
pub(super) fn settling_givens(
    puzzle: &Grid,
    words: &WordBank,
    key: &Grid,
    budget: &Budget,
) -> Option<(Vec<Position>, usize)> {
    let Tuning { given_wanted, given_doubted, max_doubts, .. } = Tuning::DEFAULT;
    let mut grid = puzzle.clone();
    let mut givens = Vec::new();
    loop {
        let at = match rival(&grid, words, key, &budget.subsearch(given_wanted)) {
            Rival::None => break,
            _ if budget.is_spent() => return None,
            Rival::DiffersAt(at) => at,
            Rival::Unknown => {
                let open: Vec<_> = grid.positions().filter(|&at| grid[at] != key[at]).collect();
                // A large odd stride scatters these over the grid.
                *open.get(givens.len() * 7919 % open.len().max(1))?
            }
        };
        grid[at] = key[at].clone();
        givens.push(at);
    }
    let (mut needed, mut doubts) = (Vec::new(), 0);
    for at in givens {
        grid[at] = puzzle[at].clone();
        let work = if doubts < max_doubts { given_doubted } else { given_wanted };
        match rival(&grid, words, key, &budget.subsearch(work)) {
            Rival::None => continue,
            _ if budget.is_spent() => return None,
            Rival::DiffersAt(_) => {}
            Rival::Unknown => doubts += 1,
        }
        grid[at] = key[at].clone();
        needed.push(at);
    }
    needed.sort_unstable();
    Some((needed, doubts))
}

fn rival(grid: &Grid, words: &WordBank, key: &Grid, budget: &Budget) -> Rival {
    if budget.is_spent() {
        return Rival::Unknown;
    }
    let (solutions, ending) = FillIn::new(grid, words).first_few(2, Aim::Trial, budget);
    let differs = |other: &Grid| key.positions().find(|&at| key[at] != other[at]);
    match (solutions.iter().find_map(differs), ending) {
        (Some(at), _) => Rival::DiffersAt(at),
        (None, Outcome::Solved(())) => Rival::None,
        (None, _) => Rival::Unknown,
    }
}
