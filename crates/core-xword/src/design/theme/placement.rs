//! Draws random places for the theme's groups, near rows that are evenly spread down the grid.

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::{Group, Theme, ThemeEntry, centred_start, opposite_start, require_entry};
use crate::design::constraints::Constraints;
use crate::grid::{Direction, Position};
use crate::rules::{Style, Symmetry};

/// The number of places that are drawn for one group before the whole placement is given up.
const MAX_DRAWS_PER_GROUP: usize = 20;
/// The chance that an entry of a British grid runs down, if it could run across.
const DOWN_CHANCE: f64 = 0.4;
/// The margin above the first ideal row, and below the last, is the grid's height divided by this.
const HEIGHT_PER_MARGIN: f32 = 6.0;
/// The largest that margin gets, in rows.
const MAX_MARGIN: f32 = 2.5;

impl Theme<'_> {
    /// Adds every group to the constraints, within about `leeway` rows of its ideal row.
    ///
    /// Returns `None` if no place was found for some group.
    pub(in crate::design) fn place(
        &self,
        mut constraints: Constraints,
        leeway: f32,
        rng: &mut Pcg64Mcg,
    ) -> Option<Constraints> {
        // Under a half turn, a centred entry is in the middle row, and a pair takes two rows.
        let is_rotational = is_rotational_american(&constraints);
        let (middle_groups, other_groups): (Vec<&Group>, Vec<&Group>) = (self.groups.iter())
            .partition(|group| is_rotational && matches!(group, Group::Centred(_)));
        let rows_per_group = if is_rotational { 2 } else { 1 };
        let row_count = middle_groups.len() + rows_per_group * other_groups.len();

        // The middle entry has only one place, so it goes in first. Its ideal row is not used.
        let middle_first = middle_groups.into_iter().map(|group| (0, group));
        for (index, group) in middle_first.chain(other_groups.into_iter().enumerate()) {
            let ideal_row = ideal_row(index, row_count, constraints.height());
            constraints = (0..MAX_DRAWS_PER_GROUP).find_map(|_| {
                let row = random_row_near(ideal_row, leeway, constraints.height(), rng);
                with_group(&constraints, group, row, rng)
            })?;
        }
        Some(constraints)
    }
}

fn is_rotational_american(constraints: &Constraints) -> bool {
    constraints.rules.symmetry == Symmetry::Rotational && constraints.rules.style == Style::American
}

/// Spreads `row_count` rows evenly between the margins, and returns row number `index` of them.
fn ideal_row(index: usize, row_count: usize, height: usize) -> f32 {
    let margin = (height as f32 / HEIGHT_PER_MARGIN).min(MAX_MARGIN);
    let span = height as f32 - 1.0 - 2.0 * margin;
    let gaps = row_count.max(2) - 1;

    // This is `margin + span * index / gaps`. The steps cancel out, but they affect the rounding,
    // and so what each seed gives.
    let steps = gaps.max(2);
    margin + span / steps as f32 * (index * steps) as f32 / gaps as f32
}

fn random_row_near(ideal_row: f32, leeway: f32, height: usize, rng: &mut Pcg64Mcg) -> usize {
    let row = ideal_row + rng.random_range(-leeway..=leeway);
    row.round().clamp(0.0, height as f32 - 1.0) as usize
}

/// Returns a copy of the constraints with a group added, in `row` if the group has a choice of rows.
///
/// Returns `None` if something is in the way of the place that was drawn.
fn with_group(
    constraints: &Constraints,
    group: &Group,
    row: usize,
    rng: &mut Pcg64Mcg,
) -> Option<Constraints> {
    let mut extended = constraints.clone();
    let mut add =
        |entry, start, direction| require_entry(&mut extended, entry, start, direction).ok();

    match group {
        Group::Centred(entry) => {
            let middle_row = constraints.height() / 2;
            let row = if is_rotational_american(constraints) { middle_row } else { row };
            add(entry, centred_start(constraints, entry, row), Direction::Across)?;
        }
        Group::Pair(first, second) => {
            let start = random_start_in_row(constraints, first, row, rng);
            let opposite = opposite_start(constraints, start, first.len());
            add(first, start.min(opposite), Direction::Across)?;
            add(second, start.max(opposite), Direction::Across)?;
        }
        Group::Free(entry) if constraints.rules.style == Style::American => {
            add(entry, random_start_in_row(constraints, entry, row, rng), Direction::Across)?;
        }
        // An entry of a British grid may go in any row or column.
        Group::Free(entry) => {
            if entry.len() > constraints.width() || rng.random_bool(DOWN_CHANCE) {
                add(entry, random_start_in_any_column(constraints, entry, rng)?, Direction::Down)?;
            } else {
                let row = rng.random_range(0..constraints.height());
                add(entry, random_start_in_row(constraints, entry, row, rng), Direction::Across)?;
            }
        }
    }

    // The blocks at the entries' ends may force others, and those must not fall on letters.
    extended.minimal_pattern().ok()?;
    Some(extended)
}

fn random_start_in_row(
    constraints: &Constraints,
    entry: &ThemeEntry,
    row: usize,
    rng: &mut Pcg64Mcg,
) -> Position {
    Position::new(row, random_indent(constraints.width() - entry.len(), rng))
}

/// Returns `None` if the entry is too long to run down.
fn random_start_in_any_column(
    constraints: &Constraints,
    entry: &ThemeEntry,
    rng: &mut Pcg64Mcg,
) -> Option<Position> {
    let spare_cells = constraints.height().checked_sub(entry.len())?;
    let row = random_indent(spare_cells, rng);
    Some(Position::new(row, rng.random_range(0..constraints.width())))
}

/// Returns how many of a line's spare cells come before an entry. Mostly that is none or all.
pub(super) fn random_indent(spare_cells: usize, rng: &mut Pcg64Mcg) -> usize {
    let choices = [0, spare_cells, rng.random_range(0..=spare_cells)];
    choices[rng.random_range(0..choices.len())]
}
