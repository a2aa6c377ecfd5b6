//! Finds places for entries that may go anywhere, across or down, and need no partner.
//!
//! The required entries are placed one after another, before there is any pattern. Each takes the best of a
//! few random places. A good place needs few new blocks, and keeps clear of the other letters. The
//! cheapest is opposite an entry of the same length, since the symmetry has already put blocks there.

use std::cmp::Reverse;

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::grouping::{cells_of_entry, check_lengths, take_entries_in_draft};
use super::placement::random_indent;
use super::{ThemeEntry, ThemeError, require_entry};
use crate::design::constraints::Constraints;
use crate::design::pattern::{Line, unnumbered_slot};
use crate::design::tuning::Tuning;
use crate::grid::{Direction, Position};
use crate::rules::MIN_ENTRY_LENGTH;
use crate::slots::Slot;

/// The number of random places that are drawn for each entry.
const DRAWS_PER_ENTRY: usize = 16;

/// The chance that an entry which is added to a pattern goes in a slot that is already there.
const EXISTING_SLOT_CHANCE: f64 = 0.7;

/// The entries to scatter over the grid.
pub(in crate::design) struct ScatteredEntries<'a> {
    required: Vec<ThemeEntry<'a>>,
    optional: Vec<ThemeEntry<'a>>,
}

/// Constraints that have one more entry.
struct Extension {
    constraints: Constraints,
    cost: f32,
}

impl<'a> ScatteredEntries<'a> {
    /// Fails if a `required` word fits no line of the grid. An `optional` one is then left out.
    pub(in crate::design) fn new(
        required: &[&'a str],
        optional: &'a [String],
        constraints: &mut Constraints,
    ) -> Result<Self, ThemeError> {
        let split = constraints.letters.split();
        let max_length = constraints.width().max(constraints.height());

        let mut required: Vec<_> =
            required.iter().map(|word| cells_of_entry(word, split)).collect();
        check_lengths(&required, max_length)?;
        take_entries_in_draft(&mut required, constraints)?;
        // A long entry has the fewest places.
        required.sort_by_key(|entry| Reverse(entry.len()));

        let mut optional: Vec<ThemeEntry> =
            optional.iter().map(|word| split.letters(word).collect()).collect();
        optional.retain(|entry| (MIN_ENTRY_LENGTH..=max_length).contains(&entry.len()));
        Ok(Self { required, optional })
    }

    /// Adds the required entries to the constraints.
    ///
    /// Returns `None` if no place was found for one of them.
    pub(in crate::design) fn place(
        &self,
        mut constraints: Constraints,

        tuning: &Tuning,
        rng: &mut Pcg64Mcg,
    ) -> Option<Constraints> {
        for entry in &self.required {
            constraints = best_extension(&constraints, entry, tuning, rng)?.constraints;
        }

        Some(constraints)
    }

    pub(in crate::design) fn has_optional(&self) -> bool {
        !self.optional.is_empty()
    }

    /// Adds a random optional entry in a random place, which is usually one of `slots`.
    ///
    /// Returns `None` if the entry is in the grid already, or if something is in its way.
    pub(in crate::design) fn draw_optional(
        &self,
        constraints: &Constraints,
        slots: &[Slot],
        rng: &mut Pcg64Mcg,
    ) -> Option<Constraints> {
        let entry = self.optional.choose(rng)?;
        let holds_entry = |slot: &Slot| constraints.letters.pattern(slot) == entry.concat();
        if constraints.given_entries.iter().any(holds_entry) {
            return None;
        }

        let slot = match slots.iter().filter(|slot| slot.length == entry.len()).choose(rng) {
            Some(&slot) if rng.random_bool(EXISTING_SLOT_CHANCE) => slot,
            _ => random_slot(constraints, entry.len(), rng)?,
        };
        with_entry(constraints, entry, &slot)
    }
}

fn best_extension(
    constraints: &Constraints,
    entry: &ThemeEntry,
    tuning: &Tuning,
    rng: &mut Pcg64Mcg,
) -> Option<Extension> {
    let same_length = constraints.given_entries.iter().filter(|slot| slot.length == entry.len());
    let mut slots: Vec<Slot> = same_length.map(|slot| opposite(constraints, slot)).collect();
    slots.extend((0..DRAWS_PER_ENTRY).filter_map(|_| random_slot(constraints, entry.len(), rng)));

    let extensions = slots.iter().filter_map(|slot| {
        let mut extension = extend(constraints, entry, slot, tuning)?;
        extension.cost += rng.random_range(0.0..tuning.scatter_noise);
        Some(extension)
    });
    extensions.min_by(|a, b| a.cost.total_cmp(&b.cost))
}

/// Returns `None` if something is in the way of the slot.
fn with_entry(constraints: &Constraints, entry: &ThemeEntry, slot: &Slot) -> Option<Constraints> {
    if !slot.cells().all(|at| constraints.may_be_white(at)) {
        return None;
    }
    let mut extended = constraints.clone();
    require_entry(&mut extended, entry, slot.start, slot.direction).ok()?;
    extended.scattered_count += 1;
    Some(extended)
}

/// Does the same as [`with_entry`], and works out how good the place is.
fn extend(
    constraints: &Constraints,
    entry: &ThemeEntry,
    slot: &Slot,
    tuning: &Tuning,
) -> Option<Extension> {
    let extended = with_entry(constraints, entry, slot)?;
    let pattern = extended.minimal_pattern().ok()?;

    // A letter beside the entry fixes two neighbouring letters of a word that crosses both.
    let sideways = slot.direction.turned();
    let has_letter =
        |at: Position| constraints.may_be_white(at) && constraints.letters[at].text().is_some();
    let new_cells = slot.cells().filter(|&at| !has_letter(at));
    let beside =
        new_cells.flat_map(|at| [at.behind(sideways), Some(at.ahead(sideways, 1))]).flatten();
    let touching = beside.filter(|&at| has_letter(at)).count();

    let cost = tuning.scatter_block_cost * pattern.block_count() as f32
        + tuning.cheater_cost * pattern.cheater_count() as f32
        + tuning.touching_cost * touching as f32;
    Some(Extension { constraints: extended, cost })
}

/// The slot that the symmetry pairs with this one.
fn opposite(constraints: &Constraints, slot: &Slot) -> Slot {
    let last = slot.start.ahead(slot.direction, slot.length - 1);
    let start = constraints.twin(slot.start).min(constraints.twin(last));
    unnumbered_slot(start, slot.direction, slot.length)
}

/// Returns `None` if the direction that is drawn has no line that long.
fn random_slot(constraints: &Constraints, length: usize, rng: &mut Pcg64Mcg) -> Option<Slot> {
    let direction = Direction::BOTH[rng.random_range(0..2)];
    let line_length = constraints.required_blocks.line_length(direction);
    let line_count = constraints.required_blocks.line_length(direction.turned());

    let line = Line { direction, index: rng.random_range(0..line_count) };
    let start = line.position(random_indent(line_length.checked_sub(length)?, rng));
    Some(unnumbered_slot(start, direction, length))
}
